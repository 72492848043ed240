"""A duel without fumbles as a race: who needs fewer shots to put the other out?"""

from functools import lru_cache

from gamecore.high_noon.winning import shootout


@lru_cache(maxsize=4096)
def starter_chance(mine: float, theirs: float, discs: int) -> float:
    """Kept, because a figure asks for the same few again at every step of a slider."""
    return shootout([mine, theirs], discs=discs)[0]


def dead_heat_chance(mine: float, theirs: float, discs: int = 10) -> float:
    """That two players with these hit chances need the same number of shots to win."""
    # Whoever starts wins the dead heats, so the two starters' chances overlap by just those.
    return max(0.0, starter_chance(mine, theirs, discs) + starter_chance(theirs, mine, discs) - 1)
