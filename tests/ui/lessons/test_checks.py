"""The checks before and after each path: parallel, fair to a guess, and with true answers."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from gamecore.classroom.notebooks import CHECK, course
from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil
from tests.ui.lessons.working import hit_counts, numbers, rolls, share

CHECKS = [*course(kinds=[CHECK])]


def items(number):
    return {topic.question.id: topic.question.tasks[0] for topic in load(number).topics}


@pytest.mark.parametrize("number", CHECKS[1::2])
def test_the_two_ask_about_the_same_in_other_words_and_places(number):
    before, after = load(load(number).before), load(number)
    assert [t.name for t in before.topics] == [t.name for t in after.topics]
    assert [*items(before.number)] == [*items(number)]
    assert len(after.topics) == 10
    for one, other in zip(items(before.number).values(), items(number).values(), strict=True):
        assert one.prompt != other.prompt
        assert pupil.right_answer(one) != pupil.right_answer(other)
        assert len(one.options) == len(other.options)


@pytest.mark.parametrize("number", CHECKS)
def test_no_habit_of_guessing_gets_more_than_half_right(number):
    tasks = items(number).values()
    assert max(Counter(map(pupil.right_answer, tasks)).values()) <= 5
    for pick in (min, max):
        picked = (pick([t.options[name].label for name in "abc"], key=len) for t in tasks)
        assert sum(label == task.key for label, task in zip(picked, tasks, strict=True)) <= 5


def either_tail(tries, level):
    tails = (hit_counts(tries, 0.5)[k:].sum() for k in range(tries))
    return 2 * next(tail for tail in tails if tail <= level)


def alarm(rare, found, false):
    return rare * found / (rare * found + (1 - rare) * false)


@pytest.mark.parametrize(
    ("before", "name", "values"),
    [
        (121, "equal-outcomes", (share(c == "r" for c in "rrrrbg"), Fraction(5, 8))),
        (121, "wrong-total", (4 / 10, 5 / 12)),
        (121, "groups-add", (len({*range(12), *range(8, 18)}), len({*range(14), *range(11, 20)}))),
        (123, "one-path", [share(a != b for a, b in rolls(2, 2))] * 2),
        (123, "adding-along", [share(roll == (n, n) for roll in rolls(2, n)) for n in (6, 5)]),
        (123, "second-like-first", (3 / 9, 4 / 11)),
        (
            123,
            "or-adds",
            (
                share(n % 2 == 0 or n > 6 for n in range(1, 11)),
                share(n % 2 == 1 or n < 5 for n in range(1, 13)),
            ),
        ),
        (123, "base-rate", (alarm(0.01, 0.9, 0.1), alarm(0.01, 0.8, 0.08))),
        (125, "expected-is-usual", (comb(100, 50) / 2**100, hit_counts(120, 1 / 6)[20])),
        (125, "tail-after-data", (either_tail(100, 0.05), either_tail(1000, 0.01))),
    ],
)
def test_the_right_number_is_the_nearest_to_a_count(before, name, values):
    for number, value in enumerate(values, before):
        task = items(number)[name]
        shown = {task.options[n].label: numbers(task.options[n].label) for n in "abc"}
        worth = {label: n[0] / (n[1] if n[1:] else 1) for label, n in shown.items()}
        assert min(worth, key=lambda label: abs(worth[label] - value)) == task.key


def test_the_likelier_total_is_the_one_with_more_ways():
    for number, sides in (121, 6), (122, 4):
        task, ways = items(number)["equal-totals"], Counter(map(sum, rolls(2, sides)))
        totals = [numbers(task.options[name].label)[0] for name in "ab"]
        assert sorted(ways[total] for total in totals) == [1, 2]
        assert ways[numbers(task.key)[0]] == 2


@pytest.mark.parametrize("number", [125, 126])
def test_luck_often_gives_the_difference_between_the_groups(number):
    more, size, fewer, _ = numbers(items(number)["any-difference"].prompt)
    chances, lead = hit_counts(size, (more + fewer) / (2 * size)), more - fewer
    pairs = product(range(size + 1), repeat=2)
    assert sum(chances[a] * chances[b] for a, b in pairs if abs(a - b) >= lead) > 0.4
