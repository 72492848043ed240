"""An exact distribution: outcome -> Fraction."""

import math
import operator
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, islice
from numbers import Rational, Real
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np

from gamecore.core.annotation_checks import (
    LARGEST,
    ExactProbability,
    check_for,
    is_counts,
    is_iterable,
)
from gamecore.core.display import DrawsItself, Output, draw
from gamecore.core.errors import GameError, LimitError, OptionError, number, shown
from gamecore.core.language import _
from gamecore.core.numbers import fraction
from gamecore.core.public_calls import checks_itself
from gamecore.core.pupil_code import UNWATCHED, PupilFunction

OutcomeT = TypeVar("OutcomeT", bound=Hashable)
MOST_PAIRS = 1_000_000
"""Of outcomes, in a sum of two distributions."""
MOST_LISTED = 20_000_000


class Distribution(Mapping[OutcomeT, Fraction], DrawsItself):
    """A read-only mapping from outcome to exact chance.

    Make one from weights or counts, `Distribution({"win": 1, "lose": 5})`, or from a list of
    equally likely outcomes, `Distribution([1, 2, 3, 4, 6, 6])`. `a + b` and `a - b` take the two
    to be independent, so `die + die` is two dice.
    """

    @checks_itself
    def __init__(self, weights: Mapping[OutcomeT, int | Fraction] | Iterable[OutcomeT]) -> None:
        counted = counted_outcomes(weights)
        total = sum(counted.values())
        if not total:
            raise OptionError(_("A distribution needs at least one outcome with a chance above 0."))
        outcomes = in_order(outcome for outcome, weight in counted.items() if weight)
        self._chances: dict[OutcomeT, Fraction] = {
            outcome: Fraction(counted[outcome], total) for outcome in outcomes
        }

    @staticmethod
    def die(sides: Annotated[int, 1, 1_000] = 6) -> "Distribution[int]":
        """A fair die, with the faces from 1 to `sides`."""
        return Distribution(range(1, sides + 1))

    def __getitem__(self, outcome: OutcomeT) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[OutcomeT]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    @checks_itself
    def chance(
        self, outcome: OutcomeT | Iterable[OutcomeT] | Callable[[OutcomeT], object]
    ) -> Fraction:
        """The chance of one outcome, or of an event.

        An event is a list or a set of outcomes, or a function that says True or False of each.
        """
        with suppress(KeyError, TypeError):
            if not isinstance(outcome, bool):
                return self._chances[outcome]  # type: ignore[index]
        if callable(outcome):
            return sum(self._where(outcome).values(), Fraction(0))
        # Among pairs, (7, 7) is an outcome that never comes, and ((1, 2), (2, 1)) is an event.
        joint = tuple({type(each) for each in self if isinstance(each, tuple | frozenset)})
        listed = [outcome]
        if isinstance(outcome, Iterable) and not isinstance(outcome, str):
            members = check_for(Iterable[object])("outcome", outcome)
            if not joint or all(isinstance(each, joint) for each in members):
                listed = members
        return self.chance({*map(self._like, _tallied(listed))}.__contains__)

    def _like(self, given: Any) -> Any:
        """The outcome that is meant. True, "6" and NaN are mistakes among numbers."""
        if not isinstance(given, bool) and given in self._chances:
            return given
        numbers = [each for each in self if isinstance(each, Real) and not isinstance(each, bool)]
        if len(numbers) < len(self) or (isinstance(given, str) and given.isalpha()):
            return given
        meant = as_meant(check_for(float)("outcome", given))
        return next((each for each in numbers if as_meant(each) == meant), given)

    def at_most(self, value: float | Fraction) -> Fraction:
        """The chance of this value or a lower one."""
        most = as_meant(value)
        return self.chance(lambda outcome: as_meant(outcome) <= most)

    def at_least(self, value: float | Fraction) -> Fraction:
        """The chance of this value or a higher one."""
        least = as_meant(value)
        return self.chance(lambda outcome: as_meant(outcome) >= least)

    def mean(self) -> Fraction:
        """The expected value: each outcome times its chance, added up."""
        return self._moment(1)

    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        return self._moment(2) - self._moment(1) ** 2

    def standard_deviation(self) -> float:
        """The square root of the variance."""
        return math.sqrt(self.variance())

    def median(self) -> Fraction:
        """The value in the middle: the quantile for one half."""
        return self.quantile(Fraction(1, 2))

    def quantile(self, share: ExactProbability) -> Fraction:
        """The lowest value with this share at or below it. A tie gives half-way to the next."""
        wanted, values = as_meant(share), [*map(exact_number, self)]
        totals = list(accumulate(self.values()))
        first, last = bisect_left(totals, wanted), bisect_right(totals, wanted)
        return (values[first] + values[min(last, len(values) - 1)]) / 2

    def _moment(self, power: int) -> Fraction:
        return sum((exact_number(outcome) ** power * p for outcome, p in self.items()), Fraction(0))

    def map(self, function: Callable[[OutcomeT], Any]) -> "Distribution[Any]":
        """What the function makes of each outcome. It may return a Distribution, to roll again."""
        mapped = PupilFunction(function, seconds=UNWATCHED)
        weights: defaultdict[Any, Fraction] = defaultdict(Fraction)
        for outcome, chance in self._chances.items():
            result = mapped(outcome=outcome)
            for end, p in result.items() if isinstance(result, Distribution) else [(result, 1)]:
                weights[_checked_outcome(end)] += chance * p
        return Distribution(weights)

    def given(self, event: Callable[[OutcomeT], object]) -> "Distribution[OutcomeT]":
        """The chances once it is known that the event, a function of the outcome, is true."""
        if kept := self._where(event):
            return Distribution(kept)
        raise GameError(_("This event is true of no outcome, so it cannot be taken as given."))

    def _where(self, event: Callable[[OutcomeT], object]) -> dict[OutcomeT, Fraction]:
        is_true = PupilFunction(event, seconds=UNWATCHED)
        return {each: chance for each, chance in self._chances.items() if is_true(outcome=each)}

    def floats(self) -> dict[OutcomeT, float]:
        """The chances as decimals. pandas and matplotlib need these: they draw no Fraction."""
        return {outcome: float(chance) for outcome, chance in self.items()}

    @checks_itself
    def plot(self, samples: Iterable[OutcomeT] | Mapping[OutcomeT, int] | None = None) -> Output:
        """A bar chart of the chances, beside the shares among `samples`: a list, or counts."""
        counts = {} if samples is None else counted_outcomes(samples)
        if any(count.denominator != 1 for count in counts.values()):
            raise OptionError(_("samples must be a list of results, or whole counts of them."))
        return draw(BarChart(self, {outcome: int(count) for outcome, count in counts.items()}))

    @checks_itself
    def __add__(self, other: "Distribution[Any] | float | Fraction") -> "Distribution[Any]":
        return _combined(self, other, operator.add)

    def __radd__(self, other: float | Fraction) -> "Distribution[Any]":
        return _combined(other, self, operator.add)

    def __sub__(self, other: "Distribution[Any] | float | Fraction") -> "Distribution[Any]":
        return _combined(self, other, operator.sub)

    def __rsub__(self, other: float | Fraction) -> "Distribution[Any]":
        return _combined(other, self, operator.sub)

    def __repr__(self) -> str:
        pairs = ", ".join(f"{outcome!r}: {fraction(p)}" for outcome, p in self._chances.items())
        return f"Distribution({{{pairs}}})"


