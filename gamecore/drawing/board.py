"""The Chipsy King board as SVG: a diagram of a position, a heat map, or a board to print."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from gamecore.chipsy_king.board import SIZE, SQUARES, coordinates, square_at
from gamecore.core.language import _
from gamecore.core.numbers import percent, percent_figure
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import SEAT_COLOURS, SOFT, XY, dots, label, svg

CELL, MARGIN = 42, 18
SIDE = MARGIN + CELL * SIZE + 2
# The board keeps its colours in a dark theme, as a real one would.
LIGHT, DARK, WRITING = "#fbf3df", "#ead9b4", "#000"
COLD, HOT = (226, 238, 250), (16, 66, 140)
DARK_SQUARES = tuple(square for square in SQUARES if sum(coordinates(square)) % 2 == 0)


@dataclass(frozen=True)
class Geometry:
    """Where the squares lie in a picture, with a1 at the bottom left."""

    cell: int
    left: int
    top: int

    def corner(self, square: str, inset: int = 0) -> XY:
        file, rank = coordinates(square)
        down = SIZE - 1 - rank
        return self.left + self.cell * file + inset, self.top + self.cell * down + inset

    def centre(self, square: str) -> XY:
        return self.corner(square, self.cell // 2)

    def square_under(self, at: XY) -> str | None:
        across, down = (at[0] - self.left) // self.cell, (at[1] - self.top) // self.cell
        return square_at(int(across), SIZE - 1 - int(down))


_GEOMETRY = Geometry(CELL, MARGIN, 2)
centre = _GEOMETRY.centre


def board(description: str, *marks: Child) -> Markup:
    """Each square carries its name for the square picker, so clicks pass through the marks."""
    return svg(SIDE, SIDE, description, _empty(LIGHT, DARK), tag("g", marks, pointer_events="none"))


def blank(description: str, homes: Sequence[str], circled: Iterable[str] = ()) -> Markup:
    """The board in black and white, for paper. A circle shows where to put a chip."""
    look = {"fill": "#fff", "stroke": WRITING}
    marks: list[Child] = []
    for square in sorted(circled):
        x, y = centre(square)
        marks.append(tag("circle", cx=x, cy=y, r=13, stroke_width=1.5, data_chip=square, **look))
    for name, home in zip((_("Red"), _("Green"), _("Blue"), _("Yellow")), homes, strict=False):
        x, y = centre(home)
        marks += [
            _cell(home, stroke_width=3, data_home=home, **look),
            label(name, x, y - 1, font_weight=700, font_size=10.5),
            label(_("home"), x, y + 11, font_size=9),
        ]
    return svg(SIDE, SIDE, description, _empty("#fff", "#e4e4e4", WRITING), marks)


@cache
def _empty(light: str, dark: str, lines: str | None = None) -> Markup:
    cells = (
        _cell(square, dark if square in DARK_SQUARES else light, data_tap=square)
        for square in SQUARES
    )
    files = (label(name[0], centre(name)[0], SIDE - 4, fill=SOFT) for name in SQUARES[:SIZE])
    ranks = (label(name[1], 8, centre(name)[1] + 5, fill=SOFT) for name in SQUARES[::SIZE])
    return join(tag("g", cells, shape_rendering="crispEdges", stroke=lines), files, ranks)


def _cell(square: str, fill: str, **more: str | float) -> Markup:
    x, y = _GEOMETRY.corner(square)
    return tag("path", d=f"M{x} {y}h{CELL}v{CELL}h-{CELL}z", fill=fill, **more)


def piece(square: str, seat: int = 0) -> Markup:
    return pawn(*centre(square), seat)


def pawn(x: float, y: float, seat: int) -> Markup:
    outline = "M-11 15q0-9 7-14a8.5 8.5 0 1 1 8 0q7 5 7 14z"
    look = {"fill": SEAT_COLOURS[seat], "stroke": WRITING, "stroke_width": "1.5"}
    return tag("path", d=outline, transform=f"translate({x} {y})", **look)


def chips(squares: Iterable[str]) -> Markup:
    spots = [centre(square) for square in sorted(squares)]
    rings = (("#7a5600", 26), ("#f5c12e", 22), ("#c9960c", 13), ("#f5c12e", 10))
    return join(dots(spots, colour, size) for colour, size in rings)


def frames(squares: Collection[str]) -> Markup:
    look = {"stroke": "#e8740c", "stroke_width": "3.5", "stroke_linejoin": "round"}
    return join(_cell(square, "none", **look) for square in squares)


def heat(chances: Mapping[str, Fraction] | Mapping[str, float], digits: int = 1) -> Markup:
    """Darker is likelier, from the board's least chance to its greatest. Each is written too."""
    values = {square: float(chances.get(square, 0)) for square in SQUARES}
    low, high = min(values.values()), max(values.values())
    cells = []
    for square, chance in values.items():
        if not chance:
            continue
        warmth = (chance - low) / (high - low)
        mixed = (round(cold + (hot - cold) * warmth) for cold, hot in zip(COLD, HOT, strict=True))
        x, y = centre(square)
        ink, written = "#fff" if warmth > 0.69 else WRITING, percent_figure(chance, digits)
        fill = "#{:02x}{:02x}{:02x}".format(*mixed)
        cells += [_cell(square, fill), tag("text", written, x=x, y=y + 5, fill=ink)]
    return tag("g", cells, text_anchor="middle", font_weight="bold")


def heat_in_words(chances: Mapping[str, Fraction] | Mapping[str, float], digits: int = 1) -> str:
    """Squares with the same figure together, the likeliest first."""
    groups: dict[str, list[str]] = {}
    for square in sorted(chances, key=lambda square: -chances[square]):
        if chances[square]:
            groups.setdefault(percent(chances[square], digits), []).append(square)
    return "; ".join(
        _("{value} on {squares}", value=value, squares=", ".join(sorted(squares)))
        for value, squares in groups.items()
    )


def diagram(description: str, *marks: Child) -> Markup:
    """A small board, to go with a question."""
    return tag("div", board(description, marks), class_="gc-diagram")
