"""Averages and spread, by Python's and NumPy's own statistics."""

import statistics
from fractions import Fraction

import numpy as np

from tests.questions.counting_simple_events import (
    only,
    order,
    pictured,
    things,
)


def quartiles(n, task):
    """Every usual rule for quartiles must give the same answer."""
    assert len(n[1:]) == n[0]
    rules = "linear", "weibull", "hazen", "inverted_cdf", "averaged_inverted_cdf"
    return only({np.ptp(np.quantile(n[1:], [0.25, 0.75], method=rule)) for rule in rules})


def boxes(n, task):
    plots = pictured(task)
    (_, _, lower, upper, median), (_, _, lower_b, upper_b, median_b) = plots[:5], plots[5:]
    longer = order(median, median_b, "A", "B")
    steadier = order(upper - lower, upper_b - lower_b, "B", "A")
    said = task.parts[2].solution
    return median, upper - lower, f"longer at {longer}" in said and f"less at {steadier}" in said


def backwards(n, task):
    everyone, mean, first, first_mean = n
    return only(
        mark
        for mark in range(101)
        if Fraction(sum([first_mean] * first + [mark] * (everyone - first)), everyone) == mean
    )


def grouped(n, task):
    rows = np.reshape(pictured(task), (-1, 3))
    return np.average(rows[:, :2].mean(axis=1), weights=rows[:, 2]), True


def deviation(n, task):
    heights = np.array(n[:5])
    spread = abs(heights - heights.mean()).mean()
    return heights.mean(), spread, (float(n[5]) - heights.mean()) / spread


WORKED = {
    "the-mean": lambda n, t: statistics.mean(n),
    "the-median": lambda n, t: statistics.median(n),
    "mode-and-range": lambda n, t: (only(statistics.multimode(n)), np.ptp(n)),
    "frequency-table": lambda n, t: statistics.mean(things(*pictured(t)[5:])),
    "quartiles": quartiles,
    "two-box-plots": boxes,
    "which-average": lambda n, t: statistics.mean(n) == 2 * statistics.median(n),
    "mean-backwards": backwards,
    "grouped-mean": grouped,
    "mean-deviation": deviation,
}
