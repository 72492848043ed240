"""A pupil's function of (rules, state), in all three games."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it
from gamecore.run_for_it import BankAt
from gamecore.simulation import results, series
from gamecore.simulation.pure_functions import is_pure

SHORT = run_for_it.Rules(target=30)
TABLES = [
    (run_for_it, SHORT),
    (run_for_it, run_for_it.Rules(players=3, dice=4, sides=8, target=10, retries=None)),
    (high_noon, high_noon.Rules(discs=3)),
    (high_noon, high_noon.Rules(players=4, discs=2, out_at_zero=True, distance=20)),
    (chipsy_king, chipsy_king.Rules(layout="centre", turn_limit=12)),
    (chipsy_king, chipsy_king.Rules(players=3, chips_block=True, turn_limit=15)),
]
every_table = pytest.mark.parametrize(("game", "rules"), TABLES)


def any_move(game):
    return lambda rules, state: random.choice(game.legal_actions(rules, state))


def careful(rules, state):
    wins = state.scores[state.seat] + state.run * rules.points_per_die >= rules.target
    return "bank" if state.run >= 2 or wins else "roll"


def close(one, other):
    spread = math.sqrt(sum(each.value * (1 - each.value) / each.n for each in (one, other)))
    return abs(one.value - other.value) <= 4 * spread


@every_table
def test_every_legal_action_can_be_made_and_leads_to_one_of_its_next_states(game, rules):
    for seed in range(8):
        playing, source = game.Game(rules, seed=seed), random.Random(seed)
        while not playing.state.winners:
            before = playing.state
            actions = game.legal_actions(rules, before)
            assert isinstance(actions, tuple)
            for action in actions:
                playing.act(action)
                assert playing.state in game.next_states(rules, before, action)
                playing.undo()
            playing.act(source.choice(actions))
            ElementTree.fromstring(playing.state._repr_mimebundle_()["image/svg+xml"])
        assert game.legal_actions(rules, playing.state) == ()
        with pytest.raises(GameError, match="game is over"):
            game.next_states(rules, playing.state, action)


@pytest.mark.parametrize(("run", "retries_used"), [(0, 0), (0, 1), (1, 1), (2, 0), (3, 0)])
def test_run_for_its_next_states_are_those_of_every_roll(run, retries_used):
    rules = run_for_it.Rules(dice=4, sides=5, target=20)
    state = run_for_it.State(scores=(5, 0), run=run, retries_used=retries_used)
    rolls = product(range(1, 6), repeat=4 - run)
    counts = Counter(run_for_it.rules.roll(rules, state, faces)[0] for faces in rolls)
    found = run_for_it.next_states(rules, state, "roll")
    assert {after: chance * 5 ** (4 - run) for after, chance in found.items()} == counts


def test_high_noons_next_states_give_the_solvers_win_chance():
    rules = high_noon.Rules(players=3, discs=2, distance=20)
    state, flick = high_noon.Game(rules, first=1).state, high_noon.Flick(0, 2, 40)
    after = high_noon.next_states(rules, state, flick)
    chance = after.map(lambda then: high_noon.win_chances(rules, then)[1]).mean()
    assert float(chance) == pytest.approx(high_noon.flick_win_chance(rules, state, flick))


def test_a_capture_in_chipsy_king_leads_to_a_state_for_each_loot():
    rules = chipsy_king.Rules()
    opening = chipsy_king.Game(rules, first=0).state
    state = replace(opening, pieces=("d4", "e5"), scores=(0, 2), roll=1)
    scores = chipsy_king.next_states(rules, state, "e5").map(lambda after: after.scores)
    assert repr(scores) == "Distribution({(1, 1): 1/6, (2, 0): 5/6})"
    assert eval(repr(state), {"State": chipsy_king.State}) == state
    assert "Seat 0: 0 chips, to play" in state._repr_mimebundle_()["image/svg+xml"]


@every_table
def test_move_by_move_agrees_with_bulk_and_follows_the_seed(game, rules):
    mine, coins = [any_move(game)] * rules.players, random.getstate()
    played = game.simulate_games(rules, mine, 600, seed=1, first=0)
    assert random.getstate() == coins
    rolled = game.simulate_games(rules, [game.RandomBot()] * rules.players, 20_000, seed=1, first=0)
    assert close(played.win_rate(0), rolled.win_rate(0))
    turns = played.mean_turns()
    assert abs(turns.value - rolled.mean_turns().value) <= 2 * (turns.high - turns.value) + 1e-9
    mixed = [mine[0], *[game.RandomBot()] * (rules.players - 1)]
    twice = [game.simulate_games(rules, mixed, 20, seed=2).rows() for _ in range(2)]
    assert twice[0] == twice[1]


@every_table
@pytest.mark.parametrize("own", [False, True])
def test_rows_add_up_to_the_results(game, rules, own):
    bots = [any_move(game) if own else game.RandomBot()] * rules.players
    found = game.simulate_games(rules, bots, 70, seed=1, first=1)
    found += game.simulate_games(rules, bots, 30, seed=2, first=0)
    rows = found.rows()
    assert [row["game"] for row in rows] == list(range(1, 101))
    assert [row["first"] for row in rows] == [1] * 70 + [0] * 30
    winners = Counter(row["winner"] for row in rows)
    assert tuple(winners[seat] for seat in range(rules.players)) == found.wins
    assert Counter(row["turns"] for row in rows if row["finished"]) == found.lengths
    for row in (row for row in rows if row["winner"] is not None):
        scores = [row[f"score_{seat}"] for seat in range(rules.players)]
        assert scores[row["winner"]] == max(scores) >= getattr(rules, "target", 0)
        assert min(scores) >= 0


def test_rows_have_a_limit(monkeypatch):
    monkeypatch.setattr(results, "MOST_ROWS", 9)
    with pytest.raises(GameError, match="up to 9 games, not 10"):
        run_for_it.simulate_games(SHORT, [BankAt(2)] * 2, 10).rows()


def test_chipsy_king_goes_on_from_a_position_with_any_bot():
    rules = chipsy_king.Rules(turn_limit=9)
    opening = chipsy_king.Game(rules, first=1).state
    state = replace(opening, chips=frozenset({"g7", "a3"}), scores=(1, 1), roll=1, turns=8)
    found = chipsy_king.simulate_games(rules, [chipsy_king.LookAheadBot()] * 2, 5, state=state)
    assert (found.wins, found.lengths) == ((0, 5), {1: 5})


def test_both_forms_of_a_run_for_it_bot_work_everywhere():
    def released(mine, theirs, run):
        return "bank" if run >= 2 or mine + 5 * run >= 30 else "roll"

    exact = run_for_it.duel(SHORT, BankAt(3), BankAt(2))
    rolled = run_for_it.simulate_games(SHORT, [BankAt(3), BankAt(2)], 5000, seed=1)
    for bot in (careful, released, lambda rules, state, spare=0: careful(rules, state)):
        assert run_for_it.duel(SHORT, BankAt(3), bot) == exact
        assert run_for_it.simulate_games(SHORT, [BankAt(3), bot], 5000, seed=1).wins == rolled.wins
        assert run_for_it.simulate_games(SHORT, [BankAt(3), bot], 1).games == 1
    assert run_for_it.duel(SHORT, BankAt(3), lambda a, b, c=0: released(a, b, c)) == exact


@pytest.mark.parametrize(
    "bot",
    [
        any_move(run_for_it),
        lambda rules, state: "bank" if state.run and state.scores[0] > 10 else "roll",
    ],
)
def test_an_exact_duel_refuses_a_bot_whose_answers_vary(bot):
    with pytest.raises(GameError, match="does not always answer the same"):
        run_for_it.duel(SHORT, bot, BankAt(2))


LIMIT, SEEN, COIN = 2, [], run_for_it.RandomBot()


def counts(rules, state):
    global LIMIT
    LIMIT += 0
    return "roll"


@pytest.mark.parametrize(
    ("bot", "plain"),
    [
        (careful, True),
        (lambda rules, state: careful(rules, state) if state.run < math.sqrt(LIMIT) else 0, True),
        (lambda rules, state: max(a for a in run_for_it.legal_actions(rules, state)), True),
        (counts, False),
        (any_move(run_for_it), False),
        (lambda rules, state: SEEN.append(state), False),
        (lambda rules, state, seen=[]: seen, False),
        (lambda rules, state: COIN(rules, state), False),
        (lambda rules, state: run_for_it.RandomBot()(rules, state), False),
        (lambda rules, state: print(state), False),
        (lambda rules, state: state.__dict__, False),
    ],
)
def test_only_a_bot_without_coins_or_memory_is_asked_beforehand(bot, plain):
    assert is_pure(bot) == plain


def test_a_bot_with_a_memory_sees_real_positions_only():
    seen = []
    bot = lambda rules, state: seen.append(state) or careful(rules, state)  # noqa: E731
    run_for_it.simulate_games(SHORT, [bot, BankAt(2)], 50, first=0)
    assert seen[0] == run_for_it.State(scores=(0, 0))
    assert {state.seat for state in seen} == {0}


def test_bulk_is_used_only_where_it_is_right():
    def by_retry(rules, state):
        return "bank" if state.run > state.retries_used else "roll"

    def is_fast(rules, bot):
        games = series.series_for(rules)
        return games.is_fast([games.prepared(bot, 1000)])

    assert is_fast(SHORT, careful)
    assert not is_fast(SHORT, by_retry)
    assert not is_fast(replace(SHORT, players=3), careful)


def test_move_by_move_has_a_limit_and_reports_progress():
    bots, told = [any_move(run_for_it)] * 2, []
    with pytest.raises(GameError, match=f"limit is {series.MAX_TURNS:,} turns. Ask for at most"):
        run_for_it.simulate_games(SHORT, bots, 5_000_000)
    run_for_it.simulate_games(SHORT, bots, 5, progress=told.append)
    assert told[-1] == 1


def test_what_a_bot_prints_is_cut_short(capsys):
    run_for_it.simulate_games(SHORT, [lambda rules, state: print("hi") or "roll"] * 2, 50)
    assert capsys.readouterr().out.count("hi\n") <= 2 * 51


def test_bots_that_never_finish_are_counted_as_unfinished():
    def harmless(rules, state):
        return high_noon.Flick(1 - state.seat, length=0)

    found = high_noon.simulate_games(high_noon.Rules(), [harmless] * 2, 2)
    assert (found.unfinished, found.rows()[0]["finished"]) == (2, False)


def test_a_strategy_that_tosses_coins_has_no_exact_chance_and_is_played_move_by_move():
    asked = []

    def tosses(mine, theirs, run):
        asked.append(run)
        return random.choice(["roll", "bank"])

    with pytest.raises(GameError, match="tosses does not always answer the same"):
        run_for_it.duel(SHORT, tosses, run_for_it.BankAt(2))
    in_the_duel, bots = len(asked), [run_for_it.StrategyBot(tosses), run_for_it.BankAt(2)]
    run_for_it.simulate_games(SHORT, bots, 200, seed=1)
    assert len(asked) > 2 * in_the_duel + 100
