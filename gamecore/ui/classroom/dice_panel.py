"""Real dice: observed against expected, and how often chance alone is that far off."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from gamecore.classroom import Tally, read_dice
from gamecore.classroom.samples import sample_tally
from gamecore.classroom.tallies import FACES
from gamecore.errors import GameError
from gamecore.formatting import percent
from gamecore.markup import Markup, join, tag
from gamecore.ui.classroom import text
from gamecore.ui.classroom.collector import Collector
from gamecore.ui.classroom.pictures import dice_bars
from gamecore.ui.typeset import fill, note, table
from gamecore.ui.widgets import Html, row

UNUSUAL_BELOW = 0.05
RARE_BELOW = 0.001
FEW_ROLLS = 30
DISTINCTIVE_ROLLS = 60
"""With fewer, two pupils' tallies may well agree by chance."""


@dataclass(frozen=True)
class Rolls:
    tally: Tally = field(default_factory=Tally)
    tables: tuple[Tally, ...] = ()
    """What came from files, so that none is counted twice."""


class DicePanel(Collector[Rolls]):
    file_name = "dice.csv"

    def __init__(self) -> None:
        super().__init__(text.DICE_TITLE, Rolls(), text.PASTE_TABLE, text.DICE_EXAMPLE)
        self._picture, self._verdict = Html(style="gc-half"), Html(style="gc-half")
        taps = (self.button(str(f), partial(self._tap, f), style="gc-tap") for f in FACES)
        self.show(
            row(Html(text.TAP_FACE), row(*taps)),
            self.fold(text.FROM_A_TABLE, self.intake),
            self.notice,
            self.report,
            self.rehearsal,
            row(self._picture, self._verdict, style="gc-top"),
            row(self.tools, self.rehearse, style="gc-spread"),
        )
        self.refresh()

    def read(self, data: Rolls, content: bytes) -> tuple[Rolls, str]:
        new = read_dice(content)
        repeated = new.rolls > 0 and new in (data.tally, *data.tables)
        if repeated and new.rolls >= DISTINCTIVE_ROLLS:
            raise GameError(text.ALREADY_THERE)
        message = text.SAME_AGAIN if repeated else text.ROLLS_ADDED.format(rolls=new.rolls)
        return Rolls(data.tally + new, (*data.tables, new)), message

    def simulate(self) -> Rolls:
        return Rolls(sample_tally())

    def as_csv(self) -> bytes | None:
        return self.real.tally.as_csv() if self.real.tally.rolls and self.sample is None else None

    def draw(self) -> None:
        tally = self.data.tally
        waiting = tag("p", text.NO_ROLLS_YET, class_="gc-waiting")
        self._picture.set(dice_bars(tally, self.sample is not None) if tally.rolls else waiting)
        self._verdict.set(_verdict(tally) if tally.rolls else None)

    def _tap(self, face: int) -> None:
        tally = self.real.tally + Tally([int(each == face) for each in FACES])
        self.keep(
            replace(self.real, tally=tally), text.FACE_TAPPED.format(face=face, rolls=tally.rolls)
        )


def _verdict(tally: Tally) -> Markup:
    chance = tally.chance_this_far_off()
    exact = isinstance(chance, Fraction)
    shown = percent(chance, 1 if exact or chance < 0.1 else 0)
    if chance < UNUSUAL_BELOW:
        meaning = text.DICE_RARE if chance < RARE_BELOW else text.DICE_UNUSUAL
    else:
        meaning = text.DICE_FEW if tally.rolls < FEW_ROLLS else text.DICE_ORDINARY
    expected = f"{float(tally.expected):,.1f}"
    rows = ((face, f"{tally.counts[face - 1]:,}", expected) for face in FACES)
    headline = fill(text.THIS_FAR_OFF, rolls=tally.rolls, chance=tag("b", shown))
    return join(
        tag("div", tag("p", headline, class_="gc-headline"), tag("p", meaning), class_="gc-card"),
        table([text.FACE, text.OBSERVED, text.EXPECTED], rows),
        note(text.COUNTED_EXACTLY if exact else text.BY_CHI_SQUARE),
    )
