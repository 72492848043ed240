"""High Noon's shots as small pictures, and what the figures about them share."""

from collections.abc import Sequence
from typing import Annotated

from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.shapes import BLUE, INK, ORANGE, RED, SOFT, box, dots, label, room_for, svg
from gamecore.drawing.typeset import times
from gamecore.high_noon.rules import Event
from gamecore.ui.figures.view import View

DISTANCES = range(10, 101, 5)
Distance = Annotated[float, DISTANCES[0], DISTANCES[-1]]


def picked_distance(view: View, start: float) -> int:
    low, high, step = DISTANCES[0], DISTANCES[-1], DISTANCES.step
    return int(view.slider(_("Distance (cm)"), int(start), low, high, step))


def product(*factors: tuple[float, int]) -> str:
    """The product along a path of a tree, from each chance and how often it comes."""
    powers = (decimal(chance, 3) + (f"^{n}" if n > 1 else "") for chance, n in factors if n)
    return times(*powers)


def shot_marks(shots: Sequence[bool], left: float, y: float, gap: float) -> Markup:
    """A disc for a hit and a cross for a miss."""
    spots = [(left + gap * (at + 0.5), hit) for at, hit in enumerate(shots)]
    arm = gap / 2
    cross = f"l{arm:.1f} {arm:.1f}m0 {-arm:.1f}l{-arm:.1f} {arm:.1f}"
    crosses = "".join(f"M{x - arm / 2:.1f} {y - arm / 2:.1f}{cross}" for x, hit in spots if not hit)
    return join(
        dots(((x, y) for x, hit in spots if hit), BLUE, 2 * gap / 3),
        tag("path", d=crosses, stroke=ORANGE, stroke_width=gap / 6, stroke_linecap="round"),
    )


def shot_row(shots: Annotated[Sequence[bool], 1, 1_000], *, then_ask: bool = False) -> Markup:
    """Hits and misses with a frame round the last, or with a question mark after it."""
    words = [_("hit") if hit else _("miss") for hit in shots]
    pitch = max(36, 4 + room_for(_("hit"), _("miss")))
    width = pitch * (len(shots) + then_ask)
    marks = []
    for at, (hit, word) in enumerate(zip(shots, words, strict=True)):
        middle = pitch * (at + 0.5)
        marks += [shot_marks([hit], middle - 18, 19, 36), label(word, middle, 50, fill=SOFT)]
    if then_ask:
        marks.append(label("?", width - pitch / 2, 29, font_size=28, font_weight=700))
    else:
        marks.append(box(width - pitch / 2 - 17, 2, 34, 34, "none", rx=8, stroke=INK))
    row = svg(width, 58, ", ".join(words), marks)
    if then_ask:
        return tag("div", row, class_="gc-strip")
    return tag("div", row, style=f"width:{width * 0.8:.0f}px")


def duel_shots(history: Sequence[Event]) -> Markup:
    """A duel that seat 0 began: a die for a hit, a dash for a miss, a red number for a fumble."""
    marks: list[Child] = [label(_("Starter"), 0, 17, "start"), label(_("Second"), 0, 42, "start")]
    x = 56
    told: tuple[list[str], list[str]] = [], []
    for shot in history:
        y, colour = 2 + 25 * shot.seat, (BLUE, ORANGE)[shot.seat]
        marks.append(die(shot.face, x, y, 21, colour) if shot.face else label("–", x + 10, y + 15))
        words = decimal(shot.face) if shot.face else _("miss")
        if shot.fallen:
            marks.append(
                label(decimal(-shot.fallen), x + 22, y + 15, "start", RED, font_weight=700)
            )
            words = _("{shot} and a fumble of {fallen}", shot=words, fallen=shot.fallen)
        told[shot.seat].append(words)
        x += 34 if shot.fallen else 13
    words = _(
        "The starter’s shots: {starter}. The second bot’s shots: {second}.",
        starter=", ".join(told[0]),
        second=", ".join(told[1]) or _("none"),
    )
    return tag("div", svg(x + 10, 50, words, marks), style=f"width:min({x + 10}px,62vw)")
