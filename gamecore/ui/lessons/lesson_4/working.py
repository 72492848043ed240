"""The formulas of lesson 4, typeset."""

from fractions import Fraction

from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import decimal, power
from gamecore.ui.lessons.lesson_4 import text


def path(hit: Fraction | float, hits: int, misses: int, *, misses_first: bool = False) -> Markup:
    """The product along one path of the tree."""
    counts = [(decimal(hit, 3), hits), (decimal(1 - hit, 3), misses)]
    first, *rest = (
        power(chance, times) if times > 1 else chance
        for chance, times in (counts[::-1] if misses_first else counts)
        if times
    )
    return join(first, ((" × ", factor) for factor in rest))


def choose(shots: int | str, hits: int | str) -> Markup:
    """The binomial coefficient, one number above the other in brackets."""
    spoken = tag("span", text.CHOOSE, class_="gc-unseen")
    return tag("span", tag("span", shots), spoken, tag("span", hits), class_="gc-choose")
