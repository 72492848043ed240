"""Dice and flicks as store 1 kept them: each file's bytes and her answers, and not what counted."""

from base64 import b64decode
from dataclasses import replace
from itertools import count
from typing import Any

from gamecore.classroom.files.decoding import FileError, plain_text
from gamecore.classroom.files.grids import Grid, Row
from gamecore.classroom.real_data import dice_shapes
from gamecore.classroom.real_data.derived_rows import called
from gamecore.classroom.real_data.flick_tables import flick_columns
from gamecore.classroom.real_data.queries import COLUMNS, SKIP, Picks, Place, Roles, as_answer
from gamecore.classroom.real_data.stored_tables import EMPTY, Data, as_data, picks_in
from gamecore.classroom.real_data.tables import LeftOut, Table
from gamecore.classroom.real_data.uploads import ADDED, UNCHECKED, Upload
from gamecore.classroom.storage.store import dumped, loaded

_ROLES = ("roll", "face", "count", "distance", "tries", "hits", "misses")
_SHAPE_WITH = {"roll": "rolls", "face": "down", "count": "down"}


def from_store_1(name: str, content: bytes) -> bytes:
    """A piece "dice" or "flicks" in today's form.

    A table that may have been read otherwise is marked, and counts once she has looked at it.
    """
    empty = EMPTY[name]

    def upload(old: Data) -> Upload[Any]:
        data = b64decode(old["content"])
        try:
            sheets = empty.kind.sheets_in(data)
        except FileError:  # Its lines can still be seen and copied.
            lines = enumerate(plain_text(data).split("\n"), 1)
            sheets = [Grid([Row(number, (line,)) for number, line in lines])]
            return Upload(empty.kind, old["number"], old["name"], sheets, status=UNCHECKED)
        new = Upload(empty.kind, old["number"], old["name"], sheets, picks_in(old))
        new = replace(new, picks={**new.picks, **_columns_picked(name, new.table)})
        if old["version"] != ADDED:
            return new
        if not new.table.values or _may_differ(new.table):
            return replace(new, status=UNCHECKED)
        return new.read_again(new.picks, ADDED)

    def converted(data: Data) -> bytes:
        tapped = tuple(empty.value(**each) for each in data["tapped"])
        uploads = tuple(map(upload, data["uploads"]))
        return dumped(as_data(replace(empty, tapped=tapped, uploads=uploads)))

    return loaded(content, converted)


def _may_differ(table: Table[Any]) -> bool:
    """That release counted most sums above their rows.

    Where it had to ask for the shape, it may also have taken another row for the headings.
    """
    reasons = table.left_out.values()
    has_digits = any(map(str.isdigit, "".join(table.top.cells)))
    other_headings = has_digits or LeftOut.ABOVE in reasons or "top" in table.picks
    return LeftOut.SUM_OF_NEXT in reasons or ("shape" in table.picks and other_headings)


def _columns_picked(name: str, table: Table[Any]) -> Picks:
    """That release asked for a shape, and then for the column of each role that had no heading."""
    picked = {role: table.picks[role] for role in _ROLES if role in table.picks}
    if not (picked or "shape" in table.picks):
        return {}
    roles = {at: role for at, role in table.roles.items() if role in ("name", "die")}
    roles |= (_dice_roles if name == "dice" else _flick_roles)(table, picked)
    skipped = {at for at in roles if table.picks.get(Place(at, True)) == SKIP}
    return {COLUMNS: as_answer({at: roles[at] for at in roles.keys() - skipped})}


def _flick_roles(table: Table[Any], picked: dict[str, str]) -> Roles:
    shape = table.picks.get("shape", "single" if table.columns("outcome") else "tries hits misses")
    found = flick_columns(table.top.cells) | {role: [int(at)] for role, at in picked.items()}
    found["outcome"] = found["hits"]
    roles = ("distance", *shape.replace("single", "outcome").split())
    return {at: role for role in roles for at in found[role]}


def _dice_roles(table: Table[Any], picked: dict[str, str]) -> Roles:
    shape = table.picks.get("shape") or _SHAPE_WITH[next(iter(picked))]
    own = {role: [int(at)] if at.isdigit() else [] for role, at in picked.items()}
    columns = dice_shapes.result_columns(table)
    results = [at for at in columns if dice_shapes.counts_up(table, at) < 3]
    results = [at for at in results if not all(called(table.top.cell(at)))]
    if shape == "rolls":
        named = [at for at in dice_shapes.roll_columns(table.top.cells) if at in columns]
        return dict.fromkeys(own.get("roll", named) or results, "roll")
    if shape == "across":
        faces_at = dice_shapes.face_columns(table.top.cells) or dict(zip(results, count(1)))
        return {at: str(face) for at, face in faces_at.items()}
    listing = [at for at in table.numeric if dice_shapes.counts_up(table, at)]
    faces = own.get("face", table.columns("face") or listing[:1])
    others = [at for at in columns if at not in faces] if faces else results
    counts = own.get("count", table.headed(dice_shapes.COUNT)) or others
    role = "counts" if picked.get("face") == "in_order" else "count"
    return dict.fromkeys(faces, "face") | dict.fromkeys(counts, role)
