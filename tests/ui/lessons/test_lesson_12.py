"""Lesson 12's figures, against values that were counted apart from the product."""

import random

import numpy as np
import pytest

from gamecore import binomial_at_most, high_noon, rejects_up_to
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_109 import picks, sorts, tap
from tests.ui.lessons.test_lesson_110 import option_with
from tests.ui.lessons.working import hit_counts, numbers

TAILS = {12: 0.032143, 13: 0.086693}
TESTS = {20: (12, 0.549633), 50: (34, 0.216072), 100: (72, 0.030427)}


def hypotheses(n, task):
    wanted = f"H₀: p = {float(n[0])} and H₁: p < {float(n[0])}"
    return next(name for name, option in task.options.items() if option.label == wanted)


def conclusion(n, task):
    claim, tries, level, cut, cured = n
    tails = np.cumsum(hit_counts(tries, claim))
    assert tails[cut] <= level < tails[cut + 1]
    return option_with(task, "is sufficient" if tails[cured] <= level else "is insufficient")


WORKED = {"12.state-hypotheses": hypotheses, "12.conclusion": conclusion}


@pytest.mark.parametrize("hits", TAILS)
def test_the_tail_of_an_honest_shooter(hits):
    assert binomial_at_most(hits, 20, 0.8) == pytest.approx(TAILS[hits], abs=5e-7)
    assert f"≈ {TAILS[hits]:.5f}" in tap(pupil.opened(12, "tail"), *range(hits + 1))
    assert picks(pupil.opened(12, "tail"), range(hits + 1)) == (TAILS[hits] <= 0.05)


def test_the_cards_of_the_hypotheses_and_the_verdict():
    def hypothesis(card):
        return 2 if "13 of" in card else int("worse" in card or "few hits" in card)

    assert sorts(pupil.opened(12, "hypotheses"), hypothesis)
    assert sorts(pupil.opened(12, "verdict"), lambda card: int(numbers(card)[0] > 12))


def test_the_seeds():
    tails = np.cumsum(hit_counts(40, 0.9))
    for k in (32, 33):
        assert rf"P(X \le {k}) \approx {tails[k]:.3f}" in load(12).notebook.prose()

    def outcome(card):
        truth, seeds = numbers(card)
        is_true, rejected = float(truth) == 0.9, tails[seeds] <= 0.05
        return 2 if is_true != rejected else int(not is_true)

    assert sorts(pupil.opened(12, "outside"), outcome)


def test_a_type_ii_error_is_right_from_the_table_and_from_a_calculator():
    for task in pupil.tasks(12, "second-kind"):
        tries, _, cut, truth = numbers(task.prompt)
        exact = hit_counts(tries, truth)[cut + 1 :].sum()
        assert all(task.mark(f"{exact:.{places}f}")[0].right for places in (3, 4, 6))


def test_the_sliding_tail_keeps_its_proportion_when_the_tries_change():
    panel = pupil.built(figures.binomial_tail(0.8, 20, "Hits", "Shots"))
    assert "μ = 20 × 0.8 = 16 σ = √(20 × 0.8 × 0.2) ≈ 1.79" in words(panel)
    for control(panel, "Shots").value, k in ((100, 75), (20, 15), (5, 4)):
        assert f"P(X ≤ {k})" in words(panel)
    control(panel, "Shots").value, control(panel, "At most").value = 20, 12
    assert f"P(X ≤ 12) ≈ {percent(TAILS[12])}" in words(panel)


@pytest.mark.parametrize("shots", TESTS)
def test_the_critical_value_and_both_errors(shots):
    (cut, survives), panel = TESTS[shots], pupil.opened(12, "errors")
    assert rejects_up_to(shots, 0.8) == cut
    missed = 1 - binomial_at_most(cut, shots, high_noon.hit_chance(40))
    assert missed == pytest.approx(survives, abs=1e-6)
    control(panel, "Shots").value = shots
    assert f"{cut} or fewer of {shots}" in words(panel)
    assert f"a true claim is rejected{percent(binomial_at_most(cut, shots, 0.8))}" in words(panel)
    assert f"is not rejected{percent(survives)}" in words(panel)


def test_a_test_that_can_never_reject_says_so():
    panel = pupil.built(figures.two_errors(0.3, 0.1, 5, "Hits", "Shots"))
    assert "can never reject" in words(panel)
    assert "is not rejected100%" in words(panel)


def test_flicked_tests_let_the_boaster_off_more_often_than_not():
    lesson, luck = load(12), random.Random(1)
    assert lesson.prediction.key == "More often than not."
    assert "gets away 55.0%" in pupil.truth(lesson)
    escapes = sum(lesson.pooling.one_try(luck)[0] for _ in range(2_500))
    assert escapes / 2_500 == pytest.approx(TESTS[20][1], abs=0.03)


def test_a_class_sees_the_boaster_get_away_more_often_than_not():
    assert pupil.classes_that_see(load(12), lambda seen: pupil.pooled_share(seen) > 0.5, 100) >= 0.9


def test_the_percentages_in_the_prose():
    exact = (0.636175, *TAILS.values(), *(survives for _, survives in TESTS.values()))
    assert pupil.typed_percentages(12) == {"80%", "90%", "5%", *map(percent, exact)}


def test_the_prediction_follows_the_number_of_shots():
    keys = [pupil.edited(12, "= 20, 0.05", f"= {n}, 0.05").prediction.key for n in (50, 100)]
    assert [key.split()[0] for key in keys] == ["Sometimes,", "Hardly"]
    with pytest.raises(LessonError, match="distance"):
        pupil.edited(12, "distance=40", "distance=20")


def test_the_cell_to_edit():
    def cutting_at(line):
        return pupil.challenged(12, lambda hits: "reject" if hits <= line else "keep")

    assert "A fine test" in cutting_at(72)
    assert "Not yet" in cutting_at(79)
    assert "Not yet" in cutting_at(60)
