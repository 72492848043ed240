"""Races between simple bots, against separate duels and rolled games."""

import math
from fractions import Fraction

import pytest

from gamecore.core.errors import OptionError
from gamecore.probability.estimate import rough_interval
from gamecore.run_for_it import (
    BankAt,
    Rules,
    duel,
    finish_chance,
    races_to_see,
    simulate_games,
    toss_duel,
    turn_points,
)
from gamecore.run_for_it.matchups import chances_by_target

CAREFUL, BOLD = BankAt(2), BankAt(3)


def chase(mine, theirs, run):
    return "roll" if run < (4 if theirs > mine else 2) else "bank"


@pytest.mark.parametrize("one", [BOLD, CAREFUL, chase])
def test_a_toss_is_the_mean_of_starting_and_going_second(one):
    rules = Rules(target=33)
    both = duel(rules, one, CAREFUL), 1 - duel(rules, CAREFUL, one)
    assert toss_duel(rules, one, CAREFUL) == pytest.approx(sum(both) / 2, abs=1e-12)


def test_a_toss_agrees_with_rolled_games():
    rules, games = Rules(target=15), 100_000
    share = simulate_games(rules, [BOLD, CAREFUL], games, seed=1).wins[0] / games
    assert toss_duel(rules, BOLD, CAREFUL) == pytest.approx(share, abs=2 / math.sqrt(games))


@pytest.mark.parametrize("target", [15, 32, 100, 200])
def test_one_table_gives_the_chance_at_every_target(target):
    chance = chances_by_target(Rules(), BOLD, CAREFUL, range(15, 201))[target]
    assert chance == pytest.approx(toss_duel(Rules(target=target), BOLD, CAREFUL), abs=1e-12)


def test_the_chance_to_finish():
    assert finish_chance(Rules(target=30), 3, 0) == 0
    assert finish_chance(Rules(target=30), 3, 1) == turn_points(Rules(), 3)[30]
    # One die is enough here, so any turn that starts will do.
    no_start = turn_points(Rules(), 1)[0]
    assert finish_chance(Rules(target=5), 3, 4) == 1 - no_start**4


def test_the_rule_of_thumb():
    assert rough_interval(100, 200) == tuple(map(Fraction, ("0.4293", "0.5", "0.5707")))
    assert (rough_interval(0, 4)[0], rough_interval(4, 4)[2]) == (0, 1)
    assert races_to_see(0.6) == races_to_see(0.4) == 100
    with pytest.raises(OptionError, match="no lead"):
        races_to_see(0.5)
