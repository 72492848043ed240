"""Rows of text cells: split from CSV or pasted text within the limits, and written as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gamecore.classroom.files.decoding import FileError, check_size
from gamecore.core.errors import LimitError
from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal_sign

MAX_ROWS = 100_000
"""Of data: the headings come on top."""
MAX_COLUMNS = 1_000
DELIMITERS = "\t;,|"
OPEN_QUOTE = N_("Near row {row}: a quotation mark is never closed, or a cell is far too long.")
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""


@dataclass
class Grid:
    """One way to see a file: one of its sheets, or its text split at one delimiter."""

    rows: Iterable[Row]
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


def splits(written: str) -> Iterator[Grid]:
    """The text split in each way that is in use. Rows are only split when they are asked for."""
    written = checked_text(written)
    yield from (_grid(written, mark) for mark in DELIMITERS)
    # A German spreadsheet shows a comma file in one column, and saves each line as one cell.
    yield _grid(re.sub(r'(?m)^"(.*)";*$|;+$', _unquoted, written), ",")
    yield _grid(re.sub(r"(?i)(?<![ \n]) +(?! |\(|[cm]?m\b)", "\t", written), "\t")


def _unquoted(line: re.Match[str]) -> str:
    return (line[1] or "").replace('""', '"')


def _grid(written: str, delimiter: str) -> Grid:
    def rows() -> Iterator[Row]:
        reader = csv.reader(io.StringIO(written), delimiter=delimiter, skipinitialspace=True)
        number = 0
        try:
            for number, cells in enumerate(reader, 1):
                if any(cells[MAX_COLUMNS:]):
                    grid.cut = MAX_COLUMNS
                if any(cells := [cell.strip() for cell in cells[:MAX_COLUMNS]]):
                    # A quotation mark left open swallows the rows below it.
                    below = [cell.partition("\n")[2] for cell in cells if "\n" in cell]
                    if any(delimiter in part and re.search("[0-9]", part) for part in below):
                        raise csv.Error
                    yield Row(number, tuple(cells))
        except csv.Error:
            raise FileError(_(OPEN_QUOTE, row=max(1, number))) from None

    grid = Grid(rows(), delimiter=delimiter)
    return grid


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
