"""Tables of flicks: rows of counts, or a row for each flick."""

from collections import Counter
from collections.abc import Iterator

from gamecore.classroom.files.decoding import Source, content
from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import CM_PER_UNIT, folded, headed, value, vocabulary, words
from gamecore.classroom.real_data.derived_rows import (
    MAYBE_TOTALS,
    Line,
    called,
    data_rows,
    without_running_totals,
)
from gamecore.classroom.real_data.finding import Cells, TableKind
from gamecore.classroom.real_data.flicks import DISTANCE_RANGE, FORMAT, Flicks, too_many_hits
from gamecore.classroom.real_data.reading import LeftOut, Place
from gamecore.classroom.real_data.tables import Table
from gamecore.core.language import N_, _

_HEADINGS = {
    "distance": vocabulary("distance, dist, abstand, entfernung, distanz"),
    "misses": vocabulary("misses, missed, miss, fehlwürfe, fehlschüsse, fehlversuche, daneben"),
    "hits": vocabulary("hits, hit, successes, treffer, getroffen, hit or miss, result, ergebnis"),
    "tries": vocabulary("tries, attempts, trials, shots, flicks, versuche, schüsse, würfe"),
}
_IN_A_QUESTION = {
    "distance": vocabulary("far, weit"),
    "tries": vocabulary("flick, try, shoot, geschnippt, geschnipst, geschossen, versucht"),
}
_HIT = vocabulary("1, yes, y, true, hit, ja, j, wahr, treffer, getroffen, ✓, ✔")
_MISS = vocabulary("0, no, n, false, miss, missed, nein, falsch, daneben, verfehlt, ✗, ✘")
_NO_HEADINGS = N_(
    "It is not clear which column is what. The headings distance, tries and hits (or Abstand, "
    "Versuche and Treffer) would say."
)


def read_flicks(path: Source) -> list[Flicks]:
    """The flicks in a CSV or xlsx file, or in its bytes."""
    return FLICKS.read(content(path)).certain()


def _flicks(table: Table) -> list[Flicks]:
    table.format("flicks", [FORMAT])
    found = _columns(table.top.cells)
    options = {
        "tries hits": _("Counts of tries and hits"),
        "hits misses": _("Counts of hits and misses"),
        "tries misses": _("Counts of tries and misses"),
        "single": _("A row for each flick"),
    }
    likely = _likely_shape(table, found)
    shape = table.ask("shape", _("The table has"), options, _(_NO_HEADINGS), likely)
    roles = ("distance", "hits") if shape == "single" else ("distance", *shape.split())
    causes = {
        "distance": _("No heading says which column holds the distances."),
        "tries": _("No heading says which column holds the tries."),
        "hits": _("No heading says which column holds the hits."),
        "misses": _("No heading says which column holds the misses."),
    }
    at = {role: table.column(role, found[role], causes[role]) or 0 for role in roles}
    if table.name_column is not None:
        table.reading.used.add(Place(table.name_column, True))
    if shape == "single":
        return _single_flicks(table, at["distance"], at["hits"])
    check = [each for each in found["misses"] if each not in at.values()]
    return list(_counted(table, at, check[0] if len(check) == 1 else None))


def _likely_shape(table: Table, found: dict[str, list[int]]) -> str | None:
    said = {_outcome(row.cell(at)) for at in found["hits"] for row in _unlabelled(table)}
    numbers = any(at in table.numeric for at in found["hits"])
    if found["hits"] and said - {None} and not numbers:
        return "single"
    counts = (value(row.cell(at)) or 0 for at in found["hits"] for row in _unlabelled(table))
    ones = bool(found["hits"]) and max(counts, default=2) <= 1
    first = [value(row.cell(at)) for at in found["tries"] for row in table.rows[:3]]
    if ones and first == [1, 2, 3]:  # The tries may be numbered, not counted.
        return None
    for shape in ("tries hits", "hits misses", "tries misses"):
        if all(found[role] for role in shape.split()):
            return shape
    return "single" if ones else None


def _unlabelled(table: Table) -> Iterator[Row]:
    return (row for row in table.rows if not called(next(filter(None, row.cells)))[0])


def _lines(table: Table, distance_at: int, columns: list[int]) -> dict[Row, Line]:
    has_units = _outcome(table.rows[0].cell(columns[0])) is None
    return {
        row: Line(
            Place(row.number),
            table.labels(row, min(distance_at, *columns), distance_at),
            [row.cell(at) for at in columns],
            value(table.key(row, distance_at)),
        )
        for row in table.data(sorted(columns), has_units)
    }


