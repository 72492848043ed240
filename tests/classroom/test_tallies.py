from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Tally, read_dice, tallies
from tests.classroom.files import workbook

TALLY = Tally([9, 12, 7, 10, 14, 8])


def test_small_samples_agree_with_listing_every_sequence():
    seen = Counter(tuple(map(rolls.count, range(6))) for rolls in product(range(6), repeat=6))

    def gap(counts):
        return sum((count - 1) ** 2 for count in counts)

    for counts in {tuple(sorted(counts)) for counts in seen}:
        as_far = sum(ways for other, ways in seen.items() if gap(other) >= gap(counts))
        assert Tally(counts).chance_this_far_off() == Fraction(as_far, 6**6)
    assert Tally().chance_this_far_off() == 1


@pytest.mark.parametrize(
    "counts",
    [(10, 10, 10, 10, 10, 11), (9, 12, 7, 10, 14, 9), (5, 15, 7, 10, 14, 10), (4, 19, 6, 9, 14, 9)],
)
def test_the_curve_takes_over_where_it_is_close(counts, monkeypatch):
    by_curve = Tally(counts).chance_this_far_off()
    monkeypatch.setattr(tallies, "MOST_COUNTED_EXACTLY", 61)
    assert by_curve == pytest.approx(float(Tally(counts).chance_this_far_off()), abs=0.01)


def test_large_samples():
    assert tallies._chi_square_tail(11.0705) == pytest.approx(0.05, abs=1e-6)
    assert 0 < Tally([10**6, 0, 0, 0, 0, 0]).chance_this_far_off() < 1e-100


@pytest.mark.parametrize(
    "content",
    [
        Path(__file__).parent / "fixtures/dice-1.csv",
        b"Augenzahl;Anzahl\n6;8\n5;14\n4;10\n3;7\n2;12\n1;4\n1;5\nSumme;60",
        b"1\t2\t3\t4\t5\t6\n9\t12\t7\t10\t14\t8",
        b"Name,6,5,4,3,2,1,Total\nAl,3,7,5,3,6,4,28\nBo,5,7,5,4,6,5,32\nTotal,8,14,10,7,12,9,60",
        b"1,2,3,4,5,6\n4,6,3,5,7,3\n5,6,4,5,7,5\n9,12,7,10,14,8",
        b"Face,1,2,3,4,5,6\nCount,9,12,7,10,14,8\nShare,15%,20%,12%,17%,23%,13%",
        workbook([["Dice"], [1, 2, 3, 4, 5, 6], [9, 12, 7, 10, 14, 8]]),
    ],
    ids=range(7),
)
def test_every_form_gives_the_same_tally(content):
    assert read_dice(content) == TALLY


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"face,count\n7,3", "Row 2: .* from 1 to 6"),
        (b"1,2,3,4,5,6\n1,1,,1,1,1", "Row 2: the cell under '3' is empty"),
        (b"1,2,3,4,5,6,7,8\n1,1,1,1,1,1,1,1", "more than 6 faces"),
        (b"9,12,7,10,14,8", "No row of headings"),
    ],
)
def test_bad_tallies_get_their_cause(content, message):
    with pytest.raises(GameError, match=message):
        read_dice(content)
