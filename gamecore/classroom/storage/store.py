"""One SQLite database. Each piece of work in it has an owner: a pupil, a class or the teacher."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from gamecore.classroom.files.decoding import FileError
from gamecore.core.errors import GameError
from gamecore.core.language import N_, _

FORMAT = 2
PIECE_FORMAT = 1
"""Of the pieces that are JSON."""
TEACHER = "teacher"
"""The owner of what is hers and belongs to no class."""
WENT_BACK = "went-back"
"""Her piece that changes whenever the store goes back to a backup."""
SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
_CAUSES = {
    "FULL": N_("The disk that holds the saved work is full."),
    "BUSY": N_("Another program is using the saved work."),
    "READONLY": N_("The folder with the saved work is read-only."),
}
T = TypeVar("T")


class StoreError(GameError):
    """The store cannot be read or written just now. That never means that it is empty."""


class DamagedError(StoreError):
    def __init__(self) -> None:
        super().__init__(_("The file with the saved work is damaged or missing."))


class GoneError(GameError):
    def __init__(self) -> None:
        super().__init__(_("This pupil or class has been deleted."))


class Store:
    """This one is in memory. A subclass says where its connection comes from."""

    def __init__(self) -> None:
        self._memory: sqlite3.Connection | None = None
        self._open: sqlite3.Connection | None = None

    def connection(self, writing: bool) -> AbstractContextManager[sqlite3.Connection]:
        if self._memory is None:
            self._memory = connect(":memory:")
            self._memory.executescript(SCHEMA)
        return nullcontext(self._memory)

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing. One inside another is part of it. Other pages wait, so keep it short."""
        if self._open:
            yield self._open
            return
        with as_store_errors(), self.connection(writing) as database, database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._open = database
            try:
                yield database
            finally:
                self._open = None

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self.transaction(writing=False) as database:
            return database.execute(query, values).fetchall()

    def run(self, statement: str, *values: object) -> None:
        with self.transaction() as database:
            database.execute(statement, values)

    def put(self, table: str, row: Mapping[str, object]) -> None:
        """Add a row, or change the one with its key. Lists and mappings go in as JSON."""
        values = (json.dumps(v) if isinstance(v, list | tuple | dict) else v for v in row.values())
        changes = ", ".join(f"{column} = excluded.{column}" for column in row)
        self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT ({'owner, name' if table == 'work' else 'key'}) DO UPDATE SET {changes}",
            *values,
        )

    def read(self, owner: str, name: str) -> bytes | None:
        found = self.rows("SELECT content FROM work WHERE owner = ? AND name = ?", owner, name)
        return found[0][0] if found else None

    def listing(self, owner: str) -> dict[str, int]:
        """When each piece was last changed, in microseconds. That differs after every write."""
        found = self.rows("SELECT name, changed FROM work WHERE owner = ?", owner)
        return {row["name"]: row["changed"] for row in found}

    def write(self, owner: str, name: str, content: bytes | None, changed: int = 0) -> None:
        """None deletes the piece. Nothing can be written for an owner who has been deleted."""
        owners = "SELECT 1 FROM pupils WHERE key = ? UNION SELECT 1 FROM classes WHERE key = ?"
        with self.transaction():
            if owner != TEACHER and not self.rows(owners, owner, owner):
                raise GoneError
            if content is None:
                self.run("DELETE FROM work WHERE owner = ? AND name = ?", owner, name)
                return
            before = self.rows("SELECT changed FROM work WHERE owner = ? AND name = ?", owner, name)
            changed = max(changed or time.time_ns() // 1000, before[0][0] + 1 if before else 0)
            self.put("work", {"owner": owner, "name": name, "changed": changed, "content": content})

    def erase(self, pupils: Sequence[str], class_key: str = "") -> None:
        """These pupils and this class, with all that they own, wherever the store has copies."""
        with self.transaction() as database:
            home = "SELECT class_key FROM pupils WHERE key = ?"
            homes = {row[0] for key in pupils for row in self.rows(home, key)}
            work = b"".join(self.read(k, n) or b"" for k in pupils for n in self.listing(k))
            database.executemany("DELETE FROM pupils WHERE key = ?", [(key,) for key in pupils])
            for key, picks in self.rows("SELECT key, picks FROM classes"):
                # A migrated class can have the answer of a visitor from another.
                if key in homes or any(_picks_in(work, picks).values()):
                    self.unpick(key)
            # A backup may have pupils in the class who have since been moved out of it.
            self.run("UPDATE pupils SET class_key = NULL WHERE class_key = ?", class_key)
            self.run("DELETE FROM classes WHERE key = ?", class_key)

    def unpick(self, class_key: str | None) -> None:
        """After a pupil has left. A class has a copy of each exit answer on its projector.

        One that has been edited since may be anybody's, so only what its pupils still say stays.
        """
        theirs = "SELECT content FROM work JOIN pupils ON owner = key WHERE class_key = ?"
        picked = "SELECT picks FROM classes WHERE key = ? AND picks != '{}'"
        for (picks,) in self.rows(picked, class_key):
            kept = _picks_in(b"".join(row[0] for row in self.rows(theirs, class_key)), picks)
            self.run("UPDATE classes SET picks = ? WHERE key = ?", json.dumps(kept), class_key)

    def everywhere(self, change: Callable[["Store"], T]) -> T:
        """Make a change in the backups too, so that going back to one does not undo it."""
        return change(self)

    def back_up_if_due(self) -> None:
        """Only a store in a folder has backups."""


def _picks_in(work: bytes, picks: str) -> dict[str, list[str]]:
    return {
        lesson: [text for text in texts if f"Answer: {text}\n".encode() in work]
        for lesson, texts in json.loads(picks).items()
    }


def connect(address: str) -> sqlite3.Connection:
    database = sqlite3.connect(address, timeout=3, isolation_level=None, uri=True)
    database.row_factory = sqlite3.Row
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")  # Or deleted text stays readable in the file.
    return database


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise  # Our own mistakes.
    except (sqlite3.Error, OSError) as error:
        code = f"{getattr(error, 'sqlite_errorname', '_')}".split("_")[1]
        if code in ("CORRUPT", "NOTADB"):
            raise DamagedError from error
        cause = _CAUSES.get(code, N_("The saved work cannot be reached ({reason})."))
        reason = getattr(error, "strerror", None) or error
        raise StoreError(_(cause).format(reason=reason)) from error


def dumped(data: Mapping[str, Any]) -> bytes:
    return json.dumps({"format": PIECE_FORMAT, **data}).encode()


def loaded(content: bytes, make: Callable[[dict[str, Any]], T]) -> T:
    """What `make` makes of the data that were `dumped`."""
    try:
        data = json.loads(content)
        if data.pop("format") != PIECE_FORMAT:
            raise ValueError
        return make(data)
    except StoreError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        message = _(
            "What was kept here is damaged, or comes from a newer gamecore, so this starts "
            "afresh. The old work is put aside, and not deleted."
        )
        raise FileError(message) from error
