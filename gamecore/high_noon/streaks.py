"""Misses in a row: where they are in a list of shots, and how likely they are."""

from collections.abc import Sequence
from itertools import groupby


def streak_chance(misses: int, shots: int, hit: float) -> float:
    """The chance that somewhere in the shots come at least so many misses in a row."""
    by_streak_so_far = [1.0] + [0.0] * (misses - 1)
    for _ in range(shots):
        longer = (chance * (1 - hit) for chance in by_streak_so_far[:-1])
        by_streak_so_far = [sum(by_streak_so_far) * hit, *longer]
    return 1 - sum(by_streak_so_far)


def miss_streaks(shots: Sequence[bool], at_least: int) -> list[range]:
    """The places of each streak of misses that is long enough."""
    groups = (list(places) for _, places in groupby(range(len(shots)), shots.__getitem__))
    return [
        range(places[0], places[-1] + 1)
        for places in groups
        if not shots[places[0]] and len(places) >= at_least
    ]


def by_misses_before(shots: Sequence[bool]) -> dict[int, list[bool]]:
    """The shots, sorted by the number of misses in a row that came just before each."""
    groups: dict[int, list[bool]] = {}
    misses = 0
    for hit in shots:
        groups.setdefault(misses, []).append(hit)
        misses = 0 if hit else misses + 1
    return groups
