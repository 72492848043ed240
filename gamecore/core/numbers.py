"""How a number is written, everywhere. Babel knows each language's signs."""

import math
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from itertools import count
from numbers import Real
from typing import Annotated

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

Value = Fraction | float
Places = Annotated[int, 0, 100]
MAX_READABLE_DENOMINATOR = 10**10
LONGEST_SHOWN_DENOMINATOR = 10**7
LONGEST_NUMBER_DENOMINATOR = 10**5
ALMOST_CERTAIN = math.nextafter(1, 0)
"""The most that a chance short of 1 may round to, so that it never reads 100%."""
_language = "en"
held_language: ContextVar[str | None] = ContextVar("held_language", default=None)
"""Wins over the usual one. The app's server writes pages in several languages at once."""


def use(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return held_language.get() or _language


@cache
def _signs(language: str) -> tuple[dict[int, str], str]:
    """What stands for the point and the comma, and what follows a percentage."""
    locale = Locale.parse(language)
    signs = {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)}
    return signs, locale.percent_formats[None].suffix[0]


def decimal_sign() -> str:
    return _signs(language())[0][ord(".")]


def in_a_row(numbers: Iterable[str]) -> str:
    """A list of numbers that may have a decimal sign."""
    return ("; " if decimal_sign() == "," else ", ").join(numbers)


def field(value: object, form: str = "") -> str:
    """Python's `format`, with the language's signs if the value is a number."""
    if not isinstance(value, Real):
        return format(value, form)
    written = format(float(value) if isinstance(value, Fraction) and form else value, form)
    return written.translate(_signs(language())[0])


def rounded(value: Value, places: int) -> Fraction:
    """Halves round up, as at school."""
    return Fraction(math.floor(Fraction(value) * 10**places + Fraction(1, 2)), 10**places)


def decimal(value: Value, places: Places = 2) -> str:
    """A number to at most so many decimal places: 7.5, 9.21 or 46,656."""
    whole, rest = divmod(int(rounded(abs(Fraction(value)), places) * 10**places), 10**places)
    digits = f"{whole:,}.{rest:0{places}}".rstrip("0").rstrip(".")
    sign = "−" if value < 0 and digits != "0" else ""
    return sign + digits.translate(_signs(language())[0])


def significant(value: Value, figures: Annotated[int, 1, 15] = 6) -> str:
    """To so many significant figures, and no fewer than four places: 0.0287332 or 159.7476."""
    power = math.floor(math.log10(abs(float(value)) or 1))
    if power < -6:
        digits, exponent = field(float(value), f".{figures - 1}e").split("e-")
        return f"{digits.replace('-', '−')} · 10^(−{int(exponent)})"
    places = max(4, figures - 1 - power)
    if math.isclose(shown := rounded(value, places), value, rel_tol=1e-13):
        return decimal(value, places)
    return field(shown, f",.{places}f").replace("-", "−")  # A last 0 is a figure too.


def percent(chance: Value, digits: Places = 1) -> str:
    """A chance as a percentage. Only the impossible reads 0% and only the certain 100%."""
    return percent_figure(chance, digits) + _signs(language())[1]


def percent_figure(chance: Value, digits: int = 1) -> str:
    """`percent` without its sign, where there is no room for one."""
    shown, step, bound = 100 * rounded(chance, digits + 2), Fraction(1, 10**digits), ""
    if _rounds_to_an_end(chance, digits):
        shown, bound = (100 - step, ">") if shown else (step, "<")
    return bound + field(shown, ".0f" if chance in (0, 1) else f".{digits}f")


def round_percent(chance: float) -> str:
    """With just the digits that it has, as on an axis: 25%, 2.5%."""
    return decimal(chance * 100, 6) + _signs(language())[1]


def share(part: int, whole: Annotated[int, 1, 10**30]) -> str:
    """A fraction as it was counted, not cancelled down, and its percentage: 11/20 = 55%."""
    value = Fraction(part, whole)
    ending = _as_percent(value, 0 if 100 % value.denominator == 0 else 1)
    return f"{decimal(part)}/{decimal(whole)} {ending}"


def show(chance: Value) -> str:
    """A chance as a fraction and a percentage, 91/216 ≈ 42.1%, or as a percentage alone."""
    if isinstance(chance, Fraction) and 1 < chance.denominator <= LONGEST_SHOWN_DENOMINATOR:
        return f"{chance} {_as_percent(chance, 1)}"
    return percent(chance)


def simple_ratio(chance: Value) -> Fraction:
    """The simplest fraction within three percentage points, or a round "1 in n" near the ends."""
    if chance > Fraction(1, 2):
        return 1 - simple_ratio(1 - Fraction(chance))
    if 0 < chance < Fraction(1, 8):
        n = math.floor(1 / Fraction(chance) + Fraction(1, 2))
        return Fraction(1, n if n <= 20 else round(n, 1 - len(str(n))))
    exact = Fraction(chance)
    near = (Fraction(round(exact * n), n) for n in count(1))
    return next(each for each in near if abs(each - exact) <= min(Fraction(3, 100), exact / 8))


def _rounds_to_an_end(chance: Value, digits: int) -> bool:
    return 0 < chance < 1 and rounded(chance, digits + 2) in (0, 1)


def _as_percent(value: Fraction, digits: int) -> str:
    relation = "≈ " if 1000 % value.denominator else "= "
    return ("" if _rounds_to_an_end(value, digits) else relation) + percent(value, digits)


def equals(value: Value) -> str:
    """The end of a sum: "= 7.5", or "≈ 9.21" where that is rounded."""
    return f"{'=' if rounded(value, 2) == value else '≈'} {decimal(value)}"


def show_number(value: Value) -> str:
    """A number that is no chance, as a fraction and a decimal: 19/6 ≈ 3.17."""
    if isinstance(value, Fraction) and 1 < value.denominator <= LONGEST_NUMBER_DENOMINATOR:
        return f"{value} {equals(value)}"
    return decimal(value) if rounded(value, 2) == value else equals(value)


def fraction(chance: Fraction) -> str:
    """The fraction itself, or its decimal value where it would be too long to read."""
    if chance.denominator <= MAX_READABLE_DENOMINATOR:
        return str(chance)
    near_one = 0.9999 < chance < 1
    return f"≈ 1 − {field(1 - chance, '.3g')}" if near_one else f"≈ {field(chance, '.6g')}"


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
