"""Numbers that were printed on tests. Each must give its sheet and its key for good.

For each question, a file holds the numerals in its words, and its answers or its options in order.
"""

import json
import re
from pathlib import Path

import pytest

from gamecore.classroom.notebooks import course
from gamecore.classroom.questions.exam import read_number
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.ui.lessons import Questions
from gamecore.ui.lessons.loader import load

FILES = sorted(Path(__file__).parent.glob("test-numbers-*.json"))
PRINTED = {
    number: sheet for path in FILES for number, sheet in json.loads(path.read_text()).items()
}
SECRET = "SB-KPSS-N27G-HW2N-FV41"
"""With which those of format 2 were made."""


@pytest.fixture(scope="module")
def topics():
    own = Questions()
    own.ask("You toss two coins. What is the chance of two heads?", "1/4")
    own.ask("What is the mean of a die?", "3.5")
    own.ask("Is a 6 rarer than a 1?", "No", wrong=["Yes", "Sometimes"])
    own.ask("A third, as a percentage?", "33%", id="third")
    lessons = map(load, course())
    return [topic for each in lessons for topic in each.topics + each.retired] + own._content.topics


def as_stored(task):
    if isinstance(task, Choice):
        answers = [name + "*" * option.right for name, option in task.options.items()]
    else:
        typed = [gap.task for gap in task.gaps] if isinstance(task, FillIn) else [task]
        answers = [f"{float(each.answer):.7g}" for each in typed]
    return [" ".join(re.findall("[0-9]+", task.prompt)), " ".join(answers)]


@pytest.mark.parametrize("number", PRINTED)
def test_a_printed_number_gives_its_sheet(number, topics):
    exam, at = read_number(number, topics, [SECRET])
    assert [*map(as_stored, exam.version(at))] == [*PRINTED[number].values()]
    assert exam.number(at) == number
