"""The mean, median and quartiles of some data, or of an exact distribution."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any

from gamecore.core.annotation_checks import check_for, is_counts
from gamecore.core.errors import OptionError
from gamecore.core.language import _
from gamecore.core.public_calls import checks_itself
from gamecore.probability.distribution import Distribution, counted_outcomes, exact_number

Data = Iterable[float | Fraction] | Mapping[Any, int]
QUARTERS = Fraction(1, 4), Fraction(3, 4)


@dataclass(frozen=True)
class Summary:
    """The five numbers of a box plot, and the mean."""

    lowest: Fraction
    lower_quartile: Fraction
    median: Fraction
    upper_quartile: Fraction
    highest: Fraction
    mean: Fraction

    def __repr__(self) -> str:
        return f"Summary({', '.join(f'{name}={float(x):g}' for name, x in vars(self).items())})"


@checks_itself
def summarise(data: Data | Distribution[Any]) -> Summary:
    """Of a list, of counts such as a `Counter`, or of a `Distribution`.

    A list's quartiles are the medians of its halves, and a middle value belongs to neither.
    """
    if isinstance(data, Distribution):
        lowest, lower, median, upper, highest = (data.quantile(Fraction(k, 4)) for k in range(5))
        return Summary(lowest, lower, median, upper, highest, data.mean())
    line = _Line(data)
    lower, upper = line.of_halves(max(1, line.size // 2))
    median = line.at(Fraction(line.size + 1, 2))
    return Summary(line.at(1), lower, median, upper, line.at(line.size), line.shares.mean())


@checks_itself
def usual_quartiles(data: Data) -> set[tuple[Fraction, Fraction]]:
    """The lower and upper quartile by each rule that schools and spreadsheets use."""
    line = _Line(data)
    n, (lower, upper) = line.size, QUARTERS
    return {
        line.of_halves(max(1, n // 2)),
        line.of_halves((n + 1) // 2),
        (line.shares.quantile(lower), line.shares.quantile(upper)),
        (line.at(math.ceil(n * lower)), line.at(math.ceil(n * upper))),
        (line.at((n + 1) * lower), line.at((n + 1) * upper)),
        (line.at(1 + (n - 1) * lower), line.at(1 + (n - 1) * upper)),
    }


class _Line:
    """The values in order, each with how often it comes."""

    def __init__(self, data: Any) -> None:
        is_column = hasattr(data, "value_counts") and data.ndim == 1 and not is_counts(data)
        counts = check_for(dict[Any, int])(
            "data", counted_outcomes(list(data) if is_column else data)
        )
        if not any(counts.values()):
            raise OptionError(_("This needs at least one value."))
        self.shares = Distribution(counts)
        self._values = [*map(exact_number, self.shares)]
        self._ends = list(accumulate(counts[value] for value in self.shares))
        self.size: int = self._ends[-1]

    def at(self, place: Fraction | int) -> Fraction:
        """Places count from 1. One between two values lies as far between them."""
        whole, part = divmod(min(max(place, 1), self.size), 1)
        below = self._values[bisect_left(self._ends, whole)]
        return below + part * (self.at(whole + 1) - below) if part else below

    def of_halves(self, size: int) -> tuple[Fraction, Fraction]:
        middle = Fraction(size + 1, 2)
        return self.at(middle), self.at(self.size + 1 - middle)
