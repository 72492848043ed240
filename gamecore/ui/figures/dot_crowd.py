"""Every case of a two-way table as a dot in a crowd, which news thins out."""

import math
from collections.abc import Mapping

from gamecore.core.errors import OptionError
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import BLUE, LINE, ORANGE, label, svg
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.two_way import Counts, TwoWay, with_news

MOST_DOTS = 1_000


def crowd(
    counts: Counts,
    news: Mapping[str, tuple[str, str | None]],
    *,
    slider: str = "",
    start: int | None = None,
) -> Picture:
    """Like `two_way_table`, with a dot for each of up to 1,000 cases."""
    tables = [counts] if isinstance(counts, TwoWay) else counts.values()
    if any(each.count() > MOST_DOTS for each in tables):
        raise OptionError(_("A crowd has room for {most:,} cases.", most=MOST_DOTS))
    return with_news(counts, news, slider, start, _dots)


def _dots(counts: TwoWay, asked: str, given: str | None) -> Markup:
    """Column by column, so that each of the table's columns is one block."""
    high = max(1, round(math.sqrt(counts.count() / 2.5)))
    pitch = min(30, 500 / math.ceil(counts.count() / high))
    among, floor, done = counts.boxes(given), 6 + pitch * high, 0
    marks: list[Child] = []
    for x, second in zip((10, 270), counts.columns, strict=True):
        for y, first in zip((floor + 18, floor + 40), counts.rows, strict=True):
            size, left = counts.count(first, second), (first, second) in among
            colour = LINE if not left else ORANGE if first == counts.rows[0] else BLUE
            solid, star = second == counts.columns[0], first == counts.rows[0]
            spots = [
                (10 + pitch * (n // high + 0.5), 4 + pitch * (n % high + 0.5))
                for n in range(done, done + size)
            ]
            done += size
            name = _("{0} and {1}").format(first, second)
            key = _("{label}: {value}", label=name, value=decimal(size))
            struck = None if left else "line-through"
            marks += [
                _shapes(spots, pitch * 0.36, colour, solid, star),
                _shapes([(x + 6, y - 5)], 6, colour, solid, star),
                label(key, x + 20, y, "start", font_size=14, text_decoration=struck),
            ]
    words = _(
        "A dot for each case. Cases in all: {total:,}. Fitting what you know: {among:,}. Asked "
        "for: {wanted:,}.",
        total=counts.count(),
        among=counts.count(given),
        wanted=counts.count(asked, given),
    )
    return svg(520, floor + 48, words, marks)


def _shapes(
    spots: list[tuple[float, float]], r: float, colour: str, solid: bool, pointed: bool
) -> Markup:
    """Diamonds or squares, so that colour is not the only signal."""
    half, tip = round(0.85 * r, 1), round(1.25 * r, 1)
    diamond = f"m0 -{tip}l{tip} {tip}l-{tip} {tip}l-{tip} -{tip}z"
    shape = diamond if pointed else f"m-{half} -{half}h{2 * half}v{2 * half}h-{2 * half}z"
    path = "".join(f"M{x:.0f} {y:.0f}{shape}" for x, y in spots)
    return tag(
        "path", d=path, fill=colour if solid else "none", stroke=colour, stroke_linejoin="round"
    )
