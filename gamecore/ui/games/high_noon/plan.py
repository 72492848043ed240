"""A small plan of the target from above. Unlike the street it is to scale."""

import math
from collections.abc import Callable, Sequence

from gamecore.core.language import _
from gamecore.high_noon.flick import DIE_WIDTH, DISC_RADIUS, REACH, Slide
from gamecore.high_noon.misses import missed_by, passing
from gamecore.high_noon.rules import Flick, sight
from gamecore.probability.estimate import Z_95
from gamecore.ui.games import art
from gamecore.ui.games.high_noon.geometry import Street
from gamecore.ui.games.high_noon.town import SAND
from gamecore.ui.kit.pen import Pen, Point

CORNER, SIZE = (8, 8), (118, 78)
CENTRE = CORNER[0] + SIZE[0] / 2, CORNER[1] + SIZE[1] / 2 + 6
DISC, TRAIL = "#dd6248", "rgba(90,50,15,0.3)"
CONE, AIM = "rgba(255,255,255,0.3)", "#0b4fb0"
Place = Callable[[float, float], Point]
"""Where a die is drawn that has slid on this bearing for so many cm."""


def paint(pen: Pen, street: Street, seat: int, flick: Flick, slide: Slide | None) -> None:
    """The shot that is meant, or with `slide` the one that was made."""
    rules = street.rules
    target = slide.touched if slide and slide.touched is not None else flick.target
    seen = sight(rules, seat, target)
    spread = seen.distance * math.radians(Z_95 * rules.shooters[seat].aim_sd)
    gap = missed_by(rules, seat, slide, target) + 2 * REACH if slide else 0
    zoom = min(max(28 / max(spread, gap, 0.1), 1.5), 7)

    def place(bearing: float, length: float) -> Point:
        (x, y), (x0, y0) = (
            art.turned((0, -cm * zoom), math.radians(towards + street.staging.turn))
            for towards, cm in ((bearing, length), (seen.bearing, seen.distance))
        )
        return CENTRE[0] + x - x0, CENTRE[1] + y - y0

    pen.box(CORNER, SIZE, SAND, art.DARK, 2, rounding=3)
    with pen.only_within(CORNER, SIZE):
        if slide:
            length = slide.length
            if slide.touched is not None:  # The engine's length is that of a hit head on.
                ahead, aside = passing(rules, seat, slide.bearing, target)
                length = ahead - math.sqrt(max(0, REACH**2 - aside**2))
            end = place(slide.bearing, length)
            pen.lines([[place(0, 0), end]], TRAIL, DIE_WIDTH * zoom)
            pen.circle(end, DIE_WIDTH * zoom / 2, art.WHITE, art.DARK, 1)
        else:
            cone(pen, street, seat, flick, place)
        pen.circle(CENTRE, DISC_RADIUS * zoom, DISC, art.DARK, 1)
    pen.rectangles([CORNER], (SIZE[0], 15), art.DARK)
    pen.text(_("From above"), (CENTRE[0], CORNER[1] + 8), 11, art.WHITE, within=SIZE[0])


def cone(pen: Pen, street: Street, seat: int, aim: Flick, place: Place) -> None:
    """It holds 95% of directions, and its brighter end 95% of lengths."""
    shooter, length = street.rules.shooters[seat], aim.length or 0
    bearing = sight(street.rules, seat, aim.target).bearing + aim.offset
    fan = [bearing + Z_95 * shooter.aim_sd * (step / 3 - 1) for step in range(7)]

    def arc(sign: int) -> Sequence[Point]:
        return [place(each, length * (1 + sign * Z_95 * shooter.power_sd)) for each in fan]

    start, far = place(bearing, 0), arc(1)
    pen.polygon([start, *far], CONE, art.WHITE, 1)
    pen.polygon([*arc(-1), *reversed(far)], CONE)
    pen.lines([[start, end := place(bearing, length)]], AIM, 2, dashed=True)
    pen.circle(end, 3.5, AIM)
