"""Lesson 5's explanations."""

import math
from functools import cache

import ipywidgets

from gamecore.bulk import Numbers
from gamecore.classroom.funnel import chance_band
from gamecore.drawing.charts import chance_bars
from gamecore.drawing.markup import tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, heading, prose
from gamecore.drawing.typeset import note, table
from gamecore.estimate import Z_95
from gamecore.run_for_it import Rules, simulate_turns, turn_points
from gamecore.run_for_it.odds import next_run, points_if_rolling
from gamecore.ui.figures.controls import count_slider, picture_and_working
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_5 import pictures, text
from gamecore.ui.lessons.lesson_5.worth import (
    IF_ROLLING,
    RULES,
    RUN,
    STAKE,
    expected,
    one_more_roll,
    worth,
)

MOST_DICE = 12
BACKWARDS_DICE = 9
"""Enough that rolling on pays three times in a row, so that later choices matter."""
TURN_COUNTS = (30, 100, 300, 1_000, 3_000, 10_000)


def balance(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        rules = Rules(dice=dice.value)
        with panel.quietly():
            run.max = rules.complete_run - 1
        scores, bank = one_more_roll(rules, run.value), run.value * rules.points_per_die
        mean = expected(scores)
        rows = [(points, percent(p), decimal(points * p)) for points, p in scores.items()]
        verdict = text.BALANCE_ROLL if mean > bank else text.BALANCE_BANK
        picture.set(pictures.see_saw(scores, bank))
        working.set(
            table(text.BALANCE_HEADINGS, [*rows, (text.EXPECTED, "", tag("b", decimal(mean)))]),
            prose(verdict, roll=decimal(mean), bank=bank),
        )

    run = panel.slider(text.RUN, RUN, 1, RULES.complete_run - 1, draw)
    dice = panel.slider(text.DICE, RULES.dice, 3, MOST_DICE, draw)
    draw()
    after = prose(
        text.BALANCE_AFTER, stake=STAKE, gain=RULES.points_per_die, roll=decimal(IF_ROLLING)
    )
    return [Html(prose(text.BALANCE)), row(run, dice), both, Html(after)]


def spread(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()
    scores = [run * RULES.points_per_die for run in range(RULES.complete_run + 1)]

    @cache
    def rolled(bank_at: int) -> Numbers:
        return simulate_turns(RULES, bank_at, TURN_COUNTS[-1], progress=lambda _: None)

    def draw() -> None:
        exact, seen = turn_points(RULES, bank_at.value), rolled(bank_at.value)[: turns.value]
        chances = [float(exact.chance(points)) for points in scores]
        picture.set(
            chance_bars(
                [str(points) for points in scores],
                chances,
                [float((seen == points).mean()) for points in scores],
                [chance_band(chance, turns.value) for chance in chances],
                across=text.AXIS_POINTS,
                up=text.AXIS_SHARE,
            )
        )
        mean, deviation = float(exact.mean()), math.sqrt(exact.variance())
        luck = Z_95 * deviation / math.sqrt(turns.value)
        figures = {"mean": mean, "deviation": deviation, "seen": float(seen.mean())}
        figures |= {"low": max(0, mean - luck), "high": mean + luck}
        working.set(
            heading(text.SPREAD_HEADING.format(run=bank_at.value)),
            prose(
                text.SPREAD_WORKING,
                nothing=percent(exact.chance(0)),
                turns=f"{turns.value:,}",
                **{name: decimal(value) for name, value in figures.items()},
            ),
            note(text.SPREAD_NOTE),
        )

    def roll_again() -> None:
        rolled.cache_clear()
        draw()

    bank_at = panel.slider(text.BANK_AT, RUN, 1, RULES.complete_run, draw)
    turns = count_slider(panel, text.TURNS, TURN_COUNTS, TURN_COUNTS[0], draw)
    draw()
    controls = row(bank_at, turns, panel.button(text.ROLL_AGAIN, roll_again))
    return [Html(prose(text.SPREAD)), controls, both, Html(prose(text.SPREAD_AFTER))]


def backwards(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        rules = Rules(dice=dice.value)
        run = rules.complete_run - steps.value
        bank, rolling = run * rules.points_per_die, points_if_rolling(rules, run)
        rows = [
            (
                text.RUN_OF.format(run=end) if end else text.BUST,
                decimal(worth(rules, end)),
                percent(chance),
                decimal(worth(rules, end) * chance),
            )
            for end, chance in next_run(rules, run).items()
        ]
        total = (text.ROLLING, "", "", tag("b", decimal(rolling)))
        verdict = text.BACKWARDS_ROLL if rolling > bank else text.BACKWARDS_BANK
        picture.set(pictures.backwards(rules, run))
        working.set(
            heading(text.BACKWARDS_HEADING.format(run=run)),
            table(text.BACKWARDS_HEADINGS, [*rows, total]),
            prose(verdict, bank=bank, worth=decimal(worth(rules, run))),
        )

    steps = panel.slider(text.STEPS_BACK, 1, 1, RULES.complete_run - 1, draw)
    dice = panel.slider(text.DICE, BACKWARDS_DICE, RULES.dice, MOST_DICE, draw)
    draw()
    return [Html(prose(text.BACKWARDS)), row(steps, dice), both]
