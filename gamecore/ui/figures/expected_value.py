"""What a roll is worth: as a balance, with its spread, and found from the last choice back."""

import math
from collections.abc import Iterable
from dataclasses import replace

from gamecore.core.errors import whole_number
from gamecore.core.language import _, pgettext
from gamecore.core.numbers import decimal, in_a_row, percent
from gamecore.drawing.charts import Axis, Plot, chance_bars
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, LINE, ORANGE, RED, SOFT, box, label, svg
from gamecore.drawing.typeset import note, table
from gamecore.probability.distribution import Distribution
from gamecore.probability.estimate import Z_95, chance_band
from gamecore.run_for_it import Rules, simulate_turns, turn_points
from gamecore.run_for_it.odds import next_run, one_more_roll, points_if_rolling, run_worth
from gamecore.run_for_it.rules import RANGES
from gamecore.simulation.bulk import Numbers
from gamecore.ui.figures.view import Shown, View, redrawn

FEWEST_DICE, MOST_DICE = 3, RANGES["dice"][1]
TURN_COUNTS = (30, 100, 300, 1_000, 3_000, 10_000)
LEAST_TILT, MOST_TILT = 2.0, 6.0
"""In degrees. Even a close call must be seen to tip."""


@redrawn
def see_saw(view: View, rules: Rules, run: int) -> Shown:
    """The results of one more roll as weights, on a pivot at the points that banking gives."""
    whole_number("run", run, 1, rules.complete_run - 1)
    now = _with_picked_dice(view, rules)
    held = view.slider(_("Your run"), run, 1, now.complete_run - 1, first=True)
    scores, bank = one_more_roll(now, held), held * now.points_per_die
    mean = decimal(scores.mean())
    rows = [(points, percent(p), decimal(points * p)) for points, p in scores.items()]
    if scores.mean() > bank:
        verdict = _("Rolling once is worth {roll}. Banking is worth {bank}. **Roll.**")
    else:
        verdict = _("Rolling once is worth {roll}. Banking is worth {bank}. **Bank.**")
    headings = _("Points"), pgettext("short", "Probability"), _("Product")
    sums = table(headings, [*rows, (_("Expected value"), "", tag("b", mean))])
    said = prose(verdict.format(roll=mean, bank=bank))
    return _beam(scores, bank, now.sides * now.points_per_die), (sums, said, _rounding())


@redrawn
def spread(view: View, rules: Rules, bank_at: int) -> Shown:
    """A turn's exact scores beside rolled ones, with their mean and standard deviation."""

    def roll() -> Numbers:
        seed = view.panel.luck.getrandbits(64)
        return simulate_turns(rules, rule, TURN_COUNTS[-1], seed, progress=lambda done: None)

    whole_number("bank_at", bank_at, 1, rules.complete_run)
    rule = view.slider(_("Bank at a run of"), bank_at, 1, rules.complete_run)
    turns = view.stops(_("Turns"), TURN_COUNTS, TURN_COUNTS[0])
    scores = [run * rules.points_per_die for run in range(rules.complete_run + 1)]
    exact, seen = (
        turn_points(rules, rule),
        view.kept(rule, roll, again=_("Roll them again"))[:turns],
    )
    chances = [float(exact.chance(points)) for points in scores]
    mean, deviation = float(exact.mean()), math.sqrt(exact.variance())
    luck = Z_95 * deviation / math.sqrt(turns)
    said = _(
        "Expected value: **{mean}**\n\nStandard deviation: **{deviation}**\n\nTurns with no "
        "points: **{nothing}**\n\nThese {turns:,} turns averaged **{seen}**. Luck alone "
        "usually puts that between {low} and {high}.",
        mean=decimal(mean),
        deviation=decimal(deviation),
        nothing=percent(exact.chance(0)),
        turns=turns,
        seen=decimal(float(seen.mean())),
        low=decimal(max(0, mean - luck)),
        high=decimal(min(scores[-1], mean + luck)),
    )
    bars = chance_bars(
        [decimal(points) for points in scores],
        chances,
        [float((seen == points).mean()) for points in scores],
        [chance_band(chance, turns) for chance in chances],
        across=_("points in one turn"),
        up=_("proportion of turns"),
    )
    return bars, (heading(_("Bank at {run}", run=rule)), prose(said))


