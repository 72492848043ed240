"""Bots for Run For It: callables from the rules and a state to "roll" or "bank"."""

import random
from dataclasses import dataclass

from gamecore.errors import checked_seed, settle, whole_number
from gamecore.run_for_it.rules import RANGES, Action, Rules, State, banking_wins, legal_actions


class RandomBot:
    """Tosses a coin whenever there is a choice."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(checked_seed(seed))

    def __call__(self, rules: Rules, state: State) -> Action:
        return self._random.choice(legal_actions(state))


@dataclass(frozen=True)
class BankAt:
    """Banks any run of this length or more, and any run that wins the game."""

    run: int

    def __post_init__(self) -> None:
        settle(self, run=whole_number("run", self.run, 1, RANGES["dice"][1]))

    def __call__(self, rules: Rules, state: State) -> Action:
        return "bank" if state.run >= self.run or banking_wins(rules, state) else "roll"
