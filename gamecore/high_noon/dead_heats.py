"""A duel without fumbles as a race: who needs fewer shots to put the other out?"""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from gamecore.core.annotation_checks import Probability
from gamecore.high_noon.rules import Discs, Rules
from gamecore.high_noon.towers import hits_to_eliminate
from gamecore.high_noon.winning import shootout


def starter_chance(mine: float, theirs: float, discs: int) -> float:
    """As `shootout` has it, but fast enough for a whole curve at each step of a slider."""
    if not (mine or theirs):
        return shootout([mine, theirs], discs=discs)[0]
    needed, some_hit = _hits_needed(Rules(discs=discs)), mine + theirs - mine * theirs
    # By the hits that each still needs: the starter's chance before their shot, and after it.
    before: defaultdict[tuple[int, int], float] = defaultdict(float)
    after = defaultdict[tuple[int, int], float](lambda: 1.0)
    for a, b in product(range(1, max(needed) + 1), repeat=2):
        if_hit = theirs * before[a, b - 1]
        before[a, b] = (mine * after[a - 1, b] + (1 - mine) * if_hit) / some_hit
        after[a, b] = if_hit + (1 - theirs) * before[a, b]
    return min(1.0, sum(needed[a] * needed[b] * before[a, b] for a, b in product(needed, repeat=2)))


@lru_cache(maxsize=32)
def _hits_needed(rules: Rules) -> dict[int, float]:
    return hits_to_eliminate(rules).floats()


def dead_heat_chance(mine: Probability, theirs: Probability, discs: Discs = 10) -> float:
    """That two players with these hit chances need the same number of shots to win."""
    # Whoever starts wins the dead heats, so the two starters' chances overlap by just those.
    return max(0.0, starter_chance(mine, theirs, discs) + starter_chance(theirs, mine, discs) - 1)
