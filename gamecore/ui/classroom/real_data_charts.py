"""The class's funnel, the dice's bars and the flicks' curve."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from gamecore.classroom import Pool, Tally
from gamecore.classroom.real_data.fitting import Fit
from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.charts import Axis, Plot, ticks
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.shapes import BLUE, INK, ORANGE, PAPER, SOFT, label
from gamecore.high_noon import Shooter, hit_chance
from gamecore.probability.estimate import chance_band, proportion

CURVE_POINTS = 48
LABEL_ROOM = 48
"""Characters that fit side by side above the bars."""


def funnel(pool: Pool, reference: float | None, reference_name: str, description: str) -> Markup:
    """Each pupil's share against their tries, and the class's as the results are added up."""
    results, together = pool.results, pool.estimate
    fewest, most = max(1, int(min(r.tries for r in results) / 1.5)), 2 * pool.tries
    sizes = sorted(
        {round(fewest * (most / fewest) ** (n / CURVE_POINTS)) for n in range(CURVE_POINTS + 1)}
    )
    band = [] if reference is None else [(n, *chance_band(reference, n)) for n in sizes]
    shares = [r.successes / r.tries for r in results]
    seen = [*shares, together.low, together.high, *(band[0][1:] if band else ())]
    margin = max(0.01, (max(seen) - min(seen)) * 0.08)
    low, high = max(0, min(seen) - margin), min(1, max(seen) + margin)
    across = _("Number of tries (logarithmic scale)")
    up = _("Share of successes (simulated class)") if pool.simulated else _("Share of successes")
    tries_axis = Axis(across, fewest, most, marks=_round_sizes(fewest, most), log=True)
    plot = Plot(tries_axis, Axis(up, low, high, round_percent), width=760, height=290)
    if reference is not None:
        plot.band(band, BLUE, _("95% of samples land here"))
        plot.line([(fewest, reference), (most, reference)], BLUE, reference_name, "7 4")
    if len(results) > 1:
        tries = accumulate(r.tries for r in results)
        successes = accumulate(r.successes for r in results)
        plot.line(
            ((n, k / n) for n, k in zip(tries, successes, strict=True)), SOFT, _("Class so far")
        )
    spots = Counter(zip((r.tries for r in results), shares, strict=True))
    plot.dots([spot for spot, pupils in spots.items() if pupils == 1], ORANGE, _("A pupil"))
    for spot, pupils in spots.items():
        if pupils > 1:
            plot.dots([spot], ORANGE, radius=7.5)
            x, y = plot.x(spot[0]), plot.y(spot[1]) + 3.5
            plot.marks.append(label(pupils, x, y, fill=PAPER, font_size=10, font_weight=700))
    plot.whiskers([(pool.tries, together.low, together.high)], INK, _("Whole class"))
    x, y = plot.x(pool.tries), plot.y(together.value)
    plot.marks.append(tag("path", d=f"M{x - 5:.1f} {y:.1f}l5 -5l5 5l-5 5z", fill=INK))
    below = plot.y(together.high) < Plot.TOP + 20
    plot.text(
        percent(together.value),
        (pool.tries, together.low if below else together.high),
        above=-18 if below else 8,
    )
    return plot.svg(description)


def _round_sizes(low: int, high: int) -> Sequence[int]:
    steps = (1, 2, 5) if high / low < 2_000 else (1,)
    sizes = (step * 10**power for power in range(int(math.log10(high)) + 1) for step in steps)
    return [size for size in sizes if low <= size <= high]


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
    plot.line([(0.5, expected), (sides + 0.5, expected)], BLUE, _("Expected"), "7 4")
    if sides * len(decimal(max(tally.counts))) <= LABEL_ROOM:  # Else the table beside it must do.
        for face, count in zip(faces, tally.counts, strict=True):
            plot.text(decimal(count), (face, count), above=5)
    counts = ", ".join(map(str, tally.counts))
    return plot.svg(
        _(
            "Counts of the faces 1 to {sides}: {counts}. Fair dice average {expected:.1f} of each.",
            sides=sides,
            counts=counts,
            expected=expected,
        )
    )


def flick_curve(fit: Fit, simulated: bool, description: str) -> Markup:
    near = min(10, fit.points[0].distance)
    far = max(60, fit.points[-1].distance * 1.1)
    distances = [near + (far - near) * n / CURVE_POINTS for n in range(CURVE_POINTS + 1)]
    up = _("Share of hits (simulated class)") if simulated else _("Share of hits")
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
