from collections import Counter
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

from gamecore.chipsy_king import (
    PRESETS,
    Game,
    GreedyBot,
    RandomBot,
    Rules,
    simulate_games,
    win_chances,
)
from gamecore.chipsy_king.bulk_turns import LAST_TURN, SEATS, Players, any_square, column
from gamecore.chipsy_king.odds import FACES, expected_gain
from gamecore.chipsy_king.rules import legal_moves, move, roll
from gamecore.chipsy_king.simulate import expected_turns, win_chances_along
from gamecore.core.errors import IllegalMoveError, LimitError, OptionError
from gamecore.simulation import bulk
from tests.agreement import assert_alike, assert_follows, assert_frequency, assert_wins, played
from tests.chipsy_king.positions import GRID, finished_game, position, real_positions

GREEDY = [GreedyBot(1), GreedyBot(2)]


def next_positions(rules, state, greedy):
    """Every end of this turn with its chance, by asking the engine."""
    found = Counter()
    faces = [partial(int, face) for face in FACES]
    rolls = [state] if state.roll else [roll(rules, state, face)[0] for face in faces]
    for rolled in rolls:
        gains = {s: greedy and expected_gain(rules, rolled, s) for s in legal_moves(rules, rolled)}
        ends = [
            move(rules, rolled, square, face)[0]
            for square in gains
            if gains[square] == max(gains.values())
            for face in (faces if square in state.pieces else faces[:1] * 6)
        ] or [rolled]
        for end in ends:
            found[end] += 1 / (len(rolls) * len(ends))
    return found


def assert_turn_matches_engine(rules, state, greedy, n):
    games = np.array([column(rules, state)] * n, np.int64).T.copy()
    winners = Players(rules, [greedy] * rules.players, bulk.generator(1)).turn(games, state.seat)
    rows = np.vstack([games[1:LAST_TURN], games[SEATS:], winners])
    exact = Counter()
    for end, chance in next_positions(rules, state, greedy).items():
        own = column(rules, end)
        exact[(*own[1:LAST_TURN], *own[SEATS:], sum(1 << seat for seat in end.winners))] += chance
    chances = {end: round(chance, 9) for end, chance in exact.items()}
    assert_follows(Counter(map(tuple, rows.T.tolist())), chances)


@pytest.mark.parametrize("rules", GRID)
@pytest.mark.parametrize("greedy", [False, True])
def test_a_turn_in_bulk_ends_where_the_engine_says(rules, greedy):
    for rolled in (False, True):
        states = real_positions(rules, rolled=rolled)
        for state in states[:: -len(states) // 6]:
            assert_turn_matches_engine(rules, state, greedy, 500)


@pytest.mark.parametrize(
    "state",
    [
        position("a7", "c1", "a8", chips=["a6"], scores=(0, 3, 1), roll=1),  # Home and piece.
        position("a7", "b7", "a8", scores=(0, 3, 2), roll=1),  # Together worth more than the other.
        position("d4", "d5", "e4", chips=["c3"], scores=(0, 1, 1), roll=1),  # A threefold tie.
        position("d4", "d5", "e4", scores=(0, 6, 20), roll=1),
        position("d4", "d5", "e4", roll=1),  # Nothing to steal.
        position("g7", "c1", chips=["g6"], scores=(0, 1), roll=1),
        position("g7", "c1", chips=["g6"], scores=(0, 1), conquered=[[1], []], roll=1),
        position("g7", "c1", chips=["g6"], roll=1),
        position("h8", "h6", scores=(0, 5)),  # Barred by the mover.
        position("a1", "a2", "b2", "b1", scores=(0, 2, 4, 9)),  # Turns are lost.
        position("a1", "h8", chips=["a2"], scores=(2, 3), conquered=[[], [0]]),
        position("a1", "h8", chips=["a2"], scores=(2, 3)),
    ],
)
@pytest.mark.parametrize("greedy", [False, True])
def test_rare_turns_too(state, greedy):
    assert_turn_matches_engine(Rules(players=len(state.pieces)), state, greedy, 2000)


def test_any_square_is_as_likely_as_any_other():
    squares = any_square(np.full(64_000, 2**64 - 1, np.uint64), bulk.generator(1))
    assert_follows(Counter(squares.tolist()), dict.fromkeys(range(64), 1 / 64))


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        (Rules(layout=["a2", "b3", "d4", "g7"], turn_limit=3), (GreedyBot, GreedyBot)),
        (Rules(layout="centre", chips_block=True, turn_limit=2), (RandomBot, GreedyBot)),
        (Rules(players=3, chips_block=True, turn_limit=3), (GreedyBot, RandomBot, GreedyBot)),
    ],
)
def test_exact_simulated_and_played_short_games_agree(rules, kinds):
    @cache
    def exact(state):
        if state.winners:
            return np.array([state.winners == (seat,) for seat in range(rules.players)], float)
        ends = next_positions(rules, state, kinds[state.seat] is GreedyBot)
        return sum(chance * exact(end) for end, chance in ends.items())

    bots = [kind(seat) for seat, kind in enumerate(kinds)]
    chances = exact(Game(rules, first=0).state)
    assert_wins(simulate_games(rules, bots, 30_000, seed=1, first=0), chances)
    assert_wins(played(Game, rules, bots, 400, first=0), chances)


