"""A lesson asks the same in every language."""

import pytest

from gamecore.classroom.notebooks import SHIPPED, course
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.core.language import speaking
from gamecore.ui.lessons.loader import load
from tests.translation.sources import TRANSLATIONS


def marking(task):
    if isinstance(task, Choice):
        return [(name, option.right) for name, option in task.options.items()]
    if isinstance(task, FillIn):
        return [marking(gap.task) for gap in task.gaps]
    assert task.mark(task.key)[0].right, task.key
    facts = task.kind, task.answer, task.digits, task.leeway, task.rounding
    return *facts, [*task.slips], [*task.also]


def markings(question):
    tasks = *question.tasks, *question.variants
    once = {key: marking(task) for key, task in {id(task): task for task in tasks}.items()}
    return [once[id(task)] for task in tasks]


def substance(number):
    """All that a pupil's stored work, a result code or a test's number depends on."""
    lesson = load(number)
    return {
        "steps": [(step.id, step.kind) for step in lesson.steps],
        "prediction": marking(lesson.prediction),
        "game": lesson.played,
        "pool": (lesson.pooling.setup, lesson.pooling.tries, [*lesson.pooling.buttons]),
        "paper": (len(lesson.paper.tasks), [*lesson.paper.boxes.values()]),
        **{
            topic.lasting_key: markings(question)
            for topic in lesson.topics
            if (question := topic.question)
        },
    }


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("number", course(), ids="lesson_{}_".format)
def test_every_variant_has_the_same_answer_and_slips(number, language):
    english = substance(number)
    with speaking(language):
        assert load(number).notebook.path.parent == SHIPPED / language / "lessons"
        assert substance(number) == english
