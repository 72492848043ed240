"""What a class has practised, for the teacher's page and her spreadsheet."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gamecore.classroom.notebooks import place_in
from gamecore.classroom.questions.picks import Picks
from gamecore.classroom.questions.practice import RIGHT, STREAK, WRONG, Practice
from gamecore.classroom.questions.variants import SKILLS
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import PRACTICE, Record
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note, table
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.matching import practice_of
from gamecore.ui.lessons.skill_picker import picks_named

LessonAt = Callable[[int], Content | None]


@dataclass(frozen=True)
class Practised:
    """One pupil's practice of one lesson or skill."""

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
    level: int
    """The highest that is mastered."""
    marks: tuple[int, int]
    """Earned at the first try, and out of how many."""

    @property
    def mastered(self) -> int:
        return self.topics - len(self.wrong) - len(self.unfinished)


def practised(
    sheets: Sequence[Sheet], lesson_at: LessonAt, only: Container[int] = range(SKILLS.stop)
) -> Iterator[Practised]:
    for sheet in sorted(sheets, key=lambda sheet: sheet.pupil.for_teacher):
        tried = [number for number in Practice(sheet.record).lessons_tried if number in only]
        practice = practice_of(sheet.record, filter(None, map(lesson_at, tried)))
        for number in tried:
            own = {k: row for k, row in practice.all_marks.items() if k.startswith(f"{number}.")}
            marks, lesson = "".join(own.values()), lesson_at(number)
            topics = lesson.practised if lesson else []
            totals = [practice.total(key) for key in own]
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
                max((each.level for each in topics if each not in left), default=0),
                (sum(each[0] for each in totals), sum(each[1] for each in totals)),
            )


def out_of(part: int, whole: int) -> str:
    return _("{part:,} of {whole:,}", part=part, whole=whole)


def short_title(number: int, lesson: Content | None) -> str:
    """A lesson's place on its path, or a skill's name."""
    if lesson:
        return place_in(lesson.title)
    return (_("Skill {number}") if number in SKILLS else _("Lesson {number}")).format(number=number)


def homework_done(
    due: Mapping[Pupil, Picks], sheets: Sequence[Sheet], lesson_at: LessonAt
) -> Markup | None:
    """A table for each homework that somebody has now."""
    records, tables = {sheet.pupil.key: sheet.record for sheet in sheets}, []
    for picks in {str(each): each for each in due.values()}.values():
        lessons = [*filter(None, map(lesson_at, picks))]
        topics = [topic for each in lessons for topic in each.picked(picks[each.number])]
        rows = []
        for pupil in (each for each in due if due[each] == picks):
            practice = practice_of(records.get(pupil.key, Record(PRACTICE)), lessons)
            marks, mastered = (
                "".join(map(practice.marks, topics)),
                sum(map(practice.has_mastered, topics)),
            )
            standing = _("✓ done") if mastered == len(topics) else out_of(mastered, len(topics))
            first = out_of(marks.count(RIGHT), len(marks))
            rows.append(
                (pupil.for_teacher, *((standing, first) if marks else (_("Not begun"), "–")))
            )
        title = picks_named(picks, {each.number: each.title for each in lessons})
        shown = table((_("Pupil"), _("Mastered"), _("Right first time")), rows)
        tables.append((heading(_("Homework: {what}", what=title)), shown))
    return tag("div", tables, class_="gc-questions") if tables else None


def homework(sheets: Sequence[Sheet], lesson_at: LessonAt, on_show: int) -> Markup | None:
    """For the lesson on show, and what pupils have picked last. The markbook has the rest."""
    lessons_of = {each.pupil.key: Practice(each.record).lessons for each in sheets}
    picked = {number for lessons in lessons_of.values() for number in lessons}
    rows = [
        (
            each.pupil.for_teacher,
            short_title(each.lesson, lesson_at(each.lesson)),
            out_of(each.right, each.asked),
            out_of(*each.marks) if each.marks[1] else "",
            out_of(each.mastered, each.topics) if each.topics else "",
            "; ".join([*(f"{WRONG} {name}" for name in each.wrong), *each.unfinished]),
        )
        for each in practised(sheets, lesson_at, {on_show, *picked})
        if each.lesson in (on_show, *lessons_of[each.pupil.key])
    ]
    headings = (
        _("Pupil"),
        _("Practised"),
        _("Right first time"),
        _("Marks"),
        _("Mastered"),
        _("Not yet mastered"),
    )
    how = _(
        "A level or a kind of question is mastered after {streak} right first tries in a row, or "
        "after one if its numbers never change. ✗ means that the last was wrong.",
        streak=STREAK,
    )
    shown = tag("div", table(headings, rows), class_="gc-questions")
    return join(shown, note(how)) if rows else None
