"""Tables of dice: a column per face, a row per face, or the rolls themselves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from gamecore.classroom.files.decoding import FileError, Source, content
from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import headed, value
from gamecore.classroom.real_data.derived_rows import (
    Line,
    data_only,
    data_rows,
    without_running_totals,
)
from gamecore.classroom.real_data.dice_shapes import (
    COUNT,
    FACE,
    FACE_OR_SERIAL,
    SURE_COUNTS,
    counting_columns,
    extends,
    face_columns,
    face_named,
    fits,
    likely_shape,
    may_fit,
    rises,
    roll_columns,
    run_length,
)
from gamecore.classroom.real_data.finding import NO_DATA, TableKind
from gamecore.classroom.real_data.reading import SKIP, USE, LeftOut, Picks, Place, Query
from gamecore.classroom.real_data.tables import CELL_EMPTY, Table
from gamecore.classroom.real_data.tallies import FORMATS, MAX_SIDES, SIDES, Tally, by_die
from gamecore.core.errors import whole_number
from gamecore.core.language import N_, _

Counts = defaultdict[int, Counter[int]]
"""By the die's number of faces (0 where the table does not say), how often each face came up."""

_USUAL_DICE = (8, 10, 12, 20)
_NO_HEADINGS = N_(
    "No row of headings says whether there are rolls or counts here. The headings result, or face "
    "and count, or 1 to 6 would."
)


def read_dice(path: Source, *, sides: int | None = None) -> Tally:
    """The tally in a CSV or xlsx file, or in its bytes.

    `sides` is the die's number of faces. It is needed where the table leaves that open, or holds
    several kinds of dice.
    """
    if sides is not None:
        sides = whole_number("sides", sides, 2, MAX_SIDES)
    picks: Picks = {} if sides is None else {"sides": str(sides)}
    dice = by_die(DICE.read(content(path), picks).certain())
    if not dice:
        raise FileError(_(NO_DATA))
    if sides in dice or (sides is None and len(dice) == 1):
        return dice[sides or min(dice)]
    raise FileError(
        _(
            "The dice in this table have these numbers of faces: {dice}. Give one as sides.",
            dice=", ".join(map(str, dice)),
        )
    )


def _tallies(table: Table) -> list[Tally]:
    only_six = table.format("dice", FORMATS) == 1
    cause = (
        _(
            "The headings do not settle whether these are rolls or counts. The headings result, "
            "or face and count, would."
        )
        if table.top.number
        else _(_NO_HEADINGS)
    )
    options = {
        "rolls": _("The rolls themselves"),
        "down": _("Counts, a row for each face"),
        "across": _("Counts, a column for each face"),
    }
    shape = table.ask("shape", _("The table has"), options, cause, likely_shape(table))
    tallies = []
    for die, counts in _SHAPES[shape](table).items():
        sides = die or (SIDES if only_six else _sides(table, counts))
        if max(counts) > sides:
            raise FileError(
                _("A die with {sides} faces has no face {face}.", sides=sides, face=max(counts))
            )
        tallies.append(Tally([counts[face] for face in range(1, sides + 1)]))
    return tallies


def _sides(table: Table, counts: Counter[int]) -> int:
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
    # Not `table.ask`: one answer holds for all tables in the file.
    return int(table.reading.ask(Query("sides", _("Faces of the die"), options, cause, answer)))


def _across(table: Table) -> Counts:
    faces = face_columns(table.top.cells)
    if not faces:
        faces = {at: n for n, at in enumerate(counting_columns(table, serials=False), 1)}
    if not 2 <= len(faces) <= MAX_SIDES:
        return defaultdict(Counter)
    rows, die = {row.number: row for row in table.data([*faces])}, _die_of(table)
    unheaded = [at for at in (max(faces) + 1,) if not table.top.cell(at)]
    lines = [
        Line(
            Place(n),
            table.labels(row, min(faces), *unheaded),
            [row.cell(at) for at in faces],
            die(row),
        )
        for n, row in rows.items()
    ]
    counts: Counts = defaultdict(Counter)
    for line in _real_tallies(table, lines):
        row = rows[line.place.at]
        if all(row.cell(at) == table.top.cell(at) for at in faces):
            cause = _("Row {row} may be the headings again, or counts that happen to equal them.")
            table.reading.doubt(line.place, cause.format(row=row.number))
        counts[die(row)].update({face: _count(table, row, at) for at, face in faces.items()})
    return counts


def _down(table: Table) -> Counts:
    known = table.headed(COUNT)
    found = [at for at in table.headed(FACE + FACE_OR_SERIAL) if at not in known]
    listing = [at for at in table.numeric if run_length(table, at)]
    if not found or (not known and not rises(table, found[0])):
        found = listing[:1] or found
    face_at = table.column(
        "face",
        found,
        _("No column is headed face, or lists the faces in order."),
        in_order=_("Not listed: the rows are 1, 2, 3 …"),
    )
    # Beside Count, a column Count 2 may be another pupil's.
    alike = [at for at in counting_columns(table) if known and extends(table, at, known[0])]
    count_at = table.column(
        "count", sorted({*known, *alike}), "", every=_("Every column of results")
    )
    columns = [count_at] if count_at is not None else _every_column(table, face_at)
    if not columns:
        return defaultdict(Counter)
    rows = _rows_of_data(table, columns, face_at)
    lines = [
        Line(Place(at, True), [table.top.cell(at)] if count_at is None else [], cells)
        for at in columns
        if any(cells := [row.cell(at) for row in rows])
    ]
    table.reading.counted_columns.update(line.place for line in lines if count_at is None)
    columns = [line.place.at for line in _real_tallies(table, lines)]
    counts: Counts = defaultdict(Counter)
    die = _die_of(table)
    for n, row in enumerate(rows if columns else (), 1):
        face = n if face_at is None else _face(table, row, face_at, die(row))
        if face > MAX_SIDES:
            return defaultdict(Counter)
        counts[die(row)][face] += sum(_count(table, row, at) for at in columns)
    for row in table.rows:  # A face that is listed without a count still belongs to the die.
        listed = face_named(row.cell(face_at))
        if 0 < listed <= MAX_SIDES and 0 in counts and not any(map(row.cell, columns)):
            counts[0][listed] += 0
    return counts


