"""Run For It: push your luck to build a run 1-2-3-…"""

from gamecore.run_for_it.bots import BankAt, RandomBot
from gamecore.run_for_it.game import Game
from gamecore.run_for_it.rules import Rules, State

__all__ = ["BankAt", "Game", "RandomBot", "Rules", "State"]
