"""Lesson 1's explanations."""

from fractions import Fraction

import ipywidgets
import numpy as np
from numpy.typing import NDArray

from gamecore.classroom.funnel import chance_band
from gamecore.drawing.charts import GREEN
from gamecore.drawing.markup import join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import heading, power, prose, share
from gamecore.drawing.typeset import chance, meter, stacked
from gamecore.run_for_it import Rules, opening_run
from gamecore.run_for_it.odds import retry_chance
from gamecore.ui.figures.controls import count_slider, picture_and_working
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_1 import pictures, text
from gamecore.ui.lessons.lesson_1.chances import MISS, MOST_DICE, RULES, start_chance

PLAYERS = 6
ROLL_COUNTS = (5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
STOPS = sorted({*ROLL_COUNTS, *(round(10 ** (step / 16)) for step in range(65))})
"""The roll counts at which a line has a point: evenly spread on its stretched axis."""


def roll_for_everyone() -> NDArray[np.int64]:
    """Rolls with a 1, by [dice - 1, player, stop]. More dice are added to the same rolls."""
    luck, counts = np.random.default_rng(), []
    has_a_one = np.zeros((PLAYERS, STOPS[-1]), bool)
    for _ in range(MOST_DICE):
        has_a_one |= luck.integers(1, RULES.sides + 1, has_a_one.shape, np.int8) == 1
        counts.append(has_a_one.cumsum(axis=1)[:, np.array(STOPS) - 1])
    return np.array(counts)


def settle(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()
    counts = roll_for_everyone()

    def draw() -> None:
        shown = STOPS.index(rolls.value) + 1
        starts = counts[dice.value - 1, :, :shown]
        exact = start_chance(dice.value)
        low, high = chance_band(float(exact), rolls.value)
        last = starts[:, -1].tolist()
        facts = {
            "players": str(PLAYERS),
            "rolls": f"{rolls.value:,}",
            "exact": percent(exact),
            "lowest": percent(Fraction(min(last), rolls.value)),
            "highest": percent(Fraction(max(last), rolls.value)),
        }
        shares = (starts / STOPS[:shown]).tolist()
        words = text.SETTLE_PICTURE.format(**facts)
        picture.set(pictures.settling(float(exact), STOPS, shares, words))
        band = {"low": percent(low), "high": percent(high)}
        working.set(
            heading(text.SETTLE_HEADING.format(**facts)),
            prose(text.SETTLE_WORKING, working=share(last[0], rolls.value), **band, **facts),
        )

    def roll_again() -> None:
        counts[:] = roll_for_everyone()
        draw()

    rolls = count_slider(panel, text.ROLLS, ROLL_COUNTS, 20, draw)
    dice = panel.slider(text.DICE, RULES.dice, 1, MOST_DICE, draw)
    draw()
    return [
        Html(prose(text.SETTLE, players=PLAYERS)),
        row(rolls, dice, panel.button(text.ROLL_AGAIN, roll_again)),
        both,
        Html(prose(text.SETTLE_AFTER)),
    ]


def overlap(_: Panel) -> list[ipywidgets.Widget]:
    sides, rolls = RULES.sides, RULES.sides**2
    counts = {"rolls": rolls, "good": int(start_chance(2) * rolls)}
    words = prose(
        text.OVERLAP, sides=sides, added=2 * sides, chance=chance(start_chance(2)), **counts
    )
    grid = pictures.two_dice(text.OVERLAP_PICTURE.format(**counts))
    return [row(Html(words, style="gc-wide"), Html(grid, style="gc-half"), style="gc-top")]


def opposite(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        some, added = start_chance(dice.value), Fraction(dice.value, RULES.sides)
        if added == some:
            adding = text.ADDING_AGREES
        else:
            adding = text.ADDING_TOO_HIGH if added <= 1 else text.ADDING_IMPOSSIBLE
        picture.set(pictures.shrinking(dice.value))
        working.set(
            heading(text.OPPOSITE_HEADING.format(dice=dice.value)),
            prose(
                text.OPPOSITE_WORKING,
                power=power(MISS, dice.value),
                none=share((1 - some).numerator, some.denominator),
                none_fraction=power(MISS, dice.value),
                some=share(some.numerator, some.denominator),
            ),
            prose(adding, added=share(dice.value, RULES.sides)),
        )

    dice = panel.slider(text.DICE, RULES.dice, 1, MOST_DICE, draw)
    draw()
    return [
        Html(prose(text.OPPOSITE, miss=stacked(MISS))),
        dice,
        both,
        Html(prose(text.OPPOSITE_AFTER)),
    ]


def retry(_: Panel) -> list[ipywidgets.Widget]:
    plain, total = start_chance(), 1 - opening_run(Rules()).chance(0)
    words = prose(
        text.RETRY, retry=percent(retry_chance(Rules())), plain=percent(plain), total=percent(total)
    )
    meters = join(
        meter(text.WITHOUT_RETRY, float(plain)), meter(text.WITH_RETRY, float(total), GREEN)
    )
    return [
        row(Html(words, style="gc-wide"), Html(meters, style="gc-card gc-half"), style="gc-top")
    ]
