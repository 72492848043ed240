"""Lesson 3's pictures: the two-way table, its boxes to scale, and two trees."""

from collections.abc import Collection
from fractions import Fraction

from gamecore.drawing.charts import BLUE, GREEN, INK, LINE, ORANGE, PAPER, SOFT, XY, label, svg
from gamecore.drawing.dice import box, die
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.typeset import table
from gamecore.ui.lessons.lesson_3 import text
from gamecore.ui.lessons.lesson_3.chances import (
    ALL,
    BOXES,
    NO_ONE,
    NO_TWO,
    ONE,
    RULES,
    TWO,
    Box,
    Table,
    reach_chance,
    step_chance,
)

FIRST = {True: text.ONE, False: text.NO_ONE}
SECOND = {True: text.TWO, False: text.NO_TWO}


def two_way(counts: Table, wanted: Collection[Box] = (), among: Collection[Box] = ()) -> Markup:
    """The count that is asked for and the total that it is divided by are marked."""

    def cell(boxes: frozenset[Box]) -> Child:
        style = "gc-wanted" if boxes == wanted else "gc-among" if boxes == among else None
        return tag("span", f"{counts.count(boxes):,}", class_=style)

    rows = (
        (name, *(cell(boxes & column) for column in (TWO, NO_TWO, ALL)))
        for name, boxes in ((text.ONE, ONE), (text.NO_ONE, NO_ONE), (text.TOTAL, ALL))
    )
    return table((text.TABLE_CORNER, text.TWO, text.NO_TWO, text.TOTAL), rows)


def boxes_to_scale(counts: Table, wanted: frozenset[Box], among: frozenset[Box]) -> Markup:
    left, top, width, height = 44, 24, 400, 230
    marks: list[Child] = [
        label(text.TWO, left + 2, 15, "start", font_weight=700),
        label(text.NO_TWO, left + width - 2, 15, "end", font_weight=700),
    ]
    for each in BOXES:
        one, two = each
        tall, wide = counts.branches(each)
        h, w = height * float(tall), width * float(wide)
        x, y = left if two else left + width - w, top if one else top + height - h
        if not two:
            marks.append(label(FIRST[one], left - 8, y + h / 2 + 4, "end", font_weight=700))
        fill, opacity = (
            (ORANGE, 0.55) if each in wanted else (BLUE, 0.3) if each in among else (LINE, 0.3)
        )
        marks.append(
            box(x, y, w, h, fill, fill_opacity=opacity, stroke=PAPER, stroke_width=3, rx=6)
        )
        if w:
            look = {} if each in among else {"text_decoration": "line-through"}
            count, ink = f"{counts.count([each]):,}", INK if each in among else SOFT
            marks.append(
                label(count, x + w / 2, y + h / 2 + 5, "middle", ink, font_size=15, **look)
            )
    sizes = {"total": ALL, "among": among, "wanted": wanted}
    words = text.BOXES_PICTURE.format(**{k: f"{counts.count(v):,}" for k, v in sizes.items()})
    return svg(450, top + height + 4, words, marks)


def tree(counts: Table, lit: Collection[Box]) -> Markup:
    """Each branch is as thick as the share of all rolls that take it."""
    root, branches, names, paths = (14, 140), [], [], []
    for at, each in enumerate(BOXES):
        one, two = each
        first, second = counts.branches(each)
        fork, leaf = (170, 70 if one else 210), (356, 35 + 70 * at)
        if two:
            on = any(path[0] == one for path in lit)
            branches.append(_branch(root, (fork[0] - 28, fork[1]), first, on))
            names += [_node(FIRST[one], fork, on), _chance(first, 52, 78 if one else 210, on)]
        on = each in lit
        branches.append(
            _branch((fork[0] + 28, fork[1]), (leaf[0] - 28, leaf[1]), first * second, on)
        )
        names += [
            _node(SECOND[two], leaf, on),
            _chance(second, 272, leaf[1] + (-9 if two else 19), on),
            _chance(first * second, 430, leaf[1] + 5, on),
        ]
        paths.append(
            text.TREE_PATH.format(
                first=FIRST[one],
                first_chance=percent(first),
                second=SECOND[two],
                second_chance=percent(second),
                product=percent(first * second),
            )
        )
    start = tag("circle", cx=root[0], cy=root[1], r=13, fill=ORANGE)
    return svg(
        470,
        280,
        text.TREE_PICTURE.format(paths=" ".join(paths)),
        _lit_on_top(branches),
        start,
        names,
    )


def stairs(goal: int) -> Markup:
    pitch, level, branches, names = 112, 62, [], []
    for run in range(1, RULES.complete_run + 1):
        before, here, on = 24 + pitch * (run - 1), 24 + pitch * run, run <= goal
        lost = reach_chance(run - 1) - reach_chance(run)
        branches += [
            _branch((before, level), (here - 38, 142), lost, False, 40),
            _branch((before, level), (here, level), reach_chance(run), on, 40),
        ]
        names += [
            die(run, here - 19, level - 19, 38, GREEN if run == goal else BLUE if on else None),
            _chance(step_chance(run), (before + here) / 2, 34, on),
            label(text.LOST, here - 34, 146, "start", SOFT),
            label(percent(1 - step_chance(run)), here - 40, 168, "middle", SOFT),
        ]
    names += [
        tag("circle", cx=24, cy=level, r=23, fill=ORANGE),
        label(text.START, 24, level + 5, fill=PAPER, font_weight=700),
    ]
    steps = ", ".join(percent(step_chance(run)) for run in range(1, RULES.complete_run + 1))
    words = text.STAIRS_PICTURE.format(steps=steps, goal=goal, product=percent(reach_chance(goal)))
    return svg(720, 176, words, tag("g", _lit_on_top(branches), names, transform="translate(0 -4)"))


def _branch(start: XY, end: XY, share: Fraction, lit: bool, widest: int = 26) -> Markup:
    middle = (start[0] + end[0]) / 2
    path = f"M{start[0]} {start[1]}C{middle} {start[1]} {middle} {end[1]} {end[0]} {end[1]}"
    width = max(1.0, widest * float(share))
    return tag("path", d=path, fill="none", stroke=ORANGE if lit else LINE, stroke_width=width)


def _lit_on_top(branches: list[Markup]) -> list[Markup]:
    return sorted(branches, key=lambda branch: ORANGE in branch)


def _node(words: str, at: XY, lit: bool) -> Markup:
    edge = {"stroke": ORANGE if lit else LINE, "stroke_width": "3" if lit else "1.5"}
    frame = box(at[0] - 28, at[1] - 16, 56, 32, PAPER, rx=10, **edge)
    return tag(
        "g", frame, label(words, at[0], at[1] + 5, font_size=15, font_weight=700 if lit else 400)
    )


def _chance(value: Fraction, x: float, y: float, lit: bool) -> Markup:
    ink, weight = (INK, 700) if lit else (SOFT, 400)
    return label(percent(value), x, y, "middle", ink, font_size=15, font_weight=weight)
