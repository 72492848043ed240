"""Pictures for lessons, each named for its idea. Those with sliders return a `Figure`."""

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.public_calls import check_exports
from gamecore.drawing.dice import dice_row, hundred
from gamecore.drawing.typeset import meter, table
from gamecore.ui.figures.at_least_one import complement
from gamecore.ui.figures.board_position import position
from gamecore.ui.figures.calculator import calculator
from gamecore.ui.figures.cards import marked_scale, placing, sorting
from gamecore.ui.figures.counting import choosing, emptying_bag, product_rule
from gamecore.ui.figures.curves import curves
from gamecore.ui.figures.damage import damage_sums
from gamecore.ui.figures.dot_crowd import crowd
from gamecore.ui.figures.expected_value import see_saw, spread, working_backwards
from gamecore.ui.figures.fair_layout import layout_editor, layout_report
from gamecore.ui.figures.fill_in_questions import (
    fill_in_device,
    fill_in_grid,
    fill_in_table,
    fill_in_tree,
    fill_in_venn,
)
from gamecore.ui.figures.flick_model import hit_by_distance
from gamecore.ui.figures.grids import event, grid, overlap
from gamecore.ui.figures.handling import building, picking
from gamecore.ui.figures.normal_curve import area_under_curve, bell_curve, more_data, sums
from gamecore.ui.figures.number_used import roll_to_move, sorted_faces
from gamecore.ui.figures.race_length import finishing_line
from gamecore.ui.figures.random_walk import landing, markov_chain, stationary
from gamecore.ui.figures.relative_frequency import settling
from gamecore.ui.figures.repeated_shots import hit_counts, waiting_time
from gamecore.ui.figures.sample_size import margin_of_error
from gamecore.ui.figures.shot_streaks import after_misses, streaks
from gamecore.ui.figures.shots import duel_shots, shot_row
from gamecore.ui.figures.significance import binomial_tail, two_errors
from gamecore.ui.figures.starters_lead import dead_heats, geometric_series
from gamecore.ui.figures.strategy_maps import bot_builder, strategy_map
from gamecore.ui.figures.summaries import bars, box_plot, box_plots, mean_and_median, side_by_side
from gamecore.ui.figures.three_players import three_way_fight
from gamecore.ui.figures.trees import tree, whole_turn
from gamecore.ui.figures.trying import devices, repeating, shuffling
from gamecore.ui.figures.two_way import TwoWay, two_way_table
from gamecore.ui.figures.venn_diagrams import labelled_venn, venn

__all__ = [
    "TwoWay",
    "after_misses",
    "area_under_curve",
    "bars",
    "bell_curve",
    "binomial_tail",
    "bot_builder",
    "box_plot",
    "box_plots",
    "building",
    "calculator",
    "choosing",
    "complement",
    "crowd",
    "curves",
    "damage_sums",
    "dead_heats",
    "devices",
    "dice_row",
    "duel_shots",
    "emptying_bag",
    "event",
    "fill_in_device",
    "fill_in_grid",
    "fill_in_table",
    "fill_in_tree",
    "fill_in_venn",
    "finishing_line",
    "geometric_series",
    "grid",
    "hit_by_distance",
    "hit_counts",
    "hundred",
    "labelled_venn",
    "landing",
    "layout_editor",
    "layout_report",
    "margin_of_error",
    "marked_scale",
    "markov_chain",
    "mean_and_median",
    "meter",
    "more_data",
    "overlap",
    "picking",
    "placing",
    "position",
    "product_rule",
    "repeating",
    "roll_to_move",
    "see_saw",
    "settling",
    "shot_row",
    "shuffling",
    "side_by_side",
    "sorted_faces",
    "sorting",
    "spread",
    "stationary",
    "strategy_map",
    "streaks",
    "sums",
    "table",
    "three_way_fight",
    "tree",
    "two_errors",
    "two_way_table",
    "venn",
    "waiting_time",
    "whole_turn",
    "working_backwards",
]
check_exports(__name__, LessonError)
