"""How the length of a race decides which of two bots wins it more often."""

from collections.abc import Mapping

from gamecore.core.language import _
from gamecore.core.numbers import percent, round_percent
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import ORANGE, SOFT
from gamecore.drawing.typeset import meter
from gamecore.run_for_it import BankAt, Rules, turn_points
from gamecore.run_for_it.matchups import chances_by_target
from gamecore.ui.figures.view import Shown, View, redrawn

TARGETS = range(15, 201, 5)


def bot_name(bot: BankAt) -> str:
    return _("Bank-at-{run}", run=bot.run)


@redrawn
def finishing_line(view: View, rules: Rules, bot: BankAt, rival: BankAt) -> Shown:
    """The bot's chance to beat its rival at each target, with a coin for who starts."""
    chances = view.kept("chances", lambda: chances_by_target(rules, bot, rival, TARGETS))
    means = view.kept("means", lambda: {b: turn_points(rules, b.run).mean() for b in (bot, rival)})
    nearest = min(TARGETS, key=lambda each: abs(each - rules.target))
    target = view.slider(_("Target"), nearest, TARGETS[0], TARGETS[-1], TARGETS.step)
    chance = chances[target]
    winner, loser = (bot, rival) if chance > 0.5 else (rival, bot)
    if bot == rival:
        said = _("Both play alike, so they win equally often.")
    elif means[winner] < means[loser]:
        said = _("Here **{bot}** wins more often ({chance}), in spite of its lower average.")
    else:
        said = _("Here **{bot}** wins more often ({chance}). It has the higher average, too.")
    return _curve(chances, target, bot_name(bot)), (
        heading(_("A race to {target}", target=target)),
        meter(bot_name(bot), chance, ORANGE),
        meter(bot_name(rival), 1 - chance),
        prose(said.format(bot=bot_name(winner), chance=percent(max(chance, 1 - chance), 2))),
    )


def _curve(chances: Mapping[int, float], target: int, name: str) -> Markup:
    low, high = min(0.5, *chances.values()) - 0.012, max(0.5, *chances.values()) + 0.016
    up = Axis(_("races that {bot} wins", bot=name), max(0, low), min(1, high), round_percent)
    plot = Plot(Axis(_("points needed to win"), 0, TARGETS[-1]), up)
    plot.level(0.5, SOFT, _("level"))
    plot.line(chances.items(), ORANGE, name)
    plot.point_out((target, chances[target]), written := percent(chances[target], 2))
    words = _(
        "The probability that {bot} wins, against the target. It goes from {first} in the "
        "shortest race to {last} in the longest. At {target} it is {chance}.",
        bot=name,
        first=percent(chances[TARGETS[0]]),
        last=percent(chances[TARGETS[-1]]),
        target=target,
        chance=written,
    )
    return plot.svg(words)
