"""Shares that settle as the rolls add up."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from gamecore.core.language import _
from gamecore.core.numbers import percent, round_percent, share
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, ORANGE
from gamecore.probability.estimate import chance_band
from gamecore.run_for_it import Rules, start_chance
from gamecore.run_for_it.rules import RANGES
from gamecore.ui.figures.view import Shown, View, redrawn

PLAYERS = 6
MOST_DICE = RANGES["dice"][1]
ROLL_COUNTS = (5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
STOPS = sorted({*ROLL_COUNTS, *(round(10 ** (step / 16)) for step in range(65))})
"""The roll counts at which a line has a point: evenly spread on its stretched axis."""
FAINT = "#88888880"


@redrawn
def settling(view: View, rules: Rules) -> Shown:
    """Six players' shares of rolls with a 1, inside the band that chance allows."""
    rolls = view.stops(_("Rolls"), ROLL_COUNTS, 20)
    dice = view.slider(_("Dice"), rules.dice, 1, MOST_DICE)
    roll = partial(_roll_for_everyone, view.panel.luck, rules.sides)
    counts = view.kept("counts", roll, again=_("Roll them all again"))
    shown = STOPS.index(rolls) + 1
    starts = counts[dice - 1, :, :shown]
    exact = start_chance(replace(rules, dice=dice, retries=0))
    low, high = chance_band(float(exact), rolls)
    last = starts[:, -1].tolist()
    facts = {
        "rolls": rolls,
        "exact": percent(exact),
        "lowest": percent(Fraction(min(last), rolls)),
        "highest": percent(Fraction(max(last), rolls)),
    }
    words = _(
        "Relative frequency against number of rolls for six players, inside a band that "
        "narrows around {exact}. After {rolls:,} rolls they lie between {lowest} and "
        "{highest}.",
        **facts,
    )
    said = _(
        "The orange player’s relative frequency:\n\n> {working}\n\n"
        "All six players lie between **{lowest}** and **{highest}**.\n\n"
        "The probability is **{exact}**. Luck alone puts most players between {low} and "
        "{high}. That is the blue band."
    ).format(working=share(last[0], rolls), low=percent(low), high=percent(high), **facts)
    picture = _lines(float(exact), (starts / STOPS[:shown]).tolist(), words)
    return picture, (heading(_("After {rolls:,} rolls", **facts)), prose(said))


def _roll_for_everyone(seeds: Random, sides: int) -> NDArray[np.int64]:
    """Rolls with a 1, by [dice - 1, player, stop]. More dice are added to the same rolls."""
    luck, counts = np.random.default_rng(seeds.getrandbits(64)), []
    has_a_one = np.zeros((PLAYERS, STOPS[-1]), bool)
    for __ in range(MOST_DICE):
        has_a_one |= luck.integers(1, sides + 1, has_a_one.shape, np.int8) == 1
        counts.append(has_a_one.cumsum(axis=1)[:, np.array(STOPS) - 1])
    return np.array(counts)


def _lines(exact: float, shares: Sequence[Sequence[float]], description: str) -> Markup:
    across = Axis(_("number of rolls (each step is ten times as many)"), 1, STOPS[-1], log=True)
    quarters = [at / 4 for at in range(5)]
    up = Axis(_("relative frequency of “at least one 1”"), 0, 1, round_percent, quarters)
    plot = Plot(across, up, height=290)
    band = [
        (rolls, *chance_band(exact, rolls)) for rolls in (*STOPS[:10], *STOPS[10:-1:4], STOPS[-1])
    ]
    plot.band(band, BLUE, _("about 95 in 100 are in here"))
    first, *others = shares
    for at, other in enumerate(others):
        plot.line(zip(STOPS, other, strict=False), FAINT, "" if at else _("the others"))
    plot.level(exact, BLUE, _("probability"))
    plot.line(zip(STOPS, first, strict=False), ORANGE, _("one player"))
    plot.dots([(STOPS[len(first) - 1], first[-1])])
    return plot.svg(description)
