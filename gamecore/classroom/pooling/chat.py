"""Finds result codes amid names, times and other words, and notices the mistyped ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from gamecore.classroom.pooling.codes import (
    ALPHABET,
    LENGTHS,
    CodeError,
    Result,
    normalised,
    passes_check,
    read_code,
)
from gamecore.core.errors import LimitError
from gamecore.core.language import _

_DASH = r"[-‐‑‒–—−]"
_EDGE = r"(?<![^\W_])"
_WORD = re.compile(r"[^\W_]{1,44}(?![^\W_])")
_GAP = re.compile(rf"[ \t\u00a0]{{0,3}}(?:{_DASH}{{1,2}}|[._])?[ \t\u00a0]{{0,3}}")
# X1 and Y2 are everyday words in a maths class, so those need two groups after them.
_HEAD = re.compile(r"[RSTVW][0-9]|[XYZ][0-9]\W?[^\W_]{4}\W?[^\W_]{4}", re.IGNORECASE)
# A quick sieve: a sound head, or hyphenated groups, or half a head before two whole groups.
_START = re.compile(
    rf"{_EDGE}(?=[RSTVWXYZ][0-9IL]|[^\W_]{{1,3}}(?:{_DASH}[^\W_]{{3,5}}){{2}}"
    rf"|(?:[^\W_]?[RSTVWXYZ1-9][^\W_]?)(?:[ \u00a0]?[0-9A-Z]{{4}}){{2,9}}(?![^\W_])).",
    re.IGNORECASE,
)
_SHAPE = re.compile(rf"[^\W_]{{1,3}}({_DASH}[^\W_]{{3,5}}){{2,9}}")
_DATE = re.compile(rf"[0-9]+{_DASH}[^\W\d]+{_DASH}[0-9]+")
_HEADS = {
    length: [
        f"{first}{digit}" for first in LENGTHS if LENGTHS[first] == length for digit in range(10)
    ]
    for length in set(LENGTHS.values())
}
MAX_CANDIDATES = 10_000
_LONGEST = max(LENGTHS.values()) + 1
_BROKEN_LINE = re.compile(rf"(?<=[^\W_]{{4}}{_DASH}) ?\r?\n ?(?=[0-9A-Z]{{4}}(?![^\W_]))")
"""A long code can be wrapped after a hyphen."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060]")


@dataclass(frozen=True)
class Found:
    written: str
    result: Result | None
    """None if the code is mistyped."""


def find_codes(chat: str) -> Iterator[Found]:
    chat = _BROKEN_LINE.sub("", _INVISIBLE.sub("", chat))
    starts = list(islice(_START.finditer(chat), MAX_CANDIDATES + 1))
    if len(starts) > MAX_CANDIDATES:
        raise LimitError(_("Too much of this text looks like codes. Give just this lesson's part."))
    position = 0
    suspect, suspect_end = "", 0
    for start in starts:
        if start.start() < position:
            continue
        if suspect and start.start() >= suspect_end:
            yield Found(suspect, None)
            suspect = ""
        spans = _spans(chat, start.start())
        if good := next(filter(None, map(_sound, spans)), None):
            suspect = ""  # It overlapped this code, so it was only the words before it.
            position = start.start() + len(good[0])
            yield Found(*good)
        elif not suspect:
            suspect = _suspect(spans)
            suspect_end = start.start() + len(suspect)
    if suspect:
        yield Found(suspect, None)


def _spans(chat: str, start: int) -> list[str]:
    """The text from `start` to the end of each following word, as far as a code could reach."""
    spans, position, symbols = [], start, 0
    while symbols < _LONGEST and (word := _WORD.match(chat, position)):
        symbols += len(word[0])
        spans.append(chat[start : word.end()])
        gap = _GAP.match(chat, word.end())
        position = gap.end() if gap else word.end()
    return spans


def _sound(span: str) -> tuple[str, Result] | None:
    if LENGTHS.get(span[0].upper()) == len(plain := normalised(span)) and passes_check(plain):
        with suppress(CodeError):
            return span, read_code(span)
    return None


def _suspect(spans: list[str]) -> str:
    """The span that was meant as a code, if any."""
    for span in reversed(spans):
        if _SHAPE.fullmatch(span) and not _DATE.fullmatch(span) and _mixed(span):
            return span
    if spans and _HEAD.match(spans[-1]):
        length = LENGTHS[spans[0][0].upper()]
        nearest = min(spans, key=lambda span: abs(len(normalised(span)) - length))
        joined = [span for span in spans if " " not in span][-1]
        if abs(len(normalised(nearest)) - length) <= 1 and not _prose(nearest):
            return nearest
        if len(normalised(joined)) >= 6 and not _prose(joined):
            return joined
    return next((span for span in spans if _mixed(span) and _sound_but_for_its_head(span)), "")


def _mixed(span: str) -> bool:
    """Letters with digits, or capitals: neither ordinary words nor a telephone number."""
    return span.isupper() or bool(re.search("[0-9]", span) and re.search(r"[^\W\d]", span))


def _prose(span: str) -> bool:
    """As in "R2 is done": an ordinary word that is too short or long for a group."""
    words = span.split()[1:]
    return any(word.isalpha() and not word.isupper() and not 3 <= len(word) <= 5 for word in words)


def _sound_but_for_its_head(span: str) -> bool:
    plain = normalised(span)
    grouped = all(len(word) == 4 for word in re.findall(r"[^\W_]+", span)[1:])
    for length, heads in _HEADS.items():
        body = plain[2 - length :]
        if grouped and abs(len(plain) - length) <= 1 and all(c in ALPHABET for c in body):
            # One slip leaves the letter or the lesson in place, which rules out most prose.
            likely = (head for head in heads if set(head) & set(plain[: 2 - length]))
            if any(_sound(head + body) for head in likely):
                return True
    return False
