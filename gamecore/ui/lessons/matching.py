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
from itertools import chain

from gamecore.classroom.fill_in import FillIn
from gamecore.classroom.practice import Practice, Row
from gamecore.classroom.questions import Asked, Choice, Typed
from gamecore.classroom.record import (
    MARKS,
    PREDICTION,
    Answered,
    Record,
    Try,
    free_key,
    one_line,
    stem,
)
from gamecore.classroom.variants import Question, Task, lot
from gamecore.errors import GameError
from gamecore.language import languages, speaking
from gamecore.ui.lessons.asking import UNNAMED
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


def basis(task: Asked) -> str:
    """What an entry stores of its task, besides the words."""
    options = task.options.items() if isinstance(task, Choice) else ()
    offered = sorted((name, sorted(_numbers(option.label))) for name, option in options)
    return lot(*_answer(task), *offered).hex()[:8]


def place_of(
    lesson: Content, question: Question, record: Record, work: Mapping[str, Answered] | None = None
) -> Place:
    work = record.work if work is None else work
    key = free_key(question.id, work)
    # A draft of format 2 does not say what it was for.
    dealt = question.task(record.sheet, clashing=bool(record.drafts(key)))
    return found_in(work, lesson, question) or Place(key, dealt, Answered(""))


def found_in(
    work: Mapping[str, Answered], lesson: Content, question: Question, every: bool = False
) -> Place | None:
    for key, given in sorted(work.items(), key=lambda pair: not pair[1].right):
        if task := _task_of(lesson, question, key, given, every):
            tries = (_today(lesson, question, task, each) for each in given.tries)
            return Place(key, task, replace(given, tries=tuple(tries)))
    return None


def practice_of(record: Record, lessons: Iterable[Content]) -> Practice:
    """A question with variants is one topic whatever its numbers. Any other goes by its words."""
    rows = {}
    for lesson in lessons:
        start = f"{MARKS}{lesson.number}."
        work = {
            key.removeprefix(start): Answered(entry.question, (), entry.basis)
            for key, entry in record.written.items()
            if key.startswith(start) and entry.basis
        }
        for topic in lesson.topics:
            question, (task, *others) = topic.question, topic.question.tasks
            if not (others or question.more):
                found = found_in(work, lesson, question)
                key = found.key if found else free_key(topic.key.partition(".")[2], work)
                rows[topic.key] = Row(f"{lesson.number}.{key}", task.wording, basis(task))
    return Practice(record, rows)


def places_in(lesson: Content, record: Record) -> dict[str, Place]:
    """Those of the lesson's questions, by their ids."""
    work = record.work
    return {each.id: place_of(lesson, each, record, work) for each in lesson.questions}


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
        if not any(_task_of(lesson, each, key, given) for each in lesson.asked.values())
    }


def _task_of(
    lesson: Content, question: Question, key: str, given: Answered, every: bool = False
) -> Task | None:
    """The variant that this entry answers: one of the lesson's, or of `every` one."""
    if _is_named(question) and stem(key) != question.id:
        return None  # No other language has to be read for that.
    best, found = 0.0, None
    for version in _versions(lesson, question):
        if _family(version, key) == _family(version, version.id):
            likeness, task = _answered(version, given, question, every)
            best, found = (likeness, task) if likeness > best else (best, found)
        if best == 1:
            break
    # Nothing but a name can tell a rewording from another question with the same answer.
    return found if best >= (SHARED_WORDS if _is_named(question) else 1) else None


@lru_cache(maxsize=100)
def translations(lesson: Content) -> list[Content]:
    """The lesson in its other languages, as far as those can be read."""
    found = []
    for language in (each for each in languages() if each != lesson.language):
        with suppress(GameError), speaking(language):
            found.append(load(lesson.number))
    return [each for each in found if each.language != lesson.language]


