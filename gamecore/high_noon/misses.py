"""How a die's straight path lies to a tower, in cm."""

import math

from gamecore.high_noon.flick import REACH, Slide
from gamecore.high_noon.rules import Event, Rules, sight


def passing(rules: Rules, seat: int, bearing: float, other: int) -> tuple[float, float]:
    """How far along a line of fire another tower stands, and how far to its side."""
    seen = sight(rules, seat, other)
    angle = math.radians(bearing - seen.bearing)
    return seen.distance * math.cos(angle), abs(seen.distance * math.sin(angle))


def missed_by(rules: Rules, seat: int, slide: Slide, target: int) -> float:
    """The narrowest gap between the die and a tower."""
    ahead, aside = passing(rules, seat, slide.bearing, target)
    return math.hypot(ahead - min(max(ahead, 0), slide.length), aside) - REACH


def is_short(rules: Rules, event: Event) -> bool:
    """Whether a missing die stopped before it got as far as its target."""
    if not (event.flick and event.slide):
        return False
    return event.slide.length < sight(rules, event.seat, event.flick.target).distance - REACH
