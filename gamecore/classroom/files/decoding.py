"""From a user's file to its bytes and its text, within the limits."""

import os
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
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
ENCODINGS_BY_STATISTICS = ("cp1252", "mac-roman")
"""What Excel writes on Windows, and wrote on a Mac. Only these need chardet's language models."""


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
    """The text of a user's file, in whichever encoding their program wrote it."""
    import chardet  # Slow to load, and most pages are never given a file.

    if not data.strip():
        raise FileError(_(EMPTY))
    allowed = ENCODINGS + ENCODINGS_BY_STATISTICS
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=allowed, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise FileError(
            _("This kind of file cannot be read. Save it as CSV or xlsx, or paste its text.")
        )
    return plain_text(data, found["encoding"])


def plain_text(data: bytes, encoding: str = "utf-8") -> str:
    """With plain line ends, and without the marks and padding that some programs add."""
    written = data.decode(encoding, "replace").rstrip("\0\x1a").replace("\ufeff", "")
    return written.replace("\0", " ").replace("\r\n", "\n").replace("\r", "\n")
