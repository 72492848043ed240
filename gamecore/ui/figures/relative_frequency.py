"""Shares that settle as the rolls add up."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from gamecore.core.language import _
from gamecore.core.numbers import percent, round_percent, share
from gamecore.drawing import charts
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, ORANGE
from gamecore.probability.estimate import chance_band
from gamecore.run_for_it import Rules, start_chance
from gamecore.run_for_it.rules import RANGES
from gamecore.ui.figures.controls import count_slider, picture_and_working
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import row

PLAYERS = 6
MOST_DICE = RANGES["dice"][1]
ROLL_COUNTS = (5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
STOPS = sorted({*ROLL_COUNTS, *(round(10 ** (step / 16)) for step in range(65))})
"""The roll counts at which a line has a point: evenly spread on its stretched axis."""
FAINT = "#88888880"


@figure
def settling(panel: Panel, rules: Rules) -> Widgets:
    """Six players' shares of rolls with a 1, inside the band that chance allows."""
    picture, working, both = picture_and_working()
    counts = _roll_for_everyone(panel, rules.sides)

    def draw() -> None:
        shown = STOPS.index(rolls.value) + 1
        starts = counts[dice.value - 1, :, :shown]
        exact = start_chance(replace(rules, dice=dice.value, retries=0))
        low, high = chance_band(float(exact), rolls.value)
        last = starts[:, -1].tolist()
        facts = {
            "rolls": rolls.value,
            "exact": percent(exact),
            "lowest": percent(Fraction(min(last), rolls.value)),
            "highest": percent(Fraction(max(last), rolls.value)),
        }
        words = _(
            "Relative frequency against number of rolls for six players, inside a band that "
            "narrows around {exact}. After {rolls:,} rolls they lie between {lowest} and "
            "{highest}.",
            **facts,
        )
        picture.set(_lines(float(exact), (starts / STOPS[:shown]).tolist(), words))
        said = _(
            "The orange player’s relative frequency:\n\n> {working}\n\n"
            "All six players lie between **{lowest}** and **{highest}**.\n\n"
            "The probability is **{exact}**. Luck alone puts most players between {low} and "
            "{high}. That is the blue band."
        ).format(working=share(last[0], rolls.value), low=percent(low), high=percent(high), **facts)
        working.set(heading(_("After {rolls:,} rolls", **facts)), prose(said))

    def roll_again() -> None:
        counts[:] = _roll_for_everyone(panel, rules.sides)
        draw()

    rolls = count_slider(panel, _("Rolls"), ROLL_COUNTS, 20, draw)
    dice = panel.slider(_("Dice"), rules.dice, 1, MOST_DICE, draw)
    draw()
    return [row(rolls, dice, panel.button(_("Roll them all again"), roll_again)), both]


def _roll_for_everyone(panel: Panel, sides: int) -> NDArray[np.int64]:
    """Rolls with a 1, by [dice - 1, player, stop]. More dice are added to the same rolls."""
    luck, counts = np.random.default_rng(panel.luck.getrandbits(64)), []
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
    plot.line([(1, exact), (STOPS[-1], exact)], BLUE, _("probability"), charts.DASHES[1])
    plot.line(zip(STOPS, first, strict=False), ORANGE, _("one player"))
    plot.dots([(STOPS[len(first) - 1], first[-1])])
    return plot.svg(description)
