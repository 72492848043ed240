"""Shows work that the lesson no longer asks for: beside its step, or at the end if that is gone."""

from collections.abc import Iterable, Iterator

from gamecore.classroom.school.merging import results_in
from gamecore.classroom.school.record import RESULT, Answered, Record, stem
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.typeset import note
from gamecore.ui.kit.widgets import Html
from gamecore.ui.lessons.content import Content, Step
from gamecore.ui.lessons.matching import earlier_work
from gamecore.ui.lessons.step_panel import StepPanel


def earlier_work_beside(panel: StepPanel, step: Step) -> list[Html]:
    shown, reworded = Html(), Html()

    def update() -> None:
        homes = {RESULT if each.kind == "pool" else each.id: each for each in panel.lesson.steps}
        if step.asked and (place := panel.place(step.asked)).reworded:
            then = _("When you answered, this read: “{words}”", words=place.given.question)
            reworded.set(note(then))
        if step.kind in ("pool", "question", "exit", "finish"):
            lines = earlier_lines(panel.lesson, panel.record)
            at_end = step if step.kind == "finish" else None
            shown.set(
                earlier_work_list(
                    line for key, line in lines if homes.get(stem(key), at_end) is step
                )
            )

    panel.follow(update)
    return [reworded, shown]


def earlier_lines(lesson: Content, record: Record) -> Iterator[tuple[str, str]]:
    """Each entry's id, and a line about it."""
    for key, given in earlier_work(lesson, record).items():
        yield key, earlier_line(record, key, given)
    for key, result in results_in(record).items():
        if not lesson.pooling_of(result.setup):
            line = (
                _("{title}. Rounds: {tries:,}. Code: {code}")
                if result.scores
                else _("{title}: {successes:,} of {tries:,}. Code: {code}")
            )
            yield (
                key,
                line.format(title=record.written[key].question, code=result.code, **vars(result)),
            )


def earlier_line(record: Record, key: str, given: Answered) -> str:
    marks = {True: "✓ ", False: "✗ "} if key in record.questions else {}
    texts = [marks.get(each.right, "") + each.typed for each in given.tries] + record.drafts(key)
    return _("“{question}” Answered: {answers}", question=given.question, answers="; ".join(texts))


def earlier_work_list(lines: Iterable[str]) -> Markup | None:
    items = [tag("li", line) for line in lines]
    why = _(
        "The lesson has been changed, or differs in the other language. This earlier work of yours "
        "is kept:"
    )
    return tag("div", tag("p", why), tag("ul", items), class_="gc-earlier") if items else None
