"""The store of a working folder. It is made at its first use, and takes in earlier files."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gamecore.classroom.notebooks import folder_around
from gamecore.classroom.storage import old_folder
from gamecore.classroom.storage.backups import BACKUPS, BackedUpStore
from gamecore.classroom.storage.format_1 import take_in
from gamecore.classroom.storage.store import SCHEMA, Store, StoreError, connect
from gamecore.classroom.storage.store_file import StoreFile

FOLDER, FILE = "my_answers", "store.sqlite"
UNFINISHED = "store.unfinished"
"""Lies beside a store that is being made, since that looks like one that was cut to nothing."""


class FolderStore(BackedUpStore):
    def __init__(self, folder: str | Path, exists: bool = False) -> None:
        """With `exists`, a missing folder is a missing disk, and no new store is begun in it."""
        self.folder, self.exists = Path(folder).absolute(), exists
        self._stand_in: Store | None = None
        super().__init__(self.folder / FILE)

    def __repr__(self) -> str:
        return f"FolderStore({str(self.folder)!r}, {self.exists})"

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        try:
            if not self.exists and (writing or not self._stand_in or not self._is_new()):
                self._begin()
        except (StoreError, sqlite3.OperationalError, OSError) as error:
            if writing or is_busy(error):
                raise
            # Where no store can be made, a release's files can still be read.
            take_in(stand_in := Store(), old_folder.files_in(self.folder))
            self._stand_in = stand_in if self._is_new() else None  # Or those were being removed.
        connection = self._stand_in.connection if self._stand_in else super().connection
        with connection(writing) as database:
            yield database

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        with self.transaction():
            old_folder.remove_what_is_in(self, self.folder)
            super().erase(pupils, class_key)

    def _is_new(self) -> bool:
        """The folder of backups shows that there has been a store."""
        try:
            names = os.listdir(self.folder)
        except (FileNotFoundError, NotADirectoryError):
            return True
        return BACKUPS not in names and (UNFINISHED in names or FILE not in names)

    def _begin(self) -> None:
        if self._is_new():
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / UNFINISHED).touch()
            with closing(connect(self.path.as_uri())) as database:
                try:
                    database.executescript(f"BEGIN IMMEDIATE; {SCHEMA} COMMIT;")
                except sqlite3.OperationalError:
                    database.rollback()
                    if not database.execute("PRAGMA user_version").fetchone()[0]:
                        raise  # Otherwise another page was quicker.
            with (store := StoreFile(self.path)).transaction():
                take_in(store, old_folder.files_in(self.folder))
            self._backups.mkdir(exist_ok=True)
            (self.folder / UNFINISHED).unlink(missing_ok=True)
        self.exists, self._stand_in = True, None
        with suppress(StoreError):  # The old files stay, and the app says why.
            old_folder.move_in(StoreFile(self.path), self.folder)


def is_busy(error: Exception) -> bool:
    return getattr(error.__cause__ or error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


def store_near(here: Path) -> FolderStore:
    """The working folder's, for all languages, unless there is one in `here` or no such folder."""
    folder = None if (here / FOLDER).is_dir() else folder_around(here)
    return FolderStore((folder / "lessons" if folder else here) / FOLDER)
