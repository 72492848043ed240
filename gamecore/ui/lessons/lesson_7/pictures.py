"""Lesson 7's pictures: wins by target, two hills that draw apart, and maps of where to roll."""

import math
from collections.abc import Collection, Sequence
from itertools import product

from gamecore.drawing import charts
from gamecore.drawing.charts import BLUE, GREEN, INK, ORANGE, PAPER, SOFT, Axis, Plot, label, svg
from gamecore.drawing.dice import box
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.estimate import Estimate
from gamecore.ui.lessons.lesson_7 import text
from gamecore.ui.lessons.lesson_7.races import RULES, STEP, TARGETS, Rolls, bold_chances

Position = tuple[int, int]
"""My score and their score."""
MOST_INTERVALS = 6


def wins_by_target(target: int) -> Markup:
    chances = bold_chances()
    plot = Plot(
        Axis(text.AXIS_TARGET, 0, TARGETS[-1]), Axis(text.AXIS_WINS, 0.48, 0.58, charts.share)
    )
    plot.line([(0, 0.5), (TARGETS[-1], 0.5)], SOFT, text.LEVEL, charts.DASHES[1])
    plot.line(chances.items(), ORANGE, text.BOLD)
    plot.dots([(target, chances[target])], radius=7)
    written = percent(chances[target], 2)
    plot.text(written, (target, chances[target]), "end" if target > 180 else "start", above=13)
    last = max(each for each, chance in chances.items() if chance > 0.5)
    return plot.svg(text.WHY_PICTURE.format(last=last, target=target, chance=written))


def hills(exact: float, races: int, intervals: Sequence[Estimate]) -> Markup:
    """Where shares of wins fall, by the normal curve, with the pupil's intervals below."""
    spread = 0.5 / math.sqrt(races)
    low, high = 0.5 - 4.5 * spread, exact + 4.5 * spread
    plot = Plot(
        Axis(text.AXIS_SHARE, low, high, charts.share),
        Axis(text.AXIS_RESULTS, -0.7, 1.05, marks=()),
    )
    for centre, colour, name in ((0.5, BLUE, text.KEY_LEVEL), (exact, ORANGE, text.KEY_TRUE)):
        hill = [(centre + z / 5 * spread, math.exp(-((z / 5) ** 2) / 2)) for z in range(-18, 19)]
        plot.area(hill, colour, name, 0.35)
    plot.line([(0.5, -0.7), (0.5, 1)], BLUE, dash=charts.DASHES[1])
    plot.line([(exact, -0.7), (exact, 1)], ORANGE)
    for at, interval in enumerate(intervals[-MOST_INTERVALS:]):
        height, colour = -0.1 - 0.105 * at, INK if interval.low <= 0.5 <= interval.high else GREEN
        name = "" if at else text.KEY_YOURS
        plot.line([(interval.low, height), (interval.high, height)], colour, name)
        plot.dots([(interval.value, height)], colour, radius=4)
    figures = {"exact": percent(exact, 2), "margin": percent(2 * spread, 2)}
    return plot.svg(text.SAMPLES_PICTURE.format(races=f"{races:,}", **figures))


def positions(target: int) -> list[Position]:
    scores = range(0, target, STEP)
    return list(product(scores, scores))


def roll_map(target: int, run: int, rolling: Collection[Position], here: Position) -> Markup:
    left, top, side, scores = 48, 26, 300, range(0, target, STEP)
    cell = side * STEP / target
    marks: list[Child] = [
        _squares(target, rolling, left, top, side),
        box(
            left + here[1] / STEP * cell,
            top + side - (here[0] / STEP + 1) * cell,
            cell,
            cell,
            "none",
            stroke=INK,
            stroke_width=3,
            rx=3,
        ),
        label(text.AXIS_MINE, 2, 14, "start", SOFT),
        label(text.AXIS_THEIRS, left + side / 2, top + side + 36, fill=SOFT),
    ]
    for score in scores[:: math.ceil(len(scores) / 10)]:
        middle = (score / STEP + 0.5) * cell
        marks += [
            label(score, left + middle, top + side + 17, fill=SOFT),
            label(score, left - 7, top + side - middle + 4, "end", SOFT),
        ]
    for at, (name, squares) in enumerate(((text.ROLL, [(0, 0)]), (text.BANK, []))):
        x, y = left + side + 16, top + 30 * at
        marks += [_squares(STEP, squares, x, y, 22), label(name, x + 28, y + 16, "start")]
    rows = (
        text.MAP_ROW.format(mine=mine, theirs=theirs)
        for mine in scores
        if (theirs := ", ".join(str(score) for score in scores if (mine, score) in rolling))
    )
    counts = {"rolls": len(rolling), "positions": len(scores) ** 2}
    words = text.MAP_PICTURE.format(run=run, rows=" ".join(rows), **counts)
    return svg(440, top + side + 42, words, marks)


def bot_maps(mine: Rolls, best: Rolls) -> Markup:
    left, side, pitch, runs = 70, 78, 86, range(1, RULES.complete_run)
    everywhere = positions(RULES.target)
    marks: list[Child] = [label(text.BOT_KEY, left, 212, "start", SOFT)]
    for y, name, rolls in ((22, text.YOUR_BOT, mine), (22 + pitch, text.BEST, best)):
        marks.append(label(name, left - 8, y + side / 2 + 4, "end", font_weight=700))
        for run in runs:
            rolling = [at for at in everywhere if rolls(*at, run)]
            marks.append(_squares(RULES.target, rolling, left + pitch * (run - 1), y, side))
    marks += [
        label(text.RUN_OF.format(run=run), left + pitch * (run - 1) + side / 2, 14) for run in runs
    ]
    differ = [mine(*at, run) != best(*at, run) for at in everywhere for run in runs]
    return svg(
        500, 220, text.BOT_PICTURE.format(differences=sum(differ), positions=len(differ)), marks
    )


def _squares(target: int, rolling: Collection[Position], x: float, y: float, side: float) -> Markup:
    """Drawn in units of one square, as a few long paths, so that a large map stays light."""
    size = target // STEP
    corners = [(theirs // STEP, size - 1 - mine // STEP) for mine, theirs in rolling]
    grid = "".join(f"M{at} 0V{size}M0 {at}H{size}" for at in range(1, size))
    dots = "".join(f"M{across}.5 {down}.5h0" for across, down in corners)
    return tag(
        "g",
        box(0, 0, size, size, BLUE, fill_opacity=0.25),
        tag(
            "path", d="".join(f"M{across} {down}h1v1h-1z" for across, down in corners), fill=ORANGE
        ),
        tag("path", d=grid, stroke=PAPER, stroke_width=0.06),
        tag("path", d=dots, stroke=PAPER, stroke_width=0.28, stroke_linecap="round"),
        transform=f"translate({x:g} {y:g}) scale({side / size:g})",
    )
