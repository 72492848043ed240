"""Lesson 5's figures and claims, against rolls that are listed one by one."""

import random
import statistics
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from gamecore.classroom.notebooks import Notebook, find, guide_to
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import decimal, percent
from gamecore.drawing.markup import plain_text
from gamecore.run_for_it import (
    Rules,
    points_if_rolling,
    points_per_turn,
    turn_points,
)
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_4 import homes, tap

SETTINGS = "Rules(dice=6, target=50, points_per_die=5, retries=1)\nrun = 2"
WORKED = {
    "5.raffle": lambda n, t: Fraction(n[0] * n[1] - n[2] - n[3] * n[4], n[0]),
    "5.breakdowns": lambda n, t: (1 - n[1]) + (1 - n[1] - n[3]),  # P(X ≥ 1) + P(X ≥ 2)
}


def listed(dice, run, each=5):
    """How many rolls of the other dice end in each score."""
    ends = (
        next(n for n in range(run, 7) if n + 1 not in roll)
        for roll in product(range(1, 7), repeat=dice - run)
    )
    return Counter(each * end if end > run else 0 for end in ends)


def mean(counts):
    return Fraction(sum(points * n for points, n in counts.items()), counts.total())


def test_the_truth():
    assert (
        load(5).prediction.key == "The 3 comes more often than not, but banking earns more points."
    )
    assert "671/1296 ≈ 51.8%" in pupil.truth(load(5))
    assert "a sure 10 points, and rolling gives 9.44" in pupil.truth(load(5))
    assert "works 51.8% of the time" in load(5).good_answer
    assert 2 * listed(6, 2)[15] > 671  # "A success mostly adds only 5."


@pytest.mark.parametrize(
    ("dice", "run", "each", "right"),
    [
        (6, 2, 5, "b"),
        (7, 3, 5, "b"),
        (6, 1, 10, "a"),
        (7, 2, 2, "a"),
        (3, 1, 50, "c"),
        (7, 5, 5, "c"),
    ],
)
def test_all_of_it_follows_the_settings(dice, run, each, right):
    lesson = pupil.edited(5, SETTINGS, f"Rules(dice={dice}, points_per_die={each})\nrun = {run}")
    counts = listed(dice, run, each)
    success, rolling = 1 - Fraction(counts[0], counts.total()), mean(counts)
    assert {(True, True): "a", (True, False): "b", (False, False): "c"}[
        success > 0.5, rolling > run * each
    ] == right
    assert pupil.right_answer(lesson.prediction) == right
    assert ("rolling earns more" in pupil.truth(lesson)) == (right == "a")
    assert f"sure {run * each} points, and rolling gives {decimal(rolling)} " in pupil.truth(lesson)
    (exact,) = lesson.pooling.scores.exact.values()
    assert (lesson.played.dice, 1 - exact[0], exact.mean()) == (dice, success, rolling)
    (rolled,) = lesson.pooling.scores.play(random.Random(5), 20_000)
    assert statistics.fmean(rolled) == pytest.approx(float(rolling), rel=0.05)
    assert f"Rolling once is worth {decimal(rolling)}." in words(pupil.opened(lesson, "balance"))
    assert f"Bank at {run}" in words(pupil.opened(lesson, "spread"))
    busts, products, decision = lesson.paper.tasks.values()
    assert busts.startswith(f"{counts[0]:,} rolls")
    assert f"Their sum is {int(rolling * counts.total()):,}," in products
    assert decision.startswith("Rolling" if right == "a" else "Banking")
    rows = " ".join(f"{points} {counts[points]:,}" for points in sorted(counts) if points)
    assert f"0 {rows} Sum" in plain_text(lesson.paper.drawing)


@pytest.mark.parametrize(
    "settings",
    ["Rules()\nrun = 5", "Rules()\nrun = 0", "Rules()\nrun = 1.5", "Rules(sides=8)\nrun = 2"],
)
def test_settings_that_break_the_story_are_refused(settings):
    with pytest.raises(LessonError, match=r"This lesson needs|The run must"):
        pupil.edited(5, SETTINGS, settings)


def test_the_figures_in_the_prose():
    counts = listed(6, 2)
    points = np.array(sorted(counts))
    chances, rolls = [counts[each] / 6**4 for each in points], 28 * load(5).pooling.tries
    classes = np.random.default_rng(5).multinomial(rolls, chances, 200_000)
    both_halves = np.mean((classes[:, 0] < rolls / 2) & (classes @ points < 10 * rolls))
    assert pupil.typed_percentages(5) == {percent(1 - chances[0]), percent(both_halves, 0)}
    two_dice = listed(6, 4)
    assert (two_dice, 36 * mean(two_dice)) == ({0: 25, 25: 9, 30: 2}, 285)
    assert f"approx {decimal(mean(two_dice))}$" in find(5).prose()
    plan = Notebook.read(guide_to(find(5))).prose("plan")
    assert f"worth {decimal(mean(listed(6, 2)))} points" in plan
    assert f"With {next(dice for dice in range(6, 9) if mean(listed(dice, 2)) > 10)}." in plan
    for bank_at in (2, 3):
        assert f"at {bank_at} averages {decimal(turn_points(Rules(), bank_at).mean())}" in plan


