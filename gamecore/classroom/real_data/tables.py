"""A table is a row of headings, a role for each column, and the rows below that hold results."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Generic, TypeVar

from gamecore.classroom.files.decoding import MAX_BYTES, OTHER_FORMAT, FileError
from gamecore.classroom.files.grids import Grid, Row, unguarded
from gamecore.classroom.real_data.cells import headed, one_line, readings, value
from gamecore.classroom.real_data.queries import (
    COLUMNS,
    END,
    SKIP,
    DoubtError,
    Picks,
    Place,
    Query,
    Roles,
    letters,
)
from gamecore.core.errors import LimitError, shown
from gamecore.core.language import N_, _

ValueT = TypeVar("ValueT")
NO_ROW = Row(0, ())
MAX_COUNT = 10**9
CELL_EMPTY = N_("Row {row}: the cell under {column} is empty. Fill it in, or remove the row.")
_THOUSANDS = {";": ".", ",": ","}
"""By delimiter: a spreadsheet that saves with semicolons writes a thousand as 1.000."""


class LeftOut(StrEnum):
    """Why a row or a column does not count."""

    PICKED = N_("You left it out.")
    ABOVE = N_("It stands above the headings.")
    HEADINGS = N_("It repeats the headings.")
    NO_RESULTS = N_("It holds no results.")
    INCLUDED = N_("A later running total includes it.")
    TOTAL = N_("It holds totals.")
    SUM_OF_NEXT = N_("It adds up those that follow it.")
    RUNNING = N_("It holds running totals.")
    SHARE = N_("It holds shares, not counts.")
    EXPECTED = N_("It holds what was expected, not what happened.")
    STATISTIC = N_("It is worked out from the results.")

    @property
    def sentence(self) -> str:
        return _(self.value)


@dataclass(eq=False)
class Table(Generic[ValueT]):
    """A reader fills it in as it goes. With an open question it has no values."""

    picks: Picks
    grid: Grid = field(default_factory=lambda: Grid([]))
    top: Row = NO_ROW
    """The headings."""
    units: Row = NO_ROW
    rows: list[Row] = field(default_factory=list)
    roles: Roles = field(default_factory=dict)
    left_out: dict[Place, LeftOut] = field(default_factory=dict)
    stamped: set[Place] = field(default_factory=set)
    """Rows that we saved ourselves. They are data, even if a pupil is called Total."""
    settled: dict[str | Place, Query] = field(default_factory=dict)
    """What was picked, or plain from the table. The teacher can change either."""
    question: Query | None = None
    values: list[ValueT] = field(default_factory=list)

    @cached_property
    def numeric(self) -> list[int]:
        """The columns with any number in them."""
        cells = ((at, cell) for row in self.rows for at, cell in enumerate(row.cells))
        return sorted({at for at, cell in cells if cell and value(cell) is not None})

    @cached_property
    def may_have_a_neighbour(self) -> bool:
        """Whether she passed over some numbers. A word such as Total may then belong to those."""
        return COLUMNS in self.picks and not self.roles.keys() >= {*self.numeric}

    def headed(self, known: tuple[str, ...]) -> list[int]:
        return headed(self.top.cells, known)

    def columns(self, *roles: str) -> list[int]:
        return sorted(at for at, role in self.roles.items() if role in roles)

    def column(self, role: str) -> int | None:
        return next(iter(self.columns(role)), None)

    def ask(
        self,
        key: str | Place,
        label: str,
        options: Mapping[str, str],
        cause: str = "",
        answer: str | None = None,
    ) -> str:
        """The teacher's pick, or else `answer`. Without either, reading stops."""
        answer = self.picks[key] if self.picks.get(key) in options else answer
        if answer is None:
            raise DoubtError(Query(key, label, options, cause))
        if len(options) > 1 and not isinstance(key, Place):
            self.settled[key] = Query(key, label, options, answer=answer)
        return answer

    def results(self, columns: Sequence[int]) -> list[Row]:
        """The rows with something in these columns, but for those that she has left out."""
        if len(columns) * len(self.rows) > MAX_BYTES:
            raise LimitError(
                _("That is more than {limit:,} cells, the most that can be read.", limit=MAX_BYTES)
            )
        width = max((at for at, cell in enumerate(self.top.cells, 1) if cell), default=0)
        has_commas = (
            self.grid.delimiter == "," and max(columns) < width and not self.columns("roll")
        )
        kept, has_ended = [], False
        for row in self.rows:
            picked = self.picks.get(place := Place(row.number))
            if (has_ended := has_ended or picked == END) or picked == SKIP:
                self.left_out[place] = LeftOut.PICKED
            elif not any(map(row.cell, columns)):
                if re.search(r"[0-9]([;,\t]\s*[0-9]+){2}|^[0-9]+[;\t]\w+$", row.cells[0][:200]):
                    cause = _(
                        "Row {row}: its cells are not separated in the same way as the headings."
                    )
                    raise self.fault(cause, row)
                self.left_out[place] = LeftOut.NO_RESULTS
            elif has_commas and any(readings(cell)[0] for cell in row.cells[width:] if cell):
                cause = _(
                    "Row {row} has more numbers than there are headings. If one of them has "
                    "a decimal comma, write it with a point."
                )
                raise self.fault(cause, row)
            else:
                kept.append(row)
        return kept

    def key(self, row: Row, at: int | None) -> str:
        """A cell that says what a row is about. Unlike a count, it may be merged over rows."""
        return row.cell(at) or ("" if at is None else self.grid.merged.get((row.number, at), ""))

    def text(self, row: Row, role: str) -> str:
        return one_line(unguarded(self.key(row, self.column(role))))

    def cause(self, template: str, row: Row, at: int, **more: object) -> str:
        column = shown(self.top.cell(at)) if self.top.cell(at) else letters(at)
        return template.format(row=row.number, column=column, given=shown(row.cell(at)), **more)

    def fault(self, template: str, row: Row, at: int = 0, **more: object) -> DoubtError:
        """A row that cannot be read. The others can be, once the teacher lets it go."""
        place, options = Place(row.number), {SKIP: _("Leave it out")}
        if value(row.cell(at)) is None and row is not self.rows[-1]:  # Another table may begin.
            options[END] = _("Leave out this row and all below it")
        return DoubtError(Query(place, place.name, options, self.cause(template, row, at, **more)))

    def numbers(self, row: Row, at: int, cell: str) -> tuple[list[float], str]:
        """What a cell may mean, and its unit."""
        if not cell:
            raise self.fault(_(CELL_EMPTY), row, at)
        if cell.startswith("="):
            cause = _(
                "Row {row}: the formula {given} under {column} has no saved value. Open the "
                "file in a spreadsheet and save it again."
            )
            raise self.fault(cause, row, at)
        return readings(cell)

    def count(self, row: Row, at: int, low: int = 0, high: int = MAX_COUNT) -> int:
        values, unit = self.numbers(row, at, row.cell(at))
        if len(values) > 1 and values[1] <= high:
            values = [self._thousand_or_one(row, at, *values)]
        if not (values and values[0].is_integer() and low <= values[0] <= high and unit in "x"):
            cause = _(
                "Row {row}: under {column} there must be a whole number from {low} to "
                "{high:,}, not {given}."
            )
            raise self.fault(cause, row, at, low=low, high=high)
        return int(values[0])

    def _thousand_or_one(self, row: Row, at: int, small: float, large: float) -> float:
        mark = _THOUSANDS.get(self.grid.delimiter)
        plain = "thousands" if mark and mark in row.cell(at) and not small.is_integer() else None
        template = _(
            "Row {row}: {given} under {column} could mean {one:g} or {other:.0f}. Write it "
            "without a separator."
        )
        cause = self.cause(template, row, at, one=small, other=large)
        options = {"thousands": _("More than a thousand"), "decimal": _("A little more than one")}
        picked = self.ask("separator", _("1.234 or 1,234 is"), options, cause, plain)
        return large if picked == "thousands" else small

    def format(self, name: str, known: Iterable[int]) -> int | None:
        """Our own files say what they are in a column called format."""
        pattern = re.compile(rf"gamecore\s+{name}\s+([0-9]{{1,9}})")
        stamps = {
            Place(row.number): int(match[1])
            for at in self.headed(("format",))
            for row in self.rows
            if (match := pattern.fullmatch(row.cell(at).lower()))
        }
        self.stamped, found = set(stamps), max(stamps.values(), default=None)
        if found is not None and found not in known:
            raise FileError(_(OTHER_FORMAT, given=found, known=max(known)))
        return found
