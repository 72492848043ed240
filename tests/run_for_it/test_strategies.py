from itertools import count
from types import SimpleNamespace

import pytest

from gamecore import GameError
from gamecore.run_for_it import (
    BankAt,
    BestBot,
    Game,
    RandomBot,
    Rules,
    State,
    StrategyBot,
    best_reply,
    duel,
    solve,
    strategies,
)
from tests.agreement import assert_frequency
from tests.run_for_it.brute_force import starter_chance

SMALL = Rules(dice=4, sides=3, target=22)


def chase(mine, theirs, run):
    return "roll" if mine + 5 * run <= theirs else "bank"


def never_bank(mine, theirs, run):
    return "roll"


def by_coin_toss(rules, ours, theirs):
    return (duel(rules, ours, theirs) + 1 - duel(rules, theirs, ours)) / 2


def test_known_chances_against_bank_at_two():
    rules, bot = Rules(), BankAt(2)
    ours = BankAt(3), solve(rules), best_reply(rules, bot)
    chances = [by_coin_toss(rules, each, bot) for each in ours]
    assert chances == pytest.approx([0.5018, 0.5229, 0.5237], abs=5e-5)


def test_bank_at_three_owes_its_edge_to_banking_a_winning_run():
    def at(threshold):
        return lambda mine, theirs, run: "bank" if run >= threshold else "roll"

    assert by_coin_toss(Rules(target=30), BankAt(3), BankAt(2)) == pytest.approx(0.525, abs=5e-4)
    assert by_coin_toss(Rules(target=30), at(3), at(2)) == pytest.approx(0.5014, abs=5e-5)
    assert by_coin_toss(Rules(), at(3), at(2)) < 0.5


@pytest.mark.parametrize(
    "bots",
    [
        (BankAt(1), BankAt(3)),
        (StrategyBot(chase), BankAt(2)),
        (BankAt(12), StrategyBot(chase)),
        (BestBot(), StrategyBot(chase)),
        (StrategyBot(never_bank), StrategyBot(never_bank)),
    ],
)
def test_duels_against_brute_force(bots):
    assert duel(SMALL, *bots) == pytest.approx(starter_chance(SMALL, bots), abs=1e-10)


def test_best_reply_against_brute_force():
    expected = starter_chance(SMALL, (None, StrategyBot(chase)))
    reply = best_reply(SMALL, chase)
    assert reply.win_chance(0, 0) == pytest.approx(expected, abs=1e-10)
    assert duel(SMALL, reply, chase) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("rules", [Rules(), Rules(dice=1), Rules(dice=9, sides=10, target=300)])
def test_best_play_is_its_own_best_reply(rules):
    best = solve(rules)
    assert duel(rules, best, BestBot()) == pytest.approx(best.win_chance(0, 0))
    assert best_reply(rules, best).win_chance(0, 0) == pytest.approx(best.win_chance(0, 0))


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        (Rules(target=30), (BankAt(3), RandomBot(1))),
        (Rules(dice=8, sides=4, target=35, retries=None), (RandomBot(2), BestBot())),
        (Rules(dice=5, sides=5, target=20, retries=0), (StrategyBot(chase), BankAt(4))),
    ],
)
def test_against_played_games(rules, bots):
    games = 1000
    wins = sum(Game(rules, seed=seed, first=0).play_out(bots) == (0,) for seed in range(games))
    assert_frequency(wins, games, duel(rules, *bots))


def test_with_more_players_a_function_sees_the_best_other_score():
    seen = []
    bot = StrategyBot(lambda *position: seen.append(position) or "bank")
    assert bot(Rules(players=4), State(scores=(10, 90, 40, 20), seat=1, run=2)) == "bank"
    assert seen == [(90, 40, 2)]


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda m, t, r: 1 / (m - 10) and "bank", r"mine=10, theirs=0, run=1\).*ZeroDivision"),
        (lambda m, t, r: "roll" if r < 3 else None, r"mine=0, theirs=0, run=3\) gave no answer"),
        (lambda m, t, r: "Bank" if t else "bank", r"mine=0, theirs=5, run=1\) gave 'Bank'"),
        (lambda m, t, r: True, "mine=0.* gave True"),
        (lambda m, t, r: ["roll"], r"mine=0.* gave \['roll'\]"),
        (lambda m, t, r: next(iter(())), r"run=1\) stopped.*StopIteration"),
        (lambda run: "roll", r"like this: lambda rules, state:"),
        (StrategyBot(lambda run: "roll"), r"like this: lambda mine, theirs, run:"),
        (3, "must be a function.* not 3"),
        (solve(Rules(target=50)), "worked out for .*target=50"),
    ],
)
def test_a_faulty_strategy_is_told_where(strategy, message):
    with pytest.raises(GameError, match=message):
        duel(Rules(), BankAt(2), strategy)


def test_a_faulty_strategy_leaves_its_game_as_it_was():
    game = Game(first=0, rolls=[1, 2, 4, 4, 5, 5])
    with pytest.raises(GameError, match="mine=0, theirs=0, run=2"):
        game.play_out([StrategyBot(lambda mine, theirs, run: "stop"), BankAt(2)])
    assert game.bank().points == 10


def test_too_many_positions_are_refused_before_any_is_asked():
    rules = Rules(dice=12, sides=12, target=500, points_per_die=1)
    with pytest.raises(GameError, match=r"2,750,000 positions.* 1,250,000"):
        duel(rules, lambda *position: pytest.fail("asked"), BankAt(2))


def test_a_slow_function_is_refused_early(monkeypatch):
    clock = count()
    monkeypatch.setattr(strategies, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    with pytest.raises(GameError, match="more than 10 seconds"):
        duel(Rules(), chase, BankAt(2))
    assert next(clock) == 2


def test_a_duel_is_for_two():
    with pytest.raises(GameError, match="2 players, not 4"):
        duel(Rules(players=4), BankAt(2), BankAt(3))
