"""Which of a pupil's stored answers belong to the lesson as it is now.

Each entry knows what it answered: the words, and a checksum of the right answer. It belongs to a
question that still asks that, in any language. Any other is earlier work, and is never changed.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.practice import Practice, Row
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import (
    MAX_ID,
    UNNAMED,
    Question,
    Task,
    boxes,
    lot,
    parts_of,
)
from gamecore.classroom.school.record import (
    PREDICTION,
    Answered,
    Record,
    Try,
    free_key,
    one_line,
    stem,
)
from gamecore.core.errors import GameError
from gamecore.core.language import languages, speaking
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.loader import load

SHARED_WORDS = 0.5
"""A text that has kept less than this is another one, and not a rewording."""
_WORD = re.compile(r"[0-9]+(?:[.,:][0-9]+)*!?|\w+|[^\w\s.,:;?!‘’“”„'\"]")


@dataclass(frozen=True)
class Place:
    """A pupil's task for one question, and the id under which their work on it is stored.

    The tries name options as this lesson does, or by no id if it no longer has them.
    """

    key: str
    task: Task
    given: Answered
    reworded: bool = False


def basis(task: Task) -> str:
    """What an entry stores of its task, besides the words."""
    choices = (part for part in parts_of(task) if isinstance(part, Choice))
    options = (pair for choice in choices for pair in choice.options.items())
    offered = sorted((name, sorted(_numbers(option.label))) for name, option in options)
    return lot(*_answer(task), *offered).hex()[:8]


def place_of(lesson: Content, question: Question, record: Record) -> Place:
    if found := found_in(work := record.work, lesson, question):
        return found
    key = free_key(question.id, work)
    # A draft of format 2 does not say what it was for.
    return Place(key, question.task(record.sheet, clashing=bool(record.drafts(key))), Answered(""))


def found_in(
    work: Mapping[str, Answered], lesson: Content, question: Question, every: bool = False
) -> Place | None:
    """Among the question's variants in the lesson, or among `every` one."""
    entries = sorted(work.items(), key=lambda pair: not pair[1].right)
    found = (_place(lesson, len(lesson.steps), question, every, *entry) for entry in entries)
    return next(filter(None, found), None)


def practice_of(record: Record, lessons: Iterable[Content]) -> Practice:
    """A question with variants is one topic whatever its numbers. Any other goes by its words."""
    rows = {}
    for lesson in lessons:
        work = Practice(record).worded_rows(lesson.number)
        for topic in lesson.practised:
            question, (task, *others) = topic.question, topic.question.tasks
            if not (others or question.more):
                found = found_in(work, lesson, question)
                key = found.key if found else free_key(question.id[-MAX_ID:], work)
                rows[topic.key] = Row(f"{lesson.number}.{key}", task.wording, basis(task))
    return Practice(record, rows)


def predicted(lesson: Content, record: Record) -> Try:
    """What the pupil picked. It has no option unless the lesson still asks and offers that."""
    question, entry = lesson.asked.get(PREDICTION), record.predictions.get(PREDICTION)
    tries = place_of(lesson, question, record).given.tries if question else ()
    return tries[0] if tries else Try(entry.answer if entry else "", False)


def earlier_work(lesson: Content, record: Record) -> dict[str, Answered]:
    """All that answers nothing which the lesson asks now."""
    return {
        key: given
        for key, given in record.work.items()
        if not any(found_in({key: given}, lesson, each) for each in lesson.asked.values())
    }


def differences(lesson: Content) -> Iterator[str]:
    """The ids of its steps that a translation lacks or asks otherwise. "" is for those it adds."""
    for other in translations(lesson):
        ids = {step.id for step in other.steps}
        for step in lesson.steps:
            if step.asked:
                twin, tasks = _counterpart(lesson, step.asked, other), step.asked.tasks
                same = (
                    twin and len(twin.tasks) == len(tasks) and all(map(_agree, tasks, twin.tasks))
                )
            else:
                same = step.id in ids and lesson.settings(step.kind) == other.settings(step.kind)
            if not same:
                yield step.id
        if len(other.steps) > len(lesson.steps):
            yield ""


@lru_cache(maxsize=100)
def translations(lesson: Content) -> list[Content]:
    """The lesson in its other languages, as far as those can be read."""
    found = []
    for language in set(languages()) - {lesson.language}:
        with suppress(GameError), speaking(language):
            found.append(load(lesson.number))
    return [each for each in found if each.language != lesson.language]


