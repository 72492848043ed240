"""The store of a working folder: one file, with dated backups beside it."""

import os
import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from gamecore.classroom.notebooks import folder_around
from gamecore.classroom.storage import old_folder
from gamecore.classroom.storage.format_1 import take_in
from gamecore.classroom.storage.store import (
    FORMAT,
    SCHEMA,
    TEACHER,
    WENT_BACK,
    DamagedError,
    GoneError,
    Store,
    StoreError,
    T,
    as_store_errors,
    connect,
)
from gamecore.core.language import _

FOLDER, FILE, BACKUPS = "my_answers", "store.sqlite", "backups"
UNFINISHED = "store.unfinished"
"""Lies beside a store that is being made, since that looks like one that was cut to nothing."""
BACK_UP_EVERY_SECONDS = 600
BACKUPS_KEPT = 10
"""One for each of the last days of use."""
_COPY = re.compile(r"(damaged-)?[0-9-]{10,17}\.sqlite|draft")


class _File(Store):
    """Each transaction opens the file anew, so a disk that comes back is noticed.

    It keeps SQLite's plain journal: the write-ahead log cannot be read on a full disk, and kills
    the process if its disk is pulled out.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self._has_traces = path, False

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        if self.path.name not in os.listdir(self.path.parent):
            raise DamagedError
        with closing(connect(f"{self.path.as_uri()}?mode=rw")) as database:
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise StoreError(_("The saved work comes from a newer gamecore. Upgrade this one."))
            if version != FORMAT:
                raise DamagedError
            yield database
            if writing and self._has_traces:
                with suppress(sqlite3.OperationalError):  # The next write tries again.
                    database.execute("VACUUM")
                    self._has_traces = False

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        self._has_traces = True  # In spite of secure_delete, pages keep bits of rows that moved.
        super().erase(pupils, class_key)

    def check(self) -> None:
        if self.rows("PRAGMA quick_check")[0][0] != "ok":
            raise DamagedError


class FolderStore(_File):
    def __init__(self, folder: str | Path, exists: bool = False) -> None:
        """With `exists`, a missing folder is a missing disk, and no new store is begun in it."""
        self.folder, self.exists = Path(folder).absolute(), exists
        self._backups = self.folder / BACKUPS
        self._stand_in: Store | None = None
        self._backup_tried, self._is_suspect = 0.0, False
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
            try:
                with as_store_errors():
                    yield database
            except DamagedError:
                self._is_suspect = True  # Other parts of the file may still read well.
                raise

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        with self.transaction():  # So no new backup is made meanwhile.
            old_folder.remove_what_is_in(self, self.folder)
            known = self.rows("SELECT key FROM pupils UNION SELECT key FROM aliases")
            for path in filter(lambda path: _COPY.fullmatch(path.name), self._in_backups()):
                try:
                    with _amended(path) as backup:
                        backup.check()
                        had = backup.rows("SELECT key FROM pupils WHERE class_key = ?", class_key)
                        backup.erase([*pupils, *(row[0] for row in {*had} - {*known})], class_key)
                except DamagedError:
                    path.unlink()  # Nothing can be picked out of it.
            super().erase(pupils, class_key)

    def everywhere(self, change: Callable[[Store], T]) -> T:
        with self.transaction():
            made = change(self)
            for path in self._dated():
                with suppress(DamagedError, GoneError), _amended(path) as backup:
                    change(backup)
            return made

    def back_up_if_due(self) -> None:
        """A backup bears the time of the store's last change. A damaged store is refused."""
        now, today = time.time(), self._backups / f"{date.fromtimestamp(time.time())}.sqlite"
        if self._is_suspect:
            self.check()
            self._is_suspect = False
        if abs(now - self._backup_tried) < BACK_UP_EVERY_SECONDS:
            return
        with as_store_errors():
            self.rows("SELECT 1")  # A file that is no store any more is noticed at once.
            made = {path: path.stat().st_mtime for path in self._dated()}
            is_fresh = abs(now - made.get(today, 0)) < BACK_UP_EVERY_SECONDS
            if is_fresh or self.path.stat().st_mtime in made.values():
                return
            self.check()
            self._backup_tried = now
            with self.transaction(), self._draft_of(self.path) as draft:
                changed = self.path.stat()
                os.utime(draft, ns=(changed.st_atime_ns, changed.st_mtime_ns))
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
        with suppress(DamagedError):
            self.check()
            return  # Another page has mended it.
        with as_store_errors(), self._draft_of(backup) as draft:
            _File(draft).run("UPDATE seats SET seen = 0")  # Others may have the devices by now.
            _File(draft).write(TEACHER, WENT_BACK, secrets.token_bytes(8))
            with suppress(FileNotFoundError):
                self.path.replace(self._backups / f"damaged-{datetime.now():%F-%H%M%S}.sqlite")
            Path(f"{self.path}-journal").unlink(missing_ok=True)
            draft.replace(self.path)

    @contextmanager
    def _draft_of(self, path: Path | None) -> Iterator[Path]:
        """A copy that is on the disk. Half of one must not take the room that the work needs."""
        self._backups.mkdir(exist_ok=True)
        (draft := self._backups / "draft").unlink(missing_ok=True)
        try:
            with (_File(path) if path else Store()).connection(writing=False) as reader:
                reader.execute("VACUUM INTO ?", [str(draft)])
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    def _in_backups(self) -> list[Path]:
        return [*self._backups.iterdir()] if BACKUPS in os.listdir(self.folder) else []

    def _dated(self) -> list[Path]:
        """The latest first."""
        with as_store_errors():
            return sorted(p for p in self._in_backups() if p.match("????-??-??.sqlite"))[::-1]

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
            with (store := _File(self.path)).transaction():
                take_in(store, old_folder.files_in(self.folder))
            self._backups.mkdir(exist_ok=True)
            (self.folder / UNFINISHED).unlink(missing_ok=True)
        self.exists, self._stand_in = True, None
        with suppress(StoreError):  # The old files stay, and the app says why.
            old_folder.move_in(_File(self.path), self.folder)


@contextmanager
def _amended(backup: Path) -> Iterator[_File]:
    """It keeps its time, which says how far its work goes."""
    made = backup.stat()
    yield _File(backup)
    os.utime(backup, ns=(made.st_atime_ns, made.st_mtime_ns))


def is_busy(error: Exception) -> bool:
    return getattr(error.__cause__ or error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


def store_near(here: Path) -> FolderStore:
    """The working folder's, for all languages, unless there is one in `here` or no such folder."""
    folder = None if (here / FOLDER).is_dir() else folder_around(here)
    return FolderStore((folder / "lessons" if folder else here) / FOLDER)
