"""Lesson 10's figures, against listing."""

import random
import re
from itertools import combinations, permutations, product
from math import comb

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, words
from tests.ui.lessons import pupil


def captain_and_deputy(n, task):
    picks = list(permutations("g" * n[0] + "b" * n[1], 2))
    return [*map(picks.count, product("gb", repeat=2)), len(picks)]


def two_courses(n, task):
    dishes = [(course, at) for course, count in enumerate(n) for at in range(count)]
    return sum(second[0] - first[0] == 1 for first, second in combinations(dishes, 2))


WORKED = {"10.captain-and-deputy": captain_and_deputy, "10.two-courses": two_courses}


def test_a_full_run_is_720_of_46656_rolls():
    rolls = list(product(range(6), repeat=6))
    assert (sum(len(set(roll)) == 6 for roll in rolls), len(rolls)) == (720, 46_656)
    assert "720 times as likely" in pupil.truth(load(10))
    assert "46,656 ways" in pupil.truth(load(10))
    assert "720/46,656" in load(10).paper.expect


def test_the_races_are_rolled():
    pooling, luck = load(10).pooling, random.Random(3)
    races = [pooling.one_try(luck) for _ in range(4_000)]
    assert pooling.setup.exact() == pytest.approx(720 / 721, abs=1e-5)
    assert all(won == (len(set(roll)) == 6) for won, (_, roll) in races)
    assert 1 <= sum(roll == [6] * 6 for _, (_, roll) in races) <= 14


def test_the_percentages_in_the_prose():
    six_sixes_wins = 1 - (720 / 721) ** (30 * load(10).pooling.tries)
    assert pupil.typed_percentages(10) == {percent(six_sixes_wins, 0)}
    assert len(set(permutations("112233"))) == 90


def test_the_product_rule_lists_what_it_counts():
    panel = pupil.opened(10, "product")

    def listed():
        return re.findall(r">([1-6](?:-[1-6])+)</text>", markup(panel))

    assert (len(set(listed())), "6 × 6 = 6^2 = 36" in words(panel)) == (36, True)
    control(panel, "All must be").value = True
    assert sorted(listed()) == ["-".join(way) for way in permutations("123456", 2)]
    control(panel, "Dice").value = 6
    assert "6 × 5 × 4 × 3 × 2 × 1 = 6! = 720" in words(panel)
    assert f"and {720 - len(listed())} more" in words(panel)


@pytest.mark.parametrize(("chips", "working"), [(2, "20 ÷ 2 = 10"), (3, "60 ÷ 6 = 10")])
def test_each_choice_counts_once_among_its_orders(chips, working):
    panel = pupil.opened(10, "choose")
    control(panel, "Chips").value = chips
    bold = re.findall(r'font-weight="700">([A-E-]+)<', markup(panel))
    assert len({frozenset(each) for each in bold}) == len(bold) == 10
    assert working in words(panel)


def test_a_class_sees_that_the_run_is_far_more_than_6_times_as_likely():
    def effect(results):
        return pupil.pooled_share(results) > 100 / 101

    # A race takes some 65 rolls, so a few classes must do.
    assert pupil.classes_that_see(load(10), effect, 20) >= 0.9


def test_the_question_on_or_is_kept_for_printed_tests():
    assert [topic.key for topic in load(10).retired] == ["10.either"]


def test_other_dice_are_refused():
    with pytest.raises(LessonError, match="six ordinary dice"):
        pupil.edited(10, "Rules(target=50", "Rules(dice=5, target=50")


def test_the_cell_to_edit():
    assert "149,608,375,854,525 layouts" in pupil.challenged(10, lambda n, k: comb(n, k))
    assert "you get 20, but it is 10" in pupil.challenged(10, lambda n, k: comb(n, k) * k)
