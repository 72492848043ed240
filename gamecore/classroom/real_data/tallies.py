"""Tallies of real dice, and how often fair dice would be that far off."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from gamecore.classroom.files.grids import as_csv
from gamecore.classroom.real_data.tables import MAX_COUNT
from gamecore.core.errors import OptionError, settle
from gamecore.core.language import _, pgettext

FORMATS = (1, 2)
"""1 holds a six-sided die; 2 names the die in each row."""
SIDES = 6
MAX_SIDES = 20
FACES = range(1, SIDES + 1)
MOST_COUNTED_EXACTLY = 60
"""Rolls. Beyond, the chi-square curve is close enough."""


@dataclass(frozen=True)
class Tally:
    """How often each face came up, from 1 on. The die has as many faces as there are counts."""

    counts: Annotated[Sequence[Annotated[int, 0, MAX_COUNT]], 2, MAX_SIDES] = (0,) * SIDES

    def __post_init__(self) -> None:
        settle(self, counts=tuple(self.counts))

    def __add__(self, other: "Tally") -> "Tally":
        if other.sides != self.sides:
            raise OptionError(
                _(
                    "Tallies of dice with {one} and {other} faces cannot be added.",
                    one=self.sides,
                    other=other.sides,
                )
            )
        return Tally([a + b for a, b in zip(self.counts, other.counts, strict=True)])

    @property
    def sides(self) -> int:
        """How many faces the die has."""
        return len(self.counts)

    @property
    def rolls(self) -> int:
        """How many rolls there were in all."""
        return sum(self.counts)

    @property
    def expected(self) -> Fraction:
        """How often a fair die shows each face in so many rolls, on average."""
        return Fraction(self.rolls, self.sides)

    def chance_this_far_off(self) -> Fraction | float:
        """How often fair dice stray at least as far, by the sum of squared differences.

        A `Fraction` when it is counted exactly, a float when it comes from the chi-square curve.
        """
        if self.rolls <= MOST_COUNTED_EXACTLY:
            pairs = sum(math.comb(count, 2) for count in self.counts)
            closer = _with_fewer_pairs(self.rolls, self.sides, pairs)
            return 1 - Fraction(closer, self.sides**self.rolls)
        # Take off half a step. The sum of squares moves in steps of 2, and so does a coin's lead.
        if self.sides == 2:
            statistic = max(0, abs(self.counts[0] - self.counts[1]) - 1) ** 2 / self.rolls
        else:
            squares = sum(count**2 for count in self.counts)
            statistic = max(0.0, float((squares - 1) / self.expected - self.rolls))
        return max(_chi_square_tail(statistic, self.sides - 1), math.ulp(0))  # Never impossible.

    def as_csv(self) -> bytes:
        """The content of a CSV file that `read_dice` reads back."""
        return dice_csv([self])


def by_die(tallies: Iterable[Tally]) -> dict[int, Tally]:
    """Added up, by number of faces."""
    dice: dict[int, Tally] = {}
    for tally in tallies:
        dice[tally.sides] = dice[tally.sides] + tally if tally.sides in dice else tally
    return dict(sorted(dice.items()))


def dice_csv(tallies: Iterable[Tally]) -> bytes:
    """In format 1 where that can hold it, so that earlier versions read it too."""
    dice = by_die(tallies)
    rows = [(n, *each) for n, tally in dice.items() for each in enumerate(tally.counts, 1)]
    die, *headings = (
        pgettext("column", "die"),
        pgettext("column", "face"),
        pgettext("column", "count"),
        "format",
    )
    if set(dice) == {SIDES}:
        return as_csv([headings, *((*r[1:], "gamecore dice 1") for r in rows)])
    named = ((f"d{sides}", face, count, "gamecore dice 2") for sides, face, count in rows)
    return as_csv([(die, *headings), *named])


def _with_fewer_pairs(rolls: int, sides: int, pairs: int) -> int:
    """Sequences of rolls with fewer pairs of equal faces, which rank as the sum of squares does.

    `ways[n]` counts sequences of n rolls of the faces so far. It is one long number with a
    digit of `width` bits for each number of pairs, so that a shift adds pairs to all at once.
    """
    width = (sides**rolls).bit_length() + 1
    wanted = (1 << width * pairs) - 1
    ways = [1] + [0] * rolls
    for _face in range(sides):
        ways = [
            wanted
            & sum(
                math.comb(n, k) * ways[n - k] << width * math.comb(k, 2)
                for k in range(n + 1)
                if math.comb(k, 2) < pairs
            )
            for n in range(rolls + 1)
        ]
    return int(ways[rolls] % ((1 << width) - 1))  # The sum of its digits.


def _chi_square_tail(x: float, freedom: int) -> float:
    odd = freedom % 2
    tail = math.erfc(math.sqrt(x / 2)) if odd else 0.0
    term = math.exp(-x / 2) * (math.sqrt(2 * x / math.pi) if odd else 1)
    for degrees in range(2 + odd, freedom + 1, 2):
        tail += term
        term *= x / degrees
    return min(1.0, tail)
