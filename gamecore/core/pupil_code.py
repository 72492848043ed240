"""Calls a function that a pupil wrote, and words whatever goes wrong so that they can mend it."""

import inspect
import traceback
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, TypeVar

from gamecore.core.errors import GameError, number, shown
from gamecore.core.language import N_, _
from gamecore.core.watchdog import StoppedError, Watchdog

T = TypeVar("T")
PATIENCE_SECONDS = 3.0
"""For all calls together. A loop without an end would otherwise freeze every step of the lesson."""
NO_ANSWER = N_(
    "{call} gave no answer. Every way through your function must end with a line that starts with "
    "return."
)


class PupilFunction:
    """Name the inputs, in order: `function.chance(dice=6)`. Any mistake is a `GameError`."""

    def __init__(self, function: Any) -> None:
        if not callable(function):
            raise GameError(
                _(
                    "The last line needs your function’s name alone, with no brackets or quotes "
                    "after it. It got {given}.",
                    given=shown(function),
                )
            )
        self._function = function
        self.name = _name(function)
        self._watchdog = Watchdog(PATIENCE_SECONDS)

    def value(self, **inputs: object) -> Any:
        """Whatever it returns, as long as that is something."""
        answer = self._call(inputs)
        if answer is None:
            raise GameError(_(NO_ANSWER).format(call=self.call(**inputs)))
        return answer

    def number(self, **inputs: object) -> float:
        answer = self.value(**inputs)
        try:
            return number("answer", answer, -1e300, 1e300)
        except GameError:
            raise self.refusal(
                _("{call} gave {given}. It must return one number, without quotes."), answer, inputs
            ) from None

    def chance(self, **inputs: object) -> float:
        answer = self.number(**inputs)
        if not -1e-9 <= answer <= 1 + 1e-9:
            raise self.refusal(
                _("{call} gave {given}. A chance must lie between 0 and 1."),
                round(answer, 6),
                inputs,
            )
        return min(1.0, max(0.0, answer))

    def one_of(self, allowed: Collection[str], /, **inputs: object) -> str:
        answer = self.value(**inputs)
        if isinstance(answer, str) and answer in allowed:
            return answer
        listed = ", ".join(f'"{word}"' for word in allowed)
        raise self.refusal(
            _("{call} gave {given}. It must return one of these, with the quotes: {allowed}."),
            answer,
            inputs,
            allowed=listed,
        )

    def call(self, **inputs: object) -> str:
        """The call as a message quotes it."""
        return f"{self.name}({', '.join(f'{key}={shown(v)}' for key, v in inputs.items())})"

    def refusal(
        self, template: str, answer: object, inputs: dict[str, object], **more: str
    ) -> GameError:
        """An error from a template with {call} and {given}."""
        return GameError(template.format(call=self.call(**inputs), given=shown(answer), **more))

    def _call(self, inputs: dict[str, object]) -> object:
        try:
            work = partial(self._function, *inputs.values())
            return self._watchdog.run(work, lambda: self.call(**inputs))
        except StoppedError:
            raise
        except (Exception, SystemExit) as error:
            raise GameError(
                explained(error, self._function, self.call(**inputs), inputs)
            ) from error


def takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def blamed(function: Callable[..., T], *inputs: str, who: str = "") -> Callable[..., T]:
    """A user's function, whose mistakes become a `GameError`. Our own bugs stay what they are."""

    def call(*values: object) -> T:
        try:
            return function(*values)
        except (Exception, SystemExit) as error:
            ours = str(getattr(function, "__module__", "")).startswith("gamecore")
            if isinstance(error, GameError) or (ours and takes(function, len(values))):
                raise
            raise GameError(explained(error, function, who or _name(function), inputs)) from error

    return call


def _name(function: object) -> str:
    return getattr(function, "__name__", type(function).__name__)


def explained(error: BaseException, function: Any, call: str, inputs: Collection[str]) -> str:
    """What went wrong in this call, in which line, and what to try."""
    try:
        inspect.signature(function).bind(*inputs)
    except TypeError:
        return _(
            "The first line of your function must be: def {name}({inputs}):",
            name=_name(function),
            inputs=", ".join(inputs),
        )
    except ValueError:  # Some built-in functions do not say what they take.
        pass
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    own = [at for at in traceback.extract_tb(error.__traceback__) if at.filename == file]
    kind = type(error).__name__
    return (
        _("{call} stopped in the line “{line}” with “{error}”. {advice}")
        if own and own[-1].line
        else _("{call} stopped with “{error}”. {advice}")
    ).format(
        call=call,
        line=own[-1].line if own else "",
        error=f"{kind}: {str(error)[:200]}",
        advice={
            "NameError": _(
                "Check the spelling. A word that is meant as text needs quotes around it."
            ),
            "TypeError": _(
                "Check your signs: times is *, a power is **, and a decimal has a point."
            ),
            "ZeroDivisionError": _("Nothing can be divided by 0."),
            "RecursionError": _("Your function calls itself and never stops."),
        }.get(kind, _("Mend that and run the cell again.")),
    )
