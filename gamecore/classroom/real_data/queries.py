"""What the teacher is asked about a table, and the rows and columns that she is asked about."""

from collections.abc import Mapping
from typing import NamedTuple

from gamecore.classroom.files.decoding import FileError
from gamecore.core.language import _

USE, SKIP, END = "use", "skip", "end"
"""Answers about a row or column: it counts, it does not, or nothing counts from this row on."""
COLUMNS = "columns"
"""The key of the question what the columns hold."""
Roles = dict[int, str]
"""What each column holds, by its index. A column without a role is not used."""


class Place(NamedTuple):
    """A row by its number, or a column by its index."""

    at: int
    is_column: bool = False

    @property
    def name(self) -> str:
        if self.is_column:
            return _("Column {column}", column=letters(self.at))
        return _("Row {row}", row=self.at)


Picks = Mapping[str | Place, str]
"""The teacher's answers, by the key of their question."""


class Query(NamedTuple):
    key: str | Place
    label: str
    options: Mapping[str, str]
    """Each answer, with its wording."""
    cause: str = ""
    """Why it has to be asked, and how the table could say so itself."""
    answer: str | None = None


class DoubtError(FileError):
    """Reading cannot go on without an answer."""

    def __init__(self, question: Query) -> None:
        super().__init__(question.cause)
        self.question = question


def as_answer(roles: Roles) -> str:
    return ",".join(roles.get(at, "") for at in range(max(roles, default=0) + 1))


def roles_in(answer: str) -> Roles:
    return {at: role for at, role in enumerate(answer.split(",")) if role}


def letters(at: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
