"""The exit question, and the one file that holds everything the pupil entered."""

from urllib.parse import quote

import ipywidgets

from gamecore.classroom.record import MAX_LINE
from gamecore.markup import tag
from gamecore.ui.lessons import text
from gamecore.ui.lessons.desk import EXIT
from gamecore.ui.lessons.prose import plain_text
from gamecore.ui.lessons.step import Step
from gamecore.ui.typeset import note
from gamecore.ui.widgets import Html, column


def build(step: Step) -> list[ipywidgets.Widget]:
    desk, question = step.desk, step.desk.lesson.exit.question
    written = desk.record.written.get(EXIT)
    answer = ipywidgets.Textarea(
        written.answer if written else "", description=text.IN_YOUR_WORDS, rows=3
    )
    prompt, download = Html(live=True), Html()

    def keep() -> None:
        with step.recording() as record:
            record.write(EXIT, plain_text(question), answer.value)
        if len(answer.value) > MAX_LINE:
            step.tell(text.EXIT_TOO_LONG.format(limit=MAX_LINE))

    def update() -> None:
        record, ready = desk.record, bool(answer.value.strip())
        prompt.set(tag("p", tag("b", text.DOWNLOAD_NOW) if ready else text.WRITE_FIRST))
        # The file travels inside the link, so it needs no server and survives a dead kernel.
        link = tag(
            "a",
            text.DOWNLOAD,
            href=f"data:text/plain;charset=utf-8,{quote(record.as_text())}",
            download=record.file_name,
            class_="gc-download gc-ready" if ready else "gc-download",
        )
        holds = text.FILE_HOLDS.format(right=desk.questions_right, total=len(desk.lesson.questions))
        download.set(tag("p", link), note(holds))

    step.watch(answer, keep)
    update()
    step.on_change = update
    step.mention_trouble()
    return [column(Html(question, style="gc-big"), answer, prompt, download, style="gc-card")]
