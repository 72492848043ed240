"""Many independent shots: how many of them hit, and how long the first hit takes."""

import math
from collections.abc import Mapping
from itertools import combinations, islice

from gamecore.core.language import _
from gamecore.core.numbers import decimal, equals, percent, round_percent
from gamecore.drawing.charts import Axis, Plot, listed, ticks
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, LINE, ORANGE, PAPER, SOFT, box, label, svg
from gamecore.drawing.typeset import comes_to, fill, times
from gamecore.high_noon import hit_chance
from gamecore.probability.binomial import binomial_chance
from gamecore.ui.figures.shots import Distance, picked_distance, product, shot_marks
from gamecore.ui.figures.view import Shown, View, redrawn

MOST_SHOTS, WAITS_SHOWN = 12, 10


@redrawn
def hit_counts(view: View, distance: Distance) -> Shown:
    """The binomial distribution of the bot's hits, with the orders behind one of its bars."""
    n = view.slider(_("Shots, n"), 5, 1, MOST_SHOTS)
    k, hit = view.slider(_("Hits, k"), 3, 0, n), hit_chance(picked_distance(view, distance))
    chances = {count: binomial_chance(count, n, hit) for count in range(n + 1)}
    path, orders = product((hit, k), (1 - hit, n - k)), math.comb(n, k)
    one_order = _(
        "Hits: {hits}. Misses: {misses}. Each order has the same probability:\n\n> {path} {result}",
        hits=k,
        misses=n - k,
        path=path,
        result=comes_to(chances[k] / orders),
    )
    counted = fill(
        _("The number of orders is {choose} = {orders}."), choose=_choose(n, k), orders=orders
    )
    total = prose(f"> {times(decimal(orders), path)} {comes_to(chances[k])}")
    return _count_bars(chances, k), (prose(one_order), tag("p", counted), _orders(n, k), total)


@redrawn
def waiting_time(view: View, distance: Distance) -> Shown:
    """Which shot brings the bot's first hit, given the misses so far."""
    misses = view.slider(_("Misses so far"), 0, 0, 6)
    hit = hit_chance(picked_distance(view, distance))
    if misses:
        said = _(
            "Before any shot, the probability that the first hit comes with shot {shot} was:\n\n> "
            "{path} {result}\n\nNow the misses have happened. Only the last factor is left: "
            "**{hit}**.",
            shot=misses + 1,
            path=product((1 - hit, misses), (hit, 1)),
            result=comes_to((1 - hit) ** misses * hit),
            hit=percent(hit),
        )
    else:
        said = _(
            "The first shot hits with probability **{hit}**. Each later bar needs one more miss "
            "first, so it is the bar before it times {miss}.",
            hit=percent(hit),
            miss=decimal(1 - hit, 3),
        )
    mean = _(
        "The mean wait from now on, in shots:\n\n> 1/{hit} {mean}",
        hit=decimal(hit, 3),
        mean=equals(1 / hit),
    )
    return _waiting_bars(misses, hit), prose(said, mean)


def _choose(shots: int, hits: int) -> Markup:
    spoken = tag("span", _(" choose "), class_="gc-unseen")
    return tag("span", tag("span", shots), spoken, tag("span", hits), class_="gc-choose")


def _orders(shots: int, hits: int) -> Markup:
    """The first few orders of so many hits among the shots."""
    across, room = (2 if shots > 6 else 3), 14 * shots + 16
    places = islice(combinations(range(shots), hits), 4 * across)
    rows = [[shot in chosen for shot in range(shots)] for chosen in places]
    marks: list[Child] = []
    for at, order in enumerate(rows):
        x, y = room * (at % across), 22 * (at // across)
        marks.append(box(x + 1, y + 2, room - 10, 18, PAPER, rx=9, stroke=LINE))
        marks.append(shot_marks(order, x + 4, y + 11, 14))
    height = 22 * math.ceil(len(rows) / across) + 4
    if rest := math.comb(shots, hits) - len(rows):
        marks.append(label(_("and {count} more", count=rest), 4, height + 12, "start", SOFT))
        height += 18
    spelt = ", ".join("".join(_("H") if hit else _("M") for hit in order) for order in rows)
    words = _("Orders of hits (H) and misses (M): {orders}.", orders=spelt)
    return svg(max(300, room * across), height, words, marks)


def _count_bars(chances: Mapping[int, float], chosen: int) -> Markup:
    top = max(chances.values()) * 1.15
    plot = Plot(
        Axis(_("number of hits"), -0.6, max(chances) + 0.6, marks=list(chances)),
        Axis(_("probability"), 0, top, round_percent, ticks(0, min(1, top))),
        height=250,
    )
    plot.bars(chances.items(), 0.8, BLUE, hollow=True)
    plot.bars([(chosen, chances[chosen])], 0.8, ORANGE)
    plot.text(percent(chances[chosen]), (chosen, chances[chosen]))
    return plot.svg(
        _("The probability of each number of hits. {chances}.", chances=listed(chances))
    )


def _waiting_bars(missed: int, hit: float) -> Markup:
    shots = range(missed + 1, WAITS_SHOWN + 1)
    chances = {shot: (1 - hit) ** misses * hit for misses, shot in enumerate(shots)}
    marks = range(1, WAITS_SHOWN + 1)
    plot = Plot(
        Axis(_("the shot that brings the first hit"), 0.4, WAITS_SHOWN + 0.6, marks=marks),
        Axis(_("probability"), 0, 1.1, round_percent, ticks(0, 1)),
        height=250,
    )
    plot.bars(chances.items(), 0.8, BLUE, hollow=True)
    plot.bars([(missed + 1, hit)], 0.8, BLUE)
    gap = plot.x(2) - plot.x(1)
    plot.marks.append(shot_marks([False] * missed, plot.x(0.5), plot.y(0) - 18, gap))
    for shot in shots[:3]:
        plot.text(percent(chances[shot]), (shot, chances[shot]), size=12)
    words = _(
        "The probability that each shot brings the first hit. {chances}.", chances=listed(chances)
    )
    return plot.svg(words)
