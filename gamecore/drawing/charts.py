"""Charts as SVG text: a redraw takes about a millisecond, follows the theme and prints sharply.

matplotlib is too slow to follow a slider.
"""

import math
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import (
    BLUE,
    FONT_SIZE,
    HALO,
    INK,
    LINE,
    ORANGE,
    PAPER,
    SOFT,
    XY,
    label,
    room_for,
    svg,
)

DASHES = (None, "7 4", "2 4", "10 4 2 4", "14 3", "4 2", "6 3 2 3 2 3", "3 8")
"""One per line of a chart, so that colour is never the only signal."""

SMALLEST_FONT = 10
EMS = {"%": 0.96, "<": 0.84, ">": 0.84, **dict.fromkeys(" \xa0.,ijlfrt", 0.36)}
"""Widths in a wide system font. Any other character is taken for a digit."""
DIGIT_EM = 0.64


def _largest_font(labels: Sequence[str], step: float) -> float:
    """The size up to which labels that stand `step` apart keep clear of each other."""
    widths = [sum(EMS.get(letter, DIGIT_EM) for letter in words) + 0.45 for words in labels]
    return min([FONT_SIZE, *(2 * step / (a + b) for a, b in pairwise(widths))])


def plain(value: float) -> str:
    return decimal(value, 9)


def ticks(low: float, high: float, most: int = 6, whole: bool = False) -> list[float]:
    """Round numbers from low to high."""
    rough = (high - low or 1) / most
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    step = max(step, 1) if whole else step
    return [
        n * step for n in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    ]


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    written: Callable[[float], str] = plain
    marks: Sequence[float] | None = None
    log: bool = False
    font_size: float | None = None

    def position(self, value: float) -> float:
        """From 0 at `low` to 1 at `high`. What lies outside is drawn on the edge."""
        value = min(max(value, self.low), self.high)
        if self.log:
            return math.log(value / self.low) / (math.log(self.high / self.low) or 1)
        return (value - self.low) / (self.high - self.low or 1)

    def ticks(self) -> Sequence[float]:
        if self.marks is not None:
            return self.marks
        if self.log:
            powers = range(math.ceil(math.log10(self.low)), math.floor(math.log10(self.high)) + 1)
            return [10**power for power in powers]
        return ticks(self.low, self.high)


