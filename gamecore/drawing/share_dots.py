"""A class's first picture of its results: a dot for each pupil, on a scale from 0% to 100%."""

from collections.abc import Mapping, Sequence

from gamecore.core.language import _
from gamecore.core.numbers import percent, round_percent
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import BLUE, HALO, INK, ORANGE, SOFT, XY, dots, label, room_for, svg

WIDTH, MARGIN, TOP, ROOM = 640, 26, 44, 170
PITCHES = 20, 15, 11, 8, 5, 3


def share_dots(
    shares: Sequence[float], marked: Mapping[str, float], description: str, simulated: bool = False
) -> Markup:
    """Each dot stands at its very share, on top of those in its way. Two can be `marked`."""

    def x(share: float) -> float:
        return MARGIN + share * (WIDTH - 2 * MARGIN)

    for pitch in PITCHES:
        ends: list[float] = []  # Of each layer so far.
        spots: list[XY] = []
        for at in sorted(map(x, shares)):
            layer = next((n for n, end in enumerate(ends) if at - end >= pitch), len(ends))
            ends[layer : layer + 1] = [at]
            spots.append((at, layer))
        if pitch * len(ends) <= ROOM:
            break
    rise, floor = min(pitch, ROOM / len(ends)), TOP + max(90, min(ROOM, pitch * len(ends))) + 4
    across = (
        _("Proportion of successes (simulated class)")
        if simulated
        else _("Proportion of successes")
    )
    marks: list[Child] = [
        tag("path", d=f"M{x(0)} {floor}H{x(1)}", stroke=SOFT),
        label(_("{share}: a dot for each pupil", share=across), WIDTH / 2, floor + 42, fill=SOFT),
        dots(((at, floor - rise * (layer + 0.5) - 1) for at, layer in spots), ORANGE, pitch * 0.9),
    ]
    for tenth in range(11):
        marks.append(tag("path", d=f"M{x(tenth / 10):.1f} {floor}v6", stroke=SOFT))
        marks.append(label(round_percent(tenth / 10), x(tenth / 10), floor + 22, fill=SOFT))
    for (name, share), y, colour in zip(marked.items(), (34, 15), (INK, BLUE), strict=False):
        words = _("{label}: {value}", label=name, value=percent(share))
        middle = min(max(x(share), half := room_for(words, size=15) / 2), WIDTH - half)
        line = f"M{x(share):.1f} {TOP - 4}V{floor}"
        dash = "6 4" if colour == BLUE else None
        marks.append(tag("path", d=line, stroke=colour, stroke_width=2, stroke_dasharray=dash))
        marks.append(label(words, middle, y, fill=colour, font_size=15, font_weight=700, **HALO))
    return svg(WIDTH, floor + 48, description, marks)
