"""Reads an answer the way pupils type it."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from gamecore.classroom import answer_text as text
from gamecore.classroom.arithmetic import NotASumError, TooBigError, evaluate
from gamecore.errors import GameError, choice, shown

Kind = Literal["chance", "number", "count"]
KINDS = ("chance", "number", "count")
Refusal = Literal["ambiguous", "unreadable", "too_long"]
MAX_LENGTH = 100

_SYMBOLS = str.maketrans("−–—‐×x·⋅∙÷⁄∕[]{}’", "----*****///()()'")
_UNITS = re.compile(
    r"(?<=[\d\s)])(points?|hits?|shots?|games?|turns?|rolls?|dice|discs?|chips?|squares?|ways?"
    r"|times|cm|punkte?|treffer|spiele?|würfe|züge)$"
)
_IN_WORDS = re.compile(r"(?<![a-z])(out\s*of|in|of|von|aus)(?![a-z])")
_NUMERAL = re.compile(r"[0-9.,]*[0-9]")
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_DECIMAL = re.compile(r"[-+]?[0-9]*(?:\.([0-9]*))?(%|/10+)?")


class AnswerError(GameError):
    """A typed answer that cannot be judged. The message is for the pupil."""

    def __init__(self, verdict: Refusal, message: str) -> None:
        super().__init__(message)
        self.verdict: Refusal = verdict


@dataclass(frozen=True)
class Reading:
    value: Fraction
    step: Fraction | None = None
    """What the last digit is worth, if the answer is one decimal or percentage."""
    bare: bool = False
    """One number, with no per cent sign."""
    rounded_parts: bool = False
    """A sum with decimals in it, which may have been rounded on the way."""
    trails_off: bool = False
    """Written like 0.666…, so cut off and not rounded."""


def read_answer(typed: str, kind: Kind = "chance") -> Reading:
    choice("kind", kind, KINDS)
    if not isinstance(typed, str):
        raise AnswerError("unreadable", text.NOT_TEXT.format(given=shown(typed)))
    if len(typed) > MAX_LENGTH or len(plain := _plain(typed)) > 2 * MAX_LENGTH:
        raise AnswerError("too_long", text.ANSWER_TOO_LONG.format(limit=MAX_LENGTH))
    if not typed.strip():
        raise AnswerError("unreadable", text.NO_ANSWER)
    trails_off = plain.rstrip("% ").endswith("..")
    plain = _tidied(re.sub(r"\.+(?=\s*%?$)", "", plain))
    if kind == "chance" and (ratio := re.fullmatch(r"([0-9]+) ?(?::|to|zu) ?([0-9]+)", plain)):
        first, second = map(int, ratio.groups())
        question = text.ODDS_OR_FRACTION.format(first=first, second=second, total=first + second)
        raise AnswerError("ambiguous", question)
    if kind != "chance" and "%" in plain:
        raise AnswerError("unreadable", text.NO_PERCENT)
    try:
        written = _with_decimal_points(plain.replace(":", "/"), kind)
        value = evaluate(written)
    except NotASumError:
        raise AnswerError("unreadable", text.UNREADABLE[kind]) from None
    except ZeroDivisionError:
        raise AnswerError("unreadable", text.DIVIDED_BY_ZERO) from None
    except TooBigError:
        raise AnswerError("too_long", text.ANSWER_TOO_BIG) from None
    if kind == "count" and value.denominator != 1:
        raise AnswerError("unreadable", text.UNREADABLE[kind])
    if decimal := _DECIMAL.fullmatch(written.replace(" ", "")):
        places, scale = decimal.groups("")
        step = evaluate(f"1{scale}") / 10 ** len(places)
        # 7/10 is a fraction like any other; 67/100 is a way to write 67%.
        return Reading(value, None if scale == "/10" else step, not scale, trails_off=trails_off)
    return Reading(value, rounded_parts=re.search(r"\.|[0-9] ?%", written) is not None)


def _plain(typed: str) -> str:
    """The same answer in ASCII symbols. Folding alone would turn 1½ into 11/2 and 6² into 62."""
    typed = re.sub(r"([0-9]*) ?([¼-¾⅐-⅞])", r"(0\1+\2)", typed)
    typed = re.sub(r"[⁻⁰¹²³⁴-⁹]+", r"^(\g<0>)", typed)
    folded = unicodedata.normalize("NFKC", typed).lower()
    visible = "".join(c for c in folded if unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def _tidied(plain: str) -> str:
    plain = re.split(r"[=≈~]", plain.rstrip("= "))[-1].strip()  # Working may come first.
    plain = re.sub(r"^(about|approx\.?|roughly|ca\.?|etwa|rund)", "", plain)
    plain = re.sub(r"per ?cent|prozent", "%", _UNITS.sub("", plain))
    plain = _IN_WORDS.sub("/", plain).translate(_SYMBOLS).replace("**", "^")
    plain = re.sub(r" ?([.,]) ?", r"\1", plain).strip()
    plain = re.sub(r"^([0-9]+) ([0-9]{1,2} ?/ ?[0-9]+)(?= ?%?$)", r"(\1+\2)", plain)
    plain = re.sub(r"^([0-9]+ ?/ ?[0-9]+) ?%$", r"(\1)%", plain)
    return re.sub(r"(?<=[0-9])[ '](?=[0-9]{3}(?![0-9]))", "", plain)


def _with_decimal_points(plain: str, kind: Kind) -> str:
    """Settles what each comma and point means, or asks."""
    doubtful: list[str] = []

    def rewritten(match: re.Match[str], thousands: bool) -> str:
        numeral = match[0]
        percentage = plain[match.end() :].lstrip().startswith("%")
        could_group = "," in numeral or kind == "count"
        if _MAYBE_THOUSANDS.fullmatch(numeral) and could_group and not percentage:
            doubtful.append(numeral)
            return re.sub("[.,]", "" if thousands else ".", numeral)
        return _one_numeral(numeral)

    small = _NUMERAL.sub(lambda match: rewritten(match, False), plain)
    large = _NUMERAL.sub(lambda match: rewritten(match, True), plain)
    if not doubtful or evaluate(small) == evaluate(large):
        return large
    if kind == "count" and evaluate(small).denominator != 1:
        return large
    decimal = doubtful[0].replace(",", ".").rstrip("0").rstrip(".")
    whole = re.sub("[.,]", "", doubtful[0])
    raise AnswerError("ambiguous", text.COMMA.format(decimal=decimal, whole=whole))


def _one_numeral(numeral: str) -> str:
    if len(re.findall("[.,]", numeral)) <= 1:
        return numeral.replace(",", ".")
    for group, point in (",.", ".,"):
        if re.fullmatch(rf"[1-9][0-9]{{0,2}}([{group}][0-9]{{3}})+([{point}][0-9]+)?", numeral):
            return numeral.replace(group, "").replace(point, ".")
    raise NotASumError