class Plot:
    """Two axes to draw on in the data's own units. Add marks, then call `svg`."""

    WIDTH, LEFT, RIGHT, TOP, BOTTOM = 520, 52, 18, 26, 42

    def __init__(self, across: Axis, up: Axis, width: int = WIDTH, height: int = 280) -> None:
        self.across, self.up, self.width, self.height = across, up, width, height
        self.marks: list[Markup] = []
        self._keys: list[tuple[str, Markup]] = []

    def x(self, value: float) -> float:
        return self.LEFT + self.across.position(value) * (self.width - self.LEFT - self.RIGHT)

    def y(self, value: float) -> float:
        return self.TOP + (1 - self.up.position(value)) * (self.height - self.TOP - self.BOTTOM)

    def line(
        self, points: Iterable[XY], colour: str = BLUE, name: str = "", dash: str | None = None
    ) -> None:
        def drawn(path: str) -> Markup:
            look = {"fill": "none", "stroke": colour, "stroke_linejoin": "round"}
            return tag("polyline", points=path, stroke_width=2.5, stroke_dasharray=dash, **look)

        self._add(drawn(self._path(points)), name, drawn("0,0 20,0"))

    def level(self, height: float, colour: str, name: str) -> None:
        """A dashed line right across."""
        self.line([(self.across.low, height), (self.across.high, height)], colour, name, DASHES[1])

    def area(
        self, outline: Iterable[XY], colour: str = BLUE, name: str = "", opacity: float = 0.2
    ) -> None:
        def drawn(path: str) -> Markup:
            return tag("polygon", points=path, fill=colour, fill_opacity=opacity)

        self._add(drawn(self._path(outline)), name, drawn("0,-6 20,-6 20,6 0,6"))

    def band(
        self, spans: Sequence[tuple[float, float, float]], colour: str = BLUE, name: str = ""
    ) -> None:
        """A strip through (x, low, high) triples."""
        lows = [(x, low) for x, low, _high in spans]
        highs = [(x, high) for x, _low, high in spans]
        self.area([*lows, *reversed(highs)], colour, name)

    def dots(
        self, points: Iterable[XY], colour: str = ORANGE, name: str = "", radius: float = 5
    ) -> None:
        def drawn(x: float, y: float) -> Markup:
            return tag("circle", cx=x, cy=y, r=radius, fill=colour, stroke=PAPER)

        self._add(tag("g", (drawn(self.x(x), self.y(y)) for x, y in points)), name, drawn(10, 0))

    def whiskers(
        self, spans: Iterable[tuple[float, float, float]], colour: str = INK, name: str = ""
    ) -> None:
        """An upright interval for each (x, low, high)."""

        def drawn(ends: Iterable[tuple[float, float, float]]) -> Markup:
            path = "".join(f"M{x - 4:.1f} {a:.1f}h8m-4 0V{b:.1f}m-4 0h8" for x, a, b in ends)
            return tag("path", d=path, stroke=colour, stroke_width=1.5, fill="none")

        ends = ((self.x(x), self.y(low), self.y(high)) for x, low, high in spans)
        self._add(drawn(ends), name, drawn([(10, -6, 6)]))

    def bars(
        self, tops: Iterable[XY], width: float, colour: str, name: str = "", hollow: bool = False
    ) -> None:
        def drawn(path: str) -> Markup:
            opacity = 0.18 if hollow else 1
            edge = colour if hollow else None
            return tag("path", d=path, fill=colour, fill_opacity=opacity, stroke=edge)

        floor = self.y(0)
        path = "".join(
            f"M{self.x(x - width / 2):.1f} {floor:.1f}V{self.y(top):.1f}"
            f"H{self.x(x + width / 2):.1f}V{floor:.1f}Z"
            for x, top in tops
        )
        self._add(drawn(path), name, drawn("M4 -6h14v12h-14Z"))

    def text(
        self,
        words: str,
        at: XY,
        anchor: str = "middle",
        above: float = 8,
        size: float | None = None,
    ) -> None:
        x, y = self.x(at[0]), self.y(at[1]) - above
        if y < self.TOP and anchor == "start":  # The title is up there, so it stands to the side.
            x, y = x + above, self.TOP
        self.marks.append(label(words, x, y, anchor, font_size=size, **HALO))

    def point_out(self, at: XY, words: str) -> None:
        """A large dot where a slider stands on a curve."""
        self.dots([at], radius=7)
        self.text(words, at, "end" if self.across.position(at[0]) > 0.9 else "start", above=12)

    def svg(self, description: str) -> Markup:
        """`description` says in words what the chart shows, for those who cannot see it."""
        left, right = self.LEFT, self.width - self.RIGHT
        floor = self.height - self.BOTTOM
        frame: list[Child] = [
            label(self.up.title, 2, 13, "start", SOFT),
            label(self.across.title, (left + right) / 2, floor + 36, fill=SOFT),
        ]
        for value in self.up.ticks():
            y = self.y(value)
            frame.append(tag("line", x1=left, x2=right, y1=y, y2=y, stroke=LINE))
            frame.append(label(self.up.written(value), left - 6, y + 4, "end", SOFT))
        for value in self.across.ticks():
            words, size = self.across.written(value), self.across.font_size
            x = min(self.x(value), self.width - room_for(words) / 2)  # A long last one stays whole.
            frame.append(label(words, x, floor + 17, fill=SOFT, font_size=size))
        legend, height = self._legend()
        return svg(self.width, height, description, frame, self.marks, legend)

    def _path(self, points: Iterable[XY]) -> str:
        return " ".join(f"{self.x(x):.1f},{self.y(y):.1f}" for x, y in points)

    def _add(self, mark: Markup, name: str, key: Markup) -> None:
        self.marks.append(mark)
        if name:
            self._keys.append((name, key))

    def _legend(self) -> tuple[list[Markup], float]:
        entries: list[Markup] = []
        x, y = 4.0, self.height + 10
        for name, key in self._keys:
            room = 36 + room_for(name)
            if entries and x + room > self.width:
                x, y = 4, y + 20
            place = f"translate({x:g} {y})"
            entries.append(tag("g", key, label(name, 26, 4, "start"), transform=place))
            x += room
        return entries, y + 12 if entries else self.height


