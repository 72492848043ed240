"""What every game adds to its pure rules: dice, history and undo."""

import inspect
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Any, Generic, Protocol, TypeVar

from gamecore.core import watchdog
from gamecore.core.dice import Dice, Mark, StartRolls, roll_for_start
from gamecore.core.errors import IllegalMoveError, OptionError, shown, whole_number
from gamecore.core.language import N_, _
from gamecore.core.public_calls import checks_itself
from gamecore.core.pupil_code import blamed, takes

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


def checked_bots(bots: Sequence[T], rules: AnyRules) -> Sequence[T]:
    if len(bots) != rules.players:
        message = _("This game needs {players} bots, one per seat, not {given}.")
        raise OptionError(message.format(players=rules.players, given=len(bots)))
    return [checked_bot(bot, rules) for bot in bots]


def checked_bot(bot: T, rules: AnyRules) -> T:
    if isinstance(bot, type):
        raise OptionError(_("{name} needs brackets to make a bot: {name}(…).", name=bot.__name__))
    if not callable(bot):
        raise OptionError(
            _(
                "A bot is a function of (rules, state). Give its name, with no brackets or quotes, "
                "not {given}.",
                given=shown(bot),
            )
        )
    home, here = (type(each).__module__.split(".") for each in (bot, rules))
    if home[0] == "gamecore" and home[1] not in ("simulation", here[1]):
        name = f"{home[1]}.{type(bot).__name__}"
        raise OptionError(_("{name} cannot play {game}.", name=name, game=here[1]))
    return bot


def unchecked(bot: Any) -> Any:
    """One of our bots without the checks of its arguments, for positions that a game has made."""
    return partial(inspect.unwrap(type(bot).__call__), bot)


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


class SeededBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)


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
        seats = [_seated(bot, seat) for seat, bot in enumerate(checked_bots(bots, self._rules))]
        while max_turns and not self.state.winners:
            seat = self.state.seat
            self.act(seats[seat](self._rules, self.state))
            max_turns -= self.state.seat != seat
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


def _seated(bot: Any, seat: int) -> Any:
    if watchdog.is_ours(bot) and takes(bot, 2):
        return unchecked(bot)
    who = _("The bot in seat {seat}", seat=seat)
    return partial(watchdog.ask, blamed(bot, "rules", "state", who=who), who=lambda: who)


AnyGame = BaseGame[Any, Any, Any, Any]
