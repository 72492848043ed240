"""The rules of Chipsy King, as pure functions from a state and the faces to the next state."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from operator import contains
from types import MappingProxyType
from typing import Annotated

from gamecore.chipsy_king.board import HOMES, Square, checked_square, paths
from gamecore.chipsy_king.layouts import LAYOUTS, MAX_CHIPS, checked_layout
from gamecore.core.display import DrawsItself
from gamecore.core.errors import IllegalMoveError
from gamecore.core.language import _
from gamecore.simulation.game import changed, replaced

PLAYERS_RANGE = (2, 4)
TURN_LIMIT_RANGE = (1, 1_000_000)
SIDES = 6
KNIGHT_FACE = 3
Layout = Annotated[str | Collection[str], checked_layout]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of Chipsy King, such as `Rules(players=3, layout=["d4", "e5"])`.

    `layout` is a layout's name or the squares with chips. With `chips_block` no move may cross a
    chip. `turn_limit` ends the game after so many turns, counting every seat's.
    """

    players: Annotated[int, *PLAYERS_RANGE] = 2
    layout: Layout = "ring"
    chips_block: bool = False
    turn_limit: Annotated[int, *TURN_LIMIT_RANGE] | None = None

    @property
    def sides(self) -> int:
        """How many faces the die has."""
        return SIDES

    @property
    def homes(self) -> tuple[str, ...]:
        """Each seat's corner, where its piece starts."""
        return HOMES[self.players]

    @property
    def chips(self) -> frozenset[str]:
        """The squares that hold a chip at the start."""
        return LAYOUTS[self.layout] if isinstance(self.layout, str) else frozenset(self.layout)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {"junior": Rules(layout="centre"), "classic": Rules(), "blockade": Rules(chips_block=True)}
)


@dataclass(frozen=True, kw_only=True)
class State(DrawsItself):
    """A position: each seat's square and score, the chips on the board, and the seat to move."""

    pieces: Annotated[tuple[Square, ...], 1, PLAYERS_RANGE[1]]
    chips: frozenset[Square]
    scores: Annotated[tuple[Annotated[int, 0, MAX_CHIPS], ...], 1, PLAYERS_RANGE[1]]
    conquered: tuple[frozenset[int], ...]
    """For each seat, the opponents whose homes it has conquered."""
    seat: int = 0
    roll: Annotated[int, 1, SIDES] | None = None
    """The face that waits for its move."""
    turns: int = 0
    winners: tuple[int, ...] = ()

    def _fields_fit(self, rules: Rules) -> Iterator[tuple[str, bool]]:
        seats = range(rules.players)
        yield "pieces", len(self.pieces) == len(set(self.pieces)) == len(seats)
        yield "chips", self.chips.isdisjoint(self.pieces) and bool(self.chips or self.winners)
        yield "scores", len(self.scores) == len(seats)
        yield (
            "conquered",
            len(self.conquered) == len(seats) and set(seats).issuperset(chain(*self.conquered)),
        )
        yield "conquered", not any(map(contains, self.conquered, seats))
        yield "seat", self.seat in seats
        yield "winners", set(seats).issuperset(self.winners)
        yield "turns", 0 <= self.turns < (rules.turn_limit or math.inf) + bool(self.winners)
        yield "roll", self.roll is None or bool(legal_moves(rules, self))

    def __repr__(self) -> str:
        written = {name: repr(value) for name, value in vars(self).items()}
        # A set of names comes in another order in every kernel.
        written["chips"] = f"frozenset({sorted(self.chips)})"
        return f"State({', '.join(f'{name}={value}' for name, value in written.items())})"


@dataclass(frozen=True)
class Barred:
    """A capture that the roll would reach but may not make: `guard` stands on the victim's home."""

    square: str
    victim: int
    guard: int


@dataclass(frozen=True)
class Rolled:
    """What a face allows. `steps` is the number used, or None when the turn is lost."""

    seat: int
    face: int
    steps: int | None
    moves: tuple[str, ...]
    barred: tuple[Barred, ...]


@dataclass(frozen=True)
class Moved:
    """A move. `tribute` is stolen from the `conquered` seat, and `loot` from the `captured` one."""

    seat: int
    start: str
    end: str
    chip: bool
    conquered: int | None = None
    tribute: int = 0
    captured: int | None = None
    face: int | None = None
    loot: int = 0


