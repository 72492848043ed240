"""A table under its headings: which column is what, which rows hold data, and their numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gamecore.classroom.files.decoding import MAX_BYTES, OTHER_FORMAT, FileError
from gamecore.classroom.files.grids import Grid, Row, unguarded
from gamecore.classroom.real_data.cells import (
    CM_PER_UNIT,
    NAME_HEADINGS,
    headed,
    readings,
    value,
    words,
)
from gamecore.classroom.real_data.reading import (
    SKIP,
    DoubtError,
    LeftOut,
    Place,
    Query,
    TableReading,
    fault,
    letters,
)
from gamecore.core.errors import LimitError, shown
from gamecore.core.language import N_, _

MAX_COUNT = 10**9
MAX_COLUMNS_OFFERED = 40
CELL_EMPTY = N_("Row {row}: the cell under {column} is empty. Fill it in, or remove the row.")
_ROLES = {
    "face": N_("Faces"),
    "count": N_("Counts"),
    "roll": N_("Rolls"),
    "distance": N_("Distances"),
    "tries": N_("Tries"),
    "hits": N_("Hits"),
    "misses": N_("Misses"),
}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_THOUSANDS = {";": ".", ",": ","}
"""By delimiter: a spreadsheet that saves with semicolons writes a thousand as 1.000."""


def short(written: str, most: int = 30) -> str:
    plain = " ".join(_CONTROL.sub(" ", written[: 10 * most]).split())
    return plain if len(plain) <= most else f"{plain[: most - 1]}…"


def named(place: Place, content: str) -> str:
    """A row or a column as a menu offers it."""
    return _("{place}: {name}", place=place.name, name=short(content))


@dataclass
class Table:
    """What the teacher uploaded or pasted, from one row of headings down."""

    reading: TableReading[Any]
    grid: Grid
    top: Row
    """The headings. Its number is 0 if there are none."""
    rows: list[Row] = field(default_factory=list)
    suffix: str = ""
    """Tells apart the questions about several tables in one file."""

    stamped: set[Place] = field(default_factory=set)
    """Rows that we saved ourselves. They are data, even if a pupil is called Total."""

    def __post_init__(self) -> None:
        self.reading.headings.add(self.top.number)

    def headed(self, known: tuple[str, ...]) -> list[int]:
        return headed(self.top.cells, known)

    @cached_property
    def name_column(self) -> int | None:
        return next(iter(self.headed(NAME_HEADINGS)), None)

    @cached_property
    def numeric(self) -> list[int]:
        """The columns with any number in them."""
        cells = ((at, cell) for row in self.rows for at, cell in enumerate(row.cells))
        return sorted({at for at, cell in cells if cell and value(cell) is not None})

    def ask(
        self,
        key: str,
        label: str,
        options: Mapping[str, str],
        cause: str,
        answer: str | None = None,
    ) -> str:
        return self.reading.ask(Query(key + self.suffix, label, options, cause, answer))

    def column(self, role: str, found: Sequence[int], cause: str, **more: str) -> int | None:
        """The column for a role: the one found, or the teacher's. None is the answer in `more`.

        That answer is taken unasked if nothing was found and there is no `cause` to ask.
        """
        width = max(len(row.cells) for row in (self.top, *self.rows[:MAX_COLUMNS_OFFERED]))
        offered = [
            at
            for at in range(width)
            if self.top.cell(at) or at in self.numeric or self.rows[0].cell(at)
        ]
        options = more | {
            str(at): named(Place(at, True), self.top.cell(at) or self.rows[0].cell(at))
            for at in (*offered[:MAX_COLUMNS_OFFERED], *found)
        }
        answer = str(found[0]) if len(found) == 1 else None if found or cause else next(iter(more))
        if len(found) > 1:
            twice = shown(self.top.cell(found[0]))
            cause = _(
                "Row {row}: two columns are headed {column} or the like. Only one can be meant.",
                row=self.top.number,
                column=twice,
            )
        label = _(_ROLES[role])
        picked = self.ask(role, label, options, cause, answer)
        if picked in more:
            return None
        if Place(int(picked), True) in self.reading.used and not self.suffix:
            cause = _(
                "Column {column} cannot hold two things at once.", column=letters(int(picked))
            )
            del options[picked]
            self.reading.settled.pop(role, None)
            raise DoubtError(Query(role, label, options, cause))
        self.reading.used.add(Place(int(picked), True))
        return int(picked)

    def check_whole(self) -> None:
        """For readings that take every column."""
        if self.grid.cut:
            raise LimitError(
                _(
                    "That is more than {limit:,} columns, the most that can be read. Use more "
                    "rows.",
                    limit=self.grid.cut,
                )
            )

    def data(self, columns: Sequence[int], has_units: bool = True) -> list[Row]:
        """The rows with something in these columns. They count as used until they are left out.

        With `has_units`, a first row without any digit is taken for a row of units.
        """
        if len(columns) * len(self.rows) > MAX_BYTES:
            raise LimitError(
                _("That is more than {limit:,} cells, the most that can be read.", limit=MAX_BYTES)
            )
        self.reading.used.update(Place(at, True) for at in columns)
        width = max((at for at, cell in enumerate(self.top.cells, 1) if cell), default=0)
        kept = []
        for row in self.rows:
            place, cells = Place(row.number), "".join(map(row.cell, columns))
            if self.reading.picks.get(place) == SKIP:
                self.reading.leave_out(place, LeftOut.PICKED)
            elif not cells:
                if re.search(r"[0-9]([;,\t]\s*[0-9]+){2}|^[0-9]+[;\t]\w+$", row.cells[0][:200]):
                    cause = _(
                        "Row {row}: its cells are not separated in the same way as the headings."
                    )
                    raise self.fault(cause, row)
                self.reading.leave_out(place, LeftOut.NO_RESULTS)
            elif has_units and row is self.rows[0] and not re.search(r"[\d=]", "".join(row.cells)):
                self.reading.leave_out(place, LeftOut.NO_RESULTS)
            elif (
                self.grid.delimiter == ","
                and columns[-1] < width
                and any(readings(cell)[0] for cell in row.cells[width:] if cell)
            ):
                cause = _(
                    "Row {row} has more numbers than there are headings. If one of them has "
                    "a decimal comma, write it with a point."
                )
                raise self.fault(cause, row)
            else:
                self.reading.used.add(place)
                kept.append(row)
        return kept

    def labels(self, row: Row, before: int, *more: int | None) -> list[str]:
        """What a row is called: the words to the left of its numbers, and its name."""
        cells = (*row.cells[:before], *(self.key(row, at) for at in (self.name_column, *more)))
        return [cell for cell in cells if cell and value(cell) is None]

    def key(self, row: Row, at: int | None) -> str:
        """A cell that says what a row is about. Unlike a count, it may be merged over rows."""
        return row.cell(at) or ("" if at is None else self.grid.merged.get((row.number, at), ""))

    def text(self, row: Row, at: int | None) -> str:
        return " ".join(_CONTROL.sub(" ", unguarded(self.key(row, at))).split())

    def cause(self, template: str, row: Row, at: int, **more: object) -> str:
        column = shown(self.top.cell(at)) if self.top.cell(at) else letters(at)
        return template.format(row=row.number, column=column, given=shown(row.cell(at)), **more)

    def fault(self, template: str, row: Row, at: int = 0, **more: object) -> DoubtError:
        return fault(Place(row.number), self.cause(template, row, at, **more))

    def count(self, row: Row, at: int, low: int = 0, high: int = MAX_COUNT) -> int:
        values, unit = self._readings(row, at, row.cell(at))
        if len(values) > 1 and values[1] <= high:
            small, large = values
            mark = _THOUSANDS.get(self.grid.delimiter)
            plain = mark is not None and mark in row.cell(at) and not small.is_integer()
            template = _(
                "Row {row}: {given} under {column} could mean {one:g} or {other:.0f}. Write it "
                "without a separator."
            )
            cause = self.cause(template, row, at, one=small, other=large)
            options = {
                "thousands": _("More than a thousand"),
                "decimal": _("A little more than one"),
            }
            answer = "thousands" if plain else None
            picked = self.ask("separator", _("1.234 or 1,234 is"), options, cause, answer)
            values = [large if picked == "thousands" else small]
        if not (values and values[0].is_integer() and low <= values[0] <= high and unit in "x"):
            cause = _(
                "Row {row}: under {column} there must be a whole number from {low} to "
                "{high:,}, not {given}."
            )
            raise self.fault(cause, row, at, low=low, high=high)
        return int(values[0])

    def centimetres(self, row: Row, at: int, low: float, high: float) -> float:
        values, unit = self._readings(row, at, self.key(row, at))
        scale = CM_PER_UNIT.get(unit or self._unit(at), 0)
        # The two readings of 1,250 differ by more than the range allows, so one is left at most.
        for each in values:
            if low <= each * scale <= high:
                return round(each * scale, 6)
        cause = _(
            "Row {row}: under {column} there must be a distance from {low} to {high} cm, not "
            "{given}."
        )
        raise self.fault(cause, row, at, low=low, high=high)

    def _unit(self, at: int) -> str:
        """From a row of units or the heading. In a sentence, "in" is no inch."""
        below = words(self.rows[0].cell(at))
        if below and all(word in CM_PER_UNIT for word in below):
            return below[-1]
        said = words(self.top.cell(at))
        units = [
            w for n, w in enumerate(said, 1) if w in CM_PER_UNIT and (w != "in" or n == len(said))
        ]
        return units[-1] if units else "cm"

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

    def _readings(self, row: Row, at: int, cell: str) -> tuple[list[float], str]:
        if not cell:
            raise self.fault(_(CELL_EMPTY), row, at)
        if cell.startswith("="):
            cause = _(
                "Row {row}: the formula {given} under {column} has no saved value. Open the "
                "file in a spreadsheet and save it again."
            )
            raise self.fault(cause, row, at)
        return readings(cell)
