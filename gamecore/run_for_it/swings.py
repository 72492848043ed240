"""Splits each change of a two-player game's win chance into decision and luck."""

from dataclasses import dataclass

from gamecore.run_for_it.rules import Event, Rules, State
from gamecore.run_for_it.solution import solve


@dataclass(frozen=True)
class Swing:
    """What one action did to the mover's win chance. A decision can only keep it or lower it."""

    decision: float
    luck: float


def swing(rules: Rules, before: State, event: Event, after: State) -> Swing:
    solution, seat = solve(rules), event.seat
    best = chosen = solution.chances(before)[seat]
    if before.run:
        worth = solution.if_banking if event.outcome == "bank" else solution.if_rolling
        chosen = worth(before.scores[seat], before.scores[1 - seat], before.run)
    return Swing(chosen - best, solution.chances(after)[seat] - chosen)
