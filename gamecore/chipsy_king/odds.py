"""Exact one-turn chances in a real position of Chipsy King."""

from fractions import Fraction

from gamecore.chipsy_king.rules import SIDES, Rules, State, move, options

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
