from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamecore.core.numbers import (
    ALMOST_CERTAIN,
    adding_up,
    fraction,
    percent,
    points_ahead,
    rounded,
)


@pytest.mark.parametrize(
    ("chance", "digits", "written"),
    [
        (0, 1, "0%"),
        (1.0, 1, "100%"),
        (Fraction(2, 3), 1, "66.7%"),
        (Fraction(1, 16), 1, "6.3%"),
        (Fraction(1, 8), 0, "13%"),
        (0.50179, 2, "50.18%"),
        (1e-30, 1, "<0.1%"),
        (ALMOST_CERTAIN, 1, ">99.9%"),
        (0.996, 0, ">99%"),
    ],
)
def test_percent_rounds_halves_up_and_never_to_certainty(chance, digits, written):
    assert percent(chance, digits) == written


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        (Fraction(91, 216), "91/216"),
        (Fraction(1, 3) + Fraction(1, 7**20), "≈ 0.333333"),
        (1 - Fraction(1, 10**20), "≈ 1 − 1e-20"),
    ],
)
def test_a_fraction_too_long_to_read_becomes_a_decimal(chance, written):
    assert fraction(chance) == written


def test_a_difference_is_that_of_the_written_chances():
    assert (percent(0.1456), percent(0.0644)) == ("14.6%", "6.4%")
    assert points_ahead(0.1456, 0.0644) == 8.2


@given(st.lists(st.floats(-9, 9), min_size=1, max_size=12))
def test_rounded_parts_make_their_rounded_total_and_each_stays_within_its_last_digit(parts):
    total = sum(map(Fraction, parts))
    shown = adding_up(parts, total, 2)
    assert sum(shown) == rounded(total, 2)
    assert all(abs(a - Fraction(b)) < Fraction(1, 100) for a, b in zip(shown, parts, strict=True))


def test_a_long_mean_above_one_is_not_written_as_nearly_certain():
    assert fraction(Fraction(19, 2) + Fraction(1, 7**20)) == "≈ 9.5"
