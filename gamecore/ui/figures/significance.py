"""The tail of a binomial distribution, and the test that cuts it off."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from gamecore.core.annotation_checks import Probability
from gamecore.core.errors import number
from gamecore.core.language import _
from gamecore.core.numbers import decimal, equals, percent, round_percent
from gamecore.drawing.charts import Axis, Plot, ticks
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, ORANGE, RED, label
from gamecore.drawing.typeset import comes_to, meter
from gamecore.probability.binomial import binomial_at_most, binomial_chance, rejects_up_to
from gamecore.ui.figures.view import Shown, View, redrawn

TRIES = (5, 10, 20, 30, 50, 100, 200)
Tries = Annotated[int, TRIES[0], TRIES[-1]]
LEVELS = (0.01, 0.05, 0.1, 0.2)
ROOM_AFTER_CUT = 0.27
"""The share of a test's chart that the words to the right of its line need."""


@redrawn
def binomial_tail(
    view: View, chance: Annotated[float, 0.01, 0.99], tries: Tries, across: str, slider: str
) -> Shown:
    """P(X ≤ k) as the bars up to k, with the mean and the standard deviation."""
    panel, p, n = view.panel, chance, view.stops(slider, sorted({*TRIES, tries}), tries)
    start = math.floor(n * p) - 1
    upto = view.control(lambda: panel.slider(_("At most, k"), start, 0, n, view.redraw), first=True)
    with panel.quietly():
        if n != upto.max:  # The same share of the tries.
            kept, upto.max = round(upto.value * n / upto.max), n
            upto.value = kept
    k, mean, variance = upto.value, n * p, n * p * (1 - p)
    sd, tail = math.sqrt(variance), binomial_at_most(k, n, p)
    plot = _bars(n, p, across, _("Chance"), k, (ORANGE, BLUE), [p, k / n], 270)
    level = plot.up.high * 0.93
    plot.line([(mean - sd, level), (mean + sd, level)], INK)
    plot.dots([(mean, level)], INK, radius=4)
    plot.text("μ ± σ", (mean, level))
    said = _(
        "Add up the orange bars, from 0 to {k}.\n\n> P(X ≤ {k}) {tail}\n\nThe expected "
        "value and the standard deviation:\n\n> μ = {n} × {p} {mean}\n\n> σ = √({n} × {p} × "
        "{q}) {sd}",
        k=k,
        n=n,
        p=decimal(p, 4),
        q=decimal(1 - p, 4),
        tail=comes_to(tail),
        mean=equals(Fraction(f"{mean:.9f}")),
        sd=equals(Fraction(f"{sd:.9f}")),
    )
    words = _("A binomial distribution. The bars up to {k} make {tail}.", k=k, tail=percent(tail))
    return plot.svg(words), prose(said)


@redrawn
def two_errors(
    view: View,
    claim: Annotated[float, 0.1, 0.99],
    truth: float,
    tries: Tries,
    across: str,
    slider: str,
    *,
    level: Probability = 0.05,
) -> Shown:
    """A one-sided test of a claimed chance: how often it errs if the claim is true, and if not."""
    number("truth", truth, 0.01, claim - 0.001)
    lower = (at / 20 for at in range(1, 20) if at / 20 < claim)
    n = view.stops(slider, sorted({*TRIES, tries}), tries)
    real = view.stops(_("True chance"), sorted({truth, *lower}), truth, percent)
    risk = view.menu(_("Significance level"), sorted({*LEVELS, level}), level, round_percent)
    k = rejects_up_to(n, claim, risk)
    first, second = binomial_at_most(k, n, claim), 1 - binomial_at_most(k, n, real)
    cases = (
        (claim, (RED, BLUE), _("If the claim of {chance} is true"), first),
        (real, (BLUE, ORANGE), _("If it is really {chance}"), second),
    )
    pictures = []
    for chance, colours, title, error in cases:
        title = title.format(chance=percent(chance))
        plot = _bars(n, chance, across, title, k, colours, [claim, real], 170, ROOM_AFTER_CUT)
        plot.line([(k + 0.5, 0), (k + 0.5, plot.up.high)], INK, dash="5 4")
        x = plot.x(k + 0.5)
        if k >= 0:
            plot.marks.append(label(_("← reject"), x - 6, plot.TOP + 10, "end"))
        plot.marks.append(label(_("do not reject →"), x + 6, plot.TOP + 10, "start"))
        words = _("{case}, the test errs with a chance of {error}.")
        pictures.append(plot.svg(words.format(case=title, error=percent(error))))
    rule = (
        _("The test rejects the claim at **{k} or fewer** of {n}.", k=k, n=n)
        if k >= 0
        else _("With so few tries, the test can never reject the claim.")
    )
    return pictures, (
        prose(rule),
        meter(_("Type I error: a true claim is rejected"), first, RED),
        meter(_("Type II error: the false claim is not rejected"), second, ORANGE),
    )


def _bars(
    n: int,
    chance: float,
    across: str,
    title: str,
    cut: int,
    colours: tuple[str, str],
    in_view: Sequence[float],
    height: int,
    room: float = 0,
) -> Plot:
    """The counts that matter for the chances `in_view`, in one colour up to `cut`."""
    reach = 2 * math.sqrt(n) + 1
    low = max(0, math.floor(n * min(in_view) - reach))
    high = min(n, math.ceil(n * max(in_view) + reach))
    bars = [(count, binomial_chance(count, n, chance)) for count in range(low, high + 1)]
    top = 1.25 * max(height for __, height in bars)
    end = max(high + 0.5, low - 0.5 + (cut + 1 - low) / (1 - room) if room else 0)
    bottom = Axis(across, low - 0.5, end, marks=ticks(low, high, 14, whole=True))
    up = Axis(title, 0, top, round_percent, ticks(0, top, height // 50))
    plot = Plot(bottom, up, height=height)
    plot.bars([bar for bar in bars if bar[0] <= cut], 0.82, colours[0])
    plot.bars([bar for bar in bars if bar[0] > cut], 0.82, colours[1])
    return plot
