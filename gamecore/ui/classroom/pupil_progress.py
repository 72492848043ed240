"""What only the teacher sees: where each pupil is, who is stuck, and the class as a spreadsheet."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.pooling.pool import listed_scores
from gamecore.classroom.school.merging import result_of
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import BOT, EVERY_STEP, EXIT, PRACTICE, Answered, Record
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import table
from gamecore.ui.classroom.homework import LessonAt, Practised, practised
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.earlier_work import earlier_lines
from gamecore.ui.lessons.matching import differences, place_of, predicted

STUCK_AFTER = 2
"""Wrong tries."""
LONGEST_QUOTE = 40
FORMAT = 2


def step_title(lesson: Content, step: Step) -> str:
    headings = re.findall(r"^##+ +(.+)", step.introduction, re.MULTILINE)
    if step.question:
        title = _("Question {number}", number=lesson.questions.index(step.question) + 1)
    else:
        title = headings[-1] if headings else step.id
    return _("{number}. {title}", number=lesson.steps.index(step) + 1, title=title)


def places(
    lesson: Content, sheets: Sequence[Sheet], joined: Sequence[Pupil], held: Sequence[str]
) -> list[tuple[str, bool, list[str]]]:
    """For each step that has pupils or is held: its title, whether it is held, and their names."""
    at: defaultdict[Step | None, list[str]] = defaultdict(list)
    untold: list[str] = []
    for sheet in sheets:
        is_told = EVERY_STEP not in sheet.record.passed
        (at[lesson.waiting_step(sheet.record)] if is_told else untold).append(
            sheet.pupil.for_teacher
        )
    begun = {sheet.pupil.key for sheet in sheets}
    rows = [(_("Not begun"), False, [each.for_teacher for each in joined if each.key not in begun])]
    rows += [
        (step_title(lesson, s), s.id in held, at[s]) for s in lesson.steps if at[s] or s.id in held
    ]
    rows += [(_("Finished"), False, at[None]), (_("Begun, step unknown"), False, untold)]
    return [(title, waits, sorted(names)) for title, waits, names in rows if names or waits]


def who_is_where(rows: Sequence[tuple[str, bool, list[str]]]) -> Markup:
    lines = (
        (
            (title, tag("div", _("held: pupils wait here"), class_="gc-flag") if held else None),
            decimal(len(names)),
            _chips(names),
        )
        for title, held, names in rows
    )
    shown = table((_("Step"), _("Pupils"), _("Who")), lines, class_="gc-places")
    return join(heading(_("Who is where")), shown)


def stuck(lesson: Content, sheets: Sequence[Sheet]) -> list[tuple[int, str, Answered, bool]]:
    """The question's number, the pupil, their tries, and whether they have skipped it since."""
    return [
        (number, sheet.pupil.for_teacher, answered, question.id in sheet.record.passed)
        for number, question in enumerate(lesson.questions, 1)
        for sheet in sheets
        if not (answered := place_of(lesson, question, sheet.record).given).right
        and len(answered.tries) >= STUCK_AFTER
    ]


def who_is_stuck(rows: Sequence[tuple[int, str, Answered, bool]]) -> Markup:
    def line(number: int, name: str, answered: Answered, skipped: bool) -> Markup:
        typed = answered.tries[-1].typed
        said = ngettext(
            "question {number}, {count} wrong try, last “{typed}”",
            "question {number}, {count} wrong tries, last “{typed}”",
            len(answered.tries),
            number=number,
            typed=typed if len(typed) <= LONGEST_QUOTE else f"{typed[:LONGEST_QUOTE]}…",
        )
        return tag("li", tag("b", name), ": ", said)

    now, gone = ([line(*row) for row in rows if row[-1] == skipped] for skipped in (False, True))
    left = ngettext("{count} gave up and went on", "{count} gave up and went on", len(gone))
    return join(
        heading(_("Who is stuck")),
        tag("ul", now) if now else tag("p", _("Nobody, just now.")),
        tag("details", tag("summary", left), tag("ul", gone)) if gone else None,
    )


