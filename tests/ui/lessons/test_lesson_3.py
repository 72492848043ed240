"""Lesson 3's figures, against rolls that are listed one by one."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamecore.drawing.prose import plain_text
from gamecore.run_for_it import Rules, simulate_turns
from gamecore.ui.lessons.lesson_3 import LESSON, questions, text
from gamecore.ui.lessons.lesson_3.chances import BOXES, Table, reach_chance, step_chance
from tests.ui.driving import control, words
from tests.ui.lessons import pupil


@pytest.fixture
def steps(tmp_path):
    return pupil.unlocked(3, tmp_path)


def listed(dice, sides):
    return Counter((1 in r, 2 in r) for r in product(range(1, sides + 1), repeat=dice))


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (6, 6), (3, 4), (2, 10)])
def test_the_table_counts_every_roll(dice, sides):
    assert Counter({box: Table(dice, sides).count([box]) for box in BOXES}) == listed(dice, sides)


def test_the_truth(steps):
    assert pupil.right_option(LESSON) == text.GUESS_LESS
    truth = plain_text(LESSON.prediction.truth())
    assert truth.index("62.8%") < truth.index("66.5%") < truth.index("73.8%")
    assert LESSON.experiment.setup.exact() == Fraction(19502, 31031)
    assert steps.play().children[-1].game.rules.retries == 0


def test_each_piece_of_news_divides_by_its_own_total(steps):
    panel = steps.explore("table")
    for control(panel, text.NEWS).value, working in {
        "one": "P(a 2 | a 1) = 19,502/31,031 ≈ 62.8%",
        "no_one": "P(a 2 | no 1) = 11,529/15,625 ≈ 73.8%",
        "nothing": "P(a 2) = 31,031/46,656 ≈ 66.5%",
        "two": "P(no 1 | a 2) = 11,529/31,031 ≈ 37.2%",
    }.items():
        assert working in words(panel)


def test_the_paths_multiply_and_add(steps):
    panel = steps.explore("tree")
    assert "66.5% × 62.8% ≈ 41.8%" in words(panel)
    control(panel, text.EVENT).value = "two"
    assert "41.8% + 24.7% ≈ 66.5%" in words(panel)


def test_the_whole_turn_agrees_with_rolled_turns():
    for run in range(1, 7):
        reached = (simulate_turns(Rules(retries=0), run, 50_000, seed=run) > 0).mean()
        assert reached == pytest.approx(reach_chance(run), abs=0.007)
    # The text says: each of the first three steps is likelier than not, but not all together.
    assert min(map(step_chance, (1, 2, 3))) > 0.5 > reach_chance(3)


def test_the_answers():
    for question, given in zip(LESSON.questions[1:3], [(False, False), (True, True)], strict=True):
        for variant in question.variants:
            counts = listed(*variant)
            wanted = counts[False, True]
            assert question.make(variant).answer == Fraction(wanted, wanted + counts[given])
    assert questions.two_paths(6).answer == Fraction(2, 36) + Fraction(9, 36) / 6
    assert questions.along_a_path(4).answer == Fraction("0.52") * Fraction("0.45")
    assert "720/31,031 ≈ 2.3%" in plain_text(questions.swapped(None).solution)
    assert "2/11 of the rolls with a 1 show a 2, but 9/25" in plain_text(LESSON.exit.good_answer)


@pytest.mark.parametrize(
    ("event", "verdict"),
    [
        (lambda faces: 2 in faces, "less likely"),
        (lambda faces: sum(faces) < 10, "You found one"),
        (lambda faces: True, "no difference"),
        (lambda faces: sum(faces), "True or False"),
    ],
)
def test_the_cell_to_edit(steps, event, verdict):
    assert verdict in words(steps.challenge(event))
