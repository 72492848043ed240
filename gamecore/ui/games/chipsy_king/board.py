"""The board itself, for the game and for the layout painter."""

from collections.abc import Collection, Sequence

from gamecore.chipsy_king.board import SIZE, SQUARES
from gamecore.drawing.board import DARK_SQUARES, Geometry
from gamecore.ui.games import art
from gamecore.ui.kit.pen import Pen, Point

CELL, LEFT, TOP = 44, 22, 7
SIDE, CHIP_RADIUS = 380, 13
FRAME, LIGHT, DARK = "#4b4a8c", "#fffdf7", "#c4c2e8"
_GEOMETRY = Geometry(CELL, LEFT, TOP)
centre, corner, square_under = _GEOMETRY.centre, _GEOMETRY.corner, _GEOMETRY.square_under
_DARK_CORNERS = [corner(square) for square in DARK_SQUARES]


def squares(pen: Pen, homes: Sequence[str]) -> None:
    pen.rectangles([(LEFT, TOP)], (CELL * SIZE, CELL * SIZE), LIGHT)
    pen.rectangles(_DARK_CORNERS, (CELL, CELL), DARK)
    for at in range(SIZE):
        name = SQUARES[at * (SIZE + 1)]
        x, y = centre(name)
        pen.text(name[0], (x, TOP + CELL * SIZE + 11), 14, art.WHITE)
        pen.text(name[1], (LEFT / 2, y), 14, art.WHITE)
    house = ((-14, 17), (-14, -2), (-19, -2), (0, -19), (19, -2), (14, -2), (14, 17))
    for seat, home in enumerate(homes):
        x, y = centre(home)
        pen.polygon([(x + dx, y + dy) for dx, dy in house], art.SEAT_COLOURS[seat], art.DARK, 2)
        pen.text(str(seat + 1), (x, y + 5), 17, art.DARK)


def chips(pen: Pen, centres: Collection[Point]) -> None:
    pen.circles(centres, CHIP_RADIUS, art.GOLD, art.DARK, 2)
    pen.circles(centres, CHIP_RADIUS / 2, None, art.DARK, 1.2)
