"""A sum against a tower, the slices of a geometric series, and a three-way shoot-out."""

import math
from collections.abc import Mapping, Sequence

from gamecore.drawing.charts import (
    BLUE,
    DASHES,
    INK,
    ORANGE,
    PAPER,
    PURPLE,
    SOFT,
    Axis,
    Plot,
    label,
    share,
    svg,
    ticks,
)
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.ui.lessons.lesson_6 import text
from gamecore.ui.lessons.lesson_6.maths import SIDES, sum_counts

COLOURS = (BLUE, ORANGE, PURPLE)
SHOTS_SHOWN = 6
TOWERS = ((70, 78), (260, 46), (450, 78))


def duel(faces: Sequence[int | None]) -> Markup:
    """The shots of one duel in order, a row for each bot: the damage, or None for a miss."""
    parts: list[Child] = []
    words = []
    for seat, name in enumerate(text.DUELLISTS):
        y, own = 2 + 25 * seat, faces[seat::2]
        parts.append(label(name, 0, y + 15, "start"))
        for at, face in enumerate(own):
            x = 56 + 26 * at + 13 * seat
            parts.append(die(face, x, y, 21, COLOURS[seat]) if face else label("–", x + 10, y + 15))
        shots = ", ".join(str(face or text.MISS) for face in own)
        words.append(text.ONE_DUEL.format(name=name, shots=shots))
    width = 70 + 13 * len(faces)
    return tag("div", svg(width, 50, " ".join(words), parts), style=f"width:{width}px")


def sum_bars(hits: int, discs: int) -> Markup:
    chances = {total: ways / SIDES**hits for total, ways in sum_counts(hits).items()}
    most, top = max(*chances, discs + 1, 2 * SIDES), max(chances.values()) * 1.25
    plot = Plot(
        Axis(text.SUM_AXIS, 0, most + 1, marks=range(0, most + 1, math.ceil(most / 18))),
        Axis(text.CHANCE_AXIS, 0, top, share),
        height=260,
    )
    plot.bars(((s, p) for s, p in chances.items() if s <= discs), 0.8, BLUE, text.STANDS, True)
    plot.bars(((s, p) for s, p in chances.items() if s > discs), 0.8, ORANGE, text.OUT)
    plot.line([(discs + 0.5, 0), (discs + 0.5, top)], INK, dash=DASHES[1])
    side = "end" if discs > most / 2 else "start"
    place = (discs + 0.5 + (0.015 if side == "start" else -0.015) * most, top)
    plot.text(text.TOWER.format(discs=discs), place, side, above=-14)
    listed = "; ".join(f"{total}: {percent(chance)}" for total, chance in chances.items())
    return plot.svg(text.SUM_BARS.format(hits=hits, chances=listed))


