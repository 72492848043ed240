"""Asks any bot for its move, and stops one that fails, loops or cheats."""

import inspect
import random
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial, singledispatch
from typing import Any, NamedTuple, TypeAlias, TypeVar

from gamecore.core.errors import GameError, IllegalMoveError, OptionError, shown
from gamecore.core.language import _
from gamecore.core.public_calls import known_position
from gamecore.core.public_names import exported_by, is_ours
from gamecore.core.pupil_code import PupilFunction, name_of

SECONDS_PER_MOVE = 10.0
SECONDS_PER_GAME = 0.5
"""What a bot may take to think in a series, on average, on top of the time for one move."""
LONGEST_POSITION = 120
T = TypeVar("T")
Bot: TypeAlias = Callable[[Any, Any], Any]
_own_bots: dict[type, type] = {}
"""The class of each bot that comes with a game, and that game's `Rules`."""


class SeededBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)


def plays(rules: type) -> Callable[[type[T]], type[T]]:
    """Marks a class as a game's own bot. It needs no guards, unlike a class derived from it."""

    def mark(bot: type[T]) -> type[T]:
        _own_bots[bot] = rules
        return bot

    return mark


def is_trusted(bot: object) -> bool:
    """A game's own bot, with no function of a user's inside it."""
    return type(bot) in _own_bots and all(
        is_ours(type(part)) for part in vars(bot).values() if callable(part)
    )


class OtherForm(NamedTuple):
    """A function that does not take (rules, state), and how to get its move in a position."""

    function: Any
    ask: Callable[[PupilFunction, Any], Any]


@singledispatch
def other_form(rules: object, bot: object) -> OtherForm | None:
    """A bot takes (rules, state), unless its game registers another form here."""
    return None


def checked_bots(bots: Sequence[T], rules: Any) -> Sequence[T]:
    if len(bots) != rules.players:
        message = _("This game needs {players} bots, one per seat, not {given}.")
        raise OptionError(message.format(players=rules.players, given=len(bots)))
    return [checked_bot(bot, rules) for bot in bots]


def checked_bot(bot: T, rules: object) -> T:
    if isinstance(bot, type):
        raise OptionError(_("{name} needs brackets to make a bot: {name}(…).", name=bot.__name__))
    if not (callable(bot) or isinstance(bot, Referee)):
        message = _(
            "A bot is a function of (rules, state). Give its name, with no brackets or quotes, "
            "not {given}."
        )
        raise OptionError(message.format(given=shown(bot)))
    if not isinstance(rules, its_rules := _own_bots.get(type(bot), object)):
        name, game = f"{exported_by[its_rules]}.{type(bot).__name__}", exported_by[type(rules)]
        raise OptionError(_("{name} cannot play {game}.", name=name, game=game))
    return bot


def seated(bot: Any, rules: object, seat: int) -> "Referee":
    return Referee(bot, rules, name_of(bot, _("The bot in seat {seat}", seat=seat)))


class BotError(GameError):
    """A bot could not play on."""

    def __init__(self, message: str, referee: "Referee") -> None:
        super().__init__(message)
        self.referee = referee


class Referee:
    """Stands between one bot and its games. A user's bot gets its own copy of the rules."""

    def __init__(self, bot: Any, rules: object, name: str) -> None:
        self._name, self._rules = name, rules
        self._form = None if is_trusted(bot) else other_form(rules, bot)
        self._function = (
            PupilFunction(self._form.function) if self._form else PupilFunction(bot, name=name)
        )
        # Positions that a game has made need none of the checks of a public call.
        self._trusted = is_trusted(bot) and partial(inspect.unwrap(type(bot).__call__), bot)
        self._its_rules = rules if self._trusted else deepcopy(rules)
        self._seconds_in_series: float | None = None

    def begin_game(self) -> None:
        """In a series, the time to think and the lines to print are for all games together."""
        left = self._seconds_in_series
        self._seconds_in_series = (SECONDS_PER_MOVE if left is None else left) + SECONDS_PER_GAME

    def move(self, state: Any, act: Callable[[Any], T]) -> T:
        """What `act` makes of the bot's move in this position."""
        if self._trusted:
            return act(self._trusted(self._rules, state))
        action = self._ask(state)
        try:
            return act(action)
        except (IllegalMoveError, OptionError) as error:
            message = _("{bot} made a move that is not allowed. {why}", bot=self._name, why=error)
            raise self._failure(message, state) from None

    def _ask(self, state: Any) -> Any:
        before, watchdog = dict(vars(state)), self._function.watchdog
        watchdog.seconds_left, known_position[:] = SECONDS_PER_MOVE, (self._its_rules, state)
        try:
            if self._form:
                action = self._form.ask(self._function, state)
            else:
                action = self._function.value(rules=self._its_rules, state=state)
        except GameError as error:
            vars(state).update(before)
            raise self._failure(str(error), state) from error
        if vars(state) != before or vars(self._its_rules) != vars(self._rules):
            vars(state).update(before)
            raise BotError(_("{bot} changed the position or the rules.", bot=self._name), self)
        if self._seconds_in_series is None:
            watchdog.printed = ""
        else:
            self._seconds_in_series -= SECONDS_PER_MOVE - watchdog.seconds_left
            if self._seconds_in_series < 0:
                message = _("{bot} thinks too long. The limit is {limit:g} seconds a game.")
                raise BotError(message.format(bot=self._name, limit=SECONDS_PER_GAME), self)
        return action

    def _failure(self, message: str, state: object) -> BotError:
        # The other form's messages quote its inputs.
        if not self._form and len(repr(state)) <= LONGEST_POSITION:
            message = _("{message} The position was {state}.", message=message, state=repr(state))
        return BotError(message, self)
