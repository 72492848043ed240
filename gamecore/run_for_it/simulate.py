"""Turns and whole games of Run For It in bulk.

A turn is rolled ahead without regard to the scores, and noted as its `Stops`. A bot's choices are a
bit for each length that it would bank, so it scores the lowest bit that the two have in common.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Annotated, Any

import numpy as np

from gamecore.core.errors import GameError, whole_number
from gamecore.core.watchdog import StoppedError
from gamecore.run_for_it.bots import BankAt, BestBot, RandomBot, StrategyBot, as_strategy
from gamecore.run_for_it.bulk_turns import LOST, LOWEST_BIT, Cup, Stops
from gamecore.run_for_it.game import Game
from gamecore.run_for_it.odds import best_threshold, turn_points
from gamecore.run_for_it.race import Choices, need
from gamecore.run_for_it.rules import Action, Rules, State
from gamecore.run_for_it.solution import Plan
from gamecore.run_for_it.strategies import Bot, UnsteadyError, choices_of
from gamecore.simulation import bulk
from gamecore.simulation.bulk import TURNS, Numbers, Progress
from gamecore.simulation.pure_functions import is_pure
from gamecore.simulation.referee import Referee, plays
from gamecore.simulation.results import Results
from gamecore.simulation.series import InBulk, Series, series_for

MAX_SINGLE_TURNS = 20_000_000
"""Lower than the limit on games, because each of these turns takes eight bytes of the result."""
TURNS_AT_A_TIME = 1 << 16
POSITIONS_PER_GAME = 50
"""Asking a bot about so many positions takes about as long as playing one game move by move."""
NEEDS = slice(TURNS + 1, None)
"""A game's rows: for each seat, the dice that it has yet to bank."""


def simulate_turns(
    rules: Rules,
    bank_at: int,
    n: Annotated[int, 1, MAX_SINGLE_TURNS],
    seed: int | None = None,
    *,
    progress: Progress | None = None,
) -> Numbers:
    """The points of `n` turns that bank any run of `bank_at` or more, whatever the target."""
    bank_at = whole_number("bank_at", bank_at, 1, rules.complete_run)
    points = np.empty(n, np.int64)
    cup, meter = Cup(rules, bulk.generator(seed)), bulk.Meter(progress)
    worth = rules.points_per_die * LOWEST_BIT[np.arange(2 * LOST) & (LOST - (1 << bank_at))]
    for done in range(0, n, TURNS_AT_A_TIME):
        part = points[done : done + TURNS_AT_A_TIME]
        worth.take(cup.turns(len(part), bank_at), out=part, mode="wrap")  # "wrap" needs no buffer.
        meter((done + len(part)) / n)
    return points


def simulate_games(
    rules: Rules,
    bots: Sequence[Bot | Plan],
    n: int,
    *,
    seed: int | None = None,
    first: int | None = None,
    progress: Progress | None = None,
) -> Results:
    """Play `n` games with any bot in each seat. All chance follows `seed`.

    This game's own bots play in bulk. So does your own in a game for two, if it neither tosses
    coins nor remembers. Any other plays move by move, which is far slower.
    """
    return series(rules).run(bots, n, seed, first, progress)


@series_for.register
def series(rules: Rules) -> Series:
    mean_points = float(turn_points(rules, best_threshold(rules)).mean())
    start = [0, *[need(rules, 0)] * rules.players]
    return Series(
        rules,
        partial(Game, rules),
        attrgetter("scores"),
        turns_per_game=rules.players * rules.target / mean_points,
        cap=10 * bulk.MAX_GAME_TURNS,
        in_bulk=InBulk((BankAt, RandomBot, _Answers), partial(_simulation, rules), start),
        prepared=partial(_prepared, rules),
    )