def series(hit: float) -> Markup:
    """All duels as one bar. Each shot ends its share of those left, and hands the rest on."""
    left, width, step = 120, 396, 30
    parts: list[Child] = []
    slices, done = [], 0.0
    for shot in range(SHOTS_SHOWN):
        y, ends = 22 + step * shot, (1 - done) * hit
        name = (text.SECOND_SHOT if shot % 2 else text.STARTER_SHOT).format(shot=shot // 2 + 1)
        x, box = left + width * done, {"y": y, "height": 22, "rx": 3}
        narrow = width * ends < 52
        parts += [
            label(name, left - 8, y + 16, "end", font_weight="normal" if shot % 2 else "bold"),
            tag("rect", x=x, width=width * (1 - done), fill=SOFT, fill_opacity=0.15, **box),
            tag("rect", x=x, width=width * ends, fill=COLOURS[shot % 2], **box),
            label(percent(ends), x - 5, y + 16, "end")
            if narrow
            else label(percent(ends), x + width * ends / 2, y + 16, fill=PAPER, font_weight="bold"),
        ]
        slices.append(f"{name}: {percent(ends)}")
        done += ends
    bottom = 22 + step * SHOTS_SHOWN + 12
    return svg(
        520,
        bottom + 6,
        text.SERIES.format(slices="; ".join(slices)),
        label(text.ALL_DUELS, left + width / 2, 14, fill=SOFT),
        parts,
        label(text.AND_SO_ON, left - 8, bottom, "end", SOFT),
    )


def starter_curve(chances: Mapping[int, float], distance: int) -> Markup:
    low = min(0.4, math.floor(10 * min(chances.values()) - 0.2) / 10)
    high = max(0.8, math.ceil(10 * max(chances.values()) + 0.5) / 10)
    low, high, last = max(0, low), min(1, high), max(chances)
    plot = Plot(
        Axis(text.DISTANCE_AXIS, 0, last), Axis(text.STARTER_AXIS, low, high, share), height=260
    )
    plot.line([(0, 0.5), (last, 0.5)], SOFT, text.FAIR, DASHES[1])
    plot.line(chances.items(), BLUE, text.STARTER_WINS)
    spot = (distance, chances[distance])
    plot.dots([spot], radius=7)
    plot.text(percent(spot[1]), spot, "end" if distance > 0.9 * last else "start", above=12)
    listed = "; ".join(f"{cm} cm: {percent(chances[cm])}" for cm in (min(chances), distance, last))
    return plot.svg(text.STARTER_CURVE.format(chances=listed))


def standoff(hits: Sequence[int], targets: Sequence[int]) -> Markup:
    """Three gunslingers, and whom each aims at first."""
    parts: list[Child] = []
    for seat, (x, y) in enumerate(TOWERS):
        parts += [
            _arrow(TOWERS[seat], TOWERS[targets[seat]], COLOURS[seat]),
            tag("circle", cx=x, cy=y, r=22, fill=COLOURS[seat]),
            label(text.NAMES[seat], x, y + 5, fill=PAPER, font_weight="bold"),
            label(text.HITS_WITH.format(hit=hits[seat]), x, y + (-30 if seat == 1 else 38)),
        ]
    aims = (
        text.AIMS_AT.format(name=name, target=text.NAMES[target])
        for name, target in zip(text.NAMES, targets, strict=True)
    )
    return svg(520, 128, " ".join(aims), parts)


def _arrow(start: tuple[int, int], end: tuple[int, int], colour: str) -> Markup:
    across, down = end[0] - start[0], end[1] - start[1]
    tip, turn = math.hypot(across, down) - 27, math.degrees(math.atan2(down, across))
    # Each keeps to its own side, so two who aim at each other both show.
    side = 6 if abs(across) < 300 else math.copysign(10, across) + 5
    return tag(
        "path",
        d=f"M27 {side:g}H{tip:.0f}m-9 -5l9 5l-9 5",
        transform=f"translate({start[0]} {start[1]}) rotate({turn:.1f})",
        stroke=colour,
        stroke_width=2.5,
        fill="none",
    )


def three_curves(chances: Mapping[int, Sequence[float]], chosen: int) -> Markup:
    """Each player's win chance, against the first one's hit chance in per cent."""
    plot = Plot(
        Axis(text.ANN_AXIS, min(chances) - 4, max(chances) + 4, lambda x: f"{x:g}%", list(chances)),
        Axis(text.WIN_AXIS, 0, 1, share, ticks(0, 1, 5)),
        height=230,
    )
    plot.area([(chosen - 2, 0), (chosen - 2, 1), (chosen + 2, 1), (chosen + 2, 0)], SOFT, "", 0.15)
    for seat, name in enumerate(text.NAMES):
        points = {hit: wins[seat] for hit, wins in chances.items()}
        plot.line(points.items(), COLOURS[seat], name, DASHES[seat])
        plot.dots(points.items(), COLOURS[seat], radius=3.5)
        plot.dots([(chosen, points[chosen])], COLOURS[seat], radius=7)
    listed = "; ".join(f"{hit}%: {percent(wins[0])}" for hit, wins in chances.items())
    return plot.svg(text.THREE_CURVES.format(chances=listed))
