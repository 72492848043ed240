"""Pictures for lessons, each named for its idea. Those with sliders return a `Figure`."""

from gamecore.drawing.dice import dice_row, hundred
from gamecore.drawing.typeset import meter, table
from gamecore.ui.figures.at_least_one import complement, overlap
from gamecore.ui.figures.damage import damage_sums
from gamecore.ui.figures.flick_model import hit_by_distance
from gamecore.ui.figures.relative_frequency import settling
from gamecore.ui.figures.repeated_shots import hit_counts, waiting_time
from gamecore.ui.figures.shot_streaks import after_misses, streaks
from gamecore.ui.figures.shots import duel_shots, shot_row
from gamecore.ui.figures.starters_lead import dead_heats, geometric_series
from gamecore.ui.figures.three_players import three_way_fight

__all__ = [
    "after_misses",
    "complement",
    "damage_sums",
    "dead_heats",
    "dice_row",
    "duel_shots",
    "geometric_series",
    "hit_by_distance",
    "hit_counts",
    "hundred",
    "meter",
    "overlap",
    "settling",
    "shot_row",
    "streaks",
    "table",
    "three_way_fight",
    "waiting_time",
]
