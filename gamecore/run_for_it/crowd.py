"""Exact win chances for any number of players who all bank at the same run.

Such players never react to each other, so each needs a number of turns that is independent of the
others, and the game goes to whoever gets there first.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gamecore.errors import whole_number
from gamecore.run_for_it.odds import next_run, opening_run
from gamecore.run_for_it.race import Floats, need
from gamecore.run_for_it.rules import Rules, State

NEGLIGIBLE = 1e-13


def crowd_chances(rules: Rules, states: Sequence[State], bank_at: int) -> list[tuple[float, ...]]:
    """For each position, each seat's chance to win if all play as `BankAt(bank_at)` from there."""
    bank_at = whole_number("bank_at", bank_at, 1, rules.complete_run)
    going = [state for state in states if not state.winners]
    found = iter(_race(rules, going, bank_at) if going else ())
    return [
        tuple(float(seat in state.winners) for seat in range(rules.players))
        if state.winners
        else tuple(np.roll(next(found), state.seat).tolist())
        for state in states
    ]


def _race(rules: Rules, states: Sequence[State], bank_at: int) -> Floats:
    """Win chances with the seats in playing order, so that the one to move comes first."""
    needs = np.array([np.roll([need(rules, s) for s in at.scores], -at.seat) for at in states])
    every_need = np.arange(needs.max() + 1)
    left = np.maximum(every_need[:, None] - np.arange(rules.complete_run + 1), 0)
    fresh = np.array([_gains(rules, 0, 0, min(bank_at, max(1, n))) for n in every_need.tolist()])
    under_way = np.array(
        [
            _gains(rules, state.run, state.retries_used, min(bank_at, n))
            for state, n in zip(states, needs[:, 0].tolist(), strict=True)
        ]
    )
    # By what a player needs: the chance that they are still short of it after the turns so far.
    short = (every_need > 0).astype(float)
    before, wins = np.ones(needs.shape), np.zeros(needs.shape)
    while before.prod(axis=1).max() > NEGLIGIBLE:
        mover = (under_way * short[left[needs[:, 0]]]).sum(axis=1)
        short = (fresh * short[left]).sum(axis=1)
        after = short[needs]
        after[:, 0] = mover
        for place in range(rules.players):
            others = after[:, :place].prod(axis=1) * before[:, place + 1 :].prod(axis=1)
            wins[:, place] += (before[:, place] - after[:, place]) * others
        before = after
    shares: Floats = np.maximum(wins, 0) / wins.sum(axis=1, keepdims=True)
    return shares


@lru_cache(maxsize=256)
def _gains(rules: Rules, run: int, retries_used: int, bank_at: int) -> Floats:
    """The chance that a turn at this run ends by banking 0, 1, 2, … dice."""
    ends = np.eye(rules.complete_run + 1)
    if run >= bank_at:
        return np.array(ends[run])
    steps = next_run(rules, run) if run else opening_run(rules, retries_used)
    return np.array(
        sum(
            float(chance) * (_gains(rules, end, 0, bank_at) if end else ends[0])
            for end, chance in steps.items()
        )
    )
