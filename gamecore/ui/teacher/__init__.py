"""The teacher's pages: lesson plans, answer keys, tests, and sheets to print."""

from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.public_calls import check_exports
from gamecore.ui.teacher import blanks
from gamecore.ui.teacher.exam_panel import make_tests
from gamecore.ui.teacher.keys import answer_key, worksheet_key
from gamecore.ui.teacher.plans import course_table, lesson_plan
from gamecore.ui.teacher.sheets.board import board_sheet
from gamecore.ui.teacher.sheets.chooser import printable_sheets

__all__ = [
    "answer_key",
    "blanks",
    "board_sheet",
    "course_table",
    "lesson_plan",
    "make_tests",
    "printable_sheets",
    "worksheet_key",
]
check_exports(__name__, LessonError)
