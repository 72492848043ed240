import math
import statistics

import pytest

from gamecore import GameError
from gamecore.probability.estimate import Z_95, mean, proportion


@pytest.mark.parametrize(("successes", "n"), [(1, 2), (3, 10), (81, 263), (1, 10**6)])
def test_wilson_ends_are_the_chances_that_put_the_result_just_at_the_edge(successes, n):
    found = proportion(successes, n)
    assert found.low < found.value == successes / n < found.high
    for end in found.low, found.high:
        assert abs(found.value - end) / math.sqrt(end * (1 - end) / n) == pytest.approx(1.959964)


def test_none_or_all_successes_still_leave_doubt():
    none, every = proportion(0, 10), proportion(10, 10)
    assert (none.low, every.high) == (0, 1)
    assert none.high == pytest.approx(Z_95**2 / (10 + Z_95**2)) == 1 - every.low


def test_a_mean_has_students_interval():
    values = [3, 9, 4, 4, 12]
    found = mean(sum(values), sum(value**2 for value in values), len(values))
    half = 2.7764 * statistics.stdev(values) / math.sqrt(5)
    assert (found.low, found.value, found.high) == pytest.approx((6.4 - half, 6.4, 6.4 + half))


@pytest.mark.parametrize("n", [2, 3, 4, 5, 6, 7, 12, 40, 300])
def test_a_means_interval_holds_95_percent_of_students_curve(n):
    found, v = mean(0, n * (n - 1), n), n - 1  # Its standard error is 1.
    height = math.exp(math.lgamma(n / 2) - math.lgamma(v / 2)) / math.sqrt(v * math.pi)
    steps = (found.high * (at + 0.5) / 2000 for at in range(2000))
    area = 2 * found.high * statistics.fmean(height * (1 + t * t / v) ** (-n / 2) for t in steps)
    assert area == pytest.approx(0.95, abs=5e-5)


def test_one_value_bounds_nothing():
    assert (mean(4, 16, 1).low, mean(4, 16, 1).high) == (-math.inf, math.inf)


@pytest.mark.parametrize(
    "ask", [lambda: proportion(0, 0), lambda: proportion(3, 2), lambda: mean(0, 0, 0)]
)
def test_impossible_counts_are_refused(ask):
    with pytest.raises(GameError):
        ask()
