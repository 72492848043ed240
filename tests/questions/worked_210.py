"""Draws without replacement, by listing every ordered pick and searching for the unknown."""

from fractions import Fraction
from itertools import product

from tests.questions.counting_combined_events import alike, draws, weight
from tests.questions.counting_simple_events import only, things
from tests.ui.lessons.working import share


def branches(counts):
    cases = draws(counts)
    return [
        weight(cases, lambda c, then=then: c[1] == then, lambda c, was=was: c[0] == was)
        for was, then in product((0, 1), repeat=2)
    ]


def two_of(kind, counts):
    return weight(draws(counts), lambda c: c == (kind, kind))


def how_many_counters(n, task):
    red, top, bottom, pairs, _ = n
    total = only(k for k in range(red, 40) if two_of(0, (red, k - red)) == Fraction(top, bottom))
    return total**2 - total - pairs == 0, total, two_of(1, (red, total - red))


def in_a_ratio(n, task):
    green, white, top, bottom = n
    boxes = ((green * x, white * x) for x in range(1, 10))
    return sum(only(box for box in boxes if two_of(0, box) == Fraction(top, bottom)))


WORKED = {
    "second-draw": lambda n, t: branches(n)[0],
    "complete-the-tree": lambda n, t: branches(n),
    "two-pens": lambda n, t: two_of(0, n),
    "one-of-each": lambda n, t: (
        branches(n),
        1 - weight(draws(n), alike),
        branches(n)[0] != branches(n)[2],
    ),
    "three-flavours": lambda n, t: weight(draws(n), lambda c: c[0] != c[1]),
    "flat-batteries": lambda n, t: weight(draws((n[0] - n[1], n[1]), 3), any),
    "how-many-counters": how_many_counters,
    "moved-counter": lambda n, t: share(
        taken == 0 for moved in things(*n[:2]) for taken in [*things(*n[2:]), moved]
    ),
    "in-a-ratio": in_a_ratio,
}
