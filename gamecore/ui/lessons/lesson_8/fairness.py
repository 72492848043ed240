"""A simulated test of a layout, with its verdict and its picture."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gamecore.classroom import Setup
from gamecore.drawing.charts import BLUE, GREEN, INK, LINE, ORANGE, SOFT, label, share, svg
from gamecore.drawing.dice import box
from gamecore.drawing.markup import Child, Markup, join
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import prose
from gamecore.estimate import Estimate, proportion
from gamecore.ui.lessons.lesson_8 import text
from gamecore.ui.lessons.lesson_8.maths import is_symmetric

FAIR, TOLERANCE = 0.5, 0.02
TESTS_SHOWN = 5


@dataclass(frozen=True)
class Trial:
    chips: frozenset[str]
    wins: int
    games: int

    @property
    def estimate(self) -> Estimate:
        return proportion(self.wins, self.games)


def simulate(chips: Collection[str], games: int, seed: int | None = None) -> Trial:
    return Trial(frozenset(chips), Setup(8, layout=chips).run(games, seed=seed), games)


def verdict(trial: Trial) -> str:
    low, high = trial.estimate.low, trial.estimate.high
    if low >= FAIR - TOLERANCE and high <= FAIR + TOLERANCE:
        return text.FAIR_ENOUGH
    if low <= FAIR <= high:
        return text.CANNOT_TELL
    if is_symmetric(trial.chips):
        return text.FALSE_ALARM
    return text.FAVOURS_RED if low > FAIR else text.FAVOURS_GREEN


def _figures(trial: Trial) -> dict[str, str]:
    found = trial.estimate
    shares = {"share": found.value, "low": found.low, "high": found.high}
    counts = {"wins": f"{trial.wins:,}", "games": f"{trial.games:,}"}
    return counts | {name: percent(value) for name, value in shares.items()}


def target() -> dict[str, str]:
    return {"least": share(FAIR - TOLERANCE), "most": share(FAIR + TOLERANCE), "half": share(FAIR)}


def report(trial: Trial) -> Markup:
    return join(prose(text.RESULT, **_figures(trial)), prose(verdict(trial), **target()))


def intervals(trials: Sequence[Trial]) -> Markup:
    """The latest tests, one under the other, against the strip that counts as fair."""
    shown = list(enumerate(trials, 1))[-TESTS_SHOWN:]
    reach = max([0.2, *(max(FAIR - t.estimate.low, t.estimate.high - FAIR) for _, t in shown)])
    bottom = 26 + 24 * max(len(shown), 2)

    def x(value: float) -> float:
        return 235 + 160 * (value - FAIR) / reach

    parts: list[Child] = []
    for tenth in (n / 10 for n in range(11) if abs(n / 10 - FAIR) <= reach + 1e-9):
        parts.append(box(x(tenth) - 0.5, 20, 1, bottom - 20, INK if tenth == FAIR else LINE))
        parts.append(label(share(tenth), x(tenth), bottom + 15, fill=SOFT, font_size=12))
    for at, (number, trial) in enumerate(shown):
        found, y = trial.estimate, 36 + 24 * at
        colour = ORANGE if number == len(trials) else BLUE
        parts += [
            label(text.TEST_NUMBER.format(number=number), 0, y + 4, "start"),
            box(x(found.low), y - 5, x(found.high) - x(found.low), 10, colour, rx=2),
            box(x(found.value) - 1, y - 8, 2, 16, INK),
        ]
    words = (text.TEST_IN_WORDS.format(number=n, **_figures(trial)) for n, trial in shown)
    left = x(FAIR - TOLERANCE)
    return svg(
        415,
        bottom + 36,
        " ".join([text.INTERVALS.format(**target()), *words]),
        box(left, 20, x(FAIR + TOLERANCE) - left, bottom - 20, GREEN, fill_opacity=0.25),
        label(text.FAIR_STRIP, x(FAIR), 14),
        parts,
        label(text.RED_AXIS, x(FAIR), bottom + 32, fill=SOFT),
    )
