"""Outcomes in rows and columns: the grid of two stages, and the frame of any such table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from gamecore.core.errors import LimitError
from gamecore.core.language import _
from gamecore.core.numbers import in_a_row
from gamecore.drawing.markup import Child, Markup
from gamecore.drawing.outcomes import (
    listed,
    names_of,
    node,
    node_width,
    short_name,
    to_tap,
    usual_form,
    written,
)
from gamecore.drawing.shapes import INK, LINE, ORANGE, SOFT, XY, box, label, room_for, svg
from gamecore.probability.experiment import Branch, Outcome, Paths, product_of, ways_of

MOST_LINES = 20
Heading = Branch | str


class Grid:
    """Where everything goes, with cells that are at least so large."""

    def __init__(
        self, rows: Sequence[Heading], columns: Sequence[Heading], cell: XY, corner: str = ""
    ) -> None:
        self._rows, self._columns, self._corner = rows, columns, corner
        self._left = max(map(_width, (*rows, corner))) + 12 * any(rows)
        self.cell = max(cell[0], *(_width(each) + 16 for each in columns)), cell[1]
        self.size = self._left + self.cell[0] * len(columns), 34 + cell[1] * len(rows)

    def centre(self, row: int, column: int) -> XY:
        return self._left + self.cell[0] * (column + 0.5), 34 + self.cell[1] * (row + 0.5)

    def square(self, at: XY, colour: str = LINE, opacity: float = 0.35) -> Markup:
        (x, y), (wide, high) = at, self.cell
        return box(
            x - wide / 2 + 1,
            y - high / 2 + 1,
            wide - 2,
            high - 2,
            colour,
            rx=6,
            fill_opacity=opacity,
        )

    def headings(self) -> Iterator[Child]:
        yield label(self._corner, 2, 21, "start", SOFT)
        for at, each in enumerate(self._rows):
            yield _heading(each, 2, self.centre(at, 0)[1])
        for at, each in enumerate(self._columns):
            yield _heading(each, self.centre(0, at)[0] - _width(each) / 2 + 2, 16)


def grid_of(paths: Paths, cell: XY) -> tuple[Grid, dict[Outcome, XY]]:
    """The first stage gives the rows. One stage alone is one row. With each outcome's place."""
    if (stages := max(map(len, paths))) > 2:
        raise LimitError(
            _("A grid has up to two stages, and this experiment has {count}.", count=stages)
        )
    rows: dict[Outcome, Heading] = {}
    columns: dict[Outcome, Heading] = {}
    first = max(0, stages - 1)
    for outcome, path in paths.items():
        rows.setdefault(outcome[:first], path[0] if first and path else "")
        columns.setdefault(outcome[first:], path[first] if path[first:] else "–")
    if max(len(rows), len(columns)) > MOST_LINES:
        raise LimitError(_("A grid has up to {most} rows and columns.", most=MOST_LINES))
    # A bag's first path may lack a colour, which must not put that one last.
    order = {key: at for at, key in enumerate(rows)} if rows.keys() == columns.keys() else {}
    columns = dict(sorted(columns.items(), key=lambda each: order.get(each[0], 0)))
    grid = Grid([*rows.values()], [*columns.values()], cell)
    return grid, {
        (*row, *column): grid.centre(y, x)
        for (y, row), (x, column) in product(enumerate(rows), enumerate(columns))
        if (*row, *column) in paths
    }


def grid_picture(
    paths: Paths,
    lit: Mapping[Outcome, str] | Collection[Outcome] = (),
    *,
    scores: Mapping[Outcome, str] | None = None,
    taps: bool = False,
) -> Markup:
    """A cell shows its chance too, unless all are equally likely. `lit` may give colours."""
    form, is_even = usual_form(paths), len({*ways_of(paths)[0].values()}) == 1
    pairs = {
        outcome: in_a_row(short_name(b.device, b.result) for b in path)
        for outcome, path in paths.items()
    }
    words = scores or pairs
    chances = {} if is_even else {o: written(*product_of(path), form) for o, path in paths.items()}
    wide = max(46, room_for(*words.values(), *chances.values()) + 12)
    grid, places = grid_of(paths, (wide, 46))
    marks: list[Child] = [grid.headings()]
    for at, (outcome, path) in enumerate(paths.items()):
        (x, y), on = places[outcome], outcome in lit
        colour = lit.get(outcome, LINE) if isinstance(lit, Mapping) else ORANGE if on else LINE
        cell = (
            grid.square((x, y), colour, 0.45 if on else 0.35),
            label(
                words[outcome],
                x,
                y + (-2 if chances else 5),
                fill=INK,
                font_weight=700 * on or None,
            ),
            label(chances[outcome], x, y + 15) if chances else None,
        )
        marks.append(to_tap(at, names_of(path), on, cell) if taps else cell)
    entries = [
        _("{label}: {value}.", label=names_of(path), value=(scores or chances)[outcome])
        for outcome, path in paths.items()
        if scores or chances
    ]
    said = _(
        "A grid of all outcomes. Outcomes: {count}. Marked: {lit}.", count=len(paths), lit=len(lit)
    )
    return svg(*grid.size, f"{said} {listed(entries)}".strip(), marks)


def _width(heading: Heading) -> float:
    return room_for(heading, size=14) if isinstance(heading, str) else node_width(heading)


def _heading(heading: Heading, x: float, y: float) -> Child:
    if isinstance(heading, str):
        return label(heading, x, y + 5, "start", font_size=14, font_weight=700)
    return node(heading, x, y)