def listed(chances: Mapping[int, float], digits: int = 1) -> str:
    """A chart's values for its description."""
    return "; ".join(f"{decimal(value)}: {percent(p, digits)}" for value, p in chances.items())


def count_bars(
    chances: Mapping[int, float],
    lit: Container[int],
    across: str,
    up: str,
    width: int = Plot.WIDTH,
    height: int = 270,
    colours: tuple[str, str] = (ORANGE, BLUE),
    names: tuple[str, str] = ("", ""),
) -> Plot:
    """A bar for each count. Those that are `lit` are solid, and take the first colour and name."""
    low, high, top = min(chances), max(chances), 1.25 * max(chances.values())
    marks = ticks(low, high, 14 if high < 1_000 else 7, whole=True)
    side = Axis(up, 0, top, round_percent, ticks(0, min(top, 1), height // 50))
    plot = Plot(Axis(across, low - 0.5, high + 0.5, marks=marks), side, width, height)
    for is_lit, colour, name in zip((True, False), colours, names, strict=True):
        bars = [bar for bar in chances.items() if (bar[0] in lit) == is_lit]
        plot.bars(bars, 0.82, colour, name, hollow=not is_lit)
    return plot


def chance_bars(
    names: Sequence[str],
    exact: Sequence[float] | None,
    seen: Sequence[float] | None = None,
    bands: Sequence[XY] | None = None,
    *,
    across: str,
    up: str,
    band_name: str = "",
    exact_name: str | None = None,
) -> Markup:
    """Exact chances as bars. Shares that were `seen` stand inside them, with a band each."""
    tops = [*(exact or ()), *(seen or ()), *(high for _low, high in bands or ()), 0.01]
    step = (Plot.WIDTH - Plot.LEFT - Plot.RIGHT) / len(names)
    every = next(n for n in count(1) if _largest_font(names[::n], n * step) >= SMALLEST_FONT)
    name_size = _largest_font(names[::every], every * step)
    top, spots = min(1.0, max(tops)) * 1.14, range(0, len(names), every)
    bottom = Axis(
        across, -0.5, len(names) - 0.5, lambda at: names[int(at)], spots, font_size=name_size
    )
    plot = Plot(bottom, Axis(up, 0, top, round_percent, ticks(0, min(1.0, top / 1.08))), height=260)
    exact_name = _("exact") if exact_name is None else exact_name
    if exact:
        plot.bars(enumerate(exact), 0.8, BLUE, exact_name, hollow=True)
    if seen:
        plot.bars(enumerate(seen), 0.45, ORANGE, _("seen so far"))
    if bands:
        spans = ((at, *band) for at, band in enumerate(bands))
        plot.whiskers(spans, name=band_name or _("95% band of chance"))
    main = exact or seen or ()
    figures = [percent(chance) for chance in main]
    size = _largest_font(figures, step)
    for at, figure in enumerate(figures if size >= SMALLEST_FONT else ()):
        if exact and seen:  # Right above a played bar, an exact figure would be misread.
            plot.marks.append(label(figure, plot.x(at), Plot.TOP + 4, fill=BLUE, font_size=size))
        else:
            plot.text(figure, (at, bands[at][1] if bands else main[at]), above=5, size=size)
    if exact and seen and size >= SMALLEST_FONT and room_for(exact_name) < Plot.LEFT:
        plot.marks.append(label(exact_name, Plot.LEFT - 6, Plot.TOP + 4, "end", BLUE))
    if exact and seen:
        both = _("{label}: {name} {chance}, seen {seen}")
        words = (
            both.format(label=name, name=exact_name, chance=percent(a), seen=percent(b))
            for name, a, b in zip(names, exact, seen, strict=True)
        )
    else:
        pairs = zip(names, main, strict=False)
        words = (_("{label}: {value}", label=name, value=percent(p)) for name, p in pairs)
    return plot.svg("; ".join([_("{label}: {value}", label=up, value=across), *words]))
