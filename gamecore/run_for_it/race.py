"""The race of two players to the target, worked backwards from its end.

A position is what each player still needs, counted in dice. Banking always leads to a position
with a smaller total, so one total is settled at a time, all its positions at once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gamecore.run_for_it.odds import next_run, opening_run
from gamecore.run_for_it.rules import Rules

Floats = NDArray[np.float64]
Choices = NDArray[Any]
"""The chance of rolling on, by [run - 1, own need - 1, other's need - 1]."""

ROUNDING = 1e-14
FREE_ROUNDS = 6
"""Rounds in which both players may change their choices together."""


def need(rules: Rules, score: int) -> int:
    """Dice still to bank from this score."""
    return max(0, -((score - rules.target) // rules.points_per_die))


@lru_cache(maxsize=8)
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
    steps, size, longest = step_chances(rules), need(rules, 0), rules.complete_run
    # By [player, total, own need], with a margin of won games for needs of 0 and below.
    margined = np.ones((len(players), longest + 2 * size + 1, longest + size + 1))
    waiting = margined[:, longest:, longest:]
    # Banking a run lowers the total and the own need alike: a view by [player, total, run, need].
    windows = sliding_window_view(margined, waiting.shape[1:], axis=(1, 2))
    banked = windows.diagonal(axis1=1, axis2=2)[..., -2::-1].swapaxes(2, 3)
    for total in range(2, 2 * size + 1):
        mine = slice(max(1, total - size), min(size + 1, total))
        banks = banked[:, total, :, mine]
        rolls = [
            None if each is None else each[:, :, ::-1].diagonal(size + 1 - total, 1, 2)
            for each in players
        ]
        guess = (banks[:, 0] + waiting[:, total - 1, mine]) / 2
        waiting[:, total, mine] = _settle(steps, banks, rolls, guess)
    own, other = np.ogrid[: size + 1, : size + 1]
    by_needs: Floats = waiting[:, own + other, own].clip(0, 1)
    return by_needs


def _settle(steps: Floats, banks: Floats, rolls: Sequence[Choices | None], lost: Floats) -> Floats:
    """What a lost turn is worth at each position of one total, starting from a guess.

    With the choices held fixed, each player's chance is a straight line in the other's, so the
    two equations are solved outright. Then the choices are improved, until none can be.
    """
    turns = zip(banks, rolls, lost, strict=True)
    kept = np.concatenate([_turn(steps, *turn) for turn in turns], axis=1)
    free = [player for player, each in enumerate(rolls) if each is None]
    for round_ in count():
        gain, bust = kept
        # Read backwards, the list holds the same positions from the opponent's side.
        starting = (gain + bust * (1 - gain - bust)[::-1]) / (1 - bust * bust[::-1])
        passing = 1 - starting[::-1]
        lost = passing.reshape(lost.shape)
        tried = kept.copy()
        for player in free:
            line = _turn(steps, banks[player], None, lost[player])
            tried.reshape(2, len(rolls), -1)[:, player] = line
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
    # By run: the win chance, with the chance of losing the turn as its imaginary part. NumPy
    # ranks complex numbers by their real part, so one `maximum` chooses both.
    ends = np.zeros((len(banks) + 2, len(lost)), dtype=complex)
    ends[1:-1], ends[-1] = banks, lost + 1j
    flat = ends.view(float)
    for run in range(len(banks) - 1, 0, -1):
        end, rolling = ends[run], steps[run, run:].dot(flat[run:]).view(complex)
        if rolls is None:
            np.maximum(end, rolling, out=end)
        else:
            end += rolls[run - 1] * (rolling - end)
    line: Floats = steps[0].dot(flat).reshape(-1, 2).T
    line[0] -= line[1] * lost
    return line
