"""Between the game's centimetres and the street's pixels.

To scale, a far tower would be a few pixels wide. So towers are drawn large, and a shot's angle and
length are stretched to match: the drawn die meets a drawn tower exactly when the real one does.
The street is laid out from above, and then squashed, as it is seen from the side.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gamecore.high_noon.flick import DIE_WIDTH, DISC_RADIUS, REACH, Slide, half_width, turn_between
from gamecore.high_noon.rules import DISTANCE_RANGE, Rules, place, sight
from gamecore.ui.games import art
from gamecore.ui.kit.pen import Point

HORIZON = 178
KERB = 16
"""A die that would leave the street stops this far from the picture's edge."""


@dataclass(frozen=True)
class Staging:
    """How so many players stand. The pairs are for the least and the greatest distance."""

    side: tuple[float, float]
    radius: tuple[float, float]
    tallest: float
    squash: float
    middle: float
    turn: float
    """In degrees, so that no tower hides another."""
    widest: float
    """The degrees to each side of a tower in which angles are stretched evenly."""


STAGINGS = {
    2: Staging((190, 364), (29, 23), 96, 0.5, 292, 0, 50),
    3: Staging((230, 364), (25, 21), 70, 0.4, 286, 0, 27),
    4: Staging((230, 318), (22, 19), 62, 0.36, 268, 22, 21),
}


class Street:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.staging = rules, (staging := STAGINGS[rules.players])
        least, most = DISTANCE_RANGE
        growth = math.log(rules.distance / least) / math.log(most / least)
        self.side, self.radius = (a + (b - a) * growth for a, b in (staging.side, staging.radius))
        self.die = self.radius * DIE_WIDTH / DISC_RADIUS
        self.reach = self.radius + self.die / 2
        self.thickness = min(0.4 * self.radius, staging.tallest / (rules.discs or 1))

    def foot(self, seat: int, bearing: float = 0, length: float = 0) -> Point:
        """Where a tower stands, or the place so many pixels of street away from it."""
        (east, north), zoom = place(self.rules, seat), self.side / self.rules.distance
        east = east * zoom + length * math.sin(math.radians(bearing))
        north = north * zoom + length * math.cos(math.radians(bearing))
        right, down = art.turned((east, -north), math.radians(self.staging.turn))
        return art.WIDTH / 2 + right, self.staging.middle + down * self.staging.squash

    def above(self, seat: int, discs: float) -> Point:
        x, y = self.foot(seat)
        return x, y - discs * self.thickness

    def along(self, seat: int, bearing: float, length: float) -> Point:
        """Where a die from this seat's tower is drawn after sliding so many cm."""
        drawn, stretch = self._stretched(seat, bearing)
        return self.foot(seat, drawn, length * stretch)

    def resting_place(self, seat: int, slide: Slide) -> Point:
        """Against the tower that the die touched, at the kerb, or where it ran out."""
        bearing, stretch = self._stretched(seat, slide.bearing)
        length = slide.length * stretch
        for other in set(range(self.rules.players)) - {seat}:
            tower, gap = self._seen(seat, other)
            aside, ahead = art.turned((0, gap), math.radians(bearing - tower))
            if other == slide.touched:
                return self.foot(seat, bearing, ahead - math.sqrt(max(0, self.reach**2 - aside**2)))
            # A missed die must not rest where it seems to lean on a tower or its owner.
            if ahead > 0 and abs(aside) < 2.5 * self.reach:
                is_short = slide.length < sight(self.rules, seat, other).distance - REACH
                before, beyond = ahead - 1.5 * self.reach, ahead + 2.2 * self.reach
                length = min(length, before) if is_short else max(length, beyond)
        start, end = self.foot(seat), self.foot(seat, bearing, max(self.reach, length))
        room = zip(start, end, (KERB, HORIZON + 8), (art.WIDTH - KERB, art.HEIGHT - 8), strict=True)
        shares = [
            (min(max(to, low), high) - at) / (to - at) for at, to, low, high in room if to != at
        ]
        return art.between(start, end, min(shares))

    def _seen(self, seat: int, other: int) -> tuple[float, float]:
        seen = sight(self.rules, seat, other)
        return seen.bearing, seen.distance * self.side / self.rules.distance

    def _stretched(self, seat: int, bearing: float) -> tuple[float, float]:
        """The drawn bearing, and the pixels per cm in that direction."""
        rules, players = self.rules, self.rules.players
        ahead = sight(rules, seat, (seat + players // 2) % players).bearing
        knots = [(-180.0, -180.0, self.side / rules.distance)]
        for other in set(range(players)) - {seat}:
            (tower, gap), distance = self._seen(seat, other), sight(rules, seat, other).distance
            true, drawn = half_width(distance), math.degrees(math.asin(self.reach / gap))
            middle, times = turn_between(ahead, tower), self.staging.widest / max(true, drawn)
            stretch = (gap - self.reach) / (distance - REACH)
            knots += [(middle + n * true, middle + n * drawn, stretch) for n in (-times, times)]
        true_turns, *columns = zip(*sorted(knots), (180, 180, knots[0][2]), strict=True)
        turn, stretch = (
            float(np.interp(turn_between(ahead, bearing), true_turns, c)) for c in columns
        )
        return ahead + turn, stretch


@lru_cache(maxsize=8)
def street_for(rules: Rules) -> Street:
    return Street(rules)
