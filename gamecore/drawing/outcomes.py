"""How an experiment's results and chances are written, wherever it is drawn."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import cycle
from numbers import Real
from typing import Any, Literal

from gamecore.core.language import N_, _, languages, speaking
from gamecore.core.numbers import decimal, in_a_row, percent, rounded
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import SEAT_COLOURS, SOFT, label, room_for
from gamecore.probability.devices import HEADS, Coin, Device, Die
from gamecore.probability.experiment import Branch, Path, Paths

Form = Literal["fractions", "decimals", "percentages", "counts"]
LARGEST_PLAIN_WHOLE = 1_000
DARK, GOLD = "#111", "#f4bd45"
COLOURS = {
    N_("red"): "#ff6b6b",
    N_("blue"): "#6cb2ff",
    N_("green"): "#4cd98a",
    N_("yellow"): "#ffd93b",
    N_("purple"): "#c99bff",
    N_("orange"): "#ffa04d",
    N_("white"): "#fff",
    N_("black"): DARK,
    N_("pink"): "#ff9ad1",
    N_("brown"): "#c49a6c",
    N_("grey"): "#bbb",
}


def name_of(device: Device | None, result: Any) -> str:
    if isinstance(device, Coin):
        return _("heads") if result == HEADS else _("tails")
    is_number = isinstance(result, float) or (type(result) is int and result < 0)
    return decimal(result, 6) if is_number else str(result)


def names_of(path: Path) -> str:
    names = [name_of(each.device, each.result) for each in path]
    return in_a_row(names) if any(isinstance(b.result, Real) for b in path) else ", ".join(names)


def colours_of(device: Device) -> dict[Any, str]:
    """A colour's name gives that colour. The others get those that are left."""
    named = {each: _colour_names().get(str(each).lower()) for each in device.weights}
    for chips in [each for each in named if "chip" in str(each).lower()][:1]:
        named[chips] = COLOURS["yellow"]  # As on Chipsy King's board.
    free = [each for each in (*SEAT_COLOURS[2:], *SEAT_COLOURS[:2]) if each not in named.values()]
    others = cycle([GOLD] if isinstance(device, Coin) else free or SEAT_COLOURS)
    return {each: colour or next(others) for each, colour in named.items()}


@cache
def _colour_names() -> dict[str, str]:
    """In every language, since a game's link may come from any."""
    found: dict[str, str] = {}
    for language in languages():
        with speaking(language):
            found |= {_(name).lower(): colour for name, colour in COLOURS.items()}
    return found


def short_name(device: Device, result: Any) -> str:
    """What fits on a counter, so that colour is never the only signal."""
    names, name = {name_of(device, each) for each in device.weights}, name_of(device, result)
    if isinstance(result, Real):
        return name
    if number := re.search("[-−]?[0-9]+(?:[.,][0-9]+)?", name):  # Cut off, it would be another.
        return number[0]
    length = next((n for n in (1, 2) if len({name[:n].lower() for name in names}) == len(names)), 3)
    return name[:length].capitalize()


def counter(words: str, colour: str, x: float, y: float, radius: float) -> Markup:
    size = radius * min(1.15, 2.5 / max(1, len(words)))
    ink = "#fff" if colour == DARK else DARK
    return tag(
        "g",
        tag("circle", cx=x, cy=y, r=radius, fill=colour, stroke=SOFT),
        label(words, x, y + size * 0.36, fill=ink, font_size=size, font_weight=700)
        if words
        else None,
    )


def token(device: Device, result: Any, x: float, y: float, size: float) -> Markup:
    """A die's face, or else a counter, around this centre."""
    if isinstance(device, Die):
        return die(result, x - size / 2, y - size / 2, size)
    return counter(short_name(device, result), colours_of(device)[result], x, y, size / 2)


def has_token(branch: Branch) -> bool:
    """Numbers and colours are seen at a glance. Other words are better read."""
    return isinstance(branch.result, Real) or str(branch.result).lower() in _colour_names()


def words_beside(branch: Branch) -> str:
    return "" if isinstance(branch.result, Real) else name_of(branch.device, branch.result)


def node_width(branch: Branch) -> float:
    return 30 * has_token(branch) + room_for(words_beside(branch), size=15)


def node(branch: Branch, x: float, y: float) -> Iterator[Child]:
    """A result as a token, as a word or as both, from this left edge."""
    if has_token(branch):
        yield token(branch.device, branch.result, x + 13, y, 26)
    if words := words_beside(branch):
        yield label(
            words, x + 30 * has_token(branch), y + 5, "start", font_size=14, font_weight=700
        )


def outcome_row(path: Iterable[Branch]) -> Markup:
    """An outcome within a line of text."""
    marks, x, path = [], 1.0, tuple(path)
    for branch in path:
        marks.append(node(branch, x, 14))
        x += node_width(branch) + 6 * bool(words_beside(branch))
    words = names_of(path)
    return tag("svg", marks, width=x, height=28, role="img", aria_label=words, class_="gc-dice")


def usual_form(paths: Paths) -> Form:
    """As the chances were given, unless they would then be too long to read."""
    branches = [branch for path in paths.values() for branch in path]
    if any(branch.whole > LARGEST_PLAIN_WHOLE for branch in branches):
        return "percentages"
    return "decimals" if any(branch.device.in_decimals for branch in branches) else "fractions"


def written(part: int, whole: int, form: Form, digits: int = 1) -> str:
    """A fraction is not cancelled down, and only 0 and 1 are rounded to 0 and 1."""
    value = Fraction(part, whole)
    if form == "percentages":
        return percent(value, digits)
    if form != "decimals":
        return f"{decimal(part)}/{decimal(whole)}"
    if rounded(value, 6) == value:
        return decimal(value, 6)
    nearest_end = min(value, 1 - value)
    zeros = math.log10(nearest_end.denominator) - math.log10(nearest_end.numerator)
    return decimal(value, min(100, max(3, 1 + math.ceil(zeros))))


def is_exact(part: int, whole: int, form: Form) -> bool:
    places = {"percentages": 3, "decimals": 6}.get(form)
    return not places or rounded(Fraction(part, whole), places) == Fraction(part, whole)


def to_tap(at: int, name: str, lit: bool, *marks: Child) -> Markup:
    """taps.js reports it by its number."""
    state = {"role": "checkbox", "aria_checked": str(lit).lower(), "aria_label": name}
    return tag("g", marks, data_tap=at, tabindex=0, **state)


def tappable(picture: Markup) -> Markup:
    """A screen reader would not look inside an image."""
    return tag("svg", picture.children, **{**picture.attributes, "role": "group"})


def listed(sentences: Collection[str]) -> str:
    """For a picture's description, which must stay short enough to hear."""
    return " ".join([*sentences][:16]) + " …" * (len(sentences) > 16)
