"""The kinds of setting that an experiment has, each numbered so that a code can carry it."""

import re
import zlib
from dataclasses import dataclass
from typing import Any, Protocol

from gamecore.chipsy_king.board import INDEX, SQUARES, checked_square
from gamecore.chipsy_king.layouts import LAYOUTS, checked_layout
from gamecore.core.errors import whole_number

LOPSIDED = (
    *(f"a{rank}" for rank in "234567"),
    *(f"{file}1" for file in "bcdefg"),
    *("b2", "b3", "c2", "c3"),
)
"""As many chips as the junior game has, all within one move of the home of seat 0."""
LAYOUT_TURNS = 20
"""Given long enough, greedy bots even out almost any layout."""
NAMED_LAYOUTS = {
    "lopsided": frozenset(LOPSIDED),
    "centre": LAYOUTS["centre"],
    "ring": LAYOUTS["ring"],
}


class Setting(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def default(self) -> int | str: ...
    @property
    def size(self) -> int: ...
    def checked(self, value: Any) -> int | str: ...
    def index(self, value: Any) -> int: ...
    def value(self, index: int) -> int | str: ...


@dataclass(frozen=True)
class Whole:
    name: str
    default: int
    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    def checked(self, value: object) -> int:
        if isinstance(value, float) and value.is_integer():  # `Rules.distance` is a float.
            value = int(value)
        return whole_number(self.name, value, self.low, self.high)

    def index(self, value: int) -> int:
        return value - self.low

    def value(self, index: int) -> int:
        return self.low + index


class Square:
    name, default, size = "square", "d4", len(SQUARES)

    def checked(self, value: object) -> str:
        return checked_square(value)

    def index(self, value: str) -> int:
        return INDEX[value]

    def value(self, index: int) -> str:
        return SQUARES[index]


class LayoutSetting:
    """A named layout, or a painted one's fingerprint such as #3f09c: the squares are too long."""

    name, default, size = "layout", "lopsided", 2**20

    def checked(self, value: object) -> str:
        if isinstance(value, str) and value in NAMED_LAYOUTS:
            return value
        if isinstance(value, str) and re.fullmatch("#[0-9a-f]{5}", value):
            return self.value(int(value[1:], 16))
        squares = checked_layout(value)
        for name, chips in NAMED_LAYOUTS.items():
            if chips == frozenset(squares):
                return name
        named = len(NAMED_LAYOUTS)
        return self.value(named + zlib.crc32("".join(squares).encode()) % (self.size - named))

    def index(self, value: str) -> int:
        return list(NAMED_LAYOUTS).index(value) if value in NAMED_LAYOUTS else int(value[1:], 16)

    def value(self, index: int) -> str:
        return list(NAMED_LAYOUTS)[index] if index < len(NAMED_LAYOUTS) else f"#{index:05x}"
