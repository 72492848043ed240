from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from gamecore.chipsy_king import Game, GreedyBot, LookAheadBot, RandomBot, Rules
from gamecore.chipsy_king.bitboard import bits
from gamecore.chipsy_king.look_ahead import Search, valuations
from gamecore.chipsy_king.odds import FACES, chips_gained, expected_gain
from gamecore.chipsy_king.rules import legal_moves, move, options
from tests.agreement import assert_follows
from tests.chipsy_king.positions import GRID, position, real_positions


def choices(bot, state, n=300):
    return Counter(bot(Rules(), state) for _ in range(n))


def test_the_random_bot_picks_evenly():
    state = position("a1", "h8", chips=["a2"], roll=1)
    assert_follows(choices(RandomBot(1), state), dict.fromkeys(["a2", "b1", "b2"], 1 / 3))


def test_the_greedy_bot_takes_most_chips_and_breaks_ties_evenly():
    state = position("a1", "b2", chips=["a2", "b1"], roll=1)
    assert_follows(choices(GreedyBot(1), state), {"a2": 0.5, "b1": 0.5})
    assert set(choices(GreedyBot(1), replace(state, scores=(0, 2)))) == {"b2"}


@pytest.mark.parametrize("rules", GRID)
def test_the_search_moves_as_the_engine_does(rules):
    for state in real_positions(rules, rolled=True):
        search = Search(rules, state)
        moves = tuple(bits(options(rules, state, face).moves) for face in FACES)
        assert search.moves(search.now, state.seat) == moves


def lead(state, seat):
    return state.scores[seat] - fmean(s for at, s in enumerate(state.scores) if at != seat)


@pytest.mark.parametrize("rules", GRID)
def test_gain_is_the_mean_change_of_lead(rules):
    for state in real_positions(rules, rolled=True)[::5]:
        ranked = valuations(rules, state)
        assert sorted(valuation.square for valuation in ranked) == list(legal_moves(rules, state))
        for valuation in ranked:
            ends = (move(rules, state, valuation.square, lambda f=f: f)[0] for f in FACES)
            after = fmean(lead(end, state.seat) for end in ends)
            assert valuation.gain == pytest.approx(after - lead(state, state.seat))


def test_risk_is_what_a_greedy_reply_takes_from_the_lead():
    rules = Rules()
    for state in real_positions(rules, rolled=True)[::5]:
        for valuation in valuations(rules, state):
            after, event = move(rules, state, valuation.square, lambda: 1)
            if after.winners or event.captured is not None:
                continue
            losses = []
            for face in FACES:
                rolled = replace(after, roll=face)
                gains = {s: expected_gain(rules, rolled, s) for s in legal_moves(rules, rolled)}
                best = [square for square in gains if gains[square] == max(gains.values())]
                losses.append(
                    fmean([gains[s] * (1 if s in after.chips else 2) for s in best] or [0])
                )
            assert valuation.risk == pytest.approx(fmean(losses))
            assert valuation.risk >= chips_gained(rules, after).mean() - 1e-9


def test_the_working_of_one_move_counted_by_hand():
    # No reply reaches a chip, and from a2 only a 1 reaches the last one.
    state = position("a1", "h8", chips=["a2", "b3"], roll=1)
    best = valuations(Rules(), state)[0]
    assert (best.square, best.gain, best.risk, best.ending) == ("a2", 1, 0, 0)
    assert (best.prospects, best.total) == pytest.approx((1 / 6, 7 / 6))


def test_it_leaves_a_chip_that_would_cost_more():
    state = position("d1", "d4", chips=["d2", "h2"], scores=(10, 0), roll=1)
    assert set(choices(GreedyBot(1), state, n=5)) == {"d2"}
    assert "d2" not in choices(LookAheadBot(1), state, n=20)


@pytest.mark.parametrize(("scores", "ending"), [((3, 3), 1), ((2, 3), 0), ((1, 3), -1)])
def test_it_takes_the_last_chip_unless_that_loses(scores, ending):
    state = position("a1", "h8", chips=["a2"], scores=scores, roll=1)
    ranked = valuations(Rules(), state)
    (last_chip,) = (valuation for valuation in ranked if valuation.square == "a2")
    assert (last_chip.ending, last_chip.risk, last_chip.prospects) == (ending, 0, 0)
    assert (LookAheadBot(1)(Rules(), state) == "a2") == (ending >= 0)


def test_it_looks_no_further_than_the_turn_limit():
    state = position("d1", "d4", chips=["d2", "d3"], scores=(10, 0), roll=1)

    def chip(turn_limit):
        ranked = valuations(Rules(turn_limit=turn_limit), state)
        (found,) = (valuation for valuation in ranked if valuation.square == "d2")
        return found.risk > 0, found.prospects > 0

    assert [chip(1), chip(2), chip(3)] == [(False, False), (True, False), (True, True)]


def test_there_is_nothing_to_value_before_the_roll():
    assert valuations(Rules(), Game().state) == ()


@pytest.mark.parametrize("rules", [*GRID[:5], *GRID[7:], Rules(layout=["d4"])])
def test_look_ahead_bots_finish_a_game_among_themselves(rules):
    bots = [LookAheadBot(seat) for seat in range(rules.players)]
    assert Game(rules, seed=1).play_out(bots, max_turns=600)


def against_greedy(rules, games):
    """The look-ahead bot's seat and the last position of each game. Seats take turns."""
    for seed in range(games):
        seat, game = seed % rules.players, Game(rules, seed=seed)
        bots = [GreedyBot(seed)] * rules.players
        bots[seat] = LookAheadBot(seed)
        game.play_out(bots)
        yield seat, game.state


def test_it_wins_three_classic_games_in_four_against_the_greedy_bot():
    assert sum(end.winners == (seat,) for seat, end in against_greedy(Rules(), 28)) >= 21


def test_it_ends_ahead_of_two_greedy_bots():
    assert fmean(lead(end, seat) for seat, end in against_greedy(Rules(players=3), 6)) > 3
