"""A pupil's own game as plain data: its devices, what a play costs, and what wins."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal

from gamecore.classroom.school.record import one_line
from gamecore.core.annotation_checks import check_for
from gamecore.core.errors import LimitError, OptionError, settle, shown
from gamecore.core.language import _
from gamecore.core.public_calls import check_methods
from gamecore.probability.devices import Bag, Coin, Device, Die, Spinner
from gamecore.probability.experiment import Experiment, Outcome

MOST_PARTS, MOST_DRAWS, MOST_KINDS, MOST_PRIZES, MOST_TAPPED = 4, 6, 8, 4, 64
MOST_SIDES, MOST_POINTS, LONGEST_LABEL, LONGEST_NAME = 20, 100, 14, 60
Kind = Literal["die", "coin", "spinner", "bag"]
When = Literal[
    "sum at least", "sum at most", "sum exactly", "sum even", "sum odd",
    "at least", "exactly", "same", "different", "tapped",
]  # fmt: skip
Points = Annotated[int, 0, MOST_POINTS]


def _text(given: object, longest: int) -> str:
    text = one_line(unicodedata.normalize("NFC", check_for(str)("name", given)))
    if len(text) > longest:
        message = _("A name has up to {limit} characters, and {given} has more.")
        raise LimitError(message.format(limit=longest, given=shown(text)))
    return text


def result_for(label: str) -> str | int:
    """A label that is a whole number counts in a sum."""
    return int(label.replace("−", "-")) if re.fullmatch("[-−+]?[0-9]{1,3}", label) else label


Label = Annotated[str, lambda given: _text(given, LONGEST_LABEL)]


@dataclass(frozen=True)
class Part:
    """One device. With `after`, it is used only if that was the last result."""

    kind: Kind = "die"
    times: Annotated[int, 1, MOST_DRAWS] = 1
    sides: Annotated[int, 2, MOST_SIDES] = 6
    contents: Annotated[
        tuple[tuple[Label, Annotated[int, 1, MOST_POINTS]], ...], 0, MOST_KINDS
    ] = ()
    put_back: bool = False
    after: Label = ""

    def __post_init__(self) -> None:
        if not all(label for label, __ in self.contents):
            raise OptionError(_("Everything in a bag or on a spinner needs a name."))
        for label, __ in self.contents:
            looks_like_number = re.fullmatch(r"[-−+]? ?[\d.,/ ]*\d", label) or label.isnumeric()
            if looks_like_number and isinstance(result_for(label), str):
                message = _("A number must be whole, from −999 to 999, unlike {given}.")
                raise OptionError(message.format(given=shown(label)))

    @cached_property
    def device(self) -> Device:
        things: Counter[str | int] = Counter()
        for label, count in self.contents:
            things[result_for(label)] += count
        if self.kind == "bag":
            return Bag(things).draw(self.times, self.put_back)
        one = (
            Die(self.sides)
            if self.kind == "die"
            else Coin()
            if self.kind == "coin"
            else Spinner(things)
        )
        return one.times(self.times)

    @property
    def stage(self) -> Device | Callable[[Outcome], Device | None]:
        after = result_for(self.after)
        return (
            (lambda so_far: self.device if so_far[-1] == after else None)
            if self.after
            else self.device
        )


@dataclass(frozen=True)
class Prize:
    """`number`, `thing` and `outcomes` matter only to the kinds of rule that ask about them."""

    when: When = "sum at least"
    number: Annotated[int, -6_000, 6_000] = 1
    thing: Label = ""
    outcomes: Annotated[
        tuple[Annotated[tuple[Label, ...], 1, MOST_DRAWS], ...], 0, MOST_TAPPED
    ] = ()
    pays: Points = 2

    @cached_property
    def tapped(self) -> list[Outcome]:
        return [(*map(result_for, each),) for each in self.outcomes]

    def fits(self, outcome: Outcome) -> bool:
        total = sum(each for each in outcome if isinstance(each, int))
        count = outcome.count(result_for(self.thing))
        return {
            "sum at least": total >= self.number,
            "sum at most": total <= self.number,
            "sum exactly": total == self.number,
            "sum even": total % 2 == 0,
            "sum odd": total % 2 == 1,
            "at least": count >= self.number,
            "exactly": count == self.number,
            "same": len(set(outcome)) == 1,
            "different": len(set(outcome)) == len(outcome),
            "tapped": outcome in self.tapped,
        }[self.when]


@dataclass(frozen=True)
class Invention:
    """The player pays the stake to the bank, and gets the first prize that fits."""

    name: Annotated[str, lambda given: _text(given, LONGEST_NAME)]
    parts: Annotated[tuple[Part, ...], 1, MOST_PARTS]
    prizes: Annotated[tuple[Prize, ...], 1, MOST_PRIZES]
    stake: Points = 1

    def __post_init__(self) -> None:
        if sum(part.device.count for part in self.parts) > MOST_DRAWS:
            message = _("A game has up to {most} rolls, spins and draws in all.")
            raise LimitError(message.format(most=MOST_DRAWS))
        settle(self, parts=(replace(self.parts[0], after=""), *self.parts[1:]))

    @cached_property
    def experiment(self) -> Experiment:
        return Experiment(*(part.stage for part in self.parts))

    def place(self, outcome: Outcome) -> int:
        """Of the prize that it wins. One past the last if it wins none."""
        fitting = (at for at, prize in enumerate(self.prizes) if prize.fits(outcome))
        return next(fitting, len(self.prizes))

    @property
    def payouts(self) -> list[int]:
        """By place."""
        return [*(prize.pays for prize in self.prizes), 0]

    def as_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Any) -> "Invention":
        """Every value is checked, since it may come from a link."""
        try:
            parts, prizes = data["parts"], data["prizes"]
            made = {
                "parts": [Part(**each) for each in parts],
                "prizes": [Prize(**each) for each in prizes],
            }
            return Invention(**{**data, **made})
        except (LookupError, TypeError):
            raise OptionError(_("This is no invented game: {given}.", given=shown(data))) from None


for _kind in (Part, Prize, Invention):
    check_methods(_kind, OptionError)
