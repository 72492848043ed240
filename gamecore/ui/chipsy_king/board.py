"""The board itself, for the game and for the layout painter."""

from collections.abc import Collection, Sequence

from gamecore.chipsy_king.board import SIZE, SQUARES, coordinates, square_at
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.table import art

CELL, LEFT, TOP = 44, 22, 7
SIDE = 380
FRAME, LIGHT, DARK = "#2c2550", "#f6ead0", "#cdb58c"


def centre(square: str) -> Point:
    file, rank = coordinates(square)
    return LEFT + CELL * (file + 0.5), TOP + CELL * (SIZE - rank - 0.5)


def corner(square: str, inset: float = 0) -> Point:
    x, y = centre(square)
    return x - CELL / 2 + inset, y - CELL / 2 + inset


def square_under(at: Point) -> str | None:
    return square_at(int((at[0] - LEFT) // CELL), SIZE - 1 - int((at[1] - TOP) // CELL))


_DARK_CORNERS = [corner(square) for square in SQUARES if sum(coordinates(square)) % 2 == 0]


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
