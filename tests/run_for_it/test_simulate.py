from collections import Counter
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from gamecore.core.errors import GameError, LimitError, OptionError
from gamecore.run_for_it import (
    BankAt,
    BestBot,
    Game,
    RandomBot,
    Rules,
    State,
    StrategyBot,
    duel,
    simulate_games,
    simulate_turns,
    solve,
    turn_points,
)
from gamecore.run_for_it.bulk_turns import LOST, Cup
from gamecore.run_for_it.rules import roll
from gamecore.simulation import bulk
from tests.agreement import assert_alike, assert_follows, assert_wins, played


def follower(mine, theirs, run):
    return "bank" if theirs else "roll"


def chaser(mine, theirs, run):
    return "bank" if run >= (4 if theirs > mine else 1) else "roll"


@pytest.mark.parametrize(("dice", "sides"), list(product([1, 2, 3, 6, 7, 12], [2, 3, 6, 12])))
@pytest.mark.parametrize("retries", [0, 1, 2, None])
def test_turns_follow_the_exact_distribution(dice, sides, retries):
    rules = Rules(dice=dice, sides=sides, retries=retries, points_per_die=50)
    for bank_at in {1, (rules.complete_run + 1) // 2, rules.complete_run}:
        points, counts = np.unique(simulate_turns(rules, bank_at, 20_000, 1), return_counts=True)
        assert_follows(dict(zip(points.tolist(), counts, strict=True)), turn_points(rules, bank_at))


def test_every_opening_roll_is_read_as_the_engine_reads_it():
    rules = Rules(dice=5, sides=4)
    every_roll = SimpleNamespace(integers=lambda high, size: np.arange(high))
    stops, again = Cup(rules, every_roll)._opening(4**5)
    for index, faces in enumerate(product(range(1, 5), repeat=5)):
        _, event = roll(rules, State(scores=(0, 0)), faces)
        assert stops[index] == (1 << event.run if event.run else LOST)
        assert (index in again) == (event.outcome == "retry")


def test_played_turns_follow_it_too():
    rules, points = Rules(target=500), Counter()
    for seed in range(1500):
        game = Game(rules, seed=seed, first=0)
        game.play_out([BankAt(3)] * 2, max_turns=1)
        points[game.state.scores[0]] += 1
    assert_follows(points, turn_points(rules, 3))


def test_turns_are_an_array_that_a_seed_replays():
    turns = simulate_turns(Rules(), 2, 70_000, seed=3)
    assert (turns.shape, turns.dtype) == ((70_000,), np.int64)
    assert (turns == simulate_turns(Rules(), 2, 70_000, seed=3)).all()
    assert (simulate_turns(Rules(), 2, 100) != simulate_turns(Rules(), 2, 100)).any()


@pytest.mark.parametrize(
    ("bank_at", "n", "error", "message"),
    [
        (0, 10, OptionError, "bank_at must be a whole number from 1 to 6, not 0"),
        (7, 10, OptionError, "from 1 to 6, not 7"),
        (2, 0, OptionError, "n must be"),
        (2, 1e6, OptionError, "n must be"),
        (2, 10**12, OptionError, "from 1 to 20,000,000"),
    ],
)
def test_bad_turn_requests_are_named(bank_at, n, error, message):
    with pytest.raises(error, match=message):
        simulate_turns(Rules(), bank_at, n)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(target=30),
        Rules(target=1),
        Rules(dice=8, sides=5, target=47, points_per_die=7, retries=None),
        Rules(dice=4, sides=8, target=5, points_per_die=1, retries=0),
        Rules(dice=1, target=10),
    ],
)
@pytest.mark.parametrize(
    "bots",
    [
        (BankAt(3), BankAt(2)),
        (RandomBot(1), BankAt(12)),
        (StrategyBot(chaser), BestBot()),
    ],
)
def test_exact_simulated_and_played_duels_agree(rules, bots):
    starter = duel(rules, *bots)
    simulated = simulate_games(rules, bots, 20_000, seed=1, first=0)
    by_hand = played(Game, rules, bots, 120, first=0)
    assert_wins(simulated, (starter, 1 - starter))
    assert_wins(by_hand, (starter, 1 - starter))
    assert_alike(simulated, by_hand)


def test_a_solution_plays_like_the_best_bot():
    rules = Rules()
    assert simulate_games(rules, [solve(rules), BankAt(2)], 500, seed=1) == simulate_games(
        rules, [BestBot(), BankAt(2)], 500, seed=1
    )


@pytest.mark.parametrize("first", [None, 2])
@pytest.mark.parametrize(
    "bots",
    [
        [StrategyBot(chaser), BestBot(), RandomBot(1)],
        # The second seat seldom scores, so it matters that `theirs` is the best other score.
        [StrategyBot(follower), StrategyBot(lambda *_: "roll"), BankAt(1)],
        [BankAt(run) for run in range(1, 9)],
    ],
)
def test_larger_tables_agree_with_played_games(bots, first):
    rules = Rules(players=len(bots), target=30)
    simulated = simulate_games(rules, bots, 10_000, seed=1, first=first)
    assert_alike(simulated, played(Game, rules, bots, 300, first=first))


def test_a_faulty_strategy_is_reported_with_its_position():
    with pytest.raises(GameError, match="ZeroDivisionError"):
        simulate_games(Rules(), [StrategyBot(lambda mine, *_: 1 / mine), BankAt(2)], 10)


def test_one_very_long_game_is_refused():
    rules = Rules(players=8, dice=12, sides=12, target=500, points_per_die=1)
    with pytest.raises(LimitError, match="100,000 turns per game"):
        simulate_games(rules, [BankAt(12)] * 8, 1)


def test_the_limit_counts_turns_and_not_games():
    rules = Rules(players=8, dice=1, sides=12, target=500, points_per_die=1)
    with pytest.raises(LimitError, match=r"at most 2,083 games"):
        simulate_games(rules, [BankAt(1)] * 8, 10_000)


@pytest.mark.parametrize("bot", [BankAt(1), BankAt(6), RandomBot(), BestBot(), StrategyBot(chaser)])
@pytest.mark.parametrize("rules", [Rules(), Rules(players=5, dice=3, target=40)])
def test_the_expected_length_is_near_the_true_one(rules, bot, monkeypatch):
    bots = [bot] * rules.players
    true = simulate_games(rules, bots, 300, seed=1).mean_turns().value
    monkeypatch.setattr(bulk, "MAX_GAME_TURNS", 3 * true)
    simulate_games(rules, bots, 1)
    monkeypatch.setattr(bulk, "MAX_GAME_TURNS", 0.8 * true)
    with pytest.raises(LimitError):
        simulate_games(rules, bots, 1)
