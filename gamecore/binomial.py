"""How many of some independent tries succeed."""

from fractions import Fraction
from math import comb
from typing import TypeVar

ChanceT = TypeVar("ChanceT", Fraction, float)


def binomial_chance(successes: int, tries: int, chance: ChanceT) -> ChanceT:
    """That exactly so many independent tries succeed. A `Fraction` gives an exact answer."""
    if not 0 <= successes <= tries:
        return 0 * chance
    return comb(tries, successes) * chance**successes * (1 - chance) ** (tries - successes)
