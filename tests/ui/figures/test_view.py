"""A figure that is one function of its controls' values."""

import pytest

from gamecore.ui.figures.view import redrawn
from tests.ui.driving import control, press, words
from tests.ui.lessons.pupil import built, sliders


def test_a_sliders_end_follows_another_that_stands_after_it():
    runs = []

    @redrawn
    def part_of_whole(view):
        whole = view.slider("Whole", 6, 1, 9)
        runs.append((view.slider("Part", 5, 0, whole, first=True), whole))
        return None, None

    part, whole = sliders(built(part_of_whole()))
    whole.value = 3
    whole.value = 9
    part.value = 8
    assert runs == [(5, 6), (3, 3), (3, 9), (8, 9)]


def test_what_is_kept_is_made_once_for_each_key_until_its_button_is_pressed():
    made = iter("abcd")

    @redrawn
    def letter(view):
        return view.kept(view.ticked("Other"), lambda: next(made), again="Again"), None

    panel, seen = built(letter()), []
    for other in (True, False, True):
        control(panel, "Other").value = other
        seen.append(words(panel))
    press(panel, "Again")
    seen.append(words(panel))
    control(panel, "Other").value = False
    assert [*seen, words(panel)] == list("babcd")


def test_a_wrong_call_fails_before_anything_is_built():
    with pytest.raises(TypeError, match="size"):
        redrawn(lambda view, size: (None, None))()
