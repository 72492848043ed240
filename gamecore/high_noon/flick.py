"""Our model of a flicked die. Its defaults are assumptions, not measurements.

Angles are compass bearings in degrees, so they grow clockwise; lengths are in cm.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Annotated

DISC_RADIUS = 1.25
DIE_WIDTH = 1.6
REACH = DISC_RADIUS + DIE_WIDTH / 2
"""The die touches a tower when their centres come this close."""
BOT_STRENGTH = 1.25
"""A bot flicks this many times the distance to its target."""
MAX_FALLEN = 3
MAX_LENGTH = 1000
SHOOTER_RANGES = {"aim_sd": (0, 20), "power_sd": (0, 0.5), "clumsiness": (0, 1)}
NORMAL = NormalDist()
Distance = Annotated[float, REACH, MAX_LENGTH / BOT_STRENGTH]


@dataclass(frozen=True)
class Shooter:
    """How well somebody flicks. Smaller is better in all three.

    `aim_sd` is the wobble of the direction in degrees, and `power_sd` that of the length, as a
    share of it. `clumsiness` is the chance of a fumble in a flick of 100 cm.
    """

    aim_sd: Annotated[float, *SHOOTER_RANGES["aim_sd"]] = 3.0
    power_sd: Annotated[float, *SHOOTER_RANGES["power_sd"]] = 0.15
    clumsiness: Annotated[float, *SHOOTER_RANGES["clumsiness"]] = 0.2


@dataclass(frozen=True)
class Sight:
    """Where one tower lies, seen from another."""

    bearing: float
    distance: float


@dataclass(frozen=True)
class Slide:
    """Where a flicked die went. A tower stops it short of the length it was given."""

    bearing: float
    length: float
    touched: int | None
    fallen: int
    idle_face: int
    """What the die shows when its face does not count."""


def half_width(distance: float) -> float:
    """Degrees by which a die may stray to either side and still touch a tower."""
    return math.degrees(math.asin(REACH / distance))


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one bearing to another, from -180 up to 180."""
    return (end - start + 180) % 360 - 180


def fumble_chance(length: float, shooter: Shooter) -> float:
    return min(1.0, shooter.clumsiness * length / 100)


def first_touched(bearing: float, length: float, sights: Mapping[int, Sight]) -> int | None:
    touched = [
        seat
        for seat, sight in sights.items()
        if abs(turn_between(sight.bearing, bearing)) <= half_width(sight.distance)
        and length >= sight.distance - REACH
    ]
    return min(touched, key=lambda seat: sights[seat].distance, default=None)


def slide(
    shooter: Shooter,
    bearing: float,
    length: float,
    sights: Mapping[int, Sight],
    sides: int,
    luck: Callable[[], float],
) -> Slide:
    """Add the shooter's errors to an intended flick. `luck` draws numbers between 0 and 1."""
    true_bearing = bearing + shooter.aim_sd * NORMAL.inv_cdf(luck())
    true_length = max(0.0, length * (1 + shooter.power_sd * NORMAL.inv_cdf(luck())))
    fumbled = luck() < fumble_chance(length, shooter)
    fallen = math.ceil(MAX_FALLEN * luck())
    idle_face = math.ceil(sides * luck())
    touched = first_touched(true_bearing, true_length, sights)
    if touched is not None:
        true_length = sights[touched].distance - REACH
    return Slide(true_bearing, true_length, touched, fallen if fumbled else 0, idle_face)
