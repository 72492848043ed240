"""What only the teacher sees: where each pupil is, and who is stuck."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.record import EVERY_STEP, EXIT, Answered, Record
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import table
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.matching import differences, place_of

STUCK_AFTER = 2
"""Wrong tries."""
LONGEST_QUOTE = 40


def step_title(lesson: Content, step: Step) -> str:
    headings = re.findall(r"^##+ +(.+)", step.introduction, re.MULTILINE)
    if step.question:
        title = _("Question {number}", number=lesson.questions.index(step.question) + 1)
    else:
        title = headings[-1] if headings else step.id
    return _("{number}. {title}", number=lesson.steps.index(step) + 1, title=title)


def pupils_by_step(
    lesson: Content, sheets: Sequence[Sheet], joined: Sequence[Pupil], held: Sequence[str]
) -> list[tuple[str, bool, list[str]]]:
    """For each step that has pupils or is held: its title, whether it is held, and their names."""
    at: defaultdict[Step | None, list[str]] = defaultdict(list)
    untold: list[str] = []
    for sheet in sheets:
        names = (
            untold if EVERY_STEP in sheet.record.passed else at[lesson.waiting_step(sheet.record)]
        )
        names.append(sheet.pupil.for_teacher)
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
            [(tag("span", name, class_="gc-chip"), " ") for name in names],
        )
        for title, held, names in rows
    )
    shown = table((_("Step"), _("Pupils"), _("Who")), lines, class_="gc-places")
    return join(heading(_("Who is where")), shown)


def stuck_pupils(lesson: Content, sheets: Sequence[Sheet]) -> list[tuple[int, str, Answered, bool]]:
    """The question's number, the pupil, their tries, and whether they have skipped it since."""
    return [
        (number, sheet.pupil.for_teacher, answered, question.id in sheet.record.passed)
        for number, question in enumerate(lesson.questions, 1)
        for sheet in sheets
        if not (answered := answers_of(sheet, lesson)[number - 1]).right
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


@lru_cache(maxsize=3_000)  # One pupil's answer has the whole class drawn again.
def answers_of(sheet: Sheet, lesson: Content | None) -> Sequence[Answered]:
    if not lesson:
        return list(sheet.record.questions.values())
    return [place_of(lesson, each, sheet.record).given for each in lesson.questions]
