"""Whether a layout of chips is fair: simulated tests, and an editor in which to mend it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gamecore.chipsy_king.layouts import is_symmetric
from gamecore.chipsy_king.odds import faces_reaching_chip
from gamecore.chipsy_king.rules import Rules, opening
from gamecore.classroom import Setup
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.markup import Child, Markup
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, LINE, ORANGE, SOFT, box, label, svg
from gamecore.probability.estimate import Estimate, proportion, rough_margin
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.figures.view import stop_slider
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row
from gamecore.ui.session.autosave import Autosave, Data, named

FAIR, TOLERANCE = 0.5, 0.02
GAME_COUNTS = (25, 100, 400, 1_000, 2_500, 10_000)
TESTS_SHOWN = 5


@dataclass(frozen=True)
class Trial:
    """Red's share of the wins on one layout."""

    chips: frozenset[str]
    found: Estimate

    @property
    def in_words(self) -> str:
        return _(
            "Red won {wins:,} of {games:,} simulated games: {share}. The interval is {low} to "
            "{high}.",
            wins=round(self.found.value * self.found.n),
            games=self.found.n,
            share=percent(self.found.value),
            low=percent(self.found.low),
            high=percent(self.found.high),
        )


def _simulate(chips: frozenset[str], games: int, seed: int | None) -> Trial:
    return Trial(chips, proportion(Setup(8, layout=chips).run(games, seed=seed), games))


def verdict(chips: Collection[str], found: Estimate | None) -> str:
    """One judgement of a layout, tested or not. Symmetry is a proof, so it outranks a test."""
    if is_symmetric(chips):
        if found and not found.low <= FAIR <= found.high:
            return _(
                "**A false alarm!** The interval misses {half}, as it does in about 1 test in 20. "
                "But this layout looks the same from both homes, so it is exactly fair.",
                half=round_percent(FAIR),
            )
        return _(
            "✓ **This layout is symmetric:** it looks the same from both homes. So it is exactly "
            "fair, with no test needed."
        )
    if found is None:
        return _("This layout has not been tested yet.")
    if found.low >= FAIR - TOLERANCE and found.high <= FAIR + TOLERANCE:
        said = _("✓ **Fair enough.** The whole interval lies between {least} and {most}.")
    elif found.low > FAIR:
        said = _("**It seems to favour Red.** The whole interval lies above {half}.")
    elif found.high < FAIR:
        said = _("**It seems to favour Green.** The whole interval lies below {half}.")
    else:
        said = _(
            "**Too close to call.** A fair layout fits this result, but so does an unfair one. "
            "More games would narrow the interval."
        )
    least, half, most = map(round_percent, (FAIR - TOLERANCE, FAIR, FAIR + TOLERANCE))
    return said.format(least=least, half=half, most=most)


def _reach(chips: Collection[str]) -> str:
    rules = Rules(layout=chips)
    red, green = (len(faces_reaching_chip(rules, opening(rules, seat))) for seat in (0, 1))
    said = _(
        "Faces of the die that reach a chip from home: **{red}** for Red, **{green}** for Green."
    )
    return said.format(red=red, green=green)


def layout_report(layout: str | Collection[str], games: int, *, seed: int | None = None) -> Markup:
    """How two greedy bots fare on this layout in so many games, and whether it is fair."""
    trial = _simulate(Rules(layout=layout).chips, games, seed)
    return prose(trial.in_words, verdict(trial.chips, trial.found), _reach(trial.chips))


