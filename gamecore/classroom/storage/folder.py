"""The store of a working folder: one file, with dated backups beside it."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from gamecore.classroom.notebooks import folder_around
from gamecore.classroom.storage.store import (
    FORMAT,
    SCHEMA,
    DamagedError,
    Store,
    StoreError,
    as_store_errors,
    connect,
)
from gamecore.language import _

FOLDER, FILE, BACKUPS = "my_answers", "store.sqlite", "backups"
BACK_UP_EVERY_SECONDS = 600
BACKUPS_KEPT = 10
"""One for each of the last days of use."""


class _File(Store):
    """Each transaction opens the file anew, so a disk that comes back is noticed.

    It keeps SQLite's plain journal: the write-ahead log cannot be read on a full disk, and kills
    the process if its disk is pulled out.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        with closing(connect(f"{self.path.as_uri()}?mode=rw")) as database:
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise StoreError(_("The saved work comes from a newer gamecore. Upgrade this one."))
            if version != FORMAT:
                raise DamagedError
            yield database

    def check(self) -> None:
        if self.rows("PRAGMA quick_check")[0][0] != "ok":
            raise DamagedError


class FolderStore(_File):
    def __init__(self, folder: str | Path, exists: bool = False) -> None:
        """With `exists`, a missing folder is a missing disk, and no new store is begun in it."""
        self.folder, self.exists = Path(folder).absolute(), exists
        self._backups = self.folder / BACKUPS
        super().__init__(self.folder / FILE)

    def __repr__(self) -> str:
        return f"FolderStore({str(self.folder)!r}, {self.exists})"

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        if not self.exists and not self._begin(must=writing):
            with Store.connection(self, writing) as nothing_yet:
                yield nothing_yet
            return
        if self._backups.is_dir() and not self.path.exists():
            raise DamagedError
        with super().connection(writing) as database:
            yield database

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        with self.transaction():  # So no new backup is made meanwhile.
            for path in list(self._backups.iterdir()):
                try:
                    with as_store_errors():
                        (backup := _File(path)).check()
                        backup.erase(pupils, class_key)
                except DamagedError:
                    path.unlink()  # Nothing can be picked out of it.
            super().erase(pupils, class_key)

    def back_up_if_due(self) -> None:
        """A damaged store is refused, so it never takes the place of a good backup."""
        today = self._backups / f"{date.today()}.sqlite"
        with as_store_errors():
            made = today.stat().st_mtime if today.exists() else 0
            if abs(time.time() - made) < BACK_UP_EVERY_SECONDS:
                return
            self.check()
            with self.transaction():
                draft = self._backups / "draft"
                draft.unlink(missing_ok=True)
                with _File(self.path).connection(writing=False) as reader:
                    reader.execute("VACUUM INTO ?", [str(draft)])
                draft.replace(today)
                for old in self._dated()[BACKUPS_KEPT:]:
                    old.unlink()

    def last_good_backup(self) -> Path | None:
        for path in self._dated():
            with suppress(DamagedError):
                _File(path).check()
                return path
        return None

    def go_back_to(self, backup: Path | None) -> None:
        """Without a backup the store begins anew. The damaged file is kept among the backups."""
        with as_store_errors():
            draft = self._backups / "draft"
            draft.unlink(missing_ok=True)
            if backup:
                shutil.copyfile(backup, draft)
            else:
                with closing(connect(draft.as_uri())) as database:
                    database.executescript(SCHEMA)
            if self.path.exists():
                self.path.replace(self._backups / f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}")
            Path(f"{self.path}-journal").unlink(missing_ok=True)
            draft.replace(self.path)

    def _dated(self) -> list[Path]:
        """The latest first."""
        return sorted(self._backups.glob("????-??-??.sqlite"), reverse=True)

    def _begin(self, must: bool) -> bool:
        """Whether there is a store now. The folder of backups shows that there has been one."""
        try:
            os.stat(self._backups)
        except (FileNotFoundError, NotADirectoryError):
            try:
                self._create()
            except (OSError, sqlite3.OperationalError):
                if must or (self.path.exists() and self.path.stat().st_size):
                    raise
                return False
        self.exists = True
        return True

    def _create(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with closing(connect(self.path.as_uri())) as database:
            try:
                database.executescript(f"BEGIN IMMEDIATE; {SCHEMA} COMMIT;")
            except sqlite3.OperationalError:
                database.rollback()
                if not database.execute("PRAGMA user_version").fetchone()[0]:
                    raise  # Otherwise another page was quicker.
        self._backups.mkdir(exist_ok=True)


def store_near(here: Path) -> FolderStore:
    """The working folder's, for all languages, unless there is one in `here` or no such folder."""
    folder = None if (here / FOLDER).is_dir() else folder_around(here)
    return FolderStore((folder / "lessons" if folder else here) / FOLDER)
