"""Dot plots and box plots, one above the other on one scale."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal
from gamecore.drawing.charts import Axis
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import (
    BLUE,
    GREEN,
    HALO,
    INK,
    LINE,
    ORANGE,
    PAPER,
    SOFT,
    box,
    dots,
    label,
    svg,
)
from gamecore.drawing.typeset import table
from gamecore.probability.distribution import Distribution
from gamecore.probability.estimate import Z_95
from gamecore.probability.summary import Summary, summarise

Groups = Mapping[str, Sequence[Value]]
Exact = Mapping[str, Distribution[Any]]
PITCHES = (16, 13, 10, 8, 6, 5, 4)
"""From one dot to the next. The first at which all fit is taken, and if none does, bars."""
NAME_ROOM, MARKER_ROOM, BOX_ROOM, AXIS_ROOM = 20, 16, 30, 44


class _Scale:
    def __init__(self, across: Axis, step: float, width: float) -> None:
        self.across, self.width = across, width
        self._padded = replace(across, low=across.low - step / 2, high=across.high + step / 2)
        self.slot = self.x(across.low + step / 2) - self.x(across.low - step / 2)

    def x(self, value: Value) -> float:
        return 12 + self._padded.position(float(value)) * (self.width - 24)

    def frame(self, floor: float) -> Iterator[Markup]:
        for value in self.across.ticks():
            x = self.x(value)
            yield tag("path", d=f"M{x:.1f} {NAME_ROOM}V{floor + 5}", stroke=LINE)
            yield label(self.across.written(value), x, floor + 19, fill=SOFT)
        yield tag("path", d=f"M12 {floor}H{self.width - 12}", stroke=SOFT)
        yield label(self.across.title, self.width / 2, floor + 38, fill=SOFT)


def dot_plots(
    groups: Groups,
    across: Axis,
    step: float,
    *,
    boxes: bool = False,
    middles: bool = True,
    exact: Exact | None = None,
    wide: bool = False,
    line: Value | None = None,
) -> Markup:
    """A dot for each value, with values `step` apart. `middles` marks the mean and the median.

    A group that has an `exact` distribution stands before the counts to be expected.
    A dashed `line` marks one value.
    """
    every = [float(value) for values in groups.values() for value in values]
    across = replace(across, low=min(across.low, *every), high=max(across.high, *every))
    scale, exact = _Scale(across, step, 760 if wide else 520), exact or {}
    expected = {
        name: {value: float(chance) * len(groups[name]) for value, chance in known.items()}
        for name, known in exact.items()
    }
    counts = {name: Counter(values) for name, values in groups.items()}
    tallest = max(
        n for each in (counts, expected) for group in each.values() for n in group.values()
    )
    room = 64 if len(groups) > 1 else 250 if wide else 150
    pitch, abreast = _packing(scale.slot, tallest, room)
    per_value = pitch / abreast if pitch else room / tallest
    marks: list[Child] = []
    y = 0.0
    for name, values in groups.items():
        summary = summarise(values)
        floor = y + NAME_ROOM + math.ceil(tallest / abreast) * per_value * abreast
        marks += [
            label(name, 12, y + 14, "start", font_weight=700, font_size=14, **HALO),
            _bars(scale, expected.get(name, {}), floor, per_value, hollow=True),
            _dots(scale, counts[name], floor, pitch, abreast)
            if pitch
            else _bars(scale, counts[name], floor, per_value, hollow=False),
            tag("path", d=f"M12 {floor:.1f}H{scale.width - 12}", stroke=SOFT),
        ]
        if middles:
            x = scale.x(summary.median)
            marks += [_median(x, y + NAME_ROOM, floor + 4), _mean(scale.x(summary.mean), floor + 2)]
        y = floor + MARKER_ROOM
        if boxes:
            marks.append(_box(scale, summary, y + 11))
            y += BOX_ROOM
    if line is not None:
        path = f"M{scale.x(line):.1f} {NAME_ROOM}V{y}"
        marks.append(tag("path", d=path, stroke=INK, stroke_width=2, stroke_dasharray="5 4"))
    key = _key(y + AXIS_ROOM + 10, bool(exact)) if middles else None
    words = " ".join(
        _("{label}: {value}", label=name or across.title, value=_described(values, boxes, middles))
        for name, values in groups.items()
    )
    return svg(scale.width, y + AXIS_ROOM + 22 * middles, words, scale.frame(y), marks, key)


def box_plots(groups: Mapping[str, Summary], across: Axis) -> Markup:
    """Box plots alone, to read figures from."""
    scale = _Scale(across, (across.high - across.low) / 20, 400)
    pitch = NAME_ROOM + BOX_ROOM
    marks = [
        (
            label(name, 12, pitch * at + 14, "start", font_weight=700, **HALO),
            _box(scale, each, pitch * at + 33),
        )
        for at, (name, each) in enumerate(groups.items())
    ]
    words = " ".join(
        _("{label}: {value}", label=name or across.title, value=_box_in_words(each))
        for name, each in groups.items()
    )
    floor = pitch * len(groups)
    return svg(scale.width, floor + AXIS_ROOM, words, scale.frame(floor), marks)


def compared(groups: Groups, exact: Exact, usual: bool = True) -> Markup:
    """Each group's mean and median, beside the exact ones if those are given."""

    def cells(name: str, values: Sequence[Value]) -> Iterator[str]:
        summary, known = summarise(values), exact.get(name)
        yield from (name, decimal(summary.mean, 1), decimal(summary.median))
        if known:
            yield from (decimal(known.mean(), 1), decimal(known.median()))
        if known and usual:
            yield usual_means(known, len(values))

    more = [_("Long-run mean"), _("Long-run median")] if exact else []
    more += [_("95 in 100 such means")] if exact and usual else []
    rows = (cells(name, values) for name, values in groups.items())
    return table((tag("td"), _("Mean"), _("Median"), *more), rows, class_="gc-compared")


