"""The working behind a choice to roll."""

from typing import NamedTuple

from gamecore.run_for_it.odds import next_run, run_worth
from gamecore.run_for_it.rules import Rules, State
from gamecore.run_for_it.solution import solve
from gamecore.simulation.game import changed


class Branch(NamedTuple):
    """One way that a roll can end. A `run` of 0 is a lost one."""

    run: int
    chance: float
    worth: float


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
