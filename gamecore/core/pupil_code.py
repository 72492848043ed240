"""The one way to call a user's function. It words their mistakes so that they can mend them."""

import inspect
import math
import traceback
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, TypeVar

from gamecore.core.errors import GameError, number, shown
from gamecore.core.language import N_, _
from gamecore.core.public_names import is_ours
from gamecore.core.watchdog import StoppedError, Watchdog

T = TypeVar("T")
PATIENCE_SECONDS = 3.0
"""A loop without an end would otherwise freeze every step of the lesson."""
UNWATCHED = math.inf
ADVICE = {
    "NameError": N_("Check the spelling. A word that is meant as text needs quotes around it."),
    "TypeError": N_("Check your signs: times is *, a power is **, and a decimal has a point."),
    "ZeroDivisionError": N_("Nothing can be divided by 0."),
    "RecursionError": N_("Your function calls itself and never stops."),
}


class MistakeError(GameError):
    """A mistake in a user's function, which has been explained."""


class PupilFunction:
    """Name the inputs, in order: `function.chance(dice=6)`. Any mistake is a `GameError`.

    Messages quote the call, unless there is a `name` to use. `seconds` are for all calls together.
    With `UNWATCHED` the function is neither stopped nor silenced, and runs at full speed.
    """

    def __init__(self, function: Any, *, name: str = "", seconds: float = PATIENCE_SECONDS) -> None:
        if not callable(function):
            raise GameError(
                _(
                    "The last line needs your function’s name alone, with no brackets or quotes "
                    "after it. It got {given}.",
                    given=shown(function),
                )
            )
        self.function, self._name = function, name
        self.watchdog = Watchdog(seconds)

    def __call__(self, /, **inputs: object) -> Any:
        """Whatever it returns. It gets the inputs by their place, so it may rename them."""
        return self.within(partial(self.function, *inputs.values()), inputs)

    def value(self, /, **inputs: object) -> Any:
        """Whatever it returns, as long as that is something."""
        answer = self.within(partial(self.function, *inputs.values()), inputs)
        if answer is None:
            message = _(
                "{call} gave no answer. Every way through your function must end with a line that "
                "starts with return."
            )
            raise self.refusal(message, answer, inputs)
        return answer

    def number(self, /, **inputs: object) -> float:
        answer = self.value(**inputs)
        try:
            return number("answer", answer, -1e300, 1e300)
        except GameError:
            message = _("{call} gave {given}. It must return one number, without quotes.")
            raise self.refusal(message, answer, inputs) from None

    def chance(self, /, **inputs: object) -> float:
        answer = self.number(**inputs)
        if not -1e-9 <= answer <= 1 + 1e-9:
            message = _("{call} gave {given}. A chance must lie between 0 and 1.")
            raise self.refusal(message, round(answer, 6), inputs)
        return min(1.0, max(0.0, answer))

    def one_of(self, allowed: Collection[str], /, **inputs: object) -> str:
        answer = self.value(**inputs)
        if isinstance(answer, str) and answer in allowed:
            return answer
        message = _("{call} gave {given}. It must return one of these, with the quotes: {allowed}.")
        listed = ", ".join(f'"{word}"' for word in allowed)
        raise self.refusal(message, answer, inputs, allowed=listed)

    def within(self, work: Callable[[], T], inputs: Mapping[str, object]) -> T:
        """Do work that calls the function with such inputs, under the same guards."""
        try:
            if self.watchdog.seconds_left == UNWATCHED:
                return work()
            return self.watchdog.run(work, lambda: self.call(**inputs))
        except (MistakeError, StoppedError):
            raise
        except (Exception, SystemExit) as error:
            line = self._line_of(error)
            is_our_bug = is_ours(self.function) and takes(self.function, len(inputs))
            if is_our_bug or (isinstance(error, GameError) and line is None):
                raise
            raise MistakeError(self._explained(error, line, inputs)) from error

    def call(self, /, **inputs: object) -> str:
        """The call as a message quotes it."""
        given = ", ".join(f"{name}={shown(value)}" for name, value in inputs.items())
        return self._name or f"{_name(self.function)}({given})"

    def refusal(
        self, template: str, answer: object, inputs: Mapping[str, object], **more: str
    ) -> GameError:
        """An error from a template with {call} and {given}."""
        return MistakeError(template.format(call=self.call(**inputs), given=shown(answer), **more))

    def _line_of(self, error: BaseException) -> str | None:
        """The last line of the function's own cell that ran. None if the error arose elsewhere."""
        file = getattr(getattr(self.function, "__code__", None), "co_filename", None)
        own = [at for at in traceback.extract_tb(error.__traceback__) if at.filename == file]
        return own[-1].line or "" if own else None

    def _explained(
        self, error: BaseException, line: str | None, inputs: Mapping[str, object]
    ) -> str:
        if not takes(self.function, len(inputs)):
            message = _("The first line of your function must be: def {name}({inputs}):")
            if _name(self.function) == "<lambda>":
                message = _("Your function must begin like this: lambda {inputs}: …")
            return message.format(name=_name(self.function), inputs=", ".join(inputs))
        kind = type(error).__name__
        return (
            _("{call} stopped in the line “{line}” with “{error}”. {advice}")
            if line
            else _("{call} stopped with “{error}”. {advice}")
        ).format(
            call=self.call(**inputs),
            line=line,
            error=f"{kind}: {str(error)[:200]}",
            advice=_(ADVICE[kind]) if kind in ADVICE else _("Mend that and run the cell again."),
        )


def takes(function: Any, count: int, but_no: str = "") -> bool:
    """Whether it can be called with so many inputs, and has none that is named `but_no`."""
    try:
        signature = inspect.signature(function)
        signature.bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions do not say what they take.
        return True
    return but_no not in signature.parameters


def name_of(function: object, otherwise: str) -> str:
    name = _name(function) if inspect.isroutine(function) else ""
    return name if name.isidentifier() else otherwise


def _name(function: object) -> str:
    return getattr(function, "__name__", type(function).__name__)
