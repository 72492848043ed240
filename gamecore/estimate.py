"""A relative frequency or a mean, with its 95% interval."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from gamecore.errors import OptionError, whole_number
from gamecore.language import N_, _

Z_95 = NormalDist().inv_cdf(0.975)
_NO_RESULT = N_("An estimate needs at least one result.")


@dataclass(frozen=True)
class Estimate:
    """A value found from `n` tries, and its 95% interval from `low` to `high`."""

    value: float
    low: float
    high: float
    n: int


def proportion(successes: int, n: int) -> Estimate:
    """A relative frequency with Wilson's interval, which stays honest near 0 and 1."""
    if n == 0:
        raise OptionError(_(_NO_RESULT))
    n = whole_number("n", n, 1, 10**15)
    successes = whole_number("successes", successes, 0, n)
    share, pull = successes / n, Z_95**2 / n
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low = centre - half if successes else 0.0
    return Estimate(share, low, centre + half if successes < n else 1.0, n)


def mean(total: float, total_of_squares: float, n: int) -> Estimate:
    """A mean with the normal interval, from running sums. One value alone bounds nothing."""
    if n < 1:
        raise OptionError(_(_NO_RESULT))
    value = total / n
    variance = max(0.0, total_of_squares - total * value) / (n - 1) if n > 1 else math.inf
    half = Z_95 * math.sqrt(variance / n)
    return Estimate(value, value - half, value + half, n)
