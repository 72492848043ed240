"""The rules of Run For It, as pure functions from a state and the faces to the next state."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from gamecore.core.display import DrawsItself
from gamecore.core.errors import IllegalMoveError, shown
from gamecore.core.language import _
from gamecore.simulation.game import changed, replaced

RANGES = {
    "players": (2, 8),
    "dice": (1, 12),
    "sides": (2, 12),
    "target": (1, 500),
    "points_per_die": (1, 50),
}
RETRIES_RANGE = (0, 10)
ENDLESS = 10**9
"""More retries than any turn will see."""
EQUAL_DICE_FOR_RETRY = 3

Action = Literal["roll", "bank"]
Outcome = Literal["run", "complete", "retry", "no_start", "bust", "bank"]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of Run For It, such as `Rules(dice=4, target=50)`.

    `retries` is how often a turn may repeat an opening throw without a 1; None is no limit.
    """

    players: Annotated[int, *RANGES["players"]] = 2
    dice: Annotated[int, *RANGES["dice"]] = 6
    sides: Annotated[int, *RANGES["sides"]] = 6
    target: Annotated[int, *RANGES["target"]] = 100
    points_per_die: Annotated[int, *RANGES["points_per_die"]] = 5
    retries: Annotated[int, *RETRIES_RANGE] | None = 1

    @property
    def complete_run(self) -> int:
        """The length at which a run banks itself."""
        return min(self.dice, self.sides)


@dataclass(frozen=True, kw_only=True)
class State(DrawsItself):
    """A position: the scores, the seat to move, and the length of the run that it has so far."""

    scores: Annotated[tuple[int, ...], *RANGES["players"]]
    seat: int = 0
    run: Annotated[int, 0, RANGES["dice"][1]] = 0
    retries_used: Annotated[int, 0, ENDLESS] = 0
    winners: tuple[int, ...] = ()

    def _fields_fit(self, rules: Rules) -> Iterator[tuple[str, bool]]:
        yield "scores", len(self.scores) == rules.players and min(self.scores) >= 0
        yield "scores", bool(self.winners) or max(self.scores) < rules.target
        yield "seat", 0 <= self.seat < rules.players
        yield "run", self.run <= rules.complete_run
        yield "retries_used", rules.retries is None or self.retries_used <= rules.retries


@dataclass(frozen=True)
class Event:
    """A roll or a bank. `run` is the run's length after the roll, or the length that was lost."""

    seat: int
    outcome: Outcome
    faces: tuple[int, ...]
    run: int
    points: int = 0


_START = State(scores=(0, 0))


def opening(rules: Rules, first: int) -> State:
    return changed(_START, scores=(0,) * rules.players, seat=first)


def legal_actions(rules: Rules, state: State) -> tuple[Action, ...]:
    """What a bot may return now: "roll", and "bank" once there is a run."""
    if state.winners:
        return ()
    return ("roll", "bank") if state.run else ("roll",)


def checked_action(state: State, action: object) -> Action:
    if not isinstance(action, str) or action not in ("roll", "bank"):
        raise IllegalMoveError(
            _('A move in Run For It is "roll" or "bank", not {given}.', given=shown(action))
        )
    if action == "bank" and not state.run:
        raise IllegalMoveError(_("There is no run to bank yet. Roll first."))
    return "roll" if action == "roll" else "bank"


def dice_to_roll(rules: Rules, state: State) -> int:
    return rules.dice - state.run


def at_stake(rules: Rules, state: State) -> int:
    return state.run * rules.points_per_die


def banking_wins(rules: Rules, state: State) -> bool:
    return state.scores[state.seat] + at_stake(rules, state) >= rules.target


def may_retry(rules: Rules, state: State) -> bool:
    return state.run == 0 and (rules.retries is None or state.retries_used < rules.retries)


def roll(rules: Rules, state: State, faces: tuple[int, ...]) -> tuple[State, Event]:
    run = state.run
    while run + 1 in faces:
        run += 1
    if run == rules.complete_run:
        return _score(rules, changed(state, run=run), "complete", faces)
    if run > state.run:
        return changed(state, run=run), Event(state.seat, "run", faces, run)
    if may_retry(rules, state) and max(map(faces.count, faces)) >= EQUAL_DICE_FOR_RETRY:
        retrying = changed(state, retries_used=state.retries_used + 1)
        return retrying, Event(state.seat, "retry", faces, 0)
    lost = Event(state.seat, "bust" if run else "no_start", faces, run)
    return _next_turn(state.seat, state.scores), lost


def bank(rules: Rules, state: State) -> tuple[State, Event]:
    checked_action(state, "bank")
    return _score(rules, state, "bank", ())


def _score(
    rules: Rules, state: State, outcome: Outcome, faces: tuple[int, ...]
) -> tuple[State, Event]:
    points = at_stake(rules, state)
    scores = replaced(state.scores, state.seat, state.scores[state.seat] + points)
    winners = (state.seat,) if banking_wins(rules, state) else ()
    return _next_turn(state.seat, scores, winners), Event(
        state.seat, outcome, faces, state.run, points
    )


def _next_turn(seat: int, scores: tuple[int, ...], winners: tuple[int, ...] = ()) -> State:
    return changed(_START, scores=scores, seat=(seat + 1) % len(scores), winners=winners)
