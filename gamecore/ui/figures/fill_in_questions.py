"""An experiment's pictures as questions, with boxes that the pupil fills in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from gamecore.classroom.questions.fill_in import (
    GAP_HEIGHT,
    GAP_WIDTH,
    FillIn,
    Gap,
    empty_box,
    in_box,
)
from gamecore.classroom.questions.tasks import Chance, Count, Number, Typed
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal
from gamecore.drawing.device_pictures import devices_at_rest
from gamecore.drawing.grid import Grid, grid_of
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.outcomes import Form, name_of, names_of, usual_form, written
from gamecore.drawing.shapes import SOFT, XY, label, svg
from gamecore.drawing.tree import Tree, tree_paths
from gamecore.probability.devices import Bag, Coin, Die, Spinner
from gamecore.probability.experiment import (
    Experiment,
    Outcome,
    Path,
    Runnable,
    paths_of,
    product_of,
    scores_of,
    ways_of,
)
from gamecore.ui.figures import venn_diagrams
from gamecore.ui.figures.two_way import TwoWay, as_two_way, paths_in, table_frame
from gamecore.ui.figures.usual_slips import of_a_branch, of_a_path

Place = str | float | tuple[str | float, ...]
"""The results up to a branch; a row or a column by its name, a box by both; or `()` for all."""
Slips = Mapping[Place, Mapping[Value, str]]
PITCH = 50
"""From one tip of a tree to the next."""
CELL = GAP_WIDTH + 16, GAP_HEIGHT + 14


@dataclass(frozen=True)
class _Spot:
    place: Outcome | None
    at: XY
    task: Typed
    written: str


class _Question:
    """Collects the places of a picture. Those that are `given` are printed, and the rest asked."""

    def __init__(
        self, thing: object, given: Iterable[Place], slips: Slips | None, hint: str
    ) -> None:
        self._thing, self._hint = thing, hint
        is_path = isinstance(given, tuple) and not isinstance(thing, TwoWay) and () not in given
        is_one = isinstance(given, str) or (
            is_path and not any(isinstance(e, tuple) for e in given)
        )
        places: Any = [given] if is_one else given
        self._given = [*map(self.place, places)]
        self._slips = {self.place(place): known for place, known in (slips or {}).items()}
        self.spots: list[_Spot] = []

    def place(self, given: Place) -> Outcome:
        """A table's box may be named column first."""
        names = given if isinstance(given, tuple) else (given,)
        columns = self._thing.columns if isinstance(self._thing, TwoWay) else ()
        return (*sorted(names, key=lambda name: name in columns),)

    def add(
        self,
        kind: type[Typed],
        place: Outcome,
        at: XY,
        name: str,
        answer: Value,
        shown: str = "",
        usual: Mapping[Value, str] | None = None,
    ) -> None:
        slips = {**(usual or {}), **self._slips.get(place, {})}
        task = kind(name, answer, hint=self._hint, slips=slips)
        self.spots.append(_Spot(place, at, task, shown or decimal(answer, 6)))

    def add_count(self, place: Outcome, at: XY, count: Value, names: Sequence[str] = ()) -> None:
        *first, last = names or place or [""]
        name = (
            _("{0} and {1}").format(", ".join(first), last)
            if first
            else _("{0} in all").format(last)
        )
        if count % 1:
            message = _("With this total, “{name}” is no whole number. Choose another total.")
            raise OptionError(message.format(name=name))
        self.add(Count, place, at, name if place else _("all cases"), count)

    def made(self, prompt: str, size: XY, description: str, marks: Child, solution: str) -> FillIn:
        for place in (*self._given, *self._slips):
            if place and place not in [spot.place for spot in self.spots]:
                raise OptionError(_("This picture has no place {given}.", given=shown(place)))
        printed, gaps = [], []
        for spot in self.spots:
            if spot.place not in self._given:
                gaps.append(Gap(spot.task, spot.written, *spot.at))
                continue
            printed += [
                empty_box(*spot.at, 0, "var(--gc-key,#eee)"),
                in_box(spot.written, *spot.at),
            ]
            description += " " + _("{label}: {value}.", label=spot.task.prompt, value=spot.written)
        return FillIn(prompt, svg(*size, description, marks, printed), gaps, solution=solution)


