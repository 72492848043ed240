"""Exact one-turn chances in a real position of Chipsy King."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from gamecore.chipsy_king.rules import SIDES, Moved, Rules, State, move, options, roll
from gamecore.probability.distribution import Distribution
from gamecore.simulation.game import changed, unfinished

FACES = range(1, SIDES + 1)


def faces_reaching_chip(rules: Rules, state: State) -> tuple[int, ...]:
    """The faces with which the player could land on a chip this turn."""
    return tuple(
        face for face in FACES if not state.chips.isdisjoint(options(rules, state, face).moves)
    )


def chip_chance(rules: Rules, state: State) -> Fraction:
    """The chance, before the roll, that this turn can reach a chip."""
    return Fraction(len(faces_reaching_chip(rules, state)), SIDES)


def faces_capturing(rules: Rules, state: State, square: str) -> tuple[int, ...]:
    """The faces with which the next player could capture, after this legal move."""
    after, _ = move(rules, state, square, lambda: 1)  # A capture's face moves no piece.
    if after.winners:
        return ()
    mine = after.pieces[state.seat]
    return tuple(face for face in FACES if mine in options(rules, after, face).moves)


def capture_chance(rules: Rules, state: State, square: str) -> Fraction:
    """The chance that the next player could capture, after this legal move."""
    return Fraction(len(faces_capturing(rules, state, square)), SIDES)


def expected_gain(rules: Rules, state: State, square: str) -> Fraction:
    """The chips that a legal move brings at once, a capture's roll taken at its mean."""
    gain = Fraction(square in state.chips)
    for seat, chips in enumerate(state.scores):
        if seat == state.seat:
            continue
        if square == rules.homes[seat] and seat not in state.conquered[state.seat]:
            gain += min(1, chips)
        if square == state.pieces[seat]:
            gain += Fraction(sum(min(face, chips) for face in FACES), SIDES)
    return gain


@dataclass(frozen=True)
class TurnChances:
    """The chances that this turn allows each thing. One face may allow several of them."""

    chip: Fraction
    capture: Fraction
    conquest: Fraction
    lost_turn: Fraction


def turn_chances(rules: Rules, state: State) -> TurnChances:
    """What this turn may bring. Once the die is rolled, each chance is 0 or 1."""
    rolls = _after_each_face(rules, state)
    outcomes = [
        [_moved(rules, rolled, square, 1) for square in moves] for rolled, moves in rolls.items()
    ]

    def share(faces: list[bool]) -> Fraction:
        return Fraction(sum(faces), len(faces))

    return TurnChances(
        chip=share([any(m.chip for m in moves) for moves in outcomes]),
        capture=share([any(m.captured is not None for m in moves) for moves in outcomes]),
        conquest=share([any(m.conquered is not None for m in moves) for moves in outcomes]),
        lost_turn=share([not moves for moves in outcomes]),
    )


def chips_gained(rules: Rules, state: State) -> Distribution[int]:
    """The chips that this turn brings a greedy player, given the roll if it has been made."""
    weights: defaultdict[int, Fraction] = defaultdict(Fraction)
    for rolled, moves in _after_each_face(rules, state).items():
        gains = {square: expected_gain(rules, state, square) for square in moves}
        best = [square for square in moves if gains[square] == max(gains.values())]
        weights[0] += not moves
        for square in best:
            for face in FACES:
                moved = _moved(rules, rolled, square, face)
                weights[moved.chip + moved.tribute + moved.loot] += Fraction(1, SIDES * len(best))
    return Distribution(weights)


def next_states(rules: Rules, state: State, action: str) -> Distribution[State]:
    """The positions that "roll" or a move to this square may lead to, with their chances."""
    state = unfinished(state)
    if action == "roll":
        return Distribution(roll(rules, state, partial(int, face))[0] for face in FACES)
    after, moved = move(rules, state, action, lambda: 1)
    others = () if moved.captured is None else FACES[1:]
    return Distribution([after, *(move(rules, state, action, partial(int, f))[0] for f in others)])


def _after_each_face(rules: Rules, state: State) -> dict[State, tuple[str, ...]]:
    """The equally likely positions after the roll, each with its moves."""
    state = unfinished(state)
    faces = FACES if state.roll is None else (state.roll,)
    return {changed(state, roll=face): options(rules, state, face).moves for face in faces}


def _moved(rules: Rules, state: State, square: str, capture_face: int) -> Moved:
    return move(rules, state, square, lambda: capture_face)[1]
