"""Which questions the class found hard, as a table."""

from collections.abc import Iterable
from functools import cache

from gamecore.classroom import Record
from gamecore.classroom.hard_questions import Difficulty, hard_questions
from gamecore.drawing.markup import Child, Markup, join, plain_text, tag
from gamecore.drawing.typeset import note, table
from gamecore.language import _
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Choice, Question, Task


def question_table(records: Iterable[Record]) -> Markup | None:
    questions = hard_questions(records, _slip_name)
    if not questions:
        return None
    shown = table(
        (
            _("Question"),
            _("Tried it"),
            _("Right first time"),
            _("Right in the end"),
            _("Common slip"),
        ),
        map(_row, questions),
    )
    heading = tag("h3", _("Which questions were hard?"))
    return tag(
        "div",
        heading,
        shown,
        note(
            _(
                "The hardest comes first; a question that few tried counts for less. Where "
                "pupils had different numbers, one wording is shown."
            )
        ),
        class_="gc-questions",
    )


def _questions(lesson: int) -> dict[str, Question]:
    return {each.id: each for each in load(lesson).questions} if lesson in NUMBERS else {}


@cache
def _tasks(lesson: int, key: str) -> dict[str, Task]:
    """Each variant by its wording, which is what an answer file holds."""
    question = _questions(lesson).get(key)
    return {plain_text(task.prompt): task for task in question.tasks()} if question else {}


def _slip_name(record: Record, key: str, given: str) -> str | None:
    """A slip's hint names it, and is the same for every variant."""
    task = _tasks(record.lesson, key).get(record.questions[key].question)
    if isinstance(task, Choice):
        return next((option.reply for option in task.options if option.label == given), None)
    if task is None:
        return None
    judgement, hint = task.mark(given)
    return hint if judgement.slip else None


def _row(each: Difficulty) -> list[Child]:
    numbers = {key: number for number, key in enumerate(_questions(each.lesson), 1)}
    title = _("Lesson {lesson}, question {number}") if each.key in numbers else _("Lesson {lesson}")
    slip = each.common_slip
    said = (
        _("{pupils} pupils were told: “{words}”")
        if slip and slip.named
        else _("{pupils} pupils answered “{words}”.")
    )
    return [
        [
            tag("b", title.format(lesson=each.lesson, number=numbers.get(each.key))),
            tag("div", each.question),
        ],
        _("{part:,} of {whole:,}", part=each.tried, whole=each.handed_in),
        _bar(each.first_try_right, each.tried),
        _("{part:,} of {whole:,}", part=each.right, whole=each.tried),
        said.format(pupils=slip.pupils, words=slip.words) if slip else "–",
    ]


def _bar(part: int, whole: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{part / whole:.0%}"), class_="gc-share")
    return join(_("{part:,} of {whole:,}", part=part, whole=whole), bar)