@figure
def layout_editor(panel: Panel, layout: str | Collection[str]) -> Widgets:
    """A board to paint and test, until it is fair with as many chips as this layout has."""
    first, trials = Rules(layout=layout).chips, list[Trial]()

    def draw() -> None:
        chips = painter.squares
        trial = next((each for each in reversed(trials) if each.chips == chips), None)
        if len(chips) == len(first):
            judged = verdict(chips, trial.found if trial else None)
        else:
            judged = ngettext(
                "**Not yet.** The job is to keep {count} chip, and your board has {has}.",
                "**Not yet.** The job is to keep {count} chips, and your board has {has}.",
                len(first),
                has=len(chips),
            )
        kept.save()
        picture.set(_intervals(trials))
        result.set(prose(trial.in_words if trial else None, judged, _reach(chips)))

    def preview() -> None:
        said = _("The margin is about 1/√{games:,}, or {margin}, to each side.")
        margin.set(prose(said.format(games=games.value, margin=percent(rough_margin(games.value)))))

    def test() -> None:
        trials.append(_simulate(painter.squares, games.value, panel.luck.getrandbits(64)))
        draw()

    def start_again() -> None:
        if painter.squares != first:
            painter.set(first)
            draw()
            panel.tell(_("Your layout is kept: “Previous layout” brings it back."))

    def dump() -> Data:
        tested = [(t.chips, round(t.found.value * t.found.n), t.found.n) for t in trials]
        return {"chips": painter.squares, "tests": tested}

    def load(data: Data) -> None:
        trials[:] = [Trial(frozenset(at), proportion(wins, n)) for at, wins, n in data["tests"]]
        painter.set(Rules(layout=data["chips"]).chips)
        painter.forget()
        draw()

    margin, picture, result = Html(), Html(), Html(live=True)
    painter = LayoutPainter(panel, first, draw)
    kept = Autosave(panel, named("layout", first), dump, load, part_of=painter)
    games = stop_slider(panel, _("Games"), [(decimal(n), n) for n in GAME_COUNTS], 100, preview)
    buttons = row(
        panel.button(_("Test this layout"), test, style="gc-primary"),
        panel.button(_("Back to the first layout"), start_again),
    )
    draw()
    preview()
    panel.guard(kept.follow, by_user=False)()
    # The notice stands under the buttons: the panel's top may be a screen away.
    bench = column(games, margin, buttons, panel.notice, picture, result, style="gc-card gc-half")
    return [row(column(painter, style="gc-picker"), bench, style="gc-top")]


def _intervals(trials: Sequence[Trial]) -> Markup:
    """The latest tests, one under the other, against the strip that counts as fair."""
    shown = list(enumerate(trials, 1))[-TESTS_SHOWN:]
    reach = max([0.2, *(max(FAIR - t.found.low, t.found.high - FAIR) for __, t in shown)])
    bottom = 26 + 24 * max(len(shown), 2)

    def x(value: float) -> float:
        return 235 + 160 * (value - FAIR) / reach

    left, right = x(FAIR - TOLERANCE), x(FAIR + TOLERANCE)
    marks: list[Child] = [
        box(left, 20, right - left, bottom - 20, GREEN, fill_opacity=0.25),
        label(_("fair enough"), x(FAIR), 14),
        label(_("Red’s proportion of the wins"), x(FAIR), bottom + 32, fill=SOFT),
    ]
    for tenth in (n / 10 for n in range(11) if abs(n / 10 - FAIR) <= reach + 1e-9):
        marks.append(box(x(tenth) - 0.5, 20, 1, bottom - 20, INK if tenth == FAIR else LINE))
        marks.append(label(round_percent(tenth), x(tenth), bottom + 15, fill=SOFT, font_size=12))
    for at, (number, trial) in enumerate(shown):
        found, y = trial.found, 36 + 24 * at
        colour = ORANGE if number == len(trials) else BLUE
        marks += [
            label(_("Test {number}", number=number), 0, y + 4, "start"),
            box(x(found.low), y - 5, x(found.high) - x(found.low), 10, colour, rx=2),
            box(x(found.value) - 1, y - 8, 2, 16, INK),
        ]
    words = [_("The latest tests, against the strip that counts as fair.")]
    return svg(415, bottom + 36, " ".join(words + [t.in_words for __, t in shown]), marks)
