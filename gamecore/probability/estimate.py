"""How far chance moves a relative frequency or a mean: 95% intervals, bands and margins."""

import math
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist
from typing import Annotated

from gamecore.core.errors import OptionError, whole_number
from gamecore.core.language import N_, _
from gamecore.core.numbers import rounded

Z_95 = NormalDist().inv_cdf(0.975)
FIRST_T, T_SERIES = (12.7062, 4.3027, 3.1824, 2.7764), (Z_95, 2.37227, 2.8225, 2.55585, 1.58953)
TAIL, NORMAL_FROM_VARIANCE, ROUGH_PLACES = 0.025, 100, 4
_NO_RESULT = N_("An estimate needs at least one result.")


@dataclass(frozen=True)
class Estimate:
    """A value found from `n` tries, and its 95% interval from `low` to `high`."""

    value: float
    low: Annotated[float, -math.inf, math.inf]
    high: Annotated[float, -math.inf, math.inf]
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
    """A mean with Student's interval, from running sums. One value alone bounds nothing."""
    if n < 1:
        raise OptionError(_(_NO_RESULT))
    value = total / n
    variance = max(0.0, total_of_squares - total * value) / (n - 1) if n > 1 else math.inf
    half = _t_95(max(1, n - 1)) * math.sqrt(variance / n)
    return Estimate(value, value - half, value + half, n)


def _t_95(freedom: int) -> float:
    """The first few from a table, and the rest by Fisher's series in 1/freedom."""
    if freedom <= len(FIRST_T):
        return FIRST_T[freedom - 1]
    return sum(term / freedom**power for power, term in enumerate(T_SERIES))


def rough_margin(n: int) -> Fraction:
    """The rule of thumb 1/√n, rounded as it is written."""
    return rounded(1 / math.sqrt(n), ROUGH_PLACES)


def rough_interval(successes: int, n: int) -> tuple[Fraction, Fraction, Fraction]:
    """Share − margin, share, share + margin. Both are rounded first, so a reader's sum agrees."""
    share, margin = rounded(Fraction(successes, n), ROUGH_PLACES), rough_margin(n)
    return max(share - margin, Fraction(0)), share, min(share + margin, Fraction(1))


def chance_band(chance: float, tries: int) -> tuple[float, float]:
    """Where chance alone keeps 95% of relative frequencies.

    Binomial quantiles, smoothed by spreading each count's chance evenly over ±½ around it.
    """
    if chance > 0.5:
        low, high = chance_band(1 - chance, tries)
        return 1 - high, 1 - low
    variance = tries * chance * (1 - chance)
    if variance == 0 or variance >= NORMAL_FROM_VARIANCE:
        half = Z_95 * math.sqrt(variance) / tries
        return chance - half, chance + half
    low, high = (_quantile(chance, tries, level) / tries for level in (TAIL, 1 - TAIL))
    return max(0.0, low), min(1.0, high)


def _quantile(chance: float, tries: int, level: float) -> float:
    # Each chance comes from the one before: there may be more tries than `binomial_chance` takes.
    count, below, at = 0, 0.0, (1 - chance) ** tries
    while below + at < level:
        below += at
        at *= (tries - count) / (count + 1) * chance / (1 - chance)
        count += 1
    return count - 0.5 + (level - below) / at
