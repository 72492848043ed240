"""A test in several versions, and the number from which each can be made again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice, permutations, product

from gamecore.classroom.pooling.codes import (
    BASE,
    in_symbols,
    normalised,
    passes_check,
    value_of,
    with_check,
)
from gamecore.classroom.questions.dealing import Variant, deals, shuffled
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Choice
from gamecore.classroom.questions.variants import UNNAMED, Task, Topic, boxes, lot
from gamecore.core.errors import GameError, LimitError, whole_number
from gamecore.core.language import _

LETTERS = "ABCDEFGH"
MAX_QUESTIONS = 30
SEEDS = BASE**3
MOST_READINGS = 2_000
"""Of a number in which several questions share their two characters with others."""


@dataclass(frozen=True)
class Exam:
    """Every version has the same questions in the same order. Their numbers differ."""

    topics: Sequence[Topic]
    seed: int
    secret: str
    """The teacher's. A test with a number of format 1 has none, and is only ever made again."""
    printed: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """The `places` of versions that exist already, which stand however today's would be dealt."""

    def __post_init__(self) -> None:
        whole_number("seed", self.seed, 0, SEEDS - 1)
        if len(self.topics) > MAX_QUESTIONS:
            message = _("A test has up to {most} questions, not {given}.")
            raise LimitError(message.format(most=MAX_QUESTIONS, given=len(self.topics)))

    @property
    def luck(self) -> str:
        """What everything is shuffled by."""
        return f"{self.secret}{self.seed}"

    def places(self, at: int) -> Sequence[int]:
        """Which of each question's shuffled variants a version has, from 0 for A."""
        if not self.secret:
            return [at] * len(self.topics)
        return self.printed[at] if at in self.printed else self._dealt[at]

    def version(self, at: int) -> list[Task]:
        pairs = zip(self.topics, self._variants(at), strict=True)
        return [self._arranged(variant.task, topic, at) for topic, variant in pairs]

    def repeating(self, versions: int) -> list[int]:
        """The numbers of the questions that have the same answer in some of these versions."""
        same_question = zip(*map(self.version, range(versions)), strict=True)
        counts = (len({task.key for task in tasks}) for tasks in same_question)
        return [number for number, count in enumerate(counts, 1) if count < versions]

    def giveaways(self, versions: int) -> list[tuple[int, int]]:
        """Pairs of questions' numbers. In these versions, the first shows the second's answer."""
        same_question = enumerate(zip(*map(self._variants, range(versions)), strict=True), 1)
        return [
            (first, second)
            for (first, some), (second, others) in permutations(same_question, 2)
            if any(one.gives_away(other) for one, other in product({*some}, {*others}))
        ]

    def number(self, at: int) -> str:
        """docs/development/formats.md describes it."""
        names = [_name(topic, self.secret) for topic in self.topics]
        facts = *map(_answers, self.version(at)), *names
        start, picked = f"{LETTERS[at]}{in_symbols(self.seed, 3)}", [_symbols(2, n) for n in names]
        if not self.secret:
            return with_check(f"1{start}{_symbols(3, *facts)}{''.join(picked)}")
        checks = _symbols(3, self.luck, *facts) + _symbols(2, self.luck)
        dealt = zip(picked, self.places(at), strict=True)
        return with_check(f"2{start}{checks}{''.join(n + in_symbols(p, 1) for n, p in dealt)}")

    @cached_property
    def _dealt(self) -> list[list[int]]:
        questions = [topic.question for topic in self.topics]
        return [*islice(deals(questions, self.luck, BASE), len(LETTERS))]

    def _variants(self, at: int) -> list[Variant]:
        packs = (shuffled(topic.question, self.luck) for topic in self.topics)
        return [pack[n % len(pack)] for pack, n in zip(packs, self.places(at), strict=True)]

    def _arranged(self, task: Task, topic: Topic, at: int) -> Task:
        if not isinstance(task, Choice):
            return task
        # The right one moves down by a line each time, so that neighbours tick different ones.
        facts = self.luck, _name(topic, self.secret)
        order = sorted(task.options, key=partial(lot, *facts, at))
        right = next(name for name in order if task.options[name].right)
        order.remove(right)
        order.insert((lot(*facts)[0] + at) % len(task.options), right)
        return replace(task, options={name: task.options[name] for name in order})


def read_number(number: str, topics: Sequence[Topic], secrets: Sequence[str]) -> tuple[Exam, int]:
    """The test and the version with this number, from among these topics and secrets."""
    plain = normalised(number[-200:].rpartition(":")[2])  # Its label may come along.
    if not plain:
        raise GameError(_("First type the number from the foot of a sheet."))
    if not (12 <= len(plain) <= 12 + 3 * MAX_QUESTIONS and passes_check(plain)):
        raise GameError(_("This number has a slip in it. Compare it with the sheet."))
    picked, width = (plain[8:-2], 2) if plain[0] == "1" else (plain[10:-2], 3)
    if plain[0] not in "12" or plain[1] not in LETTERS or len(picked) % width:
        raise GameError(_("This number is mistyped, or comes from a newer gamecore."))
    at, seed = LETTERS.index(plain[1]), value_of(plain[2:5])
    parts = [picked[start : start + width] for start in range(0, len(picked), width)]
    fitting = [each for each in secrets if _symbols(2, f"{each}{seed}") == plain[8:10]]
    if width == 3 and not fitting:
        raise GameError(
            _(
                "This test was made with a secret that is not on this computer. Type that secret "
                "under “Your secret”, and try again."
            )
        )
    for secret in fitting if width == 3 else [""]:
        printed = {at: [value_of(part[2:]) for part in parts]}
        for found in islice(product(*_candidates(parts, topics, secret)), MOST_READINGS):
            if normalised((exam := Exam(found, seed, secret, printed)).number(at)) == plain:
                return exam, at
    raise GameError(
        _(
            "The questions of this test have other numbers or answers here than when it was "
            "printed. Open it with the notebooks that it was made from."
        )
    )


def _candidates(parts: list[str], topics: Sequence[Topic], secret: str) -> Iterator[list[Topic]]:
    for place, part in enumerate(parts, 1):
        if not (found := [t for t in topics if _symbols(2, _name(t, secret)) == part[:2]]):
            message = _(
                "Question {number} of this test is not among the questions here. Open it with the "
                "notebooks that it was made from, in the same language."
            )
            raise GameError(message.format(number=place))
        yield found


def _name(topic: Topic, secret: str) -> str:
    """From format 2 on, a one-line question with an `id` is found in any language."""
    return topic.key if secret and not topic.question.id.startswith(UNNAMED) else topic.lasting_key


def _symbols(length: int, *facts: str) -> str:
    return in_symbols(int.from_bytes(lot(*facts)), length)


def _answers(task: Task) -> str:
    """Without any words, so that a reworded or translated test keeps its number."""
    if isinstance(task, Parts):
        return " ".join(map(_answers, task.parts))
    if isinstance(task, Choice):
        return " ".join(f"{name}{'*' * bool(each.right)}" for name, each in task.options.items())
    return " ".join(f"{float(each.answer):.7g}" for each in boxes(task))