@redrawn
def working_backwards(view: View, rules: Rules) -> Shown:
    """Banking beside rolling for each run, worked out from the longest to the shortest."""
    now = _with_picked_dice(view, rules)
    run = now.complete_run - view.slider(_("Steps back"), 1, 1, now.complete_run - 1, first=True)
    bank, rolling = run * now.points_per_die, points_if_rolling(now, run)
    rows: list[Iterable[Child]] = []
    for end, chance in next_run(now, run).items():
        name, worth = _("run of {run}", run=end) if end else _("bust"), run_worth(now, end)
        rows.append((name, decimal(worth), percent(chance), decimal(worth * chance)))
    if rolling > bank:
        verdict = _("Banking gives only {bank}. So roll: this run is worth **{worth}**.")
    else:
        verdict = _("Banking gives {bank}. So bank: this run is worth **{worth}**.")
    return _bank_and_roll(now, run), (
        heading(_("With a run of {run}", run=run)),
        table(
            (_("Leads to"), _("Worth"), pgettext("short", "Probability"), _("Product")),
            [*rows, (_("Rolling"), "", "", tag("b", decimal(rolling)))],
            class_="gc-backwards",
        ),
        prose(verdict.format(bank=bank, worth=decimal(run_worth(now, run)))),
        _rounding(),
    )


def _with_picked_dice(view: View, rules: Rules) -> Rules:
    return replace(
        rules, dice=view.slider(_("Dice in the game"), rules.dice, FEWEST_DICE, MOST_DICE)
    )


def _rounding() -> Markup:
    return note(_("The numbers are rounded, so a last digit can be off."))


def _beam(scores: Distribution[int], bank: int, most: int) -> Markup:
    def x(points: float) -> float:
        return 50 + 400 * points / most

    beam, gain = 180, float(scores.mean() - bank) / most
    tilt = math.copysign(min(MOST_TILT, LEAST_TILT + 15 * abs(gain)), gain) if gain else 0
    load: list[Child] = [box(x(0) - 26, beam, 452, 7, SOFT, rx=3)]
    for points, chance in scores.items():
        height = max(1.5, 160 * float(chance))
        load += [
            box(x(points) - 22, beam - height, 44, height, GREEN if points else RED, rx=4),
            label(percent(chance), x(points), beam - height - 6, font_weight=700),
            label(points, x(points), beam + 24, font_size=15),
        ]
    pivot, ground = x(bank), beam + 66
    weights = (_("{chance} at {points}", chance=percent(p), points=at) for at, p in scores.items())
    words = _(
        "A see-saw with its pivot at {bank}. The weights are {weights}. They balance at {mean}.",
        bank=bank,
        weights=in_a_row(weights),
        mean=decimal(scores.mean()),
    )
    return svg(
        500,
        ground + 42,
        words,
        box(0, ground, 500, 2, LINE),
        tag("path", d=f"M{pivot:.1f} {beam + 7}l22 59h-44z", fill=BLUE),
        tag("g", load, transform=f"rotate({tilt:.1f} {pivot:.1f} {beam + 7})"),
        label(
            _("banking gives {bank}", bank=bank), pivot, ground + 18, font_size=15, font_weight=700
        ),
        label(_("◀ worse than banking"), 0, ground + 37, "start", SOFT),
        label(_("better than banking ▶"), 500, ground + 37, "end", SOFT),
    )


def _bank_and_roll(rules: Rules, reached: int) -> Markup:
    """Rolling is known from the last run back to `reached`. The better bar is solid."""
    last = rules.complete_run
    top = 1.1 * last * rules.points_per_die
    across = Axis(_("length of the run"), 0.5, last + 0.5, marks=range(1, last + 1))
    plot = Plot(across, Axis(_("points, on average"), 0, top), width=500, height=270)
    corners = (-0.5, 0), (0.5, 0), (0.5, top), (-0.5, top)
    plot.area([(reached + dx, y) for dx, y in corners], INK, opacity=0.08)
    banks = {run: run * rules.points_per_die for run in range(1, last + 1)}
    rolls = {run: points_if_rolling(rules, run) for run in range(reached, last)}
    better = {run for run in rolls if rolls[run] > banks[run]}
    banked = {run for run in banks if run >= reached} - better
    for values, chosen, shift, colour, name in (
        (banks, banked, -0.21, BLUE, _("bank")),
        (rolls, better, 0.21, ORANGE, _("roll")),
    ):
        tops = {run: (run + shift, float(value)) for run, value in values.items()}
        plot.bars((tops[run] for run in tops if run in chosen), 0.38, colour, name)
        plot.bars((tops[run] for run in tops if run not in chosen), 0.38, colour, hollow=True)
        for run, at in tops.items():
            plot.text(decimal(values[run], 1), at, above=5)
    for run in range(1, reached):
        plot.text("?", (run + 0.21, 0))
    bars = (
        _("Run of {run}: bank {bank}, roll {roll}.", run=run, bank=banks[run], roll=decimal(value))
        for run, value in rolls.items()
    )
    return plot.svg(_("Bars for banking and for rolling. {runs}", runs=" ".join(bars)))
