"""Lesson 105's figures, against sets whose members are listed."""

from fractions import Fraction

import pytest

from gamecore import GameError
from gamecore.drawing.board import DARK_SQUARES
from gamecore.drawing.markup import plain_text
from gamecore.ui.lessons.loader import load
from tests.ui.driving import markup
from tests.ui.lessons import pupil
from tests.ui.lessons.working import numbers


def parts(total, first, second, both):
    """Both, the first alone, the second alone, and neither."""
    one, two = {*range(first)}, {*range(first - both, first - both + second)}
    return [*map(len, (one & two, one - two, two - one, {*range(total)} - one - two))]


def only_choir(n, task):
    counts = numbers(plain_text(task.picture))
    return Fraction(counts[0], sum(counts))


def overlap(n, task):
    (both,) = (k for k in range(min(n[1:3]) + 1) if parts(*n[:3], k)[3] == n[3])
    return both


WORKED = {
    "105.chips-in-circles": lambda n, t: parts(*n),
    "105.pets": lambda n, t: parts(*n),
    "105.only-one-club": only_choir,
    "105.scratch-or-dent": lambda n, t: Fraction(sum(parts(*n)[:3]), n[0]),
    "105.find-the-overlap": overlap,
}


def test_the_truth_is_counted_on_the_board_as_it_is_drawn():
    lesson = load(105)
    chips = lesson.played.chips
    dark, edge = chips & {*DARK_SQUARES}, {chip for chip in chips if {*chip} & {*"ah18"}}
    assert [*map(len, (chips, dark, edge, dark & edge, dark | edge))] == [20, 10, 9, 6, 13]
    assert lesson.prediction.key == "About 13 times"
    assert "although 10 + 9 = 19. The probability is 13/20 = 65%" in pupil.truth(lesson)
    assert pupil.typed_percentages(105) == {"65%"}
    assert "Only dark: 4. Both: 6. Only edge: 3. Neither: 7." in markup(pupil.opened(105, "parts"))


def test_a_class_stays_far_below_the_sum_and_above_either_group():
    assert pupil.classes_that_see(load(105), lambda r: 0.6 < pupil.pooled_share(r) < 0.7) >= 0.9


def test_the_length_of_the_game():
    assert pupil.edited(105, "turns = 8", "turns = 5").played.turn_limit == 10
    with pytest.raises(GameError, match="2 to 100 turns"):
        pupil.edited(105, "turns = 8", "turns = 0")


def test_the_cell_to_edit():
    assert "You get 19, but there are 13" in pupil.challenged(105, lambda a, b, both: a + b)
    assert "You get 7," in pupil.challenged(105, lambda a, b, both: a + b - 2 * both)
    assert "exactly once" in pupil.challenged(105, lambda a, b, both: a + b - both)
