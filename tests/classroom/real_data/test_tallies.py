from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamecore import GameError
from gamecore.classroom import Tally
from gamecore.classroom.real_data import tallies


@pytest.mark.parametrize(("sides", "rolls"), [(2, 11), (3, 8), (4, 7), (6, 6), (8, 5), (20, 3)])
def test_small_samples_agree_with_listing_every_sequence(sides, rolls):
    seen = Counter(tuple(map(s.count, range(sides))) for s in product(range(sides), repeat=rolls))

    def gap(counts):
        return sum((count * sides - rolls) ** 2 for count in counts)

    for counts in {tuple(sorted(counts)) for counts in seen}:
        as_far = sum(ways for other, ways in seen.items() if gap(other) >= gap(counts))
        assert Tally(counts).chance_this_far_off() == Fraction(as_far, sides**rolls)
    assert Tally().chance_this_far_off() == 1


@pytest.mark.parametrize(
    "counts",
    [
        (10, 10, 10, 10, 10, 11),
        (9, 12, 7, 10, 14, 9),
        (5, 15, 7, 10, 14, 10),
        (4, 19, 6, 9, 14, 9),
        (25, 36),
        (23, 38),
        (12, 21, 28),
        (9, 14, 16, 22),
        (1, 5) * 9 + (0, 7),
    ],
)
def test_the_curve_takes_over_where_it_is_close(counts, monkeypatch):
    by_curve = Tally(counts).chance_this_far_off()
    monkeypatch.setattr(tallies, "MOST_COUNTED_EXACTLY", 61)
    assert by_curve == pytest.approx(float(Tally(counts).chance_this_far_off()), abs=0.01)


def test_large_samples():
    """Against the printed 5% points of the chi-square distribution."""
    for freedom, point in {1: 3.8415, 2: 5.9915, 5: 11.0705, 8: 15.5073, 19: 30.1435}.items():
        assert tallies._chi_square_tail(point, freedom) == pytest.approx(0.05, abs=1e-5)
    assert 0 < Tally([10**6, 0, 0, 0, 0, 0]).chance_this_far_off() < 1e-100


def test_a_die_has_2_to_20_faces_and_different_dice_do_not_add():
    for counts in ([5], [1] * 21):
        with pytest.raises(GameError, match="counts must have 2 to 20 entries"):
            Tally(counts)
    with pytest.raises(GameError, match="6 and 4 faces"):
        Tally() + Tally([1, 2, 3, 4])
