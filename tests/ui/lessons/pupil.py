"""Goes through a lesson as a pupil does, without a browser."""

import random
import re
from dataclasses import replace

import ipywidgets

from gamecore.classroom import Record
from gamecore.classroom.host import Host
from gamecore.classroom.notebooks import Notebook, find, guide_to
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.classroom.storage.folder import FolderStore
from gamecore.core.language import _
from gamecore.drawing.markup import plain_text
from gamecore.drawing.prose import prose
from gamecore.ui.kit.panel import Panel
from gamecore.ui.lessons.cell_output import verdict
from gamecore.ui.lessons.lesson_session import LessonSession
from gamecore.ui.lessons.loader import load, read
from gamecore.ui.lessons.paced_step import PacedStep
from gamecore.ui.session.page_session import PageSession
from tests.ui.driving import control, on_show, press

NO_FIGURES = {"0%", "50%", "95%", "100%"}
"""The ends and middle of the scale, and the level of every interval."""


def edited(number, old, new):
    """The lesson after a teacher has changed these words in one of its cells."""
    notebook = find(number)
    assert any(old in cell.source for cell in notebook.cells)
    cells = (replace(cell, source=cell.source.replace(old, new)) for cell in notebook.cells)
    return read(replace(notebook, cells=tuple(cells)))


def sit_down(lesson, folder):
    """The panels that a new kernel shows for the store in this folder, by step."""
    session = LessonSession(Record(lesson.number), PageSession(Host(store=FolderStore(folder))))
    return {step.id: PacedStep(lesson, session, step) for step in lesson.steps}, session


def stored(folder, number=1):
    """The one pupil's sheet."""
    query = "SELECT content FROM work WHERE name = ?"
    ((content,),) = FolderStore(folder).rows(query, f"lesson-{number}")
    return content


def opened(lesson, name):
    """One step of a lesson, or of the lesson with this number, as if it had been reached."""
    lesson = replace(load(lesson) if isinstance(lesson, int) else lesson, open_all=True)
    (step,) = (step for step in lesson.steps if step.id == name)
    return PacedStep(lesson, LessonSession(Record(lesson.number, 0)), step)


def tick_lesson(panel, number, ticked=True):
    """On the practice page, where the lessons lie in a fold below the skills."""
    if not any(getattr(each, "description", "") == find(number).title for each in on_show(panel)):
        press(panel, _("The lessons’ own questions"))
    control(panel, find(number).title).value = ticked


def predict(panel, option=0):
    control(panel, "Your prediction").index = option
    press(panel, "Lock in")


def answer(panel, given):
    """`given` is a text or an option's id, or by their names the texts for some boxes."""
    boxes = {w.description: w for w in on_show(panel) if isinstance(w, ipywidgets.Text)}
    for name, text in given.items() if isinstance(given, dict) else ():
        boxes[name].value = text
    if not isinstance(given, dict):
        control(panel, "Your answer").value = given
    press(panel, "Check")


def sliders(panel):
    kinds = ipywidgets.IntSlider | ipywidgets.FloatSlider | ipywidgets.SelectionSlider
    return [widget for widget in on_show(panel) if isinstance(widget, kinds)]


def stops(slider):
    if isinstance(slider, ipywidgets.SelectionSlider):
        return [value for _, value in slider.options]
    steps = round((slider.max - slider.min) / slider.step)
    return [slider.min + at * slider.step for at in range(steps + 1)]


def typed(value):
    """A value as someone with a calculator types it."""
    if isinstance(value, float):
        return f"{value:.12f}".rstrip("0").rstrip(".")
    return str(value)


def right_answer(task):
    if isinstance(task, Choice):
        return next(name for name, option in task.options.items() if option.right)
    if isinstance(task, FillIn):
        return {gap.task.prompt: typed(gap.task.answer) for gap in task.gaps}
    return typed(task.answer)


def known_slip(task):
    """A wrong answer that the lesson expects, and the hint that it should get."""
    if isinstance(task, Choice):
        return next((name, each.reply) for name, each in task.options.items() if not each.right)
    if isinstance(task, FillIn):
        box = next(gap.task for gap in task.gaps if gap.task.slips)
        wrong, hint = known_slip(box)
        return {box.prompt: wrong}, hint
    return next(((typed(value), hint) for value, hint in task.slips.items()), ("0", task.hint))


def tasks(number, question):
    topics = load(number).topics + load(number).retired
    return next(each.question.tasks for each in topics if each.question.id == question)


def classes_that_see(lesson, effect, classes=400):
    """The share of simulated classes of 28 whose results, one for each pupil, show the effect."""
    luck, pooling = random.Random(1), lesson.pooling
    each_class = (
        [pooling.more(None, pooling.tries, luck)[0] for _ in range(28)] for _ in range(classes)
    )
    return sum(bool(effect(results)) for results in each_class) / classes


def pooled_share(results):
    return sum(each.successes for each in results) / sum(each.tries for each in results)


def truth(lesson):
    return plain_text(prose(*lesson.step("reveal").parts))


def challenged(number, function):
    """What the lesson says of this function in the cell to edit."""
    return plain_text(verdict(load(number), function))


def built(figure):
    panel = Panel("Figure")
    panel.luck = random.Random(1)
    panel.show(*figure.build(panel))
    return panel


def typed_percentages(number):
    """Those in the Markdown of the lesson and its guide. Its test must work out every one."""
    lesson = find(number)
    markdown = lesson.prose() + Notebook.read(guide_to(lesson)).prose()
    markdown = re.sub(r"\[[^\]]*: .*?\]", "", markdown)  # Another lesson's title.
    return set(re.findall(r"\d[\d.]*%", markdown.replace("\\%", "%"))) - NO_FIGURES
