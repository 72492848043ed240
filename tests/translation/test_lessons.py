"""A lesson asks the same in every language, and shows its numbers as the language writes them."""

import pytest

from gamecore.classroom.notebooks import SHIPPED, course
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.core.language import speaking
from gamecore.ui.lessons.loader import load
from tests.translation.showing import texts_of_lesson
from tests.translation.sources import TRANSLATIONS
from tests.translation.wording import english_numbers

every_lesson = pytest.mark.parametrize("number", course(), ids="lesson_{}_".format)


def marking(task):
    if isinstance(task, Choice):
        return [(name, option.right) for name, option in task.options.items()]
    if isinstance(task, FillIn):
        return [marking(gap.task) for gap in task.gaps]
    assert task.mark(task.key)[0].right, task.key
    facts = task.kind, task.answer, task.digits, task.leeway, task.rounding
    return *facts, [*task.slips], [*task.also]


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
            topic.lasting_key: [marking(task) for task in (*question.tasks, *question.variants)]
            for topic in lesson.topics
            if (question := topic.question)
        },
    }


@pytest.mark.parametrize("language", TRANSLATIONS)
@every_lesson
def test_every_variant_has_the_same_answer_and_slips(number, language):
    english = substance(number)
    with speaking(language):
        assert load(number).notebook.path.parent == SHIPPED / language / "lessons"
        assert substance(number) == english


@every_lesson
def test_a_german_lesson_writes_german_numbers(number):
    with speaking("de"):
        texts = texts_of_lesson(number)
        assert {found[0]: text for text in texts if (found := english_numbers(text))} == {}
