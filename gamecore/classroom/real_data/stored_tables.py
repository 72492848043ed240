"""Real dice and flicks in the store: what counts as values, and each table's cells as text."""

from base64 import b64decode
from collections import defaultdict
from dataclasses import replace
from typing import Any

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.files.grids import Grid, Row
from gamecore.classroom.real_data.derived_rows import AS_IN_STORE_1
from gamecore.classroom.real_data.dice_tables import DICE
from gamecore.classroom.real_data.flick_tables import FLICKS
from gamecore.classroom.real_data.flicks import Flicks, hits_and_misses
from gamecore.classroom.real_data.reading import LeftOut, Place, Query, TableReading, ValueT
from gamecore.classroom.real_data.tallies import Tally, faces_rolled
from gamecore.classroom.real_data.uploads import MORE, UNCHECKED, Collection, Upload
from gamecore.classroom.storage.store import Store, dumped, loaded

VERSION = 2
"""Version 1, which had no number, held each file's bytes."""
EMPTY: dict[str, Collection[Any]] = {
    "dice": Collection(DICE, Tally, faces_rolled),
    "flicks": Collection(FLICKS, Flicks, hits_and_misses),
}
Data = dict[str, Any]


def as_data(collection: Collection[Any]) -> Data:
    batches = list(dict.fromkeys(each.batch for each in collection.uploads))
    uploads = [
        {
            "number": each.number,
            "name": each.name,
            "batch": batches.index(each.batch),
            "version": each.version,
            "reading": _reading_data(each.reading),
        }
        for each in collection.uploads
    ]
    tapped, ignored = [vars(each) for each in collection.tapped], sorted(collection.ignored)
    return {"version": VERSION, "tapped": tapped, "uploads": uploads, "ignored": ignored}


def from_data(empty: Collection[ValueT], data: Data) -> Collection[ValueT]:
    """No table is read for this, so no change to the reader can change what counts."""
    if data["version"] != VERSION:
        raise ValueError
    batches: defaultdict[int, object] = defaultdict(object)
    uploads = tuple(
        Upload(**u | {"reading": _reading(empty, u["reading"]), "batch": batches[u["batch"]]})
        for u in data["uploads"]
    )
    tapped, ignored = tuple(empty.value(**v) for v in data["tapped"]), frozenset(data["ignored"])
    return replace(empty, tapped=tapped, uploads=uploads, ignored=ignored).reopened()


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


def _reading_data(reading: TableReading[Any]) -> Data:
    return {
        "values": [vars(each) for each in reading.values],
        "sheets": [vars(grid) | {"merged": [*grid.merged.items()]} for grid in reading.sheets],
        "sheet": reading.sheet and reading.sheet.sheet,
        "picks": [*reading.picks.items()],
        "headings": sorted(reading.headings),
        "used": sorted(reading.used),
        "left_out": [(place, reason.name) for place, reason in reading.left_out.items()],
        "counted_columns": sorted(reading.counted_columns),
        "questions": [vars(q) for q in (*reading.settled.values(), reading.question) if q],
        "language": reading.language,
    }


def _reading(empty: Collection[ValueT], data: Data) -> TableReading[ValueT]:
    sheets = [Grid(**each) for each in data["sheets"]]
    for grid, each in zip(sheets, data["sheets"], strict=True):
        grid.rows = [Row(number, tuple(cells)) for number, cells in each["rows"]]
        grid.merged = {(row, at): cell for (row, at), cell in each["merged"]}
    questions = [Query(**each | {"key": _key(each["key"])}) for each in data["questions"]]
    return TableReading(
        {_key(key): answer for key, answer in data["picks"]},
        sheets,
        next((grid for grid in sheets if grid.sheet == data["sheet"]), None),
        [empty.value(**each) for each in data["values"]],
        set(data["headings"]),
        {Place(*each) for each in data["used"]},
        {Place(*each): LeftOut[reason] for each, reason in data["left_out"]},
        {Place(*each) for each in data["counted_columns"]},
        {each.key: each for each in questions if each.answer is not None},
        next((each for each in questions if each.answer is None), None),
        data["language"],
    )


def _key(stored: Any) -> Any:
    return Place(*stored) if isinstance(stored, list) else stored


def from_store_1(name: str, content: bytes) -> bytes:
    """A piece "dice" or "flicks" of version 1, in today's form.

    That version did not store what it counted. A table that it may have read otherwise is marked,
    and counts once she has looked at it.
    """
    empty = EMPTY[name]

    def upload(old: Data) -> Upload[Any]:
        sheets = empty.kind.sheets_in(b64decode(old["content"]))
        picks = {_key(key): answer for key, answer in old["picks"]}
        try:
            reading = empty.kind.read_sheets(sheets, picks)
            then = empty.kind.read_sheets(sheets, picks | {AS_IN_STORE_1: ""})
            differs = old["version"] == MORE if reading.question else reading.values != then.values
        except FileError:
            reading, differs = TableReading(picks, sheets, sheets[0]), True
        version = UNCHECKED if differs else old["version"]
        return Upload(old["number"], old["name"], reading, old["batch"], version)

    def converted(data: Data) -> bytes:
        tapped = tuple(empty.value(**each) for each in data["tapped"])
        uploads = tuple(map(upload, data["uploads"]))
        return dumped(as_data(replace(empty, tapped=tapped, uploads=uploads)))

    return loaded(content, converted)
