"""What the two High Noon lessons share."""

from fractions import Fraction
from typing import Any

from gamecore.drawing.markup import Markup
from gamecore.drawing.numbers import percent
from gamecore.drawing.typeset import note
from gamecore.high_noon import hit_chance
from gamecore.language import _
from gamecore.ui.kit.panel import Action, Panel

DISTANCES = range(10, 101, 5)


def rounded_hit(distance: int) -> Fraction:
    """The bot's hit chance in whole per cent, for working by hand."""
    return Fraction(round(100 * hit_chance(distance)), 100)


def whole_percent(chance: Fraction | float) -> str:
    return percent(chance, 0)


def distance_slider(panel: Panel, distance: float, action: Action) -> Any:
    low, high, step = DISTANCES[0], DISTANCES[-1], DISTANCES.step
    return panel.slider(_("Distance (cm)"), int(distance), low, high, action, step=step)


def assumptions() -> Markup:
    return note(_("From our model of a flick. Its numbers are our assumptions, not measurements."))
