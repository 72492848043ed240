"""The two ways to write a question, which a lesson and a teacher's own list share."""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, LessonError, Option, simple_task
from gamecore.classroom.questions.variants import UNNAMED, F, Question, Task, calls, made
from gamecore.classroom.school.record import checked_id
from gamecore.core.language import _
from gamecore.ui.kit.notebook_cell import running_cell
from gamecore.ui.lessons.content import Content, Part, Step, StepKind


class Questions:
    """Questions that belong to no lesson, so that no pupil meets them before a test."""

    _level = 0

    def __init__(self) -> None:
        self._content = Content(0)

    def ask(
        self,
        question: str | FillIn,
        answer: str | bool | float | None = None,
        *,
        hint: str = "",
        solution: str = "",
        slips: Mapping[Any, str] | None = None,
        wrong: str | Sequence[str | bool | float] = (),
        id: str = "",
    ) -> None:
        """A question in one line: `lesson.ask("Two coins. Chance of two heads?", "1/4")`.

        The answer is exact. If you have rounded it, say so: `"about 33%"`.
        `slips={"1/3": "Heads-tails can come in two ways."}` gives a wrong answer its own hint. For
        an answer in words, list the other options as `wrong=["…", "…"]`. With an `id`, pupils keep
        their marks when you reword it. A figure to fill in needs no answer.
        """
        task: Task
        if isinstance(question, FillIn) or wrong:
            task = (
                choice_of(question, answer, wrong, hint, solution)
                if isinstance(question, str)
                else question
            )
            stem = f"{UNNAMED}{zlib.crc32(task.key.encode()):x}"
        else:
            task = simple_task(question, answer, hint, solution, slips or {})
            stem = f"{UNNAMED}{float(task.answer):.6g}".replace("+", "")
        self._content.begin_run(running_cell())
        taken = {step.id for step in self._content.steps}
        name = id or next(each for n in count(1) if (each := f"{stem}-{n}") not in taken)
        self._keep(Question(name, [task]))

    def question(self, *variants: Any, **values: Iterable[Any]) -> Any:
        """Put this above a function that returns a `Chance`, `Number`, `Count` or `Choice`.

        Each pupil gets one variant. `@lesson.question(dice=[3, 4])` makes one for each value, or
        combination of values; `@lesson.question((11, 20), (14, 25))` one for each tuple. The
        function's name is what stored answers go by, so keep it when you reword the question.
        """
        return decorator(self._keep, variants, values)

    def _keep(self, question: Question) -> None:
        self._add(question.id, "question", asked=question)

    def _add(self, name: str, kind: StepKind, *parts: Part, asked: Question | None = None) -> Step:
        self._content.begin_run(running_cell())
        return self._content.add(Step(checked_id(name), kind, parts, asked, self._level))


def choice_of(
    question: str, answer: object, wrong: Sequence[object], hint: str = "", solution: str = ""
) -> Choice:
    """The options come in the order of their words, which gives nothing away."""
    if answer is None or not wrong:
        raise LessonError(_("Give the right answer, and the others as wrong=[…]."))
    others = [wrong] if isinstance(wrong, str) else sorted(map(str, wrong))
    options = {"right": Option(str(answer), right=True)}
    options |= {f"{zlib.crc32(each.encode()):x}": Option(each, hint) for each in others}
    by_words = sorted(options.items(), key=lambda pair: _in_order(pair[1].label))
    return Choice(question, dict(by_words), solution=solution)


def decorator(
    keep: Callable[[Question], None], variants: Sequence[Any], values: Mapping[str, Iterable[Any]]
) -> Any:
    """With or without brackets, it makes a question of the function below it."""
    if len(variants) == 1 and callable(variants[0]):
        return decorator(keep, (), {})(variants[0])

    def add(make: F) -> F:
        if not (tasks := [made(call) for call in calls(make, variants, values)]):
            raise LessonError(_("A list of a question’s numbers is empty."))
        keep(Question(make.__name__.replace("_", "-"), tasks, make))
        return make

    return add


def _in_order(label: str) -> str:
    """So that 7 comes before 12."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), label)
