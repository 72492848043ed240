"""Turns and whole games of Run For It in bulk.

A turn is rolled ahead without regard to the scores, and noted as its `Stops`. A bot's choices are a
bit for each length that it would bank, so it scores the lowest bit that the two have in common.
"""

from collections.abc import Callable, Sequence

import numpy as np

from gamecore import bulk
from gamecore.bulk import TURNS, Numbers, Progress
from gamecore.errors import LimitError, shown, whole_number
from gamecore.game import checked_rules
from gamecore.language import _
from gamecore.results import Results
from gamecore.run_for_it.bots import BankAt, BestBot, RandomBot, StrategyBot
from gamecore.run_for_it.cup import LOST, LOWEST_BIT, Cup, Stops
from gamecore.run_for_it.odds import best_threshold, turn_points
from gamecore.run_for_it.race import need
from gamecore.run_for_it.rules import Action, Rules, State
from gamecore.run_for_it.solution import Plan
from gamecore.run_for_it.strategies import choices_of

Bot = Callable[[Rules, State], Action]

MAX_SINGLE_TURNS = 20_000_000
"""Lower than the limit on games, because each of these turns takes eight bytes of the result."""
TURNS_AT_A_TIME = 1 << 16
NEEDS = slice(TURNS + 1, None)
"""A game's rows: for each seat, the dice that it has yet to bank."""


def simulate_turns(
    rules: Rules, bank_at: int, n: int, seed: int | None = None, *, progress: Progress | None = None
) -> Numbers:
    """The points of `n` turns that bank any run of `bank_at` or more, whatever the target."""
    bank_at = whole_number("bank_at", bank_at, 1, checked_rules(rules, Rules).complete_run)
    if isinstance(n, int | np.integer) and n > MAX_SINGLE_TURNS:
        raise LimitError(
            _(
                "The limit for simulate_turns is {limit:,} turns, not {given}.",
                limit=MAX_SINGLE_TURNS,
                given=shown(n),
            )
        )
    points = np.empty(whole_number("n", n, 1, MAX_SINGLE_TURNS), np.int64)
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
    """Play `n` games with one of this game's bots in each seat. All chance follows `seed`.

    A `StrategyBot`'s function is asked once per position, before the games begin.
    """
    rules = checked_rules(rules, Rules)
    random = bulk.generator(seed)
    seats = [_Player(rules, bot, random) for bot in bulk.checked_bots(bots, rules.players)]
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

    # On the long side, since any of the others may be lucky and get there first.
    turns_per_game = rules.players * min(player.turns_to_target() for player in seats)
    start = bulk.Start([0, *[need(rules, 0)] * rules.players], first)
    return bulk.Simulation(rules, turn, random, turns_per_game).run([start], n, progress)[0]


class _Player:
    def __init__(self, rules: Rules, bot: Bot | Plan, random: np.random.Generator) -> None:
        if type(bot) not in (BankAt, BestBot, RandomBot, StrategyBot) and not isinstance(bot, Plan):
            raise bulk.not_simulated(bot, BankAt, BestBot, RandomBot, StrategyBot)
        if isinstance(bot, BestBot) and rules.players > 2:
            bot = BankAt(best_threshold(rules))
        self._rules, self._random, self._tosses = rules, random, isinstance(bot, RandomBot)
        size = need(rules, 0)
        self._complete = np.uint16(1 << rules.complete_run)
        # By own need, and by the least need of the others unless the bot ignores them.
        self._banks = np.full((size + 1, 1), self._complete)
        if isinstance(bot, BankAt):
            least = np.minimum(np.arange(size + 1), bot.run)[:, None]
            self._banks |= (LOST - (1 << least)).astype(np.uint16)
        elif isinstance(bot, BestBot | StrategyBot | Plan):
            self._banks = self._banks.repeat(size + 1, axis=1)
            for run, rolls in enumerate(choices_of(rules, bot), 1):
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
