"""Conditional probabilities, by keeping the cases that fit and counting among them."""

from fractions import Fraction

from tests.questions.counting_combined_events import (
    alike,
    diagram,
    diagrams,
    draws,
    first,
    regions,
    second,
    weight,
)
from tests.questions.counting_simple_events import only, part, pictured, spins, things
from tests.ui.lessons.working import share


def not_first(case):
    return not case[0]


def one_circle(n, task):
    left, both, right, outside = pictured(task)
    return weight(regions(both, left, right, outside), second, first)


def both_ways(n, task):
    total, children, online, both = n
    every = diagrams(Fraction(children, total), Fraction(online, total), total)
    cases = only(each for each in every if each[1, 1] == both)
    _, b, c, d = cases.values()
    adult = weight(cases, not_first, second)
    return [b, c, d, c + d, b + d], adult, adult != weight(cases, second, not_first)


def same_colour(n, task):
    cases = draws(n[:2])
    return weight(cases, alike) == Fraction(*n[2:]), weight(cases, not_first, alike)


def other_condition(n, task):
    cases = only(each for each in diagrams(*n[:2]) if weight(each, first, second) == n[2])
    return weight(cases, all), weight(cases, second, not_first)


def unknown_overlap(n, task):
    every = (regions(x, *pictured(task)) for x in range(100))
    cases = only(each for each in every if weight(each, second, first) == Fraction(*n))
    return cases[1, 1], weight(cases, not_first, second)


def table_of_probabilities(n, task):
    cases = only(each for each in diagrams(n[0], n[2]) if weight(each, second, first) == n[1])
    return weight(cases, all), weight(cases, not_first, second)


WORKED = {
    "table-of-probabilities": table_of_probabilities,
    "one-row": lambda n, t: part(things(*pictured(t)[:2]), 0),
    "one-circle": one_circle,
    "the-formula": lambda n, t: weight(diagram(n[1], n[0], all, n[1]), first, second),
    "both-ways": both_ways,
    "in-percentages": lambda n, t: weight(diagram(*n[:2], all, n[2]), second, not_first),
    "given-the-total": lambda n, t: share(n[1] in r for r in spins(6, 6) if sum(r) >= n[0]),
    "given-same-colour": same_colour,
    "other-condition": other_condition,
    "unknown-overlap": unknown_overlap,
}
