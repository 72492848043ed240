"""The normal curve: as the shape of many values, as an area, and as the limit of sums."""

import math
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import NormalDist, fmean, pstdev
from typing import Annotated, Any

from gamecore.core.annotation_checks import check_for
from gamecore.core.language import _, pgettext
from gamecore.core.numbers import decimal, percent, round_percent, rounded
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, ORANGE, XY
from gamecore.drawing.typeset import comes_to, table
from gamecore.probability.distribution import Distribution
from gamecore.ui.figures.view import Shown, View, redrawn
from gamecore.ui.kit.widgets import row

SIGMAS, CURVE_POINTS = 4, 80
SAMPLES = (10, 30, 100, 300, 1_000, 3_000, 10_000)
TERMS = (1, 2, 3, 5, 10, 20, 50)
Mean = Annotated[float, -1e9, 1e9]
Deviation = Annotated[float, 0.01, 1e9]


@redrawn
def more_data(
    view: View,
    draw: Callable[[random.Random, int], Sequence[float]],
    mean: Mean,
    sd: Deviation,
    across: str,
) -> Shown:
    """A histogram of ever more values beside their normal curve. `draw(luck, n)` makes n."""
    bell, count = NormalDist(mean, sd), view.stops(_("Values"), SAMPLES, SAMPLES[1])
    values = view.kept("values", list[float], again=_("Start again"))
    more = max(0, count - len(values))
    drawn = PupilFunction(draw, seconds=UNWATCHED)(luck=view.panel.luck, n=more)
    values.extend(check_for(Annotated[list[Mean], more, more])("draw()", drawn))
    seen, width = values[:count], sd / (3 if count < 1_000 else 6)
    bins = Counter(math.floor((value - mean) / width) for value in seen)
    bars = [(mean + (at + 0.5) * width, n / len(seen) / width) for at, n in bins.items()]
    plot = _plot(bell, across, max(1.3 * bell.pdf(mean), *(height for __, height in bars)))
    plot.bars(bars, 0.94 * width, ORANGE, _("the values so far"))
    plot.line(_curve(bell), BLUE, _("the normal curve"))
    rows = (
        (decimal(n), decimal(fmean(values[:n])), decimal(pstdev(values[:n])))
        for n in SAMPLES
        if n <= count
    )
    words = _("A histogram of {count:,} values, and a bell.", count=count)
    return plot.svg(words), table((_("Values"), _("Mean"), _("Standard deviation")), rows)


@redrawn
def area_under_curve(
    view: View, mean: Mean, sd: Deviation, across: str, spans: Mapping[str, XY] | None = None
) -> Shown:
    """A chance as an area under a normal curve. `spans` adds a menu entry for each (from, to)."""
    panel, bell = view.panel, NormalDist(mean, sd)
    step = max(0.01, 10.0 ** math.floor(math.log10(sd) - 2))
    lowest, highest = math.floor(mean - SIGMAS * sd), math.ceil(mean + SIGMAS * sd)
    named = dict(spans or {}) | {
        _("Within {count}σ of the mean", count=n): (mean - n * sd, mean + n * sd) for n in (1, 2, 3)
    }
    offered = [*((name, name) for name in named), (_("My own"), "")]

    def moved() -> None:
        with panel.quietly():
            menu.value = ""
        view.redraw()

    def end(name: str) -> Any:
        return panel.slider(name, mean, lowest, highest, moved, step=step)

    menu = view.control(lambda: panel.dropdown(_("Area"), offered, offered[0][1], view.redraw))
    ends = view.control(lambda: row(end(_("From")), end(pgettext("range", "To"))), below=True)
    with panel.quietly():
        for slider, at in zip(ends.children, named.get(menu.value, ()), strict=False):
            slider.value = round(at / step) * step
    low, high = sorted(slider.value for slider in ends.children)
    said = _(
        "The whole area under the curve is 100%. The probability is the orange part.\n\n> P({low} "
        "≤ X ≤ {high}) {chance}\n\nCounted in standard deviations from the mean, it runs from "
        "{low_z} to {high_z}.",
        low=decimal(low),
        high=decimal(high),
        chance=comes_to(bell.cdf(high) - bell.cdf(low)),
        low_z=decimal(bell.zscore(low)),
        high_z=decimal(bell.zscore(high)),
    )
    return bell_curve(mean, sd, across, (low, high)), prose(said)


