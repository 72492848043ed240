"""Win chances at every position of a gunfight, worked upwards from the lowest towers.

A tower is counted in lives: the loss that puts it out. Every hit and every fumble lowers the
total, so one total is settled at a time, all its positions at once.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gamecore.high_noon.flick import MAX_FALLEN

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

SMALL_TABLE = 15_000
"""Positions up to which several tables are kept: 2 MB each. The largest takes 25 MB."""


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


def chances(fight: Fight, towers: tuple[int | None, ...], seat: int) -> Floats:
    """Each seat's win chance. What they lack of 1 is the chance that the fight never ends."""
    solve = _small_tables if fight.shape[0] ** fight.players <= SMALL_TABLE else _large_table
    found: Floats = solve(fight)[(seat, *map(fight.lives, towers))]
    return found


def solve_fight(fight: Fight) -> Floats:
    """Win chances by [seat to shoot, each tower's lives, winner]. A seat that is out passes."""
    players = fight.players
    lives = np.indices(fight.shape).reshape(players, -1)
    standing = (lives > 0).sum(axis=0)
    table = np.zeros((players, lives.shape[1], players))
    won = np.flatnonzero(standing == 1)
    table[:, won] = (lives[:, won] > 0).T
    # The same, but for a shooter whose own discs have already fallen.
    after_fall = table.copy()
    totals = np.where(standing > 1, lives.sum(axis=0), 0).astype(np.uint8)
    levels = np.split(np.argsort(totals, kind="stable"), np.cumsum(np.bincount(totals))[:-1])
    for positions in levels[1:]:
        if len(positions):
            _settle(fight, table, after_fall, positions, lives.take(positions, axis=1))
    table.clip(0, 1, out=table)
    table.flags.writeable = False
    return table.reshape(players, *fight.shape, players)


_small_tables = lru_cache(maxsize=8)(solve_fight)
_large_table = lru_cache(maxsize=1)(solve_fight)


def _settle(fight: Fight, table: Floats, after_fall: Floats, positions: Ints, lives: Ints) -> None:
    """Fill in the positions of one total."""
    players, shots = fight.players, []
    fewest = int(not fight.out_at_zero)  # Lives that no fumble can take.
    for seat in range(players):
        target = _targets(fight, seat, lives)
        hits = np.array(fight.hits[seat]).T.take(target, axis=1) * (lives * lives[seat] > 0)
        damage = np.zeros((len(positions), players))
        for victim, hit in enumerate(hits):
            if hit.any():
                where = slice(None) if hit.all() else np.flatnonzero(hit)
                faces = _losses(fight, victim, fight.sides, lives[victim, where])
                after_hit = _mean(table[(seat + 1) % players], positions[where] - faces)
                damage[where] += hit[where, None] * after_hit
        hit = hits.sum(axis=0)[:, None]
        loose = np.maximum(lives[seat] - fewest, 0)
        fumble = (np.take(fight.fumbles[seat], target) * (loose > 0))[:, None]
        gain = (1 - fumble) * damage
        if fumble.any():
            falls = _losses(fight, seat, MAX_FALLEN, loose)
            gain += fumble * _mean(after_fall[seat], positions - falls)
        shots.append((gain, hit + (1 - hit) * fumble, damage, 1 - hit))

    # A whole round may change nothing, again and again: a geometric series.
    gain, change, _, _ = shots[-1]
    for own_gain, own_change, _, _ in shots[-2::-1]:
        gain, change = own_gain + (1 - own_change) * gain, own_change + (1 - own_change) * change
    following = gain / np.where(change > 0, change, 1)
    for seat in reversed(range(players)):
        gain, change, damage, miss = shots[seat]
        after_fall[seat, positions] = damage + miss * following
        table[seat, positions] = following = gain + (1 - change) * following


def _targets(fight: Fight, seat: int, lives: Ints) -> Ints:
    """Whom this seat aims at in each position. It restates `AimAt`."""
    others = [(seat + step) % fight.players for step in range(1, fight.players)]
    if fight.aim == "most_accurate":
        others.sort(key=lambda other: -fight.accuracy[other])
    towers = lives[others]
    rank = towers if fight.aim == "lowest_tower" else 0
    return np.take(others, np.where(towers > 0, rank, fight.shape[0]).argmin(axis=0))


def _losses(fight: Fight, seat: int, most: int, held: Ints) -> Ints:
    """How far down the table it leads if a seat loses 1, 2, … `most` of the lives it holds."""
    stride: int = fight.shape[0] ** (fight.players - 1 - seat)
    return np.minimum(np.arange(1, most + 1)[:, None] * stride, held * stride)


def _mean(table: Floats, positions: Ints) -> Floats:
    total = table.take(positions[0], axis=0)
    for row in positions[1:]:
        total += table.take(row, axis=0)
    total /= len(positions)
    return total
