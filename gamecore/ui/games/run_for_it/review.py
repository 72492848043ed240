"""The review of a game: for two players, how much was luck and how much decision."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from gamecore.core.language import _
from gamecore.core.numbers import decimal, field, rounded
from gamecore.drawing import charts
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.shapes import BLUE, ORANGE
from gamecore.drawing.typeset import note, table
from gamecore.run_for_it.advice import account
from gamecore.run_for_it.multiplayer_odds import crowd_chances
from gamecore.run_for_it.odds import best_threshold
from gamecore.run_for_it.rules import Event, Rules, State
from gamecore.run_for_it.solution import solve
from gamecore.ui.games.review import Review, Reviewer, plain_review, win_chart


def review(rules: Rules, states: Sequence[State], history: Sequence[Event]) -> Reviewer:
    if rules.players == 2:
        return partial(_luck_and_decisions, rules, states, history)
    run = best_threshold(rules)
    method = _("Each chance assumes that from there on everyone banks at a run of {run}.", run=run)
    return partial(plain_review, range(len(states)), crowd_chances(rules, states, run), method)


def _luck_and_decisions(
    rules: Rules, states: Sequence[State], history: Sequence[Event], names: Sequence[str]
) -> Review:
    chances = [solve(rules).chances(state) for state in states]
    luck, decisions, own = account(rules, states, history)
    start, *given = (rounded(chance, 3) for chance in (chances[0][0], *own))
    # Luck is all the rest, so that each column adds up as it is written.
    all_luck = round(chances[-1][0]) - start - given[0] + given[1]
    totals = [
        [_("Chance at the start"), *(field(100 * chance, ".1f") for chance in (start, 1 - start))],
        [_("Luck of all the dice"), _signed(all_luck), _signed(-all_luck)],
        [_("Own decisions"), *map(_signed, given)],
        [_("Opponent’s decisions"), *(_signed(-lost) for lost in reversed(given))],
        [_("At the end"), *(decimal(100 * chance, 0) for chance in chances[-1])],
    ]
    winner = states[-1].winners[0]
    moral = _("{name} won, and also gave less away by decisions.", name=names[winner])
    if given[1 - winner] >= given[winner]:
        moral = _(
            "{name} decided at least as well and still lost. The dice did that.",
            name=names[1 - winner],
        )
    summary = [
        win_chart(names, range(len(states)), chances),
        table([_("Percentage points"), *names], totals),
        tag("p", tag("b", moral)),
        note(_("Each chance assumes best play from there on. A best decision costs 0.")),
    ]
    rows = (
        [_label(at + 1, names[event.seat], event), _signed(decisions[at]), _signed(luck[at])]
        for at, event in enumerate(history)
    )
    numbers = table([_("Move"), _("Decision"), _("Luck")], rows)
    return Review(summary, [_swing_chart(names[0], luck, decisions), numbers])


def _label(move: int, name: str, event: Event) -> str:
    if event.outcome == "bank":
        return _("{move}. {name} banked", move=move, name=name)
    return _("{move}. {name} rolled", move=move, name=name)


def _signed(chance: float | Fraction) -> str:
    points = round(float(100 * chance), 1)
    return field(points, "+.1f").replace("-", "−") if points else "0"


def _swing_chart(name: str, luck: Sequence[float], decisions: Sequence[float]) -> Markup:
    reach = max(0.01, *map(abs, (*luck, *decisions)))
    marks = charts.ticks(1, len(luck), whole=True)
    across = charts.Axis(_("Move"), 0.5, len(luck) + 0.5, marks=marks)
    up = charts.Axis(_("Each move’s effect for {name}", name=name), -reach, reach, _signed)
    plot = charts.Plot(across, up, 350, 190)
    plot.bars(enumerate(luck, 1), 0.8, BLUE, _("Luck"), hollow=True)
    plot.bars(enumerate(decisions, 1), 0.6, ORANGE, _("Decision"))
    return plot.svg(
        _("Bars for luck and decision, move by move. The same numbers are in the table below.")
    )