@lru_cache(maxsize=20_000)  # A live class's answers come by again every second.
def _place(
    lesson: Content, steps: int, question: Question, every: bool, key: str, given: Answered
) -> Place | None:
    """`steps` is for the cache, since a lesson grows while its cells run."""
    named = _is_named(question)
    if named and _family(key) != _family(question.id):
        return None
    best, found = 0.0, None
    for name, asked, task in _versions(lesson, question, every):
        likeness = _likeness(given.question, asked.wording)
        if likeness > best and _family(key) == _family(name) and _fits(given, asked):
            best, found = likeness, task
        if best == 1:
            break  # So no other language is read without need.
    # Nothing but a name can tell a rewording from another question with the same answer.
    if found is None or best < (SHARED_WORDS if named else 1):
        return None
    tries = (_as_offered_now(lesson, question, found, each) for each in given.tries)
    return Place(key, found, replace(given, tries=tuple(tries)), best < 1)


def _versions(lesson: Content, question: Question, every: bool) -> Iterator[tuple[str, Task, Task]]:
    """Each variant in each language: the id and the task there, and the same task here."""
    own = question.variants if every else question.tasks
    yield from ((question.id, task, task) for task in own)
    for twin in filter(None, (_counterpart(lesson, question, t) for t in translations(lesson))):
        pairs = zip(twin.variants if every else twin.tasks, own, strict=False)
        yield from ((twin.id, there, here) for there, here in pairs if _agree(there, here))


def _counterpart(lesson: Content, question: Question, other: Content) -> Question | None:
    """One without a name goes by its place among those with its answer, if both have as many."""
    if _is_named(question):
        levels = {topic.question.id: topic.question for topic in other.practised}
        return (other.asked | levels).get(question.id)
    here, there = (
        [q for q in each.questions if not _is_named(q) and _agree(q.tasks[0], question.tasks[0])]
        for each in (lesson, other)
    )
    return dict(zip(here, there, strict=True)).get(question) if len(here) == len(there) else None


def _is_named(question: Question) -> bool:
    return not question.id.startswith(UNNAMED) or bool(question.make)


def _family(key: str) -> str:
    """Without the number of an unnamed question among those with its answer, for it may move."""
    return re.sub(f"^({UNNAMED}.+)-[0-9]+$", r"\1", stem(key))[-MAX_ID:]


def _fits(given: Answered, task: Task) -> bool:
    """Whether the right answer is still the same. Formats 1 and 2 have only the tries to tell."""
    if given.basis:
        return given.basis == basis(task)
    if given.question == one_line(task.wording):
        return True
    if given.tries and isinstance(task, Choice):
        return bool(_option_in(task, given.tries[-1]))
    if given.right:
        return isinstance(task, Typed | FillIn) and task.mark(given.tries[-1].typed)[0].right
    return _numbers(given.question).keys() == _numbers(task.wording).keys()


def _as_offered_now(lesson: Content, question: Question, task: Task, given: Try) -> Try:
    """An option's words are translated, but those of one that was reworded stay as they were."""
    if not isinstance(task, Choice):
        return given
    # A question's tries have their marks. A prediction would get its verdict from the option.
    found = given.option if question.id != PREDICTION and given.option in task.options else ""
    for __, asked, here in _versions(lesson, question, task not in question.tasks):
        if here is task and isinstance(asked, Choice):
            if (name := _option_in(asked, given)) not in task.options:
                continue
            if one_line(asked.options[name].label) == given.typed:
                return Try(one_line(task.options[name].label), given.right, name)
            found = name
    return replace(given, option=found)


def _option_in(task: Choice, picked: Try) -> str:
    labels = {name: one_line(option.label) for name, option in task.options.items()}
    reworded = _likeness(picked.typed, labels.get(picked.option, "")) >= SHARED_WORDS
    same = (name for name, label in labels.items() if label == picked.typed)
    return next(same, picked.option if reworded else "")


def _agree(task: Task, translated: Task) -> bool:
    return _answer(task) == _answer(translated) and _same_numbers(task.wording, translated.wording)


def _likeness(then: str, now: str) -> float:
    """From 0 to 1, by their words. Other numbers make another text."""
    first, second = (_WORD.findall(one_line(each).lower()) for each in (then, now))
    return SequenceMatcher(None, first, second, False).ratio() if _same_numbers(then, now) else 0


def _same_numbers(one: str, other: str) -> bool:
    """Either may write some of them as words."""
    first, second = _numbers(one), _numbers(other)
    return first <= second or second <= first


def _numbers(words: str) -> Counter[str]:
    return Counter(re.findall(r"[0-9]+(?:\.[0-9]+)*", words.replace(",", ".")))


def _answer(task: Task) -> list[str]:
    """In no language's words."""
    if isinstance(task, Parts):
        return [each for part in task.parts for each in _answer(part)]
    if isinstance(task, Choice):
        return [name for name, option in task.options.items() if option.right]
    return [f"{float(box.answer):.9g}" for box in boxes(task)]
