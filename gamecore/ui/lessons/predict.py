"""The prediction: locked in first, and shown again beside the truth."""

from collections.abc import Sequence

from gamecore.classroom.questions.tasks import Option
from gamecore.classroom.school.record import PREDICTION, TRUTH_SEEN, one_line
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading, prose, sentence
from gamecore.drawing.typeset import fill, note
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons import pool
from gamecore.ui.lessons.content import Part
from gamecore.ui.lessons.matching import basis, predicted
from gamecore.ui.lessons.step_panel import StepPanel


def ask(step: StepPanel) -> Widgets:
    prediction = step.lesson.prediction
    if prediction is None:
        return ()
    options, status = step.options(_("Your prediction"), prediction), Html(live=True)

    question = Html(prose(prediction.prompt, prediction.picture), style="gc-big")

    def lock_in() -> None:
        if options.value is None:
            raise GameError(_("Pick one of the answers first."))
        with step.recording() as record:
            record.predict(
                PREDICTION, prediction.wording, options.label, options.value, basis(prediction)
            )

    def update() -> None:
        set_visible(form, not step.session.prediction)
        if entry := step.session.prediction:
            words, picked = _predicted(step)
            locked = tag("p", fill(_("✓ Locked in: **{answer}**"), answer=words))
            status.set(locked, None if picked and one_line(picked.label) == words else _changed())
            if not step.place(step.lesson.asked[PREDICTION]).given.tries:
                question.set(tag("p", entry.question))

    lock = step.button(_("Lock in my prediction"), lock_in, style="gc-primary gc-continue")
    freely = _("A prediction is not a test. Pick what you think now. You cannot change it later.")
    form = column(options, lock, Html(note(freely)))
    step.follow(update)
    step.mention_trouble()
    return [column(question, form, step.notice, status, style="gc-card")]


def reveal(step: StepPanel, parts: Sequence[Part]) -> Widgets:
    session, mine, counted = step.session, Html(style="gc-card gc-half"), Html()
    truth = Html(style="gc-card gc-half gc-truth", live=True)

    def show_truth() -> None:
        with step.recording() as record:
            record.pass_step(TRUTH_SEEN)

    def update() -> None:
        set_visible(asking, not session.revealed)
        if session.prediction:
            words, picked = _predicted(step)
            reply = _changed() if picked is None else _reply(picked) if session.revealed else None
            mine.set(heading(_("You predicted")), tag("p", words, class_="gc-big"), reply)
        if session.revealed and not truth.value:
            truth.set(heading(_("The truth")), prose(*(p for p in parts if isinstance(p, str))))
        if session.revealed and step.result:
            counted.set(heading(_("Your own experiment")), pool.summary(step, step.result))

    waiting = _("Do you still believe it? In class, wait until all the results are pooled.")
    asking = column(
        Html(note(waiting)),
        step.button(_("Show the truth"), show_truth, style="gc-primary gc-once"),
    )
    step.follow(update)
    return [row(mine, truth, style="gc-level"), asking, counted]


def _changed() -> Markup:
    return note(_("The lesson now asks this differently. Your prediction stays as you made it."))


def _reply(picked: Option) -> Markup:
    verdict = _("✓ Your prediction was right.") if picked.right else _("The truth is different.")
    return join(tag("p", tag("b", verdict)), tag("p", sentence(picked.reply)))


def _predicted(step: StepPanel) -> tuple[str, Option | None]:
    """The words that were chosen, and their option if the lesson still has it."""
    picked, options = predicted(step.lesson, step.record), step.lesson.prediction
    return picked.typed, options.options.get(picked.option) if options else None
