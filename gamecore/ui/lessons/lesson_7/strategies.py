"""Lesson 7's explanations of strategy: the map of best play, and a bot to tune."""

from functools import cache

import ipywidgets

from gamecore.drawing.charts import GREEN, ORANGE, SOFT
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.typeset import meter, note
from gamecore.run_for_it import Rules, solve
from gamecore.run_for_it.strategies import choices_of
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row
from gamecore.ui.lessons.lesson_7 import pictures, text
from gamecore.ui.lessons.lesson_7.races import (
    RULES,
    STEP,
    against_careful,
    as_strategy,
    best_chance,
    best_plan,
    bold_chances,
    slider_bot,
)

MAP_TARGETS = (RULES.target, 50, Rules().target)
NOISE = 1e-9
"""Equal strategies can differ by this much through rounding."""


@cache
def where_to_roll(target: int, run: int) -> frozenset[pictures.Position]:
    # Asking `should_roll` square by square would make the slider lag on the large map.
    rules = Rules(target=target)
    rolls = choices_of(rules, solve(rules))[run - 1, ::-1, ::-1]
    return frozenset(at for at in pictures.positions(target) if rolls[at[0] // STEP, at[1] // STEP])


@cache
def _best_rolls(mine: int, theirs: int, run: int) -> bool:
    return best_plan().should_roll(mine, theirs, run)


def best_map(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        with panel.quietly():
            mine.max = theirs.max = target.value - STEP
        best, here = solve(Rules(target=target.value)), (mine.value, theirs.value)
        rolling = where_to_roll(target.value, run.value)
        picture.set(pictures.roll_map(target.value, run.value, rolling, here))
        working.set(
            heading(text.MAP_HEADING.format(mine=mine.value, theirs=theirs.value)),
            prose(text.MAP_WORKING, run=run.value),
            meter(text.IF_ROLL, best.if_rolling(*here, run.value), ORANGE),
            meter(text.IF_BANK, best.if_banking(*here, run.value)),
            prose(text.MAP_ROLL if here in rolling else text.MAP_BANK),
        )

    top = RULES.target - STEP
    run = panel.slider(text.RUN, 2, 1, RULES.complete_run - 1, draw)
    target = panel.dropdown(text.TARGET, [(str(t), t) for t in MAP_TARGETS], RULES.target, draw)
    mine = panel.slider(text.MINE, 15, 0, top, draw, step=STEP)
    theirs = panel.slider(text.THEIRS, 20, 0, top, draw, step=STEP)
    draw()
    controls = column(row(run, target), row(mine, theirs))
    return [Html(prose(text.MAP)), controls, both, Html(prose(text.MAP_AFTER))]


def build_a_bot(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()
    bold = bold_chances()[RULES.target]

    def draw() -> None:
        bot = slider_bot(usual.value, mine.value, theirs.value)
        chance = against_careful(as_strategy(bot))
        if chance > bold + NOISE:
            verdict = text.BOT_BEATS_BOLD
        else:
            verdict = text.BOT_WINS if chance > 0.5 + NOISE else text.BOT_LOSES
        picture.set(pictures.bot_maps(bot, _best_rolls))
        working.set(
            heading(text.BOT_HEADING.format(chance=percent(chance, 2))),
            prose(verdict),
            league_table(chance),
            note(text.BOT_NOTE),
        )

    top = RULES.target - STEP
    usual = panel.slider(text.USUAL, 1, 1, RULES.complete_run, draw)
    mine = panel.slider(text.ALL_IN_MINE, 20, 0, top, draw, step=STEP)
    theirs = panel.slider(text.ALL_IN_THEIRS, 20, 0, top, draw, step=STEP)
    draw()
    figures = {"bold": percent(bold, 2), "best": percent(best_chance(), 2)}
    return [Html(prose(text.BOT, target=RULES.target, **figures)), usual, row(mine, theirs), both]


def league_table(chance: float) -> Markup:
    return join(
        meter(text.YOUR_BOT, chance, GREEN),
        meter(text.BOLD, bold_chances()[RULES.target], ORANGE),
        meter(text.BEST, best_chance(), SOFT),
    )
