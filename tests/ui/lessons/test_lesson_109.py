"""Lesson 109's figures, against values that were counted apart from the product."""

import re
from fractions import Fraction

import numpy as np
import pytest

from gamecore import binomial_at_most, high_noon
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import descendants
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, press, words
from tests.ui.figures.test_handling import in_hand
from tests.ui.lessons import pupil
from tests.ui.lessons.working import hit_counts, numbers, spread

TEN, ROLLS = hit_counts(10, 0.6), hit_counts(120, 1 / 6)


def tap(panel, *parts):
    """In the step's last figure that can be tapped."""
    *_, taps = (each for each in descendants(panel) if isinstance(each, Taps))
    for part in parts:
        taps._handle_custom_msg({"tap": str(part)}, [])
    return words(panel)


def picks(panel, bars):
    """Whether these bars meet the next goal. If not, they are taken out again."""
    tap(panel, *bars)
    press(panel, "Check")
    if is_wrong := "Not yet" in words(panel):
        tap(panel, *bars)
    return not is_wrong


def sorts(panel, place_of):
    """Whether every card is accepted at the place that is worked out from its words."""
    while card := in_hand(panel):
        if "Not yet" in tap(panel, place_of(card)):
            return False
    return "Every card is in its place" in words(panel)


def table_of(task, tries, chance):
    """The printed cumulative probabilities, which must be right."""
    rows = re.findall(r"(\d+) ([01]\.\d{4})\b", plain_text(task.picture))
    printed = {int(k): float(tail) for k, tail in rows}
    tails = np.cumsum(hit_counts(tries, chance))
    assert len(printed) >= 3
    assert printed == {k: pytest.approx(tails[k], abs=5.1e-5) for k in printed}
    return printed


def accepts(task, value):
    return task.mark(f"{value:.4f}")[0].right


def at_least(n, task):
    chance, tries, least = n
    assert accepts(task, 1 - table_of(task, tries, chance)[least - 1])
    return hit_counts(tries, chance)[least:].sum()


def between(n, task):
    tries, low, high = n
    printed = table_of(task, tries, 1 / 6)
    assert accepts(task, printed[high] - printed[low - 1])
    return hit_counts(tries, 1 / 6)[low : high + 1].sum()


WORKED = {
    "109.exactly": lambda n, t: hit_counts(n[1], n[0])[n[2]],
    "109.at-least": at_least,
    "109.between": between,
    "109.spread-of-seeds": lambda n, t: spread(n[::-1], t),
}


def test_a_class_sees_that_the_expected_score_usually_does_not_come():
    def effect(results):
        scores = [score for each in results for score in each.scores[0]]
        seen = scores.count(6) / len(scores)
        return min((1, 0.55, 1 / 4, 1 / 11), key=lambda guess: abs(guess - seen)) == 1 / 4

    assert load(109).prediction.key == "In about 1 in 4."
    assert f"only {percent(TEN[6])} of the rounds" in pupil.truth(load(109))
    assert pupil.classes_that_see(load(109), effect) >= 0.9


def test_the_prediction_follows_the_settings():
    lesson = pupil.edited(109, "= 10, 0.6", "= 20, 0.3")
    assert "exactly 6" in lesson.prediction.wording
    assert Fraction(*numbers(lesson.prediction.key)) == pytest.approx(0.1916, abs=0.03)
    with pytest.raises(LessonError, match="hit_rate"):
        pupil.edited(109, "= 10, 0.6", "= 10, 0.65")


def test_each_event_needs_just_its_own_bars():
    panel = pupil.opened(109, "events")
    for goal, wrong, right in (
        ("at most 5 hits", range(5), range(6)),
        ("fewer than 5 hits", range(6), range(5)),
        ("at least 7 hits", range(8, 11), range(7, 11)),
        ("the complement of at least 7 hits", range(8), range(7)),
    ):
        assert f"of 4: {goal}" in words(panel)
        assert not picks(panel, wrong)
        assert picks(panel, right)


def test_three_scores_lie_within_one_sigma():
    panel = pupil.opened(109, "spread")
    press(panel, "Check")
    assert "μ = 6 and σ ≈ 1.55" in words(panel)
    assert not picks(panel, range(4, 9))
    assert picks(panel, [5, 6, 7])


def test_out_of_the_game():
    panel = pupil.opened(109, "outside")
    assert sorts(panel, lambda card: int(not card.startswith(("Sixes", "Left-handers"))))
    control(panel, "Find").value = "P(a ≤ X ≤ b)"
    control(panel, "a =").value, control(panel, "b =").value = "15", "24"
    assert "P(15 ≤ X ≤ 24) ≈ 0.779254" in words(panel)


def test_the_percentages_in_the_prose():
    bars = (*TEN[5:8], TEN[7:].sum(), TEN[5:8].sum(), ROLLS[20], ROLLS[15:25].sum())
    exact = (high_noon.hit_chance(45), *map(float, bars))
    assert pupil.typed_percentages(109) == {"60%", *map(percent, exact)}


def test_the_cell_to_edit():
    assert "fits" in pupil.challenged(109, lambda k, n, p: 1 - binomial_at_most(k - 1, n, p))
    assert "Not yet" in pupil.challenged(109, lambda k, n, p: 1 - binomial_at_most(k, n, p))
