"""Hits on full towers, each with a roll of the die."""

from collections import Counter

from gamecore.core.dice import Dice
from gamecore.high_noon.rules import Rules, after_loss


def simulate_hits(rules: Rules, n: int, seed: int) -> Counter[int]:
    """Of `n` towers, how many were put out by each number of hits."""
    dice = Dice(rules.sides, seed)
    return Counter(_hits_until_out(rules, dice) for _ in range(n))


def _hits_until_out(rules: Rules, dice: Dice) -> int:
    discs: int | None = rules.discs
    hits = 0
    while discs is not None:
        discs, hits = after_loss(rules, discs, dice.face()), hits + 1
    return hits
