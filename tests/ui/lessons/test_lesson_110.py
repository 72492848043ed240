"""Lesson 110's figures, against values that were counted apart from the product."""

import random
import re

import numpy as np
import pytest

from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_109 import accepts, picks, sorts, table_of, tap
from tests.ui.lessons.working import hit_counts, numbers

KATE, MISSED, BOTH_TAILS, P_OF_20 = 0.028733, 0.335613, 0.042774, 0.098737


def from_up(k, tries, chance):
    return float(hit_counts(tries, chance)[k:].sum())


def right_tail(tries, chance, level):
    return next(k for k in range(tries + 2) if from_up(k, tries, chance) <= level)


def option_with(task, text):
    (name,) = (name for name, option in task.options.items() if text in option.label)
    return name


def right_region(n, task):
    chance, tries, level = n
    k, printed = right_tail(tries, chance, level), table_of(task, tries, chance)
    assert 1 - printed[k - 1] < level < 1 - printed[k - 2]  # The rounded table leaves no doubt.
    return k


def missed(n, task):
    tries, claim, k, truth = n
    assert k == right_tail(tries, claim, 0.05)
    assert accepts(task, table_of(task, tries, truth)[k - 1])
    return 1 - from_up(k, tries, truth)


def actual_level(n, task):
    chance, tries, level = n
    high = right_tail(tries, chance, level / 2)
    low = tries - right_tail(tries, 1 - chance, level / 2)
    printed = table_of(task, tries, chance)
    assert printed[low] < level / 2 < printed[low + 1]
    assert 1 - printed[high - 1] < level / 2 < 1 - printed[high - 2]
    assert accepts(task, printed[low] + 1 - printed[high - 1])
    return 1 - hit_counts(tries, chance)[low + 1 : high].sum()


def two_tailed(n, task):
    tries, heads = n
    assert accepts(task, 2 * (1 - table_of(task, tries, 0.5)[heads - 1]))
    as_extreme = abs(np.arange(tries + 1) - tries / 2) >= heads - tries / 2
    return hit_counts(tries, 0.5)[as_extreme].sum()


def conclusion(n, task):
    chance, tries, found, shown, level = n
    exact = 2 * from_up(found, tries, chance)
    assert 0 < float(shown) == pytest.approx(exact, abs=5.1e-5)
    return option_with(task, "is sufficient" if exact <= level else "is insufficient")


WORKED = {
    "110.right-region": right_region,
    "110.missed": missed,
    "110.actual-level": actual_level,
    "110.two-tailed": two_tailed,
    "110.conclusion": conclusion,
}


def test_a_class_sees_that_looking_first_doubles_the_false_alarms():
    def effect(results):
        return abs(pupil.pooled_share(results) - 0.1) < 0.025  # Nearer to 10% than to 5%.

    lesson = load(110)
    assert lesson.pooling.exact == pytest.approx(P_OF_20, abs=5e-7)
    assert "announces a change 9.9%" in pupil.truth(lesson)
    assert pupil.classes_that_see(lesson, effect, 200) >= 0.9


def test_kates_critical_region_and_both_errors():
    assert from_up(19, 50, 0.25) == pytest.approx(KATE, abs=5e-7)
    assert sorts(pupil.opened(110, "right-tail"), lambda card: int(numbers(card)[0] < 19))
    said = words(pupil.opened(110, "errors"))
    assert "19 or more of 50" in said
    assert f"a true claim is rejected{percent(KATE)}" in said
    assert f"is not rejected{percent(MISSED)}" in said


def test_each_tail_gets_half_of_the_level():
    panel, region = pupil.opened(110, "both-tails"), [*range(10), *range(21, 31)]
    assert not picks(panel, range(11))
    assert picks(panel, range(10))
    assert not picks(panel, [*region, 20])
    assert picks(panel, region)
    assert f"{BOTH_TAILS:.5f}" in tap(pupil.opened(110, "both-tails"), *region)


def test_the_simulation_estimates_the_p_value():
    panel = pupil.opened(110, "p-value")
    panel.luck = random.Random(1)
    for _ in range(3):
        press(panel, "1,000 times")
    reached = re.search(r"20 or more: (\d+)/3,?000", words(panel))
    assert 2 * int(reached[1]) / 3_000 == pytest.approx(P_OF_20, abs=0.02)
    assert f"{percent(P_OF_20)} for “different”" in words(panel)
    assert sorts(panel, lambda card: int(card.startswith(("H₀ is true", "The new die"))))


def test_out_of_the_game():
    tail, prose = from_up(19, 40, 0.3), load(110).notebook.prose()
    assert rf"P(X \ge 19) \approx {tail:.4f}" in prose
    assert f"twice that, about {2 * tail:.3f}" in prose

    def side(card):
        return 0 if "fewer" in card else 2 if "more" in card or "at most" in card else 1

    assert sorts(pupil.opened(110, "outside"), side)


def test_the_worksheets_coins():
    paper = load(110).paper
    assert (right_tail(13, 0.5, 0.05), right_tail(13, 0.5, 0.025)) == (10, 11)
    assert paper.exact == pytest.approx(2 * from_up(10, 13, 0.5))
    assert f"probability {2 * from_up(11, 13, 0.5):.4f}" in " ".join(paper.tasks.values())


def test_the_percentages_in_the_prose():
    longer = 1 - from_up(right_tail(100, 0.25, 0.05), 100, 0.4)
    panel = pupil.opened(110, "errors")
    control(panel, "Shots").value = 100
    assert f"is not rejected{percent(longer)}" in words(panel)
    exact = (KATE, MISSED, BOTH_TAILS, P_OF_20, P_OF_20 / 2, from_up(18, 50, 0.25), longer)
    given = {"5%", "10%", "25%", "30%", "40%"}
    assert pupil.typed_percentages(110) == {*given, *map(percent, (*exact, 1 - 0.95**20))}


def test_the_cell_to_edit():
    def beyond(far):
        return pupil.challenged(110, lambda hits: "reject" if abs(hits - 50) >= far else "keep")

    assert right_tail(100, 0.5, 0.025) == 61
    assert "That is the critical region" in beyond(11)
    assert "at most 2.5%" in beyond(10)
    assert "can reject more" in beyond(12)
