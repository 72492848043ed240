"""What a lesson's notebook is written with. docs/lessons.md shows how."""

from gamecore.classroom.questions import Chance, Choice, Count, Number, Option
from gamecore.drawing.numbers import decimal, percent, share, show, show_number
from gamecore.ui.lessons.author import Lesson
from gamecore.ui.lessons.by_number import lesson

__all__ = [
    "Chance",
    "Choice",
    "Count",
    "Lesson",
    "Number",
    "Option",
    "decimal",
    "lesson",
    "percent",
    "share",
    "show",
    "show_number",
]
