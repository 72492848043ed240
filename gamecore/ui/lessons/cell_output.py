"""Puts a step into its cell's output: live for a pupil, and in words for a reader and for nbval."""

import random
from collections.abc import Callable, Sequence

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display, publish_display_data

from gamecore.classroom import Record
from gamecore.classroom.questions.tasks import LessonError, Typed
from gamecore.classroom.questions.variants import Task, as_asked, labels
from gamecore.core.language import _
from gamecore.core.pupil_code import PupilFunction
from gamecore.drawing.markup import Child, Markup, join, plain_text, tag
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.unstyled import unstyled
from gamecore.ui.kit import panel as kit
from gamecore.ui.kit.notebook_cell import in_app, running_cell
from gamecore.ui.kit.widgets import Html, descendants, discard, has_style
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.lesson_session import LessonSession, lesson_session
from gamecore.ui.lessons.paced_step import PacedStep, widgets_of
from gamecore.ui.lessons.step_panel import StepPanel


def show_step(lesson: Content, step: Step) -> None:
    session = lesson_session(lesson.number)
    _show(PacedStep(lesson, session, step), lambda: rehearsed(lesson, step))
    if step.kind == "finish":
        session.recount()
    session.announce()  # The number of steps has grown.


def show_challenge(lesson: Content, function: object) -> None:
    panel, said = kit.Panel(_("Your code"), style="gc-lesson"), Html()
    panel.show(said)
    panel.guard(lambda: said.set(verdict(lesson, function)))()
    _show(panel, lambda: unstyled(verdict(lesson, function)))


def verdict(lesson: Content, function: object) -> Markup:
    if lesson.challenge is None:
        raise LessonError(_("This lesson has no cell that checks your code."))
    said = lesson.challenge(PupilFunction(function))
    return prose(said) if isinstance(said, str) else prose(*said)


def _show(panel: kit.Panel, in_words: Callable[[], Markup]) -> None:
    if in_app() or running_cell():
        display(panel)  # type: ignore[no-untyped-call]
    elif get_ipython():
        # No page is known to watch, so this is what a saved notebook keeps.
        saved = {"text/html": str(in_words()), "text/plain": repr(panel)}
        publish_display_data(panel._repr_mimebundle_() | saved)  # type: ignore[no-untyped-call]


def rehearsed(lesson: Content, step: Step) -> Markup:
    """Build the step for nobody, press its main buttons, and say what it shows or raise."""
    panel, known_faults = (
        StepPanel(lesson, LessonSession(Record(lesson.number, 0))),
        list(kit.faults),
    )
    panel.luck = random.Random(0)
    panel.show(*widgets_of(panel, step))
    try:
        for widget in () if step.kind in ("predict", "play") else list(descendants(panel)):
            if isinstance(widget, ipywidgets.Button) and has_style(widget, "gc-primary"):
                widget.click()
        for fault in kit.faults:
            if fault not in known_faults:
                raise fault
        if panel.notice.value:
            raise LessonError(plain_text(panel.notice.markup))
        shown = [each for child in panel.content for each in (child, *descendants(child))]
        return _in_words(lesson, step, [each.markup for each in shown if isinstance(each, Html)])
    finally:
        discard(panel)


def _in_words(lesson: Content, step: Step, shown: Sequence[Markup]) -> Markup:
    if step.question:
        task = step.question.dealt[0]
        if isinstance(task, Typed) and not task.mark(task.key)[0].right:
            raise LessonError(_("The answer {key} would not be accepted.", key=task.key))
        answer = tag("p", tag("b", sentence(task.key))), prose(task.working)
        return unstyled(join(_asked(task), _folded(_("Answer"), answer)))
    if step.kind == "predict" and lesson.prediction:
        return unstyled(_asked(lesson.prediction))
    if step.kind == "exit":
        return unstyled(tag("blockquote", prose(lesson.exit_question)))
    if step.kind in ("play", "finish"):
        text = (part for part in step.parts if isinstance(part, str))
        return unstyled(join(prose(*text), tag("p", _("▶ Run the notebook for this step."))))
    return unstyled(_folded(_("Run the notebook for this step, or read what it shows."), shown))


def _asked(task: Task) -> Markup:
    listed = tag("ul", (tag("li", label) for label in labels(task))) if labels(task) else None
    return tag("blockquote", as_asked(task), listed)


def _folded(summary: str, content: Child) -> Markup:
    return tag("details", tag("summary", summary), content)
