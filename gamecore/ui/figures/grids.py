"""The outcomes of one or two stages, laid out to be counted."""

from collections.abc import Callable

from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.event_working import working
from gamecore.drawing.grid import grid_picture
from gamecore.drawing.markup import Markup
from gamecore.drawing.outcomes import tappable, usual_form
from gamecore.drawing.shapes import BLUE, ORANGE, PURPLE
from gamecore.probability.devices import Die
from gamecore.probability.experiment import (
    Experiment,
    Outcome,
    Runnable,
    outcomes_in,
    paths_of,
    scores_of,
)
from gamecore.ui.figures.events import Events, picked_event
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.view import Shown, View, with_picture


def grid(
    experiment: Runnable,
    events: Events | None = None,
    *,
    score: Callable[[Outcome], float] | None = None,
) -> Picture:
    """A square for each outcome of one or two stages, with its `score` if there is one.

    Tapping squares makes an event, and `events` is a menu as in `tree`.
    """
    paths = paths_of(experiment)
    named = {name: outcomes_in(paths, each) for name, each in (events or {}).items()}
    scores = {o: decimal(n, 6) for o, n in scores_of(paths, score).items()} if score else None

    def draw(view: View) -> Shown:
        title, lit = picked_event(view, [*paths], named)
        picture = tappable(grid_picture(paths, lit, scores=scores, taps=True))
        return picture, (title, working(paths, lit, usual_form(paths), counting=True))

    return with_picture(grid_picture(paths, next(iter(named.values()), ()), scores=scores), draw)


def event() -> Picture:
    """A die's sample space, with the events “at most so many”."""
    at_most = {_("The die shows at most {count}", count=n): range(1, n + 1) for n in range(2, 7)}
    return grid(Experiment(Die()), at_most)


def overlap() -> Markup:
    """The 36 outcomes of two dice, with those that show a 1 in colour."""
    paths = paths_of(Experiment(Die(), Die()))
    lit = {roll: BLUE if roll[0] == 1 else ORANGE for roll in paths if 1 in roll}
    return grid_picture(paths, lit | {(1, 1): PURPLE})
