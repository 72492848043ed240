"""Lesson 101's figures, against counted squares and counters."""

import re
from fractions import Fraction

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.figures.test_handling import check, in_hand, tap
from tests.ui.lessons import pupil
from tests.ui.lessons.working import share


def reach(picture):
    """How far the board's chips are from the corner. Each must lie on one of its three lines."""
    chips = re.findall(r"([a-h])([1-8])", re.search(r"Chips on ([^.]*)", picture)[1])
    offsets = [{"abcdefgh".index(file), int(rank) - 1} - {0} for file, rank in chips]
    return {steps for (steps,) in offsets}


def figure_of(number, name):
    (step,) = (step for step in load(number).steps if step.id == name)
    return pupil.built(step.parts[-1])


def is_solved(number, name, places):
    """Lays each card, known by some of its words, at the place with this index."""
    panel, said = figure_of(number, name), ""
    for _ in places:
        (place,) = (at for card, at in places.items() if card in in_hand(panel))
        said = tap(panel, place)
    return "Every card is in its place" in said


def meets_each_goal(number, name, *fillings):
    """Each filling meets its goal, which the one before it did not."""
    panel, said = figure_of(number, name), ""
    for counts in fillings:
        assert "Not yet" in check(panel)
        tap(panel, *[f"-{at}" for at in range(len(counts))] * 12)
        tap(panel, *(f"+{at}" for at, count in enumerate(counts) for _ in range(count)))
        said = check(panel)
    return "every goal" in said


def better_bag(n, task):
    lead = n[0] * n[3] - n[2] * n[1]
    return "a" if lead > 0 else "b" if lead < 0 else "c"


WORKED = {
    "101.a-chip": lambda n, t: share(face in reach(t.picture) for face in range(1, 7)),
    "101.a-bag": lambda n, t: share([True] * n[0] + [False] * n[1]),
    "101.a-spinner": lambda n, t: share(number > n[2] for number in range(n[0], n[1] + 1)),
    "101.not-late": lambda n, t: share(day >= 100 * n[0] for day in range(100)),
    "101.not-a-toffee": lambda n, t: share([False] * n[0] + [True] * (n[1] + n[2])),
    "101.better-bag": better_bag,
}


def test_two_rolls_reach_the_three_chips():
    lesson = load(101)
    assert reach(lesson.prediction.picture) == {2, 5}
    assert lesson.pooling.exact == Fraction(1, 3)
    assert "Only the rolls 2 and 5 reach one" in pupil.truth(lesson)


def test_a_class_sees_a_third_and_not_a_half():
    def effect(results):
        return abs(pupil.pooled_share(results) - 1 / 3) < 0.05

    assert pupil.classes_that_see(load(101), effect) >= 0.9


def test_the_figures_in_the_prose():
    assert pupil.typed_percentages(101) == {percent(2 / 6), percent(2 / 10, 0), percent(2 / 5, 0)}
    (step,) = (step for step in load(101).steps if step.id == "outcomes")
    assert reach(step.parts[0]) == {1, 3, 4, 6}


def test_the_cards_and_the_goals():
    named = {"shows 7": 0, "shows 6": 1, "raffle": 1, "coin": 2, "more than": 3, "less than": 4}
    assert is_solved(101, "words", named)
    assert is_solved(101, "outcomes", {f"a {face}": int(face in (2, 5)) for face in range(1, 7)})
    sixths = {"an 8": 0, "a 5": 1, "a 1 or": 2, "even": 3, "more than 2": 4, "or less": 6}
    assert is_solved(101, "scale", sixths)
    assert is_solved(101, "opposite", {"rain": 7, "win": 9, "late": 8, "goal": 4})
    assert meets_each_goal(101, "bag", (2, 2), (1, 0), (2, 6), (3, 2), (5, 6))


def test_the_better_bag_is_not_always_the_one_with_more_red():
    assert {pupil.right_answer(task) for task in pupil.tasks(101, "better-bag")} == {*"abc"}
    for task in pupil.tasks(101, "better-bag"):
        red_a, _, red_b, _ = map(int, re.findall(r"\d+", task.prompt))
        assert pupil.right_answer(task) != ("a" if red_a > red_b else "b")


def test_it_follows_the_chips_and_refuses_a_board_without_the_surprise():
    assert "rolls 3 and 4" in pupil.truth(pupil.edited(101, '"a3", "c1", "f6"', '"b3", "e5"'))
    with pytest.raises(LessonError, match="This lesson needs"):
        pupil.edited(101, '"a3", "c1", "f6"', '"a3", "b1", "f6"')


def test_the_cell_to_edit():
    assert "Well done" in pupil.challenged(101, lambda red, blue: red / (red + blue))
    assert "0.6, but it should be 0.375" in pupil.challenged(101, lambda red, blue: red / blue)
