"""What a lesson asks. The page, the key, the worksheet and the class's table all read these."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from itertools import combinations, product
from textwrap import shorten
from typing import Annotated, ClassVar

from gamecore.classroom.marking.judging import (
    MOST_DIGITS,
    Digits,
    Judgement,
    as_fraction,
    is_same,
    judge,
    last_place,
    never_ends,
    rounded_on_the_way,
)
from gamecore.classroom.marking.notation import says_rounded
from gamecore.classroom.marking.typed_answers import AnswerError, Kind, read_answer
from gamecore.classroom.school.record import checked_id
from gamecore.core import numbers
from gamecore.core.errors import GameError, settle, shown
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal, percent, show, show_number
from gamecore.drawing.markup import Markup, plain_text
from gamecore.drawing.prose import prose

PLAIN_DENOMINATORS = 12


class LessonError(GameError):
    """A mistake in a lesson's notebook."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would say nothing to a teacher."""
        return [str(self)]


@dataclass(frozen=True)
class Option:
    """One thing to pick. `reply` tells whoever picks it what was sound, or what the slip was."""

    label: str
    reply: str = ""
    _: KW_ONLY
    right: bool = False


@dataclass(frozen=True)
class Asked:
    prompt: str
    _: KW_ONLY
    solution: str = ""
    picture: Markup | None = None
    steps: Sequence[str] = ()
    """The working before its last line, which is the `solution`. A pupil can ask for each."""
    worth: Annotated[int, 0, 20] = 0
    """Its marks, if they are not the usual ones."""
    follows: Callable[..., Value | str] | None = None
    """Among `Parts`: its answer or its right option's id, from the answers of earlier parts."""

    def __post_init__(self) -> None:
        if not self.prompt.strip():
            message = _(
                "A question is some words in quotes, not {given}.", given=shown(self.prompt)
            )
            raise LessonError(message)

    @cached_property
    def wording(self) -> str:
        """The question as an answer file holds it."""
        return plain_text(prose(self.prompt, self.picture))

    @property
    def working(self) -> str:
        """The whole worked solution."""
        return "\n\n".join([*self.steps, self.solution]).strip()


@dataclass(frozen=True)
class Written(Asked):
    """A question to answer on paper, such as "show that". The `scheme` has a line for each mark."""

    scheme: Annotated[Sequence[str], 1, 20]

    @property
    def key(self) -> str:
        """What earns the marks."""
        return " ".join(self.scheme)

    def mark(self, typed: str) -> tuple[Judgement, str]:
        """No page can judge it."""
        return Judgement("unreadable", _("Answer this on paper.")), ""


@dataclass(frozen=True)
class Choice(Asked):
    """A question with options, each under an id of its own: `{"a": Option(…), "b": Option(…)}`.

    Stored answers hold the id, so an option can be reworded or moved.
    """

    options: Mapping[str, Option]

    def __post_init__(self) -> None:
        super().__post_init__()
        options = self.options
        for name in options:
            checked_id(name)
        if sum(bool(option.right) for option in options.values()) != 1:
            raise LessonError(_("Exactly one of the options must have right=True."))
        if len({option.label for option in options.values()}) < len(options):
            raise LessonError(_("Two of the options have the same words."))

    @property
    def key(self) -> str:
        """The right option's words."""
        return next(option.label for option in self.options.values() if option.right)

    def mark(self, picked: str) -> tuple[Judgement, str]:
        """The verdict on the option with this id, and its reply."""
        if not (option := self.options.get(picked)):
            return Judgement("unreadable", _("Pick one of the answers first.")), ""
        if option.right:
            return Judgement("right", _("That is right.")), option.reply
        return Judgement("wrong", _("That is not it yet.")), option.reply


