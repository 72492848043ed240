"""The figures in the guides' prose, against counts made here or known values."""

import random
from fractions import Fraction
from itertools import product

import pytest

from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.lone_piece import number_used
from gamecore.classroom import Setup
from gamecore.drawing.markup import join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import plain_text
from gamecore.estimate import proportion
from gamecore.high_noon import shootout
from gamecore.ui.teacher.figures import RED_WINS, figures, second_roll_counts
from gamecore.ui.teacher.pooling import chance_to_rule_out

EXPECTED = {
    1: {"start": "66.5%", "two_dice": "30.6%", "with_retry": "77.2%", "double_six": "49.1%"},
    2: {"used": "1, 2, 3, 4, 2, 1", "neighbour": "1/24", "corner": "1/18"},
    3: {"with_one": "62.8%", "without_one": "73.8%", "pair_paths": "2/36, 9/36, 9/36, 16/36"},
    4: {"turning": "55", "wait": "1.57", "three_misses": "3.7%", "two_hits": "44.4%"},
    5: {"rolling": "9.44", "tipping": "7", "at_three": "9.77", "jackpot": "150"},
    6: {"mean_hits": "3.61", "out_in_two": "8.3%", "exact": "56.0%", "no_fumbles": "56.7%"},
    7: {"exact": "52.5%", "full": "50.18%", "full_needed": "300,000", "bold_turns": "2"},
    8: {"a1": "1.12%", "b4": "1.88%", "d4": "1.71%", "d4_numbers": "1–4", "a1_ways": "3"},
}


def written(number, name):
    """Without the fraction before a percentage."""
    return plain_text(join(figures(number)[name])).replace("=", "≈").split("≈ ")[-1]


@pytest.mark.parametrize("number", EXPECTED)
def test_known_values(number):
    assert {name: written(number, name) for name in EXPECTED[number]} == EXPECTED[number]


def test_worksheet_5_counts_every_roll_and_reaches_the_expected_value():
    counts = dict.fromkeys((0, 15, 20, 25, 30), 0)
    for faces in product(range(1, 7), repeat=4):
        run = next(run for run in range(2, 7) if run + 1 not in faces)
        counts[5 * run if run > 2 else 0] += 1
    assert second_roll_counts() == counts
    assert written(5, "total") == f"{sum(points * n for points, n in counts.items()):,}"


@pytest.mark.parametrize(("name", "hit"), [("near", 4 / 6), ("far", 1 / 6)])
def test_worksheet_6_agrees_with_the_solver(name, hit):
    sudden_death = shootout([hit, hit], discs=0)[0]
    assert written(6, f"{name}_wins") == percent(sudden_death)
    assert 0.5 < shootout([hit, hit])[0] < sudden_death


def test_no_second_player_balances_a_starter_who_mostly_hits():
    assert shootout([0.5, 1], discs=0)[0] == pytest.approx(0.5)
    assert shootout([0.51, 1], discs=0)[0] > 0.5


def test_all_numbers_are_equally_likely_on_the_two_outer_rings_alone():
    even = {square for square in SQUARES if len(number_used(square)) == 6}
    assert even == {square for square in SQUARES if set(square) & set("abgh1278")}


def test_red_wins_as_often_as_the_guide_says():
    assert Setup(8).run(2500, seed=1) / 2500 == pytest.approx(RED_WINS, abs=0.03)


def test_a_class_rules_out_a_value_as_often_as_simulated_classes_do():
    luck, exact, rival = random.Random(1), float(Setup(3).exact()), Fraction(31031, 46656)
    classes = (proportion(sum(luck.random() < exact for _ in range(900)), 900) for _ in range(600))
    seen = sum(not each.low <= rival <= each.high for each in classes) / 600
    assert chance_to_rule_out(Setup(3), rival) == pytest.approx(seen, abs=0.06)
    assert chance_to_rule_out(Setup(5)) < 0.25
    assert chance_to_rule_out(Setup(6)) > 0.99
