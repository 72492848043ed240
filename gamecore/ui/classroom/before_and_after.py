"""What has changed between the check before a path and the one after it."""

from collections.abc import Iterator, Sequence

from gamecore.classroom.school.record import Answered
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.homework import LessonAt, out_of
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.matching import place_of


def before_and_after(checks: Sequence[int], sheets: Sequence[Sheet], lesson_at: LessonAt) -> Markup:
    begun = {sheet.record.lesson for sheet in sheets}
    tables = [
        (heading(after.title), _table(before, after, sheets))
        for after in filter(None, map(lesson_at, checks))
        if (before := lesson_at(after.before)) and begun & {before.number, after.number}
    ]
    how = _(
        "The columns count right answers. The change counts only pupils who answered that question "
        "both times. We wrote these questions ourselves, and they are not validated. A change of a "
        "few pupils can be luck."
    )
    nothing = tag("p", _("Nobody has begun a check yet. Each path has one on the start page."))
    return join(tag("div", tables, class_="gc-questions"), note(how)) if tables else nothing


def _table(before: Content, after: Content, sheets: Sequence[Sheet]) -> Markup:
    headings = _("Misconception"), _("Before"), _("After"), _("Learnt"), _("Lost"), _("Change")
    return table(headings, _rows(before, after, sheets))


def _rows(before: Content, after: Content, sheets: Sequence[Sheet]) -> Iterator[list[Child]]:
    for topic in after.topics:
        then, now = (_answers(each, topic.question.id, sheets) for each in (before, after))
        both = [(then[pupil].right, now[pupil].right) for pupil in then.keys() & now.keys()]
        learnt, lost = both.count((False, True)), both.count((True, False))
        counts = (
            out_of(sum(given.right for given in each.values()), len(each)) if each else "–"
            for each in (then, now)
        )
        change = ("+" if learnt > lost else "") + decimal(learnt - lost)
        yield [topic.name, *counts, *((decimal(learnt), decimal(lost), change) if both else "–––")]


def _answers(check: Content, name: str, sheets: Sequence[Sheet]) -> dict[str, Answered]:
    """By the pupil's key. Only the first try counts, even where two files were made one."""
    question = check.asked.get(name)
    theirs = (sheet for sheet in sheets if sheet.record.lesson == check.number)
    given = {s.pupil.key: place_of(check, question, s.record).given for s in theirs if question}
    return {key: Answered("", each.tries[:1]) for key, each in given.items() if each.tries}
