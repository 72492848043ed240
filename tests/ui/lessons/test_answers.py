"""Every variant's answer. A lesson's own test file may add to `WORKED`, under the same name."""

import random
import statistics
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from gamecore.classroom.notebooks import course
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.ui.lessons.loader import load
from tests.ui.lessons import pupil, working
from tests.ui.lessons.working import cause, hit_counts, numbers, rolls, town

TOPICS = {t.key: t for lesson in map(load, course()) for t in lesson.topics + lesson.retired}
WORKED = dict(working.WORKED)
for path in sorted(Path(__file__).parent.glob("test_lesson_*.py")):
    WORKED |= getattr(import_module(f"tests.ui.lessons.{path.stem}"), "WORKED", {})


def test_every_question_with_numbers_is_worked_out_here():
    asked = (topic for number in course() for topic in load(number).topics)
    assert {topic.key for topic in asked if topic.question.variants[1:]} <= set(WORKED)


@pytest.mark.parametrize("key", WORKED)
def test_every_variant_has_the_right_answer(key):
    for task in TOPICS[key].question.variants:
        worked = WORKED[key](numbers(task.prompt), task)
        if isinstance(task, Choice):
            assert pupil.right_answer(task) == worked, task.prompt
        elif isinstance(task, FillIn):
            assert [gap.task.answer for gap in task.gaps] == worked, task.prompt
            assert task.mark(task.joined([gap.written for gap in task.gaps]))[0].right
        else:
            exact = isinstance(worked, int | float | Fraction | np.number)
            assert float(task.answer) == (pytest.approx(float(worked)) if exact else worked), (
                task.prompt
            )


def test_the_new_questions_in_words():
    def right(key):
        return TOPICS[key].question.tasks[0].key

    counter_example = [0] * 8 + [30] * 2
    assert (statistics.mean(counter_example), sum(counter_example)) == (6, 60)
    assert right("9.what-a-mean-says") == "Together they scored 60 points."
    pairs = [sorted(roll) for roll in rolls(2, 6)]
    assert pairs.count([5, 6]) == 2 * pairs.count([6, 6])
    assert "twice as likely" in right("10.pair-or-double")
    assert cause(town(numbers("10% 90% 40%")), True) < 0.5
    assert "far more rookies" in right("11.base-rate")
    assert hit_counts(20, 0.64)[13:].sum() > 0.5
    assert "may fit a worse shooter" in right("12.not-rejected")
    luck = random.Random(1)
    assert round(statistics.pstdev(luck.gauss(0, 4) for _ in range(10_000))) == 4
    assert right("13.more-flicks") == "About 4°."
