import pytest

from gamecore import GameError
from gamecore.high_noon import (
    AimAt,
    Flick,
    Game,
    Rules,
    Shooter,
    State,
    best_flick,
    best_length,
    flick_win_chance,
    hit_chance,
    win_chances,
)
from gamecore.high_noon.advice import MEAN_FALLEN
from gamecore.high_noon.flick import fumble_chance
from gamecore.high_noon.rules import opening, opponents
from tests.agreement import assert_frequency

WILD = Rules(
    players=4,
    distance=12,
    discs=4,
    out_at_zero=True,
    shooters=[Shooter(18, 0.3, 1), Shooter(), Shooter(9), Shooter(20, 0, 0)],
)


def net_discs(distance, shooter, length, sides=6):
    """The mean discs that one flick takes from its target, less those that the shooter drops."""
    hit = hit_chance(distance, shooter, length=length)
    return hit * (1 + sides) / 2 - fumble_chance(length, shooter) * MEAN_FALLEN


def test_net_discs_weighs_damage_against_fumbles():
    assert net_discs(40, Shooter(), 50) == pytest.approx(0.636175 * 3.5 - 0.1 * 2, abs=1e-5)


@pytest.mark.parametrize(("distance", "sides"), [(10, 6), (40, 6), (40, 12), (150, 6)])
def test_no_length_serves_better_than_the_best(distance, sides):
    def net(length):
        return net_discs(distance, Shooter(), length, sides=sides)

    best = net(best_length(distance, sides=sides))
    assert best == pytest.approx(max(net(half / 2) for half in range(2001)), abs=1e-5)


def test_best_length_at_the_edges_of_the_model():
    assert best_length(40) == 59
    assert best_length(40, Shooter(power_sd=0)) == 38
    assert best_length(40, Shooter(20, 0.5, 1)) == 0
    careful = Shooter(clumsiness=0)
    length = best_length(40, careful)
    assert length == 132.5
    assert hit_chance(40, careful, length=length) == pytest.approx(
        hit_chance(40, careful, length=1000), abs=1e-6
    )


def test_a_bots_own_flick_is_worth_its_win_chance():
    game = Game(WILD, seed=4)
    game.play_out([AimAt()] * 4)
    for state in game.states[:-1]:
        chance = flick_win_chance(WILD, state, AimAt()(WILD, state))
        assert chance == pytest.approx(win_chances(WILD, state)[state.seat], abs=1e-12)


def test_an_odd_flick_against_played_games():
    rules, flick, games, wins = Rules(distance=20, discs=2), Flick(1, 6, 250), 2000, 0
    for seed in range(games):
        game = Game(rules, seed=seed, first=0)
        game.act(flick)
        wins += game.play_out([AimAt()] * 2) == (0,)
    assert_frequency(wins, games, flick_win_chance(rules, opening(rules, 0), flick))


@pytest.mark.parametrize(
    ("rules", "state"),
    [
        (Rules(), State(towers=(10, 10))),
        (Rules(), State(towers=(3, 0), seat=1)),
        (WILD, State(towers=(2, 4, None, 1))),
    ],
)
def test_no_flick_tried_beats_the_advice(rules, state):
    advice = best_flick(rules, state)
    assert set(advice) == set(opponents(state))
    chances = [each.win_chance for each in advice.values()]
    assert chances == pytest.approx(sorted(chances, reverse=True), abs=1e-12)
    for target, best in advice.items():
        assert flick_win_chance(rules, state, best.flick) == pytest.approx(best.win_chance)
        for length in (*range(0, 100, 4), 200, 1000):
            tried = flick_win_chance(rules, state, Flick(target, length=length))
            assert tried <= best.win_chance + 1e-6


def test_the_worst_shot_of_three_does_best_to_miss_on_purpose():
    shooters = [Shooter(9, 0, 0), Shooter(2, 0, 0), Shooter(0, 0, 0)]
    rules = Rules(players=3, discs=0, shooters=shooters)
    assert [each.flick.length for each in best_flick(rules, opening(rules, 0)).values()] == [0, 0]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: best_length(0), "distance"),
        (lambda: best_length(40, "good"), "Shooter"),
        (lambda: best_length(40, sides=1), "sides"),
        (lambda: best_flick(Rules(), State(towers=(1, None), winners=(0,))), "game is over"),
        (lambda: flick_win_chance(Rules(), State(towers=(1, 1)), Flick(0)), "target"),
        (lambda: flick_win_chance(Rules(), State(towers=(1, 1)), 1), "Flick"),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(GameError, match=message):
        ask()
