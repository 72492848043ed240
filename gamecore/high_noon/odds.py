"""The chances of one shot in High Noon, under the flick model."""

import math
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Annotated

from gamecore.core.errors import number
from gamecore.core.numbers import ALMOST_CERTAIN
from gamecore.high_noon.flick import (
    BOT_STRENGTH,
    MAX_FALLEN,
    MAX_LENGTH,
    NORMAL,
    REACH,
    SHOOTER_RANGES,
    Distance,
    Shooter,
    fumble_chance,
    half_width,
    turn_between,
)
from gamecore.high_noon.rules import (
    Flick,
    Rules,
    State,
    after_loss,
    checked_flick,
    own_discs,
    shoot,
    sights,
    some_opponents,
)
from gamecore.probability.distribution import Distribution


def _below(z: float) -> float:
    """The normal distribution's lower tail. Through erfc it keeps its digits when it is tiny."""
    return math.erfc(-z / math.sqrt(2)) / 2


def aim_chance(
    distance: Distance, shooter: Shooter = Shooter(), offset: Annotated[float, -180, 180] = 0
) -> float:
    """The chance that a flick meant `offset` degrees off a tower's centre points at the tower."""
    half = half_width(distance)
    if shooter.aim_sd == 0:
        return float(abs(offset) <= half)
    near, far = abs(offset) - half, abs(offset) + half
    # The second lap is an error so large that it comes round from the other side.
    return sum(
        _below((lap - near) / shooter.aim_sd) - _below((lap - far) / shooter.aim_sd)
        for lap in (0, 360)
    )


def reach_chance(distance: float, shooter: Shooter, length: float) -> float:
    """The chance that a flick meant to slide `length` gets as far as a tower."""
    spread = shooter.power_sd * length
    if spread == 0:
        return float(length >= distance - REACH)
    return _below((length - (distance - REACH)) / spread)


def hit_chance(
    distance: Distance,
    shooter: Shooter = Shooter(),
    *,
    length: Annotated[float, 0, MAX_LENGTH] | None = None,
) -> float:
    """The chance that a flick at a tower's centre hits it. `length` is a bot's by default."""
    length = BOT_STRENGTH * distance if length is None else length
    return aim_chance(distance, shooter) * reach_chance(distance, shooter, length)


def shooter_hitting(chance: float, distance: Distance) -> Shooter:
    """The shooter whose aim gives a bot this chance of a hit. All else is as usual."""
    low, high = SHOOTER_RANGES["aim_sd"]
    worst, best = (hit_chance(distance, Shooter(aim_sd=aim)) for aim in (high, low))
    well_aimed = number("chance", chance, worst, best * ALMOST_CERTAIN) / best
    return Shooter(aim_sd=min(high, half_width(distance) / -NORMAL.inv_cdf((1 - well_aimed) / 2)))


def aim_chances(rules: Rules, state: State, flick: Flick) -> dict[int, float]:
    """For each opponent, the chance that the flick points at their tower."""
    shooter, towers = rules.shooters[state.seat], sights(rules, state)
    aimed = towers[flick.target].bearing + flick.offset
    # Seen from any seat the towers never overlap, so none shields another.
    return {
        seat: aim_chance(tower.distance, shooter, turn_between(tower.bearing, aimed))
        for seat, tower in towers.items()
    }


def touch_chances(rules: Rules, state: State, flick: Flick) -> dict[int | None, float]:
    """The chance that the die touches each tower, or None."""
    flick, length = checked_flick(rules, state, flick)
    shooter, towers = rules.shooters[state.seat], sights(rules, state)
    touches: dict[int | None, float] = {
        seat: aimed * reach_chance(towers[seat].distance, shooter, length)
        for seat, aimed in aim_chances(rules, state, flick).items()
    }
    return touches | {None: max(0.0, 1 - sum(touches.values()))}


def next_states(rules: Rules, state: State, action: Flick) -> Distribution[State]:
    """The positions that this flick may lead to, with their chances under the flick model."""
    some_opponents(state)
    fumble = shot_chances(rules, state, action).fumble
    falls = {0: 1 - fumble, **dict.fromkeys(range(1, MAX_FALLEN + 1), fumble / MAX_FALLEN)}
    weights: defaultdict[State, float] = defaultdict(float)
    for hit, touching in touch_chances(rules, state, action).items():
        faces = [1] if hit is None else range(1, rules.sides + 1)
        for (fallen, falling), face in product(falls.items(), faces):
            after = shoot(rules, state, hit, min(fallen, own_discs(state)), partial(int, face))[0]
            weights[after] += touching * falling / len(faces)
    return Distribution({after: Fraction(weight) for after, weight in weights.items()})


@dataclass(frozen=True)
class ShotChances:
    """What one flick may do. `hit` is its target's `aim` × `reach`; `stray` is any other tower."""

    aim: float
    reach: float
    hit: float
    stray: float
    fumble: float
    put_out: float


def shot_chances(rules: Rules, state: State, flick: Flick) -> ShotChances:
    shooter, towers = rules.shooters[state.seat], sights(rules, state)
    flick, length = checked_flick(rules, state, flick)
    factors = {
        seat: (aimed, reach_chance(towers[seat].distance, shooter, length))
        for seat, aimed in aim_chances(rules, state, flick).items()
    }
    aim, reach = factors.pop(flick.target)
    discs = own_discs(state)
    fumble = fumble_chance(length, shooter) if discs else 0.0
    fatal_falls = sum(
        after_loss(rules, discs, min(fallen, discs)) is None for fallen in range(1, MAX_FALLEN + 1)
    )
    fatal_faces = sum(
        after_loss(rules, state.towers[flick.target] or 0, face) is None
        for face in range(1, rules.sides + 1)
    )
    still_in = 1 - fumble * fatal_falls / MAX_FALLEN
    return ShotChances(
        aim=aim,
        reach=reach,
        hit=aim * reach,
        stray=sum(a * r for a, r in factors.values()),
        fumble=fumble,
        put_out=aim * reach * still_in * fatal_faces / rules.sides,
    )
