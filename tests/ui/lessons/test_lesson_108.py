"""And, or, or both? Against rolls and people that are listed one by one."""

import re
from fractions import Fraction
from itertools import product

import pytest

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import markup, words
from tests.ui.figures.test_handling import in_hand, tap
from tests.ui.lessons import pupil
from tests.ui.lessons.working import numbers, rolls, share

ROLLS = list(rolls(2, 6))


def parts(total, first, second, either):
    """Both, each alone and neither, where the two sets lie at the ends of their union."""
    cases = [(at < first, either - second <= at < either) for at in range(total)]
    return [*map(cases.count, product((True, False), repeat=2))]


def listed_sets(n, task):
    a, b = map(numbers, re.findall(r"\{(.*?)\}", task.prompt))
    return share(each in a or each in b for each in range(n[0], n[1] + 1))


def read_the_sets(n, task):
    only_a, both, only_b, neither = numbers(task.picture.attributes["aria_label"])
    assert only_a + both + only_b + neither == n[0]
    return Fraction(only_b, n[0])


WORKED = {
    "108.pet-survey": lambda n, t: parts(*n[:3], n[0] - n[3]),
    "108.listed-sets": listed_sets,
    "108.read-the-sets": read_the_sets,
    "108.find-the-intersection": lambda n, t: parts(100, *(100 * each for each in n))[0] / 100,
    "108.independent-or-not": lambda n, t: "a" if n[2] / n[0] == n[1] else "b",
    "108.either-machine": lambda n, t: 1 - (1 - n[0]) * (1 - n[1]),
}


def test_the_house_rule_saves_only_six_rolls():
    saved = [roll for roll in ROLLS if 1 not in roll and sum(roll) <= 6]
    assert saved == [(2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2)]
    assert load(108).pooling.exact == Fraction(11 + len(saved), 36)
    assert "17 of the 36 rolls let you start, and not 26" in pupil.truth(load(108))
    assert pupil.typed_percentages(108) == {percent(17 / 36), percent(26 / 36)}
    assert (round(11 / 36 * 15 / 36, 2), round(36 * 36 / (11 * 15))) == (0.13, 8)


def test_a_class_sees_that_adding_is_far_too_much():
    def effect(results):
        return abs(pupil.pooled_share(results) - 17 / 36) < 0.05  # Far from 26/36.

    assert pupil.classes_that_see(load(108), effect, 100) >= 0.9


def test_each_roll_belongs_to_its_set():
    panel = pupil.opened(108, "sets")
    while card := re.match(r"(\d)-(\d)", in_hand(panel)):
        roll = [*map(int, card.groups())]
        assert "Not yet" not in tap(panel, 2 * (1 not in roll) + (sum(roll) > 6))
    assert "Every card is in its place" in words(panel)


def test_the_venn_diagram_counts_the_overlap_once():
    panel = pupil.opened(108, "venn")
    assert "Only A: 2. Both: 9. Only B: 6. Neither: 19." in markup(panel)
    assert "11 + 15 − 9 = 17" in tap(panel, 0, 1, 2)


def test_only_the_sum_7_is_independent_of_a_1_on_the_first_die():
    def tells_nothing(total):
        return share(sum(r) == total for r in ROLLS) == share(sum(r) == total for r in ROLLS[:6])

    assert [*filter(tells_nothing, range(2, 13))] == [7]


def test_the_pairs_of_events_belong_to_their_groups():
    panel = pupil.built(next(s for s in load(108).steps if s.id == "relations").parts[-1])
    groups = {
        "first die is 2": 0,
        "sum is 9": 0,
        "second die is 2": 1,
        "sum is 7": 1,
        "sum is 4": 2,
    }
    while card := in_hand(panel).partition(" and “")[2].partition("”")[0]:
        assert "Not yet" not in tap(panel, groups.pop(card))
    assert groups == {}


def test_other_dice_are_refused():
    with pytest.raises(LessonError, match="two ordinary dice"):
        pupil.edited(108, "Rules(dice=2", "Rules(dice=3")


@pytest.mark.parametrize(
    ("event", "verdict"),
    [
        (lambda first, second: first + second <= 6, "not independent"),
        (lambda first, second: first + second == 7, "not independent"),
        (lambda first, second: first > 4, "You found one"),
        (lambda first, second: True, "too easy"),
    ],
)
def test_the_cell_to_edit(event, verdict):
    assert verdict in pupil.challenged(108, event)


def test_an_event_is_true_or_false():
    with pytest.raises(GameError, match="True or False"):
        pupil.challenged(108, lambda first, second: first + second)
