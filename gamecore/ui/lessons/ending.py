"""The exit question, the file that holds all that the pupil entered, and the next pupil."""

from urllib.parse import quote

import ipywidgets

from gamecore.classroom.record import MAX_LINE
from gamecore.drawing.markup import plain_text, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.typeset import note
from gamecore.language import _, ngettext
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons.desk import EXIT
from gamecore.ui.lessons.step import StepPanel


def write(step: StepPanel) -> Widgets:
    written = step.desk.record.written.get(EXIT)
    label = _("In your own words: one or two sentences")
    answer = ipywidgets.Textarea(written.answer if written else "", description=label, rows=3)

    def keep() -> None:
        with step.recording() as record:
            record.write(EXIT, plain_text(prose(step.lesson.exit_question)), answer.value)
        if len(answer.value) > MAX_LINE:
            too_long = _("Only the first {limit:,} characters are kept. Please make it shorter.")
            step.tell(too_long.format(limit=MAX_LINE))

    return [step.watch(answer, keep)]


def finish(step: StepPanel) -> Widgets:
    score, download = Html(live=True, style="gc-big"), Html()

    def update() -> None:
        record, questions = step.desk.record, step.lesson.questions
        right = sum(
            each.id in record.questions and record.questions[each.id].right for each in questions
        )
        said = ngettext(
            "You have {right} of {count} question right.",
            "You have {right} of {count} questions right.",
            len(questions),
            right=right,
        )
        score.set(tag("p", tag("b", said)) if questions else None)
        # The file travels inside the link, so it needs no server and survives a dead kernel.
        address = f"data:text/plain;charset=utf-8,{quote(record.as_text())}"
        look = {"download": record.file_name, "class_": "gc-download gc-ready"}
        holds = _(
            "The file holds your prediction, your result code and your answers, but not your "
            "name. In class, hand it in. An online notebook may keep nothing."
        )
        download.set(
            tag("p", tag("a", _("Download my answers"), href=address, **look)), note(holds)
        )

    step.follow(update)
    step.mention_trouble()
    return [column(score, download, start_afresh(step), style="gc-card")]


def start_afresh(step: StepPanel) -> ipywidgets.Widget:
    def confirm(asking: bool) -> None:
        set_visible(warning, asking)
        set_visible(button, not asking)

    clears = _(
        "This clears the prediction, the result code and all answers of this lesson, so that the "
        "next pupil can begin. Have the answers been handed in?"
    )
    button = step.button(_("Not you? Start afresh"), lambda: confirm(True), style="gc-quiet")
    keep = step.button(_("No, keep everything"), lambda: confirm(False), style="gc-move")
    clear = step.button(_("Yes, clear this lesson"), step.desk.start_afresh)
    warning = column(Html(tag("p", clears, class_="gc-advice")), row(keep, clear))
    confirm(False)
    return column(button, warning)
