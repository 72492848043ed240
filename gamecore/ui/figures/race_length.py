"""How the length of a race decides which of two bots wins it more often."""

from collections.abc import Mapping

from gamecore.core.language import _
from gamecore.core.numbers import percent, round_percent
from gamecore.drawing import charts
from gamecore.drawing.charts import Axis, Plot
from gamecore.drawing.markup import Markup
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import ORANGE, SOFT
from gamecore.drawing.typeset import meter
from gamecore.run_for_it import BankAt, Rules, turn_points
from gamecore.run_for_it.matchups import chances_by_target
from gamecore.ui.figures.controls import picture_and_working
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.kit.panel import Panel

TARGETS = range(15, 201, 5)


def bot_name(bot: BankAt) -> str:
    return _("Bank-at-{run}", run=bot.run)


@figure
def finishing_line(panel: Panel, rules: Rules, bot: BankAt, rival: BankAt) -> Widgets:
    """The bot's chance to beat its rival at each target, with a coin for who starts."""
    picture, working, both = picture_and_working()
    chances = chances_by_target(rules, bot, rival, TARGETS)
    means = {each: turn_points(rules, each.run).mean() for each in (bot, rival)}

    def draw() -> None:
        chance = chances[target.value]
        winner, loser = (bot, rival) if chance > 0.5 else (rival, bot)
        if bot == rival:
            said = _("Both play alike, so they win equally often.")
        elif means[winner] < means[loser]:
            said = _("Here **{bot}** wins more often ({chance}), in spite of its lower average.")
        else:
            said = _("Here **{bot}** wins more often ({chance}). It has the higher average, too.")
        picture.set(_curve(chances, target.value, bot_name(bot)))
        working.set(
            heading(_("A race to {target}", target=target.value)),
            meter(bot_name(bot), chance, ORANGE),
            meter(bot_name(rival), 1 - chance),
            prose(said.format(bot=bot_name(winner), chance=percent(max(chance, 1 - chance), 2))),
        )

    nearest = min(TARGETS, key=lambda each: abs(each - rules.target))
    target = panel.slider(_("Target"), nearest, TARGETS[0], TARGETS[-1], draw, step=TARGETS.step)
    draw()
    return [target, both]


def _curve(chances: Mapping[int, float], target: int, name: str) -> Markup:
    low, high = min(0.5, *chances.values()) - 0.012, max(0.5, *chances.values()) + 0.016
    up = Axis(_("races that {bot} wins", bot=name), max(0, low), min(1, high), round_percent)
    plot = Plot(Axis(_("points needed to win"), 0, TARGETS[-1]), up)
    plot.line([(0, 0.5), (TARGETS[-1], 0.5)], SOFT, _("level"), charts.DASHES[1])
    plot.line(chances.items(), ORANGE, name)
    here, written = (target, chances[target]), percent(chances[target], 2)
    plot.dots([here], radius=7)
    plot.text(written, here, "end" if target > 0.9 * TARGETS[-1] else "start", above=13)
    words = _(
        "The chance that {bot} wins, against the target. It goes from {first} in the shortest "
        "race to {last} in the longest. At {target} it is {chance}.",
        bot=name,
        first=percent(chances[TARGETS[0]]),
        last=percent(chances[TARGETS[-1]]),
        target=target,
        chance=written,
    )
    return plot.svg(words)