class BarChart(NamedTuple):
    """What `Distribution.plot` asks to have drawn."""

    chances: Distribution[Any]
    counts: dict[Any, int]


def counted_outcomes(given: Any) -> dict[Any, int | Fraction]:
    """Weights by outcome, from a mapping, pandas' `value_counts()`, or a list or an array."""
    if hasattr(given, "value_counts") and not is_counts(given):
        # pandas gives a column of results the same type as a table of counts.
        if given.ndim > 1 or given.index.name or list(given.index) != list(range(len(given))):
            raise OptionError(
                _("Write list(…) round a column of results, or dict(…) round counts.")
            )
        given = given.tolist()
    if not hasattr(given, "items"):
        return dict(_tallied(given))
    weights: dict[Any, int | Fraction] = {}
    for outcome, weight in given.items():
        if not isinstance(weight, Rational) or weight < 0:
            raise OptionError(
                _(
                    "The weight of {outcome} must be a whole number or a Fraction from 0 up, "
                    "not {given}.",
                    outcome=shown(outcome),
                    given=shown(weight),
                )
            )
        weights[_plain(outcome)] = weight if isinstance(weight, Fraction) else int(weight.numerator)
    return weights


def _tallied(outcomes: object) -> dict[Any, int]:
    if not is_iterable(outcomes) or isinstance(outcomes, str | bytes):
        message = _("This needs a list of outcomes, or a dict of their counts, not {given}.")
        raise OptionError(message.format(given=shown(outcomes)))
    too_many = isinstance(outcomes, range) and outcomes[MOST_LISTED:]
    try:
        counts = Counter(islice(outcomes, 0 if too_many else MOST_LISTED + 1))
    except TypeError as error:
        if "unhashable" not in str(error):
            raise
        raise OptionError(
            _("An outcome cannot be a list or a dict. Use a tuple, as in (1, 2).")
        ) from None
    if too_many or counts.total() > MOST_LISTED:
        raise LimitError(_("The limit for a list of outcomes is {limit:,}.", limit=MOST_LISTED))
    return {_plain(outcome): count for outcome, count in counts.items()}


