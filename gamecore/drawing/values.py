"""How a distribution and the results of simulated games draw themselves in a notebook."""

import math
from collections.abc import Mapping
from typing import Any

from gamecore.core import numbers
from gamecore.core.display import Output, draw
from gamecore.core.errors import LimitError
from gamecore.core.language import _
from gamecore.core.numbers import decimal, fraction, percent
from gamecore.drawing.charts import chance_bars
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.output import passage, picture
from gamecore.drawing.typeset import table
from gamecore.probability import estimate
from gamecore.probability.distribution import BarChart, Distribution, in_order
from gamecore.probability.estimate import chance_band
from gamecore.simulation.results import Results

MOST_BARS = 200


@draw.register(Distribution)
def _chances(chances: Distribution[Any]) -> Output:
    tallest = max(chances.values())
    rows = (
        (
            str(outcome),
            fraction(chance),
            percent(chance),
            # Block characters survive the sanitiser of an untrusted notebook; styles do not.
            tag("td", "█" * round(20 * chance / tallest) or "▏", style="text-align:left"),
        )
        for outcome, chance in chances.items()
    )
    return passage(table((_("Outcome"), _("Chance"), _("Percent"), _("Picture")), rows))


@draw.register
def _bar_chart(bars: BarChart) -> Output:
    return picture(chart(bars.chances, bars.counts, _("Outcome")))


def chart(chances: Distribution[Any], counts: Mapping[Any, int], across: str) -> Markup:
    """A bar for each chance, beside its share of these counts."""
    outcomes, tries = _without_gaps(in_order({**chances, **counts})), sum(counts.values())
    if len(outcomes) > MOST_BARS:
        message = _("A chart has up to {most} bars, not {given:,}. Group outcomes with map.")
        raise LimitError(message.format(most=MOST_BARS, given=len(outcomes)))
    exact = [float(chances.get(outcome, 0)) for outcome in outcomes]
    return chance_bars(
        [decimal(each) if isinstance(each, float) else str(each) for each in outcomes],
        exact,
        [float(counts.get(outcome, 0) / tries) for outcome in outcomes] if tries else None,
        [chance_band(chance, tries) for chance in exact] if tries else None,
        across=across,
        # Outcomes that somebody counted look just like equally likely ones.
        exact_name=_("expected") if tries else "",
        up=_("Chance, and share of {tries:,} samples", tries=tries) if tries else _("Chance"),
    )


def _without_gaps(outcomes: list[Any]) -> list[Any]:
    """Whole numbers at even steps, for an axis to scale, unless most bars would be empty."""
    if not all(type(outcome) is int for outcome in outcomes):
        return outcomes
    step = math.gcd(*(outcome - outcomes[0] for outcome in outcomes)) or 1
    if (outcomes[-1] - outcomes[0]) // step >= min(MOST_BARS, max(20, 2 * len(outcomes))):
        return outcomes
    return list(range(outcomes[0], outcomes[-1] + 1, step))


@draw.register
def _results(results: Results) -> Output:
    counts = {_("Seat {seat} wins", seat=seat): won for seat, won in enumerate(results.wins)}
    others = {_("Shared win"): results.shared, _("Unfinished"): results.unfinished}
    counts |= {label: games for label, games in others.items() if games}
    rows = []
    for label, games in counts.items():
        share = estimate.proportion(games, results.games)
        interval = _("{low} to {high}", low=percent(share.low), high=percent(share.high))
        rows.append((label, decimal(games), percent(share.value), interval))
    if results.lengths:
        turns, label = results.mean_turns(), _("Mean turns of a finished game")
        interval = _("{low:.2f} to {high:.2f}", low=max(1, turns.low), high=turns.high)
        mean = numbers.field(turns.value, ".2f")
        rows.append((label, decimal(turns.n), mean, interval if turns.n > 1 else "–"))
    headings = (_("Result"), _("Games"), _("Estimate"), _("95% interval"))
    return passage(
        table(headings, rows, caption=_("Simulated games: {games:,}", games=results.games))
    )
