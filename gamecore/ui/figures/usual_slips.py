"""The wrong answers that pupils give on any tree, each with a hint that names the slip."""

from collections.abc import Mapping
from fractions import Fraction

from gamecore.core.language import _
from gamecore.core.numbers import Value
from gamecore.probability.experiment import Path, product_of
from gamecore.ui.figures.two_way import TwoWay


def of_a_branch(path: Path, table: TwoWay | None) -> dict[Value, str]:
    """The last of this path."""
    *before, (device, _left, result, part, whole, __) = path
    known: dict[str, Value] = {}
    if before and table:
        ignored = _("That ignores the first step. Keep only the cases that have come this far.")
        turned = _("You turned the condition round. Divide by the cases that have come this far.")
        known[ignored] = table.chance(result)
        known[turned] = table.chance(before[0].result, given=result)
        entire = _(
            "That is the probability of the whole path. For one branch, divide by the cases that "
            "have come this far."
        )
        known[entire] = Fraction(*product_of(path))
    elif whole < (at_first := sum(device.weights.values())):
        full = _("That is the probability for the first pick. But nothing is put back.")
        known[full] = Fraction(device.weights[result], at_first)
        known[_("There are fewer in all by now, so divide by fewer.")] = Fraction(part, at_first)
        if part < device.weights[result]:
            gone = _("Look at what was drawn before. Fewer of this kind are left.")
            known[gone] = Fraction(device.weights[result], whole)
    if not device.in_decimals:
        known[
            _(
                "That is a count, but a branch needs a probability. Divide by the cases at its "
                "start."
            )
        ] = part
    return _telling(Fraction(part, whole), known)


def of_a_path(path: Path) -> dict[Value, str]:
    chances = [Fraction(each.part, each.whole) for each in path]
    known: dict[str, Value] = {
        _("You added. Along a path you take a fraction of a fraction, so multiply."): sum(chances),
        _("That is the last branch alone. Multiply along the whole path."): sum(chances[-1:]),
    }
    return _telling(Fraction(*product_of(path)), known)


def _telling(answer: Value, known: Mapping[str, Value]) -> dict[Value, str]:
    """Those that these numbers can show. With independent steps, say, some are none."""
    values = [answer, *known.values()]
    return {value: hint for hint, value in known.items() if values.count(value) == 1}
