"""Zip files: a folder of handed-in files, or the parts of a workbook."""

import io
import zipfile
from pathlib import PurePosixPath

from gamecore.classroom import text
from gamecore.classroom.decoding import MAX_BYTES, FileError
from gamecore.errors import LimitError

MAX_FILES = 1_000
_MARKS_OF_A_DOCUMENT = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def members(data: bytes) -> list[tuple[str, bytes]]:
    """Each file's path and content, without what a Mac or Windows adds unasked."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [each for each in archive.infolist() if not _is_litter(each)]
            # zipfile never unpacks more than a part declares, so these sizes can be trusted.
            if sum(each.file_size for each in files) > MAX_BYTES:
                raise LimitError(text.TOO_LARGE_UNPACKED.format(limit=MAX_BYTES // 1_000_000))
            if len(files) > MAX_FILES:
                raise LimitError(text.TOO_MANY_FILES.format(limit=MAX_FILES))
            if any(each.flag_bits & 1 for each in files):
                raise FileError(text.ZIP_LOCKED)
            return [(each.filename, archive.read(each)) for each in files]
    except (FileError, LimitError):
        raise
    except Exception:  # Each way of packing has errors of its own.
        raise FileError(text.NOT_A_WORKBOOK) from None


def folder(data: bytes) -> list[tuple[str, bytes]] | None:
    """The files in a zip. None for any other file, also for a document that is a zip inside."""
    if not is_zip(data):
        return None
    files = members(data)
    if not files:
        raise FileError(text.EMPTY_FILE)
    return None if any(name in _MARKS_OF_A_DOCUMENT for name, _ in files) else files


def _is_litter(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename.lower()).parts
    hidden = any(part.startswith(("._", ".ds_", ".ipynb_", ".~", "~$")) for part in parts)
    return member.is_dir() or hidden or not _LITTER.isdisjoint(parts)
