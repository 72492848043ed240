"""Tree diagrams whose branches are as thick as the share that takes them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import chain, pairwise

from gamecore.core.language import _, ngettext, pgettext
from gamecore.core.numbers import in_a_row, percent, rounded
from gamecore.drawing.dice import die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import (
    BLUE,
    GREEN,
    INK,
    LINE,
    ORANGE,
    PAPER,
    SOFT,
    XY,
    box,
    label,
    room_for,
    svg,
)
from gamecore.drawing.typeset import note
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import reach_chance
from gamecore.ui.figures.figure import Figure, Widgets, figure
from gamecore.ui.figures.two_way import Box, Counts, TwoWay, check_names, with_menu
from gamecore.ui.figures.view import Shown, View
from gamecore.ui.kit.panel import Panel

Branch = tuple[XY, XY, Fraction, bool]
"""From where to where, the share that takes it, and whether it is lit."""


def tree(
    counts: Counts,
    events: Mapping[str, Sequence[Box]],
    *,
    slider: str = "",
    start: int | None = None,
) -> Figure:
    """A `TwoWay` as a tree, rows first. An event lights its paths and shows the path rules.

    `events` is a menu: {"an alarm": [("ill", "alarm"), ("well", "alarm")]} lists each one's paths.
    `slider` and `start` are as in `two_way_table`.
    """

    def draw(now: TwoWay, event: str) -> Shown:
        lit = now.on_paths(events[event])
        paths = [now.chance(*each) for each in lit]
        lines = [_("Multiply along each path:") if lit[1:] else _("Multiply along the path:")]
        for (first, second), chance in zip(lit, paths, strict=True):
            steps = now.chance(first), now.chance(second, given=first)
            lines.append(_working(_("×"), steps, chance))
        if lit[1:]:
            lines += [_("Then add the paths:"), _working("+", paths, sum(paths, Fraction(0)))]
        rounding = note(_("The percentages are rounded, so a last digit can be off."))
        return _two_steps(now, lit), (heading(event), prose(*lines), rounding)

    check_names(counts, list(chain(*events.values())), start)
    return with_menu(counts, _("Light up"), list(events), slider, start, draw)


@figure
def whole_turn(panel: Panel, rules: Rules) -> Widgets:
    """A turn of Run For It as a stream that loses a share at each number of the run."""
    reached = [Fraction(1), *(reach_chance(rules, run + 1) for run in range(rules.complete_run))]
    steps = [after / before for before, after in pairwise(reached)]

    def draw(view: View) -> Shown:
        run = view.slider(_("Goal: a run of"), min(3, len(steps)), 1, len(steps))
        said = ngettext(
            "Of 100 turns, about **{count}** reaches a run of {run}.",
            "Of 100 turns, about **{count}** reach a run of {run}.",
            int(rounded(100 * reached[run], 0)),
            run=run,
        )
        return _stream(reached, steps, run), prose(
            _working(_("×"), steps[:run], reached[run]), said
        )

    view = View(panel, draw)
    return view.stacked(view.working.remove_class("gc-half"))


def _working(sign: str, terms: Sequence[Fraction], result: Fraction) -> str:
    # A chance that is written as a bound brings its own sign.
    about = "" if 0 < result < 1 and rounded(result, 3) in (0, 1) else "≈ "
    left = f"{f' {sign} '.join(map(percent, terms))} {about}" if terms[1:] else ""
    return f"> {left}**{percent(result)}**"


def _two_steps(counts: TwoWay, lit: Collection[Box]) -> Markup:
    half = max(28, 8 + room_for(*counts.rows, *counts.columns, size=15) / 2)
    root, fork_x, leaf_x = (14, 140), 142 + half, 272 + 3 * half
    branches: list[Branch] = []
    names: list[Child] = [tag("circle", cx=root[0], cy=root[1], r=13, fill=ORANGE)]
    paths = []
    for at, (first, second) in enumerate(counts.boxes()):
        one, two = counts.chance(first), counts.chance(second, given=first)
        fork_y, leaf_y, upper = 70 + 140 * (at // 2), 35 + 70 * at, at % 2 == 0
        if upper:
            on = any(path[0] == first for path in lit)
            branches.append((root, (fork_x - half, fork_y), one, on))
            names += [
                _node(first, fork_x, fork_y, half, on),
                _chance(one, 52, 210 if at else 78, on),
            ]
        on = (first, second) in lit
        branches.append(((fork_x + half, fork_y), (leaf_x - half, leaf_y), one * two, on))
        names += [
            _node(second, leaf_x, leaf_y, half, on),
            _chance(two, leaf_x - half - 56, leaf_y + (-9 if upper else 19), on),
            _chance(one * two, leaf_x + half + 46, leaf_y + 5, on),
        ]
        shares = {"one": percent(one), "two": percent(two), "both": percent(one * two)}
        path = _("{first} ({one}), then {second} ({two}): {both}.")
        paths.append(path.format(first=first, second=second, **shares))
    words = _("A tree with four paths. {paths}", paths=" ".join(paths))
    return svg(leaf_x + half + 86, 280, words, _drawn(branches, 26), names)


def _stream(reached: Sequence[Fraction], steps: Sequence[Fraction], goal: int) -> Markup:
    pitch, level = 84, 58
    branches: list[Branch] = []
    names: list[Child] = [
        tag("circle", cx=24, cy=level, r=23, fill=ORANGE),
        label(pgettext("noun", "roll"), 24, level + 5, fill=PAPER, font_weight=700),
    ]
    for run, step in enumerate(steps, 1):
        before, here, on = 24 + pitch * (run - 1), 24 + pitch * run, run <= goal
        branches += [
            ((before, level), (here - 38, 138), reached[run - 1] - reached[run], False),
            ((before, level), (here, level), reached[run], on),
        ]
        names += [
            die(run, here - 19, level - 19, 38, GREEN if run == goal else BLUE if on else None),
            _chance(step, (before + here) / 2, 30, on),
            label(_("lost"), here - 34, 142, "start", SOFT, font_size=15),
            label(percent(1 - step), here - 30, 164, "middle", SOFT, font_size=15),
        ]
    words = _(
        "A stream that splits at each number of the run. The chances of going on are {steps}. A "
        "run of {goal} is reached in {chance} of turns.",
        steps=in_a_row(map(percent, steps)),
        goal=goal,
        chance=percent(reached[goal]),
    )
    width = max(48, room_for(_("lost"), size=15) - 12) + pitch * len(steps)
    return svg(width, 176, words, _drawn(branches, 40), names)


def _drawn(branches: Iterable[Branch], widest: int) -> Iterable[Markup]:
    """The lit ones last, so that they lie on top."""
    for (x, y), (to_x, to_y), share, lit in sorted(branches, key=lambda branch: branch[3]):
        middle, width = (x + to_x) / 2, max(1.0, widest * float(share))
        path = f"M{x} {y}C{middle} {y} {middle} {to_y} {to_x} {to_y}"
        yield tag("path", d=path, fill="none", stroke=ORANGE if lit else LINE, stroke_width=width)


def _node(words: str, x: float, y: float, half: float, lit: bool) -> Markup:
    colour, edge, weight = (ORANGE, 3, 700) if lit else (LINE, 1.5, 400)
    frame = box(x - half, y - 16, 2 * half, 32, PAPER, rx=10, stroke=colour, stroke_width=edge)
    return tag("g", frame, label(words, x, y + 5, font_size=15, font_weight=weight))


def _chance(value: Fraction, x: float, y: float, lit: bool) -> Markup:
    ink, weight = (INK, 700) if lit else (SOFT, 400)
    return label(percent(value), x, y, "middle", ink, font_size=15, font_weight=weight)
