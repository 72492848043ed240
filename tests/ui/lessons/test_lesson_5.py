"""Lesson 5's figures and claims."""

from fractions import Fraction
from itertools import product

import pytest

from gamecore.drawing.prose import plain_text
from gamecore.run_for_it import Rules, turn_points
from gamecore.run_for_it.odds import points_if_rolling
from gamecore.ui.lessons.lesson_5 import LESSON, questions, text, worth
from tests.ui.driving import control, markup, words
from tests.ui.lessons import pupil


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(5, tmp_path)


def test_the_truth_against_all_rolls_of_four_dice():
    runs = [
        next(n for n in range(3, 8) if n not in roll) - 1 for roll in product(range(1, 7), repeat=4)
    ]
    assert Fraction(sum(5 * run for run in runs if run > 2), 6**4) == worth.IF_ROLLING
    assert runs.count(3) > sum(run > 3 for run in runs)  # "A success mostly adds only 5."
    assert pupil.right_option(LESSON) == text.GUESS_WORKS_BANK
    truth = plain_text(LESSON.prediction.truth())
    assert "671/1296 ≈ 51.8%" in truth
    assert "a sure 10 points, against 9.44" in truth
    assert LESSON.experiment.setup.exact() == Fraction(671, 1296)


def test_the_see_saw_tips_the_way_that_best_play_goes(steps):
    panel = steps.explore("balance")
    for dice in range(3, 13):
        control(panel, text.DICE).value = dice
        for run in range(1, min(dice, 6)):
            control(panel, text.RUN).value = run
            rolls = points_if_rolling(Rules(dice=dice), run) > 5 * run
            assert ("<b>Roll.</b>" in markup(panel)) == rolls
            assert ("rotate(-" in markup(panel)) != rolls


def test_a_run_too_long_for_fewer_dice_is_shortened(steps):
    panel = steps.explore("balance")
    control(panel, text.RUN).value = 5
    control(panel, text.DICE).value = 3
    assert "Rolling once is worth 2.5 points. Banking is worth 10." in words(panel)


def test_spread(steps):
    panel = steps.explore("spread")
    assert "Expected value: 9.92 points Standard deviation: 8.49 points" in words(panel)
    for bank_at in range(1, 7):  # "About as large as the expected value, or larger."
        points = turn_points(Rules(), bank_at)
        assert points.variance() > (0.85 * points.mean()) ** 2


def test_working_backwards_uses_what_later_runs_are_worth(steps):
    panel = steps.explore("backwards")
    assert "this run is worth 25." in words(panel)
    control(panel, text.STEPS_BACK).value = 4
    assert "run of 3 16.61" in words(panel)
    assert "So roll: this run is worth 16.34." in words(panel)


def test_any_choices_earn_what_the_engine_says_for_a_threshold():
    for bank_at in range(1, 7):
        mean = turn_points(Rules(), bank_at).mean()
        assert worth.points_per_turn(Rules(), range(1, bank_at)) == mean


def test_the_answers():
    assert questions.last_die(4).answer == Fraction(20, 6)
    assert questions.from_a_table(2).answer == Fraction(9 * 10 + 2 * 12, 36)
    assert questions.break_even(3).answer == Fraction(3, 4)
    assert [task.answer for task in LESSON.questions[-1].tasks()] == [21, 28, 35, 42]
    assert pupil.right_answer(questions.lucky_result(None)) == text.RESULT_NO


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [
        (lambda run, left: left > run + 2, "best possible in all"),
        (lambda run, left: left > 3, "With 6 dice and a run of 2, your rule rolls"),
        (lambda run, left: run < 2, "With 8 dice and a run of 2, your rule banks"),
    ],
)
def test_the_cell_to_edit(steps, rolls, verdict):
    assert verdict in words(steps.challenge(lambda *at: "roll" if rolls(*at) else "bank"))
