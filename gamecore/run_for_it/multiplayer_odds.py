"""Exact win chances for any number of players who all bank at the same run.

Such players never react to each other, so each needs a number of turns that is independent of the
others, and the game goes to whoever gets there first.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from gamecore.core.errors import whole_number
from gamecore.run_for_it.odds import next_run, opening_run
from gamecore.run_for_it.race import Floats, need
from gamecore.run_for_it.rules import Rules, State
from gamecore.simulation.bulk import Numbers

NEGLIGIBLE = 1e-13
TINY = 1e-100
MANY_POSITIONS = 100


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
    under_way = np.array(
        [
            _gains(rules, state.run, state.retries_used, min(bank_at, n))
            for state, n in zip(states, needs[:, 0].tolist(), strict=True)
        ]
    )
    after_this_turn = np.maximum(needs[:, :1] - np.arange(rules.complete_run + 1), 0)
    after_this_turn[under_way == 0] = 0
    asked = np.union1d(needs, after_this_turn)
    rows, rows_after = np.searchsorted(asked, needs), np.searchsorted(asked, after_this_turn)
    turns_at_a_time = 512 if len(states) < MANY_POSITIONS else 16
    wins, last = np.zeros(needs.shape), np.ones((*needs.shape, 1))
    for short in _still_short(rules, bank_at, asked, turns_at_a_time):
        after = short[rows, 1:]
        after[:, 0] = np.einsum("sg,sgt->st", under_way, short[rows_after, :-1])
        before = np.concatenate([last, after[..., :-1]], axis=2)
        for place in range(rules.players):
            others = after[:, :place].prod(axis=1) * before[:, place + 1 :].prod(axis=1)
            wins[:, place] += ((before[:, place] - after[:, place]) * others).sum(axis=1)
        last = after[..., -1:]
        if last.prod(axis=1).max() < NEGLIGIBLE:
            break
    shares: Floats = np.maximum(wins, 0) / wins.sum(axis=1, keepdims=True)
    return shares


def _still_short(rules: Rules, bank_at: int, needs: Numbers, turns: int) -> Iterator[Floats]:
    """For each need, the chance to be still short of it after 0, 1, 2, … turns.

    It comes in blocks that overlap by one turn, since a game may last 100,000 rounds.
    """
    step = np.zeros((needs.max() + 1,) * 2)
    for needed in range(1, len(step)):
        gains = _gains(rules, 0, 0, min(bank_at, needed))[:needed]
        step[needed, needed - np.arange(len(gains))] = gains
    # A high threshold makes games long, but it also leaves few needs that can come up.
    possible = np.isin(np.arange(len(step)), needs)
    for needed in reversed(range(len(step))):
        possible |= possible[needed] & (step[needed] > 0)
    kept = np.flatnonzero(possible)
    step = step[np.ix_(kept, kept)]
    block = [(kept > 0).astype(float)]
    for _ in range(turns):
        block.append(step @ block[-1])
    first_block, leap = np.array(block).T, np.linalg.matrix_power(step, turns)
    reached = np.eye(len(step))[np.searchsorted(kept, needs)]
    while True:
        yield reached @ first_block
        reached = reached @ leap
        reached[reached < TINY] = 0  # Processors are very slow on numbers next to zero.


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
