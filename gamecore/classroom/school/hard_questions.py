"""Which questions a class found hard, from its handed-in answer files."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gamecore.classroom.school.record import Answered, Record, Try, progress_of
from gamecore.probability.estimate import proportion

SlipName = Callable[[Record, str, Try], str | None]
"""From a sheet, a question's id and a wrong answer to the name of its slip, if it has one."""


@dataclass(frozen=True)
class CommonSlip:
    words: str
    named: bool
    """If not, `words` is what the pupils typed, all for the same numbers."""
    pupils: int


@dataclass(frozen=True)
class Difficulty:
    lesson: int
    key: str
    question: str
    """The commonest wording: pupils may have had different numbers."""
    handed_in: int
    tried: int
    first_try_right: int
    right: int
    common_slip: CommonSlip | None
    """The mistake that most pupils made, if several did."""

    @property
    def surely_missed(self) -> float:
        """The low end of the interval of wrong first tries, so that one pupil proves little."""
        return proportion(self.tried - self.first_try_right, self.tried).low


def distinct(records: Iterable[Record]) -> tuple[Record, ...]:
    """Of a sheet that was handed in twice, the later one."""
    return tuple({(r.lesson, r.sheet): r for r in sorted(records, key=progress_of)}.values())


def hard_questions(
    records: Iterable[Record], slip_name: SlipName = lambda *_: None
) -> list[Difficulty]:
    """Lesson by lesson, the hardest first."""
    records = distinct(records)
    handed_in = Counter(record.lesson for record in records)
    answers: defaultdict[tuple[int, str], list[Answered]] = defaultdict(list)
    slips: defaultdict[tuple[int, str], Counter[tuple[str, str | None]]] = defaultdict(Counter)
    for record in records:
        for key, answered in record.questions.items():
            answers[record.lesson, key].append(answered)
            wrong = dict.fromkeys(each for each in answered.tries if not each.right)
            names = ((slip_name(record, key, each), each.typed) for each in wrong)
            made = ((name, None) if name else (typed, answered.question) for name, typed in names)
            slips[record.lesson, key].update(list(dict.fromkeys(made)))
    rows = [
        Difficulty(
            lesson,
            key,
            Counter(answered.question for answered in given).most_common(1)[0][0],
            handed_in[lesson],
            tried=len(given),
            first_try_right=sum(answered.first_try_right for answered in given),
            right=sum(answered.right for answered in given),
            common_slip=_commonest(slips[lesson, key]),
        )
        for (lesson, key), given in answers.items()
    ]
    return sorted(rows, key=lambda row: (row.lesson, -row.surely_missed, row.tried, row.key))


def _commonest(slips: Counter[tuple[str, str | None]]) -> CommonSlip | None:
    for (words, question), pupils in slips.most_common(1):
        if pupils > 1:
            return CommonSlip(words, question is None, pupils)
    return None
