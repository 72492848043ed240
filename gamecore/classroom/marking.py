"""Judges a typed answer against the exact value, and against the values of known slips."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from gamecore.classroom import answer_text as text
from gamecore.classroom.typed import AnswerError, Kind, Reading, Refusal, read_answer
from gamecore.errors import number, whole_number

Value = Fraction | float
Verdict = Literal["right", "wrong", "more_digits", "rounding"] | Refusal
FLOAT_NOISE = Fraction(1, 10**12)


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
    digits: int = 2,
    slips: Mapping[str, Value] | None = None,
) -> Judgement:
    """`digits` is how many significant digits a rounded answer needs."""
    number("exact", exact, -1e300, 1e300)
    digits = whole_number("digits", digits, 1, 12)
    try:
        reading = read_answer(typed, kind)
    except AnswerError as refusal:
        return Judgement(refusal.verdict, str(refusal))
    value, fit = reading.value, _fit(reading, exact, kind, digits)
    fits = {
        name: _fit(reading, slip, kind, digits)
        for name, slip in (slips or {}).items()
        if not _same(slip, exact)
    }
    slip = next((name for how in ("exact", "rounded") for name in fits if fits[name] == how), None)

    if fit == "exact" or (fit == "rounded" and slip is None):
        return Judgement("right", text.RIGHT, value)
    # Digits that fit the answer and a slip alike do not show which of them the pupil meant.
    if fit == "rounded" or (fit == "coarse" and slip is None):
        return Judgement("more_digits", text.MORE_DIGITS, value)
    if kind == "chance" and reading.bare and 1 < value <= 100 and slip is None:
        return Judgement("ambiguous", text.PERCENT_MEANT.format(number=f"{float(value):.10g}"))
    if fit == "close" and slip is None:
        return Judgement("rounding", text.CHECK_ROUNDING, value)
    impossible = kind == "chance" and not 0 <= value <= 1
    return Judgement("wrong", text.NOT_A_CHANCE if impossible else text.WRONG, value, slip)


def matches(typed: str, value: Value, kind: Kind = "chance", *, digits: int = 2) -> bool:
    """Whether the typed answer is this value, exactly or well rounded."""
    return judge(typed, value, kind, digits=digits).right


def _fit(
    reading: Reading, target: Value, kind: Kind, digits: int
) -> Literal["exact", "rounded", "coarse", "close", "off"]:
    if _same(reading.value, target):
        return "exact"
    exact = Fraction(target)
    if kind == "count" or exact == 0:
        return "off"
    error, needed = abs(reading.value - exact), _last_place(exact, digits)
    if reading.step is None:
        # A fraction claims to be exact, unless the answer itself has no exact form.
        approximate = reading.rounded_parts or isinstance(target, float)
        return "rounded" if approximate and error <= needed / 2 else "off"
    certain = kind == "chance" and reading.value in (0, 1)
    if certain and reading.step == 1:
        return "off"  # "1" says that it must happen; it is no rounded 0.665.
    cut_off = reading.trails_off and 0 < abs(exact) - abs(reading.value) < reading.step
    if cut_off or error <= reading.step / 2 + abs(exact) * FLOAT_NOISE:
        return "rounded" if reading.step <= needed and not certain else "coarse"
    near = reading.step <= needed and error < max(reading.step, needed / 10)
    return "close" if near and not certain else "off"


def _same(one: Value, other: Value) -> bool:
    noise = FLOAT_NOISE if isinstance(one, float) or isinstance(other, float) else 0
    return abs(Fraction(one) - Fraction(other)) <= abs(Fraction(other)) * noise


def _last_place(value: Fraction, digits: int) -> Fraction:
    """What the last of so many significant digits is worth; at most 1."""
    place = Fraction(1)
    while abs(value) < place * 10 ** (digits - 1):
        place /= 10
    return place
