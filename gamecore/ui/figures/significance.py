"""The tail of a binomial distribution, and the test that cuts it off."""

import math
from collections.abc import Collection
from fractions import Fraction
from typing import Annotated

from gamecore.core.annotation_checks import Probability
from gamecore.core.errors import number
from gamecore.core.language import _
from gamecore.core.numbers import ALMOST_CERTAIN, decimal, equals, percent, round_percent
from gamecore.drawing.charts import count_bars
from gamecore.drawing.markup import tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, ORANGE, RED
from gamecore.drawing.typeset import comes_to, meter
from gamecore.probability.binomial import Tail, binomial_at_most, binomial_chance, critical_region
from gamecore.ui.figures.view import Shown, View, redrawn

TRIES = (5, 10, 20, 30, 50, 100, 200)
Tries = Annotated[int, TRIES[0], TRIES[-1]]
LEVELS = (0.01, 0.05, 0.1, 0.2)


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
    plot = count_bars(binomial_bars(n, p, k / n), range(k + 1), across, _("Probability"))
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
    claim: Annotated[float, 0.01, 0.99],
    truth: float,
    tries: Tries,
    across: str,
    slider: str,
    *,
    level: Probability = 0.05,
    tail: Tail = "left",
) -> Shown:
    """A test of a claimed chance: how often it errs if the claim is true, and if not."""
    least = claim + 0.001 if tail == "right" or (tail == "both" and truth > claim) else 0.001
    number("truth", truth, least, 0.999 if least > claim else claim - 0.001)
    sides = {"left": (-1,), "right": (1,), "both": (-1, 1)}[tail]
    others = (at / 20 for at in range(1, 20) for side in sides if side * (at / 20 - claim) > 1e-9)
    n = view.stops(slider, sorted({*TRIES, tries}), tries)
    real = view.stops(_("True probability"), sorted({truth, *others}), truth, percent)
    risk = view.menu(_("Significance level"), sorted({*LEVELS, level}), level, round_percent)
    region = {*critical_region(n, claim, risk, tail)}
    kept = {*range(n + 1)} - region
    cases = (
        (claim, region, RED, _("If the claim of {chance} is true"), _("rejected: type I error")),
        (real, kept, ORANGE, _("If it is really {chance}"), _("not rejected: type II error")),
    )
    pictures, errors = [], []
    for chance, wrong, colour, title, name in cases:
        title, bars = title.format(chance=percent(chance)), binomial_bars(n, chance, claim, real)
        names = name, _("right decision")
        plot = count_bars(bars, wrong, across, title, 520, 170, (colour, BLUE), names)
        for cut in (k + 0.5 for k in range(n) if (k in region) != (k + 1 in region)):
            plot.line([(cut, 0), (cut, plot.up.high)], INK, dash="5 4")
        errors.append(binomial_total(wrong, n, chance))
        words = _("{case}, the test errs with a probability of {error}.")
        pictures.append(tag("p", plot.svg(words.format(case=title, error=percent(errors[-1])))))
    low, high = min(kept, default=n + 1) - 1, max(kept, default=n) + 1
    rule = {
        (True, False): _("The test rejects the claim at **{k} or fewer** of {n}."),
        (False, True): _("The test rejects the claim at **{high} or more** of {n}."),
        (True, True): _(
            "The test rejects the claim at **{k} or fewer** of {n}, and at **{high} or more**."
        ),
        (False, False): _("With so few tries, the test can never reject the claim."),
    }[low >= 0, high <= n]
    return pictures, (
        prose(rule.format(k=low, high=high, n=n)),
        meter(_("Type I error: a true claim is rejected"), errors[0], RED),
        meter(_("Type II error: the false claim is not rejected"), errors[1], ORANGE),
    )


def binomial_bars(n: int, chance: float, *in_view: float) -> dict[int, float]:
    """The chances of the counts that matter, for this chance and for those `in_view`."""
    spans = [(n * p, 4 * math.sqrt(n * p * (1 - p)) + 2) for p in (chance, *in_view)]
    low = max(0, math.floor(min(mean - reach for mean, reach in spans)))
    high = min(n, math.ceil(max(mean + reach for mean, reach in spans)))
    return {count: binomial_chance(count, n, chance) for count in range(low, high + 1)}


def binomial_total(counts: Collection[int], n: int, chance: float) -> float:
    """Added up bar by bar, so that a far tail keeps its digits."""
    total = math.fsum(binomial_chance(count, n, chance) for count in counts)
    return 1.0 if len(counts) > n else min(total, ALMOST_CERTAIN)
