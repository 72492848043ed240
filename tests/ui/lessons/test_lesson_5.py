"""Lesson 5's figures and claims, against rolls that are listed one by one."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from gamecore.classroom.notebooks import Notebook, find, guide_to
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import decimal, percent
from gamecore.drawing.markup import plain_text
from gamecore.probability.estimate import proportion
from gamecore.run_for_it import (
    Rules,
    one_more_roll,
    points_if_rolling,
    points_per_turn,
    turn_points,
)
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

SETTINGS = "Rules(dice=6, target=50, points_per_die=5, retries=1)\nrun = 2"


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
    assert (lesson.played.dice, lesson.pooling.setup.exact()) == (dice, success)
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
    p, n = 1 - listed(6, 2)[0] / 6**4, 30 * load(5).pooling.tries
    classes = {k: proportion(k, n) for k in range(n + 1)}
    power = sum(
        comb(n, k) * p**k * (1 - p) ** (n - k)
        for k, seen in classes.items()
        if not seen.low <= 0.5 <= seen.high
    )
    assert pupil.typed_percentages(5) == {percent(p), percent(power, 0)}
    plan = Notebook.read(guide_to(find(5))).prose("plan")
    assert f"worth {decimal(mean(listed(6, 2)))} points" in plan
    assert f"With {next(dice for dice in range(6, 9) if mean(listed(dice, 2)) > 10)}." in plan
    assert f"above {25 / one_more_roll(Rules(), 5)[30]} points" in plan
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
    panel = pupil.opened(5, "backwards")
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
