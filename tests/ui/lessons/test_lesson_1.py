"""Lesson 1's figures, against rolls that are listed one by one."""

from fractions import Fraction
from itertools import product

import pytest

from gamecore.core.numbers import percent
from gamecore.run_for_it import Rules, start_chance
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, words
from tests.ui.lessons import pupil


def counted(dice, sides=6):
    return Fraction(sum(0 in roll for roll in product(range(sides), repeat=dice)), sides**dice)


def test_the_truth():
    assert load(1).prediction.key == "About 2 out of 3 times"
    assert "31031/46656 ≈ 66.5% Of 100 rolls, about 67" in pupil.truth(load(1))
    assert load(1).pooling.setup.exact() == counted(6)
    assert load(1).played.retries == 0


def test_the_percentages_in_the_prose():
    chances = counted(2), counted(4), counted(6), start_chance(Rules()), 1 - Fraction(35, 36) ** 24
    assert pupil.typed_percentages(1) == set(map(percent, chances))


@pytest.mark.parametrize("dice", range(2, 13))
def test_all_of_it_follows_the_number_of_dice(dice):
    lesson = pupil.edited(1, "Rules(dice=6", f"Rules(dice={dice}")
    exact = 1 - Fraction(5, 6) ** dice
    assert (lesson.played.dice, lesson.pooling.setup.exact()) == (dice, exact)
    assert percent(exact) in pupil.truth(lesson)
    assert percent(exact) in lesson.paper.expect
    _, top, _, _, bottom, _ = lesson.prediction.key.split()
    assert int(top) / int(bottom) == pytest.approx(exact, abs=0.03)


def test_few_dice_give_no_two_equal_guesses_and_no_second_try_that_never_comes():
    options = pupil.edited(1, "Rules(dice=6", "Rules(dice=3").prediction.options
    assert set(options) == set("acde")  # "Half of the time" would be "3 times in 6" again.
    two = pupil.edited(1, "Rules(dice=6", "Rules(dice=2")
    assert "With 3 dice you get a second try in 2.3%" in words(pupil.opened(two, "retry"))


def test_the_figures_in_the_explanations():
    assert "66.5% + 16.1% × 66.5% ≈ 77.2%" in words(pupil.opened(1, "retry"))
    panel = pupil.opened(1, "opposite")
    control(panel, "Dice").value = 6
    assert "(5/6)^6 = 15,625/46,656 ≈ 33.5%" in words(panel)
    assert "Adding would give 6/6 = 100%" in words(panel)
    control(panel, "Dice").value = 7
    assert "116.7%. No chance can be" in words(panel)
    assert "1 − 1/4 = 3/4" in load(1).good_answer


@pytest.mark.parametrize("dice", [1, 6, 12])
def test_the_simulated_players_settle_at_the_chance(dice):
    panel = pupil.opened(1, "settle")
    control(panel, "Rolls").value, control(panel, "Dice").value = 10_000, dice
    lowest, _, highest = words(panel).split("lie between ")[1].replace("%.", "%").split()[:3]
    for share in (lowest, highest):  # Six standard errors.
        assert float(share[:-1]) / 100 == pytest.approx(1 - (5 / 6) ** dice, abs=0.03)


def test_the_answers():
    assert [task.answer for task in pupil.tasks(1, "at-least-one")] == [*map(counted, (3, 4, 5))]
    assert pupil.tasks(1, "other-dice")[-1].answer == counted(3, 12)
    assert [task.answer for task in pupil.tasks(1, "how-many")] == [13, 17, 22]
    assert "13% of all players" in pupil.tasks(1, "samples")[0].solution


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        (lambda dice: 1 - (5 / 6) ** dice, "is right"),
        (lambda dice: dice / 6, "adds the chances"),
        (lambda dice: (5 / 6) ** dice, "chance of no 1"),
        (lambda dice: 1 / 6, "when dice is 2"),
    ],
)
def test_the_cell_to_edit(formula, verdict):
    assert verdict in pupil.challenged(1, formula)
