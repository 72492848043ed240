from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore.classroom import judge

START = 1 - F(5, 6) ** 6


@pytest.mark.parametrize(
    "typed",
    [
        *("2/3", "0.667", "0,667", ".667", ",667", "66.7%", "66,7 %", "2 in 3", "⅔", "0.67", "67%"),
        *("  2 / 3 ", "0. 667", "66 ,7\u00a0%", "4/6", "2 out of 3", "2 von 3", "２/３", "2 ÷ 3"),
        *("66,667%", "66⅔%", "200/3%", "0.666...", "0,666…", "≈ 0.667", "P = 2/3 = 0.667", "2/3."),
        *("66.7 per cent", "1 − ⅓", "2 × 1/3", "2(1/3)", "67 in 100", "\u200b2/3", "66 2/3 %"),
    ],
)
def test_ways_to_write_two_thirds(typed):
    assert judge(typed, F(2, 3)).right


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        *[(t, "right") for t in ("1 - (5/6)^6", "1-(5/6)**6", "1 − (⅚)⁶", "1 - 0.335", "66.5%")],
        *[(t, "right") for t in ("31031/46656", "31,031/46,656", "31 031 / 46 656", "0.665102")],
        *[(t, "more_digits") for t in ("0.7", ".7")],
        *[(t, "rounding") for t in ("0.66", "66%", "0.6652")],
        *[(t, "wrong") for t in ("2/3", "1", "100%", "0.6", "7/10", "70%", "-0.665", "7/6")],
        *[(t, "ambiguous") for t in ("66.5", "66,5", "20", "1,000", "2:3", "1/1,296")],
        *[(t, "unreadable") for t in ("", " ", "yes", "1/0", "0^-1", "1 2", "(1", "1..2", "nan")],
        *[(t, "unreadable") for t in ("__import__('os')", "4^0.3", "1,2,3", "%", "2/", "1.5!")],
        *[(t, "too_long") for t in ("9^9^9", "(9^999)^999", "1" * 101, "999999!", "½^-9^9")],
    ],
)
def test_verdicts_on_a_chance(typed, verdict):
    judgement = judge(typed, START)
    assert judgement.verdict == verdict
    assert judgement.is_try == (verdict in ("right", "wrong"))


@pytest.mark.parametrize(
    ("typed", "exact", "kind", "verdict"),
    [
        ("9.925", 9.92503, "number", "right"),
        ("9,9 points", 9.92503, "number", "right"),
        ("9,925", 9.92503, "number", "right"),
        ("10", 9.92503, "number", "more_digits"),
        ("9.9%", 9.92503, "number", "unreadable"),
        ("3½", F(7, 2), "number", "right"),
        ("3 1/2", F(7, 2), "number", "right"),
        ("-1,25", F(-5, 4), "number", "right"),
        ("-2^2", -4, "number", "right"),
        ("1.234,5", 1234.5, "number", "right"),
        ("0", 0, "number", "right"),
        ("0.001", 0, "number", "wrong"),
        *[(t, 46656, "count", "right") for t in ("46656", "46,656", "46.656", "46 656", "6^6")],
        ("46657", 46656, "count", "wrong"),
        ("6!", 720, "count", "right"),
        ("1,000", 1000, "count", "right"),
        ("1,000,000", 10**6, "count", "right"),
        ("2.5", 3, "count", "unreadable"),
        ("100%", 0.997, "chance", "more_digits"),
        ("0.02", F(720, 46656), "chance", "more_digits"),
        ("1.5%", F(720, 46656), "chance", "right"),
        ("0.13", F(1, 8), "chance", "right"),
        ("7/11", 0.636175, "chance", "right"),
    ],
)
def test_other_values(typed, exact, kind, verdict):
    assert judge(typed, exact, kind).verdict == verdict


def cases(exact, kind, *typed):
    return [(each, exact, kind) for each in typed]


