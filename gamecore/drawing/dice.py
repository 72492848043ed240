"""Pictures that several lessons share."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from gamecore.classroom.funnel import chance_band
from gamecore.dice import PIPS
from gamecore.drawing import charts
from gamecore.drawing.charts import BLUE, INK, LINE, ORANGE, PAPER, SOFT, label, svg
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.language import _


def box(x: float, y: float, width: float, height: float, fill: str, **more: str | float) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def die(face: int, x: float, y: float, size: float, colour: str | None = None) -> Markup:
    """A die with its top left corner at (x, y). One with a colour stands out from the others."""
    pips = "".join(
        f"M{x + size * (0.5 + 0.25 * across):.1f} {y + size * (0.5 + 0.25 * down):.1f}h0"
        for across, down in PIPS[face]
    )
    look = {"stroke": PAPER if colour else INK, "stroke_linecap": "round"}
    return tag(
        "g",
        box(x, y, size, size, colour or PAPER, rx=size / 5, stroke=colour or SOFT),
        tag("path", d=pips, stroke_width=size * 0.19, **look),
    )


def dice_row(
    faces: Sequence[int], colours: Mapping[int, str] | None = None, size: int = 26
) -> Markup:
    """Dice side by side, to stand in a line of text. Some faces may have a colour."""
    drawn = [
        die(face, 1 + at * (size + 3), 1, size, (colours or {}).get(face))
        for at, face in enumerate(faces)
    ]
    width, height = len(faces) * (size + 3), size + 2
    words = ", ".join(map(str, faces))
    return tag(
        "svg", drawn, width=width, height=height, role="img", aria_label=words, class_="gc-dice"
    )


def hundred(chance: Fraction | float, description: str, colour: str = BLUE) -> Markup:
    """A chance as so many of a hundred dots."""
    lit = int(chance * 100 + Fraction(1, 2))
    dots = [
        tag(
            "circle",
            cx=8 + 16 * (at // 5),
            cy=8 + 16 * (at % 5),
            r=6.5 if at < lit else 4.5,
            fill=colour if at < lit else LINE,
        )
        for at in range(100)
    ]
    return svg(320, 80, description, dots)


def share_scale(share: Fraction, tries: int, exact: Fraction | float | None) -> Markup:
    """A pupil's share on a scale from 0 to 1, and the exact chance with its band if given."""

    def x(value: Fraction | float) -> float:
        return 22 + 396 * float(value)

    def name(template: str, value: Fraction | float, y: int) -> Markup:
        words = template.format(share=percent(value))
        return label(words, min(max(x(value), 48), 392), y, font_weight=700, font_size=14)

    marks: list[Child] = [box(x(0), 30, 396, 6, LINE, rx=3)]
    marks += [label(charts.share(at / 4), x(at / 4), 60, fill=SOFT) for at in range(5)]
    words, height = _("A scale from 0% to 100%. Your share is {share}.", share=percent(share)), 66
    if exact is not None:
        low, high = chance_band(float(exact), tries)
        marks += [
            box(x(low), 22, x(high) - x(low), 22, BLUE, fill_opacity=0.25),
            box(x(exact) - 1.5, 20, 3, 26, BLUE),
            name(_("exact: {share}"), exact, 78),
            box(22, 88, 20, 12, BLUE, fill_opacity=0.25),
            label(_("where chance puts most results (about 95 in 100)"), 48, 99, "start", SOFT),
        ]
        height = 104
        words = _(
            "A scale from 0% to 100%. Your share is {share} and the exact chance is {exact}. "
            "With this many tries most results lie between {low} and {high}.",
            share=percent(share),
            exact=percent(exact),
            low=percent(low),
            high=percent(high),
        )
    marks += [
        tag("circle", cx=x(share), cy=33, r=8, fill=ORANGE, stroke=PAPER),
        name(_("you: {share}"), share, 14),
    ]
    return svg(440, height, words, marks)
