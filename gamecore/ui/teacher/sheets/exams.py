"""A test's versions on paper, and their worked keys."""

from collections.abc import Callable, Iterator, Sequence

from gamecore.classroom.questions.exam import LETTERS, Exam
from gamecore.classroom.questions.variants import Task, worth
from gamecore.core.language import _
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import sentence
from gamecore.ui.teacher.sheets.marked import key_height, room_for, to_answer, worked
from gamecore.ui.teacher.sheets.paper import fields
from gamecore.ui.teacher.sheets.questions import paged, text_height

ROOM, EXTRA_ON_FRONT = 243, 22
"""In mm: on a page, and for the name and the instructions."""


def exam_pages(exam: Exam, versions: Sequence[int], title: str) -> list[Markup]:
    """All versions break at the same questions, and each fills whole leaves or a single page."""
    known = [topic.background for topic in exam.topics]

    def height(at: int, task: Task) -> float:
        """With room for the background, in case this question is the first on its page."""
        return room_for(task) + (text_height(known[at]) + 6 if known[at] else 0)

    def item(at: int, task: Task) -> Markup:
        (page,) = (places for places in breaks if at in places)
        is_new = known[at] and known[at] not in known[page[0] : at]
        return to_answer(task, tag("p", sentence(known[at]), class_="reminder") if is_new else None)

    how = _(
        "Show your working. Give each answer exactly, or to at least three significant figures."
    )
    total = _("Marks out of {total}", total=sum(map(worth, exam.version(0))))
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
    breaks, title = (
        _breaks(exam, lambda __, task: key_height(task), 0),
        _("Key: {title}", title=title),
    )
    parts = {
        at: [*_lists(exam.version(at), breaks, lambda __, task: worked(task))] for at in versions
    }
    return [page for at in versions for page in _framed(exam, at, title, parts[at])]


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