@pytest.mark.parametrize(
    ("typed", "exact", "kind"),
    [
        *cases(F(33, 100), "chance", "55% of 60%", "0.55 of 0.6", "55 % von 60 %", "11/20 of 60%"),
        *cases(F(1, 2), "chance", "2/3 von 3/4", "⅔ of ¾", "(2/3) of (3/4)", "half", "fifty-fifty"),
        *cases(F(3, 8), "chance", "3 of 8", "3 von 8", "1+2 out of 8", "1 - 5 in 8", "3 over 8"),
        *cases(F(3, 8), "chance", "3/8 = x", "3/8 chance", "a 3 in 8 chance", "3 divided by 8"),
        *cases(F(25, 36), "chance", "5*5 out of 6*6", "5 in 6 * 5 in 6", "(5/6) squared"),
        *cases(F(25, 6), "number", "1/6 of 25", "25 times 1/6", "4.1̇6̇ - 0.1̇6̇ + 1/6", "4 1/6"),
        *cases(12, "count", "1/3 of 36", "about 12 times", "12-mal", "33⅓% of 36"),
        *cases(152, "number", "1.9% * 8000", "1.9% of 8,000", "1,9 % von 8.000", "0.019 × 8,000"),
        *cases(152, "count", "1.9% * 8000", "1,9% mal 8000", "0.019 × 8,000"),
        *cases(F(2, 3), "chance", "0·667", "0.(6)", "0,(6)", "0.6̇", "0.6̅", "0.6 recurring"),
        *cases(F(2, 3), "chance", "0,Periode 6", "2\\3", "1/6 ÷ 1/4", "1/6 : 1/4", "667‰"),
        *cases(1296, "number", "1.296", "1,296", "1 296", "1'296"),
        *cases(10_000, "number", "10,000", "10.000", "10k", "1e4"),
        *cases(F(19, 6), "number", "3,167", "3.167", "3,17 Punkte", "3.16 recurring"),
        *cases(F(5, 16), "chance", "5C2*(1/2)^5", "C(5,2)/32", "(5 über 2)/32", "⁵C₂/32"),
        *cases(F(5, 16), "chance", "5 choose 2 × 0.5^5", "nCr(5;2)/2^5", "5C2(1/2)^2(1/2)^3"),
        *cases(F(5, 16), "chance", "5!/(2!3!)/32", "5!/2!3!/32", "5!/(2!*3!) * 0.5^5"),
        *cases(F(1, 20), "chance", "1/√400", "1/sqrt(400)", "±5%", "+/- 5 %", "+-0.05"),
        *cases(F(1, 20), "chance", "1/400^0.5", "1/Wurzel(400)", "√(1/400)", "2√(0.5·0.5/400)"),
        *cases(F(1, 6**6), "chance", "2.1e-5", "2,14E-5", "2.1 × 10^-5", "2.1·10⁻⁵"),
        *cases(62_500, "count", "62500 races", "62,500", "n = 250² = 62 500 Rennen"),
        *cases(336, "count", "8P3", "8 p 3", "8 nPr 3", "P(8,3)", "nPr(8;3)", "⁸P₃", "₈P₃"),
        *cases(F(1, 4), "chance", r"\frac{1}{4}", r"$\dfrac14$", r"\(25\,\%\)", "0{,}25", "¹⁄₄"),
        *cases(F(1, 4), "chance", r"\frac{1}{2}\cdot\frac{1}{2}", "1⌟4", "1┘4", "½ ✖️ ½", "1 ➗ 4"),
        *cases(F(1, 4), "chance", r"\frac{1+1}{2\times4}", r"\frac{\frac{1}{2}}{2}", r"\frac12^2"),
        *cases(F(1, 4), "chance", r"1\div\frac{8}{2}", r"\sqrt{\frac{1}{16}}", r"\approx 0.25"),
        *cases(START, "chance", r"1-\left(\frac{5}{6}\right)^{6}", "0.665 (3 s.f.)", "0.67 2dp"),
        *cases(F(5, 16), "chance", r"\binom{5}{2}\cdot 0{,}5^{5}", "0,31 (gerundet)"),
        *cases(F(2, 3), "chance", r"0.\overline{6}", "0.6666666", "0.6666666666", "66.66666%"),
        *cases(F(7, 2), "number", "3 and 1/2", "3 und 1/2", "3_1/2", "3¹⁄₂", "3,50 €", "$3.50"),
        *cases(F(-7, 2), "number", "-3 1/2", "−3½"),
        *cases(F(3, 2), "number", "3(1/2)"),
        *cases(F(1, 6**6), "chance", "2.14ᴇ-5", "2.14 E -05", "2.14×₁₀⁻⁵", "2.143347051E−05"),
        *cases(13, "count", "13 Würfel", "at least 13 dice", "13 or more", "13 dice."),
    ],
)
def test_notations_that_are_right(typed, exact, kind):
    assert judge(typed, exact, kind).right


@pytest.mark.parametrize(
    ("typed", "exact", "kind"),
    [
        *cases(F(7, 72), "chance", "0.056+0.042", "0.055+0.041", "0.06+0.04", "5.6% + 4.2%"),
        *cases(START, "chance", "1-0.83^6", "1-0.8^6", "1 - 83%^6", "1-0.83^6 = 0.673"),
        *cases(START, "chance", "1-5/6^6", "66·5%", "100-33.5%", "(1-(5/6)^6)*100"),
        *cases(F(2, 3), "chance", "2/3 (66.7%)", "2/3 = 60%", "1/6 / 1/4"),
        *cases(F(1, 2), "chance", "50/50", "50-50", "50:50"),
        *cases(F(1, 6), "chance", "0.1(6)", "1/6!"),
        *cases(F(1, 216), "chance", "0.46"),
        *cases(F(720, 6**6), "chance", "1 in 65"),
        *cases(F(1, 6**6), "chance", "2e-5", "2*10^-5"),
        *cases(F(5, 2), "number", "2·5", "250%"),
        *cases(F(7, 2), "number", "3(1/2)", "3 (1/2)", "3⌟1⌟2", "3-1/2", r"3\frac{1}{2}"),
        *cases(7, "number", "3(1/2)*2"),
        *cases(F(1, 6**6), "chance", "2.14x10-5", "2.14^-5", "2.14 -05"),
        *cases(1174.34, "number", "1200"),
        *cases(46656, "number", "46700"),
        *cases(0.25, "chance", "13/51"),
        *cases(1 / 6, "chance", "11/65"),
        *cases(10, "number", "10,000"),
        *cases(10, "count", "10,000", "10.000"),
        *cases(13, "count", "13!", "13 hundred", "not 13", "12 or 13"),
    ],
)
def test_what_may_be_right_is_neither_wrong_nor_right(typed, exact, kind):
    assert not judge(typed, exact, kind).is_try


