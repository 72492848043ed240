"""What a finger means. It picks the target and the strength, and the model adds the wobble."""

import math

from gamecore.high_noon.flick import BOT_STRENGTH, turn_between
from gamecore.high_noon.rules import Flick, Rules, State, opponents, sight
from gamecore.ui.games.high_noon.geometry import street_for
from gamecore.ui.kit.pen import Point

SLIP = 28
"""A shorter move, in pixels, is no shot."""
WIDEST = 35
"""Nor is one that is more degrees off the line to every tower."""
DELIBERATE = 90
"""Nor is a slow one towards a tower, unless it is this long."""
LOYALTY = 6
"""The target that is set already counts as so many degrees nearer."""
SOFTEST, HARDEST, FULL_PULL = 1.18, 1.8, 200
"""Strengths, as multiples of the distance, and the pull in pixels that gives the hardest."""


def figure(rules: Rules, state: State, seat: int) -> tuple[Point, float]:
    """The circle round a tower and all that is on it. The shooter's is the grip."""
    street = street_for(rules)
    height = (state.towers[seat] or 0) * street.thickness + street.die
    x, y = street.foot(seat)
    return (x, y - height / 2), height / 2 + street.radius


def seat_under(rules: Rules, state: State, at: Point) -> int | None:
    circles = {seat: figure(rules, state, seat) for seat in (state.seat, *opponents(state))}
    under = [seat for seat, (centre, radius) in circles.items() if math.dist(at, centre) <= radius]
    return min(under, key=lambda seat: math.dist(at, circles[seat][0]), default=None)


def flick_for(
    rules: Rules, state: State, start: Point, at: Point, chosen: int, *, flung: bool
) -> Flick | None:
    """A pull back like a slingshot's, or a flick forward, which is never too soft to arrive."""
    if (moved := math.dist(start, at)) < SLIP:
        return None
    readings = []
    for seat in opponents(state):
        goal = figure(rules, state, seat)[0]
        off = abs(turn_between(_direction(start, goal), _direction(start, at)))
        pulled = SOFTEST + (HARDEST - SOFTEST) * (moved - SLIP) / (FULL_PULL - SLIP)
        flicked = max(BOT_STRENGTH, moved / math.dist(start, goal))
        forward = [(off, flicked)] if flung or moved >= DELIBERATE else []
        for angle, strength in (*forward, (180 - off, pulled)):
            if angle <= WIDEST:
                length = min(strength, HARDEST) * sight(rules, state.seat, seat).distance
                readings.append((angle - LOYALTY * (seat == chosen), Flick(seat, 0, length)))
    return min(readings, key=lambda reading: reading[0])[1] if readings else None


def _direction(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
