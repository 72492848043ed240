"""A test's versions on paper, and their worked keys."""

import math
from collections.abc import Callable, Iterator, Sequence

from gamecore.classroom.questions.exam import LETTERS, Exam
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import Task
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import prose, sentence
from gamecore.ui.teacher.keys import answer_of
from gamecore.ui.teacher.sheets.paper import fields
from gamecore.ui.teacher.sheets.questions import LINE, height_of, on_paper, paged, text_height

SMALL = 0.75
"""The height of small print, compared with the same words at the usual size."""
ROOM, WORKING, EXTRA_ON_FRONT = 243, 24, 22
"""In mm: on a page, for the working of a typed answer, and for the name and the instructions."""


def exam_pages(exam: Exam, versions: Sequence[int], title: str) -> list[Markup]:
    """All versions break at the same questions, and each fills whole leaves or a single page."""
    known = [topic.background for topic in exam.topics]
    notes = ["" if text in known[:at] else text for at, text in enumerate(known)]

    def height(at: int, task: Task) -> float:
        note = text_height(notes[at]) + 6 if notes[at] else 0
        return note + height_of(task) + (WORKING if isinstance(task, Typed) else 4 + LINE)

    def item(at: int, task: Task) -> Markup:
        note = tag("p", sentence(notes[at]), class_="reminder") if notes[at] else None
        answer = tag("p", _("Answer:"), class_="answer") if isinstance(task, Typed) else None
        return tag(
            "li", note, on_paper(task), _worth(task), answer, class_=None if answer else "choice"
        )

    how = _("Show your working. Give each answer exactly, or to at least three significant digits.")
    total = _("Marks out of {total}", total=sum(map(_marks, exam.version(0))))
    front = fields(_("Name"), _("Date"), total), tag("p", how, class_="opening")
    breaks = _breaks(exam, height, EXTRA_ON_FRONT)
    pages: list[Markup] = []
    for at in versions:
        parts = [*_lists(exam.version(at), breaks, item)]
        if len(parts) % 2 and parts[1:]:
            parts.append(tag("p", _("Room for your working"), class_="tasks small"))
        pages += _framed(exam, at, title, [join(front, parts[0]), *parts[1:]])
    return pages


def key_pages(exam: Exam, versions: Sequence[int], title: str) -> list[Markup]:
    breaks, title = _breaks(exam, _key_height, 0), _("Key: {title}", title=title)
    parts = {at: [*_lists(exam.version(at), breaks, _worked)] for at in versions}
    return [page for at in versions for page in _framed(exam, at, title, parts[at])]


def _marks(task: Task) -> int:
    """One for a tick, two for a method and its result, and one for every two boxes."""
    if isinstance(task, FillIn):
        return math.ceil(len(task.gaps) / 2)
    return 1 if isinstance(task, Choice) else 2


def _worth(task: Task) -> Markup:
    return tag("p", ngettext("{count} mark", "{count} marks", _marks(task)), class_="small worth")


def _breaks(exam: Exam, height: Callable[[int, Task], float], taken: float) -> list[range]:
    """By the tallest that any version has, so that they do not depend on which are printed."""
    same_question = enumerate(zip(*map(exam.version, range(len(LETTERS))), strict=True))
    return paged([max(height(at, t) for t in tasks) for at, tasks in same_question], ROOM, taken)


def _lists(
    tasks: Sequence[Task], breaks: Sequence[range], item: Callable[[int, Task], Child]
) -> Iterator[Markup]:
    for places in breaks:
        yield tag("ol", (item(at, tasks[at]) for at in places), class_="tasks", start=places[0] + 1)


def _framed(exam: Exam, at: int, title: str, parts: Sequence[Child]) -> Iterator[Markup]:
    top = tag("h1", tag("span", title), tag("b", LETTERS[at]), class_="version")
    number = exam.number(at)
    for page, part in enumerate(parts, 1):
        foot = _(
            "Version {letter}, page {page} of {pages}. Number: {number}",
            letter=LETTERS[at],
            page=page,
            pages=len(parts),
            number=number,
        )
        yield join(top, part, tag("p", foot, class_="small foot"))


def _worked(_at: int, task: Task) -> Markup:
    slips = [tag("li", sentence(line)) for line in _slips(task)]
    words = (
        tag("div", prose(task.prompt), class_="small"),
        None
        if isinstance(task, FillIn)
        else tag("div", answer_of(task, _digits(task)), class_="key"),
        prose(task.solution),
        tag("div", _("Common wrong answers:"), tag("ul", slips), class_="small") if slips else None,
    )
    picture = task.solved if isinstance(task, FillIn) else None
    both = tag("div", tag("div", words), picture, class_="beside")
    return tag("li", both, _worth(task), class_="choice")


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


def _key_height(_at: int, task: Task) -> float:
    if isinstance(task, FillIn):
        words = text_height(f"{task.prompt}\n\n{task.solution}", beside=True)
        return max(height_of(task), words) + 6 + LINE
    small = sum(map(text_height, (task.prompt, *_slips(task))))
    return SMALL * small + text_height(task.key) + text_height(task.solution) + 4 + 3 * LINE
