"""Lesson 104's figures, against squares and cases that are counted one by one."""

import random
import statistics
from fractions import Fraction

import pytest

from gamecore import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.ui.lessons.loader import load
from tests.ui.driving import words
from tests.ui.lessons import pupil
from tests.ui.lessons.working import numbers


def tree(total, first, first_yes, other_yes):
    other = total - first
    return [first, first_yes, first - first_yes, other, other_yes, other - other_yes]


def child_with_juice(n, task):
    a, b, _, c, d, *_ = numbers(plain_text(task.picture))
    return Fraction(a, a + b + c + d)


def better(n, task):
    lead = n[0] * n[3] - n[2] * n[1]
    return "a" if lead > 0 else "b" if lead else "c"


WORKED = {
    "104.split-the-squares": lambda n, t: tree(*n),
    "104.make-the-table": lambda n, t: [n[0], 16 - n[0], n[1], 48 - n[1], sum(n), 64 - sum(n)],
    "104.cycling-test": lambda n, t: tree(*n[:3], n[3] - n[2]),
    "104.out-of-everyone": child_with_juice,
    "104.out-of-one-group": lambda n, t: Fraction(n[3], n[1] + n[3]),
    "104.better-seeds": better,
}


def test_the_truth_is_counted_on_the_board_that_is_played():
    chips = load(104).played.chips
    inner = [chip for chip in chips if chip[0] in "cdef" and chip[1] in "3456"]
    assert (len(inner), len(chips)) == (10, 28)
    assert load(104).prediction.key == "In the middle."
    assert "10 of 16 squares 62.5% Outside: 18 of 48 squares 37.5%" in pupil.truth(load(104))


def test_the_percentages_in_the_prose():
    late = {percent(6 / 30, 0), percent(4 / 10, 0)}
    assert pupil.typed_percentages(104) == {percent(10 / 16), percent(18 / 48), *late}
    assert "bus 6 24 30 bike 4 6 10" in words(pupil.opened(104, "survey"))


def test_the_drops_are_made_and_agree_with_the_exact_ones():
    scores = load(104).pooling.scores
    assert [each.mean() for each in scores.exact.values()] == [5, 3]
    played = scores.play(random.Random(1), 5_000)
    assert [*map(statistics.fmean, played)] == pytest.approx([5, 3], abs=0.1)


def test_a_class_finds_clearly_more_chips_where_there_are_fewer():
    def effect(results):
        middle, outside = (
            statistics.fmean(score for each in results for score in each.scores[at])
            for at in (0, 1)
        )
        return abs(middle - 5) < 0.5 and abs(outside - 3) < 0.5

    assert pupil.classes_that_see(load(104), effect) >= 0.9


def test_no_packet_of_seeds_wins_by_the_larger_count():
    for task in pupil.tasks(104, "better-seeds"):
        a, _, b, _ = numbers(task.prompt)
        assert pupil.right_answer(task) != ("a" if a > b else "b")


def test_the_length_of_the_game():
    assert pupil.edited(104, "turns = 8", "turns = 5").played.turn_limit == 10
    with pytest.raises(GameError, match="2 to 100 turns"):
        pupil.edited(104, "turns = 8", "turns = 0")


def test_the_cell_to_edit():
    assert "you get 1.667" in pupil.challenged(104, lambda chips, empty: chips / empty)
    assert "With 18 chips" in pupil.challenged(104, lambda chips, empty: chips / 16)
    assert "That is the" in pupil.challenged(104, lambda chips, empty: chips / (chips + empty))
