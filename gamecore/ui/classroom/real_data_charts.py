"""Real dice as bars, and real flicks along the model's curve."""

from gamecore.classroom import Tally
from gamecore.classroom.real_data.fitting import Fit
from gamecore.core.language import _
from gamecore.core.numbers import decimal, round_percent
from gamecore.drawing.charts import Axis, Plot, ticks
from gamecore.drawing.markup import Markup
from gamecore.drawing.shapes import BLUE, ORANGE, SOFT
from gamecore.high_noon import Shooter, hit_chance
from gamecore.probability.estimate import chance_band, proportion

CURVE_POINTS = 48
LABEL_ROOM = 48
"""Characters that fit side by side above the bars."""


def dice_bars(tally: Tally, simulated: bool) -> Markup:
    expected, sides = float(tally.expected), tally.sides
    faces = range(1, sides + 1)
    low, high = (tally.rolls * end for end in chance_band(1 / sides, tally.rolls))
    top = max(*tally.counts, high) * 1.12
    up = _("Times rolled (simulated class)") if simulated else _("Times rolled")
    across = Axis(_("Face"), 0.5, sides + 0.5, marks=faces)
    plot = Plot(across, Axis(up, 0, top, marks=ticks(0, top, whole=True)))
    plot.band([(0.5, low, high), (sides + 0.5, low, high)], BLUE, _("95% band for one face"))
    plot.bars(zip(faces, tally.counts, strict=True), 0.5, ORANGE, _("Observed"))
    plot.level(expected, BLUE, _("Expected"))
    if sides * len(decimal(max(tally.counts))) <= LABEL_ROOM:  # Else the table beside it must do.
        for face, count in zip(faces, tally.counts, strict=True):
            plot.text(decimal(count), (face, count), above=5)
    words = _(
        "Counts of the faces 1 to {sides}: {counts}. Fair dice average {expected:.1f} of each."
    )
    counts = ", ".join(map(str, tally.counts))
    return plot.svg(words.format(sides=sides, counts=counts, expected=expected))


def flick_curve(fit: Fit, simulated: bool, description: str) -> Markup:
    near = min(10, fit.points[0].distance)
    far = max(60, fit.points[-1].distance * 1.1)
    distances = [near + (far - near) * n / CURVE_POINTS for n in range(CURVE_POINTS + 1)]
    up = _("Proportion of hits (simulated class)") if simulated else _("Proportion of hits")
    plot = Plot(Axis(_("Distance (cm)"), 0, far), Axis(up, 0, 1, round_percent))
    best, worst = (Shooter(aim_sd=end) for end in fit.interval)
    band = [(d, hit_chance(d, worst), hit_chance(d, best)) for d in distances]
    plot.band(band, BLUE, _("Aims in the 95% interval"))
    plot.line(((d, hit_chance(d)) for d in distances), SOFT, _("The game's assumed aim"), "2 4")
    if fit.decided:
        plot.line(((d, hit_chance(d, fit.shooter)) for d in distances), BLUE, _("Fitted aim"))
    seen = [(point.distance, proportion(point.hits, point.tries)) for point in fit.points]
    plot.whiskers(((d, estimate.low, estimate.high) for d, estimate in seen), ORANGE)
    plot.dots(
        ((d, estimate.value) for d, estimate in seen), ORANGE, _("Flicks, with 95% intervals")
    )
    return plot.svg(description)
