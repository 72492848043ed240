"""Zip files: a folder of handed-in files, or the parts of a workbook."""

import io
import zipfile
from pathlib import PurePosixPath

from gamecore.classroom.files.decoding import EMPTY, MAX_BYTES, FileError
from gamecore.core.errors import LimitError
from gamecore.core.language import N_, _

MAX_FILES = 1_000
DAMAGED = N_(
    "This file is damaged, or is no xlsx workbook. Save it again as xlsx or CSV. If it is a zip, "
    "unpack it first."
)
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
                raise LimitError(
                    _(
                        "Unpacked, this file is more than {limit} MB, the most that can be read. "
                        "Give just the files you need, or save just the sheet with the data as "
                        "CSV.",
                        limit=MAX_BYTES // 1_000_000,
                    )
                )
            if len(files) > MAX_FILES:
                raise LimitError(
                    _(
                        "This zip holds more than {limit:,} files, the most that can be read.",
                        limit=MAX_FILES,
                    )
                )
            if any(each.flag_bits & 1 for each in files):
                raise FileError(
                    _("This zip has a password. Unpack it, and upload the files in it.")
                )
            return [(each.filename, archive.read(each)) for each in files]
    except (FileError, LimitError):
        raise
    except Exception:  # Each way of packing has errors of its own.
        raise FileError(_(DAMAGED)) from None


def folder(data: bytes) -> list[tuple[str, bytes]] | None:
    """The files in a zip. None for any other file, also for a document that is a zip inside."""
    if not is_zip(data):
        return None
    files = members(data)
    if not files:
        raise FileError(_(EMPTY))
    return None if any(name in _MARKS_OF_A_DOCUMENT for name, _data in files) else files


def _is_litter(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename.lower()).parts
    hidden = any(part.startswith(("._", ".ds_", ".ipynb_", ".~", "~$")) for part in parts)
    return member.is_dir() or hidden or not _LITTER.isdisjoint(parts)
