"""The sum of several dice, against the height of a tower."""

import math
from collections.abc import Mapping

from gamecore.core.language import _
from gamecore.core.numbers import decimal, round_percent, share
from gamecore.drawing.charts import DASHES, Axis, Plot, listed
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, ORANGE
from gamecore.high_noon import Rules, hits_to_eliminate
from gamecore.high_noon.rules import RANGES, Discs, after_loss
from gamecore.high_noon.towers import damage_counts
from gamecore.ui.figures.view import Shown, View, redrawn

MOST_HITS = 6


@redrawn
def damage_sums(view: View, discs: Discs) -> Shown:
    """The distribution of the damage from some hits, and the part that puts a tower out."""
    hits = view.slider(_("Hits"), 3, 1, MOST_HITS)
    rules = Rules(discs=view.slider(_("Discs"), discs, *RANGES["discs"]))
    counts = damage_counts(hits, rules.sides)
    lists = counts.total()
    out = sum(n for total, n in counts.items() if after_loss(rules, rules.discs, total) is None)
    said = _(
        "Write down the die’s number for each hit, in order. There are {sides}^{hits} = "
        "{lists:,} such lists, all equally likely.\n\n"
        "The number of lists with a sum above {discs} is **{out:,}**.\n\n"
        "> P(out by hit {hits}) = {chance}\n\n"
        "The mean number of hits that puts this tower out is **{mean}**.",
        sides=rules.sides,
        hits=hits,
        lists=lists,
        discs=rules.discs,
        out=out,
        chance=share(out, lists),
        mean=decimal(view.kept(rules, lambda: float(hits_to_eliminate(rules).mean()))),
    )
    return _bars({total: n / lists for total, n in counts.items()}, rules), prose(said)


def _bars(chances: Mapping[int, float], rules: Rules) -> Markup:
    discs = rules.discs
    most, top = max(*chances, discs + 1, 2 * rules.sides), max(chances.values()) * 1.25
    plot = Plot(
        Axis(_("sum of the dice"), 0, most + 1, marks=range(0, most + 1, math.ceil(most / 18))),
        Axis(_("probability"), 0, top, round_percent),
        height=260,
    )
    plot.bars(((s, p) for s, p in chances.items() if s <= discs), 0.8, BLUE, _("still in"), True)
    plot.bars(((s, p) for s, p in chances.items() if s > discs), 0.8, ORANGE, _("out"))
    plot.line([(discs + 0.5, 0), (discs + 0.5, top)], INK, dash=DASHES[1])
    side, shift = ("end", -0.015) if discs > most / 2 else ("start", 0.015)
    plot.text(_("discs: {discs}", discs=discs), (discs + 0.5 + shift * most, top), side, above=-14)
    return plot.svg(_("The probability of each sum. {chances}.", chances=listed(chances)))
