"""How a chance is written, everywhere."""

import math
from fractions import Fraction

MAX_READABLE_DENOMINATOR = 10**10
ALMOST_CERTAIN = math.nextafter(1, 0)
"""The most that a chance short of 1 may round to, so that it never reads 100%."""


def percent(chance: float | Fraction, digits: int = 1) -> str:
    """Halves round up, as at school. Only the impossible reads 0% and only the certain 100%."""
    steps = 100 * 10**digits
    rounded = math.floor(Fraction(chance) * steps + Fraction(1, 2))
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if rounded == 0 and chance > 0:
        return f"<{100 / steps:.{digits}f}%"
    if rounded == steps and chance < 1:
        return f">{100 - 100 / steps:.{digits}f}%"
    return f"{rounded / 10**digits:.{digits}f}%"


def fraction(chance: Fraction) -> str:
    """The fraction itself, or its decimal value where it would be too long to read."""
    if chance.denominator <= MAX_READABLE_DENOMINATOR:
        return str(chance)
    return f"≈ 1 − {float(1 - chance):.3g}" if 0.9999 < chance < 1 else f"≈ {float(chance):.6g}"
