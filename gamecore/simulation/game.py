"""What every game adds to its pure rules: dice, history and undo."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, Generic, Protocol, TypeVar

from gamecore.core.dice import Dice, Mark, StartRolls, roll_for_start
from gamecore.core.errors import IllegalMoveError, whole_number
from gamecore.core.language import N_, _
from gamecore.core.public_calls import checks_itself
from gamecore.simulation.referee import Referee, checked_bots, seated

BOT_TURN_CAP = 5_000
"""Turns after which a game between bots alone is given up as unfinished."""
GAME_OVER = N_("The game is over. Undo a move or start a new game.")


class AnyRules(Protocol):
    @property
    def players(self) -> int: ...
    @property
    def sides(self) -> int: ...


class AnyState(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


RulesT = TypeVar("RulesT", bound=AnyRules)
StateT = TypeVar("StateT", bound=AnyState)
EventT = TypeVar("EventT")
ActionT = TypeVar("ActionT")
StepEventT = TypeVar("StepEventT")
T = TypeVar("T")


def changed(state: T, **fields: object) -> T:
    """`replace` without the constructor and its checks, for the engines' own next position."""
    after = object.__new__(type(state))
    vars(after).update(vars(state), **fields)
    return after


def unfinished(state: StateT) -> StateT:
    if state.winners:
        raise IllegalMoveError(_(GAME_OVER))
    return state


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class BaseGame(ABC, Generic[RulesT, StateT, EventT, ActionT]):
    @checks_itself
    def __init__(
        self,
        rules: RulesT,
        opening: Callable[[RulesT, int], StateT],
        seed: int | None,
        rolls: Iterable[int] | None,
        first: int | None,
    ) -> None:
        self._rules, self._seed = rules, seed
        self._dice = Dice(rules.sides, seed, rolls)
        self._start_rolls: StartRolls = ()
        if first is None:
            first, self._start_rolls = roll_for_start(self._dice, rules.players)
        self._states = [opening(rules, whole_number("first", first, 0, rules.players - 1))]
        self._events: list[EventT] = []
        self._marks: list[Mark] = []

    @property
    def rules(self) -> RulesT:
        """The options that this game is played with."""
        return self._rules

    @property
    def state(self) -> StateT:
        """The position now."""
        return self._states[-1]

    @property
    def states(self) -> tuple[StateT, ...]:
        """Every position so far: `history[i]` leads from `states[i]` to `states[i + 1]`."""
        return tuple(self._states)

    @property
    def history(self) -> tuple[EventT, ...]:
        """What has happened so far, one event for each action."""
        return tuple(self._events)

    @property
    def start_rolls(self) -> StartRolls:
        """The roll for who starts, round by round. Empty when `first` was given."""
        return self._start_rolls

    @abstractmethod
    def act(self, action: ActionT) -> EventT:
        """Make the move that a bot has returned."""

    def undo(self) -> None:
        """Take back one action and rewind the dice, so that the same faces come again."""
        if not self._events:
            raise IllegalMoveError(_("There is no move to take back."))
        self._states.pop()
        self._events.pop()
        self._dice.rewind(self._marks.pop())

    def play_out(
        self,
        bots: Sequence[Callable[[RulesT, StateT], ActionT]],
        *,
        max_turns: Annotated[int, 1, 10_000_000] = BOT_TURN_CAP,
    ) -> tuple[int, ...]:
        """Let one bot per seat play on. Returns the winners, or () if it stays unfinished."""
        bots = checked_bots(bots, self._rules)
        play_on(self, [seated(bot, self._rules, at) for at, bot in enumerate(bots)], max_turns)
        return self.state.winners

    def _step(self, step: Callable[[], tuple[StateT, StepEventT]]) -> StepEventT:
        """Run one action. If it fails, it has used up no dice and changed nothing."""
        unfinished(self.state)
        mark = self._dice.mark()
        try:
            state, event = step()
        except BaseException:
            self._dice.rewind(mark)
            raise
        self._states.append(state)
        # Each game's actions return one member of its own union of events.
        self._events.append(event)  # type: ignore[arg-type]
        self._marks.append(mark)
        return event


AnyGame = BaseGame[Any, Any, Any, Any]


def play_on(game: AnyGame, seats: Sequence[Referee], most_turns: int) -> int:
    """Let the bots play to the end, or for so many turns. Returns the number of turns."""
    turns, state = 0, game.state
    while turns < most_turns and not state.winners:
        seat = state.seat
        seats[seat].move(state, game.act)
        state = game.state
        turns += state.seat != seat or bool(state.winners)
    return turns
