"""The tree of any experiment. Its branches are as thick as the share that takes them."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

from gamecore.core.errors import LimitError
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.outcomes import (
    Form,
    listed,
    name_of,
    names_of,
    node,
    node_width,
    to_tap,
    written,
)
from gamecore.drawing.shapes import INK, LINE, ORANGE, SOFT, XY, box, label, room_for, svg
from gamecore.probability.experiment import (
    Experiment,
    Outcome,
    Path,
    Paths,
    paths_of,
    product_of,
    ways_of,
)

MOST_STAGES, MOST_PATHS = 4, 256
FORK = 26
"""Across, from where branches part to where they run level."""


def tree_paths(experiment: Experiment) -> Paths:
    refusal = _("A tree has up to {most} paths, and this experiment has more.")
    paths = paths_of(experiment, MOST_PATHS, refusal)
    if not 0 < (stages := max(map(len, paths))) <= MOST_STAGES:
        message = _("A tree has 1 to {most} stages, and this experiment has {count}.")
        raise LimitError(message.format(most=MOST_STAGES, count=stages))
    return paths


class Tree:
    """Where everything goes. A branch goes by the results up to its end, and the root by `()`.

    Each branch has a level part of width `slot`, for its number or a box.
    """

    def __init__(self, paths: Paths, slot: float, pitch: float, root: float = 0) -> None:
        self.height = pitch * len(paths) + 12
        self.steps: dict[Outcome, Path] = {}
        rows: dict[Outcome, list[float]] = {}
        for at, (outcome, path) in enumerate(paths.items()):
            for depth in range(len(path) + 1):
                self.steps[outcome[:depth]] = path[:depth]
                rows.setdefault(outcome[:depth], []).append(pitch * (at + 0.5) + 10)
        self._slot, self._y = slot, {key: (ys[0] + ys[-1]) / 2 for key, ys in rows.items()}
        self._ends = [root + 4]
        for depth in range(1, max(map(len, paths)) + 1):
            nodes = (path[-1] for path in self.steps.values() if len(path) == depth)
            self._ends.append(self._ends[-1] + FORK + slot + 10 + max(map(node_width, nodes)))
        self.width = self._ends[-1]

    def slot(self, key: Outcome) -> XY:
        left = self._ends[len(key) - 1] + FORK if key else self._ends[0] - self._slot
        return left + self._slot / 2, self._y[key]

    def marks(self, lit: Collection[Outcome] = (), thickest: float = 0) -> Iterator[Child]:
        """The lit branches come last, so that they lie on top."""
        for key in sorted(filter(None, self.steps), key=lit.__contains__):
            path, (middle, y) = self.steps[key], self.slot(key)
            x, parent = self._ends[len(key) - 1], self._y[key[:-1]]
            bend, end = x + FORK / 2, middle + self._slot / 2 + 2
            curve = (
                f"M{x:g} {parent:g}C{bend:g} {parent:g} {bend:g} {y:g} {x + FORK:g} {y:g}H{end:g}"
            )
            colour = ORANGE if key in lit else LINE if lit else SOFT
            width = max(1.5, thickest * float(Fraction(*product_of(path))))
            yield tag("path", d=curve, fill="none", stroke=colour, stroke_width=width)
            yield node(path[-1], end + 4, y)


def tree_picture(
    paths: Paths,
    form: Form,
    lit: Collection[Outcome] = (),
    *,
    total: int | None = None,
    tips: Mapping[Outcome, str] | None = None,
    taps: bool = False,
    digits: int = 1,
) -> Markup:
    """At each tip stands the path's chance, or what `tips` has. Counts are out of `total`.

    `lit` may give each path a colour.
    """
    numbers: dict[Outcome, str] = {}
    total = total or ways_of(paths)[1]
    for outcome, path in paths.items():
        for depth, branch in enumerate(path, 1):
            count = expected(path[:depth], total)
            share = written(branch.part, branch.whole, form, digits)
            numbers[outcome[:depth]] = count if form == "counts" else share
    if form == "counts":
        numbers[()], tips = decimal(total), {}
    elif tips is None:
        tips = {outcome: written(*product_of(path), form) for outcome, path in paths.items()}
    slot = room_for(*numbers.values(), "000", size=14) + 6
    tree = Tree(paths, slot, 40, slot * (() in numbers))
    width = tree.width + (room_for(*tips.values(), size=14) + 18 if tips else 4)
    on = {outcome[:depth] for outcome in lit for depth in range(len(outcome) + 1)}

    def number(words: str, key: Outcome, x: float, y: float, anchor: str = "middle") -> Markup:
        ink, weight = (INK, 700) if key in on else (SOFT if lit else INK, None)
        return label(words, x, y, anchor, ink, font_size=14, font_weight=weight)

    marks: list[Child] = [tree.marks(on, 9)]
    for key, words in numbers.items():
        x, y = tree.slot(key)
        marks.append(number(words, key, x, y - 8 if key else y + 5))
    for at, (outcome, path) in enumerate(paths.items()):
        (x, y), is_lit = tree.slot(outcome), outcome in lit
        look = {"rx": 9, "fill_opacity": 0.16 if is_lit else 0.05 * taps}
        colour = lit.get(outcome, INK) if isinstance(lit, Mapping) else ORANGE if is_lit else INK
        row = box(x - slot / 2, y - 22, width - x + slot / 2, 38, colour, **look)
        tip = number(tips[outcome], outcome, width - 6, y + 5, "end") if outcome in tips else None
        marks += [tip, to_tap(at, names_of(path), is_lit, row) if taps else row]
    return svg(width, tree.height, _described(paths, numbers, tips), marks)


def expected(path: Path, total: int) -> str:
    """How many of so many runs take this path, in the long run."""
    count = total * Fraction(*product_of(path))
    return "≈ " * (100 % count.denominator > 0) + decimal(count)


def _described(paths: Paths, numbers: Mapping[Outcome, str], tips: Mapping[Outcome, str]) -> str:
    lines = []
    for outcome, path in paths.items():
        steps = ", ".join(
            f"{name_of(each.device, each.result)} ({numbers[outcome[:depth]]})"
            for depth, each in enumerate(path, 1)
        )
        tip = tips.get(outcome)
        lines.append(_("{label}: {value}.", label=steps, value=tip) if tip else f"{steps}.")
    said = ngettext("A tree with {count} path.", "A tree with {count} paths.", len(paths))
    return f"{said} {listed(lines)}"
