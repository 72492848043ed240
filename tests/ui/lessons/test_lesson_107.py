"""What if I keep the chip? Against draws that are listed one by one."""

import re
from fractions import Fraction
from itertools import count, permutations

from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_106 import meets_goals
from tests.ui.lessons.working import share


def draws(*counts, times=2):
    """Without replacement. A counter is the place of its colour among the counts."""
    bag = [colour for colour, many in enumerate(counts) for _ in range(many)]
    return list(permutations(bag, times))


def both_first(first, others):
    return share(pair == (0, 0) for pair in draws(first, others))


def match(*counts):
    return share(a == b for a, b in draws(*counts))


def emptying_tree(n, task):
    def second(colour, after):
        return share(b == colour for a, b in draws(*n) if a == after)

    green = share(a == 1 for a, _ in draws(*n))
    return [second(0, 0), both_first(*n), second(1, 0), green, second(0, 1), second(1, 1)]


def counters(blue, both):
    return next(blue + others for others in count() if both_first(blue, others) <= both)


def how_many_counters(n, task):
    total = counters(n[0], Fraction(*n[1:]))
    assert both_first(n[0], total - n[0]) == Fraction(*n[1:])
    return total


WORKED = {
    "107.emptying-tree": emptying_tree,
    "107.two-mints": lambda n, t: both_first(n[1], n[0] - n[1]),
    "107.girl-and-boy": lambda n, t: 1 - match(*n),
    "107.flat-battery": lambda n, t: share(0 in d for d in draws(n[1], n[0] - n[1], times=3)),
    "107.matching-socks": lambda n, t: match(*n),
    "107.how-many-counters": how_many_counters,
}


def test_green_wins_twice_as_often():
    assert load(107).pooling.exact == match(2, 2) == Fraction(1, 3)
    assert re.findall(r"\d/\d", pupil.truth(load(107))) == ["1/3", "2/3"]
    assert "Green wins" in load(107).prediction.key


def test_a_class_sees_that_the_draw_is_not_fair():
    def effect(results):
        return abs(pupil.pooled_share(results) - 1 / 3) < 0.05  # Far from a half.

    assert pupil.classes_that_see(load(107), effect, 100) >= 0.9


def test_the_figures_in_the_prose():
    assert pupil.typed_percentages(107) == set()
    assert (counters(3, Fraction(1, 5)), counters(4, Fraction(1, 6))) == (6, 9)
    bags = [(red, green) for red in range(1, 12) for green in range(1, red + 1)]
    assert [bag for bag in bags if match(*bag) == Fraction(1, 2)] == [(3, 1), (6, 3), (10, 6)]
    (task,) = pupil.tasks(107, "big-bag")
    assert re.findall(r"\d+/\d+", task.solution) == [str(match(2, 2)), str(match(50, 50))]
    assert "big bag" in task.key


def test_the_guides_bags_meet_the_goals():
    tried = [(1, 0), (1, 1), (1, 0), (2, 3), (3, 3), (6, 3)]
    assert meets_goals(107, "build", tried) == [False, True] * 3
    assert meets_goals(107, "unknown", [(2, 2), (4, 4), (4, 5)]) == [False, False, True]


def test_the_cell_to_edit():
    assert "you get 25.0%, but it is 16.7%" in pupil.challenged(107, lambda r, n: (r / n) ** 2)
    assert "That is it" in pupil.challenged(107, lambda r, n: r / n * (r - 1) / (n - 1))
