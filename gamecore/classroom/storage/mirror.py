"""A store in memory whose rows are also kept elsewhere, as the site's are in the browser."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any

from gamecore.classroom.storage.store import FORMAT, Store

Entry = dict[str, Any]
"""A `name` such as "2/pupils/KEY". Unless it is deleted, its `row` and the name of its `owner`."""
KEYS = {table: ["key"] for table in ("classes", "pupils", "aliases", "seats")}
KEYS["work"] = ["owner", "name"]
"""Of each table, owners first."""
_EVENTS = ("INSERT", "new"), ("UPDATE", "old"), ("UPDATE", "new"), ("DELETE", "old")


class MirroredStore(Store):
    """`send` gets a transaction's changes, and the names that must still exist if they count."""

    def __init__(self, send: Callable[[list[Entry], list[str]], object]) -> None:
        super().__init__()
        self.send = send
        with super().connection(writing=True) as database:
            database.execute("CREATE TEMP TABLE changed (name, event)")
            for table, (event, row) in product(KEYS, _EVENTS):
                key = " || '/' || ".join(f"{row}.{column}" for column in KEYS[table])
                database.execute(
                    f"CREATE TEMP TRIGGER {table}_{event}_{row} AFTER {event} ON {table} BEGIN "
                    f"INSERT INTO changed VALUES ('{FORMAT}/{table}/' || {key}, '{event}'); END"
                )

    @contextmanager
    def connection(self, writing: bool) -> Iterator[sqlite3.Connection]:
        with super().connection(writing) as database:
            yield database
            # Each name with the first thing that happened to it.
            if events := dict(database.execute("SELECT * FROM changed ORDER BY rowid DESC")):
                entries = [_entry(database, name) for name in events]
                needs = {each.get("owner") for each in entries}
                changed = (each["name"] for each in entries if "row" in each)
                needs |= {name for name in changed if name.split("/")[1] in ("classes", "pupils")}
                self.send(entries, [n for n in needs if n and events.get(n) != "INSERT"])
                database.execute("DELETE FROM changed")

    def hear(self, entries: Sequence[Entry]) -> None:
        """Take these up, and send nothing back. A row whose owner is gone stays out."""
        with self.transaction() as database:
            for table, entry in product(KEYS, entries):
                is_row = "row" in entry and entry["name"].startswith(f"{FORMAT}/{table}/")
                if is_row and (not entry["owner"] or _row(database, entry["owner"])):
                    self.put(table, entry["row"])
            for entry in entries:
                if "row" not in entry:
                    database.execute(*_about("DELETE", entry["name"]))
            database.execute("DELETE FROM changed")


def _about(verb: str, name: str) -> tuple[str, list[str]]:
    __, table, key = name.split("/", 2)
    fits = " AND ".join(f"{column} = ?" for column in KEYS[table])
    return f"{verb} FROM {table} WHERE {fits}", key.split("/", len(KEYS[table]) - 1)


def _row(database: sqlite3.Connection, name: str) -> dict[str, Any]:
    return dict(database.execute(*_about("SELECT *", name)).fetchone() or {})


def _entry(database: sqlite3.Connection, name: str) -> Entry:
    if not (row := _row(database, name)):
        return {"name": name}
    key = row.get("class_key") or row.get("pupil") or row.get("owner")
    names = f"{FORMAT}/pupils/{key}", f"{FORMAT}/classes/{key}"
    return {"name": name, "row": row, "owner": next((n for n in names if _row(database, n)), None)}
