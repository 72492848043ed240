"""A lesson on the two sides of one sheet, for real dice and a pencil."""

import re
from collections.abc import Sequence

from gamecore.markup import Markup, join, tag
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.model import Choice, Lesson, Option, Task
from gamecore.ui.teacher import course
from gamecore.ui.teacher.figures import filled
from gamecore.ui.teacher.sheets.drawings import DRAWINGS
from gamecore.ui.teacher.sheets.paper import boxes, fields, form
from gamecore.ui.teacher.text import sheets as text
from gamecore.ui.teacher.text.guide import STEPS

EXIT_LINES = 3
_FIGURE = re.compile(r'<div class="gc-diagram">.*?</div>|<table.*?</table>', re.S)


def paper_tasks(lesson: Lesson) -> list[Task]:
    """The one version of each question that is printed, and that the worksheet's key answers."""
    return [question.make(question.variants[0]) for question in lesson.questions]


def worksheet_pages(number: int) -> list[Markup]:
    lesson = load(number)
    title = tag("h1", text.LESSON.format(number=number, title=lesson.title))
    return [join(title, _front(lesson)), _back(lesson)]


def _front(lesson: Lesson) -> Markup:
    number, sheet = lesson.number, course.worksheet(lesson.number)
    totals = [None, *(filled(number, heading) for heading in sheet.totals)]
    tasks = (tag("li", filled(number, ask)) for ask, _ in sheet.tasks)
    return join(
        fields(text.NAME, text.DATE),
        tag("p", filled(number, sheet.opening), class_="opening"),
        tag("h2", STEPS[0], " ", tag("span", text.FIRST, class_="small")),
        _asked(lesson.prediction.question, lesson.prediction.options),
        tag("h2", STEPS[1]),
        tag("p", filled(number, sheet.play)),
        tag("h2", STEPS[2]),
        tag("p", filled(number, sheet.experiment)),
        (boxes(label, count) for label, count in sheet.boxes.items()),
        form(totals, ([who] for who in text.WHO)),
        tag("h2", STEPS[3]),
        tag(
            "div",
            tag("ol", tasks, type="a", class_="tasks"),
            tag("div", DRAWINGS[number](), class_="drawing"),
            class_="work",
        ),
        tag("p", text.TURN_OVER, class_="small foot"),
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
        tag("h2", STEPS[4]),
        tag("p", filled(lesson.number, reminder), class_="reminder") if reminder else None,
        tag("ol", questions, class_="tasks"),
        tag("h2", STEPS[5]),
        lesson.exit.question,
        [tag("div", class_="line")] * EXIT_LINES,
    )


def _asked(prompt: Markup, options: Sequence[Option] = ()) -> Markup:
    """A board or a table goes beside the words, to leave room for writing."""
    ticks = tag("ul", (tag("li", option.label) for option in options), class_="options")
    words = tag("div", Markup(_FIGURE.sub("", prompt)), ticks if options else None, class_="prompt")
    return tag("div", words, map(Markup, _FIGURE.findall(prompt)), class_="beside")
