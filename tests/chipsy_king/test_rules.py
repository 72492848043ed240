"""Each rule and each ruling, by name."""

import pytest

from gamecore.chipsy_king import PRESETS, Game, GreedyBot, RandomBot, Rules
from gamecore.chipsy_king.board import CORNERS, SQUARES
from gamecore.chipsy_king.rules import Barred, options, roll
from gamecore.core.errors import IllegalMoveError, OptionError
from tests.chipsy_king.positions import moved, position


def rolled(state, face, **rules):
    return options(Rules(players=len(state.pieces), **rules), state, face)


def test_rule_each_piece_starts_at_home_with_44_chips_on_the_board():
    state = Game(Rules(players=4)).state
    assert (sorted(state.pieces), len(state.chips), state.scores) == (sorted(CORNERS), 44, (0,) * 4)


def test_rule_a_piece_moves_exactly_the_roll_straight_or_diagonally():
    moves = rolled(position("d4", "h8"), 2).moves
    assert moves == ("b2", "b4", "b6", "d2", "d6", "f2", "f4", "f6")


def test_rule_a_piece_does_not_pass_over_another():
    assert rolled(position("a1", "b2"), 4).moves == ("a5", "e1")


def test_rule_a_3_also_allows_a_knights_move_which_jumps():
    assert rolled(position("a1", "a2", "b2", "b1"), 3).moves == ("b3", "c2")


def test_rule_without_a_move_the_opposite_face_is_used():
    event = rolled(position("d4", "h8"), 6)
    assert (event.face, event.steps, len(event.moves)) == (6, 1, 8)


def test_rule_without_a_move_there_either_the_turn_is_lost():
    before = position("a1", "a2", "b2", "b1")
    after, event = roll(Rules(players=4), before, lambda: 2)
    assert (event.steps, event.moves) == (None, ())
    assert (after.seat, after.roll, after.turns, after.pieces) == (1, None, 1, before.pieces)


def test_rule_landing_on_a_chip_collects_it_and_passing_over_does_not():
    after, event = moved(position("a1", "h8", chips=["a2", "a3"], roll=2), "a3")
    assert (after.scores, after.chips, after.seat, event.chip) == ((1, 0), {"a2"}, 1, True)


def test_rule_landing_on_a_home_conquers_it_and_steals_one_chip():
    after, event = moved(position("g7", "c1", scores=(0, 5), roll=1), "h8")
    assert (after.scores, after.conquered) == ((1, 4), ({1}, set()))
    assert (event.conquered, event.tribute) == (1, 1)


def test_rule_a_home_is_conquered_once_per_opponent():
    before = position("g8", "c1", "d1", scores=(0, 5, 5), conquered=[[2], [], []], roll=1)
    assert moved(before, "h8")[0].scores == (0, 5, 5)
    other_home = position("b8", "c1", "d1", scores=(0, 5, 5), conquered=[[2], [], [1]], roll=1)
    assert moved(other_home, "a8")[0].scores == (1, 4, 5)


def test_rule_ones_own_home_is_not_conquered():
    after, _ = moved(position("b2", "c8", roll=1), "a1")
    assert after.conquered == (set(), set())


def test_rule_a_capture_sends_home_and_steals_a_second_roll():
    after, event = moved(position("d4", "d6", scores=(1, 9), roll=2), "d6", face=5)
    assert (after.pieces, after.scores) == (("d6", "h8"), (6, 4))
    assert (event.captured, event.face, event.loot) == (1, 5, 5)


def test_rule_no_capture_while_another_piece_is_on_the_victims_home():
    event = rolled(position("d4", "d6", "a8"), 2)
    assert "d6" not in event.moves
    assert event.barred == (Barred("d6", victim=1, guard=2),)


def test_rule_the_last_chip_ends_the_game_and_most_chips_win():
    after, _ = moved(position("a1", "h8", chips=["a2"], scores=(1, 3), roll=1), "a2")
    assert after.winners == (1,)


def test_rule_a_tie_goes_to_most_homes_conquered():
    before = position("a1", "h8", chips=["a2"], scores=(2, 3), conquered=[[], [0]], roll=1)
    assert moved(before, "a2")[0].winners == (1,)


@pytest.mark.parametrize("homes", [("a1", "h8"), ("a1", "a8", "h8"), ("a1", "a8", "h8", "h1")])
def test_ruling_homes_by_seat(homes):
    assert Game(Rules(players=len(homes))).state.pieces == homes


def test_ruling_a_corner_without_a_player_is_an_ordinary_square():
    after, event = moved(position("a7", "h8", scores=(0, 5), roll=1), "a8")
    assert (after.scores, event.conquered) == ((0, 5), None)


def test_ruling_the_highest_roll_starts_and_those_tied_roll_again():
    game = Game(Rules(players=3), rolls=[5, 2, 5, 1, 4])
    assert (game.state.seat, game.start_rolls[1]) == (2, ((0, 1), (2, 4)))


def test_ruling_the_layouts_ring_and_centre():
    centre = {file + rank for file in "cdef" for rank in "3456"}
    assert Rules(layout="centre").chips == centre
    assert Rules().chips == set(SQUARES) - centre - set(CORNERS)


