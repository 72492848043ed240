"""A store in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gamecore.classroom.storage.store import FORMAT, DamagedError, Store, StoreError, connect
from gamecore.core.language import _


class StoreFile(Store):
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
