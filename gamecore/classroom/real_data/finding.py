"""Finds the table in a file: its sheet or delimiter, and its row of headings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from statistics import median_high
from typing import Any, Generic

from gamecore.classroom.files.archives import is_zip
from gamecore.classroom.files.decoding import FileError, decoded
from gamecore.classroom.files.grids import OPEN_QUOTE, Grid, Row, splits
from gamecore.classroom.files.workbooks import sheets
from gamecore.classroom.real_data.cells import numbers_in
from gamecore.classroom.real_data.derived_rows import WORKED_OUT
from gamecore.classroom.real_data.reading import (
    SKIP,
    USE,
    DoubtError,
    LeftOut,
    Picks,
    Place,
    Query,
    TableReading,
    ValueT,
    spans,
)
from gamecore.classroom.real_data.tables import Table, named
from gamecore.core.errors import shown
from gamecore.core.language import N_, _, pgettext

MAX_ROWS_ABOVE_HEADINGS = 50
NO_DATA = N_("There are headings, but no rows of data below them.")
SIDE_BY_SIDE = N_(
    "There seem to be two tables side by side: a long one in {long}, and a short one in {short}. "
    "If one sums up the other, only one may count."
)
ONE_BELOW = N_(
    "A table of another shape begins in row {row}. If one sums up the other, only one may count."
)
Cells = tuple[str, ...]


@dataclass(frozen=True)
class TableKind(Generic[ValueT]):
    """Dice, flicks or a saved pool: how to know its headings, and how to read it."""

    interpret: Callable[[Table], Sequence[ValueT]]
    no_headings: str
    """What to say of a file without them, marked with `N_`."""
    fits: Callable[[Cells], bool]
    """Whether these are surely its headings."""
    may_fit: Callable[[Cells], bool] = lambda cells: False
    """Whether these can be its headings, if they stand at the top of the data."""

    def read(self, data: bytes, picks: Picks | None = None) -> TableReading[ValueT]:
        """Raises only for a file that no answer could make readable."""
        return self.read_sheets(self.sheets_in(data), picks or {})

    def sheets_in(self, data: bytes) -> list[Grid]:
        """All that is ever needed of a file. Text is one sheet."""
        grids = sheets(data) if is_zip(data) else [self._split(data)]
        for grid in grids:
            grid.rows = list(grid.rows)
        return grids

    def read_sheets(self, grids: list[Grid], picks: Picks) -> TableReading[ValueT]:
        reading: TableReading[ValueT] = TableReading(picks, grids)
        try:
            reading.sheet = grid = self._sheet(grids, reading)
            if not any(numbers_in(row.cells) for row in reading.rows):
                raise FileError(_(NO_DATA if self._fitting(reading.rows) else self.no_headings))
            reading.values = self._values(grid, self._one_side(grid, reading), reading)
        except DoubtError as doubt:
            reading.question = doubt.question
        if not (reading.values or reading.question or picks):
            for place, reason in reading.left_out.items():
                if reason in WORKED_OUT:
                    cause = _("There are no counts in it. {place} is left out: {reason}")
                    raise FileError(cause.format(place=place.name, reason=reason.sentence))
            raise FileError(_(NO_DATA))
        return reading

    def _values(self, grid: Grid, rows: list[Row], reading: TableReading[Any]) -> list[ValueT]:
        values: list[ValueT] = []
        tables = [table for table in self._tables(grid, rows, reading) if table.rows]
        for table in tables:
            found, pair = self.interpret(table), (tables[0], table)
            shapes = [reading.settled.get(f"shape{each.suffix}") for each in pair]
            few, many = sorted(len(each.rows) for each in pair)
            apart = len({shape and shape.answer for shape in shapes}) == 1 or many < 2 * few
            options = {SKIP: _("Leave it out"), USE: _("Count it")}
            cause = _(ONE_BELOW, row=table.top.number)
            if apart or table.ask("lower", _("The lower table"), options, cause) == USE:
                values += found
            else:
                for row in table.rows:
                    reading.leave_out(Place(row.number), LeftOut.PICKED)
        return values

    def _one_side(self, grid: Grid, reading: TableReading[Any]) -> list[Row]:
        """The rows to read. Where a short table stands beside a long list, she may pick one."""
        rows = reading.rows
        sides = {"long": (long := _long_columns(rows))}
        sides["short"] = {at for row in rows for at, cell in enumerate(row.cells) if cell} - long
        if not any(numbers_in(row.cells) for row in _only(rows, sides["short"])):
            return rows
        both, alone = TableReading[ValueT](reading.picks), TableReading[ValueT]({})
        for trial, part in ((both, rows), (alone, _only(rows, long))):
            with suppress(FileError):
                trial.values = self._values(grid, part, trial)
        plain = alone.values in ([], both.values) or all(Place(a, True) in both.used for a in long)
        options = {key: spans(columns, is_column=True) for key, columns in sides.items()}
        options["both"] = _("all columns")
        cause = _(SIDE_BY_SIDE, long=options["long"], short=options["short"])
        answer = "both" if (both.values and plain) or len(both.headings) > 1 else None
        side = reading.ask(Query("side", _("The results are in"), options, cause, answer))
        return _only(rows, sides[side]) if side in sides else rows

    def _fitting(self, rows: list[Row]) -> Row | None:
        return next((row for row in rows[:MAX_ROWS_ABOVE_HEADINGS] if self.fits(row.cells)), None)

    def _has_data(self, rows: list[Row]) -> bool:
        top = self._fitting(rows)
        return top is not None and any(numbers_in(r.cells) for r in rows if r.number > top.number)

    def _split(self, data: bytes) -> Grid:
        """The first split with known headings, or else the one that lays bare the most numbers."""
        scored: list[tuple[tuple[int, bool], Grid]] = []
        for grid in splits(decoded(data)):
            top: list[Row] = []
            try:
                top.extend(islice(grid.rows, 2 * MAX_ROWS_ABOVE_HEADINGS))
            except FileError:  # Split at the wrong delimiter, quotes may look broken.
                if self._fitting(top):
                    raise
                continue
            grid.rows = chain(top, grid.rows)
            if self._has_data(top):
                return grid
            counts = [numbers_in(row.cells) for row in top]
            scored.append(
                ((sum(counts) - max(counts, default=0) // 2, bool(self._fitting(top))), grid)
            )
        if not scored:
            raise FileError(_(OPEN_QUOTE, row=1))
        return max(scored, key=lambda pair: pair[0])[1]

    def _sheet(self, grids: list[Grid], reading: TableReading[Any]) -> Grid:
        filled = {g.sheet: g for g in grids if any(numbers_in(row.cells) for row in g.rows)}
        if not filled:
            return next((grid for grid in grids if self._fitting(list(grid.rows))), Grid([]))
        likely = [name for name, g in filled.items() if self._has_data(list(g.rows))] or [*filled]
        cause = _(
            "The sheets {one} and {other} both hold such a table, and one is read at a time. For "
            "the other, give the file again, or copy its cells.",
            one=shown(likely[0]),
            other=shown(likely[-1]),
        )
        answer = likely[0] if len(likely) == 1 else None
        options = {name: name for name in filled}
        return filled[
            reading.ask(Query("sheet", pgettext("of a workbook", "Sheet"), options, cause, answer))
        ]

    def _tables(self, grid: Grid, rows: list[Row], reading: TableReading[Any]) -> Iterator[Table]:
        """One, unless tables with other headings were pasted one below another."""
        likely = self._fitting(rows) or self._likely_headings(rows)
        offered = [*rows[:5], *([likely] if likely else [])]
        options = {"0": _("There are none")}
        for row in offered:
            options[str(row.number)] = named(Place(row.number), ", ".join(filter(None, row.cells)))
        answer = str(likely.number if likely else 0)
        number = int(reading.ask(Query("top", _("Headings"), options, answer=answer)))
        table = Table(reading, grid, next((r for r in rows if r.number == number), Row(0, ())))
        for row in rows:
            worded = not numbers_in(row.cells)
            if row.number <= number:
                if row.number < number:
                    reading.leave_out(Place(row.number), LeftOut.ABOVE)
            elif worded and not number and not table.rows:
                reading.leave_out(Place(row.number), LeftOut.NO_RESULTS)
            elif row.cells == table.top.cells and numbers_in(row.cells) < _filled(row):
                reading.leave_out(Place(row.number), LeftOut.HEADINGS)
            elif worded and self.fits(row.cells):
                yield table
                table = Table(reading, grid, row, suffix=f" {row.number}")
            else:
                table.rows.append(row)
        yield table

    def _likely_headings(self, rows: list[Row]) -> Row | None:
        """The row above the numbers, unless it is a mere title."""
        top = rows[:MAX_ROWS_ABOVE_HEADINGS]
        width = median_high([_filled(row) for row in top if numbers_in(row.cells)] or [0])
        for at, row in enumerate(top):
            count = numbers_in(row.cells)
            above = [each for each in top[:at][::-1][:2] if not numbers_in(each.cells)]
            wide = [each for each in above if _filled(each) >= max(_filled(row), width)]
            if count and wide:  # Of two, the lower may be a row of units.
                return next((each for each in wide if self.may_fit(each.cells)), wide[0])
            if count > 1 or (count and _filled(row) >= width):
                if self.may_fit(row.cells) and row is not rows[-1]:
                    return row
                return above[0] if above and not _filled(above[0]) == 1 < count - 1 else None
        return None


def _long_columns(rows: list[Row]) -> set[int]:
    """Those that reach over most of the rows. In a table of a few rows, all do."""
    filled = [(at, n) for n, row in enumerate(rows) for at, cell in enumerate(row.cells) if cell]
    first, last = dict(reversed(filled)), dict(filled)
    length = sum(bool(numbers_in(row.cells)) for row in rows)
    return {at for at in last if length < 8 or last[at] - first[at] >= length * 2 / 3}


def _only(rows: list[Row], columns: set[int]) -> list[Row]:
    kept = ((r, tuple(c if at in columns else "" for at, c in enumerate(r.cells))) for r in rows)
    return [Row(row.number, cells) for row, cells in kept if any(cells)]


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")
