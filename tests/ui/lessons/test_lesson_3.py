"""How far will my run go? Its figures, against rolls that are listed one by one."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import ipywidgets
import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.run_for_it import Rules, ones_and_twos, simulate_turns
from gamecore.run_for_it.odds import reach_chance
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, on_show, words
from tests.ui.figures.test_handling import tap
from tests.ui.lessons import pupil
from tests.ui.lessons.working import rolls, share


def late_bus(n, task):
    rainy, rainy_late, dry_late = (10_000 * each for each in n)
    wet, dry = rainy_late / rainy, dry_late / (10_000 - rainy)
    return [wet, 1 - wet, 1 - n[0], dry, 1 - dry]


def tea_and_coffee(n, task):
    _, tea, coffee, both = n
    drinks_coffee = range(tea - both, tea - both + coffee)
    return share(person in drinks_coffee for person in range(tea))


WORKED = {"3.late-bus": late_bus, "3.tea-and-coffee": tea_and_coffee}


def listed(dice, sides=6):
    """With both, with only a 1, with only a 2, with neither."""
    seen = Counter((1 in r, 2 in r) for r in product(range(1, sides + 1), repeat=dice))
    return [seen[box] for box in product((True, False), repeat=2)]


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (6, 6), (3, 4), (2, 10), (3, 2)])
def test_the_table_counts_every_roll(dice, sides):
    counts = listed(dice, sides)
    assert ones_and_twos(Rules(dice=dice, sides=sides)) == [counts[:2], counts[2:]]


@pytest.mark.parametrize("dice", [2, 6, 7])
def test_the_game_follows_the_number_of_dice_and_the_experiment_has_two(dice):
    lesson = pupil.edited(3, "Rules(dice=6", f"Rules(dice={dice}")
    both, one, two, neither = listed(2)
    with_one, without = Fraction(both, both + one), Fraction(two, two + neither)
    chances = [*map(percent, (with_one, Fraction(both + two, 36), without))]
    assert lesson.prediction.key == "A 2 is now less likely."
    assert re.findall(r"[\d.]+%", pupil.truth(lesson)) == chances
    assert re.findall(r"[\d.]+%", lesson.paper.expect) == chances[::2]
    assert (lesson.played.dice, lesson.played.retries) == (dice, 0)
    assert lesson.pooling.setup.exact() == with_one
    assert control(pupil.opened(lesson, "turn"), "Goal").max == min(dice, 6)


def test_a_class_sees_that_a_1_makes_a_2_less_likely():
    def effect(results):
        return abs(pupil.pooled_share(results) - 2 / 11) < 0.04  # Far from 11/36.

    assert pupil.classes_that_see(load(3), effect, 100) >= 0.9


@pytest.mark.parametrize("setting", ["dice=1", "dice=8", "dice=6, sides=8"])
def test_settings_that_break_the_story_are_refused(setting):
    with pytest.raises(LessonError, match="This lesson needs"):
        pupil.edited(3, "Rules(dice=6", f"Rules({setting}")


def test_the_percentages_in_the_prose():
    chances = [reach_chance(Rules(retries=0), 3), share(2 in r for r in rolls(2, 6) if 1 not in r)]
    for dice in (2, 6):
        chances += [share(2 in r for r in rolls(dice, 6) if 1 in r or every) for every in (0, 1)]
    assert pupil.typed_percentages(3) == {*map(percent, chances)}
    # "Hardly anyone" is above 11/36, which takes 10 of 30.
    assert sum(comb(30, k) * (2 / 11) ** k * (9 / 11) ** (30 - k) for k in range(10, 31)) < 0.04


def test_each_condition_divides_by_its_own_total():
    panel = pupil.opened(3, "table")
    menu = next(each for each in on_show(panel) if isinstance(each, ipywidgets.Dropdown))
    workings = [("B | A", 2, 11), ("B | not A", 9, 25), ("not A | B", 9, 11), ("B", 11, 36)]
    for menu.index, (name, wanted, among) in enumerate(workings):
        assert f"P({name}) = {wanted}/{among}" in words(panel)
        assert re.findall(r'gc-(wanted|among)">([\d,]+)', markup(panel)) == [
            ("wanted", str(wanted)),
            ("among", str(among)),
        ]
    menu.index = 0
    for control(panel, "Dice").value, working in ((1, "0/1"), (6, "19,502/31,031")):
        assert f"P(B | A) = {working}" in words(panel)


def test_the_tree_has_the_conditional_probability_on_its_second_branch():
    assert "11/36 × 2/11 = 2/36" in tap(pupil.opened(3, "tree"), 0)


def test_the_table_and_the_tree_take_any_counts():
    people = figures.TwoWay(["ill", "well"], ["alarm", "quiet"], [[9, 1], [991, 99_000]])
    table = pupil.built(figures.two_way_table(people, {"Alarm!": ("ill", "alarm")}))
    assert "P(ill | alarm) = 9/1,000 = 0.9%" in words(table)
    assert not pupil.sliders(table)
    tree = pupil.built(figures.tree(people, {"found": [("ill", "alarm")]}))
    assert "<0.1% × 90.0% <0.1%" in words(tree)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda good: figures.TwoWay(["a", "b"], ["a", "b"], good.counts),
        lambda good: figures.TwoWay(good.rows, good.columns, [[1, 2, 3], [4, 5, 6]]),
        lambda good: figures.TwoWay(good.rows, good.columns, [[0, 0], [1, 2]]),
        lambda good: figures.TwoWay(good.rows, good.columns, [[-1, 3], [2, 2]]),
        lambda good: figures.two_way_table(good, {"News": ("a", "z")}),
        lambda good: figures.tree(good, {"Event": [("a", "z")]}),
        lambda good: figures.two_way_table(good, {}),
        lambda good: figures.tree({1: good}, {"Event": [("a", "c")]}, start=2),
    ],
)
def test_a_mistake_in_a_table_fails_in_its_cell(mistake):
    good = figures.TwoWay(["a", "b"], ["c", "d"], [[1, 2], [3, 4]])
    with pytest.raises(GameError):
        mistake(good)


def test_the_whole_turn_agrees_with_rolled_turns():
    rules, panel = Rules(retries=0), pupil.opened(3, "turn")
    for run in range(1, 7):
        reached = (simulate_turns(rules, run, 50_000, seed=run) > 0).mean()
        assert reached == pytest.approx(reach_chance(rules, run), abs=0.007)
    # The guide says: each of the first three steps is likelier than not, but not all together.
    *steps, together = map(
        float, re.search(r"(\S+)% × (\S+)% × (\S+)% ≈ (\S+)%", words(panel)).groups()
    )
    assert min(steps) > 50 > together == 44.9
    assert steps[0] * steps[1] * steps[2] / 100**2 == pytest.approx(together, abs=0.2)


def test_the_answers():
    for task, variant in zip(pupil.tasks(3, "given-no-one"), [(2, 4), (2, 5), (3, 4)], strict=True):
        _, _, two, neither = listed(*variant)
        assert task.answer == Fraction(two, two + neither)
        assert f"no 1 {two} {neither} {two + neither}" in plain_text(task.picture)
    for task, variant in zip(pupil.tasks(3, "given-a-two"), [(2, 8), (2, 10), (3, 5)], strict=True):
        both, _, two, _ = listed(*variant)
        assert task.answer == Fraction(two, two + both)
    assert pupil.tasks(3, "two-paths")[0].answer == Fraction(2, 36) + Fraction(9, 36) / 6
    assert pupil.tasks(3, "along-a-path")[1].answer == Fraction("0.52") * Fraction("0.45")
    assert "720/31,031 ≈ 2.3%" in pupil.tasks(3, "swapped")[0].solution
    assert "2/11 of the rolls with a 1 show a 2, but 9/25" in load(3).good_answer
    assert "2/11 ≈ 18.2%, against 11/36 ≈ 30.6%" in next(iter(load(3).paper.tasks.values()))


@pytest.mark.parametrize(
    ("event", "verdict"),
    [
        (lambda faces: 2 in faces, "less likely"),
        (lambda faces: sum(faces) < 10, "You found one"),
        (lambda faces: True, "no difference"),
    ],
)
def test_the_cell_to_edit(event, verdict):
    assert verdict in pupil.challenged(3, event)


def test_an_event_is_true_or_false():
    with pytest.raises(GameError, match="True or False"):
        pupil.challenged(3, lambda faces: sum(faces))