def test_ruling_a_layout_is_any_1_to_60_squares_that_are_not_corners():
    assert Rules(layout=["D4"]).chips == {"d4"}
    assert len(Rules(layout=set(SQUARES) - set(CORNERS)).chips) == 60
    assert Rules(layout=["b2", "a2"]) == Rules(layout={"a2", "b2"})


def test_ruling_chips_bar_the_way_only_with_chips_block_and_can_be_landed_on():
    state = position("a1", "h8", chips=["a2", "c1"])
    assert rolled(state, 2).moves == ("a3", "c1", "c3")
    assert rolled(state, 2, chips_block=True).moves == ("c1", "c3")


def test_ruling_a_player_who_can_move_must_and_cannot_turn_the_face_over():
    game = Game(rolls=[6, 1], first=0)
    game.roll()
    assert game.legal_moves() == ("a7", "g1", "g7")
    with pytest.raises(IllegalMoveError):
        game.roll()


def test_ruling_the_knights_move_is_an_alternative_to_three_squares():
    assert rolled(position("a1", "h8"), 3).moves == ("a4", "b3", "c2", "d1", "d4")


def test_ruling_a_4_turned_over_allows_no_knights_move():
    state = position("a1", "h8", chips=["a4", "d4", "d1"])
    event = rolled(state, 4, chips_block=True)
    assert (event.steps, event.moves) == (3, ("a4", "d1", "d4"))


def test_ruling_nobody_loses_more_chips_than_they_hold():
    after, event = moved(position("d4", "d6", scores=(0, 2), roll=2), "d6", face=6)
    assert (after.scores, event.loot) == ((2, 0), 2)


def test_ruling_a_home_is_conquered_even_if_its_owner_has_no_chip():
    after, _ = moved(position("g7", "c1", roll=1), "h8")
    assert (after.scores, after.conquered[0]) == ((0, 0), {1})


def test_ruling_the_guard_is_judged_before_the_move_so_the_mover_counts():
    event = rolled(position("h8", "h6"), 2)
    assert (event.moves, event.barred) == (("f6", "f8"), (Barred("h6", victim=1, guard=0),))


def test_ruling_a_piece_on_its_own_home_is_safe():
    assert "h8" not in rolled(position("g7", "h8"), 1).moves


def test_ruling_a_barred_capture_is_no_move_so_the_face_turns_over():
    assert rolled(position("d4", "h8"), 4).moves == ("d8", "h4")
    event = rolled(position("d4", "h8", chips=["d5", "e4"]), 4, chips_block=True)
    assert event.steps == 3


def test_ruling_conquest_and_capture_on_one_square():
    after, event = moved(position("a7", "c1", "a8", scores=(0, 3, 5), roll=1), "a8", face=2)
    assert (event.conquered, event.captured) == (1, 2)
    assert (after.scores, after.pieces) == ((3, 2, 3), ("a8", "c1", "h8"))


def test_ruling_a_captures_roll_is_made_even_if_the_victim_has_no_chips():
    _, event = moved(position("d4", "d6", roll=2), "d6", face=4)
    assert (event.face, event.loot) == (4, 0)


def test_ruling_a_tie_in_chips_and_homes_is_a_shared_win():
    after, _ = moved(position("a1", "a8", "h8", chips=["a2"], scores=(2, 1, 3), roll=1), "a2")
    assert after.winners == (0, 2)


def test_ruling_the_presets():
    assert dict(PRESETS) == {
        "junior": Rules(layout="centre"),
        "classic": Rules(),
        "blockade": Rules(chips_block=True),
    }


def test_ruling_a_turn_limit_scores_the_game_as_it_stands():
    game = Game(Rules(turn_limit=2), rolls=[1, 2], first=0)
    for action in ("roll", "a2", "roll"):
        game.act(action)
    assert not game.state.winners
    game.move("f6")
    assert game.state.winners == (0,)


def test_ruling_a_lost_turn_counts_towards_the_limit():
    state = position("a1", "a2", "b2", "b1", scores=(0, 0, 1, 0))
    assert roll(Rules(players=4, turn_limit=1), state, lambda: 2)[0].winners == (2,)


def test_ruling_a_game_between_bots_has_a_cap_and_is_then_unfinished():
    game = Game(seed=1)
    assert game.play_out([RandomBot(1), GreedyBot(1)], max_turns=10) == ()
    assert game.state.turns == 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "from 2 to 4, not 5"),
        ({"players": 1}, "from 2 to 4, not 1"),
        ({"layout": "spiral"}, "'ring', 'centre' or a list of 1 to 60 squares, not 'spiral'"),
        ({"layout": []}, "1 to 60 squares"),
        ({"layout": None}, "not None"),
        ({"layout": ["a8"]}, "not on a8"),
        ({"layout": ["i9"]}, "not 'i9'"),
        ({"layout": ["d4", "D4"]}, "d4 twice"),
        ({"chips_block": 1}, "True or False, not 1"),
        ({"turn_limit": 0}, "turn_limit must be .* not 0"),
    ],
)
def test_an_option_out_of_range_is_named(options, message):
    with pytest.raises(OptionError, match=message):
        Rules(**options)
