"""The 8×8 board: its squares, named as in chess, and the paths between them."""

from functools import cache
from typing import Annotated

from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _

SIZE = 8
SQUARES = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
"""Rank by rank from a1, so that a square's index is its bit on a 64-bit board."""
INDEX = {square: index for index, square in enumerate(SQUARES)}
CORNERS = ("a1", "a8", "h8", "h1")
HOMES = {2: ("a1", "h8"), 3: CORNERS[:3], 4: CORNERS}
DIRECTIONS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
KNIGHT_JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def checked_square(square: object) -> str:
    if isinstance(square, str) and square.strip().lower() in INDEX:
        return square.strip().lower()
    raise OptionError(_('A square is named from "a1" to "h8", not {given}.', given=shown(square)))


Square = Annotated[str, checked_square]


def coordinates(square: str) -> tuple[int, int]:
    """File and rank, both from 0."""
    rank, file = divmod(INDEX[square], SIZE)
    return file, rank


def square_at(file: int, rank: int) -> str | None:
    return SQUARES[rank * SIZE + file] if 0 <= file < SIZE and 0 <= rank < SIZE else None


@cache
def paths(start: str, steps: int, knight: bool) -> tuple[tuple[str, frozenset[str]], ...]:
    """Each move on an empty board: where it ends, and the squares that it passes over."""
    file, rank = coordinates(start)
    found = []
    for right, up in DIRECTIONS:
        *between, end = (square_at(file + right * n, rank + up * n) for n in range(1, steps + 1))
        if end:
            found.append((end, frozenset(square for square in between if square)))
    for right, up in KNIGHT_JUMPS if knight else ():
        if end := square_at(file + right, rank + up):
            found.append((end, frozenset()))
    return tuple(sorted(found, key=lambda path: path[0]))
