"""High Noon simulated: whole games, and hits on one tower.

Every flick gets its own errors, fumble and face.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

import numpy as np

from gamecore.core.dice import Dice
from gamecore.high_noon.bots import AimAt, RandomBot
from gamecore.high_noon.flick import (
    BOT_STRENGTH,
    MAX_FALLEN,
    REACH,
    fumble_chance,
    half_width,
    turn_between,
)
from gamecore.high_noon.game import Game
from gamecore.high_noon.odds import hit_chance
from gamecore.high_noon.rules import Flick, Rules, State, after_loss, opening, sights
from gamecore.simulation import bulk
from gamecore.simulation.bulk import TURNS, Numbers, Progress
from gamecore.simulation.results import Results
from gamecore.simulation.series import InBulk, Series, series_for

Bot = Callable[[Rules, State], Flick]
TOWERS = slice(TURNS + 1, None)
LEAST_CAP = 500


def simulate_games(
    rules: Rules,
    bots: Sequence[Bot],
    n: int,
    *,
    seed: int | None = None,
    first: int | None = None,
    progress: Progress | None = None,
) -> Results:
    """Play `n` games with any bot in each seat. All chance follows `seed`.

    `AimAt` and `RandomBot` play in bulk. Any other plays move by move, which is far slower.
    """
    return series(rules).run(bots, n, seed, first, progress)


@series_for.register
def series(rules: Rules) -> Series:
    turns, start = expected_turns(rules), [0, *[rules.discs] * rules.players]
    return Series(
        rules,
        partial(Game, rules),
        lambda state: [tower or 0 for tower in state.towers],
        turns,
        cap=max(LEAST_CAP, int(20 * turns)),  # Bots that miss on purpose would never finish.
        in_bulk=InBulk((AimAt, RandomBot), partial(_simulation, rules), start),
    )


def _simulation(rules: Rules, bots: Sequence[Bot], random: np.random.Generator) -> bulk.Simulation:
    seats = [_Gunslinger(rules, seat, bot, random) for seat, bot in enumerate(bots)]
    return bulk.Simulation(
        rules,
        lambda games, seat: seats[seat].shoot(games),
        lambda games: games[TOWERS].clip(0),
        random,
        expected_turns(rules),
    )


def expected_turns(rules: Rules) -> float:
    """Roughly: all towers but one must fall, and the winner's is half gone by then."""
    hits_per_tower = rules.discs / ((rules.sides + 1) / 2) + 1
    hits_per_turn = fmean(hit_chance(rules.distance, shooter) for shooter in rules.shooters)
    return (rules.players - 0.5) * hits_per_tower / hits_per_turn


class _Gunslinger:
    """One seat's shots. A tower below `_least` discs is out, and stays so."""

    def __init__(self, rules: Rules, seat: int, bot: Bot, random: np.random.Generator) -> None:
        self._rules, self._seat, self._random = rules, seat, random
        self._aim = bot.aim if isinstance(bot, AimAt) else None
        self._shooter = rules.shooters[seat]
        self._least = int(rules.out_at_zero)
        self._sights = sights(rules, opening(rules, seat))
        self._opponents = list(self._sights)
        if self._aim == "most_accurate":
            self._opponents.sort(key=lambda s: -hit_chance(rules.distance, rules.shooters[s]))
        towers = [self._sights[opponent] for opponent in self._opponents]
        # Bearings count from one of the towers, so that none lies near the compass's seam.
        self._bearings = np.array([turn_between(towers[0].bearing, t.bearing) for t in towers])
        self._lengths = np.array([BOT_STRENGTH * tower.distance for tower in towers])
        self._fumbles = np.array([fumble_chance(cm, self._shooter) for cm in self._lengths])

    def shoot(self, games: Numbers) -> Numbers:
        random, shooter, size = self._random, self._shooter, games.shape[1]
        towers = games[TOWERS]
        own, standing = towers[self._seat], towers >= self._least
        games[TURNS] += standing[self._seat]

        target = self._target(towers)
        bearing = self._bearings[target] + shooter.aim_sd * random.standard_normal(size)
        length = self._lengths[target] * (1 + shooter.power_sd * random.standard_normal(size))
        fumbled = (random.random(size) < self._fumbles[target]) & standing[self._seat]
        own -= np.minimum(own, random.integers(1, MAX_FALLEN + 1, size)) * fumbled
        damage = random.integers(1, self._rules.sides + 1, size) * (own >= self._least)
        # Seen from any seat the towers never overlap, so a die touches one at most.
        for opponent, centre in zip(self._opponents, self._bearings, strict=True):
            distance = self._sights[opponent].distance
            touched = (abs(bearing - centre) <= half_width(distance)) & (length >= distance - REACH)
            towers[opponent] -= damage * touched

        left: Numbers = np.zeros(size, np.int64)
        for seat, tower in enumerate(towers):
            left += (tower >= self._least) * (1 << seat)
        left *= np.bitwise_count(left) == 1
        return left

    def _target(self, towers: Numbers) -> Numbers | int:
        """An index into the opponents: the first of those still in who ranks lowest."""
        if len(self._opponents) == 1:
            return 0
        discs = towers[self._opponents]
        by_height = self._aim == "lowest_tower"
        rank = self._random.random(discs.shape) if self._aim is None else discs * by_height
        target: Numbers = np.where(discs >= self._least, rank, np.inf).argmin(axis=0)
        return target


def simulate_hits(rules: Rules, n: int, seed: int) -> Counter[int]:
    """Of `n` towers, how many were put out by each number of hits."""
    dice = Dice(rules.sides, seed)
    return Counter(_hits_until_out(rules, dice) for _ in range(n))


def _hits_until_out(rules: Rules, dice: Dice) -> int:
    discs: int | None = rules.discs
    hits = 0
    while discs is not None:
        discs, hits = after_loss(rules, discs, dice.face()), hits + 1
    return hits
