"""From a user's file to its bytes and its text, within the limits."""

import codecs
import os
import re
from functools import partial
from pathlib import Path

from gamecore.core.errors import GameError, LimitError, shown
from gamecore.core.language import N_, _

MAX_BYTES = 5_000_000
Source = str | os.PathLike[str] | bytes
"""A path, or the content of an upload."""
EMPTY = N_("There is nothing in it.")
CANNOT_OPEN = N_("The file {given} cannot be opened. Check its name and its folder.")
OTHER_FORMAT = N_(
    "This file has format {given}, but this gamecore reads format {known}. Update it."
)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD = re.compile(
    r"(?<=[a-z])[À-ÖØ-ÞŠŽŸŒ‘]|(?<=[A-Z])[ŠŸ](?=[a-z])|(?<=[A-Za-z])[Õ§‰¸ˆ‚ƒ†‡]|\ufffd"
)
"""What an accented letter becomes in the wrong one of the two old encodings: HŠufigkeit."""


class FileError(GameError):
    """A file or pasted text that cannot be read. Names the row and the cause where it can."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(
            _(
                "That is more than {limit} MB, the most that can be read.",
                limit=MAX_BYTES // 1_000_000,
            )
        )


def content(source: Source) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        check_size(len(source))
        return bytes(source)
    try:
        with Path(source).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, TypeError, ValueError):
        given = os.fspath(source) if isinstance(source, os.PathLike) else source
        name = repr(given) if isinstance(given, str) and len(given) < 300 else shown(given)
        raise FileError(_(CANNOT_OPEN, given=name)) from None
    check_size(len(data))
    return data


def decoded(data: bytes) -> str:
    """Text in UTF-8, UTF-16, Windows-1252 or MacRoman, with every line end made a plain one."""
    if not data.strip():
        raise FileError(_(EMPTY))
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    if not marked and data[:200].count(0) > len(data[:200]) // 4:
        marked = ["utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"]
    for encoding in marked or [
        "utf-8",
        *sorted(("cp1252", "mac_roman"), key=partial(_oddness, data)),
    ]:
        try:
            written = data.decode(encoding).rstrip("\0\x1a")
        except UnicodeDecodeError:
            continue
        if written.count("\0") <= len(written) // 1000 + 1:  # More than a stray one: not text.
            written = written.replace("\ufeff", "").replace("\0", " ")
            return written.replace("\r\n", "\n").replace("\r", "\n")
    raise FileError(
        _("This kind of file cannot be read. Save it as CSV or xlsx, or paste its text.")
    )


def _oddness(data: bytes, encoding: str) -> int:
    return len(_ODD.findall(data[:100_000].decode(encoding, "replace")))
