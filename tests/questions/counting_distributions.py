"""Binomial probabilities by convolution, and normal ones by adding up thin strips."""

from functools import cache

import numpy as np
import pytest

from tests.ui.lessons.working import hit_counts, numbers


def close(value):
    return pytest.approx(float(value), rel=2e-6)


def option(choice, words):
    """The id of the only option that has these words."""
    (name,) = (name for name, each in choice.options.items() if words in each.label)
    return name


def shown_in_picture(task):
    return numbers(task.wording)[len(numbers(task.prompt)) :]


def claims(part, *values):
    """Whether a model answer shows each of these values, rounded to 3 figures or more."""
    shown = [float(each) for each in numbers(part.solution)]
    return all(pytest.approx(float(value), rel=5e-3) in shown for value in values)


def binomial(n, p, event):
    return sum(chance for k, chance in enumerate(hit_counts(n, p)) if event(k))


def up_to(n, p, k):
    return hit_counts(n, p)[: k + 1].sum()


def from_on(n, p, k):
    return hit_counts(n, p)[k:].sum()


def mean_and_sd(n, p):
    chances, counts = hit_counts(n, p), np.arange(n + 1)
    return chances @ counts, np.sqrt(chances @ (counts - chances @ counts) ** 2)


def left_end(n, p, level):
    return max(k for k in range(n + 1) if up_to(n, p, k) <= level)


def right_end(n, p, level):
    return min(k for k in range(n + 1) if from_on(n, p, k) <= level)


def verdict(choice, rejects):
    return option(choice, "There is evidence" if rejects else "not enough evidence")


def solve(function, target, low, high):
    """Where a rising or falling function takes this value, by halving."""
    starts_below = function(low) < target
    assert starts_below != (function(high) < target)
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if (function(middle) < target) == starts_below else (low, middle)
    return low


@cache
def _strips():
    edges = np.linspace(-8, 8, 160_001)
    areas = np.exp(-((edges[1:] + edges[:-1]) ** 2) / 8).cumsum()
    return edges, np.append(0, areas / areas[-1])


def below(x, mean=0, sd=1):
    return float(np.interp(float((x - mean) / sd), *_strips()))


def value_with(area, mean=0, sd=1):
    return solve(lambda x: below(x, mean, sd), area, mean - 7 * sd, mean + 7 * sd)
