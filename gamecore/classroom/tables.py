"""The one reader of tables: finds the headings, skips what is not data, and reads the numbers."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from gamecore.classroom import text
from gamecore.classroom.decoding import FileError
from gamecore.classroom.grids import Grid, grids, unguarded
from gamecore.errors import shown

MAX_ROWS_ABOVE_HEADINGS = 50
MAX_COUNT = 10**9
CM_PER_UNIT = {"cm": 1, "mm": 0.1, "m": 100, "in": 2.54, "inch": 2.54, "inches": 2.54, "ft": 30.48}
CM_PER_UNIT |= {"metres": 100, "meters": 100, "meter": 100, "zoll": 2.54, "feet": 30.48}
_TOTAL = re.compile(
    r"\b((grand |sub|class )?totals?|sum|all|overall|average|mean|∑|σ|alle|zusammen|insgesamt"
    r"|(gesamt|zwischen)?(summe|ergebnis)|gesamt|mittelwert|durchschnitt)\b"
)
_ALSO_NAMES = ("sum", "all", "alle")
_NUMERAL = re.compile(r"'?([-+−]?[0-9.,][0-9.,'’ ]*(?:e[-+]?[0-9]{1,2})?) ?([a-z]*)\.?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_FILLERS = {"number", "no", "of", "anzahl", "der", "in", "total", "s"}


@dataclass(frozen=True)
class Layout:
    """A kind of table. Each column has the headings that it may go by, in lower case."""

    columns: Mapping[str, Sequence[str]]
    counts: Sequence[str]
    """Columns that a totals row adds up. A row with none of them filled holds no data."""
    key: str = ""
    """A column of numbers that every row of data has, and a totals row has not."""
    optional: Sequence[str] = ()


@dataclass(frozen=True)
class Row:
    number: int
    cells: Mapping[str, str]
    headings: Mapping[str, str]

    def error(self, template: str, column: str, **more: object) -> FileError:
        given, heading = shown(self.cells[column]), shown(self.headings[column])
        return FileError(template.format(row=self.number, column=heading, given=given, **more))

    def text(self, column: str) -> str:
        return " ".join(_CONTROL.sub(" ", unguarded(self.cells.get(column, ""))).split())

    def count(self, column: str, low: int = 0, high: int = MAX_COUNT) -> int:
        values, unit = self._readings(column)
        whole = [int(value) for value in values if value.is_integer() and low <= value <= high]
        if len(whole) > 1:
            raise self.error(text.CELL_AMBIGUOUS, column, one=whole[0], other=whole[1])
        if not whole or unit not in ("", "x"):
            raise self.error(text.CELL_NOT_A_COUNT, column, low=low, high=high)
        return whole[0]

    def centimetres(self, column: str, low: float, high: float) -> float:
        values, unit = self._readings(column)
        units = [word for word in _words(self.headings[column]) if word in CM_PER_UNIT]
        scale = CM_PER_UNIT.get(unit or (units or ["cm"])[-1], 0)
        # The two readings of 1,250 differ by more than the range allows, so one is left at most.
        for value in values:
            if low <= value * scale <= high:
                return round(value * scale, 6)
        raise self.error(text.CELL_NOT_A_LENGTH, column, low=low, high=high)

    def check_format(self, name: str, known: int) -> None:
        """Our own files say what they are in a column called format."""
        stamp = re.fullmatch(rf"gamecore {name} ([0-9]{{1,9}})", self.text("format").lower())
        if stamp and int(stamp[1]) != known:
            raise FileError(text.OTHER_FORMAT.format(given=stamp[1], known=known))

    def _readings(self, column: str) -> tuple[list[float], str]:
        if not self.cells[column]:
            raise self.error(text.CELL_EMPTY, column)
        if self.cells[column].startswith("="):
            raise self.error(text.CELL_FORMULA, column)
        return readings(self.cells[column])


@lru_cache(maxsize=1024)
def readings(cell: str) -> tuple[list[float], str]:
    """The numbers that a cell may mean (1,250 has two), and the unit after them."""
    if cell.isascii() and cell.isdigit():
        return [float(cell)], ""
    match = _NUMERAL.fullmatch(_folded(cell)) if len(cell) < 40 else None
    if match is None:
        return [], ""
    numeral, values = match[1].strip().replace("−", "-"), []
    if re.fullmatch(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e.*)?", numeral):
        values.append(float(numeral.replace(",", ".")))
    grouped = r"([1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?"
    if parts := re.fullmatch(grouped, numeral):
        values.append(float(f"{parts[1].replace(parts[2], '')}.{parts[3] or 0}"))
    return values, match[2]


def read_table(data: bytes, layouts: Sequence[Layout], no_headings: str) -> list[Row]:
    """The rows of data under the first headings that fit one of the layouts."""
    tables: dict[str, list[Row]] = {}
    for grid in grids(data):
        if (rows := _table(grid, layouts)) is not None:
            tables[grid.sheet] = rows
            if not grid.sheet:
                break
    filled = [sheet for sheet, rows in tables.items() if rows]
    if len(filled) > 1:
        raise FileError(text.SEVERAL_SHEETS.format(one=shown(filled[0]), other=shown(filled[1])))
    if not filled:
        raise FileError(text.NO_DATA if tables else no_headings)
    return tables[filled[0]]


def _table(grid: Grid, layouts: Sequence[Layout]) -> list[Row] | None:
    try:
        found = next(
            (number, cells, layout)
            for number, cells in islice(grid.rows, MAX_ROWS_ABOVE_HEADINGS)
            for layout in layouts
            if _places(cells, layout)
        )
    except (StopIteration, FileError):  # Split at the wrong delimiter, quotes may look broken.
        return None
    return _data_only(list(_rows(grid, *found)), found[2])


def _places(cells: list[str], layout: Layout) -> dict[str, list[int]]:
    """Where each column's heading stands. Empty unless all that are needed are there."""
    names = [_heading(cell) for cell in cells]
    places = {
        column: found
        for column, headings in layout.columns.items()
        # The first heading in the list wins: "name" before "group".
        if (found := next(filter(None, (_indices(names, each) for each in headings)), None))
    }
    return places if {*places, *layout.optional} == set(layout.columns) else {}


