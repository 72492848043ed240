"""What each skill's test file holds its questions to."""

from fractions import Fraction

import numpy as np
import pytest

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, Written
from gamecore.classroom.questions.variants import parts_of
from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil
from tests.ui.lessons.working import numbers


def answers(part):
    if isinstance(part, Choice):
        return pupil.right_answer(part)
    if isinstance(part, FillIn):
        return [float(gap.task.answer) for gap in part.gaps]
    return float(part.answer)


def near(worked):
    if isinstance(worked, list):
        return [*map(near, worked)]
    is_number = isinstance(worked, int | float | Fraction | np.number)
    return pytest.approx(float(worked), rel=1e-7) if is_number else worked


def check_every_variant(number, name, work):
    """`work` gets the numbers that the wording shows, and the task.

    It returns the answer, or a tuple with one for each part. A choice's is its option's id, a
    picture's a list, and that of a written one whether what it claims is true.
    """
    (question,) = (each for each in load(number).questions if each.id == name)
    for task in question.variants:
        parts = parts_of(task)
        prompts = dict.fromkeys(each.prompt for each in (task, *parts))
        worked = work(numbers(" ".join(prompts)), task)
        for part, found in zip(parts, worked if parts[1:] else [worked], strict=True):
            if isinstance(part, Written):
                assert found, task.wording
            else:
                assert answers(part) == near(found), task.wording
