"""Lesson 103's figures, against listed outcomes."""

import re
from fractions import Fraction
from itertools import product

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_101 import is_solved
from tests.ui.lessons.working import hit_counts, numbers, share


def squares(*totals):
    return sum(6 - abs(total - 7) for total in totals)


def is_it_fair(n, task):
    lead = squares(*n[:2]) - squares(n[2])
    return "b" if lead > 0 else "c" if lead < 0 else "a"


def spinner(low, high):
    return range(low, high + 1)


WORKED = {
    "103.fill-the-grid": lambda n, t: [sum(numbers(gap.task.prompt)) for gap in t.gaps],
    "103.a-total": lambda n, t: Fraction(squares(n[0]), 36),
    "103.outfits": lambda n, t: len([*product(range(n[0]), range(n[1]))]),
    "103.coin-and-spinner": lambda n, t: share(
        side == "H" and number > n[2] for side, number in product("HT", spinner(*n[:2]))
    ),
    "103.two-spinners": lambda n, t: share(
        a * b >= n[4] for a, b in product(spinner(*n[:2]), spinner(*n[2:4]))
    ),
    "103.is-it-fair": is_it_fair,
}


def test_mia_wins_twice_as_often_with_fewer_totals():
    assert load(103).pooling.exact == Fraction(squares(2, 3, 4, 10, 11, 12), 36) == Fraction(1, 3)
    assert "You win 1/3 ≈ 33.3% Mia wins 2/3 ≈ 66.7%" in pupil.truth(load(103))


def test_a_class_wins_a_third_and_not_half_or_more():
    def effect(results):
        return abs(pupil.pooled_share(results) - 1 / 3) < 0.05

    assert pupil.classes_that_see(load(103), effect) >= 0.9


def test_the_figures_in_the_prose():
    assert pupil.typed_percentages(103) == {percent(12 / 36)}
    assert hit_counts(28, hit_counts(20, 1 / 3)[11:].sum())[:3].sum() > 0.9
    assert squares(3, 5, 7, 9, 11) == squares(5, 6, 8, 9) == 18


def test_the_cards():
    small = {f"red {a}, blue {b}": a + b - 2 for a in (1, 2, 3) for b in range(1, 5 - a)}
    assert is_solved(103, "ways", small)
    assert is_solved(103, "fair", {"total 7": 0, "total 4": 1, "odd": 1, "sixes": 2, "2 or 3": 2})
    (listed,) = re.findall(r"(?m)^\*(\w.*)\*$", load(103).notebook.prose())
    lunches = map(" and ".join, product(("soup", "pizza", "pasta"), ("juice", "water")))
    assert is_solved(103, "lunches", {lunch: int(lunch not in listed) for lunch in lunches})


def test_it_refuses_other_dice():
    with pytest.raises(LessonError, match="This lesson needs"):
        pupil.edited(103, "dice=2", "dice=3")


@pytest.mark.parametrize(
    ("totals", "said"),
    [
        ((5, 6, 7, 8, 9), "not fair yet. Ada has 24"),
        ((5, 6, 8, 9), "is fair! Ada has 18"),
        ((3, 5, 7, 9, 11), "is fair! Ada has 18"),
    ],
)
def test_the_cell_to_edit(totals, said):
    assert said in pupil.challenged(103, lambda total: "Ada" if total in totals else "Ben")
