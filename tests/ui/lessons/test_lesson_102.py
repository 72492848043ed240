"""Lesson 102's figures, against the game's moves and counts that are built up spin by spin."""

from fractions import Fraction

from gamecore.chipsy_king.rules import Rules, State, options
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_101 import is_solved, meets_each_goal
from tests.ui.lessons.working import hit_counts, share

CHIPS = hit_counts(30, 2 / 3)
WORKED = {
    "102.missing": lambda n, t: [1 - sum(n)],
    "102.chips-to-expect": lambda n, t: sum(roll % n[1] < n[0] for roll in range(n[2])),
    "102.red-spins": lambda n, t: n[4] * share([True] * n[1] + [False] * (n[2] + n[3])),
    "102.factory": lambda n, t: sum(bulb % 100 < 100 * n[0] for bulb in range(n[1])),
    "102.two-missing": lambda n, t: next(
        draw for k in range(100) if n[0] + 2 * (draw := Fraction(k, 100)) == 1
    ),
    "102.cyclists": lambda n, t: n[2] - n[0] * n[2] - n[1] * n[2],
}


def test_the_spinner_is_the_move_on_the_board():
    lesson, chips = load(102), frozenset({"a3", "a6", "b2", "e1"})
    assert "Pieces on a1, g7. Chips on a3, a6, b2, e1." in lesson.prediction.picture
    state = State(pieces=("a1", "g7"), chips=chips, scores=(0, 0), conquered=(frozenset(),) * 2)
    moves = {face: {*options(Rules(), state, face).moves} for face in range(1, 7)}
    assert [face for face in moves if moves[face] & chips] == [1, 2, 4, 5]
    assert [face for face in moves if "g7" in moves[face]] == [6]
    assert lesson.pooling.exact == Fraction(4, 6)


def test_most_of_a_class_come_close_to_20_and_few_hit_it():
    def effect(results):
        off = [abs(each.successes - 20) for each in results]
        fits = abs(pupil.pooled_share(results) - 2 / 3) < 0.05
        return fits and off.count(0) <= 8 and sum(each <= 3 for each in off) > 14

    assert pupil.classes_that_see(load(102), effect) >= 0.9


def test_the_figures_in_the_prose():
    exactly, close = CHIPS[20], CHIPS[17:24].sum()
    assert pupil.typed_percentages(102) == {percent(exactly), percent(close)}
    assert f"23 chips {percent(close)} Exactly 20 chips {percent(exactly)}" in pupil.truth(
        load(102)
    )
    assert (round(28 * exactly), round(28 * close)) == (4, 23)
    assert round(1 / CHIPS[:11].sum(), -3) == 5_000


def test_the_cards_and_the_goals():
    assert meets_each_goal(102, "spinner", (2, 2, 2), (3, 1, 2), (1, 2, 1), (3, 3, 4))
    twos = {"in 6": 2, "chip” in 12": 4, "rival": 1, "empty": 3, "in 24": 8}
    assert is_solved(102, "expect", twos)
    tens = {"Heads": 5, "Sixes": 2, "Plants": 9, "buses": 6, "eggs": 1}
    assert is_solved(102, "estimates", tens)


def test_the_cell_to_edit():
    assert "Well done" in pupil.challenged(102, lambda probability, trials: probability * trials)
    assert "25, but it should be 40" in pupil.challenged(102, lambda p, trials: trials / 2)
