"""Pictures for lessons, each named for its idea. Those with sliders return a `Figure`."""

from gamecore.drawing.dice import dice_row, hundred
from gamecore.drawing.typeset import meter, table
from gamecore.ui.figures.at_least_one import complement, overlap
from gamecore.ui.figures.relative_frequency import settling

__all__ = [
    "complement",
    "dice_row",
    "hundred",
    "meter",
    "overlap",
    "settling",
    "table",
]
