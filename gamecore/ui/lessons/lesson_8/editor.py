"""The layout editor, with its fairness test."""

import math
from collections.abc import Collection

import ipywidgets

from gamecore.classroom.settings import LAYOUT_TURNS, LOPSIDED
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import note, one_over_root
from gamecore.language import _
from gamecore.ui.chipsy_king.painter import LayoutPainter
from gamecore.ui.figures.controls import count_slider
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row
from gamecore.ui.lessons.lesson_8 import fairness, maths, text

TURNS_EACH = LAYOUT_TURNS // 2
GAME_COUNTS = (25, 100, 400, 1_000, 2_500, 10_000)


def facts(chips: Collection[str]) -> Markup:
    """What can be said without a simulation."""
    red, green = maths.faces_from_home(chips)
    return join(
        prose(text.CHIP_COUNT, red=red, green=green),
        prose(text.SYMMETRIC) if maths.is_symmetric(chips) else None,
    )


def build(panel: Panel) -> list[ipywidgets.Widget]:
    trials: list[fairness.Trial] = []

    def draw() -> None:
        tested = trials and trials[-1].chips == painter.squares
        known.set(facts(painter.squares))
        picture.set(fairness.intervals(trials))
        result.set(fairness.report(trials[-1]) if tested else prose(text.NOT_TESTED))

    def preview() -> None:
        count = games.value
        formula, reach = one_over_root(f"{count:,}"), percent(1 / math.sqrt(count))
        margin.set(prose(text.MARGIN, formula=formula, margin=reach))

    def test() -> None:
        trials.append(fairness.simulate(painter.squares, games.value))
        draw()

    def start_again() -> None:
        painted = painter.squares != frozenset(LOPSIDED)
        painter.set(LOPSIDED)
        draw()
        if painted:
            panel.tell(_("Your layout is kept: “Previous layout” brings it back."))

    known, margin, picture, result = Html(), Html(), Html(), Html(live=True)
    painter = LayoutPainter(panel, LOPSIDED, draw)
    games = count_slider(panel, text.GAMES, GAME_COUNTS, 100, preview)
    buttons = row(
        panel.button(text.TEST, test, style="gc-primary"),
        panel.button(text.START_AGAIN, start_again),
    )
    draw()
    preview()
    findings = panel.notice, picture, result, known
    bench = column(games, margin, buttons, *findings, style="gc-card gc-half")
    return [
        Html(prose(text.EDITOR, chips=len(LOPSIDED), **fairness.target())),
        row(column(painter, style="gc-picker"), bench, style="gc-top"),
        Html(note(text.EDITOR_NOTE.format(turns=TURNS_EACH))),
    ]
