"""The rules of High Noon, as pure functions from a state and a shot to the next state."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Annotated

from gamecore.core.annotation_checks import check_for
from gamecore.core.display import DrawsItself
from gamecore.core.errors import IllegalMoveError, OptionError, number, settle, shown
from gamecore.core.language import _
from gamecore.core.public_calls import checks_itself
from gamecore.high_noon.flick import BOT_STRENGTH, MAX_LENGTH, Shooter, Sight, Slide
from gamecore.simulation.game import GAME_OVER, changed

RANGES = {"players": (2, 4), "discs": (0, 20), "sides": (2, 12)}
DISTANCE_RANGE = (10, 150)
Discs = Annotated[int, *RANGES["discs"]]
Sides = Annotated[int, *RANGES["sides"]]


class _DefaultShooters(tuple[Shooter, ...]):
    """Shooters that nobody chose, so that `replace(rules, players=3)` may seat more."""

    __slots__ = ()


def _shooters(given: object) -> object:
    return _DefaultShooters() if given is None else check_for(Sequence[Shooter])("shooters", given)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of High Noon, such as `Rules(distance=30, discs=5)`.

    `distance` is in cm, and `shooters` has one `Shooter` per seat. With `out_at_zero`, losing the
    last disc puts a player out.
    """

    players: Annotated[int, *RANGES["players"]] = 2
    distance: Annotated[float, *DISTANCE_RANGE] = 40.0
    discs: Discs = 10
    sides: Sides = 6
    out_at_zero: bool = False
    shooters: Annotated[Sequence[Shooter], _shooters] = _DefaultShooters()

    def __post_init__(self) -> None:
        if self.out_at_zero and self.discs == 0:
            raise OptionError(_("With out_at_zero=True a tower needs at least 1 disc, not 0."))
        if isinstance(self.shooters, _DefaultShooters):
            settle(self, shooters=_DefaultShooters((Shooter(),) * self.players))
        elif len(self.shooters) == self.players:
            settle(self, shooters=tuple(self.shooters))
        else:
            message = _(
                "shooters must be a list of {players} Shooter(...), one per seat, not {given}."
            )
            raise OptionError(message.format(players=self.players, given=shown(self.shooters)))


@dataclass(frozen=True, kw_only=True)
class State(DrawsItself):
    """A position: the discs in each tower (None once it is out), and the seat to shoot."""

    towers: Annotated[tuple[Discs | None, ...], *RANGES["players"]]
    seat: int = 0
    winners: tuple[int, ...] = ()

    def _fields_fit(self, rules: Rules) -> Iterator[tuple[str, bool]]:
        heights = {None, *range(rules.out_at_zero, rules.discs + 1)}
        yield "towers", len(self.towers) == rules.players and heights.issuperset(self.towers)
        yield "seat", 0 <= self.seat < rules.players and self.towers[self.seat] is not None


@checks_itself  # When it is played.
@dataclass(frozen=True)
class Flick:
    """A shot as it is intended: `offset` degrees clockwise of the target's centre."""

    target: int
    offset: float = 0
    length: float | None = None


@dataclass(frozen=True)
class Event:
    """A shot. `face` is None unless it did damage; a recorded one has no `flick` or `slide`."""

    seat: int
    hit: int | None
    face: int | None
    fallen: int
    out: int | None
    flick: Flick | None = None
    slide: Slide | None = None
    face_was_given: bool = field(default=False, repr=False, compare=False)


def opening(rules: Rules, first: int) -> State:
    return State(towers=(rules.discs,) * rules.players, seat=first)


def place(rules: Rules, seat: int) -> tuple[float, float]:
    """A tower's cm east and north of the middle. Seats run clockwise round a regular polygon."""
    radius = rules.distance / (2 * math.sin(math.pi / rules.players))
    bearing = math.pi + math.tau * (seat + 0.5) / rules.players
    return radius * math.sin(bearing), radius * math.cos(bearing)


def sight(rules: Rules, seat: int, target: int) -> Sight:
    (x, y), (target_x, target_y) = place(rules, seat), place(rules, target)
    diagonal = rules.players == 4 and abs(seat - target) == 2
    return Sight(
        math.degrees(math.atan2(target_x - x, target_y - y)),
        rules.distance * math.sqrt(2) if diagonal else rules.distance,
    )


def opponents(state: State) -> tuple[int, ...]:
    """Whom the player may shoot at, clockwise from their seat."""
    players = len(state.towers)
    clockwise = ((state.seat + step) % players for step in range(1, players))
    return tuple(seat for seat in clockwise if state.towers[seat] is not None)


def legal_actions(rules: Rules, state: State) -> tuple[Flick, ...]:
    """A usual flick at each opponent who is still in. Any other offset and length is legal too."""
    return tuple(
        Flick(seat, 0, BOT_STRENGTH * tower.distance)
        for seat, tower in sights(rules, state).items()
    )


def sights(rules: Rules, state: State) -> dict[int, Sight]:
    return {seat: sight(rules, state.seat, seat) for seat in opponents(state)}


def own_discs(state: State) -> int:
    return state.towers[state.seat] or 0


def checked_target(name: str, state: State, seat: object) -> int:
    allowed = opponents(state)
    if isinstance(seat, Integral) and not isinstance(seat, bool) and int(seat) in allowed:
        return int(seat)
    raise IllegalMoveError(
        _(
            "{name} must be the seat of an opponent who is still in ({allowed}), not {given}.",
            name=name,
            allowed=", ".join(map(str, sorted(allowed))),
            given=shown(seat),
        )
    )


def checked_flick(rules: Rules, state: State, flick: object) -> tuple[Flick, float]:
    """A flick that may be made now, and its length: a bot's, unless it names one."""
    if not isinstance(flick, Flick):
        raise IllegalMoveError(
            _("A move in High Noon is a Flick(target), not {given}.", given=shown(flick))
        )
    target = checked_target("target", state, flick.target)
    offset = number("offset", flick.offset, -180, 180)
    usual = BOT_STRENGTH * sight(rules, state.seat, target).distance
    length = number("length", usual if flick.length is None else flick.length, 0, MAX_LENGTH)
    return Flick(target, offset, length), length


def some_opponents(state: State) -> tuple[int, ...]:
    if seats := opponents(state):
        return seats
    raise IllegalMoveError(_(GAME_OVER))


def after_loss(rules: Rules, discs: int, loss: int) -> int | None:
    """What is left of a tower that has to give up `loss` discs; None if its owner is out."""
    left = discs - loss
    return None if left < 0 or (left == 0 and rules.out_at_zero) else left


def shoot(
    rules: Rules, state: State, hit: int | None, fallen: int, roll_face: Callable[[], int]
) -> tuple[State, Event]:
    """Apply a shot. The die is asked for its face only if that does damage."""
    towers = list(state.towers)
    towers[state.seat] = after_loss(rules, own_discs(state), fallen)
    face = None
    out = state.seat if towers[state.seat] is None else None
    if hit is not None and out is None:
        face = roll_face()
        towers[hit] = after_loss(rules, towers[hit] or 0, face)
        out = hit if towers[hit] is None else None
    standing = tuple(seat for seat, discs in enumerate(towers) if discs is not None)
    following = next((seat for seat in standing if seat > state.seat), standing[0])
    winners = standing if len(standing) == 1 else ()
    after = changed(state, towers=tuple(towers), seat=following, winners=winners)
    return after, Event(state.seat, hit, face, fallen, out)
