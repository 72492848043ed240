"""A bot's shots at one tower, outside any game."""

import random
from collections.abc import Iterator
from typing import Annotated

from gamecore.high_noon.flick import (
    BOT_STRENGTH,
    Distance,
    Shooter,
    Sight,
    Slide,
    half_width,
    slide,
)
from gamecore.high_noon.rules import Rules

SIDES = Rules().sides
Shots = Annotated[int, 0, 1_000_000]


def practice_shots(
    luck: random.Random, distance: Distance, shots: Shots, shooter: Shooter = Shooter()
) -> list[bool]:
    """Whether each of so many shots hits, flicked through the model as in a game."""
    return [each.touched is not None for each in _slides(luck, distance, shots, shooter)]


def aim_errors(luck: random.Random, shots: Shots, shooter: Shooter = Shooter()) -> list[float]:
    """By how many degrees each of so many shots goes to the right. To the left is negative."""
    return [each.bearing for each in _slides(luck, Rules().distance, shots, shooter)]


def allowed_error(distance: Distance) -> float:
    """Degrees by which a die may stray to either side and still touch a tower."""
    return half_width(distance)


def _slides(luck: random.Random, distance: float, shots: int, shooter: Shooter) -> Iterator[Slide]:
    tower = {1: Sight(0, distance)}

    def draw() -> float:
        return luck.random() or 0.5  # The model needs a number strictly above 0.

    return (slide(shooter, 0, BOT_STRENGTH * distance, tower, SIDES, draw) for _ in range(shots))
