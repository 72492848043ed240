"""The calculator and the two errors, against values that were worked out elsewhere."""

import re

import pytest

from gamecore import GameError
from gamecore.core.language import speaking
from gamecore.ui import figures
from tests.ui.driving import control, markup, words
from tests.ui.lessons.pupil import built


def asked(kind, sought, **typed):
    panel = built(figures.calculator())
    menu, find = panel.content[0].children
    menu.value = kind
    find.value = sought
    for name, text in typed.items():
        control(panel, f"{name} =").value = text
    return panel


@pytest.mark.parametrize(
    ("sought", "typed", "said"),
    [
        ("P(a ≤ X ≤ b)", {"n": "120", "p": "1/6", "a": "15", "b": "24"}, "24) ≈ 0.779254"),
        ("P(X ≥ k)", {"n": "50", "p": "25%", "k": "19"}, "P(X ≥ 19) ≈ 0.028733"),
        ("P(X ≤ k)", {"n": "50", "p": "0.4", "k": "18"}, "P(X ≤ 18) ≈ 0.335613"),
        ("P(X ≤ k)", {"p": "0.8", "k": "12"}, "12 0.03214 0.9900 13 0.08669 0.9679"),
        ("P(X = k)", {"n": "3", "k": "1"}, "P(X = 1) ≈ 0.375 μ ≈ 1.5; σ ≈ 0.866025"),
        ("P(X = k)", {"n": "10000", "k": "5000"}, "≈ 0.00797865"),
        ("P(X ≥ k)", {"n": "100", "k": "100"}, "≈ 7.88861 · 10^(−31)"),
        ("P(X = k)", {"p": "0", "k": "0"}, "P(X = 0) ≈ 1 "),
    ],
)
def test_binomial_probabilities(sought, typed, said):
    panel = asked("binomial", sought, **typed)
    assert said in words(panel)
    assert "<svg" in markup(panel)


@pytest.mark.parametrize(
    ("sought", "typed", "said"),
    [
        ("P(X ≤ x)", {"x": "183"}, "P(X ≤ 183) ≈ 0.947919"),
        ("P(X ≥ x)", {"x": "183"}, "P(X ≥ 183) ≈ 0.0520813"),
        ("P(X ≥ x)", {"x": "250"}, "≈ 7.61985 · 10^(−24)"),
        ("P(X ≤ x)", {"x": "90"}, "≈ 7.61985 · 10^(−24)"),
        ("P(a ≤ X ≤ b)", {"a": "162", "b": "178"}, "P(162 ≤ X ≤ 178) ≈ 0.682689"),
        ("P(X ≤ ?) = P", {"P": "0.1"}, "x ≈ 159.7476 z ≈ −1.2816"),
        ("P(X ≥ ?) = P", {"P": "10%"}, "x ≈ 180.2524"),
    ],
)
def test_normal_probabilities_and_the_way_back(sought, typed, said):
    panel = asked("normal", sought, μ="170", σ="8", **typed)
    assert said in words(panel)
    assert "It is shaded" in markup(panel)


def test_german_reads_and_writes_a_decimal_comma():
    with speaking("de"):
        assert control(built(figures.calculator("binomial", chance=0.25)), "p =").value == "0,25"
        assert "≈ 0,335613" in words(asked("binomial", "P(X ≤ k)", n="50", p="0,4", k="18"))


@pytest.mark.parametrize(
    ("kind", "sought", "typed", "said"),
    [
        ("binomial", "P(X ≤ k)", {"n": "10001"}, "whole number from 1 to 10,000"),
        ("binomial", "P(X ≤ k)", {"n": "1,000"}, "n: Do you mean 1 or 1000"),
        ("binomial", "P(X ≤ k)", {"k": "2.5"}, "For k, type a whole number from 0 to 20"),
        ("binomial", "P(X ≤ k)", {"p": "20"}, "For p, type a probability"),
        ("binomial", "P(a ≤ X ≤ b)", {"a": "13"}, "Swap them"),
        ("normal", "P(X ≤ x)", {"σ": "0"}, "above 0"),
        ("normal", "P(X ≤ x)", {"x": ""}, "For x, type a number"),
        ("normal", "P(X ≤ ?) = P", {"P": "1"}, "For P, type a probability"),
    ],
)
def test_advice_takes_the_place_of_the_last_result(kind, sought, typed, said):
    shown = words(asked(kind, sought, **typed))
    assert said in shown
    assert "≈" not in shown


def test_the_two_errors_of_right_and_two_tailed_tests():
    right = built(figures.two_errors(0.25, 0.4, 50, "Hits", "Shots", tail="right"))
    assert re.search(r"at 19 or more of 50.*rejected2\.9%.*rejected33\.6%", words(right))
    assert min(value for __, value in control(right, "True").options) == 0.3
    both = built(figures.two_errors(0.5, 0.3, 30, "Hits", "Shots", tail="both"))
    assert re.search(r"9 or fewer of 30, and at 21 or more.*rejected4\.3%", words(both))
    with pytest.raises(GameError, match="truth"):
        built(figures.two_errors(0.25, 0.1, 50, "Hits", "Shots", tail="right"))
