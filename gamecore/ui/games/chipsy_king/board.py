"""The board itself, for the game and for the layout painter."""

from collections.abc import Collection, Sequence

from gamecore.chipsy_king.board import SIZE, SQUARES
from gamecore.drawing.board import DARK_SQUARES, Geometry
from gamecore.ui.games import art
from gamecore.ui.kit.pen import Pen, Point

CELL, LEFT, TOP = 44, 22, 7
SIDE = 380
FRAME, LIGHT, DARK = "#2c2550", "#f6ead0", "#cdb58c"
_GEOMETRY = Geometry(CELL, LEFT, TOP)
centre, corner, square_under = _GEOMETRY.centre, _GEOMETRY.corner, _GEOMETRY.square_under
_DARK_CORNERS = [corner(square) for square in DARK_SQUARES]


def squares(pen: Pen, homes: Sequence[str]) -> None:
    pen.rectangles([(LEFT, TOP)], (CELL * SIZE, CELL * SIZE), LIGHT)
    pen.rectangles(_DARK_CORNERS, (CELL, CELL), DARK)
    for at in range(SIZE):
        name = SQUARES[at * (SIZE + 1)]
        x, y = centre(name)
        pen.text(name[0], (x, TOP + CELL * SIZE + 11), 13, "#d9d2ff")
        pen.text(name[1], (LEFT / 2, y), 13, "#d9d2ff")
    house = ((-15, 17), (-15, -3), (-20, -3), (0, -19), (20, -3), (15, -3), (15, 17))
    for seat, home in enumerate(homes):
        x, y = centre(home)
        pen.rectangles([corner(home)], (CELL, CELL), art.SEAT_COLOURS[seat])
        pen.polygon([(x + dx, y + dy) for dx, dy in house], art.WHITE, art.DARK, 1)
        pen.text(str(seat + 1), (x, y + 4), 17, art.DARK)


def chips(pen: Pen, centres: Collection[Point], radius: float = 12) -> None:
    pen.circles([(x, y + radius / 5) for x, y in centres], radius, "#8a5a00")
    pen.circles(centres, radius, art.GOLD, "#8a5a00", 1.2)
    pen.circles(centres, radius * 0.6, None, "#d99a00", 1.5)