def _indices(names: list[str], name: str) -> list[int]:
    return [index for index, each in enumerate(names) if each == name]


def _rows(grid: Grid, number: int, cells: list[str], layout: Layout) -> Iterator[tuple[Row, str]]:
    """Each row that has a count, with its first cell that is not empty."""
    places, headings, width = _columns(number, cells, layout)
    for number, cells in grid.rows:
        picked = {column: cells[at] if at < len(cells) else "" for column, at in places.items()}
        counts = [picked[column] for column in layout.counts]
        if not any(counts):
            if re.search(r"[0-9]([;,\t]\s*[0-9]+){2}", cells[0][:200]):
                raise FileError(text.OTHER_DELIMITER.format(row=number))
        elif not counts[0].isdigit() and _places(cells, layout):  # Tables pasted one below another.
            places, headings, width = _columns(number, cells, layout)
        elif grid.delimiter == "," and any(readings(cell)[0] for cell in cells[width:] if cell):
            raise FileError(text.EXTRA_CELL.format(row=number))
        else:
            yield Row(number, picked, headings), next(filter(None, cells))


def _columns(
    number: int, cells: list[str], layout: Layout
) -> tuple[dict[str, int], dict[str, str], int]:
    places = _places(cells, layout)
    for column, found in places.items():
        if len(found) > 1 and column not in layout.optional:
            raise FileError(text.COLUMN_TWICE.format(row=number, column=shown(cells[found[0]])))
    return (
        {column: found[0] for column, found in places.items()},
        {column: cells[found[0]] for column, found in places.items()},
        max(index for index, cell in enumerate(cells, 1) if cell),
    )


def _data_only(rows: list[tuple[Row, str]], layout: Layout) -> list[Row]:
    """Without a row of units at the top, and without totals."""
    kept: list[Row] = []
    columns = [*layout.counts, layout.key]
    sums = [0.0] * len(columns)
    for row, first_cell in rows:
        cells = [row.cells.get(column, "") for column in columns]
        if row is rows[0][0] and not re.search("[0-9=]", "".join(cells)):
            continue
        values = [max(readings(cell)[0], default=None) for cell in cells]
        adds_up = bool(kept) and values[:-1] == sums[:-1]
        labels = [_folded(cell).strip(":. ") for cell in (first_cell, row.cells.get("name", ""))]
        if layout.key and values[-1] is None:
            worked_out = adds_up or all(cell.startswith("=") for cell in cells[:-1])
            if any(map(_TOTAL.search, [*labels, _folded(cells[-1])])) or (
                worked_out and len(kept) > 1
            ):
                continue
        elif any(
            _TOTAL.fullmatch(each) and (adds_up or each not in _ALSO_NAMES) for each in labels
        ):
            continue
        elif adds_up and len(kept) > 1 and row is rows[-1][0] and not labels[1]:
            if not layout.key:
                continue
            if values[-1] == sums[-1]:
                raise FileError(text.MAYBE_TOTALS.format(row=row.number))
        kept.append(row)
        sums = [total + (value or 0) for total, value in zip(sums, values, strict=True)]
    return kept


def _folded(cell: str) -> str:
    if cell.isascii():
        return cell.lower()
    plain = unicodedata.normalize("NFKC", cell).lower()
    return "".join(c for c in plain if c.isprintable()).strip()


@lru_cache(maxsize=1024)
def _words(cell: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:100].replace("\n", " "))
    return re.findall(r"[^\W_]+|%", _folded(spaced))


def _heading(cell: str) -> str:
    """`Abstand in cm` and `No. of hits` are known by one word. `Hits (%)` is another column."""
    if numbers := readings(cell)[0][:1] if cell[-1:].isdigit() else ():
        return f"{numbers[0]:g}"
    words = _words(cell)
    return " ".join([w for w in words if w not in _FILLERS and w not in CM_PER_UNIT] or words)
