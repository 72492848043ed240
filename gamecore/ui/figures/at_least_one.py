"""Why “at least one” is not found by adding, and how the complement finds it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from gamecore.core.language import _, ngettext
from gamecore.core.numbers import percent, share
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, LINE, ORANGE, PAPER, SOFT, box, label, svg
from gamecore.run_for_it import Rules, start_chance
from gamecore.run_for_it.rules import RANGES
from gamecore.ui.figures.view import Shown, View, redrawn


@redrawn
def complement(view: View, rules: Rules) -> Shown:
    """A bar for each die, whose grey part, the chance of no 1 yet, shrinks."""
    count, miss = view.slider(_("Dice"), 2, 1, RANGES["dice"][1]), 1 - Fraction(1, rules.sides)
    chances = [start_chance(replace(rules, dice=n, retries=0)) for n in range(1, count + 1)]
    some, added = chances[-1], share(count, rules.sides)
    if count == 1:
        adding = _("With one die there is nothing to add.")
    elif count <= rules.sides:
        adding = _("Adding would give {added}. That is too much.", added=added)
    else:
        adding = _("Adding would give {added}. No probability can be more than 100%!", added=added)
    said = _(
        "The probability of no 1 at all:\n\n> {power} = {none}\n\nSo the probability of at least "
        "one 1:\n\n> 1 − {power} = **{some}**",
        power=f"({miss})^{count}",
        none=share(some.denominator - some.numerator, some.denominator),
        some=share(some.numerator, some.denominator),
    )
    title = heading(ngettext("{count} die", "{count} dice", count))
    return _bars(chances, rules.sides), (title, prose(said, adding))


def _bars(chances: Sequence[Fraction], sides: int) -> Markup:
    left, width, pitch = 52, 390, min(40, 290 // len(chances))
    marks: list[Child] = []
    for at, (before, after) in enumerate(pairwise([0, *map(float, chances)])):
        y, start = 28 + at * pitch, left + width * before
        height, middle, piece = pitch - 4, y + pitch / 2 + 2, width * (1 - before) / sides
        # The cuts show the part that was left falling into equal pieces.
        cuts = "".join(f"M{start + piece * cut:.1f} {y}v{height}" for cut in range(sides))
        marks += [
            label(_("die {number}", number=at + 1), left - 8, middle, "end", SOFT),
            box(left, y, width, height, LINE),
            box(left, y, width * before, height, BLUE),
            box(start, y, width * (after - before), height, ORANGE),
            tag("path", d=cuts, stroke=PAPER),
            label(percent(chances[at]), left + width + 8, middle, "start", font_weight=700),
        ]
    keys = {
        _("a 1 on an earlier die"): (BLUE, 52),
        _("first 1 on this die"): (ORANGE, 225),
        _("no 1 yet"): (LINE, 375),
    }
    for words, (colour, x) in keys.items():
        marks += [box(x, 4, 14, 14, colour), label(words, x + 19, 16, "start")]
    words = _(
        "One bar for each die, which colours a part of what is still grey. In the end {some} is "
        "coloured and {none} is grey.",
        some=percent(chances[-1]),
        none=percent(1 - chances[-1]),
    )
    return svg(500, 30 + len(chances) * pitch, words, marks)
