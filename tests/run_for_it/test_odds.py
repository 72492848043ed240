from collections import Counter
from itertools import product

import pytest

from gamecore import Distribution, GameError
from gamecore.run_for_it import Game, Rules, State, best_threshold, opening_run, turn_points
from gamecore.run_for_it.odds import extend_chance, next_run, points_if_rolling, retry_count
from gamecore.run_for_it.rules import roll
from tests.agreement import assert_frequency
from tests.run_for_it import with_icepool


def test_known_counts_for_six_dice():
    counts = [chance * 46656 for chance in opening_run(Rules(retries=0)).values()]
    assert counts == [15625, 11529, 8162, 5460, 3360, 1800, 720]
    assert retry_count(Rules()) == 7525
    assert 1 - opening_run(Rules())[0] == pytest.approx(0.772374, abs=5e-7)


def test_known_chances_to_extend():
    chances = [str(extend_chance(Rules(), run)) for run in range(1, 6)]
    assert chances == ["4651/7776", "671/1296", "91/216", "11/36", "1/6"]


def test_known_points_per_turn():
    means = [float(turn_points(Rules(), bank_at).mean()) for bank_at in range(1, 7)]
    assert means == pytest.approx([8.8352, 9.9250, 9.7680, 8.2493, 5.4940, 2.2403], abs=5e-5)
    assert best_threshold(Rules()) == 2


@pytest.mark.parametrize(
    ("dice", "sides"), [(1, 2), (2, 7), (3, 3), (4, 5), (5, 4), (7, 2), (7, 3)]
)
def test_one_roll_against_every_roll_through_the_engine(dice, sides):
    rules = Rules(dice=dice, sides=sides)
    for run in range(rules.complete_run):
        rolls = product(range(1, sides + 1), repeat=dice - run)
        events = [roll(rules, State(scores=(0, 0), run=run), faces)[1] for faces in rolls]
        runs = Counter(0 if event.outcome == "bust" else event.run for event in events)
        assert next_run(rules, run) == Distribution(runs)
        if not run:
            retries = sum(event.outcome == "retry" for event in events)
            assert retry_count(rules) == retries


@pytest.mark.parametrize(
    ("dice", "sides", "retries"), list(product((1, 3, 6, 12), (2, 6, 12), (0, 2, None)))
)
def test_against_icepool(dice, sides, retries):
    rules = Rules(dice=dice, sides=sides, retries=retries, points_per_die=3)
    assert dict(opening_run(rules)) == with_icepool.opening_run(rules)
    for bank_at in {(rules.complete_run + 1) // 2, rules.complete_run}:
        assert dict(turn_points(rules, bank_at)) == with_icepool.turn_points(rules, bank_at)


def test_a_turn_in_mid_retry_has_fewer_retries_left():
    assert opening_run(Rules(retries=3), 2) == opening_run(Rules(retries=1))
    assert opening_run(Rules(retries=None), 40) == opening_run(Rules(retries=None))


@pytest.mark.parametrize(("dice", "sides"), [(3, 6), (6, 6), (9, 4), (7, 12)])
def test_most_points_against_every_way_of_choosing(dice, sides):
    rules = Rules(dice=dice, sides=sides)
    steps = [opening_run(rules), *(next_run(rules, run) for run in range(1, rules.complete_run))]

    def mean(run, rolls):
        return sum(
            chance * (mean(end, rolls) if end and rolls[end - 1] else 5 * end)
            for end, chance in steps[run].items()
        )

    plans = [(*rolls, False) for rolls in product((False, True), repeat=rules.complete_run - 1)]
    for run in range(rules.complete_run):
        assert points_if_rolling(rules, run) == max(mean(run, rolls) for rolls in plans)


def test_no_way_of_choosing_beats_the_best_threshold():
    for dice, sides in product(range(1, 13), range(2, 13)):
        rules = Rules(dice=dice, sides=sides)
        assert turn_points(rules, best_threshold(rules)).mean() == points_if_rolling(rules, 0)


@pytest.mark.parametrize(
    ("dice", "sides", "retries", "bank_at"), [(6, 6, 1, 3), (8, 4, None, 4), (4, 3, 2, 2)]
)
def test_against_played_turns(dice, sides, retries, bank_at):
    rules, turns, points = Rules(dice=dice, sides=sides, retries=retries), 2000, Counter()
    for seed in range(turns):
        game = Game(rules, seed=seed, first=0)
        while game.state.seat == 0:
            game.act("bank" if game.state.run >= bank_at else "roll")
        points[game.state.scores[0]] += 1
    exact = turn_points(rules, bank_at)
    for outcome in {*points, *exact}:
        assert_frequency(points[outcome], turns, exact.chance(outcome))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: turn_points(Rules(), 0), "bank_at .* 1 to 6, not 0"),
        (lambda: turn_points(Rules(dice=4), 5), "bank_at .* 1 to 4, not 5"),
        (lambda: extend_chance(Rules(), 6), "run .* 0 to 5, not 6"),
        (lambda: opening_run(Rules(), 2), "retries_used .* 0 to 1, not 2"),
        (lambda: opening_run(6), "Rules.* not 6"),
        (lambda: best_threshold([]), "Rules"),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(GameError, match=message):
        ask()
