"""Run For It: push your luck to build a run 1-2-3-…"""

from gamecore.run_for_it.bots import BankAt, BestBot, RandomBot, StrategyBot
from gamecore.run_for_it.game import Game
from gamecore.run_for_it.odds import (
    best_threshold,
    one_more_roll,
    ones_and_twos,
    opening_run,
    points_if_rolling,
    points_per_turn,
    start_chance,
    turn_points,
)
from gamecore.run_for_it.rules import Rules, State
from gamecore.run_for_it.simulate import simulate_games, simulate_turns
from gamecore.run_for_it.solution import solve
from gamecore.run_for_it.strategies import best_reply, duel

__all__ = [
    "BankAt",
    "BestBot",
    "Game",
    "RandomBot",
    "Rules",
    "State",
    "StrategyBot",
    "best_reply",
    "best_threshold",
    "duel",
    "one_more_roll",
    "ones_and_twos",
    "opening_run",
    "points_if_rolling",
    "points_per_turn",
    "simulate_games",
    "simulate_turns",
    "solve",
    "start_chance",
    "turn_points",
]
