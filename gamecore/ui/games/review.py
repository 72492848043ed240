"""The chart and table of how the win chances moved during a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing import charts
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import BLUE, GREEN, PURPLE, RED
from gamecore.drawing.typeset import note, table
from gamecore.probability.estimate import Estimate

LINE_COLOURS = (
    *(RED, GREEN, BLUE, "#a89200"),
    *(PURPLE, "#f07800", "#00a3ad", "#ee5cb0"),
)
"""The seats' colours, dark enough for white paper."""

Chances = Sequence[float | Estimate]


@dataclass(frozen=True)
class Review:
    summary: Child
    details: Child


Reviewer = Callable[[Sequence[str]], Review]
"""Writes a review for these names. Its chances are settled, so a new name changes no figure."""


def written(chance: float | Estimate, digits: int = 0) -> str:
    """An exact chance, or an estimate with its interval to so many decimal places."""
    if not isinstance(chance, Estimate):
        return percent(chance)
    value, low, high = (percent(p, digits) for p in (chance.value, chance.low, chance.high))
    if chance.low == chance.high:
        return value
    return _("{value} ({low} to {high})", value=value, low=low, high=high)


def win_chart(names: Sequence[str], moves: Sequence[int], chances: Sequence[Chances]) -> Markup:
    """One line per seat through its chance after each of these moves; estimates get their band."""
    across = charts.Axis(_("Move"), 0, moves[-1], marks=charts.ticks(0, moves[-1], whole=True))
    up = charts.Axis(_("Chance to win"), 0, 1, round_percent, (0, 0.25, 0.5, 0.75, 1))
    plot, lines = charts.Plot(across, up, 350, 200), []
    for seat, name in enumerate(names):
        colour = LINE_COLOURS[seat]
        own = [(move, by_seat[seat]) for move, by_seat in zip(moves, chances, strict=True)]
        plot.band([(move, p.low, p.high) for move, p in own if isinstance(p, Estimate)], colour)
        values = [p.value if isinstance(p, Estimate) else p for _move, p in own]
        plot.line(zip(moves, values, strict=True), colour, name, charts.DASHES[seat])
        first, low, high = (percent(p, 0) for p in (values[0], min(values), max(values)))
        lines.append(
            _(
                "{name} began at {first}, fell as low as {low}, rose as high as {high}.",
                name=name,
                first=first,
                low=low,
                high=high,
            )
        )
    return join(
        tag("h3", _("Review")),
        plot.svg(_("Chance to win, move by move. {lines}", lines=" ".join(lines))),
    )


def plain_review(
    moves: Sequence[int], chances: Sequence[Chances], method: str, names: Sequence[str]
) -> Review:
    rows = (
        [decimal(move), *map(written, by_seat)]
        for move, by_seat in zip(moves, chances, strict=True)
    )
    return Review(
        [win_chart(names, moves, chances), note(method)], table([_("Move"), *names], rows)
    )
