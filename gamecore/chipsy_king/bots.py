"""Bots for Chipsy King: callables from the rules and a state to "roll" or a square."""

import random
from fractions import Fraction

from gamecore.chipsy_king.look_ahead import valuations
from gamecore.chipsy_king.odds import expected_gain
from gamecore.chipsy_king.rules import Rules, State, legal_moves
from gamecore.errors import checked_seed


class RandomBot:
    """Makes any legal move."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(checked_seed(seed))

    def __call__(self, rules: Rules, state: State) -> str:
        if state.roll is None:
            return "roll"
        worth = {square: self._worth(rules, state, square) for square in legal_moves(rules, state)}
        best = max(worth.values())
        return self._random.choice([square for square in worth if worth[square] == best])

    def _worth(self, rules: Rules, state: State, square: str) -> Fraction | float:
        return 0


class GreedyBot(RandomBot):
    """Takes the most chips now, counting a capture at its mean. Ties are broken at random."""

    def _worth(self, rules: Rules, state: State, square: str) -> Fraction | float:
        return expected_gain(rules, state, square)


class LookAheadBot:
    """Makes the move that `valuations` ranks highest. Ties are broken at random."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(checked_seed(seed))

    def __call__(self, rules: Rules, state: State) -> str:
        if state.roll is None:
            return "roll"
        ranked = valuations(rules, state)
        return self._random.choice([move.square for move in ranked if move.rank == ranked[0].rank])
