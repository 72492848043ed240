"""A bot's shots at one tower, outside any game."""

import random

from gamecore.high_noon.flick import BOT_STRENGTH, Shooter, Sight, slide
from gamecore.high_noon.rules import Rules


def practice_shots(luck: random.Random, distance: float, shots: int) -> list[bool]:
    """Whether each of so many shots hits, flicked through the model as in a game."""
    shooter, tower, sides = Shooter(), {1: Sight(0, distance)}, Rules().sides

    def draw() -> float:
        return luck.random() or 0.5  # The model needs a number strictly above 0.

    slides = (slide(shooter, 0, BOT_STRENGTH * distance, tower, sides, draw) for _ in range(shots))
    return [each.touched is not None for each in slides]
