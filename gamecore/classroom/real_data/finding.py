"""Finds the table in a file: its sheet, its headings, and the roles of its columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from gamecore.classroom.files.archives import is_zip
from gamecore.classroom.files.decoding import FileError, Source, content, decoded
from gamecore.classroom.files.grids import Grid, Row, split
from gamecore.classroom.files.workbooks import sheets
from gamecore.classroom.real_data.cells import (
    CM_PER_UNIT,
    NAME_HEADINGS,
    numbers_in,
    short,
    value,
    words,
)
from gamecore.classroom.real_data.queries import (
    COLUMNS,
    DoubtError,
    Picks,
    Place,
    Query,
    Roles,
    roles_in,
)
from gamecore.classroom.real_data.tables import NO_ROW, LeftOut, Table, ValueT
from gamecore.core.errors import shown
from gamecore.core.language import N_, _, pgettext

MAX_ROWS_ABOVE_HEADINGS = 50
NO_DATA = N_("There are headings, but no rows of data below them.")
SURELY, PERHAPS = 2, 1


@dataclass(frozen=True)
class TableKind(Generic[ValueT]):
    """Dice, flicks or a saved pool. The sentences are marked with `N_`."""

    fits: Callable[[tuple[str, ...]], int]
    """Whether these are its headings: SURELY, PERHAPS, or 0."""
    propose: Callable[[Table[Any]], Roles]
    """The roles that the headings settle. Empty where they could mean something else."""
    is_complete: Callable[[Counter[str]], bool]
    """Whether so many columns of each role can be read."""
    interpret: Callable[[Table[Any]], Iterable[ValueT]]
    unclear: str
    """Says which headings would settle the roles."""
    needs: str = ""
    """Says which roles are complete."""
    meanings: Callable[[], Mapping[str, str]] = dict
    """The roles that she can pick, with their wording."""

    def certain(self, source: Source, picks: Picks) -> list[ValueT]:
        """For callers who cannot be asked."""
        table = self.read(self.sheets_in(content(source)), picks)
        if table.question:
            raise FileError(table.question.cause)
        if not (table.values or table.left_out):
            raise FileError(_(NO_DATA))
        if not table.values:
            place, reason = max(table.left_out.items())
            cause = _("There are no counts in it. {place} is left out: {reason}")
            raise FileError(cause.format(place=place.name, reason=reason.sentence))
        return table.values

    def sheets_in(self, data: bytes) -> list[Grid]:
        """All that is ever needed of a file. Text is one sheet."""

        def merit(rows: list[Row]) -> tuple[int, ...]:
            counts, fits = [numbers_in(r.cells) for r in rows], self._headings(rows)[0] == SURELY
            return fits and any(counts), sum(counts) - max(counts, default=0) // 2, fits

        return sheets(data) if is_zip(data) else [split(decoded(data), merit)]

    def read(self, grids: list[Grid], picks: Picks) -> Table[ValueT]:
        """Raises only for a file that no answer could make readable."""
        table: Table[ValueT] = Table(picks)
        try:
            table.grid = self._sheet(grids, table)
            self._find_rows(table)
            if table.rows:
                self._find_roles(table)
                table.values = list(self.interpret(table))
            elif not picks:
                raise FileError(_(NO_DATA))
        except DoubtError as doubt:
            table.question = doubt.question
        return table

    def _headings(self, rows: list[Row]) -> tuple[int, Row]:
        """The first row that fits best, and how well."""
        best, found, widest = (0, False), NO_ROW, 0
        for row, below in zip(rows[:MAX_ROWS_ABOVE_HEADINGS], [*rows[1:], None], strict=False):
            is_title = row.filled == 1 and below and (below.filled > 1 or self.fits(below.cells))
            is_data = numbers_in(row.cells) > 1 and (row.filled <= widest or not below)
            fit = 0 if is_title or is_data else self.fits(row.cells)
            if fit and (fit, row.filled > 1) > best:
                best, found = (fit, row.filled > 1), row
            widest = max(widest, row.filled)
        return best[0], found

    def _sheet(self, grids: list[Grid], table: Table[Any]) -> Grid:
        fits = {grid.sheet: self._headings(grid.rows)[0] for grid in grids}
        filled = {g.sheet: g for g in grids if any(numbers_in(row.cells) for row in g.rows)}
        if not filled:
            raise FileError(_(NO_DATA if any(fits.values()) else self.unclear))
        likely = [name for name in filled if fits[name] == SURELY] or [*filled]
        cause = _(
            "The sheets {one} and {other} both hold such a table, and one is read at a time. For "
            "the other, give the file again, or copy its cells.",
            one=shown(likely[0]),
            other=shown(likely[-1]),
        )
        label, answer = pgettext("of a workbook", "Sheet"), None if likely[1:] else likely[0]
        return filled[table.ask("sheet", label, {name: name for name in filled}, cause, answer)]

    def _find_rows(self, table: Table[Any]) -> None:
        rows = table.grid.rows
        worded = [row for row in rows if not numbers_in(row.cells)]
        first = next(row for row in rows if numbers_in(row.cells))
        # Unknown headings are the words right above the numbers, unless they are a mere title.
        above = [row for row in worded if row < first and row.filled >= min(first.filled, 2)]
        fit, top = self._headings(rows)
        top = above[-1] if above and not fit else top
        options = {"0": _("There are none")}
        for row in sorted({*rows[:5], *worded[:10], top} - {NO_ROW}):
            place, cells = Place(row.number), short(", ".join(filter(None, row.cells)))
            options[str(row.number)] = _("{place}: {name}", place=place.name, name=cells)
        number = int(table.ask("top", _("Headings"), options, answer=str(top.number)))
        for row in rows:
            if row.number == number:
                table.top = row
            elif row.number < (number or first.number):
                table.left_out[Place(row.number)] = LeftOut.ABOVE
            elif row.cells == table.top.cells and numbers_in(row.cells) < row.filled:
                table.left_out[Place(row.number)] = LeftOut.HEADINGS
            elif not table.rows and _holds_units(row):
                table.units = row
                table.left_out[Place(row.number)] = LeftOut.NO_RESULTS
            else:
                table.rows.append(row)

    def _find_roles(self, table: Table[Any]) -> None:
        """Those that she has picked, or else those that the headings settle."""
        picked = table.picks.get(COLUMNS)
        if picked is None:
            names = dict.fromkeys(table.headed(NAME_HEADINGS)[:1], "name")
            table.roles, cause = names | self.propose(table), self.unclear
        else:
            table.roles, cause = roles_in(picked), self.needs
        if not self.is_complete(Counter(table.roles.values())):
            raise DoubtError(Query(COLUMNS, "", {}, _(cause)))
        if picked is None and _has_a_neighbour(table):
            cause = _(
                "There seems to be another table above or beside this one. If one sums up the "
                "other, only one may count."
            )
            raise DoubtError(Query(COLUMNS, "", {}, cause))
        headings = (table.top.cell(at) for at, role in table.roles.items() if not role.isdigit())
        if picked is not None and any(map(value, headings)):
            cause = _("Row {row} may hold headings or results.", row=table.top.number)
            table.ask("top", _("Headings"), table.settled.pop("top").options, cause)


def _holds_units(row: Row) -> bool:
    """Such as "cm" or "(times)", and nothing that could be a result."""
    units = (cell for cell in row.cells if cell)
    has_unit = any(cell[0] in "([" or {*words(cell)} <= {*CM_PER_UNIT} for cell in units)
    return has_unit and not re.search(r"[\d=⚀-⚅✓✔✗✘]", "".join(row.cells))


def _has_a_neighbour(table: Table[Any]) -> bool:
    """Whether many rows hold something that these roles would pass over."""
    above = [row for row in table.grid.rows if row.number < table.top.number]
    results = [at for at, role in table.roles.items() if role not in ("name", "distance")]
    beside = [
        row
        for row in table.rows
        if not any(map(row.cell, results))
        and row.filled > sum(bool(row.cell(at)) for at in table.roles)
    ]
    is_below = sum(numbers_in(row.cells) > 0 for row in above) > 2
    return is_below or len(beside) > max(2, len(table.rows) / 4)
