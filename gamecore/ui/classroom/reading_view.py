"""What was understood of a table, for the teacher to check."""

from typing import Any

from gamecore.classroom.files.grids import Row
from gamecore.classroom.real_data.reading import LeftOut, Place, TableReading, letters, spans
from gamecore.classroom.real_data.tables import short
from gamecore.core.language import _
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.collector import MAX_LISTED, listing

MAX_COLUMNS_SHOWN = 24
MAX_CELL_SHOWN = 24


def account(reading: TableReading[Any]) -> Markup:
    """The rows and columns that were used, and those left out with their reasons."""
    rows = spans(place.at for place in reading.used if not place.is_column)
    columns = spans((place.at for place in reading.used if place.is_column), is_column=True)
    groups: dict[tuple[bool, LeftOut], list[int]] = {}
    for place, reason in sorted(reading.left_out.items()):
        groups.setdefault((place.is_column, reason), []).append(place.at)
    lines: list[Child] = [
        _("Left out: {places}. {reason}", places=spans(places, is_column), reason=reason.sentence)
        for (is_column, reason), places in groups.items()
    ]
    filled = {at for row in shown_rows(reading) for at, cell in enumerate(row.cells) if cell}
    known = {*reading.used, *reading.left_out}
    if unused := spans((at for at in filled if Place(at, True) not in known), is_column=True):
        lines.append(_("Not used: {places}.", places=unused))
    used = tag("p", _("Used: {rows} in {columns}.", rows=rows, columns=columns))
    return join(used if rows and columns else None, listing(lines) if lines else None)


def shown_rows(reading: TableReading[Any]) -> list[Row]:
    """The first rows, and later ones that were left out, asked about or picked."""
    asked = reading.question.key if reading.question else None
    notable = {asked, *reading.picks, *list(reading.left_out)[-MAX_LISTED:]}
    later = (row for row in reading.rows[MAX_LISTED:] if Place(row.number) in notable)
    return [*reading.rows[:MAX_LISTED], *later]


def preview(reading: TableReading[Any]) -> Markup | None:
    """The table as a spreadsheet shows it, with what counts marked."""
    rows = shown_rows(reading)
    if not rows:
        return None
    widest = max(len(row.cells) for row in rows)
    columns = range(min(widest, MAX_COLUMNS_SHOWN))

    def cell(row: Row, at: int) -> Markup:
        return tag("td", short(row.cell(at), MAX_CELL_SHOWN), class_=_style(reading, row, at))

    body = ((str(row.number), *(cell(row, at) for at in columns)) for row in rows)
    shown = table((_("Row"), *map(letters, columns)), body, class_="gc-preview")
    whole = len(rows) == len(reading.rows) and widest == len(columns)
    return join(
        scrolling(shown, _("The table as it was read")),
        None if whole else note(_("Only a part of the table is shown. All of it was read.")),
    )


def scrolling(content: Markup, name: str) -> Markup:
    return tag("div", content, class_="gc-scrolling", tabindex=0, role="group", aria_label=name)


def _style(reading: TableReading[Any], row: Row, at: int) -> str | None:
    places = {Place(row.number), Place(at, True)}
    if reading.question:
        return "gc-asked" if reading.question.key in places else None
    if row.number in reading.headings:
        return "gc-heading"
    if places <= reading.used:
        return "gc-used"
    return None if places.isdisjoint(reading.left_out) else "gc-left-out"
