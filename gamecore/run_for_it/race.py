"""The race of two players to the target, worked backwards from its end.

A position is what each player still needs, counted in dice. Banking always leads to a position
with a smaller total, so one total is settled at a time, all its positions at once.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamecore.run_for_it.odds import next_run, opening_run
from gamecore.run_for_it.rules import Rules

Floats = NDArray[np.float64]
Choices = NDArray[Any]
"""The chance of rolling on, by [run - 1, own need - 1, other's need - 1]."""

ROUNDING = 1e-14
FREE_ROUNDS = 6


def need(rules: Rules, score: int) -> int:
    """Dice still to bank from this score."""
    return max(0, -((score - rules.target) // rules.points_per_die))


def step_chances(rules: Rules) -> Floats:
    """The chance that rolling leads [from run, to run]. The last column is a lost turn."""
    steps = np.zeros((rules.complete_run, rules.complete_run + 2))
    for run in range(rules.complete_run):
        for end, chance in (next_run(rules, run) if run else opening_run(rules)).items():
            steps[run, end or -1] = chance
    return steps


def race(rules: Rules, players: Sequence[Choices | None]) -> Floats:
    """Win chances by [player, own need, other's need] when the other is about to start a turn.

    `None` stands for best play. A single player meets a copy of themselves.
    """
    steps, size = step_chances(rules), need(rules, 0)
    waiting = np.zeros((len(players), size + 1, size + 1))
    waiting[:, 0] = 1
    runs = np.arange(1, rules.complete_run + 1)[:, None]
    for total in range(2, 2 * size + 1):
        mine = np.arange(max(1, total - size), min(size, total - 1) + 1)
        theirs = total - mine
        banked = np.maximum(mine - runs, 0) * (size + 1) + theirs
        banks = waiting.reshape(len(players), -1).take(banked, axis=1)
        rolls = [None if each is None else each[:, mine - 1, theirs - 1] for each in players]
        guess = (waiting[:, mine - 1, theirs] + waiting[:, mine, theirs - 1]) / 2
        waiting[:, mine, theirs] = _settle(steps, banks, rolls, guess)
    return waiting.clip(0, 1)


def _settle(steps: Floats, banks: Floats, rolls: Sequence[Choices | None], lost: Floats) -> Floats:
    """What a lost turn is worth at each position of one total, starting from a guess.

    With the choices held fixed, each player's chance is a straight line in the other's, so the
    two equations are solved outright. Then the choices are improved, until none can be.
    """

    def lines() -> Floats:
        turns = zip(banks, rolls, lost, strict=True)
        return np.concatenate([_turn(steps, *turn) for turn in turns], axis=1)

    kept = lines()
    for round_ in count():
        gain, bust = kept
        # Read backwards, the list holds the same positions from the opponent's side.
        starting = (gain + bust * (1 - gain - bust)[::-1]) / (1 - bust * bust[::-1])
        passing = 1 - starting[::-1]
        lost = passing.reshape(lost.shape)
        if all(each is not None for each in rolls):
            break
        tried = lines()
        better = tried[0] + tried[1] * passing > gain + bust * passing + ROUNDING
        if not better.any():
            break
        # Two players who both adapt could go round in circles; one at a time they cannot.
        half = len(better) // 2
        if round_ >= FREE_ROUNDS and better[:half].any():
            better[half:] = False
        np.copyto(kept, tried, where=better)
    return lost


def _turn(steps: Floats, banks: Floats, rolls: Choices | None, lost: Floats) -> Floats:
    """One turn as (gain, bust): its win chance is gain + bust × the worth of a lost turn."""
    # By run: the win chance, and the chance of losing the turn from there.
    ends = np.zeros((len(banks) + 2, 2, len(lost)))
    ends[1:-1, 0], ends[-1, 0], ends[-1, 1] = banks, lost, 1
    flat = ends.reshape(len(ends), -1)
    for run in range(len(banks) - 1, 0, -1):
        rolling = np.dot(steps[run, run + 1 :], flat[run + 1 :]).reshape(2, -1)
        if rolls is None:
            np.copyto(ends[run], rolling, where=rolling[0] > banks[run - 1])
        else:
            ends[run] += rolls[run - 1] * (rolling - ends[run])
    line: Floats = np.dot(steps[0], flat).reshape(2, -1)
    line[0] -= line[1] * lost
    return line
