"""The prediction: locked in first, and shown again beside the truth."""

import ipywidgets

from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import heading, plain_text, prose
from gamecore.drawing.typeset import note
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons import pool
from gamecore.ui.lessons.desk import PREDICTION, Desk
from gamecore.ui.lessons.step import Step


def ask(step: Step) -> list[ipywidgets.Widget]:
    desk, prediction = step.desk, step.desk.lesson.prediction
    labels = [option.label for option in prediction.options]
    options = step.options(_("Your prediction"), labels, None)
    status = Html(live=True)

    def lock_in() -> None:
        if options.value is None:
            raise GameError(_("Pick one of the answers first."))
        with step.recording() as record:
            record.predict(PREDICTION, plain_text(prediction.question), options.value)

    def confirm(asking: bool) -> None:
        set_visible(warning, asking)
        set_visible(afresh, not asking)

    def update() -> None:
        made = desk.prediction is not None
        set_visible(form, not made)
        set_visible(next_pupil, made)
        if made:
            status.set(
                prose(_("✓ Locked in: **{answer}**"), answer=desk.prediction),
                note(_("The rest of the lesson is open now. Scroll down and play.")),
            )

    lock = step.button(_("Lock in my prediction"), lock_in, style="gc-primary")
    form = column(
        options,
        lock,
        Html(
            note(
                _(
                    "A prediction is not a test. Pick what you think now. You cannot change it "
                    "later."
                )
            )
        ),
    )
    afresh = step.button(_("Not you? Start afresh"), lambda: confirm(True), style="gc-quiet")
    keep = step.button(_("No, keep everything"), lambda: confirm(False), style="gc-move")
    warning = column(
        Html(
            tag(
                "p",
                _(
                    "This clears the prediction, the result code and all answers of this lesson, "
                    "so that the next pupil can begin. Have the answers been handed in?"
                ),
                class_="gc-advice",
            )
        ),
        row(keep, step.button(_("Yes, clear this lesson"), desk.start_afresh)),
    )
    next_pupil = column(afresh, warning)
    confirm(False)
    update()
    step.on_change = update
    step.mention_trouble()
    question = Html(prediction.question, style="gc-big")
    return [column(question, form, step.notice, status, next_pupil, style="gc-card")]


def reveal(step: Step) -> list[ipywidgets.Widget]:
    desk = step.desk
    mine, truth, counted = (
        Html(style="gc-card gc-half"),
        Html(style="gc-card gc-half gc-truth", live=True),
        Html(),
    )
    button = step.button(_("Show the truth"), desk.reveal, style="gc-primary")

    def update() -> None:
        set_visible(button, not desk.revealed)
        mine.set(
            heading(_("You predicted")), tag("p", desk.prediction, class_="gc-big"), _reply(desk)
        )
        if desk.revealed and not truth.value:
            truth.set(heading(_("The truth")), desk.lesson.prediction.truth())
        if desk.revealed and desk.result:
            counted.set(heading(_("Your own experiment")), pool.summary(desk, desk.result))

    update()
    step.on_change = update
    return [row(mine, truth, style="gc-level"), button, counted]


def _reply(desk: Desk) -> Markup | None:
    if not desk.revealed:
        return note(_("In class, wait until all the results are pooled. Do you still believe it?"))
    for option in desk.lesson.prediction.options:
        if option.label == desk.prediction:
            verdict = (
                _("✓ Your prediction was right.") if option.right else _("The truth is different.")
            )
            return tag("div", tag("p", tag("b", verdict)), option.reply and tag("p", option.reply))
    return None
