"""Medians, quartiles, tails and draws, against the standard library, NumPy and listing."""

import random
import statistics
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import numpy as np
import pytest

from gamecore import (
    Distribution,
    GameError,
    binomial_at_most,
    binomial_chance,
    high_noon,
    rejects_up_to,
    summarise,
    usual_quartiles,
    without_replacement,
)


@pytest.mark.parametrize("count", range(4, 14))
def test_a_summary_and_every_usual_rule_for_quartiles(count):
    values = random.Random(count).sample(range(200), count)
    line, summary = sorted(values), summarise(values)

    def halves(size):
        return statistics.median(line[:size]), statistics.median(line[-size:])

    assert (summary.lowest, summary.highest) == (line[0], line[-1])
    assert (summary.median, summary.mean) == (statistics.median(values), Fraction(sum(line), count))
    assert (summary.lower_quartile, summary.upper_quartile) == halves(count // 2)
    methods = "inverted_cdf", "averaged_inverted_cdf", "weibull", "linear"
    others = {tuple(np.quantile(values, (0.25, 0.75), method=each).tolist()) for each in methods}
    assert usual_quartiles(values) == {halves(count // 2), halves((count + 1) // 2), *others}


def test_one_value_and_none():
    assert set(vars(summarise([7])).values()) == {7}
    assert usual_quartiles([7]) == {(7, 7)}
    for bad in ([], ["7"], [float("nan")]):
        with pytest.raises(GameError):
            summarise(bad)


def test_a_distributions_middle_and_spread():
    die = Distribution.die()
    assert (die.median(), die.quantile(0.25), die.quantile(0), die.quantile(1)) == (3.5, 2, 1, 6)
    assert Distribution(range(10)).quantile(0.1) == 0.5
    assert die.standard_deviation() == pytest.approx(statistics.pstdev(range(1, 7)))
    with pytest.raises(GameError, match="share"):
        die.quantile(50)


def test_a_tail_is_the_share_of_all_sequences():
    sequences = [sum(face < 4 for face in faces) for faces in product(range(5), repeat=5)]
    for most in range(-1, 7):
        share = Fraction(sum(hits <= most for hits in sequences), len(sequences))
        assert binomial_at_most(most, 5, Fraction(4, 5)) == share
    assert binomial_at_most(999, 1000, 0.3) <= 1


def test_a_test_may_use_up_its_level_and_may_never_reject():
    assert rejects_up_to(2, 0.9, 0.01) == 0  # No hit has exactly that chance.
    assert rejects_up_to(4, 0.5) == -1
    for bad in ((20, 80), (10_001, 0.5), (20, 0.8, 5)):
        with pytest.raises(GameError):
            rejects_up_to(*bad)


@pytest.mark.parametrize(("things", "marked", "drawn"), [(9, 4, 3), (6, 1, 6), (7, 6, 3)])
def test_drawing_without_replacement_lists_every_handful(things, marked, drawn):
    handfuls = combinations(range(things), drawn)
    listed = Distribution(sum(thing < marked for thing in handful) for handful in handfuls)
    assert without_replacement(things, marked, drawn) == listed


@pytest.mark.parametrize("chance", [0.2, 0.4, 0.9])
def test_a_shooter_made_to_order_hits_as_often_as_asked(chance):
    shooter = high_noon.shooter_hitting(chance, 40)
    assert high_noon.hit_chance(40, shooter) == pytest.approx(chance)
    shots = high_noon.practice_shots(random.Random(1), 40, 8_000, shooter)
    assert statistics.fmean(shots) == pytest.approx(chance, abs=0.02)


def test_no_aim_makes_up_for_flicks_that_fall_short():
    with pytest.raises(GameError, match="chance must be"):
        high_noon.shooter_hitting(0.99, 40)


def chance_by_definition(successes, tries, chance):
    return comb(tries, successes) * chance**successes * (1 - chance) ** (tries - successes)


@pytest.mark.parametrize(
    ("successes", "tries", "chance"),
    [
        (550, 1100, 0.5),
        (5000, 10_000, 0.5),
        (3200, 10_000, 0.5),
        (1700, 10_000, 1 / 6),
        (1000, 10_000, 1 / 6),
        (400, 1000, 0.1),
        (1, 10_000, 1e-30),
        (0, 0, 0.3),
        (7, 7, 1.0),
        (0, 7, 0.0),
    ],
)
def test_a_binomial_chance_is_the_nearest_float_also_in_a_far_tail(successes, tries, chance):
    exact = chance_by_definition(successes, tries, Fraction(chance))
    assert binomial_chance(successes, tries, chance) == float(exact) > 0


@pytest.mark.parametrize(("most", "tries"), [(0, 1), (40, 1000), (166, 1000), (700, 10_000)])
def test_a_long_tail_is_exact_in_fractions_and_close_in_floats(most, tries):
    ways = sum(comb(tries, count) * 5 ** (tries - count) for count in range(most + 1))
    exact = Fraction(ways, 6**tries)
    assert binomial_at_most(most, tries, Fraction(1, 6)) == exact
    assert binomial_at_most(most, tries, 1 / 6) == pytest.approx(float(exact), rel=1e-12, abs=0)


@pytest.mark.parametrize("tries", [1000, 10_000])
def test_a_long_test_rejects_up_to_the_last_count_within_its_level(tries):
    cut = rejects_up_to(tries, 1 / 6)
    within, beyond = (binomial_at_most(k, tries, Fraction(1, 6)) for k in (cut, cut + 1))
    assert within <= Fraction(1, 20) < beyond


def test_a_chance_that_equals_the_level_is_within_it_and_only_the_certain_is_1():
    assert rejects_up_to(2, 2 / 3, 1 / 9) == 0
    assert (rejects_up_to(9, 0.5, 0), rejects_up_to(9, 1, 0), rejects_up_to(9, 0.3, 1)) == (
        -1,
        8,
        9,
    )
    assert binomial_at_most(199, 200, 0.8) < 1 == binomial_at_most(200, 200, 0.8)
    assert (binomial_at_most(0, 5, 0.0), binomial_at_most(4, 5, 1.0)) == (1, 0)


@pytest.mark.parametrize("function", [binomial_chance, binomial_at_most])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((3, 10, 30), "chance must be a number from 0 to 1, not 30"),
        ((2, 10, 1.2), "not 1.2"),
        ((3, 2.5, 0.3), "tries must be a whole number from 0 to 10,000, not 2.5"),
        ((1, 10_000, Fraction(1, 10**300)), "Give the chance as a decimal"),
    ],
)
def test_what_is_no_binomial_chance_is_refused(function, arguments, message):
    with pytest.raises(GameError, match=message):
        function(*arguments)


def test_counts_are_summarised_as_the_list_that_they_count():
    values = [1, 1, 1, 1, 6]
    assert summarise(Counter(values)).mean == 2
    for counts in (Counter(values), {6: 1, 3: 0, 1: 4}, np.array(values), iter(values)):
        assert summarise(counts) == summarise(values)
    assert usual_quartiles(Counter(values)) == usual_quartiles(values)
    assert summarise({1: 10**15, 3: 10**15}).median == 2
    with pytest.raises(GameError, match="whole number"):
        summarise({1: Fraction(1, 2)})
