"""What stands for a list of values: its mean, its median, and its box plot."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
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
from gamecore.probability.summary import Summary, summarise
from gamecore.ui.figures.controls import count_slider, picture_and_working
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row

ROUNDS = (10, 30, 100, 300, 1_000)
Value = Annotated[float, -1e9, 1e9]
Values = Annotated[Sequence[Value], 4, 16]
Step = Annotated[int, 1, 10**9]


@figure
def mean_and_median(
    panel: Panel, values: Values, across: str, *, most: float, step: Step = 1
) -> Widgets:
    """A dot plot whose highest value can be pulled up to `most`. Only the mean follows it."""
    *others, highest = sorted(values)
    number("most", most, highest, 1e9)
    picture, working, both = picture_and_working()

    def draw() -> None:
        now = sorted([*others, slider.value])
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
        picture.set(_line_up(now, _middle(range(len(now))), ()), plot)
        working.set(prose(said))

    slider = panel.slider(_("The highest value"), highest, others[-1], most, draw, step=step)
    draw()
    return [slider, both]


@figure
def box_plot(panel: Panel, values: Values, across: str, *, step: Step = 1) -> Widgets:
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
    picture, working, both = picture_and_working()

    def draw() -> None:
        at = stage.value
        lit = _middle(places) if at > 2 else (), quarters if at > 3 else ()
        scale = Axis(across, min(0, *values), max(values))
        plot = data_plots.dot_plots({"": values}, scale, step, boxes=at > 4, middles=False)
        picture.set(_line_up(in_order if at > 1 else values, *lit), plot)
        working.set(prose(stages[at - 1].format(**figures)))

    stage = panel.slider(_("Stage"), 1, 1, len(stages), draw)
    draw()
    return [stage, both]


@figure
def side_by_side(panel: Panel, scores: Scores) -> Widgets:
    """The groups of some `Scores` as dot plots and box plots, over more and more rounds."""
    picture, played, known = (
        Html(),
        Html(style="gc-card gc-half", live=True),
        Html(style="gc-card gc-half"),
    )
    known.set(_figures(_("In the long run"), {n: summarise(d) for n, d in scores.exact.items()}))
    rounds: list[list[int]] = []  # All at once, so that the slider adds to the same dots.

    def draw() -> None:
        groups = {n: each[: slider.value] for n, each in zip(scores.exact, rounds, strict=True)}
        plots = data_plots.dot_plots(
            groups, scores.axis, scores.step, boxes=True, exact=scores.exact
        )
        picture.set(plots)
        played.set(_figures(_("These rounds"), {n: summarise(v) for n, v in groups.items()}))

    def again() -> None:
        rounds[:] = scores.play(panel.luck, ROUNDS[-1])
        draw()

    slider = count_slider(panel, _("Rounds"), ROUNDS, ROUNDS[1], draw)
    again()
    return [
        row(slider, panel.button(_("Play them again"), again)),
        picture,
        row(played, known, style="gc-level"),
    ]


def box_plots(groups: Annotated[Mapping[str, Sequence[Value]], 1, 100], across: str) -> Markup:
    """A box plot for each named list, on one scale, to go with a question."""
    summaries = {name: summarise(values) for name, values in groups.items()}
    low, high = (
        min(min(each) for each in groups.values()),
        max(max(each) for each in groups.values()),
    )
    low = min(0, low)
    return data_plots.box_plots(
        summaries, Axis(across, low, high, marks=ticks(low, high, 14, True))
    )


def bars(chances: Distribution[int], across: str) -> Markup:
    """A distribution as a bar chart, to go with a question."""
    return chart(chances, {}, across)


def _figures(caption: str, summaries: Mapping[str, Summary]) -> Markup:
    rows = (
        (
            name,
            decimal(each.mean, 1),
            decimal(each.median),
            _(
                "{low} to {high}",
                low=decimal(each.lower_quartile),
                high=decimal(each.upper_quartile),
            ),
        )
        for name, each in summaries.items()
    )
    return join(
        heading(caption),
        table((tag("td"), _("Mean"), _("Median"), _("Box")), rows, class_="gc-compared"),
    )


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
        marks += [
            box(
                left + pitch * at + 2,
                2,
                pitch - 4,
                40,
                colour or PAPER,
                rx=7,
                stroke=colour or LINE,
                stroke_width=2,
            ),
            label(
                decimal(value),
                left + pitch * (at + 0.5),
                28,
                fill=PAPER if colour else INK,
                font_size=17,
                font_weight=700,
            ),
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
