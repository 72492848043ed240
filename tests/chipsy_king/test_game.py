"""Whole games, refused actions, and the moves against python-chess."""

import random

import chess
import pytest

from gamecore.chipsy_king import Game, Rules
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.rules import options
from gamecore.core.errors import GameError
from tests.chipsy_king.positions import GRID, finished_game, position


@pytest.mark.parametrize("rules", GRID)
@pytest.mark.parametrize("seed", range(4))
def test_chips_are_conserved_pieces_stay_apart_and_the_game_ends(rules, seed):
    game = finished_game(rules, seed)
    for state in game.states:
        assert len(state.chips) + sum(state.scores) == len(rules.chips)
        assert min(state.scores) >= 0
        assert len(set(state.pieces)) == rules.players
        assert state.chips.isdisjoint(state.pieces)
        assert state.seat == (game.states[0].seat + state.turns) % rules.players
        assert bool(state.winners) == (not state.chips or state.turns == rules.turn_limit)
    assert {game.state.scores[seat] for seat in game.state.winners} == {max(game.state.scores)}


@pytest.mark.parametrize("rules", GRID)
def test_a_seed_replays_and_undo_restores_both_position_and_dice(rules):
    original, game = finished_game(rules, 0), Game(rules, seed=0)
    for event in original.history:
        before, action = game.state, getattr(event, "end", "roll")
        assert game.act(action) == event
        game.undo()
        assert game.state == before
        assert game.act(action) == event
    assert game.states == original.states


@pytest.mark.parametrize(
    ("before", "action", "message"),
    [
        ([], "a2", "Roll the die before"),
        (["roll"], "roll", "Move to one of a4, b3, c2, d1, d4"),
        (["roll"], "a2", "does not lead to a2. Move to one of a4, b3, c2, d1, d4"),
        (["roll"], "z9", "not 'z9'"),
        (["roll"], 27, "not 27"),
        (["roll"], None, "not None"),
        (["roll", "d4", "roll"], "d4", "scripted rolls"),  # The capture's face is missing.
        (["roll", "d4", "roll", "h4"], "roll", "game is over"),
    ],
)
def test_a_refused_action_leaves_the_game_as_it_was(before, action, message):
    game = Game(Rules(turn_limit=2), rolls=[3, 4], first=0)
    for earlier in before:
        game.act(earlier)
    was = game.states, game.history, game.legal_moves()
    with pytest.raises(GameError, match=message):
        game.act(action)
    assert (game.states, game.history, game.legal_moves()) == was


def test_a_capture_takes_one_more_face():
    game = Game(rolls=[3, 4, 6, 2], first=0)
    for action in ("roll", "d4", "roll"):
        game.act(action)
    assert (game.move("d4").face, game.state.pieces, game.roll().face) == (6, ("a1", "d4"), 2)


def moves_by_chess(rules, state, face):
    start = chess.parse_square(state.pieces[0])
    board = chess.BaseBoard.empty()
    for square in (*state.pieces, *(state.chips if rules.chips_block else ())):
        board.set_piece_at(chess.parse_square(square), chess.Piece(chess.QUEEN, chess.WHITE))
    safe = {at for at, home in zip(state.pieces, rules.homes, strict=True) if home in state.pieces}

    def ends(steps, knight):
        found = {end for end in board.attacks(start) if chess.square_distance(start, end) == steps}
        found |= set(chess.SquareSet(chess.BB_KNIGHT_ATTACKS[start] if knight else 0))
        return set(map(chess.square_name, found)) - safe

    return tuple(sorted(ends(face, face == 3) or ends(7 - face, False)))


@pytest.mark.parametrize("chips_block", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_moves_are_a_queens_and_a_knights_attacks(players, chips_block):
    rules, source = Rules(players=players, chips_block=chips_block), random.Random(players)
    for start in SQUARES * 2:
        # Homes come often, so that captures are barred.
        others = dict.fromkeys(source.sample([*SQUARES, *rules.homes * 8], 40))
        others = [square for square in others if square != start]
        chips = others[players : players + source.randrange(30)]
        state = position(start, *others[: players - 1], chips=chips)
        for face in range(1, 7):
            assert options(rules, state, face).moves == moves_by_chess(rules, state, face)
