"""Bots for Run For It: callables from the rules and a state to "roll" or "bank"."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from gamecore.core import watchdog
from gamecore.core.errors import GameError, shown
from gamecore.core.language import _
from gamecore.run_for_it.odds import best_threshold
from gamecore.run_for_it.rules import RANGES, Action, Rules, State, banking_wins, legal_actions
from gamecore.run_for_it.solution import solve
from gamecore.simulation.game import SeededBot, unfinished
from gamecore.simulation.referee import BotError

Strategy = Callable[[int, int, int], str]
"""From my score, the opponent's score and the run to "roll" or "bank"."""


class RandomBot(SeededBot):
    """Tosses a coin whenever there is a choice."""

    def __call__(self, rules: Rules, state: State) -> Action:
        return self._random.choice(legal_actions(rules, unfinished(state)))


@dataclass(frozen=True)
class BankAt:
    """Banks any run of this length or more, and any run that wins the game."""

    run: Annotated[int, *RANGES["dice"]]

    def __call__(self, rules: Rules, state: State) -> Action:
        return "bank" if state.run >= self.run or banking_wins(rules, state) else "roll"


@dataclass(frozen=True)
class StrategyBot:
    """Plays a function `(mine, theirs, run)`. `theirs` is the best of the other scores."""

    strategy: Strategy

    def __call__(self, rules: Rules, state: State) -> Action:
        if not state.run:
            return "roll"
        others = (score for seat, score in enumerate(state.scores) if seat != state.seat)
        return self.ask(state.scores[state.seat], max(others), state.run)

    def ask(self, mine: int, theirs: int, run: int) -> Action:
        """The function's answer, or an error that names the position."""
        position = {"mine": mine, "theirs": theirs, "run": run}
        who = partial(
            _("At mine={mine}, theirs={theirs}, run={run}, your strategy").format, **position
        )
        try:
            answer = watchdog.ask(self.strategy, mine, theirs, run, who=who)
        except (watchdog.StoppedError, BotError):
            raise
        except Exception as error:
            failed = _(
                "Your strategy stopped at mine={mine}, theirs={theirs}, run={run} with {kind}: "
                '{error}. It must take (mine, theirs, run) and return "roll" or "bank".',
                kind=type(error).__name__,
                error=error,
                **position,
            )
            raise GameError(failed) from error
        if answer is None:
            raise GameError(
                _(
                    "Your strategy gave no answer at mine={mine}, theirs={theirs}, run={run}. "
                    'Every way through it must end with return "roll" or return "bank".',
                    **position,
                )
            )
        if not isinstance(answer, str) or answer not in ("roll", "bank"):
            raise GameError(
                _(
                    "Your strategy answered {given} at mine={mine}, theirs={theirs}, run={run}. "
                    'It must return "roll" or "bank".',
                    given=shown(answer),
                    **position,
                )
            )
        return "roll" if answer == "roll" else "bank"


@dataclass(frozen=True)
class BestBot:
    """Best play for two. With more players, a rule of thumb: the most points per turn."""

    def __call__(self, rules: Rules, state: State) -> Action:
        if rules.players == 2:
            mine, theirs = unfinished(state).scores[state.seat], state.scores[1 - state.seat]
            return solve(rules)(mine, theirs, state.run) if state.run else "roll"
        return BankAt(best_threshold(rules))(rules, state)
