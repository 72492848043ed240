"""What stands for a list of values: its mean, its median, and its box plot."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from gamecore.classroom.pooling.scores import Scores
from gamecore.core.errors import number
from gamecore.core.language import _
from gamecore.core.numbers import decimal, equals, in_a_row
from gamecore.drawing import data_plots
from gamecore.drawing.charts import Axis, ticks
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, LINE, PAPER, box, label, svg
from gamecore.drawing.typeset import table
from gamecore.drawing.values import chart
from gamecore.probability.distribution import Distribution
from gamecore.probability.summary import summarise
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.figures.view import Shown, View, redrawn
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row

ROUNDS = (10, 30, 100, 300, 1_000)
Value = Annotated[float, -1e9, 1e9]
Values = Annotated[Sequence[Value], 4, 16]
Step = Annotated[int, 1, 10**9]


@redrawn
def mean_and_median(
    view: View, values: Values, across: str, *, most: float, step: Step = 1
) -> Shown:
    """A dot plot whose highest value can be pulled up to `most`. Only the mean follows it."""
    *others, highest = sorted(values)
    number("most", most, highest, 1e9)
    now = sorted([*others, view.slider(_("The highest value"), highest, others[-1], most, step)])
    summary = summarise(now)
    said = _(
        "The **mean** shares the total out evenly.\n\n> {total} ÷ {count} {mean}\n\nThe "
        "**median** stands in the middle of the line. It is **{median}**.\n\nValues below the "
        "mean: {below} of {count}.",
        total=decimal(sum(now)),
        count=len(now),
        mean=equals(summary.mean),
        median=decimal(summary.median),
        below=sum(value < summary.mean for value in now),
    )
    plot = data_plots.dot_plots({"": now}, Axis(across, min(0, *now), most), step)
    return (_line_up(now, _middle(range(len(now))), ()), plot), prose(said)


@redrawn
def box_plot(view: View, values: Values, across: str, *, step: Step = 1) -> Shown:
    """From some values to their box plot, in five stages."""
    in_order, summary = sorted(values), summarise(values)
    places, half = range(len(values)), len(values) // 2
    quarters = [*_middle(places[:half]), *_middle(places[-half:])]
    figures = {name: decimal(value) for name, value in vars(summary).items()}
    figures["spread"] = decimal(summary.upper_quartile - summary.lower_quartile)
    stages = (
        _("Here are the values, in the order in which they came."),
        _("Line them up, from the lowest to the highest. Equal values all keep their place."),
        _("Find the middle of the line. The **median** is **{median}**."),
        _(
            "Now find the middle of the values left of the median, and of those right of it. The "
            "**lower quartile** is **{lower_quartile}**, and the **upper quartile** is "
            "**{upper_quartile}**."
        ),
        _(
            "Draw a box from quartile to quartile, with a line at the median. The whiskers reach "
            "to the lowest and the highest value.\n\nThe box’s length is the **interquartile "
            "range**.\n\n> {upper_quartile} − {lower_quartile} = {spread}"
        ),
    )
    at = view.slider(_("Stage"), 1, 1, len(stages))
    lit = _middle(places) if at > 2 else (), quarters if at > 3 else ()
    scale = Axis(across, min(0, *values), max(values))
    plot = data_plots.dot_plots({"": values}, scale, step, boxes=at > 4, middles=False)
    line = _line_up(in_order if at > 1 else values, *lit)
    return (line, plot), prose(stages[at - 1].format(**figures))


@figure
def side_by_side(panel: Panel, scores: Scores) -> Widgets:
    """The groups of some `Scores` as dot plots and box plots, over more and more rounds."""

    def draw(view: View) -> Shown:
        count = view.stops(_("Rounds"), ROUNDS, ROUNDS[1])
        # All at once, so that the slider adds to the same dots.
        play = partial(scores.play, panel.luck, ROUNDS[-1])
        rounds = view.kept("rounds", play, again=_("Play them again"))
        groups = {name: each[:count] for name, each in zip(exact, rounds, strict=True)}
        plots = data_plots.dot_plots(groups, scores.axis, scores.step, boxes=True, exact=exact)
        return plots, _figures(_("These rounds"), groups)

    exact = scores.exact
    view = View(panel, draw)
    known = Html(_figures(_("In the long run"), exact), style="gc-card gc-half")
    return view.stacked(row(view.working, known, style="gc-level"))


def box_plots(groups: Annotated[Mapping[str, Sequence[Value]], 1, 100], across: str) -> Markup:
    """A box plot for each named list, on one scale, to go with a question."""
    summaries = {name: summarise(values) for name, values in groups.items()}
    low, high = min(0, *map(min, groups.values())), max(map(max, groups.values()))
    scale = Axis(across, low, high, marks=ticks(low, high, 14, True))
    return data_plots.box_plots(summaries, scale)


def bars(chances: Distribution[int], across: str) -> Markup:
    """A distribution as a bar chart, to go with a question."""
    return chart(chances, {}, across)


def _figures(caption: str, groups: Mapping[str, Sequence[int] | Distribution[int]]) -> Markup:
    rows = []
    for name, values in groups.items():
        summary = summarise(values)
        low, high = decimal(summary.lower_quartile), decimal(summary.upper_quartile)
        quartiles = _("{low} to {high}", low=low, high=high)
        rows.append((name, decimal(summary.mean, 1), decimal(summary.median), quartiles))
    headings = tag("td"), _("Mean"), _("Median"), _("Box")
    return join(heading(caption), table(headings, rows, class_="gc-compared"))


def _middle(places: Sequence[int]) -> Sequence[int]:
    return places[(len(places) - 1) // 2 : len(places) // 2 + 1]


def _line_up(
    values: Sequence[float | Fraction], median: Sequence[int], quartiles: Sequence[int]
) -> Markup:
    """A card for each value, with those at these places lit."""
    pitch = min(46, 500 / len(values))
    left = 260 - pitch * len(values) / 2
    marks: list[Child] = []
    for at, value in enumerate(values):
        colour = GREEN if at in median else BLUE if at in quartiles else None
        paper, edge, ink = (colour, colour, PAPER) if colour else (PAPER, LINE, INK)
        x = left + pitch * at
        marks += [
            box(x + 2, 2, pitch - 4, 40, paper, rx=7, stroke=edge, stroke_width=2),
            label(decimal(value), x + pitch / 2, 28, fill=ink, font_size=17, font_weight=700),
        ]
    half = len(quartiles) // 2
    for places, name in (
        (median, _("median")),
        (quartiles[:half], _("lower quartile")),
        (quartiles[half:], _("upper quartile")),
    ):
        if places:
            marks.append(label(name, left + pitch * (sum(places) / len(places) + 0.5), 58))
    return svg(520, 64, in_a_row(map(decimal, values)), marks)
