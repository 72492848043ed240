"""Lesson 3's figures, against rolls that are listed one by one."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.probability.estimate import proportion
from gamecore.run_for_it import Rules, ones_and_twos, simulate_turns
from gamecore.run_for_it.odds import reach_chance
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, words
from tests.ui.lessons import pupil


def listed(dice, sides=6):
    """With both, with only a 1, with only a 2, with neither."""
    seen = Counter((1 in r, 2 in r) for r in product(range(1, sides + 1), repeat=dice))
    return [seen[box] for box in product((True, False), repeat=2)]


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (6, 6), (3, 4), (2, 10), (3, 2)])
def test_the_table_counts_every_roll(dice, sides):
    counts = listed(dice, sides)
    assert ones_and_twos(Rules(dice=dice, sides=sides)) == [counts[:2], counts[2:]]


@pytest.mark.parametrize("dice", range(2, 8))
def test_all_of_it_follows_the_number_of_dice(dice):
    lesson = pupil.edited(3, "Rules(dice=6", f"Rules(dice={dice}")
    both, one, two, neither = listed(dice)
    with_one, without = Fraction(both, both + one), Fraction(two, two + neither)
    chances = [*map(percent, (with_one, Fraction(both + two, 6**dice), without))]
    assert lesson.prediction.key == "A 2 is now less likely."
    assert re.findall(r"[\d.]+%", pupil.truth(lesson)) == chances
    assert re.findall(r"[\d.]+%", lesson.paper.expect) == chances[::2]
    assert (lesson.played.dice, lesson.played.retries) == (dice, 0)
    assert lesson.pooling.setup.exact() == with_one
    assert f"{both:,}/{both + one:,}" in words(pupil.opened(lesson, "table"))
    branch = f"{both}/{both + one}" if dice < 4 else chances[0]
    assert f"× {branch}" in words(pupil.opened(lesson, "tree"))
    assert control(pupil.opened(lesson, "turn"), "Goal").max == min(dice, 6)
    # "The 2 does better here than in the tree above."
    assert reach_chance(lesson.played, 2) > Fraction(both, 6**dice)


@pytest.mark.parametrize("setting", ["dice=1", "dice=8", "dice=6, sides=8"])
def test_settings_that_break_the_story_are_refused(setting):
    with pytest.raises(LessonError, match="This lesson needs"):
        pupil.edited(3, "Rules(dice=6", f"Rules({setting}")


def test_the_percentages_in_the_prose():
    both, one, two, neither = listed(6)
    p, plain, n = both / (both + one), (both + two) / 6**6, 30 * load(3).pooling.tries
    classes = {k: proportion(k, n) for k in range(n + 1)}
    power = sum(
        comb(n, k) * p**k * (1 - p) ** (n - k)
        for k, seen in classes.items()
        if not seen.low <= plain <= seen.high
    )
    chances = p, plain, two / (two + neither), both / 6**6, reach_chance(Rules(retries=0), 3)
    assert pupil.typed_percentages(3) == {*map(percent, chances), percent(power, 0)}


def test_each_piece_of_news_divides_by_its_own_total():
    panel = pupil.opened(3, "table")
    workings = [
        ("a 2 | a 1", "19,502", "31,031", "62.8%"),
        ("a 2 | no 1", "11,529", "15,625", "73.8%"),
        ("a 2", "31,031", "46,656", "66.5%"),
        ("no 1 | a 2", "11,529", "31,031", "37.2%"),
    ]
    for control(panel, "The news").index, (name, wanted, among, chance) in enumerate(workings):
        assert f"P({name}) = {wanted}/{among} ≈ {chance}" in words(panel)
        assert re.findall(r'gc-(wanted|among)">([\d,]+)', markup(panel)) == [
            ("wanted", wanted),
            ("among", among),
        ]


def test_one_die_is_not_a_plural():
    panel = pupil.opened(3, "table")
    control(panel, "Dice").value = 1
    assert "with a 1: 1. Of these, count those with a 2: 0." in words(panel)


def test_the_paths_multiply_and_add():
    panel = pupil.opened(3, "tree")
    assert "66.5% × 62.8% ≈ 41.8%" in words(panel)
    control(panel, "Light up").index = 2
    assert "41.8% + 24.7% ≈ 66.5%" in words(panel)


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
    assert "2/11 ≈ 18.2%, against 9/25 = 36.0%" in next(iter(load(3).paper.tasks.values()))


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