def _counted(table: Table, at: dict[str, int], misses_at: int | None) -> Iterator[Flicks]:
    distance_at = at.pop("distance")
    flicks = {}
    for row in data_rows(table, _lines(table, distance_at, [*at.values()])):
        distance = table.centimetres(row, distance_at, *DISTANCE_RANGE)
        counts = {role: table.count(row, column) for role, column in at.items()}
        if misses_at is not None and value(row.cell(misses_at)) is not None:
            counts["misses"] = table.count(row, misses_at)
        tries = counts["tries"] if "tries" in counts else counts["hits"] + counts["misses"]
        hits = counts["hits"] if "hits" in counts else tries - counts["misses"]
        if hits > tries:
            problem = too_many_hits(hits, tries)
            raise table.fault(_("Row {row}: {problem}"), row, problem=problem)
        if hits < 0 or counts.get("misses", tries - hits) != tries - hits:
            cause = _("Row {row}: the hits and the misses do not add up to the tries.")
            raise table.fault(cause, row)
        name = table.text(row, table.name_column)
        flicks[Place(row.number)] = Flicks(distance, tries, hits, name)
    _doubt_last_row(table, flicks)
    steps = [
        Line(place, [], [str(each.hits), str(each.tries - each.hits)], (each.name, each.distance))
        for place, each in flicks.items()
    ]
    return (flicks[line.place] for line in without_running_totals(table, steps))


def _doubt_last_row(table: Table, flicks: dict[Place, Flicks]) -> None:
    """A sum drawn under every column adds up the distances too."""
    if len(flicks) > 2 and not table.stamped:
        *above, last = ((each.distance, each.tries, each.hits) for each in flicks.values())
        if tuple(map(sum, zip(*above, strict=True))) == last:
            table.reading.doubt(max(flicks), _(MAYBE_TOTALS, place=max(flicks).name))


def _single_flicks(table: Table, distance_at: int, hit_at: int) -> list[Flicks]:
    """Added up by name and distance."""
    columns = [hit_at]
    for row in _unlabelled(table):
        if not row.cell(hit_at) and value(table.key(row, distance_at)):
            template = _(
                "Row {row}: the cell under {column} is empty. It may be a miss, or no flick at all."
            )
            cause = table.cause(template, row, hit_at)
            options = {"miss": _("A miss"), "nothing": _("No flick")}
            if table.ask("blank", _("An empty cell is"), options, cause) == "miss":
                columns.append(distance_at)
            break
    lines = _lines(table, distance_at, columns)
    for line in lines.values():
        line.cells = line.cells[:1]
    tries: Counter[tuple[float, str]] = Counter()
    hits = tries.copy()
    for row in data_rows(table, lines):
        distance = table.centimetres(row, distance_at, *DISTANCE_RANGE)
        if (hit := _outcome(row.cell(hit_at) or "0")) is None:
            cause = _("Row {row}: under {column} there must be 1 or 0, or yes or no, not {given}.")
            raise table.fault(cause, row, hit_at)
        key = distance, table.text(row, table.name_column)
        tries[key] += 1
        hits[key] += hit
    return [Flicks(key[0], tries[key], hits[key], key[1]) for key in tries]


def _outcome(cell: str) -> bool | None:
    said = folded(cell) if value(cell) is None else f"{value(cell):g}"
    return True if said in _HIT else False if said in _MISS else None


def _columns(cells: Cells) -> dict[str, list[int]]:
    """By heading, or else by the telling word in a form's question."""
    asked = [_asks_for(cell) for cell in cells]
    return {
        role: headed(cells, known) or [at for at, each in enumerate(asked) if each == role]
        for role, known in _HEADINGS.items()
    }


def _asks_for(cell: str) -> str:
    said = set(words(cell))
    if words(cell)[:1] and words(cell)[0] in _HEADINGS["distance"]:
        return "distance"
    counting = not said.isdisjoint(("many", "often", "viele", "oft", "did"))
    worked_out = called(cell)[0] not in (None, LeftOut.TOTAL)
    if worked_out or not (counting or "?" in cell or said & {"how", "wie"}):
        return ""
    roles = [
        role for role, known in _HEADINGS.items() if said & {*known, *_IN_A_QUESTION.get(role, ())}
    ]
    length = said & {*CM_PER_UNIT} - {"in"}
    if said & {"many", "often", "viele", "oft"} or said & {"hit", "getroffen"}:
        roles = [role for role in roles if role != "distance"]
    if {"hits", "misses"} <= {*roles} or said & {"not", "nicht"}:
        return "hits" if said & {"or", "oder"} else ""
    return next(iter(roles), "distance" if length else "")


def _fits(cells: Cells) -> bool:
    found = _columns(cells)
    return bool(found["distance"] and (found["hits"] or found["misses"]))


FLICKS = TableKind(_flicks, _NO_HEADINGS, _fits)
