"""Lesson 13's figures, against values that were counted apart from the product."""

import math
import random
import re
import statistics
from collections import Counter

import numpy as np
import pytest

from gamecore import high_noon
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_109 import sorts
from tests.ui.lessons.working import numbers

WITHIN = [math.erf(sigmas / math.sqrt(2)) for sigmas in (1, 2, 3)]
Z = np.linspace(-8, 8, 160_001)
HEIGHTS = np.exp(-(Z**2) / 2)
AREAS = (np.cumsum(HEIGHTS) - HEIGHTS / 2) / HEIGHTS.sum()
"""To the left of each z, added up strip by strip."""


def below(x, mean, sd):
    return np.interp(float((x - mean) / sd), Z, AREAS)


def limit(area, mean, sd):
    return mean + sd * np.interp(float(area), AREAS, Z)


WORKED = {
    "13.any-area": lambda n, t: below(n[3], *n[:2]) - below(n[2], *n[:2]),
    "13.inverse": lambda n, t: limit(1 - n[2], *n[:2]),
}


def test_a_class_sees_one_wide_hill():
    def effect(results):
        totals = [total for each in results for total in each.scores[0]]
        classes = Counter(min(2, max(-2, round((total - 100) / 30))) for total in totals)
        rises = classes[-2] < classes[-1] < classes[0] > classes[1] > classes[2]
        return rises and classes[0] < 0.6 * len(totals) and totals.count(0) <= 1

    assert pupil.classes_that_see(load(13), effect, 100) >= 0.9


def test_only_sums_are_sorted_as_bells():
    assert sorts(pupil.opened(13, "sums"), lambda card: int("single" in card))


def test_the_areas_to_place():
    def tenths(card):
        first, *second = numbers(card)
        area = below(first, 0, 3)
        if second:
            return round(10 * (below(second[0], 0, 3) - below(-first, 0, 3)))
        return round(10 * (1 - area if ">" in card else area))

    assert sorts(pupil.opened(13, "any-limits"), tenths)


def test_the_heights():
    def place(card):
        (part,) = numbers(card)
        area = part if "shorter" in card else 1 - part if "taller" in card else (1 + part) / 2
        return round((limit(area, 170, 8) - 152) / 4)

    panel = pupil.opened(13, "outside")
    assert sorts(panel, place)
    control(panel, "x =").value = "183"
    assert "P(X ≤ 183) ≈ 0.947919" in words(panel)
    control(panel, "Find").value, control(panel, "P =").value = "P(X ≤ ?) = P", "0.1"
    assert "x ≈ 159.7476" in words(panel)
    for value in (f"{below(183, 170, 8):.3f}", f"{limit(0.1, 0, 1):.2f}", round(159.7476)):
        assert rf"\approx {value}$" in load(13).notebook.prose()


def test_answers_from_a_table_of_z_are_accepted():
    for task in pupil.tasks(13, "any-area"):
        mean, sd, *ends = numbers(task.prompt)
        low, high = (round(below(round((end - mean) / sd, 2), 0, 1), 4) for end in ends)
        assert task.mark(f"{high - low:.3f}")[0].right, task.prompt
    for task in pupil.tasks(13, "inverse"):
        mean, sd, top, _ = numbers(task.prompt)
        assert task.mark(f"{mean + sd * round(limit(1 - top, 0, 1), 2):.2f}")[0].right


def test_ten_turns_reach_100_points_and_make_one_hill():
    scores, luck = load(13).pooling.scores, random.Random(1)
    (total,) = scores.exact.values()
    assert float(total.at_least(100)) == pytest.approx(0.519559, abs=5e-7)
    assert "100 or more has a probability of 52.0%" in pupil.truth(load(13))
    played = scores.play(luck, 3_000)[0]
    assert statistics.fmean(points >= 100 for points in played) == pytest.approx(0.52, abs=0.03)
    chances = [total.chance(points) for points in range(20, 251, 5)]
    peak = chances.index(max(chances))
    assert (chances[:peak], chances[peak:]) == (
        sorted(chances[:peak]),
        sorted(chances[peak:])[::-1],
    )


def test_the_aim_is_within_the_tower_as_often_as_the_area_says():
    assert high_noon.allowed_error(40) == pytest.approx(2.9377, abs=5e-5)
    assert high_noon.aim_chance(40) == pytest.approx(0.672535, abs=5e-7)
    errors = high_noon.aim_errors(random.Random(1), 20_000)
    assert statistics.fmean(abs(e) <= 2.9377 for e in errors) == pytest.approx(0.6725, abs=0.01)
    assert "P(−2.94 ≤ X ≤ 2.94) ≈ 67.3%" in words(pupil.opened(13, "area"))


def test_the_menu_has_the_sigma_rules_and_the_sliders_any_area():
    panel = pupil.opened(13, "area")
    for sigmas, area in enumerate(WITHIN, 1):
        control(panel, "Area").value = f"Within {sigmas}σ of the mean"
        assert f"X ≤ {3 * sigmas}) ≈ {percent(area)}" in words(panel)
    control(panel, "From").value, control(panel, "To").value = 12, 0
    assert "P(0 ≤ X ≤ 12) ≈ 50.0%" in words(panel)
    assert control(panel, "Area").label == "My own"


def test_more_flicks_are_no_less_spread():
    panel = pupil.opened(13, "flicks")
    panel.luck = random.Random(1)
    press(panel, "Start again")
    control(panel, "Values").value = 10_000
    spreads = re.findall(r"\b(?:300|1,000|10,000) −?[\d.]+ ([\d.]+)", words(panel))
    assert [float(each) for each in spreads] == pytest.approx([3, 3, 3], abs=0.3)


def test_means_and_variances_add():
    panel = pupil.opened(13, "sums")
    control(panel, "How many").value = 10
    assert "μ = 10 × 9.925 ≈ 99.25 σ = 8.488 × √10 ≈ 26.84" in words(panel)
    control(panel, "Add up").index, control(panel, "How many").value = 2, 2
    assert "lie 2.8% of the sums, and more than 2σ above it 2.8%" in words(panel)  # 2 and 12


def test_the_percentages_in_the_prose():
    assert pupil.typed_percentages(13) == {"80%", *map(percent, (*WITHIN, 0.519559, 0.672535))}


def test_rounded_sigma_rules_are_accepted():
    one, two = pupil.tasks(13, "too-far-right")[:2]
    assert all(one.mark(given)[0].right for given in ("16%", "15.85%", "0.1587"))
    assert all(two.mark(given)[0].right for given in ("2.5%", "2.3%", "0.0228"))
    assert "both tails" in two.mark("4.6%")[1]


def test_the_cell_to_edit():
    assert "formula fits" in pupil.challenged(13, lambda n: 8.49 * n**0.5)
    assert "10 84.9 26.8" in pupil.challenged(13, lambda n: 8.49 * n)
