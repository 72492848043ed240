"""A question with its marks and room to answer, and its entry in a key. Heights are in mm."""

import math
from typing import cast

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Asked, Typed, Written
from gamecore.classroom.questions.variants import Task, worth
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import prose, sentence
from gamecore.ui.teacher.keys import answer_of, working_of
from gamecore.ui.teacher.sheets.questions import LINE, height_of, on_paper, text_height

SMALL = 0.75
"""The height of small print, compared with the same words at the usual size."""
WORKING = 24
INDENTED = 1.1
"""A part's lines are shorter, so there are more."""


def to_answer(task: Task, above: Child = None) -> Markup:
    if isinstance(task, Parts):
        parts = tag("ol", map(to_answer, task.parts), class_="tasks parts")
        return tag("li", above, on_paper(_stem(task)), parts, class_="in-parts")
    answer = tag("p", _("Answer:"), class_="answer") if isinstance(task, Typed) else None
    style = None if isinstance(task, Typed | Written) else "choice"
    return tag("li", above, on_paper(task), _worth(task), answer, class_=style)


def room_for(task: Task) -> float:
    if isinstance(task, Parts):
        parts = (room_for(each) + (INDENTED - 1) * height_of(each) for each in task.parts)
        return height_of(_stem(task)) + 4 + sum(parts)
    return height_of(task) + (WORKING if isinstance(task, Typed | Written) else 4 + LINE)


def worked(task: Task) -> Markup:
    asked = tag("div", prose(task.prompt), class_="small")
    if isinstance(task, Parts):
        parts = tag("ol", map(worked, task.parts), class_="tasks parts")
        return tag("li", asked, parts, class_="choice in-parts")
    slips = [tag("li", sentence(line)) for line in _slips(task)]
    has_answer = not isinstance(task, FillIn | Written)
    words = (
        asked,
        tag("div", answer_of(task, _digits(task)), class_="key") if has_answer else None,
        working_of(task),
        tag("div", _("Common wrong answers:"), tag("ul", slips), class_="small") if slips else None,
    )
    picture = task.solved if isinstance(task, FillIn) else None
    both = tag("div", tag("div", words), picture, class_="beside")
    return tag("li", both, _worth(task, _scheme(task)), class_="choice")


def key_height(task: Task) -> float:
    if isinstance(task, Parts):
        return SMALL * text_height(task.prompt) + 4 + sum(map(key_height, task.parts))
    if isinstance(task, FillIn):
        words = text_height(f"{task.prompt}\n\n{task.working}", beside=True)
        return max(height_of(task), words) + 6 + LINE
    small = sum(map(text_height, (task.prompt, *_slips(task))))
    key = task.scheme if isinstance(task, Written) else [task.key]
    return SMALL * small + sum(map(text_height, (*key, task.working))) + 4 + 3 * LINE


def _stem(task: Parts) -> Task:
    return cast(Task, Asked(task.prompt, picture=task.picture))


def _worth(task: Task, scheme: str = "") -> Markup:
    marks = ngettext("{count} mark", "{count} marks", worth(task))
    return tag("p", f"{marks}: {scheme}" if scheme else marks, class_="small worth")


def _scheme(task: Task) -> str:
    if isinstance(task, FillIn):
        return "" if task.worth else _("one for every two boxes")
    has_method = isinstance(task, Typed) and worth(task) > 1
    method = _("one for the answer, the rest for the method") if has_method else ""
    follows = _("also if it follows from a wrong earlier answer") if task.follows else ""
    return "; ".join(filter(None, (method, follows)))


def _digits(task: Task) -> str:
    """The answer as a decimal, to check a pupil's three digits by."""
    if not isinstance(task, Typed) or task.kind == "count" or not task.answer:
        return ""
    written = decimal(task.answer, max(1, 3 - math.floor(math.log10(abs(float(task.answer))))))
    return "" if task.key.endswith(written) else _("(as a decimal: {value})", value=written)


def _slips(task: Task) -> list[str]:
    if isinstance(task, Typed):
        return [f"{task.written(slip)}: {hint}" for slip, hint in task.slips.items()]
    return []
