"""How a chance or a mean changes with one of a game's options."""

from collections.abc import Mapping
from typing import Annotated

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing import charts
from gamecore.drawing.markup import Markup
from gamecore.drawing.shapes import BLUE, GREEN, PURPLE, RED
from gamecore.ui.figures.summaries import Value

COLOURS = BLUE, RED, GREEN, PURPLE
MOST_DOTS = 12
Points = Annotated[Mapping[Value, Value], 1, 1_000]


def curves(
    lines: Annotated[Mapping[str, Points], 1, len(COLOURS)],
    across: str,
    up: str,
    *,
    at: Value | None = None,
    chances: bool = True,
) -> Markup:
    """Named lines, each a dict from x to y. A dot points out their values `at` that x."""
    xs, ys = zip(*(point for line in lines.values() for point in line.items()), strict=True)
    written = percent if chances else decimal
    heights = min(0, *map(float, ys)), 1 if chances else 1.15 * float(max(ys))
    plot = charts.Plot(
        charts.Axis(across, min(xs), max(xs), marks=charts.ticks(min(xs), max(xs), 8, whole=True)),
        charts.Axis(up, *heights, round_percent if chances else charts.plain),
        height=240,
    )
    told = [_("{label}: {value}", label=up, value=across)]
    for (name, line), colour, dash in zip(lines.items(), COLOURS, charts.DASHES, strict=False):
        points = [(x, float(y)) for x, y in sorted(line.items())]
        plot.line(points, colour, name, dash)
        plot.dots(points if len(points) <= MOST_DOTS else (), colour, radius=4)
        some = (f"{decimal(x)}: {written(y)}" for x, y in points[:: 1 + len(points) // 13])
        told.append(f"{name} {'; '.join(some)}".strip())
    for line in lines.values():
        if at is not None and at in line:
            plot.point_out((at, float(line[at])), written(line[at]))
    return plot.svg(". ".join(told))