def _rolls(table: Table) -> Counts:
    named = roll_columns(table)
    roll_at = table.column(
        "roll", named if len(named) == 1 else [], "", every=_("Every column of results")
    )
    columns = (
        [roll_at] if roll_at is not None else named if len(named) > 1 else _every_column(table)
    )
    if table.top.number and all(map(value, filter(None, table.top.cells))):
        cause = _(
            "Row {row} may hold headings or rolls. Put a heading such as Roll 1 above each column.",
            row=table.top.number,
        )
        table.reading.ask(replace(table.reading.settled.pop("top"), cause=cause, answer=None))
    counts: Counts = defaultdict(Counter)
    if len(columns) > 1:
        table.reading.counted_columns.update(Place(at, True) for at in columns)
        for at in [at for at in columns if table.reading.picks.get(Place(at, True)) == SKIP]:
            table.reading.leave_out(Place(at, True), LeftOut.PICKED)
            columns.remove(at)
    die = _die_of(table)
    for row in _rows_of_data(table, columns, None, sums=False) if columns else ():
        sides = die(row)
        counts[sides].update(_face(table, row, at, sides) for at in columns if row.cell(at))
    return counts


_SHAPES = {"across": _across, "down": _down, "rolls": _rolls}


def _rows_of_data(
    table: Table, columns: Sequence[int], face_at: int | None, sums: bool = True
) -> list[Row]:
    """Without totals. Rows about single faces or rolls equal a sum by chance, so each is alone."""
    lines = {}
    for row in table.data(columns):
        no_face = face_at is not None and not face_named(table.key(row, face_at))
        labels = table.labels(row, columns[0] + (not sums), face_at)
        cells = [row.cell(at) for at in columns]
        lines[row] = Line(Place(row.number), labels, cells, None if no_face else row.number)
    return data_rows(table, lines)


def _real_tallies(table: Table, lines: list[Line]) -> list[Line]:
    """Also asks about lines that look worked out, whatever they are called."""
    lines = data_only(table, lines)
    names = tuple(
        line.labels[-1] if line.labels and not line.place.is_column else "" for line in lines
    )
    counted = set(headed(names, COUNT[:SURE_COUNTS]))  # If some are counts, what are the others?
    doubtful = [line for at, line in enumerate(lines) if counted and at not in counted]
    totals = [sum(each) for each in zip(*(line.values for line in lines), strict=True)]
    for at, line in enumerate(lines if len(totals) >= 4 else ()):
        rest = [total - own for total, own in zip(totals, line.values, strict=True)]
        if _follows_from(line.values, rest) or _follows_from(line.values, lines[at - 1].values):
            doubtful.append(line)
    cause = _(
        "{place} may be worked out from the results, as expected counts or percentages are. Then "
        "it must not be counted."
    )
    for line in doubtful:
        table.reading.doubt(line.place, cause.format(place=line.place.name))
    return without_running_totals(table, lines)


def _follows_from(values: Sequence[float], counts: Sequence[float]) -> bool:
    rolls = sum(counts)
    if not rolls or [*values] == [*counts]:
        return False
    expected = len({*values}) == 1 and values[0] >= 3 and abs(values[0] - rolls / len(counts)) < 1
    return expected or all(
        abs(a - 100 * n / rolls) < 1 for a, n in zip(values, counts, strict=True)
    )


def _count(table: Table, row: Row, at: int) -> int:
    if row.cell(at):
        return table.count(row, at)
    place = Place(row.number)
    if table.reading.picks.get(place) != USE:
        options = {USE: _("Its empty cells mean 0"), SKIP: _("Leave it out")}
        table.reading.ask(Query(place, place.name, options, table.cause(_(CELL_EMPTY), row, at)))
    return 0


def _face(table: Table, row: Row, at: int, sides: int) -> int:
    face, most = face_named(table.key(row, at)), sides or MAX_SIDES
    return face if 0 < face <= most else table.count(row, at, 1, most)


def _every_column(table: Table, face_at: int | None = None) -> list[int]:
    table.check_whole()
    if face_at is not None:  # The sieve names the totals among them.
        return [at for at in table.numeric if at not in (face_at, table.name_column)]
    return counting_columns(table, serials=len(table.numeric) == 1)


def _die_of(table: Table) -> Callable[[Row], int]:
    """Reads a column that says d6 or W20."""
    kinds = {f"{letter}{n}": n for letter in "dw" for n in range(2, MAX_SIDES + 1)}
    for at in table.headed(("die", "dice", "würfel", "type")):
        said = {table.key(row, at).lower() for row in table.rows}
        if said & {*kinds} and "d1" not in said and "w1" not in said:  # Not the 1st, 2nd … die.
            table.reading.used.add(Place(at, True))
            return lambda row: kinds.get(table.key(row, at).lower(), 0)
    return lambda row: 0


DICE = TableKind(_tallies, _NO_HEADINGS, fits, may_fit)
