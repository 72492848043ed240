"""Lesson 1's figures, against rolls that are listed one by one."""

from fractions import Fraction
from itertools import product

import pytest

from gamecore.drawing.prose import plain_text
from gamecore.ui.lessons.lesson_1 import LESSON, explore, questions, text
from tests.ui.driving import control, words
from tests.ui.lessons import pupil


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(1, tmp_path)


def test_the_truth():
    assert pupil.right_option(LESSON) == "About 2 times in 3"
    assert "31031/46656 ≈ 66.5% Of 100 rolls, about 67" in plain_text(LESSON.prediction.truth())
    assert LESSON.experiment.setup.exact() == Fraction(31031, 46656)


def test_the_game_has_no_second_try(steps):
    assert steps.play().children[-1].game.rules.retries == 0


def test_the_figures_in_the_explanations(steps):
    assert "11/36 ≈ 30.6%" in words(steps.explore("overlap"))
    assert "66.5% + 16.1% × 66.5% ≈ 77.2%" in words(steps.explore("retry"))
    panel = steps.explore("opposite")
    assert "(5/6)^6 = 15,625/46,656 ≈ 33.5%" in words(panel)
    assert "Adding would give 6/6 = 100%" in words(panel)
    control(panel, text.DICE).value = 7
    assert "116.7%. No chance can be" in words(panel)
    assert "1 − 1/4 = 3/4" in plain_text(LESSON.exit.good_answer)


def test_the_simulated_players_settle_at_the_chance_for_each_number_of_dice():
    shares = explore.roll_for_everyone()[:, :, -1].mean(axis=1) / 10_000
    assert shares == pytest.approx([1 - (5 / 6) ** dice for dice in range(1, 13)], abs=0.013)


def test_at_least_one():
    for dice, sides in [*LESSON.questions[3].variants, *LESSON.questions[4].variants]:
        hits = sum(0 in roll for roll in product(range(sides), repeat=dice))
        assert questions.at_least_one((dice, sides)).answer == Fraction(hits, sides**dice)


def test_the_other_answers():
    assert [task.answer for task in LESSON.questions[5].tasks()] == [13, 17, 22]
    assert questions.frequency((15, 20)).answer == Fraction(3, 4)
    assert questions.complement(8).answer == Fraction(7, 8)
    assert "13% of all players" in plain_text(questions.samples(None).solution)


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        (lambda dice: 1 - (5 / 6) ** dice, "is right"),
        (lambda dice: dice / 6, "adds the chances"),
        (lambda dice: (5 / 6) ** dice, "chance of no 1"),
        (lambda dice: 1 / 6, "when dice is 2"),
    ],
)
def test_the_cell_to_edit(steps, formula, verdict):
    assert verdict in words(steps.challenge(formula))
