"""The lesson on sampling, against values that are worked out apart from it."""

import random
import re
from fractions import Fraction
from itertools import count
from math import comb, sqrt
from statistics import NormalDist

import pytest

from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.working import hit_counts

Z = round(NormalDist().inv_cdf(0.975), 2)
WORKED = {
    "111.population-estimate": lambda n, task: Fraction(n[2], n[1]) * n[0],
    "111.upper-limit": lambda n, task: n[1] / n[0] + Z * sqrt(n[1] * (n[0] - n[1]) / n[0] ** 3),
    "111.sample-size": lambda n, task: next(
        size for size in count(1) if Z * sqrt(n[0] * (1 - n[0]) / size) <= n[2]
    ),
}
ADA_IS_CLOSER = sum(
    comb(24, a) * comb(36, 10 - a) * comb(6, b) * comb(24, 24 - b)
    for a in range(11)
    for b in range(7)
    if abs(6 * a - 24) < abs(2.5 * b - 24)
) / (comb(60, 10) * comb(30, 24))
CAUGHT = sum(
    p for k, p in enumerate(hit_counts(100, 0.4)) if abs(k - 40) <= Z * sqrt(k * (100 - k) / 100)
)


def test_the_scouts_and_the_board_are_as_the_guide_says():
    lesson, luck = load(111), random.Random(1)
    chips = re.search(r"Chips on (.*?)\.", pupil.truth(lesson))[1].split(", ")
    assert (len(chips), sum(square[1] < "5" for square in chips)) == (24, 6)
    assert f"Ada is closer {percent(ADA_IS_CLOSER)}" in pupil.truth(lesson)
    wins = sum(lesson.pooling.one_try(luck)[0] for __ in range(4_000))
    assert wins / 4_000 == pytest.approx(ADA_IS_CLOSER, abs=0.02)


def test_a_class_sees_the_small_random_sample_win():
    def effect(results):
        return 0.7 < pupil.pooled_share(results) < 0.87

    assert pupil.classes_that_see(load(111), effect, classes=100) >= 0.9


@pytest.mark.parametrize(("step", "is_right"), [("random", True), ("biased", False)])
def test_only_the_random_samples_estimates_are_right_on_average(step, is_right):
    panel = pupil.opened(111, step)
    press(panel, "1,000 times")
    off = abs(float(re.search(r"Their mean: ([\d.]+)", words(panel))[1]) - 24)
    assert (off < 1, off > 5) == (is_right, not is_right)


def test_an_interval_is_ticked_just_if_it_holds_the_truth():
    panel, seen = pupil.opened(111, "intervals"), []
    panel.luck = random.Random(1)
    for __ in range(100):
        press(panel, "Twenty scouts")
        seen += re.findall(r"([✓✗])\s([\d.]+)–([\d.]+)", words(panel))
    assert len(seen) == 2_000
    assert all((float(low) <= 0.4 <= float(high)) == (mark == "✓") for mark, low, high in seen)
    assert sum(mark == "✓" for mark, *__ in seen) / 2_000 == pytest.approx(CAUGHT, abs=0.015)


def test_the_figures_in_the_prose():
    assert pupil.typed_percentages(111) == {percent(ADA_IS_CLOSER), percent(CAUGHT)}
    wide = Z * sqrt(0.36 * 0.64 / 100)
    example = rf"0.36 \pm {wide:.3f}$, or from {0.36 - wide:.3f} to {0.36 + wide:.3f}"
    assert example in load(111).notebook.prose()


def test_the_cell_to_edit():
    def times(z):
        return pupil.challenged(111, lambda p, n: z * sqrt(p * (1 - p) / n))

    assert "That is a 99% confidence interval" in times(2.58)
    assert all("Can you get close" in times(z) for z in (1, 1.96, 4))
