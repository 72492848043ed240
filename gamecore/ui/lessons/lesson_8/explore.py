"""The lone piece's walk: turn by turn, and in the long run."""

import math

import ipywidgets

from gamecore.chipsy_king.board import SQUARES
from gamecore.drawing import board as board_map
from gamecore.drawing.charts import BLUE, Axis, Plot, share
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import decimal, prose
from gamecore.drawing.typeset import table
from gamecore.ui.figures.square_picker import SquarePicker
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, row
from gamecore.ui.lessons.lesson_8 import maths, text

MOST_TURNS, ROUTES_SHOWN = 10, 3
WATCHED = "b4"


def _routes_table(start: str, turns: int) -> Markup:
    routes = maths.routes(start, turns, WATCHED)
    products = [there * step for _, there, step in routes]
    rows: list[list[Child]] = [
        [square, percent(there, 2), percent(step, 2), percent(there * step, 2)]
        for square, there, step in routes[:ROUTES_SHOWN]
    ]
    if rest := products[ROUTES_SHOWN:]:
        rows.append([text.OTHERS.format(count=len(rest)), "…", "…", percent(sum(rest), 2)])
    rows.append([text.TOTAL, "", "", tag("b", percent(sum(products), 2))])
    return join(
        prose(text.CHAIN_WORKING, start=start, end=WATCHED, turns=turns),
        table(text.CHAIN_HEADINGS, rows),
    )


def chain(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        start, count = picker.square, turns.value
        chances = maths.after(start, count)
        listed = board_map.heat_in_words(chances, 2)
        marks = board_map.frames([WATCHED]) if count > 1 else board_map.piece(start)
        words = text.CHAIN_PICTURE.format(start=start, turns=count, chances=listed)
        picker.picture.set(board_map.board(words, board_map.heat(chances, 2), marks))
        gap = max(abs(chances[square] - share) for square, share in maths.shares().items())
        working.set(
            _routes_table(start, count)
            if count > 1
            else prose(text.CHAIN_FIRST if count else text.CHAIN_START, start=start),
            prose(text.CHAIN_GAP, gap=decimal(math.ceil(gap * 10**5) / 1000, 3)),
        )

    working = Html(style="gc-card gc-half", live=True)
    picker = SquarePicker(panel, "a1", draw)
    turns = panel.slider(text.TURNS, 1, 0, MOST_TURNS, draw)
    turns.add_class("gc-short")
    draw()
    return [
        Html(prose(text.CHAIN)),
        row(turns, picker.controls),
        row(picker.box, working, style="gc-top"),
    ]


def long_run_map() -> tuple[str, Markup]:
    """The heat map's description, and its marks."""
    words = text.LONG_RUN_PICTURE.format(chances=board_map.heat_in_words(maths.shares(), 2))
    return words, board_map.heat(maths.shares(), 2)


def _arrival_bars(square: str, arrivals: dict[int, float]) -> Markup:
    plot = Plot(
        Axis(
            text.NUMBER_AXIS.format(square=square), 0.4, len(arrivals) + 0.6, marks=list(arrivals)
        ),
        Axis(text.LANDINGS_AXIS, 0, 0.008, share, (0, 0.004, 0.008)),
        width=390,
        height=220,
    )
    plot.bars(arrivals.items(), 0.7, BLUE)
    for steps, part in arrivals.items():
        plot.text(percent(part, 2), (steps, part), above=5)
    listed = "; ".join(f"{steps}: {percent(part, 2)}" for steps, part in arrivals.items())
    return plot.svg(text.ARRIVALS.format(square=square, shares=listed))


def long_run(panel: Panel) -> list[ipywidgets.Widget]:
    def draw() -> None:
        square, arrivals = picker.square, maths.arrivals(picker.square)
        never = ", ".join(str(steps) for steps, part in arrivals.items() if not part)
        picker.picture.set(board_map.board(words, heat, board_map.frames([square])))
        working.set(
            prose(
                text.SHARE_OF,
                square=square,
                share=percent(maths.shares()[square], 2),
                even=percent(1 / len(SQUARES), 2),
            ),
            _arrival_bars(square, arrivals),
            prose(text.NEVER_ENDS if never else text.ALL_END, numbers=never),
        )

    words, heat = long_run_map()
    working = Html(style="gc-card gc-half", live=True)
    picker = SquarePicker(panel, "d4", draw)
    draw()
    return [
        Html(prose(text.LONG_RUN)),
        picker.controls,
        row(picker.box, working, style="gc-top"),
        Html(prose(text.LONG_RUN_AFTER)),
    ]
