from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from gamecore.chipsy_king import (
    Game,
    GreedyBot,
    Rules,
    capture_chance,
    chip_chance,
    chips_gained,
    turn_chances,
    win_chances,
)
from gamecore.chipsy_king.odds import FACES, TurnChances, expected_gain
from gamecore.chipsy_king.rules import legal_moves, move, roll
from gamecore.core.dice import Dice
from gamecore.core.errors import IllegalMoveError, OptionError
from tests.agreement import assert_follows
from tests.chipsy_king.positions import GRID, finished_game, position, real_positions

# A 1 reaches the chip, a 2 the piece and a 4 the home. A 5 turns into a 2 and a 6 into a 1.
BUSY = position("d4", "d6", chips=["c3"], scores=(0, 3))


def test_one_turns_chances_counted_by_hand():
    third, sixth = Fraction(1, 3), Fraction(1, 6)
    assert turn_chances(Rules(), BUSY) == TurnChances(third, third, sixth, 0)
    assert chip_chance(Rules(), BUSY) == third
    assert chips_gained(Rules(), BUSY) == {
        0: sixth,
        1: third + sixth + third * sixth,
        2: third * sixth,
        3: third * 4 * sixth,
    }


def test_a_walled_in_piece_loses_its_turn_with_a_2_a_4_or_a_5():
    rules = Rules(chips_block=True)
    state = Game(rules, first=0).state
    assert turn_chances(rules, state) == TurnChances(Fraction(1, 2), 0, 0, Fraction(1, 2))
    assert chips_gained(rules, state) == {0: Fraction(1, 2), 1: Fraction(1, 2)}


def test_a_roll_that_is_made_settles_the_chances():
    assert turn_chances(Rules(), replace(BUSY, roll=5)) == TurnChances(0, 1, 0, 0)
    assert chips_gained(Rules(), replace(BUSY, roll=4)) == {1: 1}


def test_a_captures_mean_loot():
    states = (position("d4", "d6", scores=(0, chips), roll=2) for chips in range(8))
    means = [str(expected_gain(Rules(), state, "d6")) for state in states]
    assert means == ["0", "1", "11/6", "5/2", "3", "10/3", "7/2", "7/2"]


def test_the_chance_of_being_captured():
    state = position("d1", "d4", roll=1)
    chances = {square: capture_chance(Rules(), state, square) for square in ("d2", "c2", "c1")}
    assert chances == {"d2": Fraction(1, 3), "c2": Fraction(1, 6), "c1": 0}


def test_nobody_is_captured_at_home_or_after_the_end():
    assert capture_chance(Rules(), position("a2", "c3", roll=1), "a1") == 0
    assert capture_chance(Rules(), position("d1", "d4", chips=["d2"], roll=1), "d2") == 0


@pytest.mark.parametrize("rules", GRID)
def test_expected_gain_is_the_mean_of_what_the_engine_pays(rules):
    for state in real_positions(rules, rolled=True)[::4]:
        for square in legal_moves(rules, state):
            ends = (move(rules, state, square, lambda face=face: face)[0] for face in FACES)
            gains = [end.scores[state.seat] - state.scores[state.seat] for end in ends]
            assert expected_gain(rules, state, square) == Fraction(sum(gains), 6)


@pytest.mark.parametrize("rules", GRID)
def test_a_greedy_bot_gains_what_the_distribution_says(rules):
    state = max(real_positions(rules, rolled=False), key=lambda s: turn_chances(rules, s).capture)
    dice, bot, gains = Dice(6, seed=1), GreedyBot(1), Counter()
    for _ in range(400):
        after, _ = roll(rules, state, dice.face)
        if after.roll:
            after, _ = move(rules, after, bot(rules, after), dice.face)
        gains[after.scores[state.seat] - state.scores[state.seat]] += 1
    assert_follows(gains, chips_gained(rules, state))


@pytest.mark.parametrize("question", [turn_chances, chips_gained, chip_chance, win_chances])
@pytest.mark.parametrize(
    ("state", "message"),
    [
        (lambda: "d4", r"state must be made with chipsy_king\.State"),
        (lambda: position("a1", "a8", "h8"), r"state\.pieces cannot be"),
        (lambda: position("d4", "d4"), r"state\.pieces cannot be"),
        (lambda: position("d4", "z9"), "not 'z9'"),
        (lambda: position("d4", "h8", chips=["d4"]), r"state\.chips cannot be"),
        (lambda: position("d4", "h8", chips=[]), r"state\.chips cannot be"),
        (lambda: position("d4", "h8", scores=(0, -1)), r"scores\[1\] .* not -1"),
        (lambda: position("d4", "h8", scores=5), "scores must be a list"),
        (lambda: position("d4", "h8", seat=2), r"state\.seat cannot be 2"),
        (lambda: position("d4", "h8", seat=1.0), "seat must be a whole number"),
        (lambda: position("d4", "h8", roll=7), "roll .* 1 to 6, not 7"),
        (lambda: position("d4", "h8", turns=10), r"state\.turns cannot be 10"),
        (lambda: position("d4", "h8", conquered=[[0], []]), r"state\.conquered cannot be"),
    ],
)
def test_a_position_that_does_not_fit_the_rules_is_refused(question, state, message):
    with pytest.raises(OptionError, match=message):
        question(Rules(turn_limit=10), state())


@pytest.mark.parametrize("question", [turn_chances, chips_gained])
def test_a_finished_game_has_no_next_turn(question):
    with pytest.raises(IllegalMoveError, match="game is over"):
        question(GRID[0], finished_game(GRID[0], 0).state)
