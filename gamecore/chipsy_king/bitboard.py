"""The board as 64 bits, one per square, for code that looks at very many positions."""

from collections.abc import Iterable
from functools import cache

from gamecore.chipsy_king.board import (
    DIRECTIONS,
    INDEX,
    KNIGHT_JUMPS,
    SQUARES,
    coordinates,
    square_at,
)
from gamecore.chipsy_king.rules import SIDES

SIXTHS_LOOTED = tuple(
    sum(min(face, chips) for face in range(1, SIDES + 1)) for chips in range(SIDES + 1)
)
"""Six times a capture's mean loot, by the victim's chips. More than six are as good as six."""


def bits(squares: Iterable[str | None]) -> int:
    return sum(1 << INDEX[square] for square in squares if square)


@cache
def rays(start: int) -> tuple[tuple[int, ...], ...]:
    """For each direction, the bit of the square 1 to 6 steps away, or 0 past the edge."""
    file, rank = coordinates(SQUARES[start])
    return tuple(
        tuple(bits([square_at(file + right * n, rank + up * n)]) for n in range(1, SIDES + 1))
        for right, up in DIRECTIONS
    )


@cache
def jumps(start: int) -> int:
    file, rank = coordinates(SQUARES[start])
    return bits(square_at(file + right, rank + up) for right, up in KNIGHT_JUMPS)
