"""Flicks seen from above, rows of shots, and the charts of lesson 4."""

import math
from collections.abc import Sequence
from itertools import combinations, islice

from gamecore.drawing.charts import (
    BLUE,
    INK,
    LINE,
    ORANGE,
    PAPER,
    RED,
    SOFT,
    Axis,
    Plot,
    label,
    share,
    svg,
    ticks,
)
from gamecore.drawing.dice import box
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.high_noon import Shooter, hit_chance
from gamecore.high_noon.flick import NORMAL, REACH, half_width
from gamecore.ui.figures.shots import DISTANCES
from gamecore.ui.lessons.lesson_4 import text
from gamecore.ui.lessons.lesson_4.maths import exactly, first_hit_on, miss_streaks

FAN_LINES = 20
PIXELS_PER_CM = 4.5
"""So that the tower stands above its place on the curve."""
WAITS_SHOWN = 10
STRIP_SHOTS = 4


def fan(distance: int) -> Markup:
    """Directions at evenly spaced quantiles, so the share that hits is the model's."""
    start, middle, far = float(Plot.LEFT), 72.0, distance * PIXELS_PER_CM
    errors = [Shooter().aim_sd * NORMAL.inv_cdf((n + 0.5) / FAN_LINES) for n in range(FAN_LINES)]
    good = [error for error in errors if abs(error) <= half_width(distance)]

    def rays(degrees: Sequence[float], length: float) -> str:
        ends = ((math.cos(angle), math.sin(angle)) for angle in map(math.radians, degrees))
        return "".join(f"M{start} {middle}l{length * x:.1f} {length * y:.1f}" for x, y in ends)

    wide = [error for error in errors if error not in good]
    words = text.FAN.format(good=len(good), flicks=FAN_LINES, distance=distance)
    return svg(
        520,
        128,
        words,
        tag("path", d=rays(wide, far + 30), stroke=ORANGE, stroke_dasharray="3 4"),
        tag("path", d=rays(good, far), stroke=BLUE),
        tag("circle", cx=start + far, cy=middle, r=REACH * PIXELS_PER_CM, fill=RED, stroke=PAPER),
        tag("rect", x=start - 16, y=middle - 8, width=16, height=16, rx=3, fill=PAPER, stroke=INK),
        tag("circle", cx=start - 8, cy=middle, r=2, fill=INK),
        label(words, 2, 13, "start", SOFT),
    )


def hit_curve(distance: int) -> Markup:
    plot = Plot(
        Axis(text.DISTANCE_AXIS, 0, DISTANCES[-1]),
        Axis(text.HIT_AXIS, 0, 1, share),
        height=230,
    )
    hit = hit_chance(distance)
    plot.line((each, hit_chance(each)) for each in DISTANCES)
    plot.line([(0, hit), (distance, hit), (distance, 0)], ORANGE, dash="2 4")
    plot.dots([(distance, hit)], radius=7)
    plot.text(percent(hit), (distance, hit), "end" if distance > 90 else "start", above=12)
    return plot.svg(text.CURVE.format(distance=distance, hit=percent(hit)))


def shot_marks(shots: Sequence[bool], left: float, y: float, gap: float) -> Markup:
    """A disc for a hit and a cross for a miss."""
    r = gap * 0.33
    discs = crosses = ""
    for at, hit in enumerate(shots):
        x = left + gap * (at + 0.5)
        if hit:
            discs += f"M{x:.1f} {y}h0"
        else:
            arm = r * 1.5
            crosses += f"M{x - arm / 2:.1f} {y - arm / 2:.1f}l{arm:.1f} {arm:.1f}"
            crosses += f"m0 {-arm:.1f}l{-arm:.1f} {arm:.1f}"
    return tag(
        "g",
        tag("path", d=discs, stroke=BLUE, stroke_width=2 * r),
        tag("path", d=crosses, stroke=ORANGE, stroke_width=r / 2),
        stroke_linecap="round",
    )


def next_shot(shots: Sequence[bool]) -> Markup:
    """Some shots, then a question mark."""
    mark = label("?", 36 * len(shots) + 18, 29, font_size=28, font_weight="bold")
    return _strip(shots, 36 * len(shots) + 36, mark)


def last_shots(shots: Sequence[bool]) -> Markup:
    """The end of a practice, with a frame round the shot that counts."""
    shots = shots[-STRIP_SHOTS:]
    frame = box(36 * (len(shots) - 1) + 1, 2, 34, 34, "none", rx=8, stroke=INK)
    width = 36 * len(shots)
    return tag("div", _strip(shots, width, frame), style=f"width:{width * 0.8:.0f}px")


