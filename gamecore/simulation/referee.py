"""Plays games move by move with any bot, and stops one that fails, loops or cheats."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import numpy as np

from gamecore.core.errors import GameError, LimitError, shown, whole_number
from gamecore.core.language import _
from gamecore.core.public_calls import on_the_table
from gamecore.core.pupil_code import NO_ANSWER, explained
from gamecore.core.watchdog import BOT_SECONDS, StoppedError, Watchdog, is_ours
from gamecore.simulation import bulk
from gamecore.simulation.bulk import TOO_LONG
from gamecore.simulation.game import AnyGame, AnyRules, SeededBot, unchecked
from gamecore.simulation.results import SCORES, Results

MAX_TURNS = 10_000_000
"""The most turns that may be expected of one request that is played move by move."""
SECONDS_PER_GAME = 0.5
"""What a bot may take to think, on average, on top of the time for one move."""
LONGEST_POSITION = 120
T = TypeVar("T")
Bot = Callable[[Any, Any], Any]


class BotError(GameError):
    """A bot could not play on."""

    def __init__(self, message: str, bot: "Watched") -> None:
        super().__init__(message)
        self.bot = bot


class Watched:
    """A bot with its own copy of the rules, and its allowance of time and of printed lines."""

    def __init__(self, bot: Bot, rules: AnyRules, name: str) -> None:
        self.bot, self._name = bot, name
        self._rules, self._trusted = deepcopy(rules), is_ours(bot) and unchecked(bot)
        self._watchdog, self._allowance = Watchdog(BOT_SECONDS), BOT_SECONDS

    def __call__(self, rules: Any, state: Any) -> Any:
        if self._trusted:
            return self._trusted(rules, state)
        before, self._watchdog.seconds_left = dict(vars(state)), BOT_SECONDS
        on_the_table[:] = self._rules, state
        try:
            action = self._watchdog.run(partial(self.bot, self._rules, state), lambda: self._name)
        except StoppedError as error:
            raise self._failure(str(error), state) from None
        except (Exception, SystemExit) as error:
            message = explained(error, self.bot, self._name, ("rules", "state"))
            raise self._failure(message, state) from error
        self._allowance -= BOT_SECONDS - self._watchdog.seconds_left
        if self._allowance < 0:
            message = _("{bot} thinks too long. The limit is {limit:g} seconds a game.")
            raise BotError(message.format(bot=self._name, limit=SECONDS_PER_GAME), self)
        if vars(state) != before or vars(self._rules) != vars(rules):
            raise BotError(_("{bot} changed the position or the rules.", bot=self._name), self)
        if action is None:
            raise self._failure(_(NO_ANSWER).format(call=self._name), state)
        return action

    def begin_game(self) -> None:
        self._allowance += SECONDS_PER_GAME

    def move(self, game: AnyGame) -> None:
        state = game.state
        try:
            game.act(self(game.rules, state))
        except BotError:
            raise
        except GameError as error:
            message = _("{bot} made a move that is not allowed. {why}", bot=self._name, why=error)
            raise self._failure(message, state) from None

    def choose(self, rules: Any, state: Any, allowed: tuple[T, ...]) -> T:
        """Its answer about a position that is not on any table."""
        action = self(rules, state)
        if isinstance(action, str) and action in allowed:
            return allowed[allowed.index(action)]
        message = _("{bot} answered {given}. Here it can only return: {allowed}.").format(
            bot=self._name, given=shown(action), allowed=", ".join(map(repr, allowed))
        )
        raise self._failure(message, state)

    def _failure(self, message: str, state: object) -> BotError:
        if len(repr(state)) <= LONGEST_POSITION:
            message = _("{message} The position was {state}.", message=message, state=repr(state))
        return BotError(message, self)


@dataclass(frozen=True)
class Series:
    """Games that are played one after another through `Game`."""

    rules: AnyRules
    new_game: Callable[..., AnyGame]
    """Takes `seed` and `first`."""
    scores: Callable[[Any], Sequence[int]]
    turns_per_game: float
    cap: int

    def run(
        self,
        bots: Sequence[Bot],
        n: int,
        seed: int | None,
        first: int | None,
        progress: bulk.Progress | None,
    ) -> Results:
        players, meter = self.rules.players, bulk.Meter(progress)
        n = bulk.checked_games(n, self.turns_per_game, MAX_TURNS)
        if first is not None:
            whole_number("first", first, 0, players - 1)
        source = random.Random(None if seed is None else f"games {seed}")
        seats = [self._seated(bot, seat, source) for seat, bot in enumerate(bots)]
        games, turns_played = np.zeros((SCORES + players, n), np.int64), 0
        with _seeded_coins(source.getrandbits(64)):
            for number in range(n):
                starter = source.randrange(players) if first is None else first
                game = self.new_game(seed=source.getrandbits(64), first=starter)
                turns = self._play(game, seats)
                winners = sum(1 << seat for seat in game.state.winners)
                games[:, number] = starter, winners, turns, *self.scores(game.state)
                if (turns_played := turns_played + turns) > bulk.OVERRUN * MAX_TURNS:
                    raise LimitError(_(TOO_LONG).format(limit=MAX_TURNS))
                meter((number + 1) / n)
        return bulk.counted(self.rules, games)

    def _seated(self, bot: Bot, seat: int, source: random.Random) -> Watched:
        if isinstance(bot, SeededBot) and is_ours(bot):
            bot = type(bot)(source.getrandbits(64))
        if isinstance(bot, Watched):
            return bot
        return Watched(bot, self.rules, name_of(bot, _("The bot in seat {seat}", seat=seat)))

    def _play(self, game: AnyGame, seats: Sequence[Watched]) -> int:
        for each in seats:
            each.begin_game()
        turns, state = 0, game.state
        while turns < self.cap and not state.winners:
            seat = state.seat
            seats[seat].move(game)
            state = game.state
            turns += state.seat != seat or bool(state.winners)
        return turns


def name_of(bot: object, otherwise: str) -> str:
    name = str(getattr(bot, "__name__", ""))
    return name if name.isidentifier() else otherwise


@contextmanager
def _seeded_coins(seed: int) -> Iterator[None]:
    """A pupil's bot tosses its coins with the module `random`, so that follows the seed too."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)
