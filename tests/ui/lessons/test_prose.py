from fractions import Fraction

import pytest

from gamecore.core.numbers import decimal, equals, share
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import plain_text
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import fill, inline, meter
from gamecore.drawing.unstyled import unstyled


def test_text_stays_text():
    assert prose("**<i>** < b\n> 2") == '<p><b>&lt;i&gt;</b> &lt; b</p><p class="gc-formula">2</p>'
    assert fill("**{name}**", name="<i>**") == "<b>&lt;i&gt;**</b>"


@pytest.mark.parametrize(
    ("text", "fractions", "powers"),
    [
        ("1 − (5/6)^3 = 91/216.", 2, 1),
        ("0.8^(n − 1) × 0.2/0.8, 1/√400 and 1/√n", 3, 1),
        ("31,031/46,656", 1, 0),
        ("1/6^2, a1/2, 1/2/3, 71%/2, and/or", 0, 1),
    ],
)
def test_notation_is_typeset_and_reads_as_it_was_written(text, fractions, powers):
    typeset = inline(text)
    assert (typeset.count("gc-fraction"), typeset.count("<sup")) == (fractions, powers)
    assert plain_text(typeset) == text


def test_pictures_and_working_can_be_read_without_styles():
    assert plain_text(prose("Roll", dice_row([1, 4]))) == "Roll 1, 4"
    assert unstyled(inline("(5/6)^3 & 1/6")) == "(5/6)<sup>3</sup> &amp; 1/6"
    assert unstyled(meter("Hit", 0.5)) == "<p>Hit: <b>50.0%</b></p>"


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
    assert [share(*counts) for counts in ((14, 20), (1, 8), (2, 3), (1, 9000))] == [
        "14/20 = 70%",
        "1/8 = 12.5%",
        "2/3 ≈ 66.7%",
        "1/9,000 <0.1%",
    ]
