from fractions import Fraction

import pytest

from gamecore.drawing.dice import dice_row
from gamecore.drawing.prose import decimal, equals, plain_text, power, prose, share


def test_a_part_stays_text_even_with_stars_or_tags_in_it():
    assert prose("**{a}** < b\n\n> {b}", a="<i>**", b=2) == (
        '<p><b>&lt;i&gt;**</b> &lt; b</p><p class="gc-formula">2</p>'
    )


def test_plain_text_reads_formulas_and_pictures():
    typeset = prose("1 − {p} & {dice}", p=power(Fraction(5, 6), 3), dice=dice_row([1, 4]))
    assert plain_text(typeset) == "1 − (5/6)^3 & 1, 4"


@pytest.mark.parametrize(
    ("value", "places", "written"),
    [
        (Fraction(1, 8), 2, "0.13"),
        (100, 0, "100"),
        (1200.0, 2, "1,200"),
        (-0.001, 2, "0"),
        (-2.5, 2, "−2.5"),
    ],
)
def test_decimal(value, places, written):
    assert decimal(value, places) == written


def test_only_what_is_exact_gets_an_equals_sign():
    assert (equals(Fraction(15, 2)), equals(Fraction(1, 3))) == ("= 7.5", "≈ 0.33")
    assert [plain_text(share(*counts)) for counts in ((14, 20), (1, 8), (2, 3), (1, 9000))] == [
        "14/20 = 70%",
        "1/8 = 12.5%",
        "2/3 ≈ 66.7%",
        "1/9,000 <0.1%",
    ]
