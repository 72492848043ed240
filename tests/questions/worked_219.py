"""Cumulative binomial probabilities, by adding up a convolution."""

import operator
import re
from itertools import count

import pytest

from tests.questions.counting_distributions import (
    binomial,
    close,
    from_on,
    mean_and_sd,
    shown_in_picture,
    up_to,
)
from tests.ui.lessons.working import numbers

WORDS = {"at most": operator.le, "fewer": operator.lt, "more": operator.gt, "at least": operator.ge}


def in_symbols(n, task):
    (holds,) = (test for words, test in WORDS.items() if words in task.prompt)
    event = [holds(x, n[0]) for x in range(30)]
    (name,) = (
        name
        for name, each in task.options.items()
        if event
        == [(x <= numbers(each.label)[-1]) != each.label.startswith("1") for x in range(30)]
    )
    return name


def from_a_table(n, task):
    size, p, k = n[:3]
    shown = shown_in_picture(task)
    assert shown[5:] == [pytest.approx(up_to(size, p, x), abs=5.1e-5) for x in shown[:5]]
    assert k - 1 in shown[:5]
    return pytest.approx(from_on(size, p, k), abs=5.1e-5)


def parcels(n, task):
    p, size, _, few, many = n[:5]
    events = (lambda k: k < few, lambda k: k > many, lambda k: n[5] <= k <= n[6])
    return *(binomial(size, p, event) for event in events), True


def within_sigma(n, task):
    mean, sd = mean_and_sd(n[1], n[0])
    assert 0.01 < sd % 1 < 0.99  # Or rounding σ would change the event.
    return sd, binomial(n[1], n[0], lambda k: abs(k - mean) <= sd)


def boxes_of_tiles(n, task):
    rejected = from_on(*n[:3])
    return rejected, from_on(n[4], rejected, n[5])


def at_least_two(n, task):
    size, (power, one, factor) = n[0], n[-3:]
    return all(
        close(from_on(size, p, 2)) == 1 - (1 - p) ** power * (one + factor * p) for p in (0.1, 0.6)
    )


def reading_a_sum(n, task):
    first, last = map(int, re.search(r"from (\d+) to (\d+)", task.prompt).groups())
    values = {*range(first, last + 1)}
    values = {*range(51)} - values if "1 − Σ" in task.prompt else values
    events = {name: each.label.rpartition(" ") for name, each in task.options.items()}
    (fitting,) = (
        name
        for name, (words, _, k) in events.items()
        if values == {i for i in range(51) if WORDS[words.removesuffix(" than")](i, int(k))}
    )
    return fitting


WORKED = {
    "reading-a-sum": reading_a_sum,
    "guessing": lambda n, t: up_to(*n[:3]),
    "in-symbols": in_symbols,
    "from-a-table": from_a_table,
    "sixes": lambda n, t: binomial(n[0], 1 / 6, lambda k: n[1] <= k <= n[2]),
    "parcels": parcels,
    "within-sigma": within_sigma,
    "least-number": lambda n, t: next(s for s in count() if from_on(s, n[0], 1) >= n[1]),
    "boxes-of-tiles": boxes_of_tiles,
    "overbooking": lambda n, t: max(
        s for s in range(n[0], n[0] + 25) if from_on(s, n[1], n[0] + 1) <= n[2]
    ),
    "at-least-two": at_least_two,
}
