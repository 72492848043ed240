"""What the two High Noon lessons share."""

from fractions import Fraction
from typing import Any

from gamecore.formatting import percent
from gamecore.high_noon import hit_chance
from gamecore.markup import Markup
from gamecore.ui.lessons import shared_text
from gamecore.ui.panel import Action, Panel
from gamecore.ui.typeset import note

DISTANCES = range(10, 101, 5)


def rounded_hit(distance: int) -> Fraction:
    """The bot's hit chance in whole per cent, for working by hand."""
    return Fraction(round(100 * hit_chance(distance)), 100)


def whole_percent(chance: Fraction | float) -> str:
    return percent(chance, 0)


def distance_slider(panel: Panel, distance: float, action: Action) -> Any:
    low, high, step = DISTANCES[0], DISTANCES[-1], DISTANCES.step
    return panel.slider(shared_text.DISTANCE, int(distance), low, high, action, step=step)


def assumptions() -> Markup:
    return note(shared_text.ASSUMED)
