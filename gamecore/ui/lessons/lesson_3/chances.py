"""The counts and chances that lesson 3 speaks of, from the game's own rules."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache
from itertools import product

from gamecore.run_for_it import Rules, turn_points
from gamecore.run_for_it.odds import roll_counts

RULES = Rules(retries=0, target=30)

Box = tuple[bool, bool]
"""Whether a roll shows a 1, and whether it shows a 2."""
BOXES: list[Box] = list(product((True, False), (True, False)))
ONE, NO_ONE = frozenset(BOXES[:2]), frozenset(BOXES[2:])
TWO, NO_TWO = frozenset(BOXES[::2]), frozenset(BOXES[1::2])
ALL = frozenset(BOXES)


class Table:
    """All rolls of some dice, sorted into the four boxes."""

    def __init__(self, dice: int = RULES.dice, sides: int = RULES.sides) -> None:
        no_one, only_one, *both = roll_counts(dice, sides)
        # A 2 without a 1 is as common as a 1 without a 2.
        counts = (sum(both), only_one, only_one, no_one - only_one)
        self._counts = dict(zip(BOXES, counts, strict=True))

    def count(self, boxes: Collection[Box]) -> int:
        return sum(self._counts[box] for box in boxes)

    def chance(self, event: frozenset[Box], given: frozenset[Box] = ALL) -> Fraction:
        return Fraction(self.count(event & given), self.count(given))

    def branches(self, box: Box) -> tuple[Fraction, Fraction]:
        """The two chances along the tree's path to this box."""
        first = ONE if box[0] else NO_ONE
        return self.chance(first), self.chance(frozenset([box]), first)


@cache
def reach_chance(run: int) -> Fraction:
    """That a turn gets to this run, if it is not banked before."""
    return 1 - turn_points(RULES, run).chance(0) if run else Fraction(1)


def step_chance(run: int) -> Fraction:
    """That a turn gets to this run, given that it got to the one before."""
    return reach_chance(run) / reach_chance(run - 1)
