"""Dice, coins, spinners and bags: what one stage of a chance experiment is made with."""

import math
from collections.abc import Iterable, Mapping
from copy import copy
from fractions import Fraction
from numbers import Rational
from typing import Annotated, Any

from gamecore.core.display import DrawsItself
from gamecore.core.errors import LimitError, OptionError, number, shown, whole_number
from gamecore.core.language import _
from gamecore.core.public_calls import checks_itself
from gamecore.probability.distribution import counted_outcomes

MOST_KINDS, MOST_OF_A_KIND, MOST_STAGES = 1_000, 4 * 10**15, 200
HEADS, TAILS = "heads", "tails"


class Device(DrawsItself):
    """`weights` has a whole number for each outcome. They are never cancelled down."""

    count, put_back = 1, True
    """How often it is used in a row, and whether each use finds it as it was."""
    in_decimals = False
    """Whether its chances were given so."""

    def __init__(self, weights: Mapping[Any, int], made_from: str) -> None:
        self.weights = {outcome: weight for outcome, weight in weights.items() if weight}
        self._made_from = made_from
        if not self.weights or None in self.weights:
            raise OptionError(_("A bag or a spinner needs something in it, other than None."))
        if len(self.weights) > MOST_KINDS:
            raise LimitError(_("A device has up to {most:,} different outcomes.", most=MOST_KINDS))

    def times(self, count: Annotated[int, 1, MOST_STAGES]) -> "Device":
        """The same, used so many times in a row. Each time is a stage of its own."""
        if not self.put_back:
            raise OptionError(_("To draw from a full bag again, list the draw a second time."))
        again = copy(self)
        again.count *= whole_number("count", count, 1, MOST_STAGES // self.count)
        return again

    def __repr__(self) -> str:
        made = f"{type(self).__name__}({self._made_from})"
        if self.count == 1:
            return made
        if isinstance(self, Bag):
            return f"{made}.draw({self.count}{', put_back=True' * self.put_back})"
        return f"{made}.times({self.count})"


class Die(Device):
    """A fair die, with the faces from 1 to `sides`."""

    def __init__(self, sides: Annotated[int, 1, MOST_KINDS] = 6) -> None:
        super().__init__(dict.fromkeys(range(1, sides + 1), 1), "" if sides == 6 else f"{sides}")


class Coin(Device):
    """A fair coin. Its outcomes are "heads" and "tails", whatever the page's language."""

    def __init__(self) -> None:
        super().__init__({HEADS: 1, TAILS: 1}, "")


class Spinner(Device):
    """Give it chances that add up to 1, `{"win": 0.2, "lose": 0.8}`, or its equal sectors.

    Those may be counted, `{"red": 3, "blue": 1}`, or listed, `[1, 1, 2, 5]`.
    """

    @checks_itself
    def __init__(self, sectors: Mapping[Any, float | Fraction] | Iterable[Any]) -> None:
        if isinstance(sectors, Mapping):
            self.in_decimals = any(isinstance(each, float) for each in sectors.values())
            sectors = {outcome: _share(outcome, each) for outcome, each in sectors.items()}
        shares = counted_outcomes(sectors)
        common, total = math.lcm(*(n.denominator for n in shares.values())), sum(shares.values())
        if common > 1 and abs(Fraction(total) - 1) > 1e-9:
            message = _("A spinner’s chances must add up to 1, and these add up to {total:.9g}.")
            raise OptionError(message.format(total=float(total)))
        given = {name: float(n) if common > 1 else int(n) for name, n in shares.items()}
        super().__init__({name: int(n * common) for name, n in shares.items()}, repr(given))


class Bag(Device):
    """Give it its counters, counted, `{"red": 4, "blue": 2}`, or listed, `[1, 2, 2, 5]`.

    By itself it stands for one draw. Each stage that names it begins with a full bag.
    """

    @checks_itself
    def __init__(self, counters: Mapping[Any, int] | Iterable[Any]) -> None:
        counted = (
            counters if isinstance(counters, Mapping) else counted_outcomes(counters)
        ).items()
        weights = {name: whole_number(shown(name), n, 0, MOST_OF_A_KIND) for name, n in counted}
        super().__init__(
            {name: int(n) for name, n in counted_outcomes(weights).items()}, repr(weights)
        )

    def draw(self, count: Annotated[int, 1, MOST_STAGES] = 1, put_back: bool = False) -> Device:
        """So many draws, one after the other. Each is a stage of its own."""
        if not put_back and count > (things := sum(self.weights.values())):
            message = _("The bag holds only {things}, so {count} cannot be drawn and kept out.")
            raise OptionError(message.format(things=things, count=count))
        draws = copy(self)
        draws.count, draws.put_back = count, put_back or count == 1
        return draws


def _share(outcome: object, given: Any) -> Fraction:
    """The float 1 − 0.7 is three tenths, which it misses by a hair."""
    number(shown(outcome), given, 0, 1e300)
    if isinstance(given, Rational):
        return Fraction(int(given.numerator), int(given.denominator))
    simple = Fraction(float(given)).limit_denominator(10**6)
    is_near = 0 < simple < 1 and abs(simple - float(given)) < 1e-15
    return simple if is_near else Fraction(str(float(given)))
