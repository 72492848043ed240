"""Which questions a class found hard, from its handed-in answer files."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from gamecore.classroom.record import Answered, Record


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
    common_slip: tuple[str, int] | None
    """A wrong answer to that wording that several pupils gave, and how many did."""


def distinct(records: Iterable[Record]) -> tuple[Record, ...]:
    """Of a sheet that was handed in twice, the fuller one."""
    return tuple({(r.lesson, r.sheet): r for r in sorted(records, key=_fullness)}.values())


def hard_questions(records: Iterable[Record]) -> list[Difficulty]:
    """Lesson by lesson, the question with the smallest share of right first tries comes first."""
    records = distinct(records)
    handed_in = Counter(record.lesson for record in records)
    answers: defaultdict[tuple[int, str], list[Answered]] = defaultdict(list)
    for record in records:
        for key, answered in record.questions.items():
            answers[record.lesson, key].append(answered)
    rows = [_difficulty(*place, handed_in[place[0]], given) for place, given in answers.items()]
    return sorted(rows, key=lambda row: (row.lesson, row.first_try_right / row.tried, row.key))


def _difficulty(lesson: int, key: str, handed_in: int, given: list[Answered]) -> Difficulty:
    question = Counter(answered.question for answered in given).most_common(1)[0][0]
    wrong = Counter(
        typed
        for answered in given
        if answered.question == question
        for typed in dict.fromkeys(t.typed for t in answered.tries if not t.right)
    )
    return Difficulty(
        lesson,
        key,
        question,
        handed_in,
        tried=len(given),
        first_try_right=sum(answered.first_try_right for answered in given),
        right=sum(answered.right for answered in given),
        common_slip=next((pair for pair in wrong.most_common(1) if pair[1] > 1), None),
    )


def _fullness(record: Record) -> int:
    tries = sum(len(answered.tries) for answered in record.questions.values())
    return tries + len(record.predictions) + len(record.written)
