"""Bots for Run For It: callables from the rules and a state to "roll" or "bank"."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from gamecore.core.pupil_code import UNWATCHED, PupilFunction, takes
from gamecore.run_for_it.odds import best_threshold
from gamecore.run_for_it.rules import RANGES, Action, Rules, State, banking_wins, legal_actions
from gamecore.run_for_it.solution import solve
from gamecore.simulation import referee
from gamecore.simulation.game import unfinished
from gamecore.simulation.referee import SeededBot, plays

Strategy = Callable[[int, int, int], str]
"""From my score, the opponent's score and the run to "roll" or "bank"."""


@plays(Rules)
class RandomBot(SeededBot):
    """Tosses a coin whenever there is a choice."""

    def __call__(self, rules: Rules, state: State) -> Action:
        return self._random.choice(legal_actions(rules, unfinished(state)))


@plays(Rules)
@dataclass(frozen=True)
class BankAt:
    """Banks any run of this length or more, and any run that wins the game."""

    run: Annotated[int, *RANGES["dice"]]

    def __call__(self, rules: Rules, state: State) -> Action:
        return "bank" if state.run >= self.run or banking_wins(rules, state) else "roll"


@plays(Rules)
@dataclass(frozen=True)
class StrategyBot:
    """Plays a function `(mine, theirs, run)`. `theirs` is the best of the other scores."""

    strategy: Strategy

    def __call__(self, rules: Rules, state: State) -> Action:
        seconds = UNWATCHED if referee.is_trusted(self) else referee.SECONDS_PER_MOVE
        return _move_of(PupilFunction(self.strategy, seconds=seconds), state)


@plays(Rules)
@dataclass(frozen=True)
class BestBot:
    """Best play for two. With more players, a rule of thumb: the most points per turn."""

    def __call__(self, rules: Rules, state: State) -> Action:
        if rules.players == 2:
            mine, theirs = unfinished(state).scores[state.seat], state.scores[1 - state.seat]
            return solve(rules)(mine, theirs, state.run) if state.run else "roll"
        return BankAt(best_threshold(rules))(rules, state)


@referee.other_form.register
def as_strategy(rules: Rules, bot: Any) -> referee.OtherForm | None:
    """A function that can take three inputs, none of them named `state`, is a `Strategy`."""
    if type(bot) is StrategyBot:
        return referee.OtherForm(bot.strategy, _move_of)
    return referee.OtherForm(bot, _move_of) if takes(bot, 3, but_no="state") else None


def _move_of(strategy: PupilFunction, state: State) -> Action:
    if not state.run:
        return "roll"
    others = (score for seat, score in enumerate(state.scores) if seat != state.seat)
    return answer_of(strategy, state.scores[state.seat], max(others), state.run)


def answer_of(strategy: PupilFunction, mine: int, theirs: int, run: int) -> Action:
    answer = strategy.one_of(("roll", "bank"), mine=mine, theirs=theirs, run=run)
    return "roll" if answer == "roll" else "bank"
