"""What was understood of a table, for the teacher to check."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.cells import short
from gamecore.classroom.real_data.queries import Place, letters
from gamecore.classroom.real_data.tables import LeftOut, Table
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import note
from gamecore.drawing.typeset import table as html_table
from gamecore.ui.classroom.collector import MAX_LISTED, listing

MAX_COLUMNS_SHOWN = 40
MAX_CELL_SHOWN = 24
MAX_SPANS = 12


def account(table: Table[Any]) -> Markup:
    """The rows and columns that were used, and those left out with their reasons."""
    rows = _spans(row.number for row in table.rows if Place(row.number) not in table.left_out)
    columns = _spans((at for at in table.roles if Place(at, True) not in table.left_out), True)
    groups: dict[tuple[bool, LeftOut], list[int]] = {}
    for place, reason in sorted(table.left_out.items()):
        groups.setdefault((place.is_column, reason), []).append(place.at)
    lines: list[Child] = [
        _("Left out: {places}. {reason}", places=_spans(places, is_column), reason=reason.sentence)
        for (is_column, reason), places in groups.items()
    ]
    if unused := _spans({*shown_columns(table)} - {*table.roles}, is_column=True):
        lines.append(_("Not used: {places}.", places=unused))
    used = tag("p", _("Used: {rows} in {columns}.", rows=rows, columns=columns))
    return join(used if rows and columns else None, listing(lines) if lines else None)


def shown_rows(table: Table[Any]) -> list[Row]:
    """The first rows, and later ones that were left out, asked about or picked."""
    notable = {
        table.question and table.question.key,
        *table.picks,
        *[*table.left_out][-MAX_LISTED:],
    }
    later = (row for row in table.grid.rows[MAX_LISTED:] if Place(row.number) in notable)
    return [*table.grid.rows[:MAX_LISTED], *later]


def shown_columns(table: Table[Any]) -> list[int]:
    rows = shown_rows(table)
    return [at for at in range(MAX_COLUMNS_SHOWN) if any(row.cell(at) for row in rows)]


def preview(table: Table[Any], marked: bool) -> Markup | None:
    """The table as a spreadsheet shows it, with what counts marked."""
    rows, columns = shown_rows(table), shown_columns(table)

    def cell(row: Row, at: int) -> Markup:
        style = _style(table, row, at) if marked else None
        return tag("td", short(row.cell(at), MAX_CELL_SHOWN), class_=style)

    body = ((str(row.number), *(cell(row, at) for at in columns)) for row in rows)
    shown = html_table((_("Row"), *map(letters, columns)), body, class_="gc-preview")
    is_cut = len(rows) < len(table.grid.rows) or any(r.cells[MAX_COLUMNS_SHOWN:] for r in rows)
    more = note(_("Only a part of the table is shown. All of it was read.")) if is_cut else None
    return join(scrolling(shown, _("The table as it was read")), more) if rows else None


def scrolling(content: Markup, name: str) -> Markup:
    return tag("div", content, class_="gc-scrolling", tabindex=0, role="group", aria_label=name)


def _style(table: Table[Any], row: Row, at: int) -> str | None:
    places = {Place(row.number), Place(at, True)}
    if row == table.top:
        return "gc-heading"
    if table.question:
        return "gc-asked" if table.question.key in places else None
    if not places.isdisjoint(table.left_out):
        return "gc-left-out"
    return "gc-used" if at in table.roles else None


def _spans(places: Iterable[int], is_column: bool = False) -> str:
    """Such as "rows 2–7, 9". Empty for none."""
    name = letters if is_column else str
    ordered, runs = sorted(places), []
    for _offset, run in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0]):
        first, *rest = (name(at) for _n, at in run)
        runs.append(f"{first}–{rest[-1]}" if rest else first)
    listed = ", ".join(runs[:MAX_SPANS] + ["…"] * (len(runs) > MAX_SPANS))
    if not runs:
        return ""
    if is_column:
        return ngettext("column {listed}", "columns {listed}", len(ordered), listed=listed)
    return ngettext("row {listed}", "rows {listed}", len(ordered), listed=listed)
