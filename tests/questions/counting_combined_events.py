"""Counts and searches that the tests of the skills on two or more events share."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod

from tests.questions.counting_simple_events import only, option, things


def tries(*chances):
    """Every sequence of successes (1) and failures (0), with its probability."""
    return {
        path: prod(p if hit else 1 - p for hit, p in zip(path, chances, strict=True))
        for path in product((1, 0), repeat=len(chances))
    }


def draws(counts, taken=2):
    """How many ordered picks of different things give each sequence of kinds."""
    return Counter(permutations(things(*counts), taken))


def weight(cases, event, given=lambda case: True):
    """Of the cases that fit what is given, the proportion by weight that fits the event."""
    kept = {case: size for case, size in cases.items() if given(case)}
    return Fraction(sum(size for case, size in kept.items() if event(case)), sum(kept.values()))


def regions(both, left, right, outside):
    """A Venn diagram, whose cases say whether they are in A and whether they are in B."""
    return {(1, 1): both, (1, 0): left, (0, 1): right, (0, 0): outside}


def diagrams(a, b, total=100):
    """Every diagram of so many things in which the two events have these probabilities."""
    in_a, in_b = a * total, b * total
    assert in_a % 1 == in_b % 1 == 0
    in_a, in_b = int(in_a), int(in_b)
    every = (regions(k, in_a - k, in_b - k, total - in_a - in_b + k) for k in range(total + 1))
    return [each for each in every if min(each.values()) >= 0]


def diagram(a, b, event, chance):
    return only(each for each in diagrams(a, b) if weight(each, event) == chance)


def first(case):
    return case[0]


def second(case):
    return case[1]


def alike(case):
    return len({*case}) == 1


def independent(cases):
    """By whether the second event changes the probability of the first."""
    return weight(cases, first, second) == weight(cases, first, lambda case: not case[1])


def verdict(choice, cases):
    return option(choice, "are independent" if independent(cases) else "are not independent")
