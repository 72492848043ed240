"""The chances that lesson 1 speaks of, from the game's own rules."""

from fractions import Fraction
from functools import cache

from gamecore.run_for_it import Rules, opening_run

RULES = Rules(retries=0, target=30)
MISS = 1 - Fraction(1, RULES.sides)
MOST_DICE = 12


@cache
def start_chance(dice: int = RULES.dice, sides: int = RULES.sides) -> Fraction:
    """At least one 1, with no second try."""
    return 1 - opening_run(Rules(dice=dice, sides=sides, retries=0)).chance(0)
