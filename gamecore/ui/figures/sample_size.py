"""How many races it takes before a small lead stands out from luck."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent
from gamecore.drawing.charts import DASHES, Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, ORANGE
from gamecore.probability.estimate import rough_interval, rough_margin
from gamecore.run_for_it import BankAt, Rules, races_to_see, simulate_games, toss_duel
from gamecore.ui.figures.race_length import bot_name
from gamecore.ui.figures.view import Shown, View, redrawn

RACE_COUNTS = (30, 100, 200, 500, 1_000, 2_000, 6_000, 20_000, 100_000, 400_000)
MOST_INTERVALS = 6


@redrawn
def margin_of_error(view: View, rules: Rules, bot: BankAt, rival: BankAt) -> Shown:
    """Experiments of so many races, each with its interval: the bot's share of wins ± 1/√n."""
    panel, n = view.panel, view.stops(_("Races"), RACE_COUNTS, 200)
    target = view.menu(_("Target"), sorted({rules.target, Rules().target}), rules.target, decimal)
    game = replace(rules, target=target)
    exact, margin = view.kept(game, lambda: toss_duel(game, bot, rival)), rough_margin(n)
    wins = view.kept((game, n), lambda: deque[int](maxlen=MOST_INTERVALS))
    if view.pressed(_("Play these races"), "gc-primary"):
        seed = panel.luck.getrandbits(64)
        with panel.progress() as report:
            wins.append(simulate_games(game, [bot, rival], n, seed=seed, progress=report).wins[0])
    view.rows[1:] = [panel.notice]  # So that the progress bar is under the button.
    rule = _(
        "> margin = 1/√{races:,} {relation} **{margin}**",
        races=n,
        relation="=" if margin**2 * n == 1 else "≈",
        margin=percent(margin, 2),
    )
    return _hills(exact, n, wins, bot_name(bot)), (
        heading(_("{races:,} races to {target}", races=n, target=target)),
        prose(rule, _experiment(wins[-1], n, bot, rival) if wins else None),
        prose(_lead(exact, margin, bot if exact > 0.5 else rival)),
    )


def _experiment(wins: int, races: int, bot: BankAt, rival: BankAt) -> str:
    low, share, high = rough_interval(wins, races)
    said = _(
        "In your last experiment {bot} won {share}. Take the margin away, and add it:"
        "\n\n> {low} to {high}",
        bot=bot_name(bot),
        share=percent(share, 2),
        low=percent(low, 2),
        high=percent(high, 2),
    )
    if low <= 0.5 <= high:
        verdict = _("That includes one half, so it **cannot tell** who is better.")
    else:
        ahead = bot_name(bot if low > 0.5 else rival)
        verdict = _("That leaves out one half, so it **points to {bot}**.", bot=ahead)
    return f"{said}\n\n{verdict}"


def _lead(exact: float, margin: Fraction, better: BankAt) -> str:
    lead = abs(exact - 0.5)
    if math.isclose(exact, 0.5):
        return _("In truth the two bots are level.")
    if margin > lead:
        said = _(
            "In truth {bot} wins {exact}, a lead of **{lead}** over one half. The margin is "
            "larger, so luck usually hides the lead. That changes at roughly {needed:,} races."
        )
    else:
        said = _(
            "In truth {bot} wins {exact}, a lead of **{lead}** over one half. The margin is "
            "smaller, so the lead starts to show. That takes roughly {needed:,} races or more."
        )
    figures = {"exact": percent(0.5 + lead, 2), "lead": percent(lead, 2)}
    return said.format(bot=bot_name(better), needed=races_to_see(exact), **figures)


def _hills(exact: float, races: int, wins: Iterable[int], name: str) -> Markup:
    """Where shares of wins fall, by the normal curve, with the pupil's intervals below."""
    spread = 0.5 / math.sqrt(races)
    left, right = max(0, min(0.5, exact) - 5 * spread), min(1, max(0.5, exact) + 5 * spread)
    title = _("proportion of races that {bot} wins (the scale zooms in)", bot=name)
    up = Axis(_("where experiments end up"), -0.7, 1.05, marks=())
    plot = Plot(Axis(title, left, right, round_percent), up)
    hills = (0.5, BLUE, _("if the bots were level")), (exact, ORANGE, _("as it truly is"))
    for centre, colour, key in hills:
        hill = [(centre + z / 5 * spread, math.exp(-((z / 5) ** 2) / 2)) for z in range(-18, 19)]
        plot.area(hill, colour, key, 0.35)
    plot.line([(0.5, -0.7), (0.5, 1)], BLUE, dash=DASHES[1])
    plot.line([(exact, -0.7), (exact, 1)], ORANGE)
    for at, won in enumerate(wins):
        low, share, high = map(float, rough_interval(won, races))
        height, colour = -0.1 - 0.105 * at, INK if low <= 0.5 <= high else GREEN
        plot.line([(low, height), (high, height)], colour, "" if at else _("your intervals"))
        plot.dots([(share, height)], colour, radius=4)
    words = _(
        "Two hills show where the proportion of wins ends up after {races:,} races: one around a "
        "half for level bots, and one around {exact}. Each reaches about {margin} to either side.",
        races=races,
        exact=percent(exact, 2),
        margin=percent(rough_margin(races), 2),
    )
    return plot.svg(words)
