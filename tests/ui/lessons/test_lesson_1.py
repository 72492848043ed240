"""Lesson 1's figures, against rolls that are listed one by one."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamecore.core.numbers import percent
from gamecore.run_for_it import Rules
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.working import share

WORKED = {
    "1.two-spinners": lambda n, t: share(0 in spin for spin in product(range(n[1]), range(n[3]))),
    "1.best-estimate": lambda n, t: Fraction(n[1] + n[3], n[0] + n[2]),
    "1.faulty-bulbs": lambda n, t: Fraction(n[1], n[0]) * n[2],
}


def counted(dice, sides=6):
    return Fraction(sum(0 in roll for roll in product(range(sides), repeat=dice)), sides**dice)


def test_the_truth():
    assert load(1).prediction.key == "About 2 out of 3 times"
    assert "31031/46656 ≈ 66.5% Of 100 rolls, about 67" in pupil.truth(load(1))
    assert load(1).pooling.setup.exact() == counted(6)
    assert load(1).played.retries == 0


def test_the_percentages_in_the_prose():
    given = {"25%", "15%", "40%"}
    assert pupil.typed_percentages(1) == {percent(counted(2)), percent(counted(6)), *given}
    assert counted(3) == Fraction(91, 216)


def test_a_class_sees_that_it_is_not_certain_and_that_its_pool_beats_most_pupils():
    def effect(results):
        off = abs(pupil.pooled_share(results) - 0.665)
        worse = sum(abs(each.successes / each.tries - 0.665) > off for each in results)
        return off < 0.05 and worse > len(results) / 2

    assert pupil.classes_that_see(load(1), effect) >= 0.9


def test_nothing_that_a_pupil_meets_has_a_power():
    lesson = load(1)
    texts = [lesson.notebook.prose(), lesson.good_answer, *lesson.paper.tasks.values()]
    texts += [task.solution for question in lesson.questions for task in question.variants]
    assert [text for text in texts if "^" in text] == []


def test_ten_rolls_mostly_miss_the_secret_face_and_a_thousand_find_it(monkeypatch):
    trials, shown = [], figures.repeating
    monkeypatch.setattr(figures, "repeating", lambda *given: trials.append(given) or shown(*given))
    panel = pupil.opened(pupil.edited(1, "# Figure: a die with", "# Figure: one with"), "opposite")
    press(panel, "1,000 times")
    assert "Dots: 1,000" in markup(panel)
    roll, luck = trials[0][0], random.Random(1)

    def faces(rolls):
        return Counter(roll(luck)[1] for _ in range(rolls))

    assert share(faces(10).most_common(1)[0][0] == 4 for _ in range(200)) < 0.5
    assert {faces(1_000).most_common(1)[0][0] for _ in range(10)} == {4}
    found = {face: count / 20_000 for face, count in faces(20_000).items()}
    assert found == pytest.approx(dict.fromkeys(range(1, 7), 0.15) | {4: 0.25}, abs=0.01)


@pytest.mark.parametrize("dice", range(2, 13))
def test_all_of_it_follows_the_number_of_dice(dice):
    lesson = pupil.edited(1, "Rules(dice=6", f"Rules(dice={dice}")
    exact = 1 - Fraction(5, 6) ** dice
    assert (lesson.played.dice, lesson.pooling.setup.exact()) == (dice, exact)
    assert percent(exact) in pupil.truth(lesson)
    assert percent(exact) in lesson.paper.expect
    _, top, _, _, bottom, _ = lesson.prediction.key.split()
    assert int(top) / int(bottom) == pytest.approx(exact, abs=0.03)


def test_few_dice_give_no_two_equal_guesses():
    options = pupil.edited(1, "Rules(dice=6", "Rules(dice=3").prediction.options
    assert set(options) == set("acde")  # "Half of the time" would be "3 times in 6" again.


def test_the_figure_of_the_complement():
    panel = pupil.built(figures.complement(Rules()))
    control(panel, "Dice").value = 6
    assert "(5/6)^6 = 15,625/46,656 ≈ 33.5%" in words(panel)
    assert "Adding would give 6/6 = 100%" in words(panel)
    control(panel, "Dice").value = 7
    assert "116.7%. No " in words(panel)


@pytest.mark.parametrize("dice", [1, 6, 12])
def test_the_simulated_players_settle_at_the_chance(dice):
    panel = pupil.opened(1, "settle")
    control(panel, "Rolls").value, control(panel, "Dice").value = 10_000, dice
    lowest, _, highest = words(panel).split("lie between ")[1].replace("%.", "%").split()[:3]
    for seen in (lowest, highest):  # Six standard errors.
        assert float(seen[:-1]) / 100 == pytest.approx(1 - (5 / 6) ** dice, abs=0.03)


def test_the_answers():
    assert [task.answer for task in pupil.tasks(1, "at-least-one")] == [*map(counted, (3, 4, 5))]
    assert pupil.tasks(1, "other-dice")[-1].answer == counted(3, 12)
    assert [task.answer for task in pupil.tasks(1, "how-many")] == [13, 17, 22]
    assert "13% of all players" in pupil.tasks(1, "samples")[0].solution
    assert "the probability is 3/4" in load(1).good_answer


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        (lambda rolls: rolls.count(1) / len(rolls), "That is the relative frequency"),
        (lambda rolls: 1 / 6, "you get 0.167, but the relative frequency of a 1 is 0.4."),
        (lambda rolls: rolls.count(1) / 5, "of a 1 is 0.375."),
    ],
)
def test_the_cell_to_edit(formula, verdict):
    assert verdict in pupil.challenged(1, formula)