def counterpart(lesson: Content, question: Question, other: Content) -> Question | None:
    """The same question in a translation.

    One without a name goes by its place among those with its answer, if both have as many.
    """
    if _is_named(question):
        return other.asked.get(question.id)
    here, there = (
        [q for q in each.questions if not _is_named(q) and _agree(q.tasks[0], question.tasks[0])]
        for each in (lesson, other)
    )
    return dict(zip(here, there, strict=True)).get(question) if len(here) == len(there) else None


def differences(lesson: Content) -> Iterator[str]:
    """The ids of its steps that a translation lacks or asks otherwise. "" is for those it adds."""
    for other in translations(lesson):
        ids = {step.id for step in other.steps}
        for step in lesson.steps:
            if question := lesson.asked.get(step.id):
                twin = counterpart(lesson, question, other)
                same = twin is not None and len(twin.tasks) == len(question.tasks)
                same = same and all(map(_agree, question.tasks, twin.tasks if twin else ()))
            else:
                same = step.id in ids and _settings(lesson, step.kind) == _settings(
                    other, step.kind
                )
            if not same:
                yield step.id
        if len(other.steps) > len(lesson.steps):
            yield ""


def _settings(lesson: Content, kind: str) -> object:
    return {"play": lesson.played, "pool": lesson.pooling and lesson.pooling.setup}.get(kind)


def _versions(lesson: Content, question: Question) -> Iterator[Question]:
    yield question
    yield from filter(None, (counterpart(lesson, question, each) for each in translations(lesson)))


def _is_named(question: Question) -> bool:
    return bool(question.make) or not question.id.startswith(UNNAMED)


def _family(question: Question, key: str) -> str:
    """Questions without a name are numbered among those with their answer, and may move."""
    return stem(key) if _is_named(question) else stem(key).rpartition("-")[0]


@lru_cache(maxsize=5_000)  # A live class's answers come by again every second.
def _answered(
    version: Question, given: Answered, question: Question, every: bool
) -> tuple[float, Task | None]:
    """How like the entry this version's likest variant is, and that variant of `question`."""
    theirs, own = (each.variants if every else each.tasks for each in (version, question))
    fitting = ((at, task) for at, task in enumerate(theirs) if _fits(given, task))
    ranked = ((_likeness(given.question, task.wording), at) for at, task in fitting)
    likeness, at = max(ranked, key=lambda pair: pair[0], default=(0, 0))
    same = (each for each in (*own[at : at + 1], *own) if _agree(each, theirs[at]))
    return likeness, next(same, None)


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


def _today(lesson: Content, question: Question, task: Task, given: Try) -> Try:
    """An option's words are translated, but those of one that was reworded stay as they were."""
    if not isinstance(task, Choice):
        return given
    # A question's tries have their marks. A prediction would get its verdict from the option.
    found = given.option if question.id != PREDICTION and given.option in task.options else ""
    twins = (t for each in _versions(lesson, question) for t in each.tasks if _agree(t, task))
    for version in (each for each in chain([task], twins) if isinstance(each, Choice)):
        if (name := _option_in(version, given)) in task.options:
            if one_line(version.options[name].label) == given.typed:
                return Try(one_line(task.options[name].label), given.right, name)
            found = name
    return replace(given, option=found)


def _option_in(task: Choice, picked: Try) -> str:
    labels = {name: one_line(option.label) for name, option in task.options.items()}
    reworded = _likeness(picked.typed, labels.get(picked.option, "")) >= SHARED_WORDS
    same = (name for name, label in labels.items() if label == picked.typed)
    return next(same, picked.option if reworded else "")


def _agree(task: Asked, translated: Asked) -> bool:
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


def _answer(task: Asked) -> list[str]:
    """In no language's words."""
    if isinstance(task, FillIn):
        return [value for gap in task.gaps for value in _answer(gap.task)]
    if isinstance(task, Choice):
        return [name for name, option in task.options.items() if option.right]
    return [f"{float(task.answer):.9g}"] if isinstance(task, Typed) else []
