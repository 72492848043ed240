"""A two-way table or a tree as a question, with boxes that the pupil fills in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from gamecore.classroom.questions.fill_in import (
    GAP_HEIGHT,
    GAP_WIDTH,
    FillIn,
    Gap,
    empty_box,
    in_box,
)
from gamecore.classroom.questions.tasks import Chance, Count, Typed
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import INK, LINE, SOFT, XY, label, room_for, svg
from gamecore.ui.figures.two_way import TwoWay

Names = tuple[str, ...]
Place = str | Names
"""A row or a column by its name, a box by both names, or `()` for all the cases."""
Slips = Mapping[Place, Mapping[Value, str]]
PITCH = 58
"""From one tip of a tree to the next."""


@dataclass(frozen=True)
class _Spot:
    place: Names
    at: XY
    task: Typed
    written: str


def fill_in_table(
    prompt: str,
    counts: TwoWay,
    *,
    given: Iterable[Place] = ((),),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
) -> FillIn:
    """A question to return: the table with its totals, empty but for the places that are `given`.

    A place is a row's or column's name, a pair of names, or `()` for the total of all. `slips`
    gives a place its known wrong answers, each with a hint.
    """
    left, top = 14 + room_for(_("Total"), *counts.rows, size=15), 30
    wide, high = GAP_WIDTH + 16, GAP_HEIGHT + 14
    right, bottom = left + 3 * wide, top + 3 * high
    rows, columns = (*counts.rows, ""), (*counts.columns, "")
    inner = f"M0 {top}H{right}M{left} 0V{bottom}M0 {top + high}H{right}M{left + wide} 0V{bottom}"
    marks: list[Child] = [label(counts.title, 2, 19, "start", SOFT)]
    for at, (row, column) in enumerate(zip(rows, columns, strict=True)):
        marks.append(_name(column or _("Total"), left + wide * (at + 0.5), 19))
        marks.append(_name(row or _("Total"), 2, top + high * (at + 0.5) + 5, "start"))
    marks += [
        tag("path", d=inner, stroke=LINE),
        tag("path", d=f"M0 {bottom - high}H{right}M{right - wide} 0V{bottom}", stroke=INK),
    ]
    spots = []
    for (y, row), (x, column) in product(enumerate(rows), enumerate(columns)):
        centre = left + wide * (x + 0.5), top + high * (y + 0.5)
        spots.append(_count(counts, (*filter(None, (row, column)),), centre, slips, hint))
    words = _("A two-way table to fill in.")
    return _question(prompt, (right, bottom), words, marks, spots, given, slips, solution)


def fill_in_tree(
    prompt: str,
    counts: TwoWay,
    *,
    chances: bool = False,
    given: Iterable[Place] = ((),),
    paths: Sequence[Names] = (),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
) -> FillIn:
    """A question to return: the tree, rows first, with how many cases take each branch.

    With `chances=True` the branches carry their chances, and `paths` lists the pairs of names
    whose whole path is asked for too. The rest is as in `fill_in_table`.
    """
    words = _("A tree with two steps, to fill in.")
    if not chances:
        marks, spots = _tree_of_counts(counts, slips, hint)
        size = 328 + room_for(*counts.columns, size=15), 4 * PITCH
        return _question(prompt, size, words, marks, spots, given, slips, solution)
    asked = [counts.boxes(*path) for path in paths]
    marks, branches, tips, width = outline(counts.rows, counts.columns, bool(paths))
    spots = []
    for at, (first, second) in enumerate(counts.boxes()):
        if at % 2 == 0:
            spots.append(_branch(counts, first, None, branches[3 * at // 2], slips, hint))
        spots.append(
            _branch(counts, second, first, branches[3 * (at // 2) + 1 + at % 2], slips, hint)
        )
        if [(first, second)] in asked:
            marks.append(label(_("whole path"), tips[at][0], tips[at][1] + GAP_HEIGHT, fill=SOFT))
            spots.append(_path(counts, first, second, tips[at]))
    given = [place for place in given if place]
    return _question(
        prompt, (width, 4 * PITCH + 12 * bool(paths)), words, marks, spots, given, slips, solution
    )


def outline(
    first: Sequence[str], second: Sequence[str], with_paths: bool
) -> tuple[list[Child], list[XY], list[XY], float]:
    """A bare tree; from the top, where its branches' and its paths' chances go; and its width."""
    fork_room, tip_room = (19 + room_for(*names, size=15) for names in (first, second))
    reach = GAP_WIDTH + 36
    tip_x = 2 * reach + fork_room
    marks: list[Child] = []
    branches, tips = [], []

    def branch(x: float, y: float, to_y: float, words: str) -> None:
        path = f"M{x} {y}L{x + 24} {to_y}H{x + reach - 3}"
        marks.append(tag("path", d=path, stroke=SOFT, stroke_width=1.5, fill="none"))
        marks.append(_name(words, x + reach + 2, to_y + 5, "start"))
        branches.append((x + 27 + GAP_WIDTH / 2, to_y))

    for one, y in zip(first, (PITCH, 3 * PITCH), strict=True):
        branch(2, 2 * PITCH, y, one)
        for other, end in zip(second, (y - PITCH / 2, y + PITCH / 2), strict=True):
            branch(reach + fork_room, y, end, other)
            tips.append((tip_x + tip_room + GAP_WIDTH / 2, end))
    return marks, branches, tips, tip_x + tip_room + (GAP_WIDTH + 10) * with_paths


def _tree_of_counts(
    counts: TwoWay, slips: Slips | None, hint: str
) -> tuple[list[Child], list[_Spot]]:
    marks: list[Child] = []
    spots = []

    def node(place: Names, name: str, at: XY, parent: XY | None) -> XY:
        spots.append(_count(counts, place, at, slips, hint))
        beside, above = (at[0] + GAP_WIDTH / 2 + 6, at[1] + 5), (at[0], at[1] - GAP_HEIGHT / 2 - 5)
        marks.append(_name(name, *beside, "start") if place[1:] else _name(name, *above))
        if parent:
            path = f"M{parent[0] + GAP_WIDTH / 2} {parent[1]}L{at[0] - GAP_WIDTH / 2} {at[1]}"
            marks.append(tag("path", d=path, stroke=SOFT, stroke_width=1.5))
        return at

    root = node((), counts.title or _("Total"), (42, 2 * PITCH), None)
    for first, y in zip(counts.rows, (PITCH, 3 * PITCH), strict=True):
        fork = node((first,), first, (160, y), root)
        for second, down in zip(counts.columns, (-PITCH / 2, PITCH / 2), strict=True):
            node((first, second), second, (278, y + down), fork)
    return marks, spots


def _count(counts: TwoWay, place: Names, at: XY, slips: Slips | None, hint: str) -> _Spot:
    names = _("all cases"), _("{0} in all"), _("{0} and {1}")
    count = counts.count(*place)
    task = Count(names[len(place)].format(*place), count, hint=hint, slips=_at(slips, place))
    return _Spot(place, at, task, decimal(count))


def _branch(
    counts: TwoWay, name: str, after: str | None, at: XY, slips: Slips | None, hint: str
) -> _Spot:
    place, answer = (after, name) if after else (name,), counts.chance(name, given=after)
    known: dict[str, Value] = {}
    if after:
        ignored = _("That ignores the first step. Keep only the cases that have come this far.")
        turned = _("You turned the condition round. Divide by the cases that have come this far.")
        whole = _(
            "That is the chance of the whole path. For one branch, divide by the cases that "
            "have come this far."
        )
        known = {
            ignored: counts.chance(name),
            turned: counts.chance(after, given=name),
            whole: counts.chance(after, name),
        }
    undivided = _("That is a count, but a branch needs a chance. Divide by the cases at its start.")
    known[undivided] = counts.count(*place)
    title = f"P({name} | {after})" if after else f"P({name})"
    task = Chance(title, answer, hint=hint, slips={**_telling(answer, known), **_at(slips, place)})
    return _Spot(place, at, task, _written(counts.count(*place), counts.count(after)))


def _path(counts: TwoWay, first: str, second: str, at: XY) -> _Spot:
    one, two = counts.chance(first), counts.chance(second, given=first)
    known: dict[str, Value] = {
        _("You added. Along a path you take a share of a share, so multiply."): one + two,
        _("That is the last branch alone. Multiply along the whole path."): two,
    }
    slips = _telling(one * two, known)
    title = _("P({first} and {second})", first=first, second=second)
    task = Chance(
        title, one * two, hint=_("Multiply the two chances along this path."), slips=slips
    )
    return _Spot(
        (first, second, title), at, task, _written(counts.count(first, second), counts.count())
    )


def _telling(answer: Value, known: Mapping[str, Value]) -> dict[Value, str]:
    """The usual slips that these counts can show. With independent steps, say, some are none."""
    values = [answer, *known.values()]
    return {value: hint for hint, value in known.items() if values.count(value) == 1}


def _written(part: int, whole: int) -> str:
    """As it was counted, not cancelled down."""
    return f"{decimal(part)}/{decimal(whole)}"


def _names(place: Place) -> frozenset[str]:
    return frozenset([place] if isinstance(place, str) else place)


def _at(slips: Slips | None, place: Names) -> Mapping[Value, str]:
    return next((each for at, each in (slips or {}).items() if _names(at) == _names(place)), {})


def _name(words: str, x: float, y: float, anchor: str = "middle") -> Markup:
    return label(words, x, y, anchor, font_size=15, font_weight=700)


def _question(
    prompt: str,
    size: XY,
    description: str,
    marks: list[Child],
    spots: Sequence[_Spot],
    given: Iterable[Place],
    slips: Slips | None,
    solution: str,
) -> FillIn:
    given = [given] if isinstance(given, str) else list(given)
    for place in (*given, *(slips or ())):
        if _names(place) not in (_names(spot.place) for spot in spots):
            raise OptionError(_("This picture has no place {given}.", given=shown(place)))
    printed = [spot for spot in spots if _names(spot.place) in map(_names, given)]
    for spot in printed:
        x, y = spot.at
        marks += [empty_box(x, y, 0, "var(--gc-key,#eee)"), in_box(spot.written, x, y)]
        description += " " + _("{label}: {value}.", label=spot.task.prompt, value=spot.written)
    gaps = [Gap(spot.task, spot.written, *spot.at) for spot in spots if spot not in printed]
    return FillIn(prompt, svg(*size, description, marks), gaps, solution=solution)
