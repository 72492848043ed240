"""The year at a glance: a row for each pupil, and a column for each lesson and its practice."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.school.classes import SchoolClass
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import PRACTICE
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.output import file_link
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.homework import LessonAt, practised
from gamecore.ui.classroom.pupil_progress import answers_of


@dataclass(frozen=True, order=True)
class _Column:
    lesson: int
    is_practice: bool
    out_of: int
    """0 if the lesson is not here."""

    @property
    def title(self) -> str:
        name = _("Practice {number}") if self.is_practice else _("Lesson {number}")
        name = name.format(number=self.lesson)
        return _("{title} (of {most})", title=name, most=self.out_of) if self.out_of else name


def markbook(
    school_class: SchoolClass,
    pupils: Sequence[Pupil],
    sheets: Sequence[Sheet],
    lesson_at: LessonAt,
    first_try: bool,
) -> Markup:
    if not pupils:
        return tag("p", _("This class has no pupils yet."))
    marks: dict[str, dict[_Column, int]] = {pupil.key: {} for pupil in pupils}
    for sheet in sheets:
        marks[sheet.pupil.key] |= _marks(sheet, lesson_at, first_try)
    columns = sorted({column for each in marks.values() for column in each})
    titles = [column.title for column in columns]
    rows = [
        (pupil, [marks[pupil.key].get(column) for column in columns])
        for pupil in sorted(pupils, key=by_label)
    ]
    shown = table((_("Pupil"), *titles), ((p.for_teacher, *map(_cell, row)) for p, row in rows))
    cells = ((p.label, p.called, *("" if m is None else m for m in row)) for p, row in rows)
    content = as_csv([(_("label"), _("name"), *titles), *cells])
    name = file_name(_("markbook-first-try") if first_try else _("markbook"), school_class)
    how = _(
        "A lesson counts its questions, and its practice the kinds of question that are mastered. "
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
def _cell(mark: int | None) -> Markup:
    return tag("td", "–" if mark is None else str(mark))


@lru_cache(maxsize=3_000)
def _marks(sheet: Sheet, lesson_at: LessonAt, first_try: bool) -> dict[_Column, int]:
    if (number := sheet.record.lesson) == PRACTICE:
        done = (each for each in practised([sheet], lesson_at) if each.topics)
        return {_Column(each.lesson, True, each.topics): each.mastered for each in done}
    given = answers_of(sheet, lesson := lesson_at(number))
    right = sum(each.first_try_right if first_try else each.right for each in given)
    return {_Column(number, False, len(given) if lesson else 0): right}
