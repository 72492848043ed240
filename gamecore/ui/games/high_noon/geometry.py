"""Between the table's centimetres and the picture's pixels.

The table is seen from straight above and to one scale, towers and die included. Only so does a die
that is seen to touch a tower also hit it. How tall the towers are is shown on cards beside it.
"""

import math
from typing import NamedTuple

from gamecore.high_noon.flick import DISC_RADIUS, REACH, Slide, turn_between
from gamecore.high_noon.misses import passing
from gamecore.high_noon.rules import DISTANCE_RANGE, Flick, Rules, State, place, sights
from gamecore.ui.games import art
from gamecore.ui.kit.pen import Point

SIDE_PIXELS = {2: (250, 356), 3: (200, 240), 4: (190, 236)}
"""By players: the pixels between neighbours at the least and at the greatest distance."""
MIDDLE_Y = {2: 246, 3: 218, 4: 188}
CARD_WIDTH, CARD_HEIGHT = 92, 136
"""Two players' cards lie above the table and are this high; more lie beside it, this wide."""
RIM = 6
FINGER = 14
"""A line that passes a tower's centre by fewer pixels is meant for it, however small it is."""


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, at: Point) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom

    def inset(self, by: float) -> "Area":
        return Area(self.left + by, self.top + by, self.right - by, self.bottom - by)

    @property
    def box(self) -> tuple[Point, Point]:
        """Its corner and size."""
        return (self.left, self.top), (self.right - self.left, self.bottom - self.top)


def tabletop(rules: Rules) -> Area:
    if rules.players == 2:
        return Area(0, CARD_HEIGHT, *art.SIZE)
    return Area(CARD_WIDTH, 0, art.WIDTH - CARD_WIDTH, art.HEIGHT)


def card(rules: Rules, seat: int) -> Area:
    """Off the table, near that seat's tower."""
    if rules.players == 2:
        return Area(seat * art.WIDTH / 2, 0, (seat + 1) * art.WIDTH / 2, CARD_HEIGHT)
    left = 0 if seat < 2 else art.WIDTH - CARD_WIDTH
    top = 0 if place(rules, seat)[1] > 0 else art.HEIGHT / 2
    return Area(left, top, left + CARD_WIDTH, top + art.HEIGHT / 2)


def scale(rules: Rules) -> float:
    """Pixels per cm. The view zooms out as the towers part, but by less than they do."""
    (near, far), (least, most) = SIDE_PIXELS[rules.players], DISTANCE_RANGE
    growth = math.log(rules.distance / least) / math.log(most / least)
    return near * math.pow(far / near, growth) / rules.distance


def tower(rules: Rules, seat: int) -> Point:
    east, north = place(rules, seat)
    return art.WIDTH / 2 + east * scale(rules), MIDDLE_Y[rules.players] - north * scale(rules)


def tower_radius(rules: Rules) -> float:
    return DISC_RADIUS * scale(rules)


def along(rules: Rules, seat: int, bearing: float, length: float) -> Point:
    """Where a die from this seat's tower is after sliding so far."""
    (x, y), pixels, angle = tower(rules, seat), length * scale(rules), math.radians(bearing)
    return x + pixels * math.sin(angle), y - pixels * math.cos(angle)


def resting_place(rules: Rules, seat: int, slide: Slide) -> Point:
    """Against the tower that the die touched, at the table's rim, or where it ran out."""
    if slide.touched is not None:
        # The engine's length is that of a hit head on. A glancing die goes a little further.
        ahead, aside = passing(rules, seat, slide.bearing, slide.touched)
        return along(rules, seat, slide.bearing, ahead - math.sqrt(max(0, REACH**2 - aside**2)))
    start, end = tower(rules, seat), along(rules, seat, slide.bearing, slide.length)
    room = tabletop(rules).inset(RIM + (REACH - DISC_RADIUS) * scale(rules))
    shares = [
        (min(max(to, low), high) - begin) / (to - begin)
        for begin, to, low, high in zip(start, end, room[:2], room[2:], strict=True)
        if to != begin
    ]
    return art.between(start, end, min(shares, default=0))


def flick_to(rules: Rules, state: State, at: Point) -> Flick:
    """The flick that is meant to stop at this point. Its target is the tower nearest its line.

    A line through a tower means its centre. A point on an opponent's card means their tower.
    """
    x, y = tower(rules, state.seat)
    bearing = math.degrees(math.atan2(at[0] - x, y - at[1]))
    offsets = {s: turn_between(seen.bearing, bearing) for s, seen in sights(rules, state).items()}
    target = min(offsets, key=lambda seat: abs(offsets[seat]))
    length = math.dist(at, (x, y)) / scale(rules)
    ahead, aside = passing(rules, state.seat, bearing, target)
    if ahead > 0 and aside * scale(rules) <= max(FINGER, tower_radius(rules)):
        return Flick(target, 0, length)
    on_cards = (Flick(seat) for seat in offsets if card(rules, seat).holds(at))
    return next(on_cards, Flick(target, offsets[target], length))
