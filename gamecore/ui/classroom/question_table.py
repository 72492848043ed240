"""Which questions the class found hard, as a table."""

from collections.abc import Iterable

from gamecore.classroom import Record
from gamecore.classroom.hard_questions import hard_questions
from gamecore.markup import Markup, join, tag
from gamecore.ui.classroom import question_text as text
from gamecore.ui.classroom.text import OUT_OF
from gamecore.ui.typeset import note, table


def question_table(records: Iterable[Record]) -> Markup | None:
    questions = hard_questions(records)
    if not questions:
        return None
    rows = (
        (
            text.QUESTION.format(lesson=each.lesson, question=each.question),
            OUT_OF.format(part=each.tried, whole=each.handed_in),
            _bar(each.first_try_right, each.tried),
            OUT_OF.format(part=each.right, whole=each.tried),
            text.COMMON_SLIP.format(typed=slip[0], pupils=slip[1])
            if (slip := each.common_slip)
            else "–",
        )
        for each in questions
    )
    shown = table(text.QUESTION_HEADINGS, rows)
    return tag(
        "div",
        tag("h3", text.HARD_QUESTIONS),
        shown,
        note(text.HARDEST_FIRST),
        class_="gc-questions",
    )


def _bar(part: int, whole: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{part / whole:.0%}"), class_="gc-share")
    return join(OUT_OF.format(part=part, whole=whole), bar)
