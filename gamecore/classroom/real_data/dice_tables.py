"""Tables of dice: the rolls themselves, a row for each face, or a column for each face."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from gamecore.classroom.files.decoding import FileError, Source
from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import heading
from gamecore.classroom.real_data.derived_rows import (
    Line,
    data_only,
    data_rows,
    doubt,
    without_running_totals,
)
from gamecore.classroom.real_data.dice_shapes import COUNT, DICE_NAMED, face_named, fits, propose
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.real_data.queries import COLUMNS, SKIP, USE, Picks, Place
from gamecore.classroom.real_data.tables import CELL_EMPTY, NO_ROW, Table
from gamecore.classroom.real_data.tallies import FORMATS, MAX_SIDES, SIDES, Tally, by_die
from gamecore.core.errors import LimitError, whole_number
from gamecore.core.language import N_, _

Rolled = Iterator[tuple[Row, int, int]]
"""In which row a face came up how often."""
EACH_FACE = tuple(str(face) for face in range(1, MAX_SIDES + 1))
"""The roles of columns that count one face each."""
_USUAL_DICE = (8, 10, 12, 20)


def read_dice(path: Source, *, sides: int | None = None) -> Tally:
    """The tally in a CSV or xlsx file, or in its bytes.

    `sides` is the die's number of faces. It is needed where the table leaves that open, or holds
    several kinds of dice.
    """
    if sides is not None:
        sides = whole_number("sides", sides, 2, MAX_SIDES)
    picks: Picks = {} if sides is None else {"sides": str(sides)}
    dice = by_die(DICE.certain(path, picks))
    if sides in dice or (sides is None and len(dice) == 1):
        return dice[sides or min(dice)]
    raise FileError(
        _(
            "The dice in this table have these numbers of faces: {dice}. Give one as sides.",
            dice=", ".join(map(str, dice)),
        )
    )


def _meanings() -> dict[str, str]:
    return {
        "roll": _("Rolls"),
        "face": _("Faces"),
        "count": _("How often that face came up"),
        "counts": _("Counts of 1, 2, 3 … downwards"),
        **{face: _("How often {face} came up", face=face) for face in EACH_FACE},
        "die": _("Kind of die, such as d6"),
        "name": _("Names"),
    }


def _is_complete(roles: Counter[str]) -> bool:
    """Rolls and counts can fill several columns."""
    shapes = [{"roll"}, {"counts"}, {"face", "count"}]
    shapes += [{*EACH_FACE[:sides]} for sides in range(2, MAX_SIDES + 1)]
    once = all(roles[role] <= 1 for role in ("face", "die", *EACH_FACE))
    return once and roles.keys() - {"die", "name"} in shapes


def _tallies(table: Table[Any]) -> Iterator[Tally]:
    only_six = table.format("dice", FORMATS) == 1
    if table.grid.cut and table.columns("roll", "count", "counts")[1:]:
        cause = _("That is more than {limit:,} columns, the most that can be read. Use more rows.")
        raise LimitError(cause.format(limit=table.grid.cut))
    shape = _rolls if table.columns("roll") else _across if table.columns("1") else _down
    dice: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for row, face, count in shape(table):
        if face > (most := _die(table, row) or (SIDES if only_six else MAX_SIDES)):
            cause = _("Row {row}: a die with {sides} faces has no face {face}.")
            raise table.fault(cause, row, sides=most, face=face)
        dice[_die(table, row)][face] += count
    for die, counts in dice.items():
        sides = die or (SIDES if only_six else _sides(table, counts))
        yield Tally([counts[face] for face in range(1, sides + 1)])


def _die(table: Table[Any], row: Row) -> int:
    """Its number of faces, or 0 where the table does not say."""
    return DICE_NAMED.get(table.key(row, table.column("die")).lower(), 0)


def _sides(table: Table[Any], counts: Counter[int]) -> int:
    highest = max(counts)
    seen_enough = len(counts) == highest or (highest == MAX_SIDES and len(counts) > highest / 2)
    plain = highest == SIDES or (highest in _USUAL_DICE and seen_enough)
    template = (
        _(
            "The results go up to {highest}, and none is 1. Sums of several dice cannot be "
            "tested here. If it is one die, its number of faces is open."
        )
        if highest > SIDES and 1 not in counts
        else _(
            "The highest face here is {highest}, which leaves open how many faces the die has. A "
            "column headed die, with d6 or the like in each row, would say."
        )
    )
    options = {str(n): str(n) for n in range(max(2, highest), MAX_SIDES + 1)}
    cause, answer = template.format(highest=highest), str(highest) if plain else None
    return int(table.ask("sides", _("Faces of the die"), options, cause, answer))


def _rolls(table: Table[Any]) -> Rolled:
    columns = table.columns("roll")
    for line in data_rows(table, columns, lambda row: row.number):
        faces = (_face(table, line.row, at) for at in columns if line.row.cell(at))
        yield from ((line.row, face, 1) for face in faces)


def _across(table: Table[Any]) -> Rolled:
    columns = table.columns(*EACH_FACE)
    for line in _real_tallies(table, data_rows(table, columns, lambda row: _die(table, row))):
        if line.cells == [*map(table.top.cell, columns)]:
            cause = _("{place} may be the headings again, or counts that happen to equal them.")
            doubt(table, line.place, cause)
        yield from ((line.row, int(table.roles[at]), _count(table, line.row, at)) for at in columns)


def _down(table: Table[Any]) -> Rolled:
    columns, face_at = table.columns("count", "counts"), table.column("face")

    def group(row: Row) -> int | None:
        """Rows about single faces equal a sum by chance, so each is alone."""
        return row.number if face_at is None or face_named(table.key(row, face_at)) else None

    rows = [line.row for line in data_rows(table, columns, group)]
    labels = NO_ROW if COLUMNS in table.picks and not columns[1:] else table.top
    lines = [
        Line(Place(at, True), labels, [labels.cell(at)], [row.cell(at) for row in rows])
        for at in columns
        if any(row.cell(at) for row in rows)
    ]
    kept = _real_tallies(table, data_only(table, lines))
    for nth, row in enumerate(rows if kept else (), 1):
        face = nth if face_at is None else _face(table, row, face_at)
        yield row, face, sum(_count(table, row, line.place.at) for line in kept)
    for row in table.rows if kept else ():  # A face without a count still belongs to the die.
        if 0 < face_named(row.cell(face_at)) <= MAX_SIDES and not any(map(row.cell, columns)):
            yield row, face_named(row.cell(face_at)), 0


def _real_tallies(table: Table[Any], lines: list[Line]) -> list[Line]:
    """Asks about lines that look worked out, whatever they are called."""
    totals = [sum(each) for each in zip(*(line.values for line in lines), strict=True)]
    rows = (line for line in lines if not line.place.is_column)
    named = [line for line in rows if any(heading(label) in COUNT[:9] for label in line.labels)]
    cause = _(
        "{place} may be worked out from the results, as expected counts or percentages are. Then "
        "it must not be counted."
    )
    for at, line in enumerate(lines):
        rest = [total - own for total, own in zip(totals, line.values, strict=True)]
        follows = any(_follows_from(line.values, each) for each in (rest, lines[at - 1].values))
        # If some rows are called counts, what are the others?
        if (follows and len(totals) >= 4) or (named and line not in named):
            doubt(table, line.place, cause)
    return without_running_totals(table, lines)


def _follows_from(values: Sequence[float], counts: Sequence[float]) -> bool:
    rolls = sum(counts)
    if not rolls or [*values] == [*counts]:
        return False
    expected = len({*values}) == 1 and values[0] > 0 and abs(values[0] - rolls / len(counts)) < 1
    return expected or all(
        abs(a - 100 * n / rolls) < 1 for a, n in zip(values, counts, strict=True)
    )


def _count(table: Table[Any], row: Row, at: int) -> int:
    if row.cell(at):
        return table.count(row, at)
    place, options = Place(row.number), {USE: _("Its empty cells mean 0"), SKIP: _("Leave it out")}
    table.ask(place, place.name, options, table.cause(_(CELL_EMPTY), row, at))
    return 0


def _face(table: Table[Any], row: Row, at: int) -> int:
    face, most = face_named(table.key(row, at)), _die(table, row) or MAX_SIDES
    return face if 0 < face <= most else table.count(row, at, 1, most)


DICE = TableKind(
    fits,
    propose,
    _is_complete,
    _tallies,
    unclear=N_(
        "The headings do not settle whether these are rolls or counts. The headings “result”, or "
        "“face” and “count”, or 1 to 6 would."
    ),
    needs=N_(
        "Choose columns of rolls, or one column of faces with their counts, or one column for "
        "each face from 1 on."
    ),
    meanings=_meanings,
)
