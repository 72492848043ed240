"""Lesson 1's pictures: shares that settle, the grid of two dice, and the shrinking grey."""

from collections.abc import Sequence
from itertools import product

from gamecore.classroom.funnel import chance_band
from gamecore.formatting import percent
from gamecore.markup import Child, Markup, tag
from gamecore.ui import charts
from gamecore.ui.charts import BLUE, INK, LINE, ORANGE, PAPER, PURPLE, SOFT, Axis, Plot, label, svg
from gamecore.ui.lessons.lesson_1 import text
from gamecore.ui.lessons.lesson_1.chances import RULES, start_chance
from gamecore.ui.lessons.pictures import box, die

FAINT = "#80808099"


def settling(
    exact: float, stops: Sequence[int], shares: Sequence[Sequence[float]], description: str
) -> Markup:
    """Each player's shares at the first few `stops`, inside the band for all of them."""
    up = Axis(text.AXIS_SHARE, 0, 1, charts.share, [at / 4 for at in range(5)])
    plot = Plot(Axis(text.AXIS_ROLLS, 1, stops[-1], log=True), up, height=290)
    edges = [*stops[:10], *stops[10:-1:4], stops[-1]]
    plot.band([(rolls, *chance_band(exact, rolls)) for rolls in edges], BLUE, text.KEY_BAND)
    first, *others = shares
    for at, other in enumerate(others):
        plot.line(zip(stops, other, strict=False), FAINT, "" if at else text.KEY_OTHERS)
    plot.line([(1, exact), (stops[-1], exact)], BLUE, text.KEY_EXACT, charts.DASHES[1])
    plot.line(zip(stops, first, strict=False), ORANGE, text.KEY_PLAYER)
    plot.dots([(stops[len(first) - 1], first[-1])])
    return plot.svg(description)


def two_dice(description: str) -> Markup:
    cell, faces = 46, range(1, RULES.sides + 1)
    marks: list[Child] = []
    for face in faces:
        marks += [
            die(face, 6, face * cell + 6, 32, BLUE),
            die(face, face * cell + 6, 6, 32, ORANGE),
        ]
    for blue, orange in product(faces, faces):
        colour = {(True, True): PURPLE, (True, False): BLUE, (False, True): ORANGE}.get(
            (blue == 1, orange == 1)
        )
        x, y, double = orange * cell, blue * cell, blue == orange == 1
        opacity = 1 if double else 0.38
        marks.append(box(x, y, cell - 2, cell - 2, colour or LINE, rx=6, fill_opacity=opacity))
        words = f"{blue}, {orange}"
        ink = PAPER if double else INK if colour else SOFT
        marks.append(label(words, x + 22, y + 27, fill=ink, font_weight=700 if colour else 400))
    side = cell * (RULES.sides + 1)
    return svg(side, side, description, marks)


def shrinking(dice: int) -> Markup:
    left, width, pitch = 52, 390, min(40, 290 // dice)
    marks: list[Child] = []
    before = 0.0
    for number in range(1, dice + 1):
        y, after = 28 + (number - 1) * pitch, float(start_chance(number))
        height, middle = pitch - 4, y + pitch / 2 + 2
        marks += [
            label(text.BAR_DIE.format(number=number), left - 8, middle, "end", SOFT),
            box(left, y, width, height, LINE),
            box(left, y, width * before, height, BLUE),
            box(left + width * before, y, width * (after - before), height, ORANGE),
            # The cuts show the part that was left falling into six equal pieces.
            tag("path", d=_cuts(left + width * before, left + width, y, height), stroke=PAPER),
            label(
                percent(start_chance(number)), left + width + 8, middle, "start", font_weight=700
            ),
        ]
        before = after
    keys = ((BLUE, text.BAR_SOME, 52), (ORANGE, text.BAR_NEW, 225), (LINE, text.BAR_NONE, 375))
    for colour, words, x in keys:
        marks += [box(x, 4, 14, 14, colour), label(words, x + 19, 16, "start")]
    some = start_chance(dice)
    words = text.OPPOSITE_PICTURE.format(dice=dice, some=percent(some), none=percent(1 - some))
    return svg(500, 30 + dice * pitch, words, marks)


def _cuts(start: float, end: float, y: float, height: float) -> str:
    piece = (end - start) / RULES.sides
    return "".join(f"M{start + piece * at:.1f} {y}v{height}" for at in range(RULES.sides))
