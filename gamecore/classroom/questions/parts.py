"""A question in parts, whose marks follow through an earlier slip."""

import inspect
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase

from gamecore.classroom.marking.judging import Judgement
from gamecore.classroom.questions.fill_in import FillIn, Mark, first_fault
from gamecore.classroom.questions.tasks import (
    Asked,
    Choice,
    LessonError,
    Number,
    Typed,
    Written,
    beginning,
)
from gamecore.classroom.school.record import MAX_BOXES
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.core.numbers import Value

Part = Typed | Choice | FillIn | Written
MAX_PARTS = 6
LARGEST_EXACT = 10_000
"""A slip beyond this goes on as a float, since it could be an exponent."""
_BETWEEN = "‖"


def box_count(part: Part) -> int:
    return len(part.gaps) if isinstance(part, FillIn) else int(not isinstance(part, Written))


@dataclass(frozen=True)
class Parts(Asked):
    """Some words, and then the parts (a), (b) and so on, each a question of another kind.

    A part may say how it `follows` from earlier ones, as in `follows=lambda a, b: a * b`. The
    right method then earns its marks with the pupil's own earlier answers. A picture to fill in
    gives the list of its boxes.
    """

    parts: Sequence[Part]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= len(self.parts) <= MAX_PARTS or sum(map(box_count, self.parts)) > MAX_BOXES:
            message = _("A question has 2 to {most} parts, with up to {boxes} boxes in all.")
            raise LessonError(message.format(most=MAX_PARTS, boxes=MAX_BOXES))
        known: dict[str, object] = {}
        for letter, part in self.lettered.items():
            if part.follows and not _is_its_answer(part, _followed(part, known)):
                message = _(
                    "In “{question}”, part ({letter}) does not follow from the right answers "
                    "before it. Name those parts by their letters: follows=lambda a: 1 - a."
                )
                raise LessonError(message.format(question=beginning(self.prompt), letter=letter))
            if isinstance(part, Typed):
                known[letter] = _plain(part.answer)
            elif isinstance(part, FillIn):
                known[letter] = [_plain(gap.task.answer) for gap in part.gaps]

    @property
    def lettered(self) -> dict[str, Part]:
        """The parts by their letters."""
        return dict(zip(ascii_lowercase, self.parts, strict=False))

    @cached_property
    def wording(self) -> str:
        """With that of its parts."""
        parts = (f"({letter}) {part.wording}" for letter, part in self.lettered.items())
        return " ".join([Asked(self.prompt, picture=self.picture).wording, *parts])

    @property
    def key(self) -> str:
        """Each part's letter and answer."""
        return " ".join(f"({letter}) {part.key}" for letter, part in self.lettered.items())

    def joined(self, answers: Sequence[str]) -> str:
        """A try as an answer file holds it."""
        return f" {_BETWEEN} ".join(each.replace(_BETWEEN, "¦") for each in answers)

    def parted(self, typed: str) -> list[str]:
        """One answer for each part. That of a choice is its option's id."""
        answers = [each.strip() for each in typed.split(_BETWEEN)]
        return [*answers, *[""] * len(self.parts)][: len(self.parts)]

    def marks(self, typed: str) -> list[Mark | None]:
        """Each part's verdict and hint, or None where nothing is given."""
        found: list[Mark | None] = []
        theirs: dict[str, object] = {}
        for (letter, part), given in zip(self.lettered.items(), self.parted(typed), strict=True):
            if isinstance(part, Written) or not given.strip("| "):
                found.append(None)
                continue
            mark = part.mark(given)
            mark = mark if mark[0].right else _through(part, given, theirs) or mark
            if isinstance(part, Typed) and (value := _usable(part, mark)) is not None:
                theirs[letter] = value
            elif isinstance(part, FillIn):
                pairs = zip(part.gaps, part.marks(given), strict=True)
                if None not in (values := [_usable(gap.task, each) for gap, each in pairs]):
                    theirs[letter] = values
            found.append(mark)
        return found

    def mark(self, typed: str) -> Mark:
        """That of the first part that is wrong, if any."""
        pairs = zip(self.parts, self.marks(typed), strict=True)
        return first_fault([mark for part, mark in pairs if not isinstance(part, Written)])


def _through(part: Part, given: str, theirs: dict[str, object]) -> Mark | None:
    """The mark for the right method with the pupil's own earlier answers, if it earns one."""
    said = _("That follows from your earlier answer, so it earns its marks.")
    if (value := _followed(part, theirs)) is None or _is_its_answer(part, value):
        return None
    if isinstance(value, str) or not isinstance(part, Typed):
        return (Judgement("right", said), "") if given == value else None
    try:
        found = replace(part, answer=value, slips={}, also={}).mark(given)[0]
    except LessonError:  # No probability above 1 or half a person earns a mark.
        impossible = _("Right method, but an impossible answer. Check your earlier answers.")
        is_carried_on = Number(part.prompt, value).mark(given)[0].right
        return (Judgement("unreadable", impossible), "") if is_carried_on else None
    if found.right or found.verdict == "more_digits":
        return replace(found, message=said) if found.right else found, ""
    return None


def _followed(part: Part, earlier: dict[str, object]) -> Value | str | None:
    if part.follows:
        with suppress(ArithmeticError, LookupError, TypeError, ValueError, GameError):
            letters = inspect.signature(part.follows).parameters
            value = part.follows(*(earlier[letter] for letter in letters))
            return value if isinstance(value, str) or math.isfinite(value) else None
    return None


def _is_its_answer(part: Part, value: Value | str | None) -> bool:
    if isinstance(value, str):
        return isinstance(part, Choice) and part.mark(value)[0].right
    return (
        value is not None
        and isinstance(part, Typed)
        and math.isclose(value, part.answer, rel_tol=1e-6)
    )


def _usable(task: Typed, mark: Mark | None) -> Value | None:
    if not mark or not mark[0].is_try or (value := mark[0].value) is None:
        return None
    return _plain(value) if task.kind != "chance" or 0 <= value <= 1 else None


def _plain(value: Value) -> Value:
    if abs(float(value)) > LARGEST_EXACT:
        return float(value)
    return value if value % 1 else int(value)
