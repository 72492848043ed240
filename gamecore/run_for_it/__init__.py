"""Run For It: push your luck to build a run 1-2-3-…"""

from gamecore.core.public_calls import check_exports
from gamecore.run_for_it.bots import BankAt, BestBot, RandomBot, StrategyBot
from gamecore.run_for_it.game import Game
from gamecore.run_for_it.matchups import finish_chance, races_to_see
from gamecore.run_for_it.odds import (
    best_threshold,
    extend_chance,
    next_states,
    one_more_roll,
    ones_and_twos,
    opening_run,
    points_if_rolling,
    points_per_turn,
    start_chance,
    turn_points,
)
from gamecore.run_for_it.rules import Rules, State, legal_actions
from gamecore.run_for_it.simulate import simulate_games, simulate_turns
from gamecore.run_for_it.solution import solve
from gamecore.run_for_it.strategies import best_reply, duel, toss_duel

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
    "extend_chance",
    "finish_chance",
    "legal_actions",
    "next_states",
    "one_more_roll",
    "ones_and_twos",
    "opening_run",
    "points_if_rolling",
    "points_per_turn",
    "races_to_see",
    "simulate_games",
    "simulate_turns",
    "solve",
    "start_chance",
    "toss_duel",
    "turn_points",
]
check_exports(__name__)
