"""A question and its variants, which differ in their numbers."""

import hashlib
import inspect
import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice, product
from typing import Any, TypeVar

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Part, Parts
from gamecore.classroom.questions.tasks import (
    Choice,
    LessonError,
    Typed,
    Written,
    beginning,
    clash_in,
)
from gamecore.core.language import _, current, speaking
from gamecore.drawing.markup import Markup, join, single_spaced
from gamecore.drawing.prose import prose

Task = Part | Parts
SKILLS, LEVELS = range(200, 300), range(1, 4)
"""The numbers that a skill may have, and its levels."""
F = TypeVar("F", bound=Callable[..., Any])
MAX_VARIANTS = 500
MAX_ID = 44
"""So much of a question's id is in its topic's key."""
UNNAMED = "own-"
"""Begins the id of a question that its author gave none."""
_MORE = "gamecore_more_numbers"


def calls(
    make: Callable[..., Any], listed: Sequence[Any], values: Mapping[str, Iterable[Any]]
) -> list[partial[Any]]:
    """One for each listed tuple, or else for each combination of the values."""
    found = [partial(make, *(each if isinstance(each, tuple) else (each,))) for each in listed]
    ranges = (list(islice(each, MAX_VARIANTS + 1)) for each in values.values())
    for chosen in () if listed else islice(product(*ranges), MAX_VARIANTS + 1):
        found.append(partial(make, **dict(zip(values, chosen, strict=True))))
    if len(found) > MAX_VARIANTS:
        raise LessonError(_("Give a question up to {most} sets of numbers.", most=MAX_VARIANTS))
    return found


def more_numbers(*variants: Any, **values: Iterable[Any]) -> Callable[[F], F]:
    """Put this below `@lesson.question`: further variants, for practice and tests alone.

    They are given in the same way, and should be just as hard. One is left out if a known slip
    would lead to its right answer, or to another slip.
    """

    def add(make: F) -> F:
        more = calls(make, variants, values)
        for call in more[:1]:  # A misspelt name fails here, in its cell.
            inspect.signature(make).bind(*call.args, **call.keywords)
        setattr(make, _MORE, more)
        return make

    return add


def made(call: Callable[[], object]) -> Task:
    if isinstance(task := call(), Task):
        return task
    raise LessonError(
        _(
            "A question must return a Chance, Number, Count or Choice, something to fill in, "
            "Parts or Written."
        )
    )


def parts_of(task: Task) -> Sequence[Part]:
    return task.parts if isinstance(task, Parts) else [task]


def boxes(task: Task) -> list[Typed]:
    """What is typed to answer it: nothing, one number, or one for each gap and part."""
    if isinstance(task, Parts):
        return [box for part in task.parts for box in boxes(part)]
    if isinstance(task, FillIn):
        return [gap.task for gap in task.gaps]
    return [task] if isinstance(task, Typed) else []


def labels(task: Task) -> list[str]:
    """Of its options, if it has any."""
    choices = (part for part in parts_of(task) if isinstance(part, Choice))
    return [option.label for choice in choices for option in choice.options.values()]


def as_asked(task: Task) -> Markup:
    """Its words and pictures, with those of its parts."""
    parts = task.lettered.items() if isinstance(task, Parts) else ()
    asked = (prose(f"**({letter})** {part.prompt}", part.picture) for letter, part in parts)
    return join(prose(task.prompt, task.picture), asked)


def worth(task: Task) -> int:
    """Usually one mark for a tick, two for a method and its result, and one for two boxes."""
    if isinstance(task, Parts):
        return sum(map(worth, task.parts))
    if isinstance(task, Written):
        return len(task.scheme)
    usual = math.ceil(len(task.gaps) / 2) if isinstance(task, FillIn) else 1 + len(boxes(task))
    return task.worth or usual


def lot(*facts: object) -> bytes:
    """Something to shuffle by. Unlike `random`, it is the same in every Python."""
    return hashlib.sha256(" ".join(map(str, facts)).encode()).digest()


