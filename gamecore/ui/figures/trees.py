"""The tree of an experiment, with an event's paths lit and the path rules at work."""

from fractions import Fraction
from functools import partial
from typing import Annotated, Any

from gamecore.core.language import _, ngettext
from gamecore.core.numbers import percent, rounded
from gamecore.drawing.event_working import by_counting, working
from gamecore.drawing.outcomes import Form, tappable, usual_form
from gamecore.drawing.prose import prose
from gamecore.drawing.tree import expected, tree_paths, tree_picture
from gamecore.drawing.typeset import comes_to, times
from gamecore.probability.devices import Spinner
from gamecore.probability.experiment import (
    Experiment,
    Outcome,
    Paths,
    Runnable,
    chance_of,
    outcomes_in,
    paths_of,
    ways_of,
)
from gamecore.run_for_it import Rules
from gamecore.run_for_it.odds import reach_chance
from gamecore.ui.figures.events import Events, picked_event
from gamecore.ui.figures.figure import Picture, Widgets, figure
from gamecore.ui.figures.two_way import Counts, TwoWay, on_slider, paths_in
from gamecore.ui.figures.view import Shown, View, with_picture
from gamecore.ui.kit.panel import Panel


def tree(
    counts: Runnable | Counts,
    events: Events | None = None,
    *,
    form: Form | None = None,
    total: Annotated[int, 1, 10**15] | None = None,
    tips: bool = True,
    slider: str = "",
    start: int | None = None,
) -> Picture:
    """The tree of an `Experiment` of up to four stages, or of a `TwoWay`, rows first.

    Tapping its paths makes an event. `events` adds a menu: {"two red": [("red", "red")]}, with a
    list of outcomes or a function of the outcome for each. `form` is what the numbers begin as:
    "fractions", "decimals", "percentages", or "counts" out of a `total`. With `tips=False` the
    paths' own chances are left out. `slider` and `start` are as in `two_way_table`.
    """

    def listed(now: Experiment | TwoWay) -> tuple[Paths, dict[str, Any], int]:
        if isinstance(now, TwoWay):
            boxes = {name: [*now.on_paths(each)] for name, each in (events or {}).items()}
            return paths_in(now), boxes, total or now.count()
        paths = tree_paths(now)
        named = {name: outcomes_in(paths, each) for name, each in (events or {}).items()}
        return paths, named, total or ways_of(paths)[1]

    (paths, named, cases), current = on_slider(counts, slider, start, listed)
    usual, drawn = form or usual_form(paths), partial(tree_picture, tips=None if tips else {})
    forms: dict[Form, str] = {
        "fractions": _("fractions"),
        "decimals": _("decimals"),
        "percentages": _("percentages"),
        "counts": _("counts"),
    }

    def draw(view: View) -> Shown:
        paths, named, cases = current(view)
        shown = view.menu(_("Numbers"), forms, usual, forms.__getitem__)
        title, lit = picked_event(view, [*paths], named)
        picture = tappable(drawn(paths, shown, lit, total=cases, taps=True))
        if shown != "counts" or not lit:
            return picture, (title, working(paths, lit, shown))
        parts = [expected(paths[each], cases) for each in lit]
        return picture, (title, by_counting(parts, cases * chance_of(paths, lit), cases))

    return with_picture(drawn(paths, usual, next(iter(named.values()), ()), total=cases), draw)


@figure
def whole_turn(panel: Panel, rules: Rules) -> Widgets:
    """A turn of Run For It as a tree that loses a share at each number of the run."""
    reached = [Fraction(1), *(reach_chance(rules, run + 1) for run in range(rules.complete_run))]
    steps, lost = [reached[at + 1] / reached[at] for at in range(len(reached) - 1)], _("lost")

    def next_number(so_far: Outcome) -> Spinner | None:
        step = steps[len(so_far)]
        return None if lost in so_far else Spinner({len(so_far) + 1: step, lost: 1 - step})

    def draw(view: View) -> Shown:
        run = view.slider(_("Goal: a run of"), min(3, len(steps)), 1, len(steps))
        paths, goal = paths_of(Experiment(*[next_number] * run)), (*range(1, run + 1),)
        product = f"{times(*map(percent, steps[:run]))} {comes_to(float(reached[run]))}"
        said = ngettext(
            "Of 100 turns, about **{count}** reaches a run of {run}.",
            "Of 100 turns, about **{count}** reach a run of {run}.",
            int(rounded(100 * reached[run], 0)),
            run=run,
        )
        formula = product if run > 1 else f"**{percent(reached[run])}**"
        picture = tree_picture(paths, "percentages", [goal], tips={})
        return picture, prose(f"> {formula}", said)

    view = View(panel, draw)
    return view.stacked(view.working.remove_class("gc-half"))