def usual_means(exact: Distribution[Any], count: int) -> str:
    """Where about 95 in 100 means of so many scores lie, by the normal approximation."""
    mean, margin = exact.mean(), Z_95 * exact.standard_deviation() / math.sqrt(count)
    low, high = max(min(exact), mean - margin), min(max(exact), mean + margin)
    return _("{low} to {high}", low=decimal(low, 1), high=decimal(high, 1))


def _packing(slot: float, tallest: float, room: float) -> tuple[int, int]:
    """The pitch, and how many dots stand abreast."""
    for pitch in PITCHES[:5]:  # Few dots are easiest to count in single file.
        if pitch <= slot and tallest * pitch <= room:
            return pitch, 1
    for pitch in PITCHES:
        abreast = math.ceil(tallest / (room // pitch))
        if abreast * pitch <= slot * (1 if abreast == 1 else 0.85):
            return pitch, abreast
    return 0, 1


def _dots(
    scale: _Scale, counts: Mapping[Value, int], floor: float, pitch: int, abreast: int
) -> Markup:
    spots = (
        (
            scale.x(value) + pitch * (at % abreast - (min(abreast, count) - 1) / 2),
            floor - pitch * (at // abreast + 0.5),
        )
        for value, count in counts.items()
        for at in range(count)
    )
    return dots(spots, ORANGE, pitch * 0.86)


def _bars(
    scale: _Scale, counts: Mapping[Value, float], floor: float, per_value: float, hollow: bool
) -> Markup:
    share, colour, opacity = (0.92, BLUE, 0.22) if hollow else (0.6, ORANGE, 1)
    width = scale.slot * share
    return join(
        box(scale.x(value) - width / 2, floor - height, width, height, colour, fill_opacity=opacity)
        for value, count in counts.items()
        if (height := count * per_value) > 0.05 and value <= scale.across.high
    )


def _mean(x: float, top: float) -> Markup:
    return tag("path", d=f"M{x:.1f} {top:.1f}l7 12h-14z", fill=INK)


def _median(x: float, top: float, bottom: float) -> Markup:
    return tag("path", d=f"M{x:.1f} {top:.1f}V{bottom:.1f}", stroke=GREEN, stroke_width=3)


def _box(scale: _Scale, summary: Summary, y: float) -> Markup:
    low, left, middle, right, high = map(scale.x, _five(summary))
    whiskers = f"M{low:.1f} {y - 6}v12m0 -6H{left:.1f}M{high:.1f} {y - 6}v12m0 -6H{right:.1f}"
    return join(
        tag("path", d=whiskers, stroke=INK, stroke_width=1.5, fill="none"),
        box(left, y - 10, right - left, 20, PAPER, stroke=INK, stroke_width=1.5),
        _median(middle, y - 13, y + 13),
    )


def _five(s: Summary) -> tuple[Value, ...]:
    return s.lowest, s.lower_quartile, s.median, s.upper_quartile, s.highest


def _key(y: float, with_exact: bool) -> Markup:
    expected = box(222, y - 7, 16, 14, BLUE, fill_opacity=0.22)
    return join(
        _mean(20, y - 6),
        label(_("mean"), 32, y + 4, "start"),
        _median(124, y - 8, y + 8),
        label(_("median"), 134, y + 4, "start"),
        (expected, label(_("to be expected in the long run"), 244, y + 4, "start"))
        if with_exact
        else None,
    )


def _box_in_words(summary: Summary) -> str:
    names = "lowest", "lower", "median", "upper", "highest"
    said = _(
        "a box plot with whiskers to {lowest} and {highest}, a box from {lower} to {upper}, and "
        "a line at {median}."
    )
    return said.format(**dict(zip(names, map(decimal, _five(summary)), strict=True)))


def _described(values: Sequence[Value], boxes: bool, middles: bool) -> str:
    summary = summarise(values)
    plot = _(
        "a dot plot from {lowest} to {highest}. Dots: {count:,}.",
        lowest=decimal(summary.lowest),
        highest=decimal(summary.highest),
        count=len(values),
    )
    middle = _(
        "Mean {mean}, median {median}.",
        mean=decimal(summary.mean, 1),
        median=decimal(summary.median),
    )
    return " ".join([plot, *[middle] * middles, *[_box_in_words(summary)] * boxes])
