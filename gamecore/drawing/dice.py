"""Dice, and a chance as a hundred dots."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import cycle
from typing import Annotated

from gamecore.core.annotation_checks import ExactProbability
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.shapes import BLUE, INK, LINE, ORANGE, PAPER, SOFT, box, dots, label, svg

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
"""Where each face has its pips, across and down from its middle."""


def die(face: int, x: float, y: float, size: float, colour: str | None = None) -> Markup:
    """A die with its top left corner at (x, y). One with a colour stands out from the others."""
    ink = PAPER if colour else INK
    if face in PIPS:
        pips = (
            (x + size * (2 + across) / 4, y + size * (2 + down) / 4) for across, down in PIPS[face]
        )
        shown = dots(pips, ink, size * 0.19)
    else:
        shown = label(face, x + size / 2, y + size * 0.68, fill=ink, font_size=size / 2)
    return tag(
        "g", box(x, y, size, size, colour or PAPER, rx=size / 5, stroke=colour or SOFT), shown
    )


def dice_row(
    faces: Annotated[Sequence[int], 0, 1_000],
    lit: Collection[int] = (),
    size: Annotated[int, 1, 1_000] = 26,
    colour: str = "",
) -> Markup:
    """Dice side by side. The faces in `lit` have the `colour`, or are blue and orange in turn."""
    colours = dict(zip(lit, cycle([colour] if colour else [BLUE, ORANGE])))
    drawn = [
        die(face, 1 + at * (size + 3), 1, size, colours.get(face)) for at, face in enumerate(faces)
    ]
    width, height = len(faces) * (size + 3), size + 2
    words = ", ".join(map(str, faces))
    return tag(
        "svg", drawn, width=width, height=height, role="img", aria_label=words, class_="gc-dice"
    )


def hundred(chance: ExactProbability, description: str) -> Markup:
    """A chance as so many of a hundred dots."""
    lit = int(chance * 100 + Fraction(1, 2))
    spots = [(8 + 16 * (at // 5), 8 + 16 * (at % 5)) for at in range(100)]
    return svg(320, 80, description, dots(spots[:lit], BLUE, 13), dots(spots[lit:], LINE, 9))
