"""Deals the variants of several questions, so that none gives away the answer to another."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Count
from gamecore.classroom.questions.variants import Question, Task, boxes, labels

_THOUSANDS = re.compile(r"(?<=[0-9])(?<!\b0)[.,](?=[0-9]{3}\b)")
_NUMERAL = re.compile(r"([a-z][0-9])|([0-9]+(?:[.,][0-9]+)?)(?:/([1-9][0-9]*)|\s?(%))?")
_FRACTION = re.compile("([0-9]+)/([0-9]+)")
Numerals = set[float | str]
"""Values, and the names of squares."""


@dataclass(frozen=True, eq=False)
class Variant:
    """A task, and the numbers by which it can be recognised in another."""

    task: Task
    givens: Numerals
    """Those that set it apart from its question's other variants."""
    shown: Numerals
    """What it prints, and what is written into its boxes."""
    answers: tuple[float, ...]
    tells: list[list[Numerals]]
    """For each answer that it does not print itself, the ways in which that can be shown."""

    def gives_away(self, other: "Variant") -> bool:
        """Whether it has the other's givens, and shows most of its answers."""
        # One may be missing, as the level of a test is beside its critical value.
        may_lack = len(other.givens) > 2 and isinstance(other.task, Count)
        if len(other.givens.difference(self.shown, self.answers)) > may_lack:
            return False
        told = sum(any(way <= self.shown for way in ways) for ways in other.tells)
        return 2 * told > len(other.tells)


@lru_cache(maxsize=200)
def shuffled(question: Question, seed: int | str) -> list[Variant]:
    """All of its variants, whether they are dealt or not. A test's number counts in this order."""
    tasks = question.shuffled(seed, clashing=True)
    givens = [_numerals(t.wording if isinstance(t, Parts) else t.prompt) for t in tasks]
    if all(each == givens[0] for each in givens):  # Only the pictures differ.
        givens = [_numerals(task.wording) for task in tasks]
    common, found = set.intersection(*givens), []
    for task, own in zip(tasks, givens, strict=True):
        printed = _numerals(" ".join([task.wording, *labels(task)]))
        answers = tuple(_value(float(each.answer)) for each in boxes(task))
        shown = printed | _numerals(task.key) if isinstance(task, FillIn) else printed
        tells = [
            _ways(task, each, printed) for each in answers if each not in _numerals(task.prompt)
        ]
        found.append(Variant(task, own - common, shown, answers, tells))
    return found


def deals(questions: Sequence[Question], seed: str, reach: int) -> Iterator[list[int]]:
    """One version after another, as each question's place among the first `reach` of `shuffled`.

    A variant comes again sooner than that one is taken which gives something away.
    """
    packs = [shuffled(question, seed) for question in questions]
    places = []
    for question, pack in zip(questions, packs, strict=True):
        sound = {*map(id, question.shuffled(seed))}
        places.append([at for at, each in enumerate(pack[:reach]) if id(each.task) in sound] or [0])
    dealt: list[list[Variant]] = [[] for __ in packs]

    def best(at: int) -> int:
        pack, others = packs[at], [{*each} for each in dealt[:at] + dealt[at + 1 :]]
        uses, answers = Counter(dealt[at]), Counter(each.answers for each in dealt[at])
        costs = {}
        for place in sorted(places[at], key=lambda n: (uses[pack[n]], answers[pack[n].answers])):
            one = pack[place]
            costs[place] = sum(
                any(one.gives_away(each) or each.gives_away(one) for each in other)
                for other in others
            )
            if not costs[place]:
                break
        return min(costs, key=costs.__getitem__)

    while True:
        version = [0] * len(packs)
        # Those with few variants choose first.
        for at in sorted(range(len(packs)), key=lambda at: len(places[at])):
            version[at] = best(at)
            dealt[at].append(packs[at][version[at]])
        yield version


def _ways(task: Task, answer: float, printed: Numerals) -> list[Numerals]:
    """As it is, rounded, or as the two counts that its working divides. Small ones are anywhere."""
    ways: list[Numerals] = [{_value(answer, n if answer % 1 else 9)} for n in (2, 3, 4, 9)]
    for above, below in _FRACTION.findall(_THOUSANDS.sub("", f"{task.key} {task.working}")):
        counts: Numerals = {float(above), float(below)}
        if int(below) > 6 and _value(int(above) / int(below)) == answer and counts - printed:
            ways.append(counts)
    return ways


def _numerals(text: str) -> Numerals:
    """In either language. A fraction stands for its value and for its two parts."""
    found: Numerals = set()
    for square, digits, below, percent in _NUMERAL.findall(_THOUSANDS.sub("", text)):
        value = float(digits.replace(",", ".") or 0)
        parts = (value, float(below), value / float(below)) if below else (value,)
        found |= {square} if square else {_value(each / 100 if percent else each) for each in parts}
    return found


def _value(number: float, digits: int = 9) -> float:
    return float(f"{number:.{digits}g}")
