"""Pictures for lessons, each named for its idea. Those with sliders return a `Figure`."""

from gamecore.drawing.dice import dice_row, hundred
from gamecore.drawing.typeset import meter, table
from gamecore.ui.figures.at_least_one import complement, overlap
from gamecore.ui.figures.board_position import position
from gamecore.ui.figures.fair_layout import layout_editor, layout_report
from gamecore.ui.figures.random_walk import landing, markov_chain, stationary
from gamecore.ui.figures.relative_frequency import settling
from gamecore.ui.figures.sample_space import event, roll_to_move, sorted_faces

__all__ = [
    "complement",
    "dice_row",
    "event",
    "hundred",
    "landing",
    "layout_editor",
    "layout_report",
    "markov_chain",
    "meter",
    "overlap",
    "position",
    "roll_to_move",
    "settling",
    "sorted_faces",
    "stationary",
    "table",
]
