"""The files that the releases wrote into a working folder."""

import re
from contextlib import suppress
from pathlib import Path

from gamecore.classroom.storage.format_1 import Files, news_in, take_in
from gamecore.classroom.storage.old_classes import KEY
from gamecore.classroom.storage.store import Store, StoreError, as_store_errors
from gamecore.core.language import _

_FOLDERS = re.compile(f"{KEY}|devices|teacher(/secrets)?|(classes|simulated)(/{KEY})?")
_FILES = re.compile(
    rf"((simulated/)?{KEY}/)?lesson-[0-9]{{1,2}}(-answers-[0-9]+)?(-unread-\w+)?\.txt"
    rf"|(.*/)?({KEY}/[\w-]+|secrets/[\w-]+)\.json|(.*/)?\.{KEY}\.part"
    rf"|.*/(classes|dice|flicks|test|local|{KEY})(-unread-\w+)?\.json"
    rf"|(classes|simulated)/{KEY}/{KEY}|simulated/clock"
)


def files_in(folder: Path) -> Files:
    """All of them, or an error."""
    try:
        found = (name for name in _names(folder) if _FILES.fullmatch(name))
        return {n: ((folder / n).read_bytes(), (folder / n).stat().st_mtime) for n in found}
    except OSError as error:
        message = _("{file} cannot be read ({reason}), so the earlier work is left as it is.")
        raise StoreError(message.format(file=error.filename, reason=error.strerror)) from error


def move_in(store: Store, folder: Path) -> None:
    """Each step has the store to itself, so that no page sees half of the files."""
    with as_store_errors():
        if _names(folder):
            with store.transaction():
                take_in(store, files_in(folder))
            with store.transaction():
                remove_what_is_in(store, folder)


def remove_what_is_in(store: Store, folder: Path) -> None:
    for name in (files := files_in(folder)).keys() - news_in(store, files).keys():
        (folder / name).unlink()
    for name in filter(_FOLDERS.fullmatch, _names(folder)):
        with suppress(OSError):  # It has somebody else's files too.
            (folder / name).rmdir()


def _names(root: Path, inner: str = "") -> list[str]:
    """Of our files and folders. Unlike a glob, it fails where it cannot look."""
    found = []
    for name in (inner + path.name for path in (root / inner).iterdir()) if root.is_dir() else ():
        if _FOLDERS.fullmatch(name) and not (root / name).is_file():
            found += [*_names(root, f"{name}/"), name]
        elif _FILES.fullmatch(name):
            found.append(name)
    return found
