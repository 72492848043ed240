"""Real dice: observed against expected, and how often chance alone is that far off."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from gamecore.classroom import Tally
from gamecore.classroom.real_data.samples import sample_tally
from gamecore.classroom.real_data.tallies import MAX_SIDES, SIDES, by_die, dice_csv
from gamecore.classroom.real_data.uploads import Collection, Upload
from gamecore.core.language import N_, _
from gamecore.core.numbers import decimal, field, percent
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.typeset import fill, note, table
from gamecore.ui.classroom.real_data_charts import dice_bars
from gamecore.ui.classroom.table_collector import TableCollector
from gamecore.ui.kit.widgets import Html, row, set_visible

UNUSUAL_BELOW = 0.05
RARE_BELOW = 0.001
FEW_PER_FACE = 5


class DicePanel(TableCollector[Tally]):
    """Dice with different numbers of faces are kept apart, and one kind is on show."""

    file_name = N_("dice.csv")

    def __init__(self) -> None:
        super().__init__(_("Real dice"), _("face\tcount\n1\t9\n2\t12"))
        self._picture, self._verdict = Html(style="gc-half"), Html(style="gc-half")
        dice = [(_("{sides} faces", sides=n), n) for n in range(2, MAX_SIDES + 1)]
        self._die = self.dropdown(_("Die"), dice, SIDES, self.draw)
        self._taps = [
            self.button(str(face), partial(self._tap, face), style="gc-tap")
            for face in range(1, MAX_SIDES + 1)
        ]
        self.show(
            row(self._die, Html(_("Tap what you rolled:")), row(*self._taps)),
            self.tables,
            self.rehearsal,
            row(self._picture, self._verdict, style="gc-top"),
            self.from_pupils,
            row(self.tools, self.rehearse, style="gc-spread"),
        )
        self.begin()

    def turned(self) -> None:
        if dice := by_die(self.real.values):
            self._die.value = max(dice, key=lambda sides: dice[sides].rolls)

    def summary(self, values: Sequence[Tally]) -> str:
        dice = by_die(values).values()
        return " ".join(
            _("Rolls of a die with {sides} faces: {rolls:,}.", rolls=t.rolls, sides=t.sides)
            for t in dice
        )

    def amount(self, value: Tally) -> int:
        return value.rolls

    def opened(self, upload: Upload[Tally]) -> None:
        if (dice := by_die(upload.values)) and self._die.value not in dice:
            with self.quietly():
                self._die.value = min(dice)

    def simulate(self) -> Collection[Tally]:
        return replace(self._empty, tapped=(sample_tally(),))

    def as_csv(self) -> bytes | None:
        rolled = [tally for tally in self.real.values if tally.rolls]
        return dice_csv(rolled) if rolled and self.sample is None else None

    def draw(self) -> None:
        for face, button in enumerate(self._taps, 1):
            set_visible(button, face <= self._die.value)
        dice = by_die(tally for tally in self.data.values if tally.rolls)
        tally = dice.pop(self._die.value if self.sample is None else SIDES, None)
        waiting = tag("p", _("The picture appears here with your first roll."), class_="gc-waiting")
        others = _(
            "Kept apart, and shown when you choose their die – {summary}",
            summary=self.summary([*dice.values()]),
        )
        self._picture.set(
            dice_bars(tally, self.sample is not None) if tally else waiting,
            note(others) if dice else None,
        )
        many = _("All dice of one kind are tested together, so one loaded die can hide among them.")
        hint = note(many) if self.data.pupils else None
        self._verdict.set(join(_verdict(tally), hint) if tally else None)

    def _tap(self, face: int) -> None:
        sides = self._die.value
        if face <= sides:  # A tap can be on its way while the die is being changed.
            roll = Tally([int(each == face) for each in range(1, sides + 1)])
            new = replace(self.real, tapped=(*by_die([*self.real.tapped, roll]).values(),))
            rolls = by_die(new.values)[sides].rolls
            self.keep(new, _("Added: {face}. Rolls so far: {rolls:,}.", face=face, rolls=rolls))


def _verdict(tally: Tally) -> Markup:
    chance = tally.chance_this_far_off()
    exact = isinstance(chance, Fraction)
    shown = percent(chance, 1 if exact or chance < 0.1 else 0)
    if chance < RARE_BELOW:
        meaning = _(
            "Chance alone is a poor explanation. Check the counting, then look closely at the dice."
        )
    elif chance < UNUSUAL_BELOW:
        meaning = _(
            "That is unusual, though among thirty fair tallies one or two will be. Start again "
            "with the same dice, and see whether the same faces lead."
        )
    elif tally.expected < FEW_PER_FACE:
        meaning = _(
            "That is nothing unusual, but so few rolls would hide even a badly loaded die. Roll on."
        )
    else:
        meaning = _(
            "That is nothing unusual. It does not prove the dice fair: a small bias can hide."
        )
    expected = field(tally.expected, ",.1f")
    rows = ((face, decimal(count), expected) for face, count in enumerate(tally.counts, 1))
    headline = fill(
        _("Rolls: {rolls:,}. Fair dice are at least this far off {chance} of the time."),
        rolls=tally.rolls,
        chance=tag("b", shown),
    )
    return join(
        tag("div", tag("p", headline, class_="gc-headline"), tag("p", meaning), class_="gc-card"),
        table([_("Face"), _("Observed"), _("Expected")], rows),
        note(
            _("“How far off” adds up the squared gaps between observed and expected."),
            " ",
            _("Every possible tally was counted.")
            if exact
            else _("The percentage is an approximation, from the chi-square curve."),
        ),
    )
