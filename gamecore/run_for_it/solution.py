"""Best play for two in Run For It."""

from functools import lru_cache
from operator import mul
from typing import Any

import numpy as np

from gamecore.core.annotation_checks import check_for
from gamecore.core.errors import OptionError, whole_number
from gamecore.core.language import _
from gamecore.core.numbers import ALMOST_CERTAIN
from gamecore.core.public_calls import check_position
from gamecore.run_for_it.odds import opening_run
from gamecore.run_for_it.race import Choices, Floats, need, race, step_chances
from gamecore.run_for_it.rules import Action, Rules, State

TOO_CLOSE = 1e-12
"""Win chances this near each other may differ by rounding alone."""


class Plan:
    """The choices that win most often against one known opponent. It is a strategy itself."""

    def __init__(self, rules: Rules, waiting: Floats) -> None:
        self._rules = rules
        self._waiting = waiting
        self._steps = step_chances(rules).tolist()
        mean_run = [*range(rules.complete_run + 1), 0.0]
        for run in reversed(range(rules.complete_run)):
            mean_run[run] = max(run, sum(map(mul, self._steps[run], mean_run)))
        self._rolls_for_points = [mean > run for run, mean in enumerate(mean_run)]

    @property
    def rules(self) -> Rules:
        return self._rules

    def win_chance(self, mine: int, theirs: int) -> float:
        """The chance to win for the player who is about to start a turn."""
        return self.if_rolling(mine, theirs, 0)

    def if_rolling(self, mine: int, theirs: int, run: int) -> float:
        """The chance to win for a player who rolls now and plays their best afterwards."""
        run = whole_number("run", run, 0, self._rules.complete_run - 1)
        return self._undecided(self._weigh(*self._needs(mine, theirs))[run][0])

    def if_banking(self, mine: int, theirs: int, run: int) -> float:
        """The chance to win for a player who banks now and plays their best afterwards."""
        run = whole_number("run", run, 1, self._rules.complete_run)
        own, other = self._needs(mine, theirs)
        return 1.0 if run >= own else self._undecided(self._banking(own, other, run))

    def should_roll(self, mine: int, theirs: int, run: int) -> bool:
        """Whether rolling wins more often. If it is too close to call, most points decide."""
        run = whole_number("run", run, 0, self._rules.complete_run)
        return bool(self._weigh(*self._needs(mine, theirs))[run][1])

    def __call__(self, mine: int, theirs: int, run: int) -> Action:
        return "roll" if self.should_roll(mine, theirs, run) else "bank"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} for {self._rules}>"

    def _choices(self) -> Choices:
        needs = np.arange(1, len(self._waiting))
        rolls = np.empty((self._rules.complete_run + 1, len(needs), len(needs)), dtype=bool)
        # A strip at a time stays in the processor's cache.
        for strip in np.array_split(needs, 1 + len(needs) // 16):
            for run, (_bank, roll) in self._weigh(strip[:, None], needs).items():
                rolls[run, strip - 1] = roll
        return rolls[1:-1]

    def _needs(self, mine: int, theirs: int) -> tuple[int, int]:
        rules, top = self._rules, self._rules.target - 1
        return (
            need(rules, whole_number("mine", mine, 0, top)),
            need(rules, whole_number("theirs", theirs, 0, top)),
        )

    def _undecided(self, chance: float) -> float:
        """Keep rounding from making a huge lead certain. Only a turn sure to start can be."""
        most = ALMOST_CERTAIN if self._steps[0][-1] else 1.0
        return float(min(max(chance, 1 - most), most))

    def _banking(self, mine: Any, theirs: Any, run: int) -> Any:
        return self._waiting[(mine - run) * (mine > run), theirs]

    def _weigh(self, mine: Any, theirs: Any) -> dict[int, tuple[Any, Any]]:
        """By run: the win chance if rolling, and whether to. Takes needs, or arrays of them."""
        complete = self._rules.complete_run
        worth = {-1: self._waiting[mine, theirs], complete: self._banking(mine, theirs, complete)}
        weighed: dict[int, tuple[Any, Any]] = {complete: (None, False)}
        for run in reversed(range(complete)):
            rolling = sum(self._steps[run][end] * chance for end, chance in worth.items())
            banking = self._banking(mine, theirs, run)
            margin = -TOO_CLOSE if self._rolls_for_points[run] else TOO_CLOSE
            weighed[run] = rolling, ((rolling > banking + margin) & (mine > run)) | (run == 0)
            worth[run] = np.maximum(rolling, banking)
        return weighed


class Solution(Plan):
    """Best play against best play."""

    def chances(self, state: State) -> tuple[float, float]:
        """The win chance of seat 0 and of seat 1, at any moment of a game."""
        check_position(self._rules, check_for(State)("state", state))
        if state.winners:
            return float(0 in state.winners), float(1 in state.winners)
        seat = state.seat
        mine, theirs = state.scores[seat], state.scores[1 - seat]
        if state.run:
            chance = self._holding(mine, theirs, state.run)
        else:
            opening = opening_run(self._rules, state.retries_used)
            mean = sum(self._holding(mine, theirs, run) * p for run, p in opening.items())
            chance = self._undecided(mean)
        return (1 - chance, chance) if seat else (chance, 1 - chance)

    def _holding(self, mine: int, theirs: int, run: int) -> float:
        """The win chance once a roll has left this run; 0 if the roll ended the turn."""
        if not run:
            return float(self._waiting[self._needs(mine, theirs)])
        banking = self.if_banking(mine, theirs, run)
        if run == self._rules.complete_run:
            return banking
        return max(banking, self.if_rolling(mine, theirs, run))


def rules_for_two(rules: Rules) -> Rules:
    if rules.players != 2:
        raise OptionError(
            _(
                "This is worked out for 2 players, not {given}. Use Rules(players=2).",
                given=rules.players,
            )
        )
    return rules


def solve(rules: Rules = Rules()) -> Solution:
    """Best play for two, at every pair of scores."""
    return _solve(rules_for_two(rules))


@lru_cache(maxsize=8)  # The largest takes 2 MB.
def _solve(rules: Rules) -> Solution:
    return Solution(rules, race(rules, [None])[0])
