"""What a lesson's notebook is written with. docs/python/writing-a-lesson.md shows how."""

from gamecore.classroom.pooling.scores import Scores
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import (
    Chance,
    Choice,
    Count,
    LessonError,
    Number,
    Option,
    Written,
)
from gamecore.classroom.questions.variants import more_numbers
from gamecore.core.errors import shown
from gamecore.core.language import _
from gamecore.core.numbers import (
    decimal,
    field,
    in_a_row,
    percent,
    share,
    show,
    show_number,
    significant,
)
from gamecore.core.public_calls import check_exports, check_methods
from gamecore.drawing.typeset import roughly
from gamecore.ui.lessons.content import Paper
from gamecore.ui.lessons.lesson_cells import Check, Lesson
from gamecore.ui.lessons.own_questions import Questions
from gamecore.ui.lessons.practice_panel import practice
from gamecore.ui.lessons.skill_cells import Skill

__all__ = [
    "Chance",
    "Check",
    "Choice",
    "Count",
    "Lesson",
    "Number",
    "Option",
    "Parts",
    "Questions",
    "Scores",
    "Skill",
    "Written",
    "decimal",
    "formatted",
    "in_a_row",
    "more_numbers",
    "percent",
    "practice",
    "roughly",
    "share",
    "show",
    "show_number",
    "significant",
]


def formatted(value: object, form: str = "") -> str:
    """Python's `format`, with the language's signs if the value is a number."""
    try:
        return field(value, form)
    except (TypeError, ValueError, OverflowError):
        message = _("{given} cannot be written in the form {form}.")
        raise LessonError(message.format(given=shown(value), form=shown(form))) from None


check_exports(__name__, LessonError)
check_methods(Paper, LessonError)  # What `Lesson.on_paper` takes.
