"""The prediction: locked in first, and shown again beside the truth."""

import ipywidgets

from gamecore.errors import GameError
from gamecore.markup import Markup, tag
from gamecore.ui.lessons import pool, text
from gamecore.ui.lessons.desk import PREDICTION, Desk
from gamecore.ui.lessons.prose import heading, plain_text, prose
from gamecore.ui.lessons.step import Step
from gamecore.ui.typeset import note
from gamecore.ui.widgets import Html, column, row, set_visible


def ask(step: Step) -> list[ipywidgets.Widget]:
    desk, prediction = step.desk, step.desk.lesson.prediction
    labels = [option.label for option in prediction.options]
    options = step.options(text.YOUR_PREDICTION, labels, None)
    status = Html(live=True)

    def lock_in() -> None:
        if options.value is None:
            raise GameError(text.PICK_FIRST)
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
            status.set(prose(text.LOCKED_IN, answer=desk.prediction), note(text.GO_ON))

    lock = step.button(text.LOCK_IN, lock_in, style="gc-primary")
    form = column(options, lock, Html(note(text.GUESS_FREELY)))
    afresh = step.button(text.AFRESH, lambda: confirm(True), style="gc-quiet")
    keep = step.button(text.AFRESH_NO, lambda: confirm(False), style="gc-move")
    warning = column(
        Html(tag("p", text.AFRESH_WARNING, class_="gc-advice")),
        row(keep, step.button(text.AFRESH_YES, desk.start_afresh)),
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
    button = step.button(text.SHOW_TRUTH, desk.reveal, style="gc-primary")

    def update() -> None:
        set_visible(button, not desk.revealed)
        mine.set(
            heading(text.YOU_PREDICTED), tag("p", desk.prediction, class_="gc-big"), _reply(desk)
        )
        if desk.revealed and not truth.value:
            truth.set(heading(text.THE_TRUTH), desk.lesson.prediction.truth())
        if desk.revealed and desk.result:
            counted.set(heading(text.YOU_COUNTED), pool.summary(desk, desk.result))

    update()
    step.on_change = update
    return [row(mine, truth, style="gc-level"), button, counted]


def _reply(desk: Desk) -> Markup | None:
    if not desk.revealed:
        return note(text.WAIT_FOR_CLASS)
    for option in desk.lesson.prediction.options:
        if option.label == desk.prediction:
            verdict = text.PREDICTED_RIGHT if option.right else text.PREDICTED_WRONG
            return tag("div", tag("p", tag("b", verdict)), option.reply and tag("p", option.reply))
    return None
