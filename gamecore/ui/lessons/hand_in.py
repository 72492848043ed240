"""The exit question, and the one file that holds everything the pupil entered."""

from urllib.parse import quote

import ipywidgets

from gamecore.classroom.record import MAX_LINE
from gamecore.drawing.markup import tag
from gamecore.drawing.prose import plain_text
from gamecore.drawing.typeset import note
from gamecore.language import _
from gamecore.ui.kit.widgets import Html, column
from gamecore.ui.lessons.desk import EXIT
from gamecore.ui.lessons.step import Step


def build(step: Step) -> list[ipywidgets.Widget]:
    desk, question = step.desk, step.desk.lesson.exit.question
    written = desk.record.written.get(EXIT)
    answer = ipywidgets.Textarea(
        written.answer if written else "", description=_("In your own words"), rows=3
    )
    prompt, download = Html(live=True), Html()

    def keep() -> None:
        with step.recording() as record:
            record.write(EXIT, plain_text(question), answer.value)
        if len(answer.value) > MAX_LINE:
            step.tell(
                _(
                    "Only the first {limit:,} characters are kept. Please make your answer "
                    "shorter.",
                    limit=MAX_LINE,
                )
            )

    def update() -> None:
        record, ready = desk.record, bool(answer.value.strip())
        prompt.set(
            tag(
                "p",
                tag(
                    "b",
                    _(
                        "Now download your answers, and hand the file in. An online notebook may "
                        "keep nothing."
                    ),
                )
                if ready
                else _("Write one or two sentences. Then download your answers."),
            )
        )
        # The file travels inside the link, so it needs no server and survives a dead kernel.
        link = tag(
            "a",
            _("Download my answers"),
            href=f"data:text/plain;charset=utf-8,{quote(record.as_text())}",
            download=record.file_name,
            class_="gc-download gc-ready" if ready else "gc-download",
        )
        holds = _(
            "The file holds your prediction, your result code and your answers ({right} of "
            "{total} questions right). It does not hold your name.",
            right=desk.questions_right,
            total=len(desk.lesson.questions),
        )
        download.set(tag("p", link), note(holds))

    step.watch(answer, keep)
    update()
    step.on_change = update
    step.mention_trouble()
    return [column(Html(question, style="gc-big"), answer, prompt, download, style="gc-card")]
