"""The year at a glance: a row for each pupil, and a column for each lesson, skill and test."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.notebooks import place_of_number
from gamecore.classroom.questions.variants import LEVELS, SKILLS
from gamecore.classroom.school.classes import SchoolClass
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import PRACTICE
from gamecore.classroom.school.roster import Sheet
from gamecore.classroom.school.typed_marks import TypedMarks
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.output import file_link
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.homework import LessonAt, Practised, practised, short_title
from gamecore.ui.classroom.pupil_progress import answers_of


@dataclass(frozen=True, order=True)
class _Column:
    place: tuple[int, ...]
    name: str
    out_of: int
    """0 if the lesson is not here."""

    @property
    def title(self) -> str:
        most = self.out_of
        return _("{title} (of {most})", title=self.name, most=most) if most else self.name


def markbook(
    school_class: SchoolClass,
    pupils: Sequence[Pupil],
    sheets: Sequence[Sheet],
    lesson_at: LessonAt,
    first_try: bool,
    typed: TypedMarks,
) -> Markup:
    if not pupils:
        return tag("p", _("This class has no pupils yet."))
    marks: dict[str, dict[_Column, float]] = {pupil.key: {} for pupil in pupils}
    for sheet in sheets:
        marks[sheet.pupil.key] |= _marks(sheet, lesson_at, first_try)
    for test, given in typed.items():
        for key in given.keys() & marks.keys():
            marks[key][_Column((1, test.when), test.name, test.out_of)] = given[key]
    columns = sorted({column for each in marks.values() for column in each})
    titles = [column.title for column in columns]
    rows = [
        (pupil, [marks[pupil.key].get(column) for column in columns])
        for pupil in sorted(pupils, key=by_label)
    ]
    shown = table((_("Pupil"), *titles), ((p.for_teacher, *map(_cell, row)) for p, row in rows))
    cells = (
        (p.label, p.called, *("" if m is None else m if m % 1 else int(m) for m in row))
        for p, row in rows
    )
    content = as_csv([(_("label"), _("name"), *titles), *cells])
    name = file_name(_("markbook-first-try") if first_try else _("markbook"), school_class)
    how = _(
        "A lesson counts its questions, and its practice the kinds of question that are mastered. "
        "A skill shows the highest level that is mastered. "
        "A dash means not begun. A lesson gets its column once somebody has begun it. "
        "An answer to a question that you have changed since is only in the export."
    )
    scrollable = {"tabindex": "0", "role": "region", "aria_label": _("Markbook")}
    link = file_link(_("Download the markbook"), f"{name}.csv", "text/csv", content)
    return join(tag("div", shown, class_="gc-markbook", **scrollable), note(how), tag("p", link))


def by_label(pupil: Pupil) -> tuple[bool, str, str]:
    plain = unicodedata.normalize("NFKD", pupil.label).casefold()  # So that Özil follows Otto.
    return not pupil.label, re.sub("[\u0300-\u036f]", "", plain), pupil.called


def file_name(what: str, school_class: SchoolClass) -> str:
    return "-".join([what, *re.findall(r"\w+", school_class.called), str(date.today())])


@cache  # A year has a thousand, and each pupil's answer draws them all again.
def _cell(mark: float | None) -> Markup:
    return tag("td", "–" if mark is None else decimal(mark))


@lru_cache(maxsize=3_000)
def _marks(sheet: Sheet, lesson_at: LessonAt, first_try: bool) -> dict[_Column, int]:
    if (number := sheet.record.lesson) == PRACTICE:
        return dict(
            _practice(each, lesson_at) for each in practised([sheet], lesson_at) if each.topics
        )
    given = answers_of(sheet, lesson := lesson_at(number))
    right = sum(each.first_try_right if first_try else each.right for each in given)
    place = 0, *place_of_number(number), 0
    return {_Column(place, short_title(number, lesson), len(given) if lesson else 0): right}


def _practice(done: Practised, lesson_at: LessonAt) -> tuple[_Column, int]:
    place, name = (
        (0, *place_of_number(done.lesson), 1),
        short_title(done.lesson, lesson_at(done.lesson)),
    )
    if done.lesson in SKILLS:
        return _Column(place, name, LEVELS[-1]), done.level
    return _Column(place, _("{lesson}, practice", lesson=name), done.topics), done.mastered
