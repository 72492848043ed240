"""Collects all the text that a panel or a lesson can show."""

import ipywidgets

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.drawing.markup import Markup, plain_text
from gamecore.drawing.prose import prose
from gamecore.ui.kit.widgets import Html, descendants, discard
from gamecore.ui.lessons.loader import load
from tests.ui.driving import on_show
from tests.ui.lessons.pupil import opened, sliders, stops


def texts_of_markup(markup):
    yield plain_text(markup)
    yield from _tucked_away(markup)


def _tucked_away(markup):
    """What plain_text passes over: the words in a picture, and those for a screen reader."""
    if isinstance(markup, Markup):
        yield from filter(None, map(markup.attributes.get, ("aria_label", "alt", "title")))
        if markup.name == "text":
            yield plain_text(markup)
        for child in markup.children:
            yield from _tucked_away(child)


def texts_of_panel(panel):
    for widget in descendants(panel):
        if isinstance(widget, Html):
            yield from texts_of_markup(widget.markup)
        yield from (getattr(widget, name, "") for name in ("description", "placeholder"))
        yield from getattr(widget, "_options_labels", ())
        yield from getattr(widget, "words", {}).values()


def texts_in_use(panel):
    """With each button pressed, each box ticked, and each slider and menu at both its ends."""
    yield from texts_of_panel(panel)
    for widget in list(descendants(panel)):
        if widget in sliders(panel):
            values = [stops(widget)[at] for at in (0, -1)] + [widget.value]
        elif isinstance(widget, ipywidgets.Dropdown) and widget.options:
            values = [widget._options_values[at] for at in (0, -1)] + [widget.value]
        elif isinstance(widget, ipywidgets.Checkbox):
            values = [not widget.value]
        else:
            values = [None] if isinstance(widget, ipywidgets.Button) else []
        for value in values if values and widget in on_show(panel) and not widget.disabled else ():
            widget.click() if isinstance(widget, ipywidgets.Button) else _set(widget, value)
            yield from texts_of_panel(panel)


def _set(widget, value):
    if value in getattr(widget, "_options_values", [value]):
        widget.value = value


def said_by(task):
    said = [task.prompt, task.picture, task.solution, task.key]
    if isinstance(task, Choice):
        said += [text for each in task.options.values() for text in (each.label, each.reply)]
    elif isinstance(task, FillIn):
        said += [task.solved, *(text for gap in task.gaps for text in said_by(gap.task))]
    else:
        said += [task.hint, *task.slips.values(), *task.also.values()]
    return said


def texts_of_tasks(tasks):
    """A question's variants share most of their hints."""
    for said in filter(None, dict.fromkeys(each for task in tasks for each in said_by(task))):
        yield from texts_of_markup(prose(said))


def texts_of_lesson(number):
    lesson = load(number)
    found = [*texts_of_tasks([lesson.prediction]), lesson.good_answer, lesson.background]
    for step in lesson.steps:
        if step.kind != "play":
            found += texts_in_use(panel := opened(lesson, step.id))
            discard(panel)
        found += texts_of_tasks(step.question.variants if step.question else ())
    paper = lesson.paper
    found += [paper.needs, paper.opening, paper.play, paper.experiment, paper.expect]
    found += [paper.reminder, *paper.boxes, *paper.totals, *paper.tasks, *paper.tasks.values()]
    found += texts_of_markup(paper.drawing or "")
    return list(dict.fromkeys(filter(None, map(plain_text, dict.fromkeys(found)))))
