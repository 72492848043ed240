"""Real dice: observed against expected, and how often chance alone is that far off."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from gamecore.classroom import Tally
from gamecore.classroom.dice_tables import DICE
from gamecore.classroom.samples import sample_tally
from gamecore.classroom.tallies import MAX_SIDES, SIDES, by_die, dice_csv
from gamecore.classroom.uploads import Collection, Outcomes, Upload
from gamecore.formatting import percent
from gamecore.markup import Markup, join, tag
from gamecore.ui.classroom import text
from gamecore.ui.classroom.pictures import dice_bars
from gamecore.ui.classroom.table_collector import TableCollector
from gamecore.ui.typeset import fill, note, table
from gamecore.ui.widgets import Html, row, set_visible

UNUSUAL_BELOW = 0.05
RARE_BELOW = 0.001
FEW_PER_FACE = 5


class DicePanel(TableCollector[Tally]):
    """Dice with different numbers of faces are kept apart, and one kind is on show."""

    file_name = "dice.csv"

    def __init__(self) -> None:
        super().__init__(text.DICE_TITLE, Collection(DICE, _outcomes), text.DICE_EXAMPLE)
        self._picture, self._verdict = Html(style="gc-half"), Html(style="gc-half")
        dice = [(text.DIE_WITH.format(sides=n), n) for n in range(2, MAX_SIDES + 1)]
        sides = self.real.values[-1].sides if self.real.values else SIDES
        self._die = self.dropdown(text.DIE, dice, sides, self.draw)
        self._taps = [
            self.button(str(face), partial(self._tap, face), style="gc-tap")
            for face in range(1, MAX_SIDES + 1)
        ]
        self.show(
            row(self._die, Html(text.TAP_FACE), row(*self._taps)),
            self.tables,
            self.rehearsal,
            row(self._picture, self._verdict, style="gc-top"),
            row(self.tools, self.rehearse, style="gc-spread"),
        )
        self.refresh()

    def summary(self, values: Sequence[Tally]) -> str:
        dice = by_die(values).values()
        return " ".join(text.ROLLS_OF_DIE.format(rolls=t.rolls, sides=t.sides) for t in dice)

    def opened(self, upload: Upload[Tally]) -> None:
        dice = by_die(upload.reading.values)
        if dice and not upload.question and self._die.value not in dice:
            with self.quietly():
                self._die.value = min(dice)

    def simulate(self) -> Collection[Tally]:
        return Collection(DICE, _outcomes, (sample_tally(),))

    def as_csv(self) -> bytes | None:
        rolled = [tally for tally in self.real.values if tally.rolls]
        return dice_csv(rolled) if rolled and self.sample is None else None

    def draw(self) -> None:
        for face, button in enumerate(self._taps, 1):
            set_visible(button, face <= self._die.value)
        dice = by_die(tally for tally in self.data.values if tally.rolls)
        tally = dice.pop(self._die.value if self.sample is None else SIDES, None)
        waiting = tag("p", text.NO_ROLLS_YET, class_="gc-waiting")
        others = text.OTHER_DICE.format(summary=self.summary([*dice.values()]))
        self._picture.set(
            dice_bars(tally, self.sample is not None) if tally else waiting,
            note(others) if dice else None,
        )
        self._verdict.set(_verdict(tally) if tally else None)

    def _tap(self, face: int) -> None:
        sides = self._die.value
        if face <= sides:  # A tap can be on its way while the die is being changed.
            roll = Tally([int(each == face) for each in range(1, sides + 1)])
            new = replace(self.real, tapped=(*by_die([*self.real.tapped, roll]).values(),))
            self.keep(
                new, text.FACE_TAPPED.format(face=face, rolls=by_die(new.values)[sides].rolls)
            )


def _outcomes(tallies: Iterable[Tally]) -> Outcomes:
    dice = by_die(tallies).values()
    return +Outcomes({(t.sides, face): n for t in dice for face, n in enumerate(t.counts)})


def _verdict(tally: Tally) -> Markup:
    chance = tally.chance_this_far_off()
    exact = isinstance(chance, Fraction)
    shown = percent(chance, 1 if exact or chance < 0.1 else 0)
    if chance < UNUSUAL_BELOW:
        meaning = text.DICE_RARE if chance < RARE_BELOW else text.DICE_UNUSUAL
    else:
        meaning = text.DICE_FEW if tally.expected < FEW_PER_FACE else text.DICE_ORDINARY
    expected = f"{float(tally.expected):,.1f}"
    rows = ((face, f"{count:,}", expected) for face, count in enumerate(tally.counts, 1))
    headline = fill(text.THIS_FAR_OFF, rolls=tally.rolls, chance=tag("b", shown))
    return join(
        tag("div", tag("p", headline, class_="gc-headline"), tag("p", meaning), class_="gc-card"),
        table([text.FACE, text.OBSERVED, text.EXPECTED], rows),
        note(text.COUNTED_EXACTLY if exact else text.BY_CHI_SQUARE),
    )
