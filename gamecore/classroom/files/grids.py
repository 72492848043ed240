"""Rows of text cells: split from CSV or pasted text within the limits, and written as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from gamecore.classroom.files.decoding import FileError, check_size
from gamecore.core.errors import LimitError
from gamecore.core.language import _
from gamecore.core.numbers import decimal_sign

MAX_ROWS = 100_000
"""Of data: the headings come on top."""
MAX_COLUMNS = 1_000
DELIMITERS = "\t;,|"
ROWS_TRIED = 100
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass
class Grid:
    """A sheet of a workbook, or a text that was split into cells."""

    rows: list[Row]
    """Those that are not empty."""
    sheet: str = ""
    delimiter: str = ""
    merged: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, what a cell above reaches down into."""
    cut: int = 0
    """The number of columns that were read, if there are more."""


def check_rows(count: int) -> None:
    if count > MAX_ROWS + 1:
        raise LimitError(
            _("That is more than {limit:,} rows, the most that can be read.", limit=MAX_ROWS)
        )


def checked_text(written: str) -> str:
    check_size(len(written))
    if written.count("\n") > MAX_ROWS:
        check_rows(sum(1 for line in written.split("\n") if line.strip(DELIMITERS + ' "')))
    return written


def split(written: str, merit: Callable[[list[Row]], tuple[int, ...]]) -> Grid:
    """The text split in that way whose first rows have the most merit."""
    ways = [(checked_text(written), delimiter) for delimiter in DELIMITERS]
    # A German spreadsheet shows a comma file in one column, and saves each line as one cell.
    whole_line = r'(?m)^"(.*)";*$|;+$'
    ways.append((re.sub(whole_line, lambda line: (line[1] or "").replace('""', '"'), written), ","))
    if "\t" not in written.strip():
        ways.append((re.sub(r"(?i)(?<![ \n]) +(?! |\(|[cm]?m\b)", "\t", written), "\t"))

    def merit_of(way: tuple[str, str]) -> tuple[int, ...]:
        first: list[Row] = []
        with suppress(FileError):  # Split at the wrong delimiter, quotes may look broken.
            first.extend(islice(_rows(*way), ROWS_TRIED))
        return merit(first)

    text, delimiter = max(ways, key=merit_of)
    rows = list(_rows(text, delimiter))
    cut = MAX_COLUMNS if any(len(row.cells) > MAX_COLUMNS for row in rows) else 0
    return Grid(rows, delimiter=delimiter, cut=cut)


def _rows(written: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(written), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            # A quotation mark left open swallows the rows below it.
            below = [cell.partition("\n")[2] for cell in cells if "\n" in cell]
            if any(delimiter in part and re.search("[0-9]", part) for part in below):
                raise csv.Error
            width = MAX_COLUMNS + any(cells[MAX_COLUMNS:])  # One more shows that it was cut.
            if any(stripped := tuple(cell.strip() for cell in cells[:width])):
                yield Row(number, stripped)
    except csv.Error:
        cause = _("Near row {row}: a quotation mark is never closed, or a cell is far too long.")
        raise FileError(cause.format(row=max(1, number))) from None


def as_csv(rows: Iterable[Sequence[str | float]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could run as a formula gets an apostrophe."""
    file = io.StringIO()
    # Where the comma is the decimal sign, a spreadsheet expects semicolons between the cells.
    between = ";" if decimal_sign() == "," else ","
    writer = csv.writer(file, delimiter=between, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_for_spreadsheet, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


class _Decimal(float):
    """Still a number to the writer, so it gets no quotes."""

    def __str__(self) -> str:
        return repr(self).replace(".", decimal_sign())


def _for_spreadsheet(cell: str | float) -> str | float:
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell.lstrip()) else cell
    return _Decimal(cell) if isinstance(cell, float) else cell


def unguarded(cell: str) -> str:
    """Undoes the apostrophe that `as_csv` adds."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
