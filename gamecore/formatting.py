"""How a chance is written, everywhere."""

import math
from collections.abc import Sequence
from fractions import Fraction

MAX_READABLE_DENOMINATOR = 10**10
ALMOST_CERTAIN = math.nextafter(1, 0)
"""The most that a chance short of 1 may round to, so that it never reads 100%."""


def rounded(value: float | Fraction, places: int) -> Fraction:
    """Halves round up, as at school."""
    return Fraction(math.floor(Fraction(value) * 10**places + Fraction(1, 2)), 10**places)


def percent(chance: float | Fraction, digits: int = 1) -> str:
    """Only the impossible reads 0% and only the certain 100%."""
    shown, step = 100 * rounded(chance, digits + 2), 1 / 10**digits
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if shown == 0 and chance > 0:
        return f"<{step:.{digits}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{digits}f}%"
    return f"{float(shown):.{digits}f}%"


def points_ahead(chance: float, other: float, digits: int = 1) -> float:
    """The percentage points that a reader finds between two chances as `percent` writes them."""
    return float(100 * (rounded(chance, digits + 2) - rounded(other, digits + 2)))


def adding_up(parts: Sequence[float], total: float, places: int) -> list[Fraction]:
    """Each part rounded up or down, so that together they make their rounded total."""
    step = Fraction(1, 10**places)
    shown = [Fraction(part) // step * step for part in parts]
    most_cut = sorted(range(len(parts)), key=lambda at: shown[at] - Fraction(parts[at]))
    for at in most_cut[: max(0, (rounded(total, places) - sum(shown)) // step)]:
        shown[at] += step
    return shown


def fraction(chance: Fraction) -> str:
    """The fraction itself, or its decimal value where it would be too long to read."""
    if chance.denominator <= MAX_READABLE_DENOMINATOR:
        return str(chance)
    return f"≈ 1 − {float(1 - chance):.3g}" if 0.9999 < chance < 1 else f"≈ {float(chance):.6g}"
