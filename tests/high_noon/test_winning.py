from collections import Counter
from itertools import product

import numpy as np
import pytest

from gamecore import GameError
from gamecore.high_noon import AimAt, Game, Rules, Shooter, State, shootout, solver, win_chances
from gamecore.high_noon.bots import AIMS
from gamecore.high_noon.dead_heats import starter_chance
from gamecore.high_noon.flick import turn_between
from gamecore.high_noon.odds import aim_chance, reach_chance
from gamecore.high_noon.rules import opening, own_discs, shoot, sights
from tests.agreement import assert_frequency

UNEQUAL = [Shooter(20, 0.3, 1), Shooter(6, 0.5, 0), Shooter(14, 0, 0.6), Shooter(6, 0.5, 0.9)]


def table(players, **options):
    return Rules(players=players, distance=12, shooters=UNEQUAL[:players], **options)


def after_shot(rules, state, aim):
    """The chance of each next state, from the bot's choice and the engine's rules."""
    shooter, towers = rules.shooters[state.seat], sights(rules, state)
    target = towers[AimAt(aim)(rules, state).target]
    length = 1.25 * target.distance
    hits = {
        seat: aim_chance(tower.distance, shooter, turn_between(tower.bearing, target.bearing))
        * reach_chance(tower.distance, shooter, length)
        for seat, tower in towers.items()
    }
    hits[None] = 1 - sum(hits.values())
    fumble = min(1, shooter.clumsiness * length / 100)
    ends = Counter()
    for hit, fallen, face in product(hits, range(4), range(1, rules.sides + 1)):
        end, _ = shoot(rules, state, hit, min(fallen, own_discs(state)), lambda face=face: face)
        ends[end] += hits[hit] * (fumble / 3 if fallen else 1 - fumble) / rules.sides
    return ends


def brute_force(rules, aim):
    """One linear equation per state that a game can reach, all solved together."""
    states, steps = [opening(rules, 0)], {}
    numbers = {states[0]: 0}
    for at, state in enumerate(states):
        for end, chance in ({} if state.winners else after_shot(rules, state, aim)).items():
            if numbers.setdefault(end, len(states)) == len(states):
                states.append(end)
            steps[at, numbers[end]] = chance
    equations = np.eye(len(states))
    for cell, chance in steps.items():
        equations[cell] -= chance
    won = [[seat in state.winners for seat in range(rules.players)] for state in states]
    return zip(states, np.linalg.solve(equations, np.array(won, float)), strict=True)


def test_known_duels():
    plain = [shootout([hit, hit])[0] for hit in (1, 0.5, 0.2)]
    assert plain == pytest.approx([0.656839, 0.547990, 0.516364], abs=5e-7)
    flicked = [win_chances(Rules(distance=distance))[0] for distance in (30, 40, 50)]
    assert flicked == pytest.approx([0.585454, 0.560283, 0.544530], abs=5e-7)


def test_known_fight_of_three():
    assert shootout([0.5, 0.7, 0.9]) == pytest.approx((0.661970, 0.280173, 0.057857), abs=5e-7)


@pytest.mark.parametrize(
    ("rules", "aim"),
    [
        (table(2, discs=7), "next_seat"),
        (table(2, discs=5, sides=12, out_at_zero=True), "most_accurate"),
        (table(3, discs=0), "most_accurate"),
        (table(3, discs=4, sides=2), "lowest_tower"),
        *[(table(3, discs=4, sides=3, out_at_zero=True), aim) for aim in AIMS],
        *[(table(4, discs=1, sides=2), aim) for aim in AIMS],
        (table(4, discs=3, sides=2, out_at_zero=True), "lowest_tower"),
    ],
)
def test_every_state_against_brute_force(rules, aim):
    for state, expected in brute_force(rules, aim):
        assert win_chances(rules, state, aim=aim) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "aim"),
    [
        (Rules(discs=4), "most_accurate"),
        (table(3, discs=4, out_at_zero=True), "lowest_tower"),
        (table(4, discs=2), "most_accurate"),
        (Rules(players=4, distance=25, discs=2, sides=3), "next_seat"),
    ],
)
def test_against_played_games(rules, aim):
    games, bots = 1000, [AimAt(aim)] * rules.players
    wins = Counter(Game(rules, seed=seed, first=0).play_out(bots) for seed in range(games))
    for seat, chance in enumerate(win_chances(rules, aim=aim)):
        assert_frequency(wins[seat,], games, chance)


def test_the_largest_table_turns_with_the_seats():
    rules = Rules(players=4, discs=20)
    first, second = (win_chances(rules, opening(rules, seat)) for seat in (0, 1))
    assert second == pytest.approx(np.roll(first, 1), abs=1e-12)
    assert solver._large_table.cache_info().currsize == 1


def test_a_sudden_death_duel_is_a_geometric_series():
    assert shootout([0.3, 0.6], discs=0)[0] == pytest.approx(0.3 / (1 - 0.7 * 0.4))
    assert shootout([1e-20, 3e-20], discs=0) == pytest.approx((0.25, 0.75))


def test_a_shootout_with_the_flick_models_numbers_is_the_same_duel():
    plain = shootout([0.636175] * 2, fumble=[0.1] * 2, discs=6, out_at_zero=True)
    assert plain == pytest.approx(win_chances(Rules(discs=6, out_at_zero=True)), abs=1e-6)


def test_the_only_player_who_can_hit_wins():
    assert shootout([0, 0, 0.1]) == (0, 0, 1)


def test_fumbles_alone_can_end_a_game_under_the_house_rule():
    assert shootout([0, 0], fumble=[0.5, 0], out_at_zero=True) == (0, 1)


@pytest.mark.parametrize(
    "options",
    [
        {"hit": [0, 0]},
        {"hit": [0, 0, 0], "fumble": [1, 1, 1]},
        {"hit": [0, 0, 0.5], "fumble": [0, 0, 0.5], "out_at_zero": True},
    ],
)
def test_a_game_that_may_never_end_gets_a_message(options):
    with pytest.raises(GameError, match="never hit"):
        shootout(**options)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: shootout(0.5), "hit must be a list, not 0.5"),
        (lambda: shootout([0.5] * 5), "hit must have 2 to 4 entries"),
        (lambda: shootout([0.5, 70]), r"hit\[1\] .* 0 to 1, not 70"),
        (lambda: shootout([0.5] * 3, fumble=[0, 0]), "3 chances.* not 2"),
        (lambda: shootout([0.5] * 2, discs=21), "discs"),
        (lambda: win_chances(Rules(), aim="best"), "'next_seat', not 'best'"),
        (lambda: win_chances(Rules(), State(towers=(1, 1, 1))), r"towers cannot be \(1, 1, 1\)"),
        (lambda: win_chances(Rules(), State(towers=(11, 1))), r"towers cannot be \(11, 1\)"),
        (lambda: win_chances(Rules(), State(towers=(None, 1))), "seat cannot be 0"),
        (
            lambda: win_chances(Rules(out_at_zero=True), State(towers=(1, 0))),
            r"towers cannot be \(1, 0\)",
        ),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(GameError, match=message):
        ask()


@pytest.mark.parametrize("discs", [0, 1, 7, 20])
@pytest.mark.parametrize("hit", [(0.64, 0.64), (0.05, 0.9), (1, 1), (0, 0.5), (0.5, 0)])
def test_the_race_of_hits_agrees_with_the_whole_fight(hit, discs):
    assert starter_chance(*hit, discs) == pytest.approx(shootout(hit, discs=discs)[0], abs=1e-12)
