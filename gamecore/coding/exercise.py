"""An exercise in Python that checks itself."""

import ast
import inspect
import math
import textwrap
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from numbers import Real
from typing import Any

from gamecore.core.annotation_checks import check_for
from gamecore.core.display import Output
from gamecore.core.errors import GameError, OptionError, shown
from gamecore.core.language import _
from gamecore.core.pupil_code import UNWATCHED, MistakeError, PupilFunction, name_of
from gamecore.drawing.markup import tag
from gamecore.drawing.output import passage
from gamecore.probability.distribution import Distribution

TOLERANCE = 1e-9
JUDGE_SECONDS = 20.0
"""A judge may play hundreds of games with a bot."""
_VERDICT = check_for(tuple[Any, str])


class Exercise:
    """An exercise and its solution. `exercise.check(answer)` says how a pupil's answer does.

    A value is compared with `solution`. A function is compared with it on each of `cases`, which
    are tuples of arguments. Where many answers are right, `judge(answer)` decides: it returns
    whether this one is, and a sentence. `slips` pairs known wrong values with what to say.
    """

    def __init__(
        self,
        solution: Any,
        *,
        cases: Iterable[tuple[Any, ...]] = (),
        judge: Callable[[Any], tuple[bool, str]] | None = None,
        hint: str = "",
        slips: Iterable[tuple[Any, str]] = (),
    ) -> None:
        self._solution, self._cases, self._judge = solution, list(cases), judge
        self._hint, self._slips = hint, list(slips)
        if callable(solution) and not (self._cases or judge):
            raise OptionError(_("An exercise about a function needs cases, or a judge."))

    def check(self, answer: Any) -> Output:
        """Right, or what is not right yet. `...` stands for an answer that is still to come."""
        right, said = self._verdict(answer)
        if right is None:
            opening, said = _("Your turn."), _("Put your own code in place of the three dots.")
        else:
            opening = _("✓ Right.") if right else _("✗ Not yet.")
        colour = {None: "#888", True: "#147848", False: "#c3640d"}[right]
        look = f"border-left:4px solid {colour};padding-left:8px"
        return passage(tag("p", tag("b", opening), " ", said, style=look))

    def _verdict(self, answer: Any) -> tuple[bool | None, str]:
        if answer is ... or _is_blank(answer):
            return None, ""
        try:
            if self._judge:
                right, said = _VERDICT("judge()", self._judged(self._judge, answer))
            elif callable(self._solution):
                right, said = self._tried(PupilFunction(answer))
            else:
                right, said = self._compared(answer)
        except GameError as error:
            return False, str(error)
        enough = right or any(said == words for _slip, words in self._slips)
        return bool(right), said if enough else f"{said} {self._hint}".strip()

    def _judged(self, judge: Callable[[Any], tuple[bool, str]], answer: Any) -> object:
        """A judge calls the pupil's function as it is, so its faults and loops are caught here."""
        if callable(self._solution):
            name = name_of(answer, _("Your function"))
            function = PupilFunction(answer, name=name, seconds=JUDGE_SECONDS)
            inputs = inspect.signature(self._solution).parameters
            return function.within(partial(judge, answer), inputs)
        try:
            return PupilFunction(judge, seconds=UNWATCHED)(answer=answer)
        except MistakeError as error:  # A value that the engine refuses is no fault of the judge.
            raise (error.__cause__ if isinstance(error.__cause__, GameError) else error) from None

    def _tried(self, function: PupilFunction) -> tuple[bool, str]:
        names = list(inspect.signature(self._solution).parameters)
        solution = PupilFunction(self._solution, seconds=UNWATCHED)
        for case in self._cases:
            inputs = dict(zip(names, case, strict=False))
            # A list is copied, since the pupil's function may change it.
            given = function.value(**{k: v[:] if type(v) is list else v for k, v in inputs.items()})
            wanted = solution.within(partial(self._solution, *case), inputs)
            if not _same(given, wanted):
                message = _("{call} gave {given}, and should give {wanted}.")
                call = function.call(**inputs)
                return False, message.format(call=call, given=_short(given), wanted=_short(wanted))
        return True, _("It gave the right answer in all {cases:,} cases.", cases=len(self._cases))

    def _compared(self, answer: Any) -> tuple[bool, str]:
        if _same(answer, self._solution):
            return True, ""
        for slip, words in self._slips:
            if _same(answer, slip):
                return False, words
        if isinstance(answer, float) and _same(answer, self._solution, 0.005):
            return False, _(
                "{given} is close. Work it out exactly, without rounding.", given=shown(answer)
            )
        if isinstance(self._solution, Real) and isinstance(answer, tuple) and len(answer) == 2:
            return False, _("A comma makes two numbers. Python writes a decimal with a point.")
        return False, _("Your answer is {given}.", given=_short(answer))


def _same(one: Any, other: Any, tolerance: float = TOLERANCE) -> bool:
    if isinstance(one, float) or isinstance(other, float):
        with suppress(TypeError, OverflowError):  # The other may be no number, or a huge one.
            return math.isclose(one, other, rel_tol=tolerance, abs_tol=1e-12)
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    equal = one == other
    return getattr(equal, "shape", ()) == () and bool(equal)


def _short(value: object) -> str:
    if isinstance(value, Fraction | Distribution) and len(str(value)) <= 120:
        return str(value)
    return shown(value)


def _is_blank(function: Any) -> bool:
    """Whether its body still has the three dots in it."""
    try:
        parts = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function))))
    except (OSError, TypeError, SyntaxError):
        return False
    return any(isinstance(part, ast.Constant) and part.value is ... for part in parts)
