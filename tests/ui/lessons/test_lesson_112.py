"""The lesson on the shuffle test, against values that are worked out apart from it."""

import random
import re
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.working import hit_counts, share

TWIN = hit_counts(20, 0.636175)
APART = 2 * np.convolve(TWIN, TWIN[::-1])[:18].sum()


def reaching(goal, dealt, hits, cards):
    """The probability of so many hits or more, dealt card by card."""
    held = {0: Fraction(1)}
    for gone in range(dealt):
        before, held = held, dict.fromkeys(range(gone + 2), Fraction(0))
        for k, p in before.items():
            held[k + 1] += p * Fraction(hits - k, cards - gone)
            held[k] += p * (1 - Fraction(hits - k, cards - gone))
    return sum(p for k, p in held.items() if k >= goal)


def from_the_table(n, task):
    plants, fed, unfed = n[:3]
    rows = [
        (int(k), int(often)) for k, often in re.findall(r"(\d+) (\d+)", plain_text(task.picture))
    ]
    assert sum(often for __, often in rows) == 1_000
    found = Fraction(sum(often for k, often in rows if k >= fed), 1_000)
    assert found == pytest.approx(reaching(fed, plants // 2, fed + unfed, plants), abs=0.002)
    return found


WORKED = {
    "112.read-shuffles": from_the_table,
    "112.exact-p-value": lambda n, task: share(
        max(deal) < n[0] + n[1] for deal in combinations(range(n[0] + n[2]), n[0])
    ),
}


def test_twins_often_end_far_apart():
    lesson, luck = load(112), random.Random(1)
    assert f"by luck alone {percent(APART)}" in pupil.truth(lesson)
    wide = sum(lesson.pooling.one_try(luck)[0] for __ in range(2_000))
    assert wide / 2_000 == pytest.approx(APART, abs=0.03)


@pytest.mark.parametrize("distance", [35, 60, 90])
def test_the_prediction_holds_at_any_distance_that_is_allowed(distance):
    lesson = pupil.edited(112, "distance=40", f"distance={distance}")
    assert lesson.pooling.exact == pytest.approx(2 / 5, abs=0.05)


def test_a_class_sees_that_luck_makes_wide_gaps():
    def effect(results):
        return 0.33 < pupil.pooled_share(results) < 0.5

    assert pupil.classes_that_see(load(112), effect, classes=40) >= 0.9


def test_15_of_20_against_8_of_20():
    assert reaching(15, 20, 23, 40) == pytest.approx(0.026775, abs=5e-7)
    panel = pupil.opened(112, "shuffle")
    panel.luck = random.Random(1)
    for __ in range(10):
        press(panel, "1,000 times")
    reached = int(re.search(r"15 or more: (\d+)/10,000", words(panel))[1])
    assert reached / 10_000 == pytest.approx(0.026775, abs=0.005)


def test_a_class_can_test_its_own_flicks():
    panel = pupil.opened(112, "own")
    panel.luck = random.Random(1)
    assert "type a whole number" in words(panel)
    for name, hits, shots in (("Writing", 150, 270), ("Other", 135, 265)):
        control(panel, f"{name} hand: hits").value = str(hits)
        control(panel, f"{name} hand: shots").value = str(shots)
    press(panel, "1,000 times")
    reached = int(re.search(r"150 or more: (\d+)/1,000", words(panel))[1])
    assert reached / 1_000 == pytest.approx(reaching(150, 270, 285, 535), abs=0.04)


def test_the_percentages_in_the_prose():
    large = reaching(15, 20, 23, 40)
    exact = APART, reaching(3, 4, 4, 8), reaching(4, 4, 4, 8), reaching(13, 20, 23, 40)
    assert pupil.typed_percentages(112) == {"5%", *map(percent, (*exact, large, 2 * large))}
    assert percent(reaching(18, 30, 33, 60), 0) in pupil.tasks(112, "large-p-value")[0].prompt


def test_the_cell_to_edit():
    def also_up_to(low):
        return pupil.challenged(112, lambda dealt: "usual" if low < dealt < 15 else "extreme")

    both = percent(2 * reaching(15, 20, 23, 40), 2)
    assert f"two-tailed test. Its p-value is {both}" in also_up_to(8)
    assert all("Which deals" in also_up_to(low) for low in (0, 7, 9))
