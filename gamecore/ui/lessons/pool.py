"""The pupil's own experiment, which ends in a code for the class's pool. It has no undo."""

import random
from fractions import Fraction
from functools import partial

import ipywidgets

from gamecore.classroom import Result
from gamecore.classroom.codes import MAX_TRIES
from gamecore.drawing.dice import share_scale
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading, say, share
from gamecore.drawing.typeset import note
from gamecore.errors import LimitError
from gamecore.language import _
from gamecore.ui.kit.widgets import Html, column, row
from gamecore.ui.lessons.desk import RESULT, Desk
from gamecore.ui.lessons.step import Step

MOST_TRIES_DRAWN = 10


def build(step: Step) -> list[ipywidgets.Widget]:
    desk, experiment = step.desk, step.desk.lesson.experiment
    luck = random.Random()
    latest, tally = Html(), Html(live=True)
    code = Html(style="gc-card")

    def run(tries: int) -> None:
        if desk.result and desk.result.tries + tries > MAX_TRIES:
            raise LimitError(
                _(
                    "A code holds up to {limit:,} tries, so there is no room for {more:,} more.",
                    limit=MAX_TRIES,
                    more=tries,
                )
            )
        if experiment.one_try and tries <= MOST_TRIES_DRAWN:
            drawn = [experiment.one_try(luck) for __ in range(tries)]
            successes = sum(success for success, __ in drawn)
        else:
            drawn, successes = [], experiment.setup.run(tries)
        with step.recording() as record:
            before = desk.result
            after = (
                before.plus(successes, tries)
                if before
                else Result(experiment.setup, successes, tries)
            )
            record.write(RESULT, experiment.setup.description, after.code)
        latest.set(
            tag("div", (_try(*each) for each in drawn), class_="gc-tries") if drawn else None
        )

    def update() -> None:
        result = desk.result
        if result is None:
            tally.set(
                note(_("Press a button to begin. There is no undo here: every result counts."))
            )
            return
        tally.set(summary(desk, result))
        shown = tag("p", result.code, class_="gc-code", translate="no")
        code.set(
            heading(_("Your result code")),
            shown,
            note(
                _(
                    "When you have finished, give this code to your teacher. It holds your "
                    "counts, no name."
                )
            ),
        )

    buttons = [
        step.button(label, partial(run, tries), style="" if at else "gc-primary")
        for at, (tries, label) in enumerate(experiment.buttons.items())
    ]
    update()
    step.on_change = update
    counts = column(tally, code, style="gc-half")
    return [
        Html(experiment.task),
        row(*buttons),
        row(counts, column(latest, style="gc-half"), style="gc-top"),
    ]


def summary(desk: Desk, result: Result) -> Markup:
    """The counts as words and picture, with the exact chance once the truth has been shown."""
    successes, tries = f"{result.successes:,}", f"{result.tries:,}"
    exact = result.setup.exact() if desk.revealed else None
    return join(
        tag("p", say(desk.lesson.experiment.tally, successes=successes, tries=tries)),
        tag("p", say(_("Your share: {working}"), working=share(result.successes, result.tries))),
        share_scale(Fraction(result.successes, result.tries), result.tries, exact),
    )


def _try(success: bool, picture: Markup) -> Markup:
    mark = tag("b", "✓" if success else "✗")
    return tag("div", picture, mark, class_="gc-try gc-success" if success else "gc-try")