Event = Rolled | Moved


_START = State(pieces=(), chips=frozenset(), scores=(), conquered=())


def opening(rules: Rules, first: int) -> State:
    return changed(
        _START,
        pieces=rules.homes,
        chips=rules.chips,
        scores=(0,) * rules.players,
        conquered=(frozenset(),) * rules.players,
        seat=first,
    )


def options(rules: Rules, state: State, face: int) -> Rolled:
    """The moves that this face gives the player, turning it over if it has none itself."""
    blockers = state.chips.union(state.pieces) if rules.chips_block else frozenset(state.pieces)
    barred = []
    for steps, knight in ((face, face == KNIGHT_FACE), (SIDES + 1 - face, False)):
        moves = []
        for end, between in paths(state.pieces[state.seat], steps, knight):
            if not blockers.isdisjoint(between):
                continue
            victim = _seat_on(state.pieces, end)
            guard = None if victim is None else _seat_on(state.pieces, rules.homes[victim])
            if victim is not None and guard is not None:
                barred.append(Barred(end, victim, guard))
            else:
                moves.append(end)
        if moves:
            return Rolled(state.seat, face, steps, tuple(moves), tuple(barred))
    return Rolled(state.seat, face, None, (), tuple(barred))


def legal_moves(rules: Rules, state: State) -> tuple[str, ...]:
    return () if state.roll is None else options(rules, state, state.roll).moves


def legal_actions(rules: Rules, state: State) -> tuple[str, ...]:
    """What a bot may return now: "roll", or after the roll one of the squares that it leads to."""
    if state.winners:
        return ()
    return ("roll",) if state.roll is None else legal_moves(rules, state)


def roll(rules: Rules, state: State, roll_face: Callable[[], int]) -> tuple[State, Rolled]:
    if state.roll is not None:
        allowed = ", ".join(legal_moves(rules, state))
        raise IllegalMoveError(
            _("You have rolled already. Move to one of {allowed}.", allowed=allowed)
        )
    event = options(rules, state, roll_face())
    return changed(state, roll=event.face) if event.moves else _end_turn(rules, state), event


def move(
    rules: Rules, state: State, square: str, roll_face: Callable[[], int]
) -> tuple[State, Moved]:
    """Make a move. The die is asked for a face only on a capture."""
    square, seat = checked_square(square), state.seat
    if state.roll is None:
        raise IllegalMoveError(_("Roll the die before you move."))
    if square not in (allowed := legal_moves(rules, state)):
        raise IllegalMoveError(
            _(
                "This roll does not lead to {square}. Move to one of {allowed}.",
                square=square,
                allowed=", ".join(allowed),
            )
        )

    event = Moved(seat, state.pieces[seat], square, chip=square in state.chips)
    scores, conquered = list(state.scores), state.conquered
    pieces = replaced(state.pieces, seat, square)
    scores[seat] += event.chip

    def steal(victim: int, chips: int) -> int:
        stolen = min(chips, scores[victim])
        scores[victim] -= stolen
        scores[seat] += stolen
        return stolen

    owner = _seat_on(rules.homes, square)
    if owner is not None and owner != seat and owner not in conquered[seat]:
        conquered = replaced(conquered, seat, conquered[seat] | {owner})
        event = replace(event, conquered=owner, tribute=steal(owner, 1))
    if (victim := _seat_on(state.pieces, square)) is not None:
        face = roll_face()
        pieces = replaced(pieces, victim, rules.homes[victim])
        event = replace(event, captured=victim, face=face, loot=steal(victim, face))
    chips = state.chips - {square} if event.chip else state.chips
    moved = changed(state, pieces=pieces, chips=chips, scores=tuple(scores), conquered=conquered)
    return _end_turn(rules, moved), event


def leaders(state: State) -> tuple[int, ...]:
    """Who would win now: most chips, then most homes conquered."""
    ranks = list(zip(state.scores, map(len, state.conquered), strict=True))
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def _seat_on(squares: tuple[str, ...], square: str) -> int | None:
    return squares.index(square) if square in squares else None


def _end_turn(rules: Rules, state: State) -> State:
    turns = state.turns + 1
    winners = leaders(state) if not state.chips or turns == rules.turn_limit else ()
    seat = (state.seat + 1) % rules.players
    return changed(state, seat=seat, roll=None, turns=turns, winners=winners)
