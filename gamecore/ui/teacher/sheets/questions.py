"""A question on paper, and an estimate on the safe side of the room that it takes."""

import math
import re
from collections.abc import Sequence

from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.variants import Task, labels
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import prose

LINE, LINE_WITH_FRACTION, LETTERS_IN_LINE = 4.9, 8.2, 88
BESIDE, WITHIN, BOARD = 88, 62, 42
"""Widths in mm, as in paper.style: of a chart beside the words, of one below them, of a board."""
NARROW = 340
"""A chart up to this wide, in its own units, stays among the words."""


def on_paper(task: Task, beside: bool = True) -> Markup:
    """A picture goes beside the words, to leave room for writing."""
    if isinstance(task, Parts):
        parts = tag("ol", (tag("li", on_paper(each)) for each in task.parts), type="a")
        return join(prose(task.prompt, task.picture), parts)
    ticks = tag("ul", (tag("li", label) for label in labels(task)), class_="options")
    aside = task.picture if beside and _goes_beside(task.picture) else None
    words = prose(task.prompt, None if aside else task.picture), ticks if labels(task) else None
    return tag("div", tag("div", words, class_="prompt"), aside, class_="beside")


def height_of(task: Task) -> float:
    """In mm."""
    beside, picture = _goes_beside(task.picture), task.picture
    words = sum(text_height(text, beside) for text in (task.prompt, *labels(task)))
    if picture is None:
        return words
    if picture.name == "svg":
        width, height = _size(picture)
        tall = height * (BESIDE if beside else WITHIN) / width + 2
    else:
        tall = LINE_WITH_FRACTION * picture.count("<tr") or BOARD
    return max(words, tall) if beside else words + tall


def text_height(text: str, beside: bool = False) -> float:
    letters = LETTERS_IN_LINE // 2 if beside else LETTERS_IN_LINE
    height = 0.0
    for block in filter(None, re.split(r"\n\s*\n|\n(?=> )", text)):
        lines = math.ceil(len(block) / letters)
        with_fraction = min(lines, len(re.findall(r"[0-9]/[0-9√]", block)))
        height += 1.2 + LINE * (lines - with_fraction) + LINE_WITH_FRACTION * with_fraction
    return height


def paged(heights: Sequence[float], room: float, taken: float = 0) -> list[range]:
    """The places on each page. So much is `taken` on the first already."""
    starts = [0]
    for at, height in enumerate(heights):
        if taken + height > room and at > starts[-1]:
            starts, taken = [*starts, at], 0
        taken += height
    return [range(a, b) for a, b in zip(starts, [*starts[1:], len(heights)], strict=True) if a < b]


def _goes_beside(picture: Markup | None) -> bool:
    """A wide table would squeeze the words."""
    if picture is None or len(re.findall("<t[dh][ >]", picture.partition("</tr>")[0])) > 6:
        return False
    return picture.name != "svg" or _size(picture)[0] > NARROW


def _size(svg: Markup) -> tuple[float, float]:
    own = svg.attributes
    width, height = (
        own["viewBox"].split()[2:] if "viewBox" in own else (own["width"], own["height"])
    )
    return float(width), float(height)