@redrawn
def sums(
    view: View, things: Annotated[Mapping[str, Distribution[int]], 1, 100], slider: str
) -> Shown:
    """The exact chances of a sum of ever more results, beside the bell with their μ and σ."""
    for name, thing in things.items():
        check_for(Annotated[list[int], 2, 1_000])(name, list(thing))

    def total(n: int) -> Distribution[int]:
        return one if n == 1 else view.kept((chosen, n), lambda: total(n // 2) + total(n - n // 2))

    n, chosen = view.stops(slider, TERMS, 1), view.menu(_("Add up"), things, next(iter(things)))
    one = things[chosen]
    exact = total(n)
    bell = NormalDist(float(exact.mean()), exact.standard_deviation())
    step = math.gcd(*(value - min(one) for value in one))
    low = min(exact) if n == 1 else max(min(exact), bell.mean - SIGMAS * bell.stdev)
    high = max(exact) if n == 1 else min(max(exact), bell.mean + (SIGMAS + 1) * bell.stdev)
    bars = [(value, float(chance)) for value, chance in exact.items() if low <= value <= high]
    top = 1.1 * max(step * bell.pdf(bell.mean), *(chance for __, chance in bars))
    plot = Plot(
        Axis(_("Sum"), low - step, high + step), Axis(_("Probability"), 0, top, round_percent)
    )
    plot.bars(bars, 0.85 * step, ORANGE, _("exact"))
    curve = _curve(bell, (low - step, high + step))
    plot.line(((x, step * y) for x, y in curve), BLUE, _("the bell with the same μ and σ"))
    # From the figures as they are written, so that a reader's product agrees.
    mean, sd = rounded(one.mean(), 3), rounded(one.standard_deviation(), 3)
    said = _(
        "Expected values add, and so do variances.\n\n> μ = {n} × {mean} ≈ {sum_mean}\n\n"
        "> σ = {sd} × √{n} ≈ {sum_sd}\n\nMore than 2σ below the mean lie **{below}** of the "
        "sums, and more than 2σ above it **{above}**. For the bell, both are {rule}.",
        n=n,
        mean=decimal(mean, 3),
        sd=decimal(sd, 3),
        sum_mean=decimal(n * mean),
        sum_sd=decimal(sd * math.sqrt(n)),
        below=percent(exact.chance(lambda value: bell.zscore(value) < -2)),
        above=percent(exact.chance(lambda value: bell.zscore(value) > 2)),
        rule=percent(NormalDist().cdf(-2)),
    )
    return plot.svg(_("The exact probabilities of the sum as bars, and a bell.")), prose(said)


def bell_curve(mean: Mean, sd: Deviation, across: str, shaded: XY | None = None) -> Markup:
    """A normal curve with a mark at each σ, to go with a question. `shaded` is (from, to)."""
    bell = NormalDist(mean, sd)
    plot = _plot(bell, across, 1.08 * bell.pdf(mean))
    words = _(
        "A normal curve with the mean {mean} and the standard deviation {sd}.",
        mean=decimal(mean, _places(sd)),
        sd=decimal(sd, _places(sd)),
    )
    if shaded:
        low, high = (min(max(end, plot.across.low), plot.across.high) for end in shaded)
        plot.area([(low, 0), *_curve(bell, (low, high)), (high, 0)], ORANGE, opacity=0.5)
        first, last = decimal(low, _places(sd)), decimal(high, _places(sd))
        words += " " + _("It is shaded from {low} to {high}.", low=first, high=last)
    for at in range(1 - SIGMAS, SIGMAS):
        x = mean + at * sd
        plot.line([(x, 0), (x, bell.pdf(x))], INK, dash="1 5")
    plot.line(_curve(bell), BLUE)
    return plot.svg(words)


def _plot(bell: NormalDist, across: str, top: float) -> Plot:
    """Its height is no chance, so it has no scale."""
    low, *marks, high = (bell.mean + at * bell.stdev for at in range(-SIGMAS, SIGMAS + 1))
    bottom = Axis(across, low, high, lambda value: decimal(value, _places(bell.stdev)), marks)
    return Plot(bottom, Axis("", 0, top, lambda _zero: "", [0]), height=240)


def _places(sd: float) -> int:
    return max(2, 1 - math.floor(math.log10(sd)))


def _curve(bell: NormalDist, span: XY | None = None) -> list[XY]:
    low, high = span or (bell.mean - SIGMAS * bell.stdev, bell.mean + SIGMAS * bell.stdev)
    across = (low + (high - low) * at / CURVE_POINTS for at in range(CURVE_POINTS + 1))
    return [(x, bell.pdf(x)) for x in across]
