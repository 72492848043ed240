"""Many games with any bots: in bulk if all of them can, or else move by move."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import singledispatch
from typing import Any

import numpy as np

from gamecore.core.errors import LimitError, OptionError, shown, whole_number
from gamecore.core.language import _
from gamecore.simulation import bulk
from gamecore.simulation.bulk import TOO_LONG
from gamecore.simulation.game import BOT_TURN_CAP, AnyGame, AnyRules, play_on
from gamecore.simulation.referee import Referee, SeededBot, checked_bots, is_trusted, seated
from gamecore.simulation.results import SCORES, Results

MAX_TURNS = 10_000_000
"""The most turns that may be expected of one request that is played move by move."""


@dataclass(frozen=True)
class InBulk:
    """A game's fast way: the bots that can take it, and the column that each game starts as."""

    bots: Collection[type]
    simulation: Callable[[Sequence[Any], np.random.Generator], bulk.Simulation]
    start: Sequence[int]


@dataclass(frozen=True)
class Series:
    """What `simulate_games` and a tournament need to know of a game under these rules."""

    rules: AnyRules
    new_game: Callable[..., AnyGame]
    """Takes `seed` and `first`."""
    scores: Callable[[Any], Sequence[int]]
    turns_per_game: float
    """Expected, roughly; only the limits depend on it."""
    cap: int = BOT_TURN_CAP
    """Turns after which a game that is played move by move counts as unfinished."""
    in_bulk: InBulk | None = None
    prepared: Callable[[Any, int], Any] = lambda bot, games: bot
    """From a bot and the number of its games to one that plays alike, and faster."""

    def is_fast(self, bots: Sequence[object]) -> bool:
        return self.in_bulk is not None and all(type(bot) in self.in_bulk.bots for bot in bots)

    def run(
        self,
        bots: Sequence[Any],
        n: int,
        seed: int | None,
        first: int | None,
        progress: bulk.Progress | None,
    ) -> Results:
        """A seat has a bot, or the `Referee` of one that plays several series."""
        bots = [self.prepared(bot, n) for bot in checked_bots(bots, self.rules)]
        if self.in_bulk and self.is_fast(bots):
            simulation = self.in_bulk.simulation(bots, bulk.generator(seed))
            return simulation.run([bulk.Start(self.in_bulk.start, first)], n, progress)[0]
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
                for referee in seats:
                    referee.begin_game()
                turns = play_on(game, seats, self.cap)
                winners = sum(1 << seat for seat in game.state.winners)
                games[:, number] = starter, winners, turns, *self.scores(game.state)
                if (turns_played := turns_played + turns) > bulk.OVERRUN * MAX_TURNS:
                    raise LimitError(_(TOO_LONG).format(limit=MAX_TURNS))
                meter((number + 1) / n)
        return bulk.counted(self.rules, games)

    def _seated(self, bot: Any, seat: int, source: random.Random) -> Referee:
        if isinstance(bot, SeededBot) and is_trusted(bot):
            bot = type(bot)(source.getrandbits(64))
        return bot if isinstance(bot, Referee) else seated(bot, self.rules, seat)


@singledispatch
def series_for(rules: object) -> Series:
    """Each game registers its own."""
    message = _("rules must be made with one game’s Rules(...), not {given}.")
    raise OptionError(message.format(given=shown(rules)))


@contextmanager
def _seeded_coins(seed: int) -> Iterator[None]:
    """A pupil's bot tosses its coins with the module `random`, so that follows the seed too."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)