@pytest.mark.parametrize("rules", [PRESETS["junior"], *GRID[::2]])
def test_whole_games_agree_with_played_ones(rules):
    bots = [GreedyBot(1), RandomBot(2), GreedyBot(3), GreedyBot(4)][: rules.players]
    simulated = simulate_games(rules, bots, 1000, seed=1)
    assert_alike(simulated, played(Game, rules, bots, 30))
    assert 0.5 < expected_turns(rules, bots, Game(rules).state) / simulated.mean_turns().value < 2


@pytest.mark.parametrize(("preset", "about"), [("junior", 50), ("classic", 100)])
def test_a_preset_lasts_about_as_long_as_its_description_says(preset, about):
    turns = simulate_games(PRESETS[preset], GREEDY, 500, seed=1).mean_turns()
    assert turns.value == pytest.approx(about, rel=0.1)


def test_games_at_the_cap_are_unfinished_and_those_that_end_there_are_not():
    results = simulate_games(Rules(layout=["a2"]), GREEDY, 6000, seed=1, max_turns=1)
    assert results.lengths == {1: 6000 - results.unfinished}
    assert_wins(results, (1 / 12, 0))


def test_games_go_on_from_a_position_with_its_roll_and_its_turns():
    state = position("a1", "h8", chips=["g7", "a3"], scores=(1, 1), seat=1, roll=1, turns=8)
    results = simulate_games(Rules(turn_limit=9), GREEDY, 50, state=state)
    assert (results.wins, results.lengths) == ((0, 50), {1: 50})


def test_what_cannot_be_simulated_is_refused():
    game = finished_game(GRID[0], 0)
    with pytest.raises(OptionError, match="either first or state"):
        simulate_games(Rules(), GREEDY, 10, first=0, state=game.states[0])
    with pytest.raises(IllegalMoveError, match="game is over"):
        simulate_games(Rules(), GREEDY, 10, state=game.state)
    with pytest.raises(LimitError, match="100,000,000 turns"):
        win_chances_along(Rules(), game.states, n=100_000)


def test_win_chances_are_greedy_games_that_seat_0_starts():
    rules = Rules(turn_limit=5)
    results = simulate_games(rules, GREEDY, 300, seed=4, first=0)
    assert win_chances(rules, n=300, seed=4) == (results.win_rate(0), results.win_rate(1))


def test_positions_in_one_batch_keep_their_own_results():
    rules, last_turn = Rules(turn_limit=9), position("a1", "h8", chips=["a2", "c8"], turns=8)
    states = [
        last_turn,
        replace(last_turn, winners=(1,)),
        replace(last_turn, roll=1),
        replace(last_turn, seat=1),
        replace(last_turn, winners=(0, 1)),
        replace(last_turn, scores=(0, 9), turns=7),
    ]
    exact = [(1 / 6, 0), (0, 1), (1, 0), (0, 1 / 6), (0, 0), (0, 1)]
    n = bulk.BATCH // 3 + 1  # So that one position's games span two batches.
    for estimates, chances in zip(
        win_chances_along(rules, states, n=n, seed=1), exact, strict=True
    ):
        for estimate, chance in zip(estimates, chances, strict=True):
            assert estimate.n == n
            assert_frequency(round(estimate.value * n), n, chance)


def test_a_finished_games_chances_are_certain():
    state = finished_game(GRID[0], 0).state
    estimate = win_chances(GRID[0], state)[state.winners[0]]
    assert (estimate.low, estimate.high) == (1, 1)
