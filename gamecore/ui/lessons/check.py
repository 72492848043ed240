"""The self-checking questions."""

import ipywidgets

from gamecore.classroom.record import Answered, Try
from gamecore.errors import GameError
from gamecore.markup import Markup, tag
from gamecore.ui.lessons import text
from gamecore.ui.lessons.model import Choice, Question, Task
from gamecore.ui.lessons.prose import heading, plain_text
from gamecore.ui.lessons.step import Step
from gamecore.ui.typeset import note
from gamecore.ui.widgets import Html, column, row, set_style


def build(step: Step) -> list[ipywidgets.Widget]:
    desk, questions = step.desk, step.desk.lesson.questions
    progress = Html()

    def update() -> None:
        right, total = desk.questions_right, len(questions)
        template = text.ALL_RIGHT if right == total else text.PROGRESS
        progress.set(tag("p", tag("b", template.format(right=right, total=total))))

    update()
    step.on_change = update
    return [
        Html(heading(text.REMEMBER), desk.lesson.summary, style="gc-card gc-truth"),
        Html(note(text.HOW_TO_ANSWER)),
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
        entry = step.options(text.YOUR_ANSWER, [option.label for option in task.options], draft)
    else:
        entry = step.text_box(text.YOUR_ANSWER, placeholder=text.PLACEHOLDERS[task.kind])
        entry.value = draft or ""
    step.watch(entry, lambda: desk.drafts.update({question.id: entry.value}))
    feedback, solution = Html(live=True), Html()

    def respond(right: bool, message: Markup) -> None:
        """The card is green exactly when the pupil's file says so."""
        solved = tries()[-1].right
        if right == solved:
            feedback.set(message)
        elif solved:
            feedback.set(tag("p", text.STAYS_RIGHT, class_="gc-feedback"))
        solution.set(tag("details", tag("summary", text.SOLUTION), task.solution))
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

    button = step.button(text.CHECK_ANSWER, submit, style="gc-submit")
    card = column(
        Html(heading(text.QUESTION.format(number=number)), task.prompt),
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
            raise GameError(text.PICK_FIRST)
        right, verdict, hint = option.right, text.WRONG, option.reply
    else:
        judgement, hint = task.mark(given or "")
        if not judgement.is_try:
            raise GameError(judgement.message)
        right, verdict = judgement.right, judgement.message
    style = "gc-feedback gc-right" if right else "gc-feedback gc-wrong"
    return right, tag("p", tag("b", text.RIGHT if right else verdict), " ", hint, class_=style)
