"""Where the chance of one shot comes from: a direction and a length."""

import math
from collections.abc import Sequence

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, ORANGE, PAPER, RED, SOFT, label, svg
from gamecore.drawing.typeset import comes_to, times
from gamecore.high_noon import Shooter, hit_chance
from gamecore.high_noon.flick import BOT_STRENGTH, NORMAL, REACH, half_width
from gamecore.high_noon.odds import aim_chance, reach_chance
from gamecore.ui.figures.shots import DISTANCES, Distance, picked_distance
from gamecore.ui.figures.view import Shown, View, redrawn

FAN_LINES = 20
PIXELS_PER_CM = 4.5
"""So that the tower stands above its place on the curve."""


@redrawn
def hit_by_distance(view: View, distance: Distance) -> Shown:
    """A fan of the bot's flicks at a tower, above the curve of its hit chance."""
    cm = picked_distance(view, distance)
    hit = hit_chance(cm)
    aim, reach = aim_chance(cm, Shooter()), reach_chance(cm, Shooter(), BOT_STRENGTH * cm)
    said = _(
        "From {distance} cm the direction must be within {angle}° of the tower’s centre. That "
        "happens with probability {aim}.\n\nThe flick is long enough with probability "
        "{reach}.\n\n> P(hit) ≈ {product} {result}\n\nSo the probability of a miss is {miss}.",
        distance=cm,
        angle=decimal(half_width(cm), 1),
        aim=percent(aim),
        reach=percent(reach),
        product=times(decimal(aim, 4), decimal(reach, 4)),
        result=comes_to(hit),
        miss=percent(1 - hit),
    )
    return (_fan(cm), _curve(cm)), prose(said)


def _fan(distance: int) -> Markup:
    """Directions at evenly spaced quantiles, so the share that hits is the model's."""
    start, middle, far = Plot.LEFT, 72, distance * PIXELS_PER_CM
    errors = [Shooter().aim_sd * NORMAL.inv_cdf((n + 0.5) / FAN_LINES) for n in range(FAN_LINES)]
    good = [error for error in errors if abs(error) <= half_width(distance)]
    wide = [error for error in errors if error not in good]

    def rays(degrees: Sequence[float], length: float) -> str:
        ends = ((math.cos(angle), math.sin(angle)) for angle in map(math.radians, degrees))
        return "".join(f"M{start} {middle}l{length * x:.1f} {length * y:.1f}" for x, y in ends)

    words = _(
        "{good} of {flicks} typical directions (solid) meet a tower {distance} cm away.",
        good=len(good),
        flicks=FAN_LINES,
        distance=distance,
    )
    return svg(
        520,
        128,
        words,
        tag("path", d=rays(wide, far + 30), stroke=ORANGE, stroke_dasharray="3 4"),
        tag("path", d=rays(good, far), stroke=BLUE),
        tag("circle", cx=start + far, cy=middle, r=REACH * PIXELS_PER_CM, fill=RED, stroke=PAPER),
        die(1, start - 16, middle - 8, 16),
        label(words, 2, 13, "start", SOFT),
    )


def _curve(distance: int) -> Markup:
    across = Axis(_("distance in cm"), 0, DISTANCES[-1])
    up = Axis(_("probability of a hit"), 0, 1, round_percent)
    plot, hit = Plot(across, up, height=230), hit_chance(distance)
    plot.line((each, hit_chance(each)) for each in DISTANCES)
    plot.line([(0, hit), (distance, hit), (distance, 0)], ORANGE, dash="2 4")
    plot.point_out((distance, hit), percent(hit))
    words = _("The hit probability falls as the distance grows. At {distance} cm it is {hit}.")
    return plot.svg(words.format(distance=distance, hit=percent(hit)))
