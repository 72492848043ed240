"""The colours and the simple shapes that every SVG picture is made of."""

from collections.abc import Iterable
from typing import Any

from gamecore.drawing.markup import Child, Markup, tag

# The second colour serves outside a panel, as on a printed sheet.
INK = "var(--gc-ink,#111)"
PAPER = "var(--gc-paper,#fff)"
SOFT = "var(--gc-soft,#555)"
LINE = "var(--gc-line,#ccc)"
BLUE = "var(--gc-blue,#2266b3)"
ORANGE = "var(--gc-orange,#c3640d)"
GREEN = "var(--gc-green,#147848)"
RED = "var(--gc-red,#b7332e)"
PURPLE = "var(--gc-purple,#7c4fb8)"
SEAT_COLOURS = (
    "#ff6b6b",
    "#4cd98a",
    "#6cb2ff",
    "#ffd93b",
    "#c99bff",
    "#ffa04d",
    "#4fe0dc",
    "#ff9ad1",
)
FONT_SIZE, LETTER_EM = 13, 0.62
HALO: dict[str, Any] = {"stroke": PAPER, "stroke_width": 3, "paint_order": "stroke"}
"""For a label that may cross a line."""

XY = tuple[float, float]


def svg(width: float, height: float, description: str, *children: Child) -> Markup:
    return tag(
        "svg",
        *children,
        viewBox=f"0 0 {width:g} {height:g}",
        role="img",
        aria_label=description,
        class_="gc-chart",
        style=f"max-width:{width * 1.25:g}px",
        font_size=FONT_SIZE,
    )


def label(
    words: Child,
    x: float,
    y: float,
    anchor: str = "middle",
    fill: str = INK,
    **more: str | float | None,
) -> Markup:
    return tag("text", words, x=x, y=y, text_anchor=anchor, fill=fill, **more)


def room_for(*labels: str, size: float = FONT_SIZE) -> float:
    """About the width of the longest of them, bold or not."""
    return round(LETTER_EM * size * max(map(len, labels)))


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def dots(spots: Iterable[XY], colour: str, size: float) -> Markup:
    """As one path, which stays light with a thousand."""
    path = "".join(f"M{round(x, 1):g} {round(y, 1):g}h0" for x, y in spots)
    return tag("path", d=path, stroke=colour, stroke_width=size, stroke_linecap="round")
