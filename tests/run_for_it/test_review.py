"""The figures behind the review after a game."""

import pytest

from gamecore.run_for_it import BankAt, Rules, duel, simulate_games
from gamecore.run_for_it.multiplayer_odds import crowd_chances
from gamecore.run_for_it.odds import next_run
from gamecore.run_for_it.rules import State, opening
from tests.agreement import assert_frequency


@pytest.mark.parametrize("rules", [Rules(), Rules(dice=3, target=22, retries=None)])
@pytest.mark.parametrize("bank_at", [1, 2, 3])
def test_a_crowd_of_two_is_a_duel(rules, bank_at):
    ((first, _),) = crowd_chances(rules, [opening(rules, 0)], bank_at)
    assert first == pytest.approx(duel(rules, BankAt(bank_at), BankAt(bank_at)), abs=1e-9)


def test_a_crowd_of_five_agrees_with_simulated_games():
    rules = Rules(players=5, target=40)
    wins = simulate_games(rules, [BankAt(3)] * 5, 40_000, seed=1, first=2).wins
    for won, chance in zip(wins, *crowd_chances(rules, [opening(rules, 2)], 3), strict=True):
        assert_frequency(won, 40_000, chance)


def test_a_crowds_chance_in_mid_turn_is_the_mean_over_the_next_roll():
    rules, scores = Rules(players=3), (70, 85, 60)
    steps = next_run(rules, 1)
    after = [
        State(scores=scores, seat=1, run=run) if run else State(scores=scores, seat=2)
        for run in steps
    ]
    now, *then = crowd_chances(rules, [State(scores=scores, seat=1, run=1), *after], 4)
    for seat in range(3):
        mean = sum(p * chances[seat] for p, chances in zip(steps.values(), then, strict=True))
        assert now[seat] == pytest.approx(mean)