def _simulation(rules: Rules, bots: Sequence[Bot], random: np.random.Generator) -> bulk.Simulation:
    seats = [_Player(rules, bot, random) for bot in bots]
    cup, ahead = Cup(rules, random), np.zeros(0, np.uint16)

    def turn(games: Numbers, seat: int) -> Numbers:
        nonlocal ahead
        size, needs = games.shape[1], games[NEEDS]
        if len(ahead) < size:  # A few long games still have their dice rolled in bulk.
            ahead = cup.turns(2 * bulk.BATCH, rules.complete_run)
        stops, ahead = ahead[:size], ahead[size:]
        needs[seat] -= LOWEST_BIT.take(stops & seats[seat].banks(needs, seat))
        games[TURNS] += 1
        winners: Numbers = (needs[seat] <= 0) * (1 << seat)
        return winners

    def scores(games: Numbers) -> Numbers:
        return (need(rules, 0) - games[NEEDS]) * rules.points_per_die

    # On the long side, since any of the others may be lucky and get there first.
    turns_per_game = rules.players * min(player.turns_to_target() for player in seats)
    return bulk.Simulation(rules, turn, scores, random, turns_per_game)


def _prepared(rules: Rules, bot: Any, games: int) -> Any:
    """The bot with its answers looked up, where that is both safe and worth the time."""
    if type(bot) in (BankAt, RandomBot, _Answers, Referee):
        return bot
    if type(bot) is BestBot and rules.players > 2:
        return BankAt(best_threshold(rules))
    if type(bot) in (BestBot, StrategyBot) or isinstance(bot, Plan):
        with suppress(UnsteadyError):
            return _Answers(choices_of(rules, bot))
        return bot
    worth_it = need(rules, 0) ** 2 * rules.complete_run <= POSITIONS_PER_GAME * games
    fits = rules.players == 2 or as_strategy(rules, bot)
    if worth_it and fits and is_pure(bot, unwanted=["retries_used"]):
        # It may fail only where no game leads, so the games have the last word.
        try:
            return _Answers(choices_of(rules, bot))
        except StoppedError:
            raise
        except GameError:
            pass
    return bot


@plays(Rules)
class _Answers:
    def __init__(self, rolls: Choices) -> None:
        self.rolls = rolls

    def __call__(self, rules: Rules, state: State) -> Action:
        if not state.run:
            return "roll"
        needs = [need(rules, score) - 1 for score in state.scores]
        mine = needs.pop(state.seat)
        return "roll" if self.rolls[state.run - 1, mine, min(needs)] else "bank"


class _Player:
    def __init__(self, rules: Rules, bot: Bot, random: np.random.Generator) -> None:
        self._rules, self._random, self._tosses = rules, random, isinstance(bot, RandomBot)
        size = need(rules, 0)
        self._complete = np.uint16(1 << rules.complete_run)
        # By own need, and by the least need of the others unless the bot ignores them.
        self._banks = np.full((size + 1, 1), self._complete)
        if isinstance(bot, BankAt):
            least = np.minimum(np.arange(size + 1), bot.run)[:, None]
            self._banks |= (LOST - (1 << least)).astype(np.uint16)
        elif isinstance(bot, _Answers):
            self._banks = self._banks.repeat(size + 1, axis=1)
            for run, rolls in enumerate(bot.rolls, 1):
                self._banks[1:, 1:] |= (rolls == 0) * np.uint16(1 << run)

    def banks(self, needs: Numbers, seat: int) -> Stops:
        if self._tosses:
            coins = self._random.integers(self._complete, size=needs.shape[1], dtype=np.uint16)
            return coins | self._complete
        position: Numbers = needs[seat]
        if self._banks.shape[1] > 1:
            position = position * len(self._banks) + np.delete(needs, seat, axis=0).min(axis=0)
        return self._banks.take(position)

    def turns_to_target(self) -> float:
        """Roughly: as if it banked from the shortest run that it banks when scores are level."""
        rules = self._rules
        if self._tosses:
            shortest = [min(2, rules.complete_run)] * len(self._banks)
        else:
            level = self._banks[:, 0] if self._banks.shape[1] == 1 else self._banks.diagonal()
            shortest = LOWEST_BIT[level].tolist()
        gains = {
            bank_at: {
                points // rules.points_per_die: float(chance)
                for points, chance in turn_points(rules, bank_at).items()
                if points
            }
            for bank_at in set(shortest[1:])
        }
        turns = [0.0]
        for left, bank_at in enumerate(shortest[1:], 1):
            later = sum(p * turns[max(0, left - dice)] for dice, p in gains[bank_at].items())
            turns.append((1 + later) / sum(gains[bank_at].values()))
        return turns[-1]
