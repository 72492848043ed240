"""Independent shots: streaks, the binomial distribution and the wait for a hit."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import comb
from typing import TypeVar

from gamecore.high_noon import Rules, Shooter
from gamecore.high_noon.flick import BOT_STRENGTH, Sight, slide

ChanceT = TypeVar("ChanceT", Fraction, float)


def exactly(hits: int, shots: int, hit: ChanceT) -> ChanceT:
    return comb(shots, hits) * hit**hits * (1 - hit) ** (shots - hits)


def first_hit_on(shot: int, hit: ChanceT) -> ChanceT:
    return (1 - hit) ** (shot - 1) * hit


def streak_chance(misses: int, shots: int, hit: float) -> float:
    """The chance that somewhere in the shots come at least so many misses in a row."""
    by_streak_so_far = [1.0] + [0.0] * (misses - 1)
    for _ in range(shots):
        longer = (chance * (1 - hit) for chance in by_streak_so_far[:-1])
        by_streak_so_far = [sum(by_streak_so_far) * hit, *longer]
    return 1 - sum(by_streak_so_far)


def bot_shots(luck: random.Random, distance: float, shots: int) -> list[bool]:
    """Whether each shot hits, flicked through the model as in a game."""
    shooter, tower, sides = Shooter(), {1: Sight(0, distance)}, Rules().sides
    slides = (
        slide(shooter, 0, BOT_STRENGTH * distance, tower, sides, lambda: luck.random() or 0.5)
        for _ in range(shots)
    )
    return [each.touched is not None for each in slides]


def miss_streaks(shots: Sequence[bool], at_least: int) -> list[range]:
    """The places of each streak of misses that is long enough."""
    groups = (list(places) for _, places in groupby(range(len(shots)), shots.__getitem__))
    return [
        range(places[0], places[-1] + 1)
        for places in groups
        if not shots[places[0]] and len(places) >= at_least
    ]


def with_history(shots: Sequence[bool]) -> Iterator[tuple[int, int, bool]]:
    """For each shot: the misses in a row before it, the hits in a row before it, and itself."""
    misses = hits = 0
    for hit in shots:
        yield misses, hits, hit
        misses, hits = (0, hits + 1) if hit else (misses + 1, 0)
