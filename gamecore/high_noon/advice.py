"""How hard to flick, and at whom."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np

from gamecore.high_noon.flick import MAX_FALLEN, MAX_LENGTH, Distance, Shooter, fumble_chance
from gamecore.high_noon.odds import (
    aim_chance,
    aim_chances,
    reach_chance,
    shot_chances,
    touch_chances,
)
from gamecore.high_noon.rules import (
    Flick,
    Rules,
    Sides,
    State,
    opponents,
    own_discs,
    shoot,
    sight,
    some_opponents,
)
from gamecore.high_noon.solver import Floats, solved
from gamecore.high_noon.winning import flick_fight

LENGTHS = tuple(step / 2 for step in range(2 * MAX_LENGTH + 1))
"""The lengths that are compared: every half centimetre."""
NEAR_ENOUGH = 1e-6
"""A length counts as best within this share of the gap between the best and the worst."""
MEAN_FALLEN = (1 + MAX_FALLEN) / 2


@dataclass(frozen=True)
class Advice:
    """A flick, and the shooter's chance to win the game with it."""

    flick: Flick
    win_chance: float


@dataclass(frozen=True)
class Outcome:
    """One way for a flick to end, and the shooter's chance to win from there."""

    touched: int | None
    fumbled: bool
    chance: float
    win_chance: float


def best_length(distance: Distance, shooter: Shooter = Shooter(), *, sides: Sides = 6) -> float:
    """The softest flick that takes the most discs, less those dropped, to half a centimetre.

    With `power_sd=0` that is just long enough to reach. With `clumsiness=0` strength costs
    nothing, so it is where more stops helping. It is 0 if every flick loses more than it gains.
    """
    hit = aim_chance(distance, shooter) * _reaches(distance, shooter)
    mean_face = (1 + sides) / 2
    return LENGTHS[_softest_best(hit * mean_face - _fumbles(shooter) * MEAN_FALLEN)]


def flick_win_chance(rules: Rules, state: State, flick: Flick) -> float:
    """The shooter's chance to win with this flick, if all play as `AimAt()` afterwards."""
    ends = outcomes(rules, state, flick)
    return min(1.0, sum(end.chance * end.win_chance for end in ends))


def outcomes(rules: Rules, state: State, flick: Flick) -> list[Outcome]:
    """The terms of `flick_win_chance`."""
    worth = _worth(rules, state)
    fumble = shot_chances(rules, state, flick).fumble
    return [
        Outcome(tower, fumbled, chance * (fumble if fumbled else 1 - fumble), worth[tower][fumbled])
        for tower, chance in touch_chances(rules, state, flick).items()
        for fumbled in (False, True)
    ]


def best_flick(rules: Rules, state: State) -> dict[int, Advice]:
    """For each target, the flick at its centre with the highest `flick_win_chance`.

    The best target comes first. A length of 0 means that it is best to miss on purpose.
    """
    return best_flick_up_to(rules, state, MAX_LENGTH)


def best_flick_up_to(rules: Rules, state: State, longest: float) -> dict[int, Advice]:
    worth, shooter = _worth(rules, state), rules.shooters[state.seat]
    found = []
    for target in opponents(state):
        hits = {
            tower: aimed * _reaches(sight(rules, state.seat, tower).distance, shooter)
            for tower, aimed in aim_chances(rules, state, Flick(target)).items()
        }
        curve = _weighed(worth, hits, _fumbles(shooter))[: bisect_right(LENGTHS, longest)]
        best = _softest_best(curve)
        found.append(Advice(Flick(target, length=LENGTHS[best]), float(curve[best])))
    found.sort(key=lambda advice: -round(advice.win_chance, 12))
    return {advice.flick.target: advice for advice in found}


def _worth(rules: Rules, state: State) -> dict[int | None, tuple[float, float]]:
    """By the tower touched: the shooter's win chance without a fumble, and with one."""
    some_opponents(state)
    chances = solved(flick_fight(rules, "most_accurate"))

    def after(hit: int | None, fallen: int, face: int) -> float:
        then, _event = shoot(rules, state, hit, min(fallen, own_discs(state)), lambda: face)
        return float(chances.at(then.towers, then.seat)[state.seat])

    worth = {}
    for hit in (None, *opponents(state)):
        faces = range(1, 2 if hit is None else rules.sides + 1)
        by_fall = [fmean(after(hit, n, face) for face in faces) for n in range(MAX_FALLEN + 1)]
        worth[hit] = by_fall[0], fmean(by_fall[1:])
    return worth


def _weighed(
    worth: dict[int | None, tuple[float, float]], hits: dict[int, Floats], fumble: Floats
) -> Floats:
    """`flick_win_chance` for all lengths at once."""
    touches = [*hits.items(), (None, 1 - sum(hits.values()))]
    total = sum(p * ((1 - fumble) * worth[t][0] + fumble * worth[t][1]) for t, p in touches)
    return np.asarray(total).clip(0, 1)


def _softest_best(curve: Floats) -> int:
    return int(np.argmax(curve >= curve.max() - NEAR_ENOUGH * np.ptp(curve)))


@lru_cache(maxsize=16)
def _reaches(distance: float, shooter: Shooter) -> Floats:
    return np.array([reach_chance(distance, shooter, length) for length in LENGTHS])


@lru_cache(maxsize=8)
def _fumbles(shooter: Shooter) -> Floats:
    return np.array([fumble_chance(length, shooter) for length in LENGTHS])
