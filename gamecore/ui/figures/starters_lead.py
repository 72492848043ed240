"""Why shooting first helps: a geometric series without discs, and dead heats with them."""

import math
from collections.abc import Mapping, Sequence

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent, rounded
from gamecore.drawing.charts import Axis, Plot, listed
from gamecore.drawing.markup import Child, Markup
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, ORANGE, PAPER, PURPLE, SOFT, box, label, svg
from gamecore.drawing.typeset import comes_to, meter
from gamecore.high_noon import Shooter, hit_chance
from gamecore.high_noon.dead_heats import dead_heat_chance, starter_chance
from gamecore.high_noon.rules import RANGES, Discs
from gamecore.ui.figures.shots import DISTANCES, Distance, picked_distance
from gamecore.ui.figures.view import Shown, View, redrawn

SHOTS_SHOWN = 6
AIM_ERRORS = (1, 5)
CURVE_STOPS = (10, 15, 20, 30, 40, 50, 60, 80, 100)
"""Few, because each is a duel to solve while a slider moves."""


@redrawn
def geometric_series(view: View, distance: Distance) -> Shown:
    """All duels of sudden death as one bar, from which each shot takes its slice."""
    p = hit_chance(picked_distance(view, distance))
    slices = [(1 - p) ** misses * p for misses in range(SHOTS_SHOWN)]
    said = _(
        "Here p ≈ {p} and q ≈ {q}. Add up the starter’s slices:\n\n"
        "> S = p + q^2p + q^4p + …\n\n> ≈ {terms[0]:.3f} + {terms[1]:.3f} + {terms[2]:.3f} + …"
        "\n\nWith all the later slices too:\n\n> S {result}",
        p=decimal(p, 3),
        q=decimal(1 - p, 3),
        terms=slices[::2],
        result=comes_to(starter_chance(p, p, 0)),
    )
    return _slices(slices), prose(said)


@redrawn
def dead_heats(view: View, distance: Distance, discs: Discs) -> Shown:
    """The starter's chance without fumbles by distance, and the dead heats' part in it."""
    cm, tower = picked_distance(view, distance), view.slider(_("Discs"), discs, *RANGES["discs"])
    aim_error = view.slider(_("Second’s aim error (°)"), Shooter().aim_sd, *AIM_ERRORS, 0.25)
    view.controls[-1].layout.width = "420px"

    def hits(cm: int) -> tuple[float, float]:
        return hit_chance(cm), hit_chance(cm, Shooter(aim_sd=aim_error))

    curve = {at: starter_chance(*hits(at), tower) for at in sorted({*CURVE_STOPS, cm})}
    (mine, theirs), wins = hits(cm), curve[cm]
    level = dead_heat_chance(mine, theirs, tower)
    fewer = max(0.0, wins - level)
    if rounded(min(fewer, level), 3):
        total = _("> Starter wins: {fewer} + {level} {result}")
    else:  # A sum with "<0.1%" in it cannot be followed.
        total = _("> Starter wins {result}")
    given = _("Hit probabilities: the starter {mine}, the second bot {theirs}.")
    return _curve(curve, cm), (
        prose(given.format(mine=percent(mine), theirs=percent(theirs))),
        meter(_("The starter needs fewer shots"), fewer, BLUE),
        meter(_("Dead heat: the starter wins"), level, PURPLE),
        meter(_("The second bot needs fewer"), 1 - wins, ORANGE),
        prose(total.format(fewer=percent(fewer), level=percent(level), result=comes_to(wins))),
    )


def _slices(slices: Sequence[float]) -> Markup:
    left, width, step = 134, 382, 30
    key = _("The whole width is all duels. Grey: still going.")
    marks: list[Child] = [label(key, left + width / 2, 14, fill=SOFT)]
    told, done = [], 0.0
    for at, ends in enumerate(slices):
        x, y, second = left + width * done, 22 + step * at, at % 2
        template = _("Second, shot {shot}") if second else _("Starter, shot {shot}")
        name = template.format(shot=at // 2 + 1)
        marks += [
            label(name, left - 8, y + 16, "end", font_weight=400 if second else 700),
            box(x, y, width * (1 - done), 22, SOFT, fill_opacity=0.15, rx=3),
            box(x, y, width * ends, 22, ORANGE if second else BLUE, rx=3),
            label(percent(ends), x - 5, y + 16, "end")
            if width * ends < 52
            else label(percent(ends), x + width * ends / 2, y + 16, fill=PAPER, font_weight=700),
        ]
        told.append(_("{label}: {value}", label=name, value=percent(ends)))
        done += ends
    bottom = 34 + step * len(slices)
    words = _("The proportion of all duels that each shot ends. {slices}.", slices="; ".join(told))
    return svg(520, bottom + 6, words, marks, label(_("and so on"), left - 8, bottom, "end", SOFT))


def _curve(chances: Mapping[int, float], distance: int) -> Markup:
    low = max(0, min(0.4, math.floor(10 * min(chances.values()) - 0.2) / 10))
    high = min(1, max(0.8, math.ceil(10 * max(chances.values()) + 0.5) / 10))
    up = Axis(_("the starter’s chance to win"), low, high, round_percent)
    plot = Plot(Axis(_("distance in cm"), 0, DISTANCES[-1]), up, height=260)
    plot.level(0.5, SOFT, _("half"))
    plot.line(chances.items(), BLUE, _("the starter wins"))
    plot.point_out((distance, chances[distance]), percent(chances[distance]))
    words = _("The starter’s chance to win, by distance in cm. {chances}.", chances=listed(chances))
    return plot.svg(words)
