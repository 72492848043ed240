"""Bots for Chipsy King: callables from the rules and a state to "roll" or a square."""

from collections.abc import Sequence

from gamecore.chipsy_king.look_ahead import valuations
from gamecore.chipsy_king.odds import expected_gain
from gamecore.chipsy_king.rules import Rules, State, legal_moves
from gamecore.simulation.game import unfinished
from gamecore.simulation.referee import SeededBot, plays


@plays(Rules)
class RandomBot(SeededBot):
    """Makes any legal move."""

    def __call__(self, rules: Rules, state: State) -> str:
        if unfinished(state).roll is None:
            return "roll"
        return self._random.choice(self._best(rules, state))

    def _best(self, rules: Rules, state: State) -> Sequence[str]:
        return legal_moves(rules, state)


@plays(Rules)
class GreedyBot(RandomBot):
    """Takes the most chips now, counting a capture at its mean. Ties are broken at random."""

    def _best(self, rules: Rules, state: State) -> Sequence[str]:
        gains = {end: expected_gain(rules, state, end) for end in legal_moves(rules, state)}
        most = max(gains.values())
        return [end for end, gain in gains.items() if gain == most]


@plays(Rules)
class LookAheadBot(RandomBot):
    """Makes the move that `valuations` ranks highest. Ties are broken at random."""

    def _best(self, rules: Rules, state: State) -> Sequence[str]:
        ranked = valuations(rules, state)
        return [move.square for move in ranked if move.rank == ranked[0].rank]
