"""A self-checking question."""

import ipywidgets

from gamecore.classroom.questions import Choice, Question, Task
from gamecore.classroom.record import Answered, Try
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import heading, prose, sentence
from gamecore.drawing.typeset import note
from gamecore.errors import GameError
from gamecore.language import _
from gamecore.ui.kit.widgets import Html, column, row, set_style
from gamecore.ui.lessons.step import StepPanel


def card(step: StepPanel, question: Question) -> ipywidgets.Widget:
    desk, task = step.desk, question.task(step.desk.record.sheet)

    def tries() -> tuple[Try, ...]:
        return desk.record.questions.get(question.id, Answered("")).tries

    last = tries()[-1] if tries() else None
    if isinstance(task, Choice):
        given = task.picked(last.option, last.typed) if last else None
        draft = desk.drafts.get(question.id, given)
        entry = step.options(_("Your answer"), task, draft if draft in task.options else None)
    else:
        given = last.typed if last else None
        wanted = {"chance": _("a chance"), "number": _("a number"), "count": _("a whole number")}
        entry = step.text_box(_("Your answer"), placeholder=wanted[task.kind])
        entry.value = desk.drafts.get(question.id, given or "")
    step.watch(entry, lambda: desk.drafts.update({question.id: entry.value}))
    feedback, solution = Html(live=True), Html()

    def respond(right: bool, message: Markup) -> None:
        """The card is green exactly when the pupil's file says so."""
        solved = tries()[-1].right
        if right == solved:
            feedback.set(message)
        elif solved:
            stands = _("That one is not it. But you had this question right, and that stands.")
            feedback.set(tag("p", stands, class_="gc-feedback"))
        working = prose(task.solution or task.key)
        solution.set(tag("details", tag("summary", _("Worked solution")), working))
        set_style(whole, "gc-solved", solved)

    def submit() -> None:
        try:
            right, message = _marked(task, entry.value)
        except GameError as advice:
            feedback.set(tag("p", str(advice), class_="gc-feedback"))
            return
        words, option = (
            (entry.label, entry.value) if isinstance(task, Choice) else (entry.value, "")
        )
        with step.recording() as record:
            if tries()[-1:] != (Try(" ".join(words.split()), right, option),):  # A double click.
                record.answer(question.id, task.wording, words, right, option)
        respond(right, message)

    questions = step.lesson.questions
    number = questions.index(question) + 1 if question in questions else len(questions)
    typed = (each for each in questions if not isinstance(each.tasks[0], Choice))
    how = _(
        "You may type a fraction, a decimal or a whole sum, such as 3/40, 0.075 or 1/2*(1/3)^2. "
        "A chance can be a percentage too. Your neighbour may have other numbers."
    )
    whole = column(
        Html(heading(_("Question {number}", number=number)), prose(task.prompt, task.picture)),
        row(entry, step.button(_("Check"), submit, style="gc-submit")),
        feedback,
        solution,
        Html(note(how) if question is next(typed, None) else None),
        style="gc-card gc-question",
    )
    if last:
        try:
            respond(*_marked(task, given))
        except GameError:  # The question has been changed, or its answers are now read otherwise.
            respond(last.right, Markup())
    return whole


def _marked(task: Task, given: str | None) -> tuple[bool, Markup]:
    if isinstance(task, Choice):
        if given is None or given not in task.options:
            raise GameError(_("Pick one of the answers first."))
        option = task.options[given]
        right, verdict, hint = bool(option.right), _("That is not it yet."), option.reply
    else:
        judgement, hint = task.mark(given or "")
        if not judgement.is_try:
            raise GameError(judgement.message)
        right, verdict = judgement.right, judgement.message
    said = tag("b", _("✓ That is right.") if right else verdict), " ", sentence(hint)
    return right, tag("p", said, class_="gc-feedback gc-right" if right else "gc-feedback gc-wrong")
