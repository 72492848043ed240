"""Lesson 3's explanations."""

import ipywidgets

from gamecore.drawing.markup import Child, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import heading, prose, share
from gamecore.drawing.typeset import note
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_3 import pictures, text
from gamecore.ui.lessons.lesson_3.chances import (
    ALL,
    BOXES,
    NO_ONE,
    NO_TWO,
    ONE,
    RULES,
    TWO,
    Table,
    reach_chance,
    step_chance,
)

MOST_DICE = 7
"""With more, the counts outgrow their boxes."""
NEWS = {"one": (TWO, ONE), "no_one": (TWO, NO_ONE), "nothing": (TWO, ALL), "two": (NO_ONE, TWO)}
"""What is asked, and what is given."""
EVENTS = {"both": ONE & TWO, "only_one": ONE & NO_TWO, "two": TWO, "either": ONE | TWO}


def two_way_table(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        counts, (asked, among) = Table(dice.value), NEWS[news.value]
        wanted, total = asked & among, counts.count(among)
        picture.set(pictures.boxes_to_scale(counts, wanted, among))
        result = share(counts.count(wanted), total)
        working.set(
            pictures.two_way(counts, wanted, among),
            prose(text.TABLE_WORKING[news.value], among=f"{total:,}", share=result),
        )

    news = panel.dropdown(text.NEWS, [(text.NEWS_OPTIONS[key], key) for key in NEWS], "one", draw)
    dice = panel.slider(text.DICE, RULES.dice, 1, MOST_DICE, draw)
    draw()
    return [Html(prose(text.TABLE)), row(news, dice), both, Html(prose(text.TABLE_AFTER))]


def tree(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working, both = picture_and_working()

    def draw() -> None:
        counts, lit = Table(dice.value), EVENTS[event.value]
        paths = [counts.branches(box) for box in BOXES if box in lit]
        lines: list[Child] = [tag("p", text.MULTIPLY_EACH if paths[1:] else text.MULTIPLY)]
        lines += [
            prose(text.PATH, first=percent(a), second=percent(b), product=percent(a * b))
            for a, b in paths
        ]
        if paths[1:]:
            terms = " + ".join(percent(a * b) for a, b in paths)
            lines.append(prose(text.ADD, terms=terms, total=percent(counts.chance(lit))))
        picture.set(pictures.tree(counts, lit))
        working.set(heading(text.EVENTS[event.value]), lines, note(text.ROUNDED))

    event = panel.dropdown(text.EVENT, [(text.EVENTS[key], key) for key in EVENTS], "both", draw)
    dice = panel.slider(text.DICE, RULES.dice, 2, MOST_DICE, draw)
    draw()
    return [Html(prose(text.TREE)), row(event, dice), both]


def whole_turn(panel: Panel) -> list[ipywidgets.Widget]:
    picture, working = Html(), Html(style="gc-card", live=True)

    def draw() -> None:
        reached = reach_chance(goal.value)
        factors = " × ".join(percent(step_chance(run + 1)) for run in range(goal.value))
        picture.set(pictures.stairs(goal.value))
        working.set(
            prose(
                text.STAIRS_WORKING if goal.value > 1 else text.STAIRS_FIRST,
                factors=factors,
                product=percent(reached),
                turns=round(reached * 100),
                goal=goal.value,
            )
        )

    goal = panel.slider(text.GOAL, 3, 1, RULES.complete_run, draw)
    draw()
    return [Html(prose(text.STAIRS)), goal, picture, working, Html(prose(text.STAIRS_AFTER))]
