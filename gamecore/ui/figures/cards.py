"""Cards to put in their places: into groups, or on a scale."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Annotated

from gamecore.core.errors import choice, number, whole_number
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal, rounded
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import sentence
from gamecore.drawing.shapes import INK, ORANGE, label, svg
from gamecore.drawing.typeset import note
from gamecore.probability.distribution import as_meant
from gamecore.ui.figures.handling import Hints, feedback, hints_for, pad
from gamecore.ui.figures.view import Shown, View, redrawn


@redrawn
def sorting(
    view: View,
    cards: Annotated[Mapping[str, str], 1, 26],
    groups: Annotated[Sequence[str], 2, 8] | None = None,
    why: Hints = None,
) -> Shown:
    """Each card belongs to a group. `groups` gives their order, and may name empty ones."""
    names = [*dict.fromkeys(groups or sorted(cards.values()))]
    homes = {card: choice(card, group, names) for card, group in cards.items()}

    def objection(card: str, at: int) -> str:
        return "" if names[at] == homes[card] else _("Read the card again, and try another group.")

    how = _("Tap a card, then tap its group.")
    return _cards(view, [*cards], [*map(sentence, names)], objection, why, how, "gc-groups")


@redrawn
def placing(
    view: View,
    cards: Annotated[Mapping[str, Value], 1, 26],
    low: Annotated[Value, -(10**9), 10**9] = 0,
    high: Annotated[Value, -(10**9), 10**9] = 1,
    steps: Annotated[int, 1, 20] = 10,
    marks: Mapping[Value, str] | None = None,
    why: Hints = None,
) -> Shown:
    """Each card belongs at the step that is nearest to its value. `marks` has words for steps."""
    number("high", high, float(low) + 0.001, 1e9)
    start, step = as_meant(low), (as_meant(high) - as_meant(low)) / steps

    def written(value: Fraction) -> str:
        return decimal(value) if rounded(step, 2) == step else str(value)

    for card, value in cards.items():
        number(card, float(value), float(low), float(high))
    scale = [written(start + at * step) for at in range(steps + 1)]
    words = {choice("marks", written(as_meant(at)), scale): w for at, w in (marks or {}).items()}

    def objection(card: str, at: int) -> str:
        off = (as_meant(cards[card]) - start) / step - at
        if abs(off) <= 0.5:
            return ""
        return _("It belongs at a higher value.") if off > 0 else _("It belongs at a lower value.")

    places = [(sentence(each), " ", tag("small", words.get(each))) for each in scale]
    how = _("Tap a card, then tap the nearest place on the scale.")
    return _cards(view, [*cards], places, objection, why, how, "gc-scale")


def marked_scale(at: Annotated[int, 0, 20], steps: Annotated[int, 1, 20]) -> Markup:
    """A still scale from 0 to 1, with an arrow at the end of one step."""
    whole_number("at", at, 0, steps)
    ticks = "".join(f"M{20 + 360 * step / steps:g} 32v16" for step in range(steps + 1))
    words = _(
        "A scale from 0 to 1 in {steps} equal steps. An arrow points to the end of step {at}."
    )
    arrow = label("↓", 20 + 360 * at / steps, 26, fill=ORANGE, font_size=28)
    line = tag("path", d=f"M20 40H380{ticks}", stroke=INK), label("0", 20, 66), label("1", 380, 66)
    return svg(400, 72, words.format(steps=steps, at=at), line, arrow)


def _cards(
    view: View,
    cards: list[str],
    places: Sequence[Child],
    objection: Callable[[str, int], str],
    why: Hints,
    how: str,
    style: str,
) -> Shown:
    """One card is always in hand, so a keyboard can stay among the places."""
    hints, luck = hints_for(cards, why), view.panel.luck
    dealt = view.kept("dealt", lambda: luck.sample(cards, len(cards)), again=_("Start again"))
    left, placed = view.kept("left", dealt.copy), view.kept("placed", dict[str, int])
    letters, tapped, said = dict(zip(dealt, ascii_uppercase, strict=False)), view.tapped(), None
    left.sort(key=lambda card: letters[card] != tapped)
    if left and tapped in map(str, range(len(places))):
        if wrong := objection(left[0], int(tapped)):
            said = feedback(False, hints.get(left[0], wrong))
        else:
            placed[left.pop(0)] = int(tapped)
            said = feedback(True, "")

    def face(card: str) -> Child:
        """A scale has room for a letter only. Elsewhere it could be taken for a set's name."""
        letter = tag("b", letters[card], class_="gc-letter") if style == "gc-scale" else None
        return letter, " ", tag("span", sentence(card))

    def in_pile(card: str) -> Child:
        if card in placed:  # It keeps its room, so that nothing moves under a finger.
            return tag("div", face(card), " ✓", class_="gc-pad gc-placed")
        return pad(letters[card], face(card), aria_pressed=str(card == left[0]).lower())

    def holding(at: int) -> Child:
        held = (card for card, place in placed.items() if place == at)
        return (tag("div", face(card), class_="gc-held-card") for card in held)

    pile = tag("ul", (tag("li", in_pile(card)) for card in dealt), class_="gc-pile")
    row = (pad(str(at), tag("div", name), holding(at)) for at, name in enumerate(places))
    picture = note(how), pile, tag("div", row, class_=style)
    if not left:
        return picture, feedback(True, _("Every card is in its place."))
    return picture, (said, tag("p", _("Where does this card belong?"), " ", face(left[0])))