def test_the_see_saw_tips_the_way_that_best_play_goes():
    panel = pupil.opened(5, "balance")
    for dice in range(3, 13):
        control(panel, "Dice").value = dice
        for run in range(1, min(dice, 6)):
            control(panel, "Your run").value = run
            rolls = points_if_rolling(Rules(dice=dice), run) > 5 * run
            assert ("<b>Roll.</b>" in markup(panel)) == rolls
            assert ("rotate(-" in markup(panel)) != rolls


def test_a_run_too_long_for_fewer_dice_is_shortened():
    panel = pupil.opened(5, "balance")
    control(panel, "Your run").value = 5
    control(panel, "Dice").value = 3
    assert "Rolling once is worth 2.5. Banking is worth 10." in words(panel)


def test_the_spread_and_its_turns_which_come_from_the_panels_luck():
    panel, pages = pupil.opened(5, "spread"), []
    assert "Expected value: 9.92 Standard deviation: 8.49" in words(panel)
    control(panel, "Turns").value = 10_000
    for seed in (1, 2, 1):
        panel.luck = random.Random(seed)
        press(panel, "Roll them again")
        pages.append(markup(panel))
    assert pages[0] == pages[2] != pages[1]
    assert float(words(panel).split("averaged ")[1].split(". ")[0]) == pytest.approx(9.92, abs=0.3)


def test_working_backwards_uses_what_later_runs_are_worth():
    panel = pupil.built(figures.working_backwards(Rules(dice=9)))
    assert "this run is worth 25." in words(panel)
    control(panel, "Steps back").value = 4
    assert "run of 3 16.61" in words(panel)
    assert "So roll: this run is worth 16.34." in words(panel)
    control(panel, "Dice").value = 3
    assert "With a run of 1" in words(panel)


def test_any_choices_earn_what_the_engine_says_for_a_threshold():
    for bank_at in range(1, 7):
        assert points_per_turn(Rules(), range(1, bank_at)) == turn_points(Rules(), bank_at).mean()


def test_the_answers():
    assert pupil.tasks(5, "last-die")[1].answer == Fraction(20, 6)
    assert pupil.tasks(5, "from-a-table")[0].answer == Fraction(9 * 10 + 2 * 12, 36)
    assert pupil.tasks(5, "break-even")[1].answer == Fraction(3, 4)
    assert [task.answer for task in pupil.tasks(5, "jackpot")] == [21, 28, 35, 42]
    assert pupil.tasks(5, "lucky-result")[0].key.startswith("No. It was a poor decision")


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [
        (lambda run, left: left > run + 2, "best possible in all"),
        (lambda run, left: left > 3, "With 6 dice and a run of 2, your rule rolls"),
        (lambda run, left: run < 2, "With 8 dice and a run of 2, your rule banks"),
    ],
)
def test_the_cell_to_edit(rolls, verdict):
    assert verdict in pupil.challenged(5, lambda *at: "roll" if rolls(*at) else "bank")


def test_a_class_sees_that_the_roll_mostly_works_and_does_not_pay():
    def effect(results):
        points = [score for each in results for score in each.scores[0]]
        average = statistics.fmean(points)
        return statistics.median(points) == 15 and mean(listed(6, 2)) - 0.55 < average < 10

    assert pupil.classes_that_see(load(5), effect, classes=200) >= 0.9


def test_each_goal_of_the_spinner_refuses_a_near_miss_and_can_be_met():
    panel = pupil.opened(5, "gamble")
    # The sectors for 0, 15 and 30 after each row's taps: 111, 120; 120, 230; 330, 301, 302.
    for taps, is_met in [
        ((), False),
        (("+1", "-2"), True),
        ((), False),
        (("+0", "+1"), True),
        (("+0",), False),
        (("-1", "-1", "-1", "+2"), False),
        (("+2",), True),
    ]:
        tap(panel, *taps)
        press(panel, "Check")
        assert ("✓ Right." in words(panel)) == is_met, taps
    assert "You have met every goal" in words(panel)


def test_who_gains_at_each_stall():
    prizes = {
        "Heads wins": [2, 0],
        "A 6 wins": [0, 0, 0, 0, 0, 5],
        "Two heads": [5, 0, 0, 0],
        "A 3 or more": [0, 0, 3, 3, 3, 3],
        "as many pounds": range(1, 7),
    }
    for card, group in homes(5, "stalls").items():
        paid = prizes.pop(next(name for name in prizes if name in card))
        assert group == 1 + np.sign(sum(paid) - int(card[5]) * len(paid))
    assert not prizes
