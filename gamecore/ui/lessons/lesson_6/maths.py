"""Sums of dice, and a duel seen as a race between two waiting times."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from gamecore.high_noon import Rules, hits_to_eliminate, shootout

SIDES = Rules().sides
ROUNDS = 400
"""Enough for the sliders' worst shot at their tallest tower: what is left out is below 1e-6."""


@cache
def sum_counts(dice: int) -> Counter[int]:
    """In how many ways so many dice give each sum."""
    counts = Counter({0: int(dice == 0)})
    for total, ways in sum_counts(dice - 1).items() if dice else ():
        counts.update(dict.fromkeys(range(total + 1, total + SIDES + 1), ways))
    return +counts


def ways_above(discs: int, dice: int) -> int:
    return sum(ways for total, ways in sum_counts(dice).items() if total > discs)


def sudden_death(mine: Fraction, theirs: Fraction) -> Fraction:
    """The starter's chance when the first hit wins: the sum of a geometric series."""
    return mine / (1 - (1 - mine) * (1 - theirs))


@dataclass(frozen=True)
class Race:
    """The chances that the starter needs fewer shots than the other, just as many, or more."""

    fewer: float
    level: float
    more: float

    @property
    def starter_wins(self) -> float:
        return self.fewer + self.level


def race(mine: float, theirs: float, discs: int) -> Race:
    """A duel without fumbles. It is many times faster than the solver, and shows the dead heats."""
    my_shots, their_shots = _shots_needed(mine, discs), _shots_needed(theirs, discs)
    level = float(my_shots @ their_shots)
    fewer = float(my_shots @ (1 - their_shots.cumsum()))
    return Race(max(0.0, fewer), level, max(0.0, 1 - fewer - level))


def _shots_needed(hit: float, discs: int) -> NDArray[np.float64]:
    """The chance that shot 1, 2, 3, … puts the tower out. `hit` is below 1."""
    hits, orders = _last_hit_orders(discs)
    chances: NDArray[np.float64] = (hit / (1 - hit)) ** hits @ orders
    return chances * (1 - hit) ** np.arange(1, ROUNDS + 1)


@cache
def _last_hit_orders(discs: int) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """For each number of hits needed: its chance × the orders that end with a hit on each shot."""
    needed = hits_to_eliminate(Rules(discs=discs))
    orders = [
        float(chance) * np.array([comb(earlier, hits - 1) for earlier in range(ROUNDS)], float)
        for hits, chance in needed.items()
    ]
    return np.array(list(needed)), np.array(orders)


@cache
def three_way(hits_in_per_cent: tuple[int, ...], aim: str) -> tuple[float, ...]:
    return shootout([hit / 100 for hit in hits_in_per_cent], aim=aim)