@dataclass(frozen=True)
class Typed(Asked):
    answer: Value
    _: KW_ONLY
    hint: str = ""
    slips: Mapping[Value, str] = field(default_factory=dict)
    digits: Digits = 2
    leeway: Value = 0
    also: Mapping[Value, str] = field(default_factory=dict)
    rounding: bool = True
    last_place: Fraction | None = None
    """Of a decimal or whole number that a teacher typed. Only that very number is then right."""
    tells_slips: bool = field(init=False, repr=False)
    kind: ClassVar[Kind]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.kind == "chance" and not 0 <= self.answer <= 1:
            raise LessonError(
                _("A probability lies between 0 and 1, unlike {given}.", given=self.answer)
            )
        if self.kind == "count" and self.answer % 1:
            raise LessonError(_("A count is a whole number, unlike {given}.", given=self.answer))
        # With some numbers a slip leads to the right answer, and is then no slip.
        also = {
            _exact(value): remark for value, remark in self.also.items() if value != self.answer
        }
        right = self.answer, *also
        slips = {_exact(slip): hint for slip, hint in self.slips.items() if slip not in right}
        tells_slips = len(slips) == len(self.slips)
        settle(self, answer=_exact(self.answer), slips=slips, also=also, tells_slips=tells_slips)

    @cached_property
    def clashes(self) -> bool:
        """Whether a slip has the value of a right answer, or of another slip."""
        pairs = *product(self.slips, (self.answer, *self.also)), *combinations(self.slips, 2)
        return not self.tells_slips or any(is_same(*pair) for pair in pairs)

    @property
    def key(self) -> str:
        """The answer as a key prints it."""
        return ("≈ " if self.leeway else "") + self.written(self.answer)

    @property
    def caution(self) -> str:
        """For the key, where a teacher may have rounded without saying so."""
        message = _(
            'This answer counts as exactly {answer}. If you rounded {fraction}, write "{fraction}" '
            'or "about {answer}".'
        )
        return message.format(answer=self.key, fraction=self._unrounded) if self._unrounded else ""

    @property
    def _unrounded(self) -> Fraction | None:
        plain = Fraction(self.answer).limit_denominator(PLAIN_DENOMINATORS)
        return plain if never_ends(plain) and self._may_be_rounded_from(plain) else None

    def _may_be_rounded_from(self, value: Fraction) -> bool:
        """Nobody takes 0.4, 12, 3.5 or 0.25 for a rounded number."""
        answer, place = Fraction(self.answer), self.last_place
        if not place or abs(answer) < 10 * place or 8 % answer.denominator == 0:
            return False
        return abs(value - answer) <= place / 2

    def written(self, value: Value) -> str:
        """Any value in the key's form."""
        is_rounded = isinstance(self.answer, float) and self.answer % 1
        if is_rounded and self.digits == 3 and value:
            places = max(0, 2 - math.floor(math.log10(abs(float(value)))))  # As exams ask for it.
            return numbers.field(numbers.rounded(value, places), f",.{places}f").replace("-", "−")
        # Nobody wants to read 16.7% as 167/1000.
        if (self.leeway or self.last_place) and not never_ends(value):
            places = next((n for n in range(2, 9) if round(value, n) == value), 9)
            return percent(value, places - 2) if self.kind == "chance" else decimal(value, places)
        if self.kind != "chance" or (value > 1 and not value % 1):  # A count, left undivided.
            return show_number(value)
        # A product of percentages is not helped by its fraction.
        is_long = self.digits > 3 or Fraction(value).numerator > 400
        if 0 < value < Fraction(1, 100):  # It would otherwise show one digit, or none.
            small = percent(value, self.digits - 3 - math.floor(math.log10(value)))
            return small if is_long or isinstance(value, float) else f"{value} ≈ {small}"
        return percent(value, max(1, self.digits - 2)) if is_long else show(value)

    def mark(self, typed: str) -> tuple[Judgement, str]:
        """The verdict, and the hint that goes with a wrong answer."""
        values = {str(at): slip for at, slip in enumerate(self.slips)}
        found = judge(typed, self.answer, self.kind, digits=self.digits, slips=values)
        if not self.rounding and found.value is not None:
            return self._mark_exactly(found.value, found.slip)
        near = found.value is not None and abs(float(found.value - self.answer)) < self.leeway
        if near and not found.slip:
            return Judgement("right", _("That is right."), found.value), ""
        if self.last_place and found.value not in (None, self.answer) and not found.slip:
            found = self._mark_near_miss(typed, found)
        for other, remark in () if found.right else self.also.items():
            if (by_other := judge(typed, other, self.kind, digits=self.digits, slips=values)).right:
                return by_other, remark
        if found.verdict != "wrong":
            return found, ""
        return found, self.slips[values[found.slip]] if found.slip else self.hint

    def _mark_near_miss(self, typed: str, found: Judgement) -> Judgement:
        """Her 33% is exact, but 1/3 is not called wrong for her having rounded in silence."""
        value, meant = Fraction(found.value or 0), self._unrounded
        if self._may_be_rounded_from(value) and (
            never_ends(value) or (meant and judge(typed, meant, self.kind).right)
        ):
            message = _(
                "Very close. Give it as a decimal, rounded to the nearest {place}.",
                place=decimal(self.last_place or 0, 9),
            )
            return Judgement("rounding", message, value)
        return rounded_on_the_way(value) if found.right else found

    def _mark_exactly(self, value: Fraction, slip: str | None) -> tuple[Judgement, str]:
        """`slip` is one that the value is a rounded form of."""
        for right, remark in {self.answer: "", **self.also}.items():
            if is_same(value, right):
                return Judgement("right", _("That is right."), value), remark
        slip = next((str(at) for at, each in enumerate(self.slips) if is_same(value, each)), slip)
        hint = [*self.slips.values()][int(slip)] if slip else self.hint
        return Judgement("wrong", _("That is not it yet."), value, slip), hint


