import tracemalloc
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.errors import GameError, LimitError, OptionError
from gamecore.probability.estimate import proportion
from gamecore.simulation import bulk
from gamecore.simulation.results import Results
from tests.agreement import assert_frequency

TABLES = {
    "run_for_it": (run_for_it, run_for_it.Rules(target=30), run_for_it.BankAt(2)),
    "high_noon": (high_noon, high_noon.Rules(), high_noon.AimAt()),
    "chipsy_king": (chipsy_king, chipsy_king.Rules(turn_limit=5), chipsy_king.GreedyBot()),
}


@pytest.fixture(params=TABLES)
def simulate(request):
    game, rules, bot = TABLES[request.param]

    def simulate(n=100, rules=rules, bots=(bot, bot), **options):
        return game.simulate_games(rules, bots, n, **options)

    simulate.bot = bot
    return simulate


def tick_clock(monkeypatch, step):
    """Every look at the clock finds it `step` seconds later."""
    monkeypatch.setattr(bulk, "time", SimpleNamespace(monotonic=count(0, step).__next__))


@pytest.mark.parametrize("n", [1, 2, np.int64(7), bulk.BATCH, bulk.BATCH + 1])
def test_every_game_is_counted_once(simulate, n):
    results = simulate(n, seed=1)
    assert results.games == sum(results.lengths.values()) == n


def test_a_seed_replays_and_no_seed_does_not(simulate):
    assert simulate(seed=-5) == simulate(seed=-5) != simulate(seed=5)
    assert len({simulate(2000).wins for _ in range(6)}) > 1


def test_the_start_is_fair_unless_a_seat_is_named(simulate):
    fair = simulate(20_000, seed=2)
    assert_frequency(fair.wins[0], sum(fair.wins), 0.5)
    for first in (0, 1):
        named = simulate(5000, seed=2, first=first)
        assert named.win_rate(first).low > named.win_rate(1 - first).high


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 0}, "n must be a whole number from 1 .* not 0"),
        ({"n": 2.5}, "not 2.5"),
        ({"n": True}, "not True"),
        ({"n": "100"}, "not '100'"),
        ({"n": 10**5000}, "n must be a number from"),
        ({"first": 2}, "first must be a whole number from 0 to 1, not 2"),
        ({"first": -1}, "not -1"),
        ({"seed": "x"}, "seed must be"),
        ({"progress": True}, "progress must be a function"),
        ({"rules": None}, "rules must be made with \\w+.Rules"),
        ({"bots": None}, "bots must be a list"),
        ({"bots": []}, "needs 2 bots, one per seat, not 0"),
        ({"bots": ["careful"] * 2}, r"bots\[0\] must be a function.* not 'careful'"),
        ({"bots": [run_for_it.BankAt] * 2}, "BankAt needs brackets"),
    ],
)
def test_bad_input_is_named(simulate, options, message):
    with pytest.raises(OptionError, match=message):
        simulate(**options)


def test_another_games_bot_is_named_with_its_game():
    with pytest.raises(OptionError, match=r"run_for_it\.RandomBot cannot play high_noon"):
        high_noon.simulate_games(high_noon.Rules(), [run_for_it.RandomBot()] * 2, 1)


def test_a_bot_with_changed_habits_is_not_taken_for_its_parent(simulate):
    class Changed(type(simulate.bot)):
        def __call__(self, rules, state):
            raise RuntimeError("its own habits")

    with pytest.raises(GameError, match="its own habits"):
        simulate(bots=[object.__new__(Changed), simulate.bot])


def test_too_many_turns_are_refused_before_any_is_played(simulate):
    with pytest.raises(LimitError, match=r"50,000,000 games .* limit is 100,000,000 turns"):
        simulate(50_000_000, progress=pytest.fail)


def test_the_number_of_games_that_a_refusal_offers_is_accepted():
    with pytest.raises(LimitError, match="at most 3,333,333 games"):
        bulk.checked_games(3_333_334, 30)
    assert bulk.checked_games(3_333_333, 30) == 3_333_333


