"""Critical regions and p-values, against exact sums and values that were worked out elsewhere."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

from gamecore import GameError, binomial_at_most, binomial_chance, critical_region, p_value

TAILS = ("left", "right", "both")


def exact_tails(count, tries, p):
    bars = [comb(tries, k) * p**k * (1 - p) ** (tries - k) for k in range(tries + 1)]
    left, right = sum(bars[: count + 1]), sum(bars[count:])
    return {"left": left, "right": right, "both": min(1, 2 * min(left, right))}


def size(region, tries, p):
    return sum(binomial_chance(k, tries, p) for k in region)


def test_a_right_tailed_test():
    region = critical_region(50, 0.25, 0.05, "right")
    assert region == [*range(19, 51)]
    assert size(region, 50, 0.25) == pytest.approx(0.028733, abs=5e-7)
    assert binomial_at_most(region[0] - 1, 50, 0.4) == pytest.approx(0.335613, abs=5e-7)


def test_a_two_tailed_test():
    region = critical_region(30, 0.5, 0.05, "both")
    assert region == [*range(10), *range(21, 31)]
    assert size(region, 30, 0.5) == pytest.approx(0.042774, abs=5e-7)
    assert p_value(20, 30, 0.5, "both") == pytest.approx(0.098737, abs=5e-7)


@pytest.mark.parametrize("tail", TAILS)
def test_both_agree_with_exact_sums_and_with_each_other(tail):
    for tries, p in product((0, 1, 2, 7, 20), map(Fraction, ("0", "1/6", "1/2", "0.9", "1"))):
        exact = [exact_tails(k, tries, p)[tail] for k in range(tries + 1)]
        found = [p_value(k, tries, float(p), tail) for k in range(tries + 1)]
        assert found == pytest.approx(exact, rel=1e-14, abs=0)
        for level in {Fraction(0), Fraction(1, 100), Fraction(1, 20), *exact}:
            region = critical_region(tries, p, level, tail)
            assert region == [k for k, each in enumerate(exact) if each <= level]
        for level in (0.01, 0.05, 0.1):
            region = critical_region(tries, float(p), level, tail)
            assert region == [k for k, each in enumerate(found) if each <= level]


def test_a_tail_that_just_equals_the_level_is_inside():
    assert critical_region(2, 0.1, 0.01, "right") == [2]
    assert critical_region(2, 0.1, 0.02, "both") == [2]
    assert critical_region(2, 0.1, 0.0099, "right") == []


def test_a_far_right_tail_keeps_its_digits():
    exact = exact_tails(190, 200, Fraction(1, 6))["right"]
    assert exact < 1e-130
    assert p_value(190, 200, 1 / 6, "right") == pytest.approx(exact, rel=1e-12, abs=0)


@pytest.mark.parametrize("bad", [(21, 20, 0.5, "left"), (-1, 20, 0.5, "left"), (3, 20, 0.5, "up")])
def test_a_count_that_cannot_be_and_an_unknown_tail_are_refused(bad):
    with pytest.raises(GameError):
        p_value(*bad)
