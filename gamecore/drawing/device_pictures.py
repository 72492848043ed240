"""Dice, coins, spinners and bags, at rest or in use. devices.css makes them move."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from gamecore.core.display import Output, draw
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import (
    DARK,
    colours_of,
    counter,
    name_of,
    names_of,
    short_name,
    token,
    written,
)
from gamecore.drawing.output import picture
from gamecore.drawing.shapes import INK, LINE, PAPER, SOFT, label, room_for, svg
from gamecore.probability.devices import Bag, Coin, Device, Die
from gamecore.probability.experiment import Experiment, Path, paths_of

MOST_DEVICES, MOST_KEYS, MOST_SECTORS, MOST_COUNTERS = 12, 8, 24, 120
LEVEL, RADIUS, FLOOR, LINE_HEIGHT = 88, 58, 166, 19
Held = Mapping[Any, int]
Cell = tuple[list[Child], list[str]]
"""A device's marks around x = 0, and the lines below it."""


@draw.register(Device)
@draw.register(Experiment)
def _at_rest(thing: Device | Experiment) -> Output:
    return picture(devices_at_rest(thing))


def devices_at_rest(thing: Device | Experiment, *, chances: bool = True) -> Markup:
    """Without `chances`, no spinner has its chances written below it."""
    stages = thing.stages if isinstance(thing, Experiment) else [thing]
    devices = [(stage, True) for stage in stages if isinstance(stage, Device)]
    if isinstance(thing, Experiment) and len(devices) < len(stages):
        used = sorted(
            ((at, b.device) for path in paths_of(thing).values() for at, b in enumerate(path)),
            key=lambda each: each[0],
        )
        found = {(repr(d), id(d) * (d in stages)): d for __, d in used}
        devices = [(device, device in stages) for device in found.values()]
    cells = []
    for device, always in devices:
        uses = ngettext("{count} time", "{count} times", device.count) if device.count > 1 else ""
        back = _("put back") if device.put_back else _("not put back")
        lines = [
            *_key(device, device.weights, chances),
            f"{uses}, {back}" if uses and isinstance(device, Bag) else uses,
            "" if always else _("in some runs only"),
        ]
        cells.append((_device(device, device.weights), [*filter(None, lines)]))
    names = (
        f"{kind_of(device)}: {'; '.join(lines)}"
        for (device, _always), (_marks, lines) in zip(devices, cells, strict=True)
    )
    return _side_by_side(cells, " ".join(f"{name.removesuffix(': ')}." for name in names))


def devices_in_use(path: Path, luck: random.Random) -> Markup:
    """One run. `luck` only says where in its sector a spinner stops."""
    cells: list[Cell] = []
    for at, branch in enumerate(path):
        marks = _device(branch.device, branch.left, branch.result, luck.uniform(0.1, 0.9))
        words = name_of(branch.device, branch.result)
        result = label(words, 0, FLOOR + 4, font_size=17, font_weight=700, class_="gc-lands")
        # With a number of its own, the same outcome is drawn anew, and so moves again.
        turn = tag("g", marks, result, style=f"--gc-turn:{at}", data_run=luck.randrange(10**6))
        cells.append(([turn], [" " * len(words) * 2]))
    return _side_by_side(cells, names_of(path))


