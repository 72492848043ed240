"""A class's pooled successes or scores, in figures and as a picture."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from gamecore.classroom import Pool, Setup
from gamecore.classroom.notebooks import place_in, title_of
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.data_plots import compared, dot_plots
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import BLUE, INK, ORANGE, PAPER, SOFT, label
from gamecore.drawing.share_dots import share_dots
from gamecore.drawing.typeset import chance, table
from gamecore.probability.estimate import Estimate, chance_band
from gamecore.ui.lessons.pooling import Pooling

FAIR_SHARE = 0.5
BAND_POINTS = 48


def setup_title(setup: Setup, pooling: Pooling | None = None) -> str:
    description = pooling.title if pooling else setup.description
    return _("{label}: {value}", label=place_in(title_of(setup.lesson)), value=description)


def pooled_picture(pool: Pool, pooling: Pooling | None, reveal: bool, further: bool) -> Markup:
    """`pooling` is the lesson's experiment, if its notebook here is the one behind the codes.

    The interval and the funnel are a step `further` than a dot for each pupil.
    """
    if not (pool.setup and pool.results):
        return tag("p", _("The picture appears here with the first result."), class_="gc-waiting")
    title = tag("h3", setup_title(pool.setup, pooling))
    if pool.scores:
        return join(title, _scores(pool, pool.setup, pooling, reveal))
    exact = (pooling and pooling.exact) or pool.setup.exact()
    # Nobody knows a layout's chance, but a fair one would give a half.
    reveal &= exact is not None or "layout" in pool.setup.settings
    return join(title, _successes(pool, exact, reveal, further))


def pooled_in_short(pool: Pool) -> str | None:
    counts = {"successes": pool.successes, "tries": pool.tries, "pupils": len(pool.results)}
    if not pool.results:
        return None
    if pool.scores:
        return _("Rounds pooled: {tries:,}. Pupils: {pupils}.", **counts)
    said = _("Pooled: {successes:,} of {tries:,}, or {share}. Pupils: {pupils}.")
    return said.format(share=percent(pool.estimate.value), **counts)


def _groups(setup: Setup, pooling: Pooling | None) -> list[str]:
    if pooling and pooling.scores:
        return list(pooling.scores.exact)
    return [_("Group {number}", number=at + 1) for at in range(setup["groups"])]


def _scores(pool: Pool, setup: Setup, pooling: Pooling | None, reveal: bool) -> Markup:
    known = pooling.scores if pooling else None
    groups = dict(zip(_groups(setup, pooling), pool.scores, strict=True))
    across = known.axis if known else Axis(_("Score"), setup.scores[0], setup.scores[-1])
    exact = known.exact if known and reveal else {}
    counts = _("Pupils: {codes}. Rounds: {tries:,}.", codes=len(pool.results), tries=pool.tries)
    unknown = _("These codes were made with other settings than this computer’s lesson has.")
    return join(
        tag("p", counts, " ", None if known else unknown),
        dot_plots(groups, across, setup["step"], boxes=True, exact=exact, wide=True),
        compared(groups, exact),
    )


def _successes(pool: Pool, exact: Fraction | float | None, reveal: bool, further: bool) -> Markup:
    together = pool.estimate
    reference = FAIR_SHARE if exact is None else float(exact)
    # As many decimals as the interval's width makes worth reading.
    digits = max(1, -math.floor(math.log10(100 * (together.high - together.low))) + 1)
    ends = {"low": percent(together.low, digits), "high": percent(together.high, digits)}
    counts = {"codes": len(pool.results), "successes": pool.successes, "tries": pool.tries}
    share = percent(together.value, digits)
    name = _("A fair layout") if exact is None else _("Exact probability")
    figures = [
        _figure(_("Together: {successes:,} of {tries:,} (pupils: {codes})", **counts), share),
        _figure(_("95% interval"), _("{low} to {high}", **ends)) if further else None,
    ]
    if reveal:
        shown = chance(exact) if exact and digits == 1 else percent(reference, digits)
        figures.append(_figure(name, shown))
    shares = [result.successes / result.tries for result in pool.results]
    spread = ngettext(
        "The proportions of {count} pupil run from {lowest} to {highest}.",
        "The {count} pupils' proportions run from {lowest} to {highest}.",
        len(shares),
        lowest=percent(min(shares)),
        highest=percent(max(shares)),
    )
    in_all = ngettext(
        "Together they have {successes:,} in {count:,} try, or {share}.",
        "Together they have {successes:,} in {count:,} tries, or {share}.",
        pool.tries,
        successes=pool.successes,
        share=share,
    )
    if not further:
        marked = {_("Whole class"): together.value} | ({name: reference} if reveal else {})
        dots = share_dots(shares, marked, f"{spread} {in_all}", pool.simulated)
        return join(tag("div", figures, class_="gc-figures"), dots)
    interval = _("The 95% interval runs from {low} to {high}.", **ends)
    description = " ".join(
        [_("Proportion of successes against number of tries."), spread, in_all, interval]
    )
    return join(
        tag("div", figures, class_="gc-figures"),
        _funnel(pool, reference if reveal else None, name, description),
        tag("p", _verdict(together, exact)) if reveal else None,
    )


def _funnel(pool: Pool, reference: float | None, reference_name: str, description: str) -> Markup:
    """Each pupil's share against their tries, and the class's as the results are added up."""
    results, together = pool.results, pool.estimate
    fewest, most = max(1, int(min(r.tries for r in results) / 1.5)), 2 * pool.tries
    sizes = sorted(
        {round(fewest * (most / fewest) ** (n / BAND_POINTS)) for n in range(BAND_POINTS + 1)}
    )
    band = [] if reference is None else [(n, *chance_band(reference, n)) for n in sizes]
    shares = [r.successes / r.tries for r in results]
    seen = [*shares, together.low, together.high, *(band[0][1:] if band else ())]
    margin = max(0.01, (max(seen) - min(seen)) * 0.08)
    low, high = max(0, min(seen) - margin), min(1, max(seen) + margin)
    across = _("Number of tries (logarithmic scale)")
    up = (
        _("Proportion of successes (simulated class)")
        if pool.simulated
        else _("Proportion of successes")
    )
    tries_axis = Axis(across, fewest, most, marks=_round_sizes(fewest, most), log=True)
    plot = Plot(tries_axis, Axis(up, low, high, round_percent), width=760, height=290)
    if reference is not None:
        plot.band(band, BLUE, _("95% of samples land here"))
        plot.level(reference, BLUE, reference_name)
    if len(results) > 1:
        tries = accumulate(r.tries for r in results)
        successes = accumulate(r.successes for r in results)
        plot.line(
            ((n, k / n) for n, k in zip(tries, successes, strict=True)), SOFT, _("Class so far")
        )
    spots = Counter(zip((r.tries for r in results), shares, strict=True))
    plot.dots([spot for spot, pupils in spots.items() if pupils == 1], ORANGE, _("A pupil"))
    for spot, pupils in spots.items():
        if pupils > 1:
            plot.dots([spot], ORANGE, radius=7.5)
            x, y = plot.x(spot[0]), plot.y(spot[1]) + 3.5
            plot.marks.append(label(pupils, x, y, fill=PAPER, font_size=10, font_weight=700))
    plot.whiskers([(pool.tries, together.low, together.high)], INK, _("Whole class"))
    x, y = plot.x(pool.tries), plot.y(together.value)
    plot.marks.append(tag("path", d=f"M{x - 5:.1f} {y:.1f}l5 -5l5 5l-5 5z", fill=INK))
    end, above = (
        (together.low, -18) if plot.y(together.high) < Plot.TOP + 20 else (together.high, 8)
    )
    plot.text(percent(together.value), (pool.tries, end), above=above)
    return plot.svg(description)


def _round_sizes(low: int, high: int) -> Sequence[int]:
    steps = (1, 2, 5) if high / low < 2_000 else (1,)
    sizes = (step * 10**power for power in range(int(math.log10(high)) + 1) for step in steps)
    return [size for size in sizes if low <= size <= high]


def _verdict(together: Estimate, exact: Fraction | float | None) -> str:
    if exact is None:
        if together.low <= FAIR_SHARE <= together.high:
            return _(
                "One half lies inside the class's interval, so these games cannot show an unfair "
                "layout."
            )
        return _(
            "One half lies outside the class's interval. That is evidence of an unfair layout."
        )
    if together.low <= float(exact) <= together.high:
        return _("The exact probability lies inside the class's interval.")
    if abs(together.value - exact) > together.high - together.low:
        return _(
            "The exact probability lies far outside the class's interval, further than chance "
            "alone explains. Look for a result that stands out."
        )
    return _(
        "The exact probability lies outside the class's interval. By chance alone that happens to "
        "about one class in twenty."
    )


def _figure(caption: str, value: Child) -> Markup:
    return tag("p", tag("span", caption), " ", tag("b", value))


def pupil_table(pool: Pool, pooling: Pooling | None) -> Markup:
    if pool.setup and pool.scores:
        means = (_("{group}: mean", group=name) for name in _groups(pool.setup, pooling))
        rounds = (
            (r.code, decimal(r.tries), *(decimal(Fraction(sum(g), r.tries), 1) for g in r.scores))
            for r in pool.results
        )
        return table((_("Code"), _("Rounds"), *means), rounds)
    rows = (
        (r.code, decimal(r.successes), decimal(r.tries), percent(r.estimate.value))
        for r in pool.results
    )
    return table((_("Code"), _("Successes"), _("Tries"), _("Proportion")), rows)
