"""Chipsy King: collect chips on an 8×8 board."""

from gamecore.chipsy_king.bots import GreedyBot, RandomBot
from gamecore.chipsy_king.game import Game
from gamecore.chipsy_king.odds import capture_chance, chip_chance
from gamecore.chipsy_king.rules import PRESETS, Rules, State

__all__ = [
    "PRESETS",
    "Game",
    "GreedyBot",
    "RandomBot",
    "Rules",
    "State",
    "capture_chance",
    "chip_chance",
]