def bag_marks(bag: Device, held: Held) -> Iterator[Child]:
    """Its counters lie in rows from the bottom. Of very many, each stands for several."""
    outline = "M-34 40Q-62 62 -62 108V132Q-62 148 -46 148H46Q62 148 62 132V108Q62 62 34 40Z"
    yield tag("path", d=outline, fill=LINE, fill_opacity=0.35, stroke=SOFT, stroke_width=2)
    yield tag("ellipse", cy=40, rx=36, ry=6, fill=PAPER, stroke=SOFT, stroke_width=2)
    colours, total = colours_of(bag), sum(bag.weights.values())
    each = -(-total // MOST_COUNTERS) or 1
    things = [kind for kind, n in held.items() for __ in range(-(-n // each))][: 2 * MOST_COUNTERS]
    abreast = max(3, math.ceil(math.sqrt(1.3 * max(len(things), total / each))))
    pitch = 104 / abreast
    for at, kind in enumerate(things):
        x, y = pitch * (at % abreast + 0.5) - 52, 144 - pitch * (at // abreast + 0.5)
        yield counter(short_name(bag, kind) * (pitch > 14), colours[kind], x, y, pitch * 0.45)


def _device(device: Device, held: Held, result: Any = None, stop: float = 0) -> list[Child]:
    used = result is not None
    if isinstance(device, Die | Coin):
        shown = (
            result if used else min(6, len(held)) if isinstance(device, Die) else next(iter(held))
        )
        style = "gc-tumbles" if isinstance(device, Die) else "gc-flips"
        return [tag("g", token(device, shown, 0, LEVEL, 84), class_=style if used else None)]
    if isinstance(device, Bag):
        drawn = tag("g", token(device, result, 0, 17, 32), class_="gc-drawn") if used else None
        return [bag_marks(device, {kind: n - (kind == result) for kind, n in held.items()}), drawn]
    total, colours = sum(held.values()), colours_of(device)
    sectors = [*held.items()]
    if _is_ruled(device):
        sectors = [(kind, 1) for kind, n in sectors for __ in range(n)]
    ends = [0, *(n / total for n in accumulate(n for __, n in sectors))]
    marks: list[Child] = []
    for (kind, __), start, end in zip(sectors, ends, ends[1:], strict=False):
        middle, ink = (start + end) / 2, "#fff" if colours[kind] == DARK else DARK
        arcs = (f"A{RADIUS} {RADIUS} 0 0 1 %.1f %.1f" % _at(turn, RADIUS) for turn in (middle, end))
        wedge = f"M0 {LEVEL}L%.1f %.1f{''.join(arcs)}Z" % _at(start, RADIUS)
        marks.append(tag("path", d=wedge, fill=colours[kind], stroke=SOFT))
        if end - start > 0.04:
            x, y = _at(middle, RADIUS * 0.78)
            marks.append(label(short_name(device, kind), x, y + 4, fill=ink, font_weight=700))
    before = (
        sum(n for __, n in sectors[: [kind for kind, __ in sectors].index(result)]) if used else 0
    )
    angle = 360 * (before / total + stop * (held[result] / total)) if used else 0
    needle = (
        tag("circle", cy=LEVEL, r=40, fill="none"),  # So that it turns about the centre.
        tag("path", d=f"M0 {LEVEL - 38}l6 38a6 6 0 0 1 -12 0z", fill=DARK, stroke="#fff"),
    )
    spinning = tag("g", needle, class_="gc-spins" if used else None)
    return [marks, tag("g", spinning, transform=f"rotate({angle:.2f} 0 {LEVEL})")]


def _is_ruled(spinner: Device) -> bool:
    return sum(spinner.weights.values()) <= MOST_SECTORS and not spinner.in_decimals


def _at(turn: float, radius: float) -> tuple[float, float]:
    return radius * math.sin(math.tau * turn), LEVEL - radius * math.cos(math.tau * turn)


def kind_of(device: Device) -> str:
    kinds = {Die: _("A die"), Coin: _("A coin"), Bag: _("A bag")}
    return kinds.get(type(device), _("A spinner"))


def _key(device: Device, held: Held, chances: bool) -> list[str]:
    total = sum(held.values())
    if isinstance(device, Die):
        return [_("{low} to {high}", low=1, high=total)]
    counted = isinstance(device, Bag) or _is_ruled(device)
    if isinstance(device, Coin) or not (counted or chances):
        return []
    form: Any = "decimals" if device.in_decimals or total > 1_000 else "fractions"
    lines = []
    for kind, n in [*held.items()][:MOST_KEYS]:
        name, often = name_of(device, kind), ngettext("{count} time", "{count} times", n)
        if counted and name[:1].isalpha():
            lines.append(_("{count} × {name}", count=decimal(n), name=name))
        else:  # "4 × 10" would read as a product.
            share = often if counted else written(n, total, form)
            lines.append(_("{label}: {value}", label=name, value=share))
    return lines + ["…"] * (len(held) > MOST_KEYS)


def _side_by_side(cells: Sequence[Cell], description: str) -> Markup:
    lines = [line for __, below in cells for line in below]
    wide = max(140, room_for(*lines, "") + 10)
    high = FLOOR + LINE_HEIGHT * max((len(below) for __, below in cells), default=0) - 6
    abreast = max(1, min(len(cells), 6))
    marks: list[Child] = []
    for at, (device, below) in enumerate(cells[:MOST_DEVICES]):
        texts = (
            label(line, 0, FLOOR + LINE_HEIGHT * n, fill=INK)
            for n, line in enumerate(below)
            if line.strip()
        )
        place = f"translate({wide * (at % abreast + 0.5):g} {high * (at // abreast)})"
        marks.append(tag("g", device, texts, transform=place))
    rows = math.ceil(min(len(cells), MOST_DEVICES) / abreast) or 1
    if rest := len(cells[MOST_DEVICES:]):
        marks.append(label(_("… and {count:,} more", count=rest), 8, high * rows + 14, "start"))
    return svg(wide * abreast, high * rows + 20 * bool(rest), description, marks)
