"""Judges a typed answer against the exact value, and against the values of known slips."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from gamecore.classroom.marking.typed_answers import (
    AnswerError,
    Kind,
    Reading,
    Refusal,
    read_answer,
)
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal_sign

Verdict = Literal["right", "wrong", "more_digits", "rounding"] | Refusal
MOST_DIGITS = 12
Digits = Annotated[int, 1, MOST_DIGITS]
FLOAT_NOISE = Fraction(1, 10**12)
FLOAT_DENOMINATORS = 10_000
DISPLAY = 7
"""The fewest significant digits that a calculator shows."""
MOST_DRIFT = Fraction(15, 100)
_PLAUSIBLE = ("right", "more_digits", "rounding")
_PREFERENCE = (*_PLAUSIBLE, "slip", "ambiguous", "wrong")
"""Of two proper readings, the one that comes first here is taken."""


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    message: str
    """A sentence for the pupil. It never gives the answer away."""
    value: Fraction | None = None
    slip: str | None = None
    """The name of the known slip that a wrong answer matches."""

    @property
    def right(self) -> bool:
        return self.verdict == "right"

    @property
    def is_try(self) -> bool:
        """False when the pupil is only asked to write the answer another way."""
        return self.verdict in ("right", "wrong")


def judge(
    typed: str,
    exact: Value,
    kind: Kind = "chance",
    *,
    digits: Digits = 2,
    slips: Mapping[str, Value] | None = None,
) -> Judgement:
    """`digits` is how many significant digits a rounded answer needs."""
    try:
        answer = read_answer(typed, kind)
    except AnswerError as refusal:
        return Judgement(refusal.verdict, str(refusal))
    slips = {name: slip for name, slip in (slips or {}).items() if not is_same(slip, exact)}

    def judged(readings: list[Reading]) -> list[tuple[Reading, Judgement]]:
        return [(each, _judged(each, exact, kind, digits, slips)) for each in readings]

    proper = judged(answer.readings)
    usual = proper[0][0]
    best, judgement = min(proper, key=lambda pair: _PREFERENCE.index(_standing(pair[1])))
    if judgement.verdict == "wrong":
        for guess, found in judged(answer.guesses):
            if found.verdict in _PLAUSIBLE:
                return _which(usual, guess)
        if any(found.verdict in _PLAUSIBLE for _side, found in judged(answer.working)):
            return Judgement(
                "rounding",
                _(
                    "The two sides of your = sign are not equal. Work it out again, with more "
                    "digits."
                ),
                judgement.value,
            )
    rivals = [each for each, found in proper if found.slip and each is not best]
    # 10,000 is hardly a way to write 10.
    padded = re.search(r"\.000\b", best.written)
    if answer.doubt and (rivals or padded or _standing(judgement) in ("wrong", "ambiguous")):
        return Judgement("ambiguous", answer.doubt)
    return _which(best, rivals[0]) if rivals else judgement


def _judged(
    reading: Reading, exact: Value, kind: Kind, digits: int, slips: Mapping[str, Value]
) -> Judgement:
    value, fit = reading.value, _fit(reading, exact, kind, digits)
    fits = {name: _fit(reading, slip, kind, digits) for name, slip in slips.items()}
    slip = next((name for how in ("exact", "rounded") for name in fits if fits[name] == how), None)

    if fit == "exact" or (fit == "rounded" and slip is None):
        return Judgement("right", _("That is right."), value)
    # Digits that fit the answer and a slip alike do not show which of them the pupil meant.
    if fit == "rounded" or (fit == "coarse" and slip is None):
        return Judgement(
            "more_digits",
            _(
                "That may be right, but it is rounded too much to tell. Give one or two more "
                "digits."
            ),
            value,
        )
    if slip is None:
        if kind == "chance" and _lacks_percent_sign(reading, exact, digits):
            return Judgement(
                "ambiguous",
                _("Do you mean {number:.6g}%? Then give the number with its % sign.", number=value),
            )
        if fit == "close":
            return Judgement(
                "rounding",
                _("Very close. Check your last digit, and round only at the very end."),
                value,
            )
    if kind != "count" and "exact" not in fits.values() and _rounded_early(reading, exact):
        return rounded_on_the_way(value)
    impossible = kind == "chance" and not 0 <= value <= 1
    return Judgement(
        "wrong",
        _("That is not it yet. A probability always lies between 0 and 1, that is 0% and 100%.")
        if impossible
        else _("That is not it yet."),
        value,
        slip,
    )


def rounded_on_the_way(value: Fraction) -> Judgement:
    message = _(
        "Your method may be right, but rounded numbers in it can move the result too "
        "far. Give them more digits, or use fractions."
    )
    return Judgement("more_digits", message, value)


def _standing(judgement: Judgement) -> str:
    return "slip" if judgement.slip else judgement.verdict


def _which(one: Reading, other: Reading) -> Judgement:
    return Judgement(
        "ambiguous",
        _(
            "Do you mean {one} or {other}? Type the one you mean, just as it is written here.",
            one=one.written.replace(".", decimal_sign()),
            other=other.written.replace(".", decimal_sign()),
        ),
    )


def _lacks_percent_sign(reading: Reading, exact: Value, digits: int) -> bool:
    if "%" in reading.written:
        return False
    if re.fullmatch("[0-9.]+", reading.written) and 1 < reading.value <= 100:
        return True
    step = reading.step and reading.step / 100
    as_percent = replace(reading, value=reading.value / 100, step=step)
    return _fit(as_percent, exact, "chance", digits) in ("exact", "rounded")


def _rounded_early(reading: Reading, target: Value) -> bool:
    """Whether the sum would be right if its decimals had all their digits."""
    if reading.step is not None:
        return False
    exact = Fraction(target)
    # Most decimals of one digit are given ones, and almost any sum of them could be stretched.
    near = abs(reading.value - exact) <= abs(exact) * MOST_DRIFT
    low, high = reading.unrounded(least_digits=1 if never_ends(exact) and near else 2)
    return low <= exact <= high


def _fit(
    reading: Reading, target: Value, kind: Kind, digits: int
) -> Literal["exact", "rounded", "coarse", "close", "off"]:
    if is_same(reading.value, target):
        return "exact"
    exact = Fraction(target)
    if kind == "count" or exact == 0:
        return "off"
    error, needed = abs(reading.value - exact), min(last_place(exact, digits), Fraction(1))
    if reading.step is None:
        # A fraction claims to be exact, unless the answer itself has no exact form.
        if error > needed / 2 or not (reading.rounded_parts or isinstance(target, float)):
            return "off"
        approximate = reading.rounded_parts or isinstance(as_fraction(target), float)
        return "rounded" if approximate else "close"
    certain = kind == "chance" and reading.value in (0, 1)
    if certain and reading.step == 1:
        return "off"  # "1" says that it must happen; it is no rounded 0.665.
    # Some calculators cut off what does not fit their display.
    trails_off = reading.trails_off or reading.step <= min(needed, last_place(exact, DISPLAY))
    cut_off = trails_off and abs(reading.value) < abs(exact) and error < reading.step
    if cut_off or error <= reading.step / 2 + abs(exact) * FLOAT_NOISE:
        return "rounded" if reading.step <= needed and not certain else "coarse"
    if reading.step == 1:
        # The zeros in 1170 may only fill up. Hardly anyone rounds a whole number of three digits.
        if exact % 1 and _rounds_to(reading.value, exact, max(digits, 3)):
            return "rounded"
        if _rounds_to(reading.value, exact, 2 if exact % 1 else 3):
            return "coarse"
    near = reading.step <= needed and error < max(reading.step, needed / 10)
    return "close" if near and not certain else "off"


def is_same(one: Value, other: Value) -> bool:
    if not (isinstance(one, float) or isinstance(other, float)):
        return one == other
    return abs(Fraction(one) - Fraction(other)) <= abs(Fraction(other)) * FLOAT_NOISE


def as_fraction(value: Value) -> Value:
    """The fraction that a float such as `1 / 6` or 3.5 stands for, if there is a plain one."""
    plain = Fraction(value).limit_denominator(FLOAT_DENOMINATORS)
    return plain if is_same(plain, value) else value


def never_ends(value: Value) -> bool:
    return isinstance(value, Fraction) and 10**30 % value.denominator != 0


@lru_cache(maxsize=256)
def last_place(value: Fraction, digits: int) -> Fraction:
    """What the last of so many significant digits is worth."""
    place = Fraction(10) ** len(str(abs(int(value))))
    while abs(value) < place * 10 ** (digits - 1):
        place /= 10
    return place


def _rounds_to(whole: Fraction, exact: Fraction, digits: int) -> bool:
    """Whether it is the exact value to so many significant digits, or more, filled with zeros."""
    place = last_place(exact, digits)
    while whole % place:
        place /= 10
    return abs(whole - exact) <= place / 2
