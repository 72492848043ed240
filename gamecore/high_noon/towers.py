"""How long one tower stands: the hits, and the turns, that put it out."""

from collections import Counter
from fractions import Fraction
from math import fsum
from typing import Annotated

from gamecore.core.annotation_checks import LARGEST, Probability
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.core.numbers import ALMOST_CERTAIN
from gamecore.high_noon.odds import hit_chance
from gamecore.high_noon.rules import Rules, after_loss
from gamecore.probability.binomial import binomial_chance
from gamecore.probability.distribution import Distribution

MAX_TURNS = 1000


def damage_counts(hits: int, sides: int) -> Counter[int]:
    """In how many ways the die's numbers in so many hits give each sum."""
    counts = Counter([0])
    for __ in range(hits):
        before, counts = counts, Counter()
        for face in range(1, sides + 1):
            counts.update({total + face: ways for total, ways in before.items()})
    return counts


def hits_to_eliminate(rules: Rules = Rules()) -> Distribution[int]:
    """The number of hits that puts a full tower out."""
    standing = {rules.discs: Fraction(1)}
    out: dict[int, Fraction] = {}
    while standing:
        after: dict[int | None, Fraction] = {}
        for discs, chance in standing.items():
            for face in range(1, rules.sides + 1):
                left = after_loss(rules, discs, face)
                after[left] = after.get(left, 0) + chance / rules.sides
        out[len(out) + 1] = after.get(None, Fraction(0))
        standing = {discs: chance for discs, chance in after.items() if discs is not None}
    return Distribution(out)


def out_within(
    rules: Rules, turns: Annotated[int, 0, MAX_TURNS], *, hit: Probability | None = None
) -> float:
    """The chance that this many shots put out a full tower whose owner does not shoot back.

    `hit` is the chance of each shot: by default that of seat 0's bot at a neighbour.
    """
    hit, needed = _hit(rules, hit), hits_to_eliminate(rules)
    enough, terms = 0.0, []
    for hits in range(turns + 1):
        enough = 1.0 if hits >= max(needed) else enough + needed.chance(hits)
        terms.append(binomial_chance(hits, turns, hit) * enough)
    return min(fsum(terms), 1.0 if hit == 1 else ALMOST_CERTAIN)


def mean_turns_to_eliminate(rules: Rules = Rules(), *, hit: Probability | None = None) -> float:
    """The mean number of shots that puts a full tower out, on the terms of `out_within`."""
    hit = _hit(rules, hit)
    if hit < 1 / LARGEST:
        raise GameError(
            _("With a hit chance of 0 the tower stands for ever. Choose a chance above 0.")
        )
    return hits_to_eliminate(rules).mean() / hit


def _hit(rules: Rules, hit: float | None) -> float:
    shooter = rules.shooters[0]
    return hit_chance(rules.distance, shooter) if hit is None else hit