def orders(shots: int, hits: int) -> Markup:
    """The first few orders of so many hits among the shots."""
    across, room = (2 if shots > 6 else 3), 14 * shots + 16
    places = islice(combinations(range(shots), hits), 4 * across)
    rows = [[shot in chosen for shot in range(shots)] for chosen in places]
    parts: list[Child] = []
    for at, order in enumerate(rows):
        x, y = room * (at % across), 22 * (at // across)
        parts.append(box(x + 1, y + 2, room - 10, 18, PAPER, rx=9, stroke=LINE))
        parts.append(shot_marks(order, x + 4, y + 11, 14))
    height = 22 * math.ceil(len(rows) / across) + 4
    if rest := math.comb(shots, hits) - len(rows):
        parts.append(label(text.MORE_ORDERS.format(count=rest), 4, height + 12, "start", SOFT))
        height += 18
    words = ", ".join("".join(map(text.ORDER_LETTERS.__getitem__, order)) for order in rows)
    return svg(max(300, room * across), height, text.ORDERS.format(orders=words), parts)


def _strip(shots: Sequence[bool], width: int, mark: Markup) -> Markup:
    words = [text.HIT if hit else text.MISS for hit in shots]
    names = (
        label(word, 36 * at + 18, 50, fill=SOFT, font_size=13) for at, word in enumerate(words)
    )
    return svg(width, 58, ", ".join(words), shot_marks(shots, 0, 19, 36), names, mark)


def shot_rows(rows: Sequence[Sequence[bool]], streak: int) -> Markup:
    gap, step = 17, 25
    parts: list[Child] = []
    for at, shots in enumerate(rows):
        y = 14 + step * at
        for places in miss_streaks(shots, streak):
            frame = {"x": 5 + gap * places[0], "y": y - 10, "width": gap * len(places), "rx": 7}
            parts.append(tag("rect", height=20, fill=ORANGE, fill_opacity=0.2, stroke=INK, **frame))
        parts.append(shot_marks(shots, 5, y, gap))
    longest = (max(map(len, miss_streaks(shots, 1)), default=0) for shots in rows)
    words = text.ROWS.format(longest=", ".join(map(str, longest)))
    bottom = step * len(rows) + 18
    return svg(520, bottom + 6, words, parts, label(text.ROWS_KEY, 6, bottom, "start", SOFT))


def binomial_bars(shots: int, hits: int, hit: float) -> Markup:
    chances = {count: exactly(count, shots, hit) for count in range(shots + 1)}
    top = max(chances.values()) * 1.15
    plot = Plot(
        Axis(text.HITS_AXIS, -0.6, shots + 0.6, marks=range(shots + 1)),
        Axis(text.CHANCE_AXIS, 0, top, share, ticks(0, min(1, top))),
        height=250,
    )
    plot.bars(chances.items(), 0.8, BLUE, hollow=True)
    plot.bars([(hits, chances[hits])], 0.8, ORANGE)
    plot.text(percent(chances[hits]), (hits, chances[hits]))
    listed = "; ".join(f"{count}: {percent(chance)}" for count, chance in chances.items())
    return plot.svg(text.BINOMIAL_BARS.format(shots=shots, chances=listed))


def waiting_bars(missed: int, hit: float) -> Markup:
    """When the first hit comes, given the misses so far."""
    chances = {
        shot: first_hit_on(shot - missed, hit) for shot in range(missed + 1, WAITS_SHOWN + 1)
    }
    plot = Plot(
        Axis(text.FIRST_HIT_AXIS, 0.4, WAITS_SHOWN + 0.6, marks=range(1, WAITS_SHOWN + 1)),
        Axis(text.CHANCE_AXIS, 0, 1.1, share, ticks(0, 1)),
        height=250,
    )
    plot.bars(chances.items(), 0.8, BLUE, hollow=True)
    plot.bars([(missed + 1, hit)], 0.8, BLUE)
    gap = plot.x(2) - plot.x(1)
    plot.marks.append(shot_marks([False] * missed, plot.x(0.5), plot.y(0) - 18, gap))
    for shot in list(chances)[:3]:
        plot.text(percent(chances[shot]), (shot, chances[shot]))
    listed = "; ".join(f"{shot}: {percent(chance)}" for shot, chance in chances.items())
    return plot.svg(text.WAITING_BARS.format(missed=missed, chances=listed))
