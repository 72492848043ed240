"""Counting without listing: the product rule, choosing, and drawing without putting back."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, permutations, product
from typing import Annotated

from gamecore.core.errors import OptionError, whole_number
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.device_pictures import bag_marks
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import colours_of, counter
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, INK, LINE, ORANGE, SOFT, box, label, svg
from gamecore.drawing.typeset import comes_to, meter, times
from gamecore.probability.binomial import binomial_chance
from gamecore.probability.counting import without_replacement
from gamecore.probability.devices import Bag
from gamecore.ui.figures.view import Shown, View, redrawn

MOST_PLACES, MOST_NAMES, LINES = 6, 9, 10
Way = tuple[tuple[str, ...], bool]
"""What stands in each place, and whether it counts."""


@redrawn
def product_rule(view: View, names: Sequence[str], slider: str) -> Shown:
    """The ways to fill some places with these one-letter names, with or without repeats."""
    n = _counted(names)
    k = view.slider(slider, 2, 1, min(n, MOST_PLACES))
    different = view.ticked(_("All must be different"))
    choices = [n - at * different for at in range(k)]
    ways = permutations(names, k) if different else product(names, repeat=k)
    total = math.prod(choices)
    said = (
        _("Each place uses up a choice, so the next has one fewer.")
        if different
        else _("Each place has all the choices, whatever came before.")
    )
    short = f"{n}!" if different else f"{n}^{k}"
    sides = [times(*choices)] if k > 1 else []
    sides += [short] if k > 1 and (k == n or not different) else []
    formula = " = ".join([*sides, f"**{decimal(total)}**"])
    picture = _slots(choices), _listing(((way, True) for way in ways), k, total, n)
    return picture, prose(said, _("The number of ways:"), f"> {formula}")


@redrawn
def choosing(view: View, names: Sequence[str], slider: str) -> Shown:
    """Choosing k of these one-letter names: each choice beside the orders that it can come in."""
    n = _counted(names)
    k = view.slider(slider, 2, 1, min(n, 4))
    ordered, orders = math.perm(n, k), math.factorial(k)
    ways = (
        (way, way == choice) for choice in combinations(names, k) for way in permutations(choice)
    )
    said = _(
        "Picking one after the other gives this many ways:\n\n> {product}\n\nBut the order "
        "does not matter. Each choice was counted once for each of its orders:\n\n> {k}! = "
        "{orders}\n\nSo divide. “{n} choose {k}” is\n\n> {ordered} ÷ {orders} = **{ways}**",
        product=" = ".join(dict.fromkeys([times(*range(n, n - k, -1)), decimal(ordered)])),
        n=n,
        k=k,
        orders=orders,
        ordered=decimal(ordered),
        ways=math.comb(n, k),
    )
    return _listing(ways, k, ordered, orders), prose(said)


@redrawn
def emptying_bag(
    view: View, things: Annotated[int, 2, 80], marked: int, drawn: int, *, slider: str, name: str
) -> Shown:
    """The chance to draw no marked thing, draw by draw. `name` is theirs, as in "with a chip"."""
    others = things - whole_number("marked", marked, 1, things - 1)
    most = min(MOST_PLACES, others)
    k = view.slider(slider, whole_number("drawn", drawn, 1, most), 1, most)
    gone = 0 if view.ticked(_("Put each one back")) else 1
    kept_out = without_replacement(things, marked, k).chance(0)
    put_back = binomial_chance(0, k, marked / things)
    none = kept_out if gone else put_back
    steps = [(others - gone * at, things - gone * at) for at in range(k)]
    said = _(
        "The probability of none {name}:\n\n> {product} {none}\n\nTake that from 100%, and you "
        "have the probability of **at least one**:",
        name=name,
        product=times(*(f"{part}/{whole}" for part, whole in steps)),
        none=comes_to(float(none)),
    )
    return _bags(steps, marked, name), (
        prose(said),
        meter(_("Without putting back"), float(1 - kept_out)),
        meter(_("With putting back"), 1 - put_back, ORANGE),
    )


def _counted(names: Sequence[str]) -> int:
    if 2 <= len(set(names)) == len(names) <= MOST_NAMES:
        return len(names)
    raise OptionError(
        _('This figure needs 2 to {most} different names, as in "ABCD".', most=MOST_NAMES)
    )


def _slots(choices: Sequence[int]) -> Markup:
    marks: list[Child] = []
    for at, count in enumerate(choices):
        marks += [
            label(count, 42 + 86 * at, 30, fill=BLUE, font_size=28, font_weight=700),
            label(ngettext("choice", "choices", count), 42 + 86 * at, 50, fill=SOFT),
            label(_("×"), 86 * at - 1, 28, font_size=20) if at else None,
        ]
    words = _("The choices for each place: {choices}.", choices=", ".join(map(str, choices)))
    return svg(520, 62, words, marks)


def _listing(ways: Iterator[Way], places: int, total: int, together: int) -> Markup:
    """Rows of whole groups of `together`, as far as there is room."""
    wide = 9 + 15.2 * places
    fitting = int(512 // wide)
    abreast = max(n for n in range(1, fitting + 1) if together % n == 0)
    abreast *= max(1, min(fitting // abreast, math.ceil(total / abreast / LINES)))
    marks: list[Child] = []
    listed = list(islice(ways, abreast * LINES))
    for at, (way, counts) in enumerate(listed):
        x, y = 8 + wide * (at % abreast), 2 + 25 * (at // abreast)
        colour, ink, weight = (ORANGE, INK, 700) if counts else (LINE, SOFT, None)
        marks += [
            box(x, y, wide - 4, 22, colour, rx=6, fill_opacity=0.3),
            label("-".join(way), x + wide / 2 - 2, y + 16, fill=ink, font_weight=weight),
        ]
    height = 4 + 25 * math.ceil(len(listed) / abreast)
    if rest := total - len(listed):
        height += 22
        marks.append(label(_("… and {count:,} more", count=rest), 8, height - 6, "start"))
    first = ", ".join("-".join(way) for way, __ in listed[:6])
    return svg(520, height, _("A list of the ways, which begins {first}.", first=first), marks)


def _bags(steps: Sequence[tuple[int, int]], marked: int, name: str) -> Markup:
    """What is left before each draw."""
    bag = Bag({name or " ": marked, _("others"): steps[0][0]})
    marks: list[Child] = []
    for at, (part, whole) in enumerate(steps):
        cell = (
            label(_("Draw {number}", number=at + 1), 0, 24, fill=SOFT, font_size=18),
            bag_marks(bag, dict(zip(bag.weights, (marked, part), strict=False))),
            label(f"{part}/{whole}", 0, 176, font_size=24, font_weight=700),
        )
        marks.append(tag("g", cell, transform=f"translate({44 + 86 * at} 0) scale(0.65)"))
    key = (
        counter("", next(iter(colours_of(bag).values())), 12, 136, 7),
        label(name, 26, 140, "start"),
    )
    words = _(
        "What is left before each draw. The probabilities of a miss: {chances}.",
        chances=", ".join(f"{part}/{whole}" for part, whole in steps),
    )
    return svg(520, 148, words, marks, key)
