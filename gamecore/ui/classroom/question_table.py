"""Which questions the class found hard, as a table."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from gamecore.classroom import Record
from gamecore.classroom.questions.tasks import Choice
from gamecore.classroom.questions.variants import Question
from gamecore.classroom.school.hard_questions import Difficulty, distinct, hard_questions
from gamecore.classroom.school.record import Answered, Try, free_key, stem
from gamecore.core.language import _, current, languages, speaking
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.homework import LessonAt, out_of, short_title
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.matching import earlier_work, place_of


def question_table(records: Iterable[Record], lesson_at: LessonAt) -> Markup | None:
    asked: dict[tuple[int, int, str], tuple[Question, int]] = {}

    def as_asked_now(record: Record) -> Record:
        """Answers to an earlier version of a question get a row of their own."""
        if not (lesson := lesson_at(record.lesson)):
            return record
        answers: dict[str, Answered] = {}
        for each in lesson.questions:
            place = place_of(lesson, each, record)
            answers[each.id] = place.given
            asked[record.lesson, record.sheet, each.id] = each, each.tasks.index(place.task)
        for key in earlier_work(lesson, record).keys() & record.questions.keys():
            answers[free_key(stem(key), answers.keys() | lesson.asked)] = record.questions[key]
        return replace(record, questions={k: given for k, given in answers.items() if given.tries})

    questions = hard_questions(
        map(as_asked_now, distinct(records)),
        lambda record, key, given: _hint_for(asked.get((record.lesson, record.sheet, key)), given),
    )
    if not questions:
        return None
    rows = (_row(each, lesson_at(each.lesson)) for each in questions)
    counts = _("Tried it"), _("Right first time"), _("Right in the end")
    shown = table((_("Question"), *counts, _("Common slip")), rows)
    how = _(
        "The hardest comes first; a question that few tried counts for less. Where pupils had "
        "different numbers, one wording is shown."
    )
    title = heading(_("Which questions were hard?"))
    return tag("div", title, shown, note(how), class_="gc-questions")


@lru_cache(maxsize=5_000)  # A live class's tries come by again every second.
def _hint_for(variant: tuple[Question, int] | None, given: Try) -> str | None:
    """A slip's hint names it, and is the same for every variant."""
    task = variant[0].tasks[variant[1]] if variant else None
    if task is None or isinstance(task, Choice):
        return task.options[given.option].reply if task and given.option else None
    # It was a try as the pupil's page read it, which may be in another language than this one.
    for language in dict.fromkeys((current(), *languages())):
        with speaking(language):
            judgement, hint = task.mark(given.typed)
        if judgement.is_try:
            return hint if judgement.slip else None
    return None


def _row(each: Difficulty, lesson: Content | None) -> list[Child]:
    numbers = {q.id: number for number, q in enumerate(lesson.questions if lesson else (), 1)}
    title = _("{lesson}, not in this version") if lesson else "{lesson}"
    title = _("{lesson}, question {number}") if each.key in numbers else title
    slip = each.common_slip
    said = (
        _("{pupils} pupils were told: “{words}”")
        if slip and slip.named
        else _("{pupils} pupils answered “{words}”.")
    )
    title = title.format(lesson=short_title(each.lesson, lesson), number=numbers.get(each.key))
    return [
        (tag("b", title), tag("div", each.question)),
        out_of(each.tried, each.handed_in),
        _bar(each.first_try_right, each.tried),
        out_of(each.right, each.tried),
        said.format(pupils=slip.pupils, words=slip.words) if slip else "–",
    ]


def _bar(part: int, whole: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{part / whole:.0%}"), class_="gc-share")
    return join(out_of(part, whole), bar)
