"""Intervals, from the spread of a sample written out as ones and zeros."""

from fractions import Fraction
from itertools import count

import numpy as np
import pytest

from tests.questions.counting_distributions import below, mean_and_sd, option, solve, value_with


def margin(z, p, size):
    answers = np.arange(1000) < round(1000 * p)
    assert answers.mean() == pytest.approx(float(p))
    return float(z) * answers.std() / np.sqrt(size)


def fits(z, level):
    return z == pytest.approx(value_with((1 + level) / 2), abs=5e-4)


def survey(n, task):
    size, yes, level, z, _, claim = n
    assert fits(z, level)
    p = Fraction(yes, size)
    low, high = p - margin(z, p, size), p + margin(z, p, size)
    # The other way to find the interval is marked right too, and must give the same verdict.
    ends = [
        solve(lambda q: abs(q - p) / (q * (1 - q) / size) ** 0.5, z, p, end) for end in (0.01, 0.99)
    ]
    assert all(
        part.mark(f"{float(end):.3f}")[0].right for part, end in zip(task.parts, ends, strict=False)
    )
    assert (ends[0] < claim < ends[1]) == (low < claim < high)
    return low, high, option(task.parts[2], "consistent" if low < claim < high else "outside"), True


def prediction(n, task):
    p, level, size, z, _, seen = n
    assert fits(z, level)
    mean, sd = mean_and_sd(size, p)
    low, high = mean - z * sd, mean + z * sd
    return low / size, high / size, option(task.parts[2], "Yes" if low < seen < high else "No")


def sample_size(n, task):
    level, most, z = n
    assert fits(z, level)
    widest = max(margin(z, Fraction(k, 20), 1) for k in range(21))
    return next(size for size in count(1) if widest / size**0.5 <= most)


def behind_an_interval(n, task):
    _, low, high, z, step = n
    p = (low + high) / 2
    return p, min(range(step, 1000, step), key=lambda size: abs(p + margin(z, p, size) - high))


def which_level(n, task):
    size, yes, width = n
    z = width / 2 / margin(1, Fraction(yes, size), size)
    (level,) = {round(100 * (below(each) - below(-each))) for each in (z, round(z, 2))}
    return level


WORKED = {
    "margin": lambda n, t: n[3] * mean_and_sd(*n[:2])[1] / n[0],
    "reading": lambda n, t: (np.mean(n), (n[1] - n[0]) / 2),
    "misses": lambda n, t: mean_and_sd(n[0], 1 - n[1])[0],
    "survey": survey,
    "meaning": lambda n, t: option(t, "made in this way"),
    "prediction": prediction,
    "sample-size": sample_size,
    "behind-an-interval": behind_an_interval,
    "which-level": which_level,
    "widest-margin": lambda n, t: all(margin(n[2], k / 100, n[1]) < n[3] for k in range(101)),
}
