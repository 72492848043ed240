"""An exact distribution: outcome -> Fraction."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from numbers import Rational
from typing import Any, TypeVar

from gamecore.drawing.markup import tag
from gamecore.drawing.numbers import fraction, percent
from gamecore.drawing.typeset import table
from gamecore.errors import GameError, OptionError, shown
from gamecore.language import _

OutcomeT = TypeVar("OutcomeT", bound=Hashable)


class Distribution(Mapping[OutcomeT, Fraction]):
    """A read-only mapping from outcome to chance, made from counts or other exact weights."""

    def __init__(self, weights: Mapping[OutcomeT, int | Fraction]) -> None:
        for outcome, weight in weights.items():
            if not isinstance(weight, int | Fraction) or weight < 0:
                raise OptionError(
                    _(
                        "The weight of {outcome} must be a whole number or a Fraction from 0 up, "
                        "not {given}.",
                        outcome=shown(outcome),
                        given=shown(weight),
                    )
                )
        total = sum(weights.values())
        if not total:
            raise OptionError(_("A distribution needs at least one outcome with a chance above 0."))
        outcomes: list[Any] = [outcome for outcome, weight in weights.items() if weight]
        with suppress(TypeError):  # Outcomes without an order keep the one they came in.
            outcomes = sorted(outcomes)
        self._chances: dict[OutcomeT, Fraction] = {
            outcome: Fraction(weights[outcome], total) for outcome in outcomes
        }

    def __getitem__(self, outcome: OutcomeT) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[OutcomeT]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def chance(self, outcome: OutcomeT) -> Fraction:
        """The outcome's chance, and 0 for one that cannot happen."""
        return self._chances.get(outcome, Fraction(0))

    def mean(self) -> Fraction:
        """The expected value: each outcome times its chance, added up."""
        return self._moment(1)

    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        return self._moment(2) - self._moment(1) ** 2

    def _moment(self, power: int) -> Fraction:
        total = Fraction(0)
        for outcome, chance in self._chances.items():
            if not isinstance(outcome, Rational | float):
                raise GameError(
                    _("This needs outcomes that are numbers, not {given}.", given=shown(outcome))
                )
            total += Fraction(outcome) ** power * chance
        return total

    def __repr__(self) -> str:
        pairs = ", ".join(f"{outcome!r}: {fraction(p)}" for outcome, p in self._chances.items())
        return f"Distribution({{{pairs}}})"

    def _repr_html_(self) -> str:
        tallest = max(self._chances.values())
        rows = (
            (
                str(outcome),
                fraction(chance),
                percent(chance),
                # Block characters survive the sanitiser of an untrusted notebook; styles do not.
                tag("td", "█" * round(20 * chance / tallest) or "▏", style="text-align:left"),
            )
            for outcome, chance in self._chances.items()
        )
        return table((_("Outcome"), _("Chance"), _("Percent"), _("Picture")), rows)