@pytest.mark.parametrize(
    ("typed", "exact", "kind"),
    [
        *cases(F(11, 12), "chance", "55% of 60%"),
        *cases(24, "number", "3 of 8"),
        *cases(F(16, 125), "chance", "0.8*0.2", "0.8*0.8", "0.2*0.2*0.8", "1/8"),
        *cases(START, "chance", "0.83^6", "1-0.83^5", "1-0.17^6", "6*0.17", "1-(5/6)^5 = 0.598"),
        *cases(F(1, 20), "chance", "1/√401", "1/400", "±10%", "1 in 21", "0.5%"),
        *cases(F(5, 16), "chance", "5C1/32", "C(5,2)/64"),
        *cases(10, "count", "10k", "10,001"),
        *cases(1296, "number", "1.297"),
        *cases(1174.34, "number", "1180", "1100", "1000", "117", "11740", "0"),
        *cases(124, "number", "120", "100"),
        *cases(17.5, "number", "20"),
        *cases(1174, "count", "1170"),
        *cases(336, "count", "8C3", "8P2"),
        *cases(F(7, 2), "number", "3(1/3)", "2(1/2)", "3.54"),
        *cases(F(1, 4), "chance", r"\frac{4}{1}", r"\frac{1}{2}+2", r"\frac{1}{2\cdot3}"),
    ],
)
def test_a_wrong_answer_stays_wrong(typed, exact, kind):
    assert judge(typed, exact, kind).verdict == "wrong"


@pytest.mark.parametrize(
    ("typed", "exact", "digits", "verdict"),
    [
        ("1170", 1174.34, 3, "right"),
        ("1170", 1174.34, 4, "more_digits"),
        ("1200", 1174.34, 3, "more_digits"),
        ("1200", 1203.4, 3, "right"),
        ("-1170", -1174.34, 3, "right"),
    ],
)
def test_zeros_may_fill_up_a_rounded_number(typed, exact, digits, verdict):
    assert judge(typed, exact, "number", digits=digits).verdict == verdict


def test_a_second_reading_that_is_a_known_slip_is_asked_about_or_named():
    assert not judge("1.500", F(3, 2), "number", slips={"thousands": 1500}).is_try
    assert judge("1,500", 7, "number", slips={"thousands": 1500}).slip == "thousands"
    assert judge("0.25+0.42", START, slips={"added": F(67, 100)}).verdict != "right"


@pytest.mark.parametrize("typed", ["200!^11", "1/200!^11", "9e999", "2^(200!)", "5000C2000"])
@pytest.mark.parametrize("kind", ["chance", "number", "count"])
def test_an_enormous_number_is_refused_in_a_few_words(typed, kind):
    judgement = judge(typed, 1, kind)
    assert (judgement.verdict, judgement.value) == ("too_long", None)


def test_slips_are_named_however_they_are_written():
    slips = {"added": F(7, 6), "complement": 1 - START, "no slip at all": START}
    for typed, slip in [("7/6", "added"), ("1.17", "added"), ("33.5%", "complement")]:
        assert judge(typed, START, slips=slips).slip == slip
    assert judge("0.665", START, slips=slips).right
    assert judge("0.2", START, slips=slips).slip is None
    assert judge("33%", 1 - START).right
    assert not judge("0.3", 1 - START).right


def test_digits_that_fit_both_the_answer_and_a_slip_are_not_enough():
    assert judge("67%", START, slips={"rough": F(2, 3)}).verdict == "more_digits"
    assert judge("0.5", 0.548, slips={"fair": F(1, 2)}).slip == "fair"
    assert judge("50%", 0.5018, digits=4).verdict == "more_digits"


@given(st.fractions(F(1, 10), F(99, 100)), st.integers(2, 8))
@settings(deadline=None)
def test_every_correct_rounding_is_right(exact, places):
    assert judge(f"{float(exact):.{places}f}", exact).right


@given(st.text("0123456789+-*/^()!%., :=⅔²e٣√cp·of{}\\", max_size=30) | st.text(max_size=120))
@settings(deadline=None, max_examples=300)
def test_any_text_gets_a_message(typed):
    assert all(judge(typed, START, kind).message for kind in ("chance", "number", "count"))
