"""Events as overlapping circles."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Annotated

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.event_working import by_counting
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import tappable, to_tap
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, ORANGE, PAPER, SOFT, XY, dots, label, svg
from gamecore.probability.experiment import Experiment, Outcome, Runnable
from gamecore.ui.figures.events import Events, picked_event
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.two_way import Box, Counts, TwoWay, on_slider
from gamecore.ui.figures.view import Shown, View, with_picture

WIDTH, HEIGHT, RADIUS = 420, 250, 96
LEFT, RIGHT, LEVEL = 156, 264, 136
COUNTS_AT = (210, 136), (112, 136), (308, 136), (44, 226)
"""For both, the first alone, the second alone and neither: the order of `TwoWay.boxes`."""
THREE_AT = (
    (116, 98),
    (304, 98),
    (210, 258),
    (210, 82),
    (152, 182),
    (268, 182),
    (210, 150),
    (40, 304),
)
DOT_PITCH = 15
COUNT_ROOM = 26, 20
"""How far the dots keep from a count's middle: to the side, and up or down."""


def venn(
    counts: Runnable | Counts,
    events: Events | None = None,
    *,
    slider: str = "",
    start: int | None = None,
    beside: Mapping[int, Markup] | None = None,
) -> Picture:
    """Two events as circles. Tapping its parts makes a new event.

    For an `Experiment`, `events` names the two, as in `TwoWay.of`. A `TwoWay` gives its first row
    and its first column, and `events`, `slider` and `start` are as in `tree`. `beside` has a
    picture for each of the slider's numbers.
    """
    if isinstance(counts, Experiment):
        counts, events = TwoWay.of(counts, events), None
    tables = counts if isinstance(counts, Mapping) else {}
    pictures = {id(each): (beside or {}).get(at) for at, each in tables.items()}

    def listed(now: TwoWay) -> tuple[TwoWay, dict[str, list[Box]]]:
        return now, {name: now.on_paths(each) for name, each in (events or {}).items()}

    def draw(view: View) -> Shown:
        now, named = current(view)
        title, lit = picked_event(view, now.boxes(), named)
        parts, twice = [now.count(*each) for each in lit], None
        if lit == now.boxes()[:3]:
            first, second = (decimal(now.count(names[0])) for names in (now.rows, now.columns))
            twice = prose(
                _("Or add the two circles, and take away the overlap, which you counted twice."),
                f"> {first} + {second} − {decimal(parts[0])} = {decimal(sum(parts))}",
            )
        counted = by_counting([*map(decimal, parts)], sum(parts), now.count(), twice)
        return tappable(_diagram(now, lit, True)), (title, counted, pictures.get(id(now)))

    (first, named), current = on_slider(counts, slider, start, listed)
    return with_picture(_diagram(first, next(iter(named.values()), ()), False), draw)


def _diagram(counts: TwoWay, lit: Collection[Outcome], taps: bool) -> Markup:
    """Each case is a dot, if there is room."""
    sizes = [counts.count(*each) for each in counts.boxes()]
    dotted = all(size <= len(spots) for size, spots in zip(sizes, _spots(), strict=True))
    marks: list[Child] = []
    for at, (each, region, size, spots, (x, y)) in enumerate(
        zip(counts.boxes(), _regions(), sizes, _spots(), COUNTS_AT, strict=True)
    ):
        part = (
            tag(
                "path",
                d=region,
                fill=ORANGE,
                fill_opacity=0.35 * (each in lit),
                fill_rule="evenodd",
            ),
            dots(spots[:size], SOFT, 7) if dotted else None,
            label(decimal(size), x, y + 7, font_size=20, font_weight=700),
        )
        name = _("{0} and {1}").format(*each)
        marks.append(to_tap(at, name, each in lit, part) if taps else part)
    words = _described((counts.rows[0], counts.columns[0]), [*map(decimal, sizes)])
    first, second = (
        _("{label}: {value}", label=name, value=decimal(counts.count(name)))
        for name in (counts.rows[0], counts.columns[0])
    )
    return circles(first, second, words, marks)


