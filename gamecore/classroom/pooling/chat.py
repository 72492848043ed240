"""Finds result codes amid names, times and other words, by their pattern and their checksum."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gamecore.classroom.pooling.codes import LENGTHS, CodeError, Result, read_code
from gamecore.core.errors import LimitError
from gamecore.core.language import _

MAX_CANDIDATES = 10_000
_SYMBOL, _DASH, _SPACE = r"[^\W_]", "[-‐‑‒–—−]", r"[ \t\u00a0]{0,3}"
_GAP = rf"{_SPACE}(?:(?:{_DASH}{{1,2}}(?: ?\r?\n)?|[._]){_SPACE})?"
"""Between two groups. A long code can be wrapped after a hyphen."""
_WHOLE = "|".join(
    rf"{letter}[0-9OIL](?:{_GAP}{_SYMBOL}{{4}}){{{length // 4}}}(?!{_SYMBOL})"
    for letter, length in LENGTHS.items()
)
_HYPHENATED = (
    rf"(?=\S{{0,40}}?(?:[A-Z][0-9]|[0-9][A-Z])){_SYMBOL}{{1,3}}"
    rf"(?:{_DASH}{_SYMBOL}{{3,5}}){{2,9}}(?!{_SYMBOL})"
)
"""With room for a lost or doubled character. A date has no letter beside a digit."""
_CODE = re.compile(
    rf"(?<!{_SYMBOL})(?=(?P<whole>{_WHOLE})?)(?:{_HYPHENATED}|{_WHOLE})", re.IGNORECASE
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060]")


@dataclass(frozen=True)
class Found:
    written: str
    result: Result | None
    """None if the code is mistyped."""


def find_codes(chat: str) -> Iterator[Found]:
    for count, match in enumerate(_CODE.finditer(_INVISIBLE.sub("", chat))):
        if count == MAX_CANDIDATES:
            raise LimitError(
                _("Too much of this text looks like codes. Give just this lesson's part.")
            )
        try:
            yield Found(match["whole"], read_code(match["whole"] or ""))
        except CodeError:
            yield Found(match[0], None)
