"""Turns CSV, pasted text or an xlsx workbook into rows of text cells, within the limits."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gamecore.classroom import text
from gamecore.classroom.decoding import MAX_BYTES, FileError, check_size, decoded
from gamecore.errors import GameError, LimitError

MAX_ROWS = 100_000
"""Of data: the headings come on top."""
MAX_COLUMNS = 100
SPREADSHEET_ROWS = 2**20
DELIMITERS = "\t;,|"
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")

Rows = Iterator[tuple[int, list[str]]]
"""Rows that are not empty, each with the number that a spreadsheet shows beside it."""


@dataclass(frozen=True)
class Grid:
    """One way to see a file: one of its sheets, or its text split at one delimiter."""

    rows: Rows
    sheet: str = ""
    delimiter: str = ""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_rows(count: int) -> None:
    if count > MAX_ROWS + 1:
        raise LimitError(text.TOO_MANY_ROWS.format(limit=MAX_ROWS))


def checked_text(written: str) -> str:
    check_size(len(written))
    if written.count("\n") > MAX_ROWS:
        check_rows(sum(1 for line in written.split("\n") if line.strip(DELIMITERS + ' "')))
    return written


def grids(data: bytes) -> Iterator[Grid]:
    if is_workbook(data):
        yield from (Grid(iter(rows), sheet=title) for title, rows in _sheets(data))
        return
    written = checked_text(decoded(data))
    yield from (Grid(_split(written, mark), delimiter=mark) for mark in DELIMITERS)
    # A German spreadsheet shows a comma file in one column, and saves each line as one cell.
    lines = (cells[0] for _, cells in _split(written, ";"))
    yield Grid(_split("\n".join(lines), ","), delimiter=",")
    yield Grid(_split(re.sub(r"(?i)(?<![ \n]) +(?! |\(|[cm]?m\b)", "\t", written), "\t"))


def _split(written: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(written), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells := [cell.strip() for cell in cells[:MAX_COLUMNS]]):
                # A quotation mark left open swallows the rows below it.
                below = [cell.partition("\n")[2] for cell in cells if "\n" in cell]
                if any(delimiter in part and re.search("[0-9]", part) for part in below):
                    raise csv.Error
                yield number, cells
    except csv.Error:
        raise FileError(text.OPEN_QUOTE.format(row=max(1, number))) from None


def _sheets(data: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a part declares, so these sizes can be trusted.
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise LimitError(text.TOO_LARGE_UNPACKED.format(limit=MAX_BYTES // 1_000_000))
            parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
        check_rows(sum(part.count(b"</row>") for part in parts))
        sheets = _cells(data, saved_values=True)
        if any(re.search(rb"<(\w+:)?f[ >]", part) for part in parts):
            # A formula that no spreadsheet has worked out has no value, only its text.
            for title, rows in _cells(data, saved_values=False).items():
                for number, formulas in rows.items():
                    values = sheets[title].get(number, formulas)
                    rows[number] = [v or f for v, f in zip(values, formulas, strict=True)]
                sheets[title] = rows
    except GameError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise nearly anything.
        raise FileError(text.NOT_A_WORKBOOK) from None
    return [(title, list(rows.items())) for title, rows in sheets.items()]


def _cells(data: bytes, saved_values: bool) -> dict[str, dict[int, list[str]]]:
    import openpyxl  # Slow to load, and most lessons never need it.

    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it skips.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs get them wrong.
                rows = islice(
                    sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), SPREADSHEET_ROWS
                )
                sheets[sheet.title] = {
                    number: ["" if cell is None else str(cell).strip() for cell in row]
                    for number, row in enumerate(rows, 1)
                    if row.count(None) < len(row)
                }
        book.close()
    return sheets


def as_csv(rows: Iterable[Sequence[str | float]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could run as a formula gets an apostrophe."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell.lstrip()) else cell
            for cell in row
        )
    return file.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Undoes the apostrophe that `as_csv` adds."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
