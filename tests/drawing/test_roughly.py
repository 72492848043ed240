"""A chance as one would say it."""

from fractions import Fraction

import pytest

from gamecore.core.numbers import simple_ratio
from gamecore.drawing.typeset import roughly


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (Fraction(31031, 46656), "about 2 in 3"),
        (Fraction(1, 6), "1 in 6"),
        (Fraction(5, 6), "5 in 6"),
        (0.518, "about 1 in 2"),
        (0.061, "about 1 in 16"),
        (0.0034, "about 1 in 300"),
        (0.992, "about 99 in 100"),
        (1e-300, "almost no chance"),
        (1 - 1e-9, "almost certain"),
        (0, "no chance"),
        (1, "certain"),
    ],
)
def test_its_words(chance, said):
    assert roughly(chance) == said


def test_it_is_near_never_falls_as_the_chance_rises_and_suits_the_complement():
    chances = [Fraction(n, 2_000) for n in range(2_001)]
    ratios = [*map(simple_ratio, chances)]
    assert ratios == sorted(ratios) == [1 - each for each in reversed(ratios)]
    for chance, ratio in zip(chances, ratios, strict=True):
        assert abs(ratio - chance) <= min(Fraction(3, 100), chance / 2, (1 - chance) / 2)
