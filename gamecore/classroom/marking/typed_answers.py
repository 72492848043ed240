"""Reads an answer in every way in which a pupil can have meant it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from gamecore.classroom.marking import notation
from gamecore.classroom.marking.arithmetic import NotASumError, TooBigError, evaluate
from gamecore.core.errors import GameError
from gamecore.core.language import N_, _, current
from gamecore.core.numbers import decimal_sign

Kind = Literal["chance", "number", "count"]
Refusal = Literal["ambiguous", "unreadable", "too_long"]
MAX_LENGTH = 100
COLON_DIVIDES = ("de",)
"""The languages whose schools write 2:3 for two thirds. Elsewhere it may be meant as odds."""

_DECIMAL = re.compile(r"[-+]?[0-9]*(?:\.([0-9]*))?(%|/10+|e[-+]?[0-9]+)?")
_MAYBE_ROUNDED = re.compile(r"(?<![0-9.])([0-9]*\.[0-9]+|[0-9]+(?= ?%))(?![0-9e])")
_NO_SUM = (NotASumError, TooBigError, ZeroDivisionError)
_UNREADABLE = {
    "chance": N_("That cannot be read as a probability. Write it like 3/40, 0.075 or 7.5%."),
    "number": N_("That cannot be read as a number. Write it like 12, 1.75 or 7/4."),
    "count": N_("This question asks for a whole number, like 12 or 3 × 4."),
}


class AnswerError(GameError):
    """A typed answer that cannot be judged. The message is for the pupil."""

    def __init__(self, verdict: Refusal, message: str) -> None:
        super().__init__(message)
        self.verdict: Refusal = verdict


@dataclass(frozen=True)
class Reading:
    written: str
    """The sum in plain symbols, which has no second reading."""
    value: Fraction
    step: Fraction | None = None
    """What the last digit is worth, if the answer is one decimal or percentage."""
    trails_off: bool = False
    """Written like 0.666…, so cut off and not rounded."""

    @property
    def rounded_parts(self) -> bool:
        """Whether this is a sum with decimals in it, which may have been rounded on the way."""
        return self.step is None and _MAYBE_ROUNDED.search(self.written) is not None

    def unrounded(self, least_digits: int) -> tuple[Fraction, Fraction]:
        """What the sum can come to if its decimals of so many digits were rounded or cut off."""
        if one_in := re.fullmatch(r"1 / ([1-9][0-9]+)", self.written):
            return Fraction(2, 2 * int(one_in[1]) + 1), Fraction(2, 2 * int(one_in[1]) - 1)
        pieces = _MAYBE_ROUNDED.split(self.written)
        low = high = self.value
        for decimal in set(pieces[1::2]):
            if len(decimal.replace(".", "").lstrip("0")) < least_digits:
                continue
            last_place, shifts = Fraction(1, 10 ** len(decimal.partition(".")[2])), [Fraction(0)]
            for nudge in (-last_place / 2, last_place):
                nudged = f"({Fraction(decimal) + nudge})"
                parts = (nudged if at % 2 and p == decimal else p for at, p in enumerate(pieces))
                with suppress(*_NO_SUM):
                    shifts.append(evaluate("".join(parts)) - self.value)
            low, high = low + min(shifts), high + max(shifts)
        return low, high


@dataclass(frozen=True)
class Answer:
    readings: list[Reading]
    """What it can properly mean, the most usual first."""
    guesses: list[Reading]
    """What may have been meant, though something else was written."""
    working: list[Reading]
    """What stands before the last equals sign."""
    doubt: str | None
    """A question to ask, if a comma or a point gives it two equally usual readings."""

    @property
    def value(self) -> Fraction:
        """For where no right answer helps to choose."""
        if self.doubt:
            raise AnswerError("ambiguous", self.doubt)
        return self.readings[0].value


def read_answer(typed: str, kind: Kind = "chance") -> Answer:
    if len(typed) > MAX_LENGTH or len(plain := notation.plain(typed)) > 2 * MAX_LENGTH:
        raise AnswerError(
            "too_long",
            _("That is too long. An answer can have up to {limit} characters.", limit=MAX_LENGTH),
        )
    if not typed.strip():
        raise AnswerError("unreadable", _("Type your answer first."))
    *working, last = [s for s in re.split(r"[=≈~→]+>?|->", plain) if s.strip()] or [""]
    if working and not re.search("[0-9]", last):  # 1/4 = x
        last = working.pop()
    symbols = notation.in_symbols(last)
    against = "to|zu" if current() in COLON_DIVIDES else ":|to|zu"
    if kind == "chance" and (odds := re.fullmatch(rf"([0-9]+) ?(?:{against}) ?([0-9]+)", symbols)):
        first, second = map(int, odds.groups())
        if not re.search("[÷➗d]", last):
            question = _(
                "Do you mean {first}/{second}, or {first} against {second}, which is "
                "{first}/{total}? Type it as a fraction.",
                first=first,
                second=second,
                total=first + second,
            )
            raise AnswerError("ambiguous", question)
    if kind != "chance" and re.fullmatch(r"[0-9.,]+ ?%", symbols):
        raise AnswerError(
            "unreadable", _("This question asks for a plain number, not a percentage.")
        )
    readings = _readings(symbols, kind, trails_off=last.rstrip("% ").endswith(".."))
    return Answer(
        readings,
        [each for meant in notation.misspellings(symbols) for each in _if_readable(meant, kind)],
        [each for side in working for each in _if_readable(notation.in_symbols(side), kind)],
        _doubt(symbols, readings, kind),
    )


def _readings(symbols: str, kind: Kind, *, trails_off: bool = False) -> list[Reading]:
    readings: dict[Fraction, Reading] = {}
    refusal = AnswerError("unreadable", _(_UNREADABLE[kind]))
    with suppress(NotASumError):
        for written in notation.spellings(symbols):
            try:
                value = evaluate(written)
            except ZeroDivisionError:
                refusal = AnswerError(
                    "unreadable", _("Nothing can be divided by 0. Look at your fraction again.")
                )
            except TooBigError:
                refusal = AnswerError(
                    "too_long",
                    _("That number has too many digits to work out. Look at your powers again."),
                )
            else:
                if kind != "count" or value.denominator == 1:
                    readings.setdefault(value, Reading(written, value, _step(written), trails_off))
    if not readings:
        raise refusal
    return list(readings.values())


def _if_readable(symbols: str, kind: Kind) -> list[Reading]:
    try:
        return _readings(symbols, kind)
    except AnswerError:
        return []


def _step(written: str) -> Fraction | None:
    decimal = _DECIMAL.fullmatch(written.replace(" ", ""))
    # 7/10 is a fraction like any other; 67/100 is a way to write 67%.
    if not decimal or decimal[2] == "/10":
        return None
    places, scale = decimal.groups("")
    try:
        return evaluate(f"1{scale}") / Fraction(10) ** len(places)
    except TooBigError:
        return None


def _doubt(symbols: str, readings: list[Reading], kind: Kind) -> str | None:
    signs = "[.,]" if kind == "count" else "[.,]".replace(decimal_sign(), "")
    numeral = re.search(rf"(?<![0-9.,])[1-9][0-9]{{0,2}}{signs}[0-9]{{3}}(?![0-9.,])", symbols)
    if not numeral or len(readings) == 1:
        return None
    decimal = numeral[0].replace(",", ".").rstrip("0").rstrip(".")
    return _(
        "Do you mean {decimal} or {whole}? Type the one you mean, just as it is written here.",
        decimal=decimal.replace(".", decimal_sign()),
        whole=re.sub("[.,]", "", numeral[0]),
    )
