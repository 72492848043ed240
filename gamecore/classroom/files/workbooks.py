"""Insides of openpyxl: the visible sheets of an xlsx workbook, as text cells."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any

from gamecore.classroom.files.archives import DAMAGED, members
from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.files.grids import Grid, Row, check_rows
from gamecore.core.errors import GameError
from gamecore.core.language import _

MAX_COLUMNS = 100
SPREADSHEET_ROWS = 2**20
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell ref=.([A-Z]+[0-9]+:[A-Z]+[0-9]+)")


def sheets(data: bytes) -> list[Grid]:
    parts = dict(members(data))
    check_rows(sum(part.count(b"</row>") for name, part in parts.items() if "worksheets/" in name))
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it skips.
            return list(_grids(_transitional(parts), parts))
    except GameError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise nearly anything.
        raise FileError(_(DAMAGED)) from None


def _transitional(parts: dict[str, bytes]) -> io.BytesIO:
    """Strict Open XML differs in its namespaces, and openpyxl knows only the usual ones."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            usual = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)
            archive.writestr(name, usual)
    return file


def _grids(file: io.BytesIO, parts: dict[str, bytes]) -> Iterator[Grid]:
    import openpyxl  # Slow to load, and most lessons never need it.

    book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(file, read_only=True)
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        part = parts[sheet._worksheet_path]  # type: ignore[attr-defined]
        if _FORMULA.search(part):
            # A formula that was never worked out has only its text. A result of "" has a type.
            values = (
                [f if c.value is None and c.data_type != "str" else c.value for c, f in pairs]
                for pairs in map(zip, _rows(sheet, False), _rows(formulas[sheet.title], True))
            )
        else:
            values = _rows(sheet, True)  # type: ignore[assignment]
        rows = [
            Row(number, cells)
            for number, row in enumerate(values, 1)
            if row.count(None) < len(row) and (cells := _written(row))
        ]
        cut = MAX_COLUMNS if any(len(row.cells) > MAX_COLUMNS for row in rows) else 0
        yield Grid(rows, sheet=sheet.title, merged=dict(_merged(part, rows)), cut=cut)


def _rows(sheet: Any, values_only: bool) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs get them wrong.
    rows = sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=values_only)
    return islice(rows, SPREADSHEET_ROWS)


def _written(values: list[Any]) -> tuple[str, ...]:
    cells = ["" if value is None else _text(value) for value in values]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def _text(value: object) -> str:
    if not isinstance(value, float):
        return str(value).strip()
    # A fourth decimal keeps the number 12.125 from being taken for twelve thousand.
    return re.sub(r"(\.[0-9]{3})$", r"\g<1>0", f"{value:.12g}")


def _merged(part: bytes, rows: list[Row]) -> Iterator[tuple[tuple[int, int], str]]:
    from openpyxl.utils import range_boundaries

    numbers, seen = [row.number for row in rows], 0
    for area in _MERGED.findall(part):
        left, top, _right, bottom = (edge or 0 for edge in range_boundaries(area.decode()))
        first, last = bisect_right(numbers, top), bisect_right(numbers, bottom)
        if first and numbers[first - 1] == top:
            seen += last - first
            check_rows(seen // 10)  # Only overlapping areas come to so many.
            for row in rows[first:last]:
                yield (row.number, left - 1), rows[first - 1].cell(left - 1)