class Chance(Typed):
    """A question whose answer is a chance.

    `slips` gives each known wrong answer a hint that names it; `hint` is for any other. A rounded
    answer needs `digits` significant digits, and one within `leeway` is right too. `also` gives
    each further right answer a remark. With `rounding=False` only the exact value will do.
    """

    kind = "chance"


class Number(Typed):
    """A question whose answer is a number such as an expected value. Otherwise like `Chance`."""

    kind = "number"


class Count(Typed):
    """A question whose answer is a whole number. Otherwise like `Chance`."""

    kind = "count"


class _Decimal(Chance):
    """A teacher's 0.25 may be a chance or a plain number, so the key prints it as she wrote it."""

    def written(self, value: Value) -> str:
        return decimal(value, 9)


class _ZeroOrOne(Number):
    """A teacher's bare 0 or 1 may be a count or a chance, so a percentage is read too."""

    def mark(self, typed: str) -> tuple[Judgement, str]:
        if "%" in typed:
            return Chance(self.prompt, self.answer, hint=self.hint, slips=self.slips).mark(typed)
        return super().mark(typed)


def simple_task(
    prompt: str, answer: object, hint: str, solution: str, slips: Mapping[str, str]
) -> Typed:
    """A task from an answer as a teacher types it: "1/4", "25%" or 12."""
    value, written, step = _read(answer)
    wrong: dict[Value, str] = {}
    for slip, advice in slips.items():
        if wrong.setdefault(_read(slip)[0], advice) != advice:
            raise clash_in(prompt)
    is_chance = 0 < value < 1 or ("%" in written and 0 <= value <= 1)
    kind: type[Typed] = Chance if is_chance else _ZeroOrOne if value in (0, 1) else Number
    kind = _Decimal if kind is Chance and step and not re.search("[%/]", written) else kind
    task = partial(kind, prompt, hint=hint, solution=solution, slips=wrong)
    digits = 3 if abs(value) >= 10 else 2  # Or 12 would do for 25/2.
    if says_rounded(str(answer)) and value:
        place = step or last_place(value, 2)
        while place >= 1 and value % (10 * place) == 0 and abs(value) >= 100 * place:
            place *= 10  # About 1200.
        if re.search(r"\.\.|…", str(answer)):  # Cut off, so it may round up.
            return task(value, digits=digits, leeway=place, also={value + place: ""})
        return task(value, digits=digits, leeway=place / 2)
    if not step or "/" in written:
        return task(value, digits=digits)
    if (shown_digits := len(str(abs(value) // step))) > MOST_DIGITS:  # Python has worked it out.
        return task(as_fraction(float(value)), digits=digits)
    return task(value, digits=max(digits, shown_digits), last_place=step)


def clash_in(prompt: str) -> LessonError:
    message = _(
        "In “{question}”, a slip has the same value as the answer or as another slip, so "
        "a pupil could get a wrong mark or hint. Change the numbers, or take that slip out."
    )
    return LessonError(message.format(question=beginning(prompt)))


def beginning(prompt: str) -> str:
    return shorten(plain_text(prose(prompt)), 60, placeholder="…")


def _read(answer: object) -> tuple[Fraction, str, Fraction | None]:
    try:
        found = read_answer(numbers.field(answer))
        return found.value, found.readings[0].written, found.readings[0].step
    except AnswerError as error:
        if error.verdict == "ambiguous":
            raise LessonError(str(error)) from None
        message = _(
            "The answer {given} is no number such as 1/4, 25% or 12. For an answer in words, add "
            'the other options too: wrong=["one", "another"].',
            given=shown(answer),
        )
        raise LessonError(message) from None


def _exact(value: Value) -> Value:
    return value if isinstance(value, float) else Fraction(value)