def split_warning(lesson: Content | None) -> Markup | None:
    if not lesson or not (found := {*differences(lesson)}):
        return None
    steps = [step_title(lesson, step) for step in lesson.steps if step.id in found]
    if "" in found:
        steps.append(_("steps that only the other has"))
    said = _(
        "This lesson differs between the languages: {steps}. Pupils who use the other language get "
        "that version, and their work on it is counted apart. Make the same change in both "
        "notebooks.",
        steps="; ".join(steps),
    )
    return tag("p", said, class_="gc-earlier")


def exit_answer(lesson: Content | None, record: Record) -> str:
    """Empty if it was written for another question."""
    key = (
        place_of(lesson, lesson.asked[EXIT], record).key if lesson and lesson.step("exit") else EXIT
    )
    return record.text(key)


def _chips(names: Sequence[str]) -> Child:
    return [(tag("span", name, class_="gc-chip"), " ") for name in names]


def answers_of(sheet: Sheet, lesson: Content | None) -> list[Answered]:
    if not lesson:
        return list(sheet.record.questions.values())
    return [place_of(lesson, each, sheet.record).given for each in lesson.questions]


def spreadsheet(every_sheet: Sequence[Sheet], lesson_at: LessonAt, simulated: bool) -> bytes:
    """One row for each pupil and lesson, and one more for each lesson that they practised."""
    sheets = [each for each in every_sheet if each.record.lesson != PRACTICE]
    practice = [each for each in every_sheet if each.record.lesson == PRACTICE]

    def answers(sheet: Sheet) -> list[Answered]:
        return answers_of(sheet, lesson_at(sheet.record.lesson))

    def cells(sheet: Sheet) -> Iterator[str | int]:
        record, lesson, given = sheet.record, lesson_at(sheet.record.lesson), answers(sheet)
        result = sheet.results[-1] if sheet.results else None
        if lesson:
            result = result_of(record, lesson.pooling.setup) if lesson.pooling else None
        step = lesson.waiting_step(record) if lesson else None
        yield from (sheet.pupil.called, sheet.pupil.label, record.lesson)
        known = lesson and EVERY_STEP not in record.passed
        yield "" if not (lesson and known) else step_title(lesson, step) if step else _("Finished")
        yield predicted(lesson or Content(record.lesson), record).typed
        yield result.successes if result and not result.scores else ""
        yield from (result.tries, listed_scores(result)) if result else ("", "")
        yield sum(each.first_try_right for each in given)
        yield from (sum(each.right for each in given), len(given))
        for each in [*given, *[Answered("")] * (most - len(given))]:
            # In quotation marks, or a spreadsheet would turn 1/6 into a date.
            last = _("“{words}”", words=each.tries[-1].typed) if each.tries else ""
            yield from (int(each.right), len(each.tries), last) if last else ("", "", "")
        yield exit_answer(lesson, record)
        yield from (record.text(BOT), "", "", "")
        yield " | ".join(line for __, line in earlier_lines(lesson, record)) if lesson else ""

    def practice_cells(each: Practised) -> list[str | int]:
        shared: list[str | int] = [
            each.pupil.called,
            each.pupil.label,
            each.lesson,
            _("Practice"),
            *[""] * 4,
        ]
        gap = [""] * (len(headings) - len(shared) - 9)
        own: list[str | int] = [each.mastered, each.topics, "; ".join(each.wrong)]
        return [*shared, each.right, "", each.asked, *gap, *own]

    most = max(map(len, map(answers, sheets)), default=0)
    each_question = _("Q{number} right"), _("Q{number} tries"), _("Q{number} last answer")
    headings = [
        *(
            _("name"),
            _("label"),
            _("lesson"),
            _("step"),
            _("prediction"),
            _("successes"),
            _("tries"),
        ),
        _("scores"),
        *(_("right first time"), _("right in the end"), _("questions")),
        *(title.format(number=n) for n in range(1, most + 1) for title in each_question),
        *(_("exit answer"), _("bot"), _("mastered"), _("topics"), _("last got wrong")),
        *(_("earlier work"), _("simulated"), "format"),
    ]
    in_order = sorted(sheets, key=lambda sheet: (sheet.record.lesson, sheet.pupil.called))
    rows = [*map(list, map(cells, in_order)), *map(practice_cells, practised(practice, lesson_at))]
    ending = _("yes") if simulated else _("no"), f"gamecore class {FORMAT}"
    filled = ([*row, *[""] * (len(headings) - len(ending) - len(row)), *ending] for row in rows)
    return as_csv([headings, *filled])
