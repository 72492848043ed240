"""What a question's parts have earned at their first try, and the steps that were asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamecore.classroom.school.record import Record
from gamecore.core.language import _

CREDIT = "credit."


@dataclass(frozen=True)
class Credit:
    worth: int
    steps: int = 0
    earned: int | None = None
    """None until the part has had a try, or a step."""


def credit_of(record: Record, key: str) -> list[Credit]:
    """One for each part, or none. A handed-in file may hold anything."""
    rows = [each.split("/") for each in record.text(CREDIT + key[-52:]).split()]
    if not all(len(row) in (2, 3) and all(map(is_count, row)) for row in rows):
        return []
    return [Credit(*map(int, row)) for row in rows]


def keep_credit(record: Record, key: str, parts: Sequence[Credit]) -> None:
    rows = ("/".join(str(n) for n in vars(each).values() if n is not None) for each in parts)
    record.write(CREDIT + key[-52:], _("Marks, steps shown, marks earned"), " ".join(rows))


def marks_in(parts: Sequence[Credit]) -> tuple[int, int]:
    """Those that were earned, and those that could be."""
    return sum(each.earned or 0 for each in parts), sum(each.worth for each in parts)


def is_count(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 7
