"""Counts and searches that the tests of the first skills share."""

from fractions import Fraction
from itertools import product

from gamecore.drawing.markup import plain_text
from tests.ui.lessons.working import numbers

HUNDREDTHS = [Fraction(k, 100) for k in range(101)]


def only(candidates):
    """A question with two solutions fails here, as does one with none."""
    (found,) = candidates
    return found


def pictured(task):
    return numbers(plain_text(task.picture))


def option(choice, words):
    return only(name for name, each in choice.options.items() if words in each.label)


def things(*counts):
    """One entry for each thing, which is the place of its kind among the counts."""
    assert all(count % 1 == 0 for count in counts)
    return [kind for kind, count in enumerate(counts) for _ in range(int(count))]


def hundred(*chances):
    """A hundred equally likely cases. Those that the chances leave over are the last kind."""
    return things(*(100 * chance for chance in chances), 100 * (1 - sum(chances)))


def part(cases, *kinds):
    return Fraction(sum(case in kinds for case in cases), len(cases))


def spins(*sizes):
    return list(product(*(range(1, size + 1) for size in sizes)))


def splits(total):
    return [(first, total - first) for first in range(total + 1)]


def order(first, second, *words):
    """The words for when the first is greater, when it is less, and when both are equal."""
    return words[[first > second, first < second, first == second].index(True)]
