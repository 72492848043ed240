"""A lesson on the two sides of one sheet, for real dice and a pencil."""

import re
from collections.abc import Sequence

from gamecore.drawing.markup import Markup, join, tag
from gamecore.language import _
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.model import Choice, Lesson, Option, Task
from gamecore.ui.teacher import course
from gamecore.ui.teacher.figures import filled
from gamecore.ui.teacher.sheets.drawings import DRAWINGS
from gamecore.ui.teacher.sheets.paper import boxes, fields, form

EXIT_LINES = 3
_FIGURE = re.compile(r'<div class="gc-diagram">.*?</div>|<table.*?</table>', re.S)


def paper_tasks(lesson: Lesson) -> list[Task]:
    """The one version of each question that is printed, and that the worksheet's key answers."""
    return [question.make(question.variants[0]) for question in lesson.questions]


def worksheet_pages(number: int) -> list[Markup]:
    lesson = load(number)
    title = tag("h1", _("Lesson {number}: {title}", number=number, title=lesson.title))
    return [join(title, _front(lesson)), _back(lesson)]


def _front(lesson: Lesson) -> Markup:
    number, sheet = lesson.number, course.worksheet(lesson.number)
    totals = [None, *(filled(number, heading) for heading in sheet.totals)]
    tasks = (tag("li", filled(number, ask)) for ask, __ in sheet.tasks)
    return join(
        fields(_("Name"), _("Date")),
        tag("p", filled(number, sheet.opening), class_="opening"),
        tag(
            "h2",
            _("1. Predict"),
            " ",
            tag("span", _("Tick one answer before you read on."), class_="small"),
        ),
        _asked(lesson.prediction.question, lesson.prediction.options),
        tag("h2", _("2. Play")),
        tag("p", filled(number, sheet.play)),
        tag("h2", _("3. Pool")),
        tag("p", filled(number, sheet.experiment)),
        (boxes(label, count) for label, count in sheet.boxes.items()),
        form(totals, ([who] for who in (_("Mine"), _("The class")))),
        tag("h2", _("4. Explain")),
        tag(
            "div",
            tag("ol", tasks, type="a", class_="tasks"),
            tag("div", DRAWINGS[number](), class_="drawing"),
            class_="work",
        ),
        tag("p", _("Turn over when you have finished this side."), class_="small foot"),
    )


def _back(lesson: Lesson) -> Markup:
    reminder = course.worksheet(lesson.number).reminder
    questions = (
        tag("li", _asked(task.prompt, task.options), class_="choice")
        if isinstance(task, Choice)
        else tag("li", _asked(task.prompt))
        for task in paper_tasks(lesson)
    )
    return join(
        tag("h2", _("5. Check")),
        tag("p", filled(lesson.number, reminder), class_="reminder") if reminder else None,
        tag("ol", questions, class_="tasks"),
        tag("h2", _("6. Exit question")),
        lesson.exit.question,
        [tag("div", class_="line")] * EXIT_LINES,
    )


def _asked(prompt: Markup, options: Sequence[Option] = ()) -> Markup:
    """A board or a table goes beside the words, to leave room for writing."""
    ticks = tag("ul", (tag("li", option.label) for option in options), class_="options")
    words = tag("div", Markup(_FIGURE.sub("", prompt)), ticks if options else None, class_="prompt")
    return tag("div", words, map(Markup, _FIGURE.findall(prompt)), class_="beside")
