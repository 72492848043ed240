"""The exit question, and the score with the file to hand in."""

import ipywidgets

from gamecore.classroom.school.record import EXIT, MAX_LINE
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import tag
from gamecore.drawing.typeset import note
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.widgets import Html, column
from gamecore.ui.lessons.matching import basis
from gamecore.ui.lessons.step_panel import StepPanel, download_link


def write(step: StepPanel) -> Widgets:
    label = _("In your own words: one or two sentences")
    answer = ipywidgets.Textarea(description=label, rows=3)
    place = step.place(step.lesson.asked[EXIT])

    def keep() -> None:
        with step.recording() as record:
            record.write(place.key, place.task.wording, answer.value, basis(place.task))
        if len(answer.value) > MAX_LINE:
            too_long = _("Only the first {limit:,} characters are kept. Please make it shorter.")
            step.tell(too_long.format(limit=MAX_LINE))

    step.keep_typed(answer, place.key, lambda: step.record.text(place.key), keep)
    seen = _("Your teacher can read this, and may show it to the class without your name.")
    return [answer, Html(note(seen) if step.session.is_live else None)]


def finish(step: StepPanel) -> Widgets:
    score, download = Html(live=True, style="gc-big"), Html()

    def update() -> None:
        record, questions = step.record, step.lesson.questions
        right = sum(step.place(each).given.right for each in questions)
        said = ngettext(
            "You have {right} of {count} question right.",
            "You have {right} of {count} questions right.",
            len(questions),
            right=right,
        )
        score.set(tag("p", tag("b", said)) if questions else None)
        holds = (
            _("Your teacher has your answers. The file is for you, or for another device.")
            if step.session.is_live
            else _(
                "The file holds all your work on this page, but not your real name. In class, hand "
                "it in. An online notebook may keep nothing."
            )
        )
        download.set(tag("p", download_link(record, "gc-download gc-ready")), note(holds))

    step.follow(update)
    step.mention_trouble()
    return [column(score, download, style="gc-card")]
