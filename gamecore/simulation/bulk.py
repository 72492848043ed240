"""What the simulations share: the limits, the progress bar, and games played side by side.

A batch of games is one array with a column per game. Row `TURNS` counts its turns; the other rows
are each game's own business. All columns take the same seat's turn at once.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamecore.core.errors import LimitError, whole_number
from gamecore.core.language import N_, _
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.simulation.game import AnyRules
from gamecore.simulation.results import LENGTH, MOST_ROWS, WINNERS, Results

MAX_TURNS = 100_000_000
"""The most turns that one request may be expected to take."""
MAX_GAME_TURNS = 100_000
"""The same for one game, whose turns cannot be played side by side."""
OVERRUN = 3
"""A request is given up at this many times its limit: some strategies fool the expectation."""
BATCH = 8192
"""Games at a time: enough to keep NumPy busy, few enough to stay in the processor's cache."""
SECONDS_BEFORE_BAR = 1.0
SECONDS_BETWEEN_REPORTS = 0.1
BAR_WIDTH = 20
TURNS = 0
TOO_LONG = N_(
    "These games last far longer than expected, and have passed a simulation's limit of "
    "{limit:,} turns. Ask for fewer games."
)

Numbers = NDArray[np.int64]
Progress = Callable[[float], object]
Turn = Callable[[Numbers, int], NDArray[Any]]
"""Plays one seat's turn in a batch, in place. Returns each game's winners, a bit per seat."""


def generator(seed: int | None) -> np.random.Generator:
    # NumPy takes no negative seed, while `Game` does.
    return np.random.default_rng(None if seed is None else [int(seed < 0), abs(seed)])


def checked_games(n: int, turns_per_game: float, limit: int | None = None) -> int:
    """The number of games, if they can be expected to stay within the limits."""
    if turns_per_game > MAX_GAME_TURNS:
        raise LimitError(
            _(
                "One game like this would take about {turns:,} turns, and a simulation's limit "
                "is {limit:,} turns per game. Choose options or bots that finish sooner.",
                turns=_roughly(turns_per_game),
                limit=MAX_GAME_TURNS,
            )
        )
    limit = limit or MAX_TURNS
    most = int(limit / max(1, turns_per_game))
    if isinstance(n, int | np.integer) and most < n < 10**30:
        raise LimitError(
            _(
                "{games:,} games like this would take about {turns:,} turns, and a simulation's "
                "limit is {limit:,} turns. Ask for at most {most:,} games.",
                games=n,
                turns=_roughly(int(n) * max(1, turns_per_game)),
                limit=limit,
                most=most,
            )
        )
    return whole_number("n", n, 1, most)


def _roughly(turns: float) -> int:
    """Two digits, rounded up so that a number past a limit never reads as the limit itself."""
    unit: int = 10 ** (len(str(int(turns))) - 2)
    return math.ceil(turns / unit) * unit


class Meter:
    """Passes the fraction done to a callback now and then, or draws a bar once the wait is long."""

    def __init__(self, progress: Progress | None) -> None:
        self._report = PupilFunction(progress or self._draw, seconds=UNWATCHED)
        self._started = self._reported = time.monotonic()

    def __call__(self, done: float) -> None:
        if done == 1 or time.monotonic() - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._report(done=done)
            self._reported = time.monotonic()

    def _draw(self, done: float) -> None:
        if time.monotonic() - self._started >= SECONDS_BEFORE_BAR:
            bar = ("█" * int(BAR_WIDTH * done)).ljust(BAR_WIDTH, "░")
            line = _("Simulating {bar} {percent:3d}%", bar=bar, percent=int(100 * done))
            print("\r" + line, end="\n" if done == 1 else "", flush=True)


@dataclass(frozen=True)
class Start:
    """A position as a batch's column, and who moves first; None leaves that to chance."""

    column: Sequence[int]
    first: int | None