def labelled_venn(
    names: Annotated[Sequence[str], 2, 3], entries: Sequence[int | str] = ()
) -> Markup:
    """A still picture, empty or with any entries, such as "x".

    For two sets they are: both, only A, only B, neither. For three: only A, only B, only C, only A
    and B, only A and C, only B and C, all three, none.
    """
    texts, places = [*map(str, entries)], THREE_AT if names[2:] else COUNTS_AT
    if texts and len(texts) != len(places):
        raise LessonError(_("Give {count} entries, or none.", count=len(places)))
    marks = [
        label(text, x, y + 6, font_size=18) for text, (x, y) in zip(texts, places, strict=False)
    ]
    words = _described(names, texts) if texts else _("A Venn diagram to fill in.")
    if len(names) == 2:
        return circles(names[0], names[1], words, marks)
    centres, tags = ((160, 120), (260, 120), (210, 206)), ((66, 56), (354, 56), (310, 286))
    sets = (
        (
            tag("circle", cx=x, cy=y, r=RADIUS, fill="none", stroke=colour, stroke_width=2.5),
            label(name, *at, fill=colour, font_size=16, font_weight=700),
        )
        for name, (x, y), at, colour in zip(names, centres, tags, (BLUE, GREEN, INK), strict=True)
    )
    frame = tag("path", d=f"M1 1H{WIDTH - 1}V329H1Z", fill=PAPER, stroke=INK)
    return svg(WIDTH, 330, words, frame, sets, marks)


def _described(names: Sequence[str], entries: Sequence[str]) -> str:
    two = _("A Venn diagram. Only {a}: {1}. Both: {0}. Only {b}: {2}. Neither: {3}.")
    three = _(
        "A Venn diagram. Only {a}: {0}. Only {b}: {1}. Only {c}: {2}. Only {a} and {b}: {3}. Only "
        "{a} and {c}: {4}. Only {b} and {c}: {5}. All three: {6}. Outside: {7}."
    )
    return (three if names[2:] else two).format(*entries, **dict(zip("abc", names, strict=False)))


def circles(first: str, second: str, words: str, marks: Child = None) -> Markup:
    look = {"r": RADIUS, "cy": LEVEL, "stroke_width": 2.5}
    return svg(
        WIDTH,
        HEIGHT,
        words,
        tag("path", d=_FRAME, fill=PAPER, stroke=INK),
        marks,
        tag("circle", cx=LEFT, fill="none", stroke=BLUE, **look),
        tag("circle", cx=RIGHT, fill="none", stroke=GREEN, **look),
        label(first, WIDTH / 2 - 24, 28, "end", BLUE, font_size=16, font_weight=700),
        label(second, WIDTH / 2 + 24, 28, "start", GREEN, font_size=16, font_weight=700),
    )


_FRAME = f"M1 1H{WIDTH - 1}V{HEIGHT - 1}H1Z"


def _regions() -> list[str]:
    middle, rise = (LEFT + RIGHT) / 2, math.sqrt(RADIUS**2 - ((RIGHT - LEFT) / 2) ** 2)
    top, bottom = f"{middle:g} {LEVEL - rise:.1f}", f"{middle:g} {LEVEL + rise:.1f}"

    def between(down: str, up: str) -> str:
        """Two arcs between the circles' crossings, each by its flags for large and clockwise."""
        return f"M{top}A{RADIUS} {RADIUS} 0 {down} {bottom}A{RADIUS} {RADIUS} 0 {up} {top}Z"

    both, either = between("0 1", "0 1"), between("1 1", "1 1")
    return [both, between("1 0", "0 1"), between("1 1", "0 0"), _FRAME + either]


@cache
def _spots() -> list[list[XY]]:
    """For each region, where dots fit: those nearest to its count come first."""
    found: list[list[XY]] = [[], [], [], []]
    for spot in product(range(15, WIDTH - 8, DOT_PITCH), range(46, HEIGHT - 6, DOT_PITCH)):
        beyond = [math.dist(spot, (x, LEVEL)) - RADIUS for x in (LEFT, RIGHT)]
        region = 2 * (beyond[0] > 0) + (beyond[1] > 0)
        on_count = all(abs(spot[at] - COUNTS_AT[region][at]) < COUNT_ROOM[at] for at in (0, 1))
        if min(map(abs, beyond)) > 7 and not on_count:
            found[region].append(spot)
    return [
        sorted(spots, key=lambda spot: math.dist(spot, at))
        for spots, at in zip(found, COUNTS_AT, strict=True)
    ]
