import math
from dataclasses import replace
from itertools import combinations

import pytest

from gamecore import GameError
from gamecore.high_noon import AimAt, Flick, Game, RandomBot, Rules, Shooter, State
from gamecore.high_noon.flick import Sight, first_touched
from gamecore.high_noon.rules import place, sight

PERFECT = Shooter(0, 0, 0)


def scripted(*rolls, players=2, shooter=PERFECT, **options):
    rules = Rules(players=players, shooters=[shooter] * players, **options)
    return Game(rules, first=0, rolls=rolls, seed=1)


def test_rule_1_everyone_stacks_ten_discs():
    assert Game(Rules(players=4), first=2).state == State(towers=(10, 10, 10, 10), seat=2)
    assert Rules() == Rules(distance=40, sides=6, shooters=[Shooter(3, 0.15, 0.2)] * 2)


def test_rule_2_the_highest_roll_starts_and_ties_roll_again():
    assert Game(Rules(players=3), rolls=[5, 5, 1, 2, 4]).state.seat == 1


def test_rule_3_the_die_is_flicked_at_an_opponent():
    assert scripted(1, players=4).flick(2).hit == 2


def test_rule_4_own_fallen_discs_are_lost():
    game = scripted()
    game.record(None, fallen=2)
    assert game.state.towers == (8, 10)


def test_rule_5_a_hit_costs_as_many_discs_as_the_die_shows():
    game = scripted(4)
    game.record(1, fallen=1)
    assert game.state.towers == (9, 6)


def test_rule_5_a_player_who_cannot_pay_is_out():
    assert scripted(4, discs=3).record(1).out == 1


def test_rule_6_hit_or_miss_the_turn_ends_and_the_last_player_left_wins():
    game = scripted(6, 6, players=3, discs=2)
    game.record(None)
    game.record(0)
    assert (game.state.seat, game.state.winners) == (2, ())
    game.record(1)
    assert game.state.winners == (2,)


def test_ruling_paying_the_last_disc_leaves_a_player_in_and_shooting():
    game = scripted(3, 2, 1, discs=3)
    game.flick(1)
    assert game.state == State(towers=(3, 0), seat=1)
    game.flick(0)
    game.flick(1)
    assert (game.state.towers, game.state.winners) == ((1, None), (0,))


def test_ruling_fumbling_the_last_disc_leaves_a_player_in():
    game = scripted(1, discs=2)
    game.record(1, fallen=2)
    assert game.state == State(towers=(0, 1), seat=1)


def test_ruling_out_at_zero_by_a_hit():
    assert scripted(3, discs=3, out_at_zero=True).record(1).out == 1


def test_ruling_out_at_zero_by_a_fumble_does_no_damage_and_takes_no_face():
    game = scripted(discs=2, out_at_zero=True)
    assert game.record(1, fallen=2).face is None
    assert game.state == State(towers=(None, 2), seat=1, winners=(1,))


def test_ruling_out_at_zero_needs_a_disc():
    with pytest.raises(GameError, match="at least 1 disc"):
        Rules(discs=0, out_at_zero=True)


def test_ruling_a_player_who_is_out_leaves_the_table_and_the_others_stay():
    game = scripted(6, players=4, discs=1)
    game.flick(1)
    assert game.state.seat == 2
    assert game.flick(0, offset=45).hit is None  # Straight through where seat 1 stood.
    game.record(None)
    assert game.flick(2, length=45).hit is None  # Seat 2 is still across the diagonal.


def test_ruling_a_stray_hit_counts():
    game = scripted(5, players=3)
    assert game.flick(1, offset=60).hit == 2
    assert game.state.towers == (10, 10, 5)


def test_ruling_only_the_first_tower_touched_pays():
    assert first_touched(0, 99, {1: Sight(0, 50), 2: Sight(1, 30)}) == 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ruling_towers_stand_on_a_regular_polygon(players):
    rules = Rules(players=players, distance=30)
    for a, b in combinations(range(players), 2):
        expected = 30 * math.sqrt(2) if (players, b - a) == (4, 2) else 30
        assert math.dist(place(rules, a), place(rules, b)) == pytest.approx(expected)
        assert sight(rules, a, b).distance == pytest.approx(expected)