@dataclass(frozen=True)
class Simulation:
    rules: AnyRules
    turn: Turn
    scores: Callable[[Numbers], Numbers]
    """From a batch to its scores, a row per seat."""
    random: np.random.Generator
    turns_per_game: float
    """Expected, roughly; only the limits and the progress bar depend on it."""
    cap: int = 10 * MAX_GAME_TURNS
    """Turns after which a game counts as unfinished."""

    def run(self, starts: Sequence[Start], n: int, progress: Progress | None) -> list[Results]:
        """Play `n` games from each start."""
        players = self.rules.players
        n = checked_games(n, self.turns_per_game)
        total = checked_games(n * len(starts), self.turns_per_game)
        meter = Meter(progress)
        columns = np.array([start.column for start in starts], np.int64).T
        firsts = np.array(
            [
                -1 if start.first is None else whole_number("first", start.first, 0, players - 1)
                for start in starts
            ]
        )
        turns_played = 0

        def tick(games_done: float, turns_in_batch: int) -> None:
            if turns_played + turns_in_batch > OVERRUN * MAX_TURNS:
                raise LimitError(_(TOO_LONG).format(limit=MAX_TURNS))
            meter((done + games_done) / total)

        results = [Results(self.rules, (0,) * players, 0, 0, {})] * len(starts)
        for done in range(0, total, BATCH):
            size = min(BATCH, total - done)
            origin = np.arange(done, done + size) // n
            # The roll for who starts favours nobody.
            by_chance = self.random.integers(players, size=size)
            first = np.where(firsts[origin] < 0, by_chance, firsts[origin])
            played = self._play(columns.take(origin, axis=1), first, tick)
            turns_played += int(played[LENGTH].sum())
            for index in range(origin[0], origin[-1] + 1):
                own = slice(max(0, index * n - done), (index + 1) * n - done)
                results[index] += counted(self.rules, played[:, own], keep=total <= MOST_ROWS)
        meter(1.0)
        return results

    def _play(
        self, waiting: Numbers, first: Numbers, tick: Callable[[float, int], None]
    ) -> Numbers:
        """The games as `counted` takes them. They leave the batch as they end."""
        size, players = len(first), self.rules.players
        winners, ends = np.zeros(size, np.int64), np.zeros(waiting.shape, np.int64)
        games, numbers = waiting[:, :0], np.arange(0)
        turns_played = 0
        for step in count():
            if step < players:
                joining = np.flatnonzero(first == step)
                games = np.hstack([games, waiting.take(joining, axis=1)])
                numbers = np.append(numbers, joining)
            elif not len(numbers):
                break
            won = self.turn(games, step % players)
            over = won if step + 1 < self.cap else won | (games[TURNS] >= self.cap)
            if len(ended := over.nonzero()[0]):
                over_now = numbers[ended]
                winners[over_now], ends[:, over_now] = won[ended], games.take(ended, axis=1)
                left = (over == 0).nonzero()[0]
                games, numbers = games.take(left, axis=1), numbers[left]
            turns_played += len(numbers)
            tick(min(0.99 * size, turns_played / self.turns_per_game), turns_played)
        return np.vstack([first, winners, ends[TURNS], self.scores(ends)])


def counted(rules: AnyRules, games: Numbers, keep: bool = True) -> Results:
    """`games` has a column each, with the rows that `results` names."""
    by_winners = np.bincount(games[WINNERS], minlength=1 << rules.players).tolist()
    wins = tuple(by_winners[1 << seat] for seat in range(rules.players))
    unfinished = by_winners[0]
    lengths, counts = np.unique(games[LENGTH][games[WINNERS] > 0], return_counts=True)
    by_length = dict(zip(lengths.tolist(), counts.tolist(), strict=True))
    shared = games.shape[1] - sum(wins) - unfinished
    kept = (games.astype(np.int32),) if keep else ()
    return Results(rules, wins, shared, unfinished, by_length, kept)