def fill_in_table(
    prompt: str,
    counts: Runnable | TwoWay,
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
    question = _Question(counts := as_two_way(counts), given, slips, hint)
    grid, places, marks = table_frame(counts, CELL)
    for place, at in places.items():
        question.add_count(place, at, counts.count(*place))
    return question.made(prompt, grid.size, _("A two-way table to fill in."), marks, solution)


def fill_in_venn(
    prompt: str,
    counts: Runnable | TwoWay,
    *,
    given: Iterable[Place] = (),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
) -> FillIn:
    """A question to return: the Venn diagram, with a box in each part. See `fill_in_table`."""
    question = _Question(counts := as_two_way(counts), given, slips, hint)
    for place, at in zip(counts.boxes(), venn_diagrams.COUNTS_AT, strict=True):
        question.add_count(place, at, counts.count(*place))
    size, words = (venn_diagrams.WIDTH, venn_diagrams.HEIGHT), _("A Venn diagram to fill in.")
    circles = venn_diagrams.circles(counts.rows[0], counts.columns[0], words)
    return question.made(prompt, size, words, circles.children, solution)


def fill_in_tree(
    prompt: str,
    counts: Runnable | TwoWay,
    *,
    chances: bool | None = None,
    given: Iterable[Place] = ((),),
    paths: Sequence[Place] = (),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
    form: Form | None = None,
    total: Annotated[int, 1, 10**15] | None = None,
) -> FillIn:
    """A question to return: the tree, with each branch's chance or with how many cases take it.

    An `Experiment` asks for chances, and a `TwoWay` for counts, unless `chances` says otherwise.
    `form` and `total` are as in `tree`. A place is the results up to its branch. `paths` lists the
    outcomes whose whole path is asked for too. The rest is as in `fill_in_table`.
    """
    question, table = (
        _Question(counts, given, slips, hint),
        counts if isinstance(counts, TwoWay) else None,
    )
    found = paths_in(counts) if isinstance(counts, TwoWay) else tree_paths(counts)
    if chances is None:
        chances = form != "counts" if form else not (table or total)
    form = form or ("fractions" if table else usual_form(found))
    tree = Tree(found, GAP_WIDTH, PITCH, 0 if chances else GAP_WIDTH)
    asked, cases = (
        [*map(question.place, paths)],
        total or (table.count() if table else ways_of(found)[1]),
    )
    if unknown := [each for each in asked if each not in found]:
        raise OptionError(_("This picture has no place {given}.", given=shown(unknown[0])))
    marks: list[Child] = [tree.marks()]
    for place, path in tree.steps.items():
        names, at = [name_of(each.device, each.result) for each in path], tree.slot(place)
        if not chances:
            question.add_count(place, at, cases * Fraction(*product_of(path)), names)
        elif path:
            *before, last = names
            # Pupils grow trees of draws before they meet the bar.
            given_that = "{result} | {earlier}" if table else _("{result} after {earlier}")
            branch = given_that.format(result=last, earlier=", ".join(before)) if before else last
            name = f"P({branch})"
            part, whole = path[-1].part, path[-1].whole
            usual = of_a_branch(path, table)
            question.add(
                Chance, place, at, name, Fraction(part, whole), written(part, whole, form), usual
            )
        if chances and place in asked:
            tip = tree.width + GAP_WIDTH / 2 + 8, at[1]
            question.spots.append(_whole_path(path, tip, form, table))
    width = tree.width + 4 + (GAP_WIDTH + 8) * bool(chances and asked)
    top = min(spot.at[1] for spot in question.spots if not spot.place) if chances and asked else 0
    marks += [
        label(_("whole path"), width - 2, top - GAP_HEIGHT / 2 - 11, "end", SOFT) if top else None,
        None
        if chances
        else label((table and table.title) or _("Total"), 4, tree.slot(())[1] - 24, "start", SOFT),
    ]
    two = max(map(len, found)) == 2
    words = _("A tree with two steps, to fill in.") if two else _("A tree to fill in.")
    return question.made(prompt, (width, tree.height), words, marks, solution)


def fill_in_grid(
    prompt: str,
    experiment: Runnable,
    *,
    score: Callable[[Outcome], float] | None = None,
    given: Iterable[Place] = (),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
) -> FillIn:
    """A question to return: the grid of two stages, with each outcome's `score` or its chance.

    A place is an outcome. The rest is as in `fill_in_table`.
    """
    question, paths = _Question(experiment, given, slips, hint), paths_of(experiment)
    grid, places = grid_of(paths, (GAP_WIDTH + 6, GAP_HEIGHT + 8))
    scores, form = scores_of(paths, score) if score else {}, usual_form(paths)
    for outcome, at in places.items():
        name, (part, whole) = names_of(paths[outcome]), product_of(paths[outcome])
        if scores:
            question.add(Number, outcome, at, name, scores[outcome])
        else:
            chance, usual = Fraction(part, whole), of_a_path(paths[outcome])
            question.add(
                Chance, outcome, at, f"P({name})", chance, written(part, whole, form), usual
            )
    return question.made(prompt, grid.size, _("A grid to fill in."), grid.headings(), solution)


def fill_in_device(
    prompt: str,
    device: Bag | Spinner | Die | Coin,
    *,
    given: Iterable[Place] = (),
    slips: Slips | None = None,
    hint: str = "",
    solution: str = "",
) -> FillIn:
    """A question to return: a bag, spinner, die or coin, with a box for the chance of each result.

    A place is a result. The rest is as in `fill_in_table`.
    """
    question, picture = (
        _Question(device, given, slips, hint),
        devices_at_rest(device, chances=False),
    )
    paths = paths_of(Experiment(device))
    firsts, form = {place[:1]: path[0] for place, path in paths.items()}, usual_form(paths)
    left, high = map(float, picture.attributes["viewBox"].split()[2:])
    grid = Grid([*firsts.values()], [_("Probability")], CELL)
    for at, (place, branch) in enumerate(firsts.items()):
        (x, y), part, whole = grid.centre(at, 0), branch.part, branch.whole
        name, usual = f"P({names_of((branch,))})", of_a_branch((branch,), None)
        chance, shown = Fraction(part, whole), written(part, whole, form)
        question.add(Chance, place, (left + x, y), name, chance, shown, usual)
    marks = picture.children, tag("g", grid.headings(), transform=f"translate({left:g} 0)")
    size = left + grid.size[0], max(high, grid.size[1])
    return question.made(prompt, size, picture.attributes["aria_label"], marks, solution)


def _whole_path(path: Path, at: XY, form: Form, table: TwoWay | None) -> _Spot:
    (part, whole), name = product_of(path), f"P({names_of(path)})"
    if table:
        name = _("P({first} and {second})", first=path[0].result, second=path[1].result)
    hint = _("Multiply the probabilities along this path.")
    task = Chance(name, Fraction(part, whole), hint=hint, slips=of_a_path(path))
    return _Spot(None, at, task, written(part, whole, form))
