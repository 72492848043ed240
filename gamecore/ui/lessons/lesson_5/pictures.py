"""Lesson 5's pictures: the see-saw, and the runs valued from the last to the first."""

import math
from fractions import Fraction

from gamecore.drawing.charts import (
    BLUE,
    GREEN,
    INK,
    LINE,
    ORANGE,
    RED,
    SOFT,
    Axis,
    Plot,
    label,
    svg,
)
from gamecore.drawing.dice import box
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import points_if_rolling
from gamecore.ui.lessons.lesson_5 import text
from gamecore.ui.lessons.lesson_5.worth import RULES, expected

MOST_POINTS = RULES.complete_run * RULES.points_per_die
LEAST_TILT, MOST_TILT = 2.0, 6.0
"""In degrees. Even a close call must be seen to tip."""


def see_saw(scores: dict[int, Fraction], bank: int) -> Markup:
    def x(points: float) -> float:
        return 50 + 400 * points / MOST_POINTS

    beam, mean = 180, expected(scores)
    gain = float(mean - bank)
    tilt = math.copysign(min(MOST_TILT, LEAST_TILT + abs(gain) / 2), gain) if gain else 0
    load: list[Child] = [box(x(0) - 26, beam, 452, 7, SOFT, rx=3)]
    for points, chance in scores.items():
        height = max(1.5, 160 * float(chance))
        load += [
            box(x(points) - 22, beam - height, 44, height, GREEN if points else RED, rx=4),
            label(percent(chance), x(points), beam - height - 6, font_weight=700),
            label(points, x(points), beam + 24, font_size=15),
        ]
    pivot, ground = x(bank), beam + 66
    weights = ", ".join(
        text.WEIGHT.format(chance=percent(p), points=at) for at, p in scores.items()
    )
    return svg(
        500,
        ground + 42,
        text.BALANCE_PICTURE.format(bank=bank, roll=decimal(mean), weights=weights),
        box(0, ground, 500, 2, LINE),
        tag("path", d=f"M{pivot:.1f} {beam + 7}l22 59h-44z", fill=BLUE),
        tag("g", load, transform=f"rotate({tilt:.1f} {pivot:.1f} {beam + 7})"),
        label(text.PIVOT.format(points=bank), pivot, ground + 18, font_size=15, font_weight=700),
        label(text.WORSE, 0, ground + 37, "start", SOFT),
        label(text.BETTER, 500, ground + 37, "end", SOFT),
    )


def backwards(rules: Rules, reached: int) -> Markup:
    """Banking and rolling side by side. Rolling is known from the last run back to `reached`."""
    last = rules.complete_run
    plot = Plot(
        Axis(text.AXIS_RUN, 0.5, last + 0.5, marks=range(1, last + 1)),
        Axis(text.AXIS_WORTH, 0, MOST_POINTS * 1.1),
        width=500,
        height=270,
    )
    plot.area(
        [(reached + dx, y) for dx, y in ((-0.5, 0), (0.5, 0), (0.5, 99), (-0.5, 99))],
        INK,
        opacity=0.08,
    )
    banks = {run: run * rules.points_per_die for run in range(1, last + 1)}
    rolls = {run: points_if_rolling(rules, run) for run in range(reached, last)}
    better = {run for run in rolls if rolls[run] > banks[run]}
    banked = {run for run in banks if run >= reached} - better
    for values, chosen, shift, colour, name in (
        (banks, banked, -0.21, BLUE, text.BANK),
        (rolls, better, 0.21, ORANGE, text.ROLL),
    ):
        tops = {run: (run + shift, float(value)) for run, value in values.items()}
        plot.bars((tops[run] for run in tops if run in chosen), 0.38, colour, name)
        plot.bars((tops[run] for run in tops if run not in chosen), 0.38, colour, hollow=True)
        for run, top in tops.items():
            plot.text(decimal(values[run], 1), top, above=5)
    for run in range(1, reached):
        plot.text(text.UNKNOWN, (run + 0.21, 0))
    bars = (
        text.BACKWARDS_BAR.format(run=run, bank=banks[run], roll=decimal(value))
        for run, value in rolls.items()
    )
    return plot.svg(text.BACKWARDS_PICTURE.format(runs=" ".join(bars)))
