"""What a class has practised, for the teacher's page and her spreadsheet."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass

from gamecore.classroom.questions.practice import RIGHT, STREAK, WRONG, Practice
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import MAX_LESSON
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.typeset import note, table
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.matching import practice_of

LessonAt = Callable[[int], Content | None]


@dataclass(frozen=True)
class Practised:
    """One pupil's practice of one lesson."""

    pupil: Pupil
    lesson: int
    asked: int
    right: int
    topics: int
    """0 if the lesson is not here."""
    wrong: tuple[str, ...]
    """The topics whose last answer was wrong."""
    unfinished: tuple[str, ...]
    """The others that are not mastered."""

    @property
    def mastered(self) -> int:
        return self.topics - len(self.wrong) - len(self.unfinished)


def practised(
    sheets: Sequence[Sheet], lesson_at: LessonAt, only: Container[int] = range(MAX_LESSON + 1)
) -> Iterator[Practised]:
    for sheet in sorted(sheets, key=lambda sheet: sheet.pupil.for_teacher):
        tried = [number for number in Practice(sheet.record).lessons_tried if number in only]
        practice = practice_of(sheet.record, filter(None, map(lesson_at, tried)))
        for number in tried:
            own = (row for key, row in practice.all_marks.items() if key.startswith(f"{number}."))
            marks, lesson = "".join(own), lesson_at(number)
            topics = lesson.topics if lesson else []
            left = [each for each in topics if not practice.has_mastered(each)]
            wrong = [each for each in left if practice.marks(each).endswith(WRONG)]
            yield Practised(
                sheet.pupil,
                number,
                len(marks),
                marks.count(RIGHT),
                len(topics),
                tuple(each.name for each in wrong),
                tuple(each.name for each in left if each not in wrong),
            )


def out_of(part: int, whole: int) -> str:
    return _("{part:,} of {whole:,}", part=part, whole=whole)


def homework(sheets: Sequence[Sheet], lesson_at: LessonAt, on_show: int) -> Markup | None:
    """For the lesson on show, and the last two that were practised. The markbook has the rest."""
    tried = sorted({number for each in sheets for number in Practice(each.record).lessons_tried})
    rows = [
        (
            each.pupil.for_teacher,
            decimal(each.lesson),
            out_of(each.right, each.asked),
            out_of(each.mastered, each.topics) if each.topics else "",
            "; ".join([*(f"{WRONG} {name}" for name in each.wrong), *each.unfinished]),
        )
        for each in practised(sheets, lesson_at, {on_show, *tried[-2:]})
    ]
    headings = _("Pupil"), _("Lesson"), _("Right first time"), _("Mastered"), _("Not yet mastered")
    how = _(
        "A kind of question is mastered after {streak} right first tries in a row, or after one if "
        "its numbers never change. ✗ means that the last was wrong.",
        streak=STREAK,
    )
    shown = tag("div", table(headings, rows), class_="gc-questions")
    return join(shown, note(how)) if rows else None
