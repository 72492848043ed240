"""Real dice and flicks in the store: what counts as values, and each table's cells as text."""

from dataclasses import replace
from typing import Any

from gamecore.classroom.files.grids import Grid, Row
from gamecore.classroom.real_data.dice_tables import DICE
from gamecore.classroom.real_data.flick_tables import FLICKS
from gamecore.classroom.real_data.flicks import Flicks
from gamecore.classroom.real_data.queries import Picks, Place
from gamecore.classroom.real_data.tables import ValueT
from gamecore.classroom.real_data.tallies import Tally
from gamecore.classroom.real_data.uploads import ADDED, UNCHECKED, WAITING, Collection, Upload
from gamecore.classroom.storage.store import Store, dumped, loaded

VERSION = 3
"""2 also held how each table had been read. 1, which had no number, held each file's bytes."""
EMPTY: dict[str, Collection[Any]] = {
    "dice": Collection(DICE, Tally),
    "flicks": Collection(FLICKS, Flicks),
}
Data = dict[str, Any]


def as_data(collection: Collection[Any]) -> Data:
    uploads = [
        {
            "number": each.number,
            "name": each.name,
            "sheets": [vars(grid) | {"merged": [*grid.merged.items()]} for grid in each.sheets],
            "picks": [*each.picks.items()],
            "status": each.status,
            "values": [*map(vars, each.values)],
        }
        for each in collection.uploads
    ]
    tapped, ignored = [*map(vars, collection.tapped)], sorted(collection.ignored)
    return {"version": VERSION, "tapped": tapped, "uploads": uploads, "ignored": ignored}


def from_data(empty: Collection[ValueT], data: Data) -> Collection[ValueT]:
    """No table is read for this, so no change to the reader can change what counts."""
    if data["version"] not in (2, VERSION):
        raise ValueError

    def upload(each: Data) -> Upload[ValueT]:
        if data["version"] == 2:
            status = each["version"] if each["version"] in (ADDED, UNCHECKED) else WAITING
            each = each | each["reading"] | {"status": status}
        values = [empty.value(**value) for value in each["values"] if each["status"] == ADDED]
        sheets, picks = [*map(_grid, each["sheets"])], picks_in(each)
        return Upload(
            empty.kind, each["number"], each["name"], sheets, picks, each["status"], values
        )

    tapped, ignored = tuple(empty.value(**v) for v in data["tapped"]), frozenset(data["ignored"])
    return replace(empty, tapped=tapped, uploads=(*map(upload, data["uploads"]),), ignored=ignored)


def _grid(data: Data) -> Grid:
    rows = [Row(number, tuple(cells)) for number, cells in data["rows"]]
    merged = {(row, at): cell for (row, at), cell in data["merged"]}
    return Grid(rows, data["sheet"], data["delimiter"], merged, data["cut"])


def picks_in(upload: Data) -> Picks:
    return {Place(*key) if isinstance(key, list) else key: pick for key, pick in upload["picks"]}


def pieces_of(store: Store, owner: str, name: str) -> dict[str, int]:
    """With their stamps. A merge leaves "dice~2" beside "dice"."""
    # Unlike `store.listing`, a range of names costs the same beside a year's work.
    query = "SELECT name, changed FROM work WHERE owner = ? AND name BETWEEN ? AND ? ORDER BY name"
    found = store.rows(query, owner, name, f"{name}~~")
    return {each: stamp for each, stamp in found if "-unread-" not in each}


def entries_of(store: Store, owner: str, name: str) -> Collection[Any]:
    """All those pieces as one."""
    whole = EMPTY[name]
    for each in pieces_of(store, owner, name):
        part = loaded(store.read(owner, each) or b"", lambda data: from_data(EMPTY[name], data))
        whole = whole.joined(part)
    return whole


def join_pieces(store: Store, owner: str, name: str) -> None:
    """So that all of them can be changed on the owner's page."""
    with store.transaction():
        whole = dumped(as_data(entries_of(store, owner, name)))
        for each in pieces_of(store, owner, name):
            store.write(owner, each, None)
        store.write(owner, name, whole)