@dataclass(frozen=True, eq=False)
class Question:
    id: str
    tasks: Sequence[Task]
    """The lesson's variants as they were written. Stored answers go by their order."""
    make: Callable[..., Any] | None = None
    language: str = field(default_factory=current)
    """In which its variants are made, whatever page asks for them."""

    def __post_init__(self) -> None:
        if not self.dealt:
            raise clash_in(self.tasks[0].prompt)

    @cached_property
    def dealt(self) -> list[Task]:
        """In a lesson, each pupil gets one of these."""
        return _without_clashes(self.tasks)

    def task(self, sheet: int, *, clashing: bool = False) -> Task:
        """The task on this pupil's sheet: always the same for the same number.

        With `clashing`, the one that an answer file without a note of its variant was written for.
        """
        luck = random.Random(f"{sheet} {self.id}")
        task = luck.choice(self.tasks)
        return task if clashing or task in self.dealt else luck.choice(self.dealt)

    @property
    def is_for_paper(self) -> bool:
        return all(isinstance(part, Written) for part in parts_of(self.tasks[0]))

    @property
    def more(self) -> list[partial[Any]]:
        return getattr(self.make, _MORE, [])

    @cached_property
    def variants(self) -> list[Task]:
        """The lesson's tasks, and those with more numbers. Test numbers go by their order."""
        found = {_what_it_shows(task): task for task in self.tasks}
        for call in self.more:
            try:
                with speaking(self.language):
                    task = made(call)
            except Exception as error:
                numbers = ", ".join(map(str, [*call.args, *call.keywords.values()]))
                message = _("The question “{name}” fails with the numbers {numbers}: {error}")
                raise LessonError(
                    message.format(name=self.id, numbers=numbers, error=error)
                ) from None
            if not isinstance(task, Typed) or task.tells_slips:
                found.setdefault(_what_it_shows(task), task)
        return list(found.values())

    def shuffled(self, seed: int | str, *, clashing: bool = False) -> list[Task]:
        """The variants to deal. No typed answer comes again until every other has come.

        With `clashing`, all of them, as a test number of format 1 counts them.
        """
        variants = self.variants if clashing else _without_clashes(self.variants) or self.dealt
        seen: Counter[object] = Counter()
        ranked = []
        for at in sorted(range(len(variants)), key=partial(lot, seed, self.id)):
            task = variants[at]
            answer = task.key if isinstance(task, Parts) else getattr(task, "answer", at)
            seen[answer] += 1
            ranked.append((seen[answer], task))
        return [task for __, task in sorted(ranked, key=lambda pair: pair[0])]


@dataclass(frozen=True, eq=False)
class Mixed(Question):
    """Several questions as one, which deals from each of them in turn."""

    kinds: Sequence[Question] = ()

    @cached_property
    def dealt(self) -> list[Task]:
        return [task for kind in self.kinds for task in kind.dealt]

    def shuffled(self, seed: int | str, *, clashing: bool = False) -> list[Task]:
        packs = [kind.shuffled(seed) for kind in self.kinds]
        return [pack[at % len(pack)] for at in range(max(map(len, packs))) for pack in packs]


def _what_it_shows(task: Task) -> object:
    return tuple((each.prompt, each.picture) for each in (task, *parts_of(task)))


def _without_clashes(tasks: Sequence[Task]) -> list[Task]:
    """Those in which no slip has the value of a right answer, or of another slip.

    Of two equal slips a dict keeps only one, so they show as one fewer than in another variant.
    """
    named = [
        [
            ((at, "" if box is part else box.prompt), box)
            for at, part in enumerate(parts_of(task))
            for box in boxes(part)
        ]
        for task in tasks
    ]
    most: Counter[object] = Counter()
    for each in named:
        most |= Counter({name: len(box.slips) + (not box.tells_slips) for name, box in each})
    return [
        task
        for task, each in zip(tasks, named, strict=True)
        if not any(box.clashes or len(box.slips) < most[name] for name, box in each)
    ]


@dataclass(frozen=True)
class Topic:
    """A question as practice and tests offer it. A teacher's own has the lesson 0."""

    lesson: int
    question: Question
    title: str = ""
    background: str = ""
    """What its lesson has explained, and the question takes for granted."""
    level: int = 0
    """Only a skill's questions have one."""

    @property
    def key(self) -> str:
        """Short enough to go into the ids of an answer file."""
        return f"{self.lesson}.{self.question.id[-MAX_ID:]}"

    @property
    def lasting_key(self) -> str:
        """For a test. A one-line question's id goes by its place among those with its answer."""
        if self.question.make:
            return self.key
        words = single_spaced(self.question.tasks[0].wording.replace("**", ""))
        return f"{self.lesson}.{lot(words).hex()[:8]}"

    @property
    def name(self) -> str:
        """Its title, or else how it begins."""
        name = self.title or beginning(self.question.tasks[0].prompt)
        return name[:1].upper() + name[1:]

    @property
    def listed(self) -> str:
        """Among others, with its level."""
        leveled = _("Level {level}: {name}", level=self.level, name=self.name)
        return leveled if self.level else self.name
