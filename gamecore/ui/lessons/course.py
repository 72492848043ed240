"""Finds a lesson by its number. Only the lesson that is asked for is imported."""

from importlib import import_module

from gamecore.errors import whole_number
from gamecore.ui.lessons.model import Lesson

NUMBERS = range(1, 9)


def load(number: int) -> Lesson:
    number = whole_number("lesson", number, NUMBERS[0], NUMBERS[-1])
    lesson: Lesson = import_module(f"gamecore.ui.lessons.lesson_{number}").LESSON
    return lesson
