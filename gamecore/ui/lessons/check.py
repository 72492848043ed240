"""The self-checking questions."""

import ipywidgets

from gamecore.classroom.record import Answered, Try
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import heading, plain_text
from gamecore.drawing.typeset import note
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.widgets import Html, column, row, set_style
from gamecore.ui.lessons.model import Choice, Question, Task
from gamecore.ui.lessons.step import Step


def build(step: Step) -> list[ipywidgets.Widget]:
    desk, questions = step.desk, step.desk.lesson.questions
    progress = Html()

    def update() -> None:
        right, total = desk.questions_right, len(questions)
        template = (
            _("All {total} right. Well done!")
            if right == total
            else _("{right} of {total} right so far.")
        )
        progress.set(tag("p", tag("b", template.format(right=right, total=total))))

    update()
    step.on_change = update
    return [
        Html(heading(_("Remember")), desk.lesson.summary, style="gc-card gc-truth"),
        Html(
            note(
                _(
                    "Type a chance as 3/40, 0.075 or 7.5%. You may type a whole sum too, such as "
                    "1/2*(1/3)^2. Your neighbour may have other numbers."
                )
            )
        ),
        *(_card(step, number, question) for number, question in enumerate(questions, 1)),
        progress,
    ]


def _card(step: Step, number: int, question: Question) -> ipywidgets.Widget:
    desk = step.desk
    task = question.task(desk.record.sheet)

    def tries() -> tuple[Try, ...]:
        return desk.record.questions.get(question.id, Answered("")).tries

    last = tries()[-1].typed if tries() else None
    draft = desk.drafts.get(question.id, last)
    if isinstance(task, Choice):
        entry = step.options(_("Your answer"), [option.label for option in task.options], draft)
    else:
        entry = step.text_box(
            _("Your answer"),
            placeholder={
                "chance": _("a chance"),
                "number": _("a number"),
                "count": _("a whole number"),
            }[task.kind],
        )
        entry.value = draft or ""
    step.watch(entry, lambda: desk.drafts.update({question.id: entry.value}))
    feedback, solution = Html(live=True), Html()

    def respond(right: bool, message: Markup) -> None:
        """The card is green exactly when the pupil's file says so."""
        solved = tries()[-1].right
        if right == solved:
            feedback.set(message)
        elif solved:
            feedback.set(
                tag(
                    "p",
                    _("That one is not it. But you had this question right, and that stands."),
                    class_="gc-feedback",
                )
            )
        solution.set(tag("details", tag("summary", _("Worked solution")), task.solution))
        set_style(card, "gc-solved", solved)

    def submit() -> None:
        try:
            right, message = _marked(task, entry.value)
        except GameError as advice:
            feedback.set(tag("p", str(advice), class_="gc-feedback"))
            return
        with step.recording() as record:
            if tries()[-1:] != (Try(" ".join(entry.value.split()), right),):  # A double click.
                record.answer(question.id, plain_text(task.prompt), entry.value, right)
        respond(right, message)

    button = step.button(_("Check"), submit, style="gc-submit")
    card = column(
        Html(heading(_("Question {number}", number=number)), task.prompt),
        row(entry, button),
        feedback,
        solution,
        style="gc-card gc-question",
    )
    if last is not None:
        try:
            respond(*_marked(task, last))
        except GameError:  # It was filed by a release that read it otherwise.
            respond(False, Markup())
    return card


def _marked(task: Task, given: str | None) -> tuple[bool, Markup]:
    if isinstance(task, Choice):
        option = next((option for option in task.options if option.label == given), None)
        if option is None:
            raise GameError(_("Pick one of the answers first."))
        right, verdict, hint = option.right, _("That is not it yet."), option.reply
    else:
        judgement, hint = task.mark(given or "")
        if not judgement.is_try:
            raise GameError(judgement.message)
        right, verdict = judgement.right, judgement.message
    style = "gc-feedback gc-right" if right else "gc-feedback gc-wrong"
    return right, tag(
        "p", tag("b", _("✓ That is right.") if right else verdict), " ", hint, class_=style
    )