def test_games_far_longer_than_expected_are_given_up(monkeypatch):
    monkeypatch.setattr(bulk, "MAX_TURNS", 1000)
    endless = bulk.Simulation(
        high_noon.Rules(), lambda games, _: games[0], None, bulk.generator(1), 1
    )
    with pytest.raises(LimitError, match="limit of 1,000 turns"):
        endless.run([bulk.Start([0], 0)], 100, None)


def test_progress_rises_to_one(simulate, monkeypatch, capsys):
    tick_clock(monkeypatch, 1)
    reports = []
    simulate(2 * bulk.BATCH + 5, progress=reports.append)
    assert reports == sorted(reports)
    assert 0 <= reports[0] < 0.5 < reports[-2] < reports[-1] == 1
    assert not capsys.readouterr().out


def test_a_bar_is_drawn_only_after_a_second(simulate, monkeypatch, capsys):
    tick_clock(monkeypatch, 0.0001)
    simulate()
    assert not capsys.readouterr().out
    tick_clock(monkeypatch, 0.5)
    simulate()
    drawn = capsys.readouterr().out
    assert "░" in drawn
    assert drawn.endswith(f"\rSimulating {'█' * 20} 100%\n")
    assert drawn.count("\n") == 1


def test_memory_does_not_grow_once_single_games_are_no_longer_kept(simulate, monkeypatch):
    monkeypatch.setattr(bulk, "MOST_ROWS", bulk.BATCH)

    def peak(n):
        tracemalloc.start()
        simulate(n, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(8 * bulk.BATCH) < 1.25 * peak(2 * bulk.BATCH)


RULES = chipsy_king.Rules()
SOME = Results(RULES, (5, 2), 1, 2, {10: 6, 14: 2})


def test_rates_count_all_games_and_lengths_only_finished_ones():
    assert SOME.win_rate(0) == proportion(5, 10)
    turns = SOME.mean_turns()
    assert (turns.value, turns.n) == (11, 8)
    assert turns.high == pytest.approx(
        11 + 2.3646 * np.std([10] * 6 + [14] * 2, ddof=1) / 8**0.5, abs=1e-3
    )
    with pytest.raises(OptionError, match="seat must be a whole number from 0 to 1, not 2"):
        SOME.win_rate(2)


@pytest.mark.parametrize(
    ("games", "low", "high"), [(100, 0.404, 0.596), (10_000, 0.49, 0.51), (10**6, 0.499, 0.501)]
)
def test_the_interval_narrows_with_the_games(games, low, high):
    rate = Results(RULES, (games // 2, games // 2), 0, 0, {9: games}).win_rate(0)
    assert (round(rate.low, 3), round(rate.high, 3)) == (low, high)


def test_results_add_up():
    total = SOME + Results(RULES, (0, 3), 1, 1, {3: 1, 14: 3})
    assert total == Results(RULES, (5, 5), 2, 3, {3: 1, 10: 6, 14: 5})
    assert list(total.lengths) == [3, 10, 14]


def test_results_of_other_rules_do_not_add_up():
    with pytest.raises(OptionError, match="same rules"):
        SOME + Results(chipsy_king.PRESETS["junior"], (1, 0), 0, 0, {40: 1})


def test_results_show_as_a_table():
    table = SOME._repr_mimebundle_()["text/html"]
    assert "Seat 0 wins</th><td>5</td><td>50.0%</td><td>23.7% to 76.3%</td>" in table
    assert "Shared win</th><td>1</td>" in table
    assert "Unfinished</th><td>2</td>" in table
    assert "<td>11.00</td><td>9.45 to 12.55</td>" in table


def test_the_table_copes_with_one_game_and_with_none_finished():
    assert (
        "<td>9.00</td><td>–</td>"
        in Results(RULES, (1, 0), 0, 0, {9: 1})._repr_mimebundle_()["text/html"]
    )
    assert "Mean turns" not in Results(RULES, (0, 0), 0, 3, {})._repr_mimebundle_()["text/html"]
