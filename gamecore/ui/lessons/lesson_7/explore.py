"""Lesson 7's explanations of the surprise, and of how many races it takes to see it."""

import math

import ipywidgets

from gamecore.drawing.charts import ORANGE
from gamecore.drawing.markup import Markup
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.typeset import meter, note, one_over_root
from gamecore.estimate import Estimate
from gamecore.run_for_it import Rules, simulate_games
from gamecore.ui.figures.controls import count_slider, picture_and_working
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_7 import pictures, text
from gamecore.ui.lessons.lesson_7.races import (
    BOLD,
    CAREFUL,
    RULES,
    STEP,
    TARGETS,
    against_careful,
    as_strategy,
    bold_chances,
    home_within,
    races_to_see,
)

FULL_TARGET = Rules().target
RACE_COUNTS = (30, 100, 200, 500, 1_000, 2_000, 6_000, 20_000, 100_000, 400_000)


def why(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        chance = bold_chances()[target.value]
        picture.set(pictures.wins_by_target(target.value))
        working.set(
            heading(text.WHY_HEADING.format(target=target.value)),
            meter(text.BOLD, chance, ORANGE),
            meter(text.CAREFUL, 1 - chance),
            prose(text.WHY_SHORT if chance > 0.5 else text.WHY_LONG),
        )

    target = panel.slider(text.TARGET, RULES.target, TARGETS[0], TARGETS[-1], draw, step=STEP)
    draw()
    bold, careful = (percent(home_within(bot, 2)) for bot in (BOLD, CAREFUL))
    forgetful = against_careful(as_strategy(lambda mine, theirs, run: run < BOLD.run))
    return [
        Html(prose(text.WHY, target=RULES.target, bold=bold, careful=careful)),
        target,
        both,
        Html(note(text.WHY_NOTE.format(forgetful=percent(forgetful), target=RULES.target))),
    ]


def samples(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()
    played: dict[tuple[int, int], list[Estimate]] = {}

    def draw() -> None:
        exact, margin = bold_chances()[target.value], 1 / math.sqrt(races.value)
        intervals = played.get((target.value, races.value), [])
        figures = {"margin": margin, "exact": exact, "edge": exact - 0.5}
        verdict = text.SAMPLES_HIDDEN if margin > exact - 0.5 else text.SAMPLES_VISIBLE
        count = f"{races.value:,}"
        picture.set(pictures.hills(exact, races.value, intervals))
        working.set(
            heading(text.SAMPLES_HEADING.format(races=count, target=target.value)),
            prose(
                text.SAMPLES_WORKING,
                rule=one_over_root(count),
                **{name: percent(value, 2) for name, value in figures.items()},
            ),
            prose(verdict, needed=f"{races_to_see(exact):,}"),
            _conclusion(intervals[-1]) if intervals else None,
        )

    def play_races() -> None:
        with panel.progress() as report:
            rules = Rules(target=target.value)
            results = simulate_games(rules, [BOLD, CAREFUL], races.value, progress=report)
        earlier = played.get((target.value, races.value), [])[1 - pictures.MOST_INTERVALS :]
        played[target.value, races.value] = [*earlier, results.win_rate(0)]
        draw()

    races = count_slider(panel, text.RACES, RACE_COUNTS, 200, draw)
    targets = [(str(each), each) for each in (RULES.target, FULL_TARGET)]
    target = panel.dropdown(text.TARGET, targets, RULES.target, draw)
    draw()
    full = bold_chances()[FULL_TARGET]
    figures = {"edge": percent(full - 0.5, 2), "needed": f"{races_to_see(full):,}"}
    return [
        Html(prose(text.SAMPLES, rule=one_over_root("n"))),
        row(races, target, panel.button(text.PLAY_RACES, play_races, style="gc-primary")),
        panel.notice,
        both,
        Html(prose(text.SAMPLES_AFTER, target=FULL_TARGET, **figures)),
    ]


def _conclusion(interval: Estimate) -> Markup:
    if interval.low <= 0.5 <= interval.high:
        template = text.SAMPLES_UNDECIDED
    else:
        template = text.SAMPLES_FOR_BOLD if interval.low > 0.5 else text.SAMPLES_FOR_CAREFUL
    return prose(template, low=percent(interval.low, 2), high=percent(interval.high, 2))
