"""`Skill`: questions at three levels, for practice, tests and worksheets."""

from copy import copy
from typing import Annotated

from gamecore.classroom.questions.variants import LEVELS, SKILLS
from gamecore.core.errors import whole_number
from gamecore.ui.lessons.content import Content, being_read
from gamecore.ui.lessons.own_questions import Questions


class Skill:
    """Begins a notebook in questions/. Its number, from 200 to 299, is its lasting id."""

    def __init__(self, number: int) -> None:
        self._questions = Questions()
        self._questions._content = Content(whole_number("skill", number, SKILLS[0], SKILLS[-1]))
        if (found := being_read.get()) is not None:
            found.append(self._questions._content)

    def level(self, level: Annotated[int, LEVELS[0], LEVELS[-1]]) -> Questions:
        """It has a lesson's `ask` and `question`: `@skill.level(1).question(red=[3, 4])`."""
        questions = copy(self._questions)
        questions._level = level
        return questions
