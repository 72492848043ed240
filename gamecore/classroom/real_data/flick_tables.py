"""Tables of flicks: rows of counts, or a row for each flick."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gamecore.classroom.files.decoding import Source
from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import CM_PER_UNIT, folded, headed, value, vocabulary, words
from gamecore.classroom.real_data.derived_rows import (
    Line,
    called,
    data_rows,
    without_running_totals,
)
from gamecore.classroom.real_data.finding import SURELY, TableKind
from gamecore.classroom.real_data.flicks import DISTANCE_RANGE, FORMAT, Flicks, too_many_hits
from gamecore.classroom.real_data.queries import Roles
from gamecore.classroom.real_data.tables import Table
from gamecore.core.language import N_, _

_COUNTS = ("tries", "hits", "misses")
_HEADINGS = {
    "distance": vocabulary("distance, dist, abstand, entfernung, distanz"),
    "misses": vocabulary("misses, missed, miss, fehlwürfe, fehlschüsse, fehlversuche, daneben"),
    "hits": vocabulary("hits, hit, successes, treffer, getroffen, hit or miss, result, ergebnis"),
    "tries": vocabulary("tries, attempts, trials, shots, flicks, versuche, schüsse, würfe"),
}
_IN_A_QUESTION = (
    ("hits", _HEADINGS["hits"]),
    ("misses", _HEADINGS["misses"]),
    ("distance", ("far", "weit")),
    ("tries", _HEADINGS["tries"] + vocabulary("flick, try, shoot, geschnippt, geschossen")),
    ("distance", _HEADINGS["distance"]),
)
_HIT = vocabulary("1, yes, y, true, hit, ja, j, wahr, treffer, getroffen, ✓, ✔")
_MISS = vocabulary("0, no, n, false, miss, missed, nein, falsch, daneben, verfehlt, ✗, ✘")


def read_flicks(path: Source) -> list[Flicks]:
    """The flicks in a CSV or xlsx file, or in its bytes."""
    return FLICKS.certain(path, {})


def _meanings() -> dict[str, str]:
    return {
        "distance": _("Distances"),
        "tries": _("Tries"),
        "hits": _("Hits"),
        "misses": _("Misses"),
        "outcome": _("Hit or miss, for one flick"),
        "name": _("Names"),
    }


def _is_complete(roles: Counter[str]) -> bool:
    counts = sum(roles[role] for role in _COUNTS)
    has_results = counts == 0 if roles["outcome"] else counts >= 2
    return has_results and roles["distance"] == 1 == max(roles.values())


def _fits(cells: tuple[str, ...]) -> int:
    found = flick_columns(cells)
    return SURELY if found["distance"] and (found["hits"] or found["misses"]) else 0


def _propose(table: Table[Any]) -> Roles:
    found = flick_columns(table.top.cells)
    roles = {at: role for role, columns in found.items() for at in columns}
    rows = _without_totals(table)
    said = {row.cell(at) for at in found["hits"] for row in rows} - {""}
    if {*map(_outcome, said)} <= {None} or any((value(cell) or 0) > 1 for cell in said):
        return roles
    if all(value(cell) is None for cell in said) or not (found["tries"] or found["misses"]):
        return dict.fromkeys(found["distance"], "distance") | dict.fromkeys(
            found["hits"], "outcome"
        )
    numbered = [value(row.cell(at)) for at in found["tries"] for row in rows[:3]] == [1, 2, 3]
    return {} if numbered else roles


def _without_totals(table: Table[Any]) -> list[Row]:
    return [row for row in table.rows if not called(next(filter(None, row.cells)))[0]]


def _flicks(table: Table[Any]) -> Iterator[Flicks]:
    table.format("flicks", [FORMAT])
    return _single_flicks(table) if table.columns("outcome") else _counted(table)


def _counted(table: Table[Any]) -> Iterator[Flicks]:
    """From two of tries, hits and misses. A third must agree with them."""
    given = [role for role in _COUNTS if table.columns(role)]
    flicks, check_at = {}, table.column("misses") if given[2:] else None
    columns = table.columns(*given[:2])
    for line in data_rows(table, columns, lambda row: value(table.text(row, "distance"))):
        row, distance = line.row, _centimetres(table, line.row)
        counts = {role: table.count(row, table.columns(role)[0]) for role in given[:2]}
        tries = counts["tries"] if "tries" in counts else counts["hits"] + counts["misses"]
        hits = counts["hits"] if "hits" in counts else tries - counts["misses"]
        if hits > tries:
            cause, problem = _("Row {row}: {problem}"), too_many_hits(hits, tries)
            raise table.fault(cause, row, table.columns("hits")[0], problem=problem)
        if hits < 0 or value(row.cell(check_at)) not in (None, tries - hits):
            cause = _("Row {row}: the hits and the misses do not add up to the tries.")
            raise table.fault(cause, row, table.columns("misses")[0])
        name = table.text(row, "name")
        step = Line(line.place, row, [], [str(hits), str(tries - hits)], (name, distance))
        flicks[step] = Flicks(distance, tries, hits, name)
    return (flicks[step] for step in without_running_totals(table, [*flicks]))


def _single_flicks(table: Table[Any]) -> Iterator[Flicks]:
    """Added up by name and distance."""
    columns = (at,) = table.columns("outcome")
    for row in _without_totals(table):
        if not row.cell(at) and value(table.text(row, "distance")):
            template = _(
                "Row {row}: the cell under {column} is empty. It may be a miss, or no flick at all."
            )
            cause = table.cause(template, row, at)
            options = {"miss": _("A miss"), "nothing": _("No flick")}
            if table.ask("blank", _("An empty cell is"), options, cause) == "miss":
                columns = table.columns("outcome", "distance")
            break
    outcomes: Counter[tuple[float, str, bool]] = Counter()
    # One flick equals the sum of others by chance, so each is alone.
    for line in data_rows(table, columns, lambda r: value(table.text(r, "distance")) and r.number):
        distance = _centimetres(table, line.row)
        if (hit := _outcome(line.row.cell(at) or "0")) is None:
            cause = _("Row {row}: under {column} there must be 1 or 0, or yes or no, not {given}.")
            raise table.fault(cause, line.row, at)
        outcomes[distance, table.text(line.row, "name"), hit] += 1
    for distance, name in dict.fromkeys(key[:2] for key in outcomes):
        hits = outcomes[distance, name, True]
        yield Flicks(distance, hits + outcomes[distance, name, False], hits, name)


def _centimetres(table: Table[Any], row: Row) -> float:
    (at,), (low, high) = table.columns("distance"), DISTANCE_RANGE
    values, unit = table.numbers(row, at, table.key(row, at))
    said = words(table.top.cell(at)) + words(table.units.cell(at))
    # In a sentence, "in" is no inch.
    units = [w for n, w in enumerate(said, 1) if w in CM_PER_UNIT and (w != "in" or n == len(said))]
    scale = CM_PER_UNIT.get(unit or (units[-1] if units else "cm"), 0)
    # The two readings of 1,250 differ by more than the range allows, so one is left at most.
    for each in values:
        if low <= each * scale <= high:
            return round(each * scale, 6)
    cause = _(
        "Row {row}: under {column} there must be a distance from {low} to {high} cm, not {given}."
    )
    raise table.fault(cause, row, at, low=low, high=high)


def _outcome(cell: str) -> bool | None:
    said = folded(cell) if value(cell) is None else f"{value(cell):g}"
    return True if said in _HIT else False if said in _MISS else None


def flick_columns(cells: tuple[str, ...]) -> dict[str, list[int]]:
    """By heading, or else by the telling word in a form's question."""
    asked = [_asks_for(cell) for cell in cells]
    return {
        role: headed(cells, known) or [at for at, each in enumerate(asked) if each == role]
        for role, known in _HEADINGS.items()
    }


def _asks_for(cell: str) -> str:
    """The first telling word wins: `How many of your flicks hit?` does not ask for the tries."""
    if (said := words(cell)) and said[0] in _HEADINGS["distance"]:
        return "distance"
    if "?" not in cell or called(cell)[0] or {"not", "nicht"} & {*said}:
        return ""
    return next((role for role, telling in _IN_A_QUESTION if {*telling} & {*said}), "")


FLICKS = TableKind(
    _fits,
    _propose,
    _is_complete,
    _flicks,
    unclear=N_(
        "It is not clear which column is what. The headings distance, tries and hits (or Abstand, "
        "Versuche and Treffer), each once, would say."
    ),
    needs=N_(
        "Choose one column of distances. Then choose one each for two of tries, hits and misses, "
        "or one that says hit or miss."
    ),
    meanings=_meanings,
)
