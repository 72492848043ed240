"""A class's answers as a spreadsheet for the teacher."""

from collections.abc import Sequence

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.pooling.pool import listed_scores
from gamecore.classroom.school.classes import SIMULATED, SchoolClass
from gamecore.classroom.school.merging import result_of
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import BOT, EVERY_STEP, PRACTICE
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.output import file_link
from gamecore.drawing.typeset import note
from gamecore.ui.classroom.homework import LessonAt, Practised, practised
from gamecore.ui.classroom.markbook import file_name
from gamecore.ui.classroom.pupil_progress import answers_of, exit_answer, step_title
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.earlier_work import earlier_lines
from gamecore.ui.lessons.matching import predicted

FORMAT = 2
Cells = dict[str, str | int]
"""A row's cells by their headings. The others stay empty."""


def export_link(group: SchoolClass, sheets: Sequence[Sheet], lesson_at: LessonAt) -> Markup:
    if not sheets:
        return tag("p", _("There are no answers to export yet."))
    holds = _(
        "A row for each pupil and lesson, and one for its practice. Excel, Numbers and "
        "LibreOffice open it."
    )
    name = file_name(_("class-results"), group) + ".csv"
    content = _spreadsheet(sheets, lesson_at, group.key == SIMULATED)
    link = file_link(_("Download the class’s results"), name, "text/csv", content)
    return join(tag("p", link), note(holds))


def _spreadsheet(sheets: Sequence[Sheet], lesson_at: LessonAt, simulated: bool) -> bytes:
    in_order = sorted(sheets, key=lambda sheet: (sheet.record.lesson, sheet.pupil.called))
    done = [(s, lesson_at(s.record.lesson)) for s in in_order if s.record.lesson != PRACTICE]
    practice = practised([s for s in sheets if s.record.lesson == PRACTICE], lesson_at)
    most = max((len(answers_of(*each)) for each in done), default=0)
    headings = [
        *(_("name"), _("label"), _("lesson"), _("step")),
        *(_("prediction"), _("successes"), _("tries"), _("scores")),
        *(_("right first time"), _("right in the end"), _("questions")),
        *(title for number in range(1, most + 1) for title in _question_headings(number)),
        *(_("exit answer"), _("bot"), _("mastered"), _("topics"), _("last got wrong")),
        _("earlier work"),
    ]
    rows = [*(_lesson_cells(*each) for each in done), *map(_practice_cells, practice)]
    ending = _("yes") if simulated else _("no"), f"gamecore class {FORMAT}"
    lines = ([*(row.get(each, "") for each in headings), *ending] for row in rows)
    return as_csv([[*headings, _("simulated"), "format"], *lines])


def _question_headings(number: int) -> list[str]:
    titles = _("Q{number} right"), _("Q{number} tries"), _("Q{number} last answer")
    return [title.format(number=number) for title in titles]


def _whose(pupil: Pupil, lesson: int) -> Cells:
    return {_("name"): pupil.called, _("label"): pupil.label, _("lesson"): lesson}


def _lesson_cells(sheet: Sheet, lesson: Content | None) -> Cells:
    record, given = sheet.record, answers_of(sheet, lesson)
    cells: Cells = {
        **_whose(sheet.pupil, record.lesson),
        _("prediction"): predicted(lesson or Content(record.lesson), record).typed,
        _("right first time"): sum(each.first_try_right for each in given),
        _("right in the end"): sum(each.right for each in given),
        _("questions"): len(given),
        _("exit answer"): exit_answer(lesson, record),
        _("bot"): record.written[BOT].answer if BOT in record.written else "",
    }
    result = sheet.results[-1] if sheet.results else None
    if lesson:
        result = result_of(record, lesson.pooling.setup) if lesson.pooling else None
        cells[_("earlier work")] = " | ".join(line for __, line in earlier_lines(lesson, record))
        if EVERY_STEP not in record.passed:
            step = lesson.waiting_step(record)
            cells[_("step")] = step_title(lesson, step) if step else _("Finished")
    if result:
        cells[_("successes")] = "" if result.scores else result.successes
        cells |= {_("tries"): result.tries, _("scores"): listed_scores(result)}
    for number, each in enumerate(given, 1):
        if each.tries:
            right, tries, last = _question_headings(number)
            # In quotation marks, or a spreadsheet would turn 1/6 into a date.
            typed = _("“{words}”", words=each.tries[-1].typed)
            cells |= {right: int(each.right), tries: len(each.tries), last: typed}
    return cells


def _practice_cells(each: Practised) -> Cells:
    return {
        **_whose(each.pupil, each.lesson),
        _("step"): _("Practice"),
        _("right first time"): each.right,
        _("questions"): each.asked,
        _("mastered"): each.mastered,
        _("topics"): each.topics,
        _("last got wrong"): "; ".join(each.wrong),
    }