@pytest.mark.parametrize(
    ("offset", "length", "hit"),
    [(2.93, 50, 1), (-2.93, 50, 1), (2.95, 50, None), (0, 37.96, 1), (0, 37.94, None)],
)
def test_flick_model_needs_both_direction_and_length(offset, length, hit):
    assert scripted(1).flick(1, offset=offset, length=length).hit == hit


def test_flick_model_a_bot_flicks_a_quarter_past_its_target():
    assert scripted(1).flick(1).flick == Flick(1, 0, 50)


def test_flick_model_a_fumble_drops_one_to_three_discs_and_at_most_all():
    def fallen(discs):
        rules = Rules(discs=discs, shooters=[Shooter(clumsiness=1)] * 2)
        games = (Game(rules, seed=seed, first=0) for seed in range(40))
        return {game.flick(1, length=100).fallen for game in games}

    assert [fallen(discs) for discs in (10, 2, 0)] == [{1, 2, 3}, {1, 2}, {0}]


@pytest.mark.parametrize(
    ("aim", "towers", "target"),
    [
        ("most_accurate", (5, 5, 5, 5), 3),
        ("most_accurate", (5, 5, 5, None), 0),
        ("lowest_tower", (0, 5, 1, 1), 0),
        ("lowest_tower", (2, 5, None, 2), 3),
        ("next_seat", (5, 5, None, 5), 3),
    ],
)
def test_bots_aim_by_their_rule_and_ties_go_clockwise(aim, towers, target):
    rules = Rules(players=4, shooters=[Shooter(1), Shooter(), Shooter(), Shooter(1)])
    assert AimAt(aim)(rules, State(towers=towers, seat=1)) == Flick(target)


@pytest.mark.parametrize(
    ("make", "name", "low", "high"),
    [
        (Rules, "players", 2, 4),
        (Rules, "distance", 10, 150),
        (Rules, "discs", 0, 20),
        (Rules, "sides", 2, 12),
        (Shooter, "aim_sd", 0, 20),
        (Shooter, "power_sd", 0, 0.5),
        (Shooter, "clumsiness", 0, 1),
    ],
)
def test_options_keep_to_their_ranges(make, name, low, high):
    assert [getattr(make(**{name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, math.nan, "3", True, None):
        with pytest.raises(GameError, match=f"{name} .* {low} to {high}, not {value!r}"):
            make(**{name: value})


def test_there_is_one_shooter_per_seat():
    assert len(replace(Rules(), players=4).shooters) == 4
    with pytest.raises(GameError, match="list of 3 Shooter"):
        Rules(players=3, shooters=[Shooter()] * 2)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda game: game.flick(0), r"\(1\), not 0"),
        (lambda game: game.flick(-1), r"\(1\), not -1"),
        (lambda game: game.flick(1, offset=math.inf), "offset"),
        (lambda game: game.flick(1, length=-1), "length"),
        (lambda game: game.record(2), "hit must be"),
        (lambda game: game.record(1, fallen=11), "fallen .* 0 to 10, not 11"),
        (lambda game: game.record(1, face=7), "face .* 1 to 6, not 7"),
        (lambda game: game.act(1), "Flick"),
    ],
)
def test_an_illegal_move_changes_nothing(move, message):
    game, untouched = Game(seed=3, first=0), Game(seed=3, first=0)
    with pytest.raises(GameError, match=message):
        move(game)
    assert game.states == untouched.states
    assert game.flick(1) == untouched.flick(1)


@pytest.mark.parametrize("seed", range(24))
def test_whole_games_end_and_every_disc_is_accounted_for(seed):
    players = 2 + seed % 3
    rules = Rules(
        players=players,
        distance=10 + 6 * seed,
        discs=1 + seed % 20,
        sides=2 + seed % 11,
        out_at_zero=seed % 2 == 1,
        shooters=[Shooter(5 * seat, 0.1 * seat, 0.3) for seat in range(players)],
    )
    game, supply = Game(rules, seed=seed), 0
    (winner,) = game.play_out([RandomBot(seed), AimAt(), AimAt("lowest_tower"), AimAt()][:players])
    for before, event, after in zip(game.states, game.history, game.states[1:], strict=False):
        supply += event.fallen + (min(event.face, before.towers[event.hit]) if event.face else 0)
        assert supply + sum(filter(None, after.towers)) == players * rules.discs
        assert after.towers[after.seat] is not None
    assert [seat for seat, discs in enumerate(game.state.towers) if discs is not None] == [winner]
