"""A fight of three, in which the choice of target can matter more than skill."""

import math
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Annotated

from gamecore.core.language import _
from gamecore.core.numbers import round_percent
from gamecore.drawing.charts import DASHES, Axis, Plot, listed, ticks
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, ORANGE, PAPER, PURPLE, SOFT, label, svg
from gamecore.drawing.typeset import meter, note
from gamecore.high_noon import AimAt, Rules, Shooter, shootout
from gamecore.high_noon.rules import Discs, opening
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.figures.view import Shown, View
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible

FIRST_HITS = range(30, 101, 10)
USUAL_AIM = "most_accurate"
COLOURS = (BLUE, ORANGE, PURPLE)
TOWERS = ((70, 78), (260, 46), (450, 78))


@figure
def three_way_fight(
    panel: Panel, hits: Annotated[Mapping[str, Annotated[int, 0, 100]], 3, 3], discs: Discs
) -> Widgets:
    """Who wins, behind a button. `hits` has three names, each with a hit chance in per cent."""
    names = list(hits)

    def show_winner() -> None:
        invitation = _(
            "Now let {name} practise. Does a better aim always help? And what if everyone chooses "
            "targets in another way?",
            name=names[0],
        )
        view = View(panel, partial(_who_wins, hits, discs))
        whole.children += (*view.widgets, Html(prose(invitation)))
        set_visible(guess, False)
        button.disabled = True

    button = panel.button(_("I have guessed: show who wins"), show_winner, style="gc-primary")
    guess = column(Html(_standoff(names, list(hits.values()), USUAL_AIM)), row(button))
    whole = column(guess)
    return [whole]


def _who_wins(hits: Mapping[str, int], discs: int, view: View) -> Shown:
    names, (usual, *others) = list(hits), hits.values()
    aims = {
        "most_accurate": _("the best shot"),
        "lowest_tower": _("the lowest tower"),
        "next_seat": _("the next player"),
    }
    reasons = {
        "most_accurate": _(
            "The two better shots wear each other down. The worst is left in peace until one of "
            "them is out, and then has a full tower."
        ),
        "lowest_tower": _(
            "Whoever is hit first has the lowest tower, and so draws more fire. Being a poor shot "
            "no longer hides you."
        ),
        "next_seat": _(
            "Everyone has one hunter. Put your own target out, and your hunter is the one you "
            "must face."
        ),
    }
    low, high, step = FIRST_HITS[0], FIRST_HITS[-1], FIRST_HITS.step
    first = view.slider(_("{name} hits (%)", name=names[0]), usual, low, high, step)
    aim = view.menu(_("Everyone aims at"), aims, USUAL_AIM, aims.__getitem__)
    chances = {hit: _wins((hit, *others), discs, aim) for hit in sorted({*FIRST_HITS, first})}
    wins = chances[first]
    favourite = _("The favourite is **{name}**.", name=names[wins.index(max(wins))])
    pictures = _standoff(names, (first, *others), aim), _curves(names, chances, first)
    return pictures, (
        map(meter, (_("{name} wins", name=name) for name in names), wins, COLOURS),
        prose(favourite, reasons[aim]),
        note(_("Nobody fumbles. Between equal targets, a player picks the next in turn.")),
    )


@cache
def _wins(hits: tuple[int, ...], discs: int, aim: str) -> tuple[float, ...]:
    return shootout([hit / 100 for hit in hits], discs=discs, aim=aim)


def _standoff(names: Sequence[str], hits: Sequence[int], aim: str) -> Markup:
    """The three, and whom each aims at first."""
    # A bot looks only at the order of skill, so any shooters in that order will do.
    rules = Rules(players=3, shooters=[Shooter(aim_sd=15 - hit / 10) for hit in hits])
    marks: list[Child] = []
    told = []
    for seat, (x, y) in enumerate(TOWERS):
        target = AimAt(aim)(rules, opening(rules, seat)).target
        skill = _("hits {chance}", chance=round_percent(hits[seat] / 100))
        marks += [
            _arrow(TOWERS[seat], TOWERS[target], COLOURS[seat]),
            tag("circle", cx=x, cy=y, r=22, fill=COLOURS[seat]),
            label(names[seat], x, y + 5, fill=PAPER, font_weight=700),
            label(skill, x, y + (-30 if seat == 1 else 38)),
        ]
        told.append(_("{name} aims at {target} first.", name=names[seat], target=names[target]))
    return svg(520, 128, " ".join(told), marks)


def _arrow(start: tuple[int, int], end: tuple[int, int], colour: str) -> Markup:
    across, down = end[0] - start[0], end[1] - start[1]
    tip, turn = math.hypot(across, down) - 27, math.degrees(math.atan2(down, across))
    # Each keeps to its own side, so two who aim at each other both show.
    side = 6 if abs(across) < 300 else math.copysign(10, across) + 5
    path = f"M27 {side:g}H{tip:.0f}m-9 -5l9 5l-9 5"
    place = f"translate({start[0]} {start[1]}) rotate({turn:.1f})"
    return tag("path", d=path, transform=place, stroke=colour, stroke_width=2.5, fill="none")


def _curves(names: Sequence[str], chances: Mapping[int, Sequence[float]], chosen: int) -> Markup:
    """Each player's win chance, against the first one's hit chance in per cent."""
    title, stops = _("{name}’s hit probability", name=names[0]), list(chances)
    across = Axis(title, min(stops) - 4, max(stops) + 4, lambda x: round_percent(x / 100), stops)
    plot = Plot(across, Axis(_("chance to win"), 0, 1, round_percent, ticks(0, 1, 5)), height=230)
    plot.area([(chosen - 2, 0), (chosen - 2, 1), (chosen + 2, 1), (chosen + 2, 0)], SOFT, "", 0.15)
    for seat, name in enumerate(names):
        points = {hit: wins[seat] for hit, wins in chances.items()}
        plot.line(points.items(), COLOURS[seat], name, DASHES[seat])
        plot.dots(points.items(), COLOURS[seat], radius=3.5)
        plot.dots([(chosen, points[chosen])], COLOURS[seat], radius=7)
    own = listed({hit: wins[0] for hit, wins in chances.items()})
    words = _("{name}’s chance to win, by hit probability in per cent. {chances}.")
    return plot.svg(words.format(name=names[0], chances=own))