def _plain(outcome: Any) -> Any:
    """NumPy's numbers as Python's, which cannot overflow."""
    if isinstance(outcome, float | np.floating):  # Each NaN would be an outcome of its own.
        number("outcome", outcome, -LARGEST, LARGEST)
    return outcome.item() if type(outcome).__module__ == "numpy" else outcome


def in_order(outcomes: Iterable[Any]) -> list[Any]:
    listed = list(outcomes)
    with suppress(TypeError):  # Outcomes without an order keep the one they came in.
        return sorted(listed)
    return listed


def exact_number(outcome: object) -> Fraction:
    if isinstance(outcome, Rational) or (isinstance(outcome, float) and math.isfinite(outcome)):
        return Fraction(_plain(outcome))
    raise GameError(_("This needs outcomes that are numbers, not {given}.", given=shown(outcome)))


def as_meant(value: object) -> Fraction:
    """The float 0.1 as a tenth and 1/3 as a third, which they miss by a hair."""
    exact = exact_number(value)
    if not isinstance(value, float):
        return exact
    simple = exact.limit_denominator(10**6)
    return simple if float(simple) == value else Fraction(str(value))


def _checked_outcome(outcome: object) -> object:
    if outcome is None:
        raise GameError(_("The function gave no answer. Every way through it must end in return."))
    _tallied([outcome])
    return outcome


def _combined(one: Any, other: Any, operation: Callable[[Any, Any], Any]) -> Distribution[Any]:
    left, right = _whole_weights(one), _whole_weights(other)
    if len(left) * len(right) > MOST_PAIRS:
        message = _("This sum has {pairs:,} pairs of outcomes, and the limit is {limit:,}.")
        raise LimitError(message.format(pairs=len(left) * len(right), limit=MOST_PAIRS))
    weights: defaultdict[Any, int] = defaultdict(int)
    for first, first_weight in left:
        for second, second_weight in right:
            weights[operation(first, second)] += first_weight * second_weight
    if any(isinstance(outcome, float) for outcome, _weight in (*left, *right)):
        # Or 0.1 + 0.2 and 0.3 + 0 would be two outcomes.
        return Distribution(weights).map(lambda total: float(f"{float(total):.12g}"))
    return Distribution(weights)


def _whole_weights(given: Any) -> list[tuple[Any, int]]:
    """Whole numbers multiply far faster than fractions."""
    chances = given if isinstance(given, Distribution) else Distribution([_number(given)])
    common = math.lcm(*(chance.denominator for chance in chances.values()))
    return [(_number(outcome), int(chance * common)) for outcome, chance in chances.items()]


def _number(outcome: Any) -> Any:
    exact_number(outcome)
    return outcome
