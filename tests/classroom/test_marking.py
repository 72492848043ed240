from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore.classroom import judge
from gamecore.classroom.marking import matches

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
        *[(t, "unreadable") for t in ("__import__('os')", "4^0.5", "1,2,3", "%", "2/", "1.5!")],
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
        ("9,925", 9.92503, "number", "ambiguous"),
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
        ("1,000", 1000, "count", "ambiguous"),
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


def test_slips_are_named_however_they_are_written():
    slips = {"added": F(7, 6), "complement": 1 - START, "no slip at all": START}
    for typed, slip in [("7/6", "added"), ("1.17", "added"), ("33.5%", "complement")]:
        assert judge(typed, START, slips=slips).slip == slip
    assert judge("0.665", START, slips=slips).right
    assert judge("0.2", START, slips=slips).slip is None
    assert matches("33%", 1 - START)
    assert not matches("0.3", 1 - START)


def test_digits_that_fit_both_the_answer_and_a_slip_are_not_enough():
    assert judge("67%", START, slips={"rough": F(2, 3)}).verdict == "more_digits"
    assert judge("0.5", 0.548, slips={"fair": F(1, 2)}).slip == "fair"
    assert judge("50%", 0.5018, digits=4).verdict == "more_digits"


@given(st.fractions(F(1, 10), F(99, 100)), st.integers(2, 8))
@settings(deadline=None)
def test_every_correct_rounding_is_right(exact, places):
    assert judge(f"{float(exact):.{places}f}", exact).right


@given(st.text("0123456789+-*/^()!%., :=⅔²e٣", max_size=30) | st.text(max_size=120))
@settings(deadline=None, max_examples=300)
def test_any_text_gets_a_message(typed):
    assert all(judge(typed, START, kind).message for kind in ("chance", "number", "count"))
