"""Which questions the class found hard, as a table."""

from collections.abc import Iterable
from functools import cache

from gamecore.classroom import Record
from gamecore.classroom.hard_questions import Difficulty, hard_questions
from gamecore.markup import Child, Markup, join, tag
from gamecore.ui.classroom import question_text as text
from gamecore.ui.classroom.text import OUT_OF
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.lessons.model import Choice, Question, Task
from gamecore.ui.lessons.prose import plain_text
from gamecore.ui.typeset import note, table


def question_table(records: Iterable[Record]) -> Markup | None:
    questions = hard_questions(records, _slip_name)
    if not questions:
        return None
    shown = table(text.QUESTION_HEADINGS, map(_row, questions))
    heading = tag("h3", text.HARD_QUESTIONS)
    return tag("div", heading, shown, note(text.HARDEST_FIRST), class_="gc-questions")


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
    title = text.QUESTION if each.key in numbers else text.OTHER_QUESTION
    slip = each.common_slip
    said = text.SAME_SLIP if slip and slip.named else text.SAME_ANSWER
    return [
        [
            tag("b", title.format(lesson=each.lesson, number=numbers.get(each.key))),
            tag("div", each.question),
        ],
        OUT_OF.format(part=each.tried, whole=each.handed_in),
        _bar(each.first_try_right, each.tried),
        OUT_OF.format(part=each.right, whole=each.tried),
        said.format(pupils=slip.pupils, words=slip.words) if slip else "–",
    ]


def _bar(part: int, whole: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{part / whole:.0%}"), class_="gc-share")
    return join(OUT_OF.format(part=part, whole=whole), bar)
