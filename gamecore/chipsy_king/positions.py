"""Checks a position that comes from outside the engine."""

from collections.abc import Set
from numbers import Integral

from gamecore.chipsy_king.board import INDEX
from gamecore.chipsy_king.layouts import MAX_CHIPS
from gamecore.chipsy_king.rules import SIDES, Rules, State, legal_moves
from gamecore.errors import IllegalMoveError, OptionError, shown
from gamecore.game import GAME_OVER, checked_rules
from gamecore.language import _


def checked_state(rules: Rules, state: object) -> State:
    rules = checked_rules(rules, Rules)
    try:
        if isinstance(state, State) and _fits(rules, state):
            return state
    except TypeError:  # A field of the wrong kind.
        pass
    raise OptionError(
        _(
            "state must be a position under these rules, such as game.state, not {given}.",
            given=shown(state),
        )
    )


def unfinished_state(rules: Rules, state: object) -> State:
    state = checked_state(rules, state)
    if state.winners:
        raise IllegalMoveError(_(GAME_OVER))
    return state


def _fits(rules: Rules, state: State) -> bool:
    seats = range(rules.players)
    numbers = (state.seat, state.turns, state.roll or 0, *state.scores)
    time_left = rules.turn_limit is None or state.turns < rules.turn_limit
    return (
        all(isinstance(number, Integral) for number in numbers)
        and len(state.pieces) == len(set(state.pieces)) == rules.players
        and len(state.scores) == len(state.conquered) == rules.players
        and isinstance(state.chips, Set)
        and all(square in INDEX for square in (*state.pieces, *state.chips))
        and state.chips.isdisjoint(state.pieces)
        and all(score in range(MAX_CHIPS + 1) for score in state.scores)
        and all(seat in seats for some in (*state.conquered, state.winners) for seat in some)
        and all(seat not in others for seat, others in enumerate(state.conquered))
        and state.seat in seats
        and state.turns >= 0
        and bool(state.winners or (state.chips and time_left))
        and state.roll in (None, *range(1, SIDES + 1))
        and (state.roll is None or bool(legal_moves(rules, state)))
    )
