"""Chipsy King: collect chips on an 8×8 board."""

from gamecore.chipsy_king.bots import GreedyBot, LookAheadBot, RandomBot
from gamecore.chipsy_king.game import Game
from gamecore.chipsy_king.lone_piece import (
    landing_chances,
    leaving_chance,
    long_run,
    moves_by_face,
    number_used,
    turns_to_reach,
)
from gamecore.chipsy_king.odds import (
    capture_chance,
    chip_chance,
    chips_gained,
    next_states,
    turn_chances,
)
from gamecore.chipsy_king.rules import PRESETS, Rules, State, legal_actions
from gamecore.chipsy_king.simulate import simulate_games, win_chances
from gamecore.core.public_calls import check_exports

__all__ = [
    "PRESETS",
    "Game",
    "GreedyBot",
    "LookAheadBot",
    "RandomBot",
    "Rules",
    "State",
    "capture_chance",
    "chip_chance",
    "chips_gained",
    "landing_chances",
    "leaving_chance",
    "legal_actions",
    "long_run",
    "moves_by_face",
    "next_states",
    "number_used",
    "simulate_games",
    "turn_chances",
    "turns_to_reach",
    "win_chances",
]
check_exports(__name__)
