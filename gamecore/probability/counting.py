"""Drawing at random without putting back."""

from math import comb
from typing import Annotated

from gamecore.core.errors import whole_number
from gamecore.probability.distribution import Distribution


def without_replacement(
    things: Annotated[int, 1, 1_000], marked: int, drawn: int
) -> Distribution[int]:
    """How many marked things are among those drawn from all the things."""
    marked = whole_number("marked", marked, 0, things)
    drawn = whole_number("drawn", drawn, 0, things)
    ways = {got: comb(marked, got) * comb(things - marked, drawn - got) for got in range(drawn + 1)}
    return Distribution[int](ways)
