"""The working behind a choice to roll, and what luck and decisions did in a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from gamecore.run_for_it.odds import next_run, run_worth
from gamecore.run_for_it.rules import Event, Rules, State
from gamecore.run_for_it.solution import solve
from gamecore.simulation.game import changed


class Branch(NamedTuple):
    """One way that a roll can end. A `run` of 0 is a lost one."""

    run: int
    chance: float
    worth: float


class Swing(NamedTuple):
    """What one action did to the mover's win chance. A decision can only keep it or lower it."""

    decision: float
    luck: float


class Account(NamedTuple):
    """A two-player game. Each move's `luck` and `decision` are changes of seat 0's win chance."""

    luck: list[float]
    decisions: list[float]
    own_decisions: list[float]
    """By seat, what all its decisions did to its own chance: 0 or less."""


def win_branches(rules: Rules, state: State) -> list[Branch]:
    """Each is worth the roller's chance to win a two-player game from there, with best play."""
    solution, lost = solve(rules), changed(state, seat=1 - state.seat, run=0, retries_used=0)
    branches = []
    for run, chance in next_run(rules, state.run).items():
        after = changed(state, run=run) if run else lost
        branches.append(Branch(run, float(chance), solution.chances(after)[state.seat]))
    return branches


def point_branches(rules: Rules, run: int) -> list[Branch]:
    """Each is worth the turn's mean points from there."""
    ends = next_run(rules, run).items()
    return [Branch(end, float(chance), float(run_worth(rules, end))) for end, chance in ends]


def swing(rules: Rules, before: State, event: Event, after: State) -> Swing:
    solution, seat = solve(rules), event.seat
    best = chosen = solution.chances(before)[seat]
    if before.run:
        worth = solution.if_banking if event.outcome == "bank" else solution.if_rolling
        chosen = worth(before.scores[seat], before.scores[1 - seat], before.run)
    return Swing(chosen - best, solution.chances(after)[seat] - chosen)


def account(rules: Rules, states: Sequence[State], history: Sequence[Event]) -> Account:
    found = Account([], [], [0.0, 0.0])
    for before, event, after in zip(states, history, states[1:], strict=False):
        # What one player gains, the other loses.
        moved, sign = swing(rules, before, event, after), (-1) ** event.seat
        found.luck.append(sign * moved.luck)
        found.decisions.append(sign * moved.decision)
        found.own_decisions[event.seat] += moved.decision
    return found
