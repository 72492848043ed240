"""Win chances at every position of a gunfight, worked upwards from the lowest towers.

A tower is counted in lives: the loss that puts it out. Every hit and every fumble lowers the
total, so one total is settled at a time, all its positions at once.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from gamecore.high_noon.flick import MAX_FALLEN

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
Lives = NDArray[np.int8]

SMALL_TABLE = 15_000
"""Positions up to which several tables are kept: 2 MB each. The largest takes 32 MB."""


@dataclass(frozen=True)
class Fight:
    """All that the chances depend on. `hits` is by [shooter][target][tower touched]."""

    hits: tuple[tuple[tuple[float, ...], ...], ...]
    fumbles: tuple[tuple[float, ...], ...]
    accuracy: tuple[float, ...]
    aim: str
    discs: int
    sides: int
    out_at_zero: bool

    @property
    def players(self) -> int:
        return len(self.accuracy)

    def lives(self, discs: int | None) -> int:
        return 0 if discs is None else discs + (not self.out_at_zero)

    @property
    def shape(self) -> tuple[int, ...]:
        return (self.lives(self.discs) + 1,) * self.players


class Solved:
    """Win chances by [seat to shoot, position, winner]. A seat that is out passes.

    Positions are stored in order of their total, so that each step reads nearby memory.
    """

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        players = fight.players
        lives = np.indices(fight.shape, dtype=np.int8).reshape(players, -1)
        # Finished games come first, as total 0.
        totals = lives.sum(axis=0, dtype=np.int8) * ((lives > 0).sum(axis=0) > 1)
        order = np.argsort(totals, kind="stable")
        rows = np.empty_like(order)
        rows[order] = np.arange(len(order))
        self._rows = rows.reshape(fight.shape)
        lives = lives.take(order, axis=1)
        one_less = np.maximum(np.arange(fight.shape[0]) - 1, 0)
        lower = [self._rows.take(one_less, axis=seat).take(order) for seat in range(players)]

        ends = np.cumsum(np.bincount(totals))
        self._chances = np.zeros((players, len(order), players))
        self._chances[:, : ends[0]] = (lives[:, : ends[0]] > 0).T
        # The same, but for a shooter whose own discs have already fallen.
        after_fall = np.zeros(self._chances.shape)
        after_fall[:, : ends[0]] = self._chances[:, : ends[0]]
        for level in starmap(slice, pairwise(np.unique(ends))):
            self._settle(level, lives[:, level], lower, after_fall)

    def at(self, towers: tuple[int | None, ...], seat: int) -> Floats:
        """Each seat's chance. What they lack of 1 is the chance that the fight never ends."""
        found: Floats = self._chances[seat, self._rows[tuple(map(self._fight.lives, towers))]]
        return found.copy()

    def _settle(self, level: slice, lives: Lives, lower: list[Rows], after_fall: Floats) -> None:
        """Fill in the positions of one total. `lower[seat]` leads to one life less."""
        fight, players, shots = self._fight, self._fight.players, []
        losses = [_chain(down, level, max(fight.sides, MAX_FALLEN)) for down in lower]
        standing = lives > 0
        for seat in range(players):
            target = _targets(fight, seat, lives)
            hits = np.transpose(fight.hits[seat]).take(target, axis=1) * (standing & standing[seat])
            following = self._chances[(seat + 1) % players]
            damage = np.zeros(lives.shape)
            for hit, rows in zip(hits, losses, strict=True):
                _add_mean(damage, hit, following, rows[: fight.sides])
            # Without out_at_zero no fumble takes the last life.
            loose = lives[seat] - (not fight.out_at_zero)
            falls = losses[seat][:MAX_FALLEN].copy()
            for fallen in range(1, MAX_FALLEN):
                np.copyto(falls[fallen], falls[fallen - 1], where=loose <= fallen)
            fumble = np.take(fight.fumbles[seat], target) * (loose > 0)
            gain, hit = (1 - fumble) * damage, hits.sum(axis=0)
            _add_mean(gain, fumble, after_fall[seat], falls)
            shots.append((gain, hit + (1 - hit) * fumble, damage, 1 - hit))

        # A whole round may change nothing, again and again: a geometric series.
        gain, change, _, _ = shots[-1]
        for own_gain, own_change, _, _ in shots[-2::-1]:
            gain = own_gain + (1 - own_change) * gain
            change = own_change + (1 - own_change) * change
        following = gain / np.where(change > 0, change, 1)
        for seat in reversed(range(players)):
            gain, change, damage, miss = shots[seat]
            np.add(damage, miss * following, out=after_fall[seat, level].T)
            following = gain + (1 - change) * following
            self._chances[seat, level] = following.T


_small_tables = lru_cache(maxsize=8)(Solved)
_large_table = lru_cache(maxsize=1)(Solved)


def solved(fight: Fight) -> Solved:
    small = fight.shape[0] ** fight.players <= SMALL_TABLE
    return _small_tables(fight) if small else _large_table(fight)


def _targets(fight: Fight, seat: int, lives: Lives) -> Rows:
    """Whom this seat aims at in each position. It restates `AimAt`."""
    others = [(seat + step) % fight.players for step in range(1, fight.players)]
    if fight.aim == "most_accurate":
        others.sort(key=lambda other: -fight.accuracy[other])
    target = np.full(lives.shape[1], others[-1])
    lowest = np.full_like(lives[0], fight.shape[0])
    for other in reversed(others):
        preferred = (lives[other] > 0) & (lives[other] <= lowest)
        np.copyto(target, other, where=preferred)
        if fight.aim == "lowest_tower":
            np.copyto(lowest, lives[other], where=preferred)
    return target


def _chain(lower: Rows, level: slice, most: int) -> Rows:
    """The positions after one tower has lost 1, 2, … `most` lives."""
    rows = [lower[level]]
    while len(rows) < most:
        rows.append(lower.take(rows[-1]))
    return np.array(rows)


def _add_mean(total: Floats, chance: Floats, table: Floats, rows: Rows) -> None:
    """Add `chance` × the mean over equally likely rows, looking only where it can happen."""
    where = np.flatnonzero(chance > 0)
    if 2 * len(where) > len(chance):
        total += chance / len(rows) * _sum(table, rows)
    elif len(where):
        total[:, where] += chance[where] / len(rows) * _sum(table, rows.take(where, axis=1))


def _sum(table: Floats, rows: Rows) -> Floats:
    found: Floats = table.take(rows[0], axis=0)
    for row in rows[1:]:
        found += table.take(row, axis=0)
    return found.T.copy()
