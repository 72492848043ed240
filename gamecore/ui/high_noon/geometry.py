"""Between the table's centimetres and the picture's pixels."""

import math

from gamecore.high_noon.flick import BOT_STRENGTH, MAX_LENGTH, turn_between
from gamecore.high_noon.rules import DISTANCE_RANGE, Flick, Rules, State, place, sight, sights
from gamecore.ui.pen import Point
from gamecore.ui.table import art

SIDE_PIXELS = {2: (170, 360), 3: (180, 255), 4: (160, 225)}
"""By players: the pixels between neighbours at the least and at the greatest distance."""
MIDDLE_Y = {2: 205, 3: 245, 4: 212}


def scale(rules: Rules) -> float:
    """Pixels per cm. The view zooms out as the towers part, but by less than they do."""
    (near, far), (least, most) = SIDE_PIXELS[rules.players], DISTANCE_RANGE
    growth = math.log(rules.distance / least) / math.log(most / least)
    return near * math.pow(far / near, growth) / rules.distance


def tower(rules: Rules, seat: int) -> Point:
    east, north = place(rules, seat)
    return art.WIDTH / 2 + east * scale(rules), MIDDLE_Y[rules.players] - north * scale(rules)


def along(rules: Rules, seat: int, bearing: float, length: float) -> Point:
    """Where a die from this seat's tower is after sliding so far."""
    (x, y), pixels, angle = tower(rules, seat), length * scale(rules), math.radians(bearing)
    return x + pixels * math.sin(angle), y - pixels * math.cos(angle)


def flick_to(rules: Rules, state: State, at: Point) -> Flick:
    """The flick that is meant to stop at this point. Its target is the tower nearest its line."""
    x, y = tower(rules, state.seat)
    bearing = math.degrees(math.atan2(at[0] - x, y - at[1]))
    offsets = {s: turn_between(seen.bearing, bearing) for s, seen in sights(rules, state).items()}
    target = min(offsets, key=lambda seat: abs(offsets[seat]))
    length = min(MAX_LENGTH, math.dist(at, (x, y)) / scale(rules))
    return Flick(target, round(offsets[target], 1), round(length, 1))


def length_of(rules: Rules, seat: int, flick: Flick) -> float:
    if flick.length is None:
        return BOT_STRENGTH * sight(rules, seat, flick.target).distance
    return flick.length
