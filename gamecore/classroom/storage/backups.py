"""Dated copies beside a store's file: making them, amending them, and going back to one."""

import os
import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from gamecore.classroom.storage.store import (
    TEACHER,
    WENT_BACK,
    DamagedError,
    GoneError,
    Store,
    T,
    as_store_errors,
)
from gamecore.classroom.storage.store_file import StoreFile

BACKUPS = "backups"
BACK_UP_EVERY_SECONDS = 600
BACKUPS_KEPT = 10
"""One for each of the last days of use."""
_COPY = re.compile(r"(damaged-)?[0-9-]{10,17}\.sqlite|draft")


class BackedUpStore(StoreFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._backups = path.with_name(BACKUPS)
        self._backup_tried, self._is_suspect = 0.0, False

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        with super().connection(writing) as database:
            try:
                with as_store_errors():
                    yield database
            except DamagedError:
                self._is_suspect = True  # Other parts of the file may still read well.
                raise

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        with self.transaction():  # So no new backup is made meanwhile.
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
                StoreFile(path).check()
                return path
        return None

    def go_back_to(self, backup: Path | None) -> None:
        """Without a backup the store begins anew. The damaged file is kept among the backups."""
        with suppress(DamagedError):
            self.check()
            return  # Another page has mended it.
        with as_store_errors(), self._draft_of(backup) as draft:
            StoreFile(draft).run("UPDATE seats SET seen = 0")  # Others may have the devices by now.
            StoreFile(draft).write(TEACHER, WENT_BACK, secrets.token_bytes(8))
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
            with (StoreFile(path) if path else Store()).connection(writing=False) as reader:
                reader.execute("VACUUM INTO ?", [str(draft)])
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    def _in_backups(self) -> list[Path]:
        return [*self._backups.iterdir()] if BACKUPS in os.listdir(self.path.parent) else []

    def _dated(self) -> list[Path]:
        """The latest first."""
        with as_store_errors():
            return sorted(p for p in self._in_backups() if p.match("????-??-??.sqlite"))[::-1]


@contextmanager
def _amended(backup: Path) -> Iterator[StoreFile]:
    """It keeps its time, which says how far its work goes."""
    made = backup.stat()
    yield StoreFile(backup)
    os.utime(backup, ns=(made.st_atime_ns, made.st_mtime_ns))
