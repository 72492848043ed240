"""The errors that `gamecore` raises, and the checks that word them."""

import reprlib
from collections.abc import Collection
from numbers import Integral, Real
from typing import Any

import numpy as np

from gamecore.core.language import _


class GameError(ValueError):
    """Says what was given and what is allowed. The game stays as it was."""


class OptionError(GameError):
    """An option or argument is out of range."""


class IllegalMoveError(GameError):
    """The rules do not allow this action now."""


class LimitError(GameError):
    """The request is past a stated limit."""


def shown(value: object) -> str:
    """A value as an error quotes it: short, whatever its size."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "…"


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, int | Integral) and type(value) is not bool and low <= int(value) <= high:
        return int(value)
    raise OptionError(
        _(
            "{name} must be a whole number from {low:,} to {high:,}, not {given}.",
            name=name,
            low=low,
            high=high,
            given=shown(value),
        )
    )


def number(name: str, value: object, low: float, high: float) -> float:
    if isinstance(value, float | Real) and type(value) is not bool:
        plain: Any = value.item() if isinstance(value, np.generic) else value
        if low <= plain <= high and (type(plain) is float or abs(plain) < 1e308):  # Not NaN.
            return float(plain)
    raise OptionError(
        _(
            "{name} must be a number from {low} to {high}, not {given}.",
            name=name,
            low=f"{low:g}",  # As code and links write them, in any language.
            high=f"{high:g}",
            given=shown(value),
        )
    )


def flag(name: str, value: object) -> bool:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    raise OptionError(
        _("{name} must be True or False, not {given}.", name=name, given=shown(value))
    )


def choice(name: str, value: object, allowed: Collection[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    raise OptionError(
        _(
            "{name} must be one of {allowed}, not {given}.",
            name=name,
            allowed=", ".join(map(repr, allowed)),
            given=shown(value),
        )
    )


def settle(frozen: object, **values: object) -> None:
    """Store checked values on a frozen dataclass while it is being made."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)
