"""The kinds of setting that an experiment has, each numbered so that a code can carry it."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gamecore.chipsy_king.board import checked_square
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


@dataclass(frozen=True)
class Setting:
    """One of some whole numbers, unless a subclass says otherwise."""

    name: str
    default: int | str
    allowed: Sequence[Any]

    @property
    def size(self) -> int:
        return len(self.allowed)

    def checked(self, value: object) -> int | str:
        if isinstance(value, float) and value.is_integer():  # `Rules.distance` is a float.
            value = int(value)
        return whole_number(self.name, value, self.allowed[0], self.allowed[-1])

    def index(self, value: Any) -> int:
        return self.allowed.index(value)

    def value(self, index: int) -> Any:
        return self.allowed[index]


class SquareSetting(Setting):
    def checked(self, value: object) -> str:
        return checked_square(value)


class LayoutSetting(Setting):
    """A named layout, or a painted one's fingerprint such as #3f09c: the squares are too long."""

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
