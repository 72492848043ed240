"""How many of some independent tries succeed, and tests of a claimed chance."""

from collections.abc import Iterator
from decimal import MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, islice
from math import comb, log10
from operator import mul
from typing import Annotated, Literal, TypeVar

from gamecore.core.annotation_checks import ExactProbability
from gamecore.core.errors import LimitError, whole_number
from gamecore.core.language import _
from gamecore.core.numbers import ALMOST_CERTAIN
from gamecore.probability.distribution import as_meant

ChanceT = TypeVar("ChanceT", Fraction, float)
Tries = Annotated[int, 0, 10_000]
Tail = Literal["left", "right", "both"]
MOST_DIGITS = 200_000
"""In the denominator of an exact answer."""
_WIDE = Context(prec=60, Emin=MIN_EMIN)
"""Unlike floats, these decimals do not fall to 0 on the way to a far tail."""
_ROUNDING = Decimal("1e-50")


def binomial_chance(successes: int, tries: Tries, chance: Annotated[ChanceT, 0, 1]) -> ChanceT:
    """That exactly so many independent tries succeed. A `Fraction` gives an exact answer."""
    if not 0 <= successes <= tries:
        return 0 * chance
    if isinstance(chance, float):
        return float(_chances(tries, chance)[successes])
    _check_digits(tries, chance)
    return comb(tries, successes) * chance**successes * (1 - chance) ** (tries - successes)


def binomial_at_most(successes: int, tries: Tries, chance: Annotated[ChanceT, 0, 1]) -> ChanceT:
    """That so many independent tries succeed, or fewer."""
    if not 0 <= successes < tries or chance == 1:
        return 0 * chance + (successes >= tries)
    if isinstance(chance, float):
        return min(float(_totals(tries, chance)[successes]), ALMOST_CERTAIN if chance else 1.0)
    _check_digits(tries, chance)
    return Fraction(sum(islice(_ways(tries, chance), successes + 1)), chance.denominator**tries)


def rejects_up_to(tries: Tries, claim: ExactProbability, level: ExactProbability = 0.05) -> int:
    """The most successes at which a one-sided test rejects the claimed chance as too high.

    If the claim is true, so few come with a chance of at most `level`. It is -1 if none do.
    """
    return len(critical_region(tries, claim, level, "left")) - 1


def critical_region(
    tries: Tries, claim: ExactProbability, level: ExactProbability = 0.05, tail: Tail = "left"
) -> list[int]:
    """The counts at which a test rejects the claim. With "both", each tail has half the level."""
    with localcontext(_WIDE):  # A chance that just equals the level is within it.
        most = _decimal(as_meant(level)) * (1 + _ROUNDING)
    return [count for count, p in enumerate(_p_values(tries, claim, tail)) if p <= most]


def p_value(successes: int, tries: Tries, claim: ExactProbability, tail: Tail = "left") -> float:
    """That a true claim gives a count so far out in this tail. "both" doubles the smaller tail."""
    return float(_p_values(tries, claim, tail)[whole_number("successes", successes, 0, tries)])


def _p_values(tries: int, claim: Fraction | float, tail: Tail) -> list[Decimal]:
    # Many successes are few failures, so a far right tail needs no subtraction.
    left, right = _totals(tries, as_meant(claim)), _totals(tries, 1 - as_meant(claim))[::-1]
    if tail == "both":
        return [min(_WIDE.multiply(2, each), Decimal(1)) for each in map(min, left, right)]
    return left if tail == "left" else right


def _check_digits(tries: int, chance: Fraction) -> None:
    if tries * log10(chance.denominator) > MOST_DIGITS:
        message = _(
            "The exact answer would have over {limit:,} digits. Give the chance as a decimal."
        )
        raise LimitError(message.format(limit=MOST_DIGITS))


def _ways(tries: int, chance: Fraction) -> Iterator[int]:
    """The chances of 0, 1, 2, … successes over one denominator. Each comes from the one before."""
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    ways = miss**tries
    for count in range(tries + 1):
        yield ways
        ways = ways * ((tries - count) * hit) // ((count + 1) * miss)


@lru_cache(maxsize=4)
def _chances(tries: int, chance: Fraction | float) -> list[Decimal]:
    """As `_ways`, in decimals."""
    if chance == 1:
        return [Decimal(count == tries) for count in range(tries + 1)]
    with localcontext(_WIDE):
        hit, miss = _decimal(Fraction(chance)), _decimal(1 - Fraction(chance))
        steps = (hit * (tries - count) / (miss * (count + 1)) for count in range(tries))
        return list(accumulate(steps, mul, initial=miss**tries))


@lru_cache(maxsize=4)
def _totals(tries: int, chance: Fraction | float) -> list[Decimal]:
    return list(accumulate(_chances(tries, chance), _WIDE.add))


def _decimal(value: Fraction) -> Decimal:
    return _WIDE.divide(value.numerator, value.denominator)
