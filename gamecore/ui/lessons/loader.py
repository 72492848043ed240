"""Reads a lesson from its notebook, by running its cells without showing anything."""

import io
import re
from contextlib import redirect_stdout
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from gamecore.classroom.notebooks import Notebook, find
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.errors import GameError
from gamecore.core.language import _, speaking
from gamecore.core.watchdog import Watchdog
from gamecore.ui.lessons.content import Content, being_read

PYTHON_TAG = "python"
"""From the first cell with this tag on, the cells are the pupil's to change, and are not run."""
SECONDS_PER_CELL = 60
_OWN_KEY = re.compile(r"(?m)^(answer|worksheet)_key\(")
"""Such a cell would read the notebook that it lies in, without end."""
_TITLE = re.compile(r"#[^:\n]*:(.+)")


def load(number: int) -> Content:
    """A copy, since what is cached about one lesson includes its translations."""
    return replace(read(find(number)))


@lru_cache(maxsize=250)  # The whole course in both languages, with room for hers.
def read(notebook: Notebook) -> Content:
    lessons: list[Content] = []
    names = {"__name__": "__lesson__"}
    above: list[str] = []
    token = being_read.set(lessons)
    try:
        for cell in takewhile(lambda cell: PYTHON_TAG not in cell.tags, notebook.cells):
            if cell.kind == "markdown" and "lab-only" not in cell.tags:
                above.append(cell.source)
            elif cell.kind == "code" and not _OWN_KEY.search(cell.source):
                before = len(lessons[-1].steps) if lessons else 0
                _run(cell.source, names, f"{notebook.path.name}, {cell.name}", notebook.language)
                steps = lessons[-1].steps[before:] if lessons else []
                if len(steps) == 1 and (comment := _TITLE.match(cell.source)):
                    steps[0].title = comment[1].strip()
                for step in steps:
                    step.introduction, above = "\n\n".join(above), []
    finally:
        being_read.reset(token)
    if not lessons:
        message = _("{name} must begin its lesson above the Python part.", name=notebook.path.name)
        raise LessonError(message)
    lessons[-1].notebook = notebook
    return lessons[-1]


def _run(source: str, names: dict[str, str], where: str, language: str) -> None:
    try:
        code = compile(source, "<cell>", "exec")
        with redirect_stdout(io.StringIO()), speaking(language):
            Watchdog(SECONDS_PER_CELL).run(lambda: exec(code, names), lambda: _("It"))
    except Exception as error:
        raise mistake_in(where, error) from None


def mistake_in(where: str, error: Exception) -> LessonError:
    if isinstance(error, SyntaxError):
        cause = _(
            "Line {line} cannot be read ({error}). Look at its quotes, commas and brackets.",
            line=error.lineno,
            error=error.msg,
        )
    elif isinstance(error, TypeError | NameError):
        cause = _("{error}. Look at its spelling, quotes and commas.", error=str(error).rstrip("."))
    else:
        cause = str(error) if isinstance(error, GameError) else f"{type(error).__name__}: {error}"
    return LessonError(_("There is a mistake in {where}. {cause}", where=where, cause=cause))
