"""Tallies of real dice, and how often fair dice would be that far off."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gamecore.classroom import text
from gamecore.classroom.decoding import FileError, Source, content
from gamecore.classroom.flicks import NAME_HEADINGS
from gamecore.classroom.grids import as_csv
from gamecore.classroom.tables import MAX_COUNT, Layout, read_table
from gamecore.errors import OptionError, settle, shown, whole_number

FORMAT = 1
SIDES = 6
FACES = range(1, SIDES + 1)
MOST_COUNTED_EXACTLY = 60
"""Rolls. Beyond, the chi-square curve is within a fraction of a percentage point."""

_ROW_PER_FACE = Layout(
    {
        "face": ("face", "faces", "side", "score", "augenzahl", "augen", "zahl", "number"),
        "count": (
            *("count", "tally", "frequency", "times", "rolls", "observed"),
            *("anzahl", "häufigkeit", "absolute häufigkeit", "würfe"),
        ),
        "format": ("format",),
    },
    counts=("count",),
    key="face",
    optional=("format",),
)
_COLUMN_PER_FACE = Layout(
    {str(face): (str(face), f"{face}s", f"{face}er", f"face {face}") for face in FACES}
    | {"beyond": (str(SIDES + 1),), "name": NAME_HEADINGS},
    counts=[str(face) for face in FACES],
    optional=("beyond", "name"),
)


@dataclass(frozen=True)
class Tally:
    """How often each face came up, from 1 to 6."""

    counts: Sequence[int] = (0,) * SIDES

    def __post_init__(self) -> None:
        if not isinstance(self.counts, Sequence) or len(self.counts) != SIDES:
            raise OptionError(text.SIX_COUNTS.format(sides=SIDES, given=shown(self.counts)))
        settle(self, counts=tuple(whole_number("count", n, 0, MAX_COUNT) for n in self.counts))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally([a + b for a, b in zip(self.counts, other.counts, strict=True)])

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> Fraction:
        return Fraction(self.rolls, SIDES)

    def chance_this_far_off(self) -> Fraction | float:
        """How often fair dice stray at least as far, by the sum of squared differences.

        A `Fraction` when it is counted exactly, a float when it comes from the chi-square curve.
        """
        squares = sum(count**2 for count in self.counts)
        if self.rolls <= MOST_COUNTED_EXACTLY:
            closer = sum(map(_ways, _closer_tallies(self.rolls, SIDES, self.rolls, squares)))
            return 1 - Fraction(closer, SIDES**self.rolls)
        # The sum of squares moves in steps of 2, so take off half a step.
        statistic = max(0.0, float((squares - 1) / self.expected - self.rolls))
        return max(_chi_square_tail(statistic), math.ulp(0))  # Never impossible.

    def as_csv(self) -> bytes:
        rows = ((face, self.counts[face - 1], f"gamecore dice {FORMAT}") for face in FACES)
        return as_csv([("face", "count", "format"), *rows])


def read_dice(path: Source) -> Tally:
    """A table with the columns face and count, or with the columns 1 to 6 and a row per pupil."""
    counts = [0] * SIDES
    for row in read_table(content(path), [_ROW_PER_FACE, _COLUMN_PER_FACE], text.NO_DICE_HEADINGS):
        row.check_format("dice", FORMAT)
        if "face" in row.cells:
            counts[row.count("face", 1, SIDES) - 1] += row.count("count")
        elif "beyond" in row.cells:
            raise FileError(text.MORE_FACES.format(sides=SIDES))
        elif not any(re.search("%|percent|prozent|relativ", c.lower()) for c in row.cells.values()):
            for face in FACES:
                counts[face - 1] += row.count(str(face))
    return Tally(counts)


def _closer_tallies(rolls: int, faces: int, most: int, squares: int) -> Iterator[tuple[int, ...]]:
    """Falling lists of counts that add up to `rolls` and whose squares add up to less."""
    if rolls**2 >= squares * faces:  # Even the most even split is too far off.
        return
    if faces == 1:
        yield (rolls,)
        return
    for first in range(-(-rolls // faces), min(most, rolls) + 1):
        for rest in _closer_tallies(rolls - first, faces - 1, first, squares - first**2):
            yield (first, *rest)


def _ways(counts: tuple[int, ...]) -> int:
    """Sequences of rolls that give these counts, in any order of the faces."""
    repeats = (*counts, *Counter(counts).values())
    ways = math.factorial(sum(counts)) * math.factorial(SIDES)
    return ways // math.prod(map(math.factorial, repeats))


def _chi_square_tail(x: float) -> float:
    """For five degrees of freedom."""
    bulge = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    return min(1.0, math.erfc(math.sqrt(x / 2)) + bulge)
