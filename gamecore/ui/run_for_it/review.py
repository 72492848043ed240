"""The review of a game: for two players, how much was luck and how much decision."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from gamecore.formatting import rounded
from gamecore.markup import Markup, tag
from gamecore.run_for_it.crowd import crowd_chances
from gamecore.run_for_it.odds import best_threshold
from gamecore.run_for_it.rules import Event, Rules, State
from gamecore.run_for_it.solution import solve
from gamecore.run_for_it.swings import swing
from gamecore.ui import charts
from gamecore.ui.run_for_it import text
from gamecore.ui.table import text as table_text
from gamecore.ui.table.review import Review, Reviewer, plain_review, win_chart
from gamecore.ui.typeset import note, table


def review(rules: Rules, states: Sequence[State], history: Sequence[Event]) -> Reviewer:
    if rules.players == 2:
        return partial(_luck_and_decisions, rules, states, history)
    run = best_threshold(rules)
    method = text.CROWD_METHOD.format(run=run)
    return partial(plain_review, range(len(states)), crowd_chances(rules, states, run), method)


def _luck_and_decisions(
    rules: Rules, states: Sequence[State], history: Sequence[Event], names: Sequence[str]
) -> Review:
    chances = [solve(rules).chances(state) for state in states]
    # Luck and decision are counted for seat 0: what one player gains, the other loses.
    luck, decisions, given_away = [], [], [0.0, 0.0]
    for before, event, after in zip(states, history, states[1:], strict=False):
        moved, sign = swing(rules, before, event, after), (-1) ** event.seat
        luck.append(sign * moved.luck)
        decisions.append(sign * moved.decision)
        given_away[event.seat] += moved.decision
    start, *given = (rounded(chance, 3) for chance in (chances[0][0], *given_away))
    # Luck is all the rest, so that each column adds up as it is written.
    all_luck = round(chances[-1][0]) - start - given[0] + given[1]
    totals = [
        [text.AT_START, *(f"{float(100 * chance):.1f}" for chance in (start, 1 - start))],
        [text.LUCK, _signed(all_luck), _signed(-all_luck)],
        [text.OWN_DECISIONS, *map(_signed, given)],
        [text.THEIR_DECISIONS, *(_signed(-lost) for lost in reversed(given))],
        [text.AT_END, *(f"{100 * chance:.0f}" for chance in chances[-1])],
    ]
    winner = states[-1].winners[0]
    moral = text.WON_WITH_BETTER_PLAY.format(name=names[winner])
    if given[1 - winner] >= given[winner]:
        moral = text.PLAYED_WELL_AND_LOST.format(name=names[1 - winner])
    summary = [
        win_chart(names, range(len(states)), chances),
        table([text.LUCK_AND_DECISIONS, *names], totals),
        tag("p", tag("b", moral)),
        note(text.REVIEW_METHOD),
    ]
    rows = (
        [
            (text.BANKS if event.outcome == "bank" else text.ROLLS).format(
                move=at + 1, name=names[event.seat]
            ),
            _signed(decisions[at]),
            _signed(luck[at]),
        ]
        for at, event in enumerate(history)
    )
    numbers = table([table_text.MOVE, text.SHORT_DECISION, text.SHORT_LUCK], rows)
    return Review(summary, [_swing_chart(names[0], luck, decisions), numbers])


def _signed(chance: float | Fraction) -> str:
    points = round(float(100 * chance), 1)
    return f"{points:+.1f}".replace("-", "−") if points else "0"


def _swing_chart(name: str, luck: Sequence[float], decisions: Sequence[float]) -> Markup:
    reach = max(0.01, *map(abs, (*luck, *decisions)))
    marks = charts.ticks(1, len(luck), whole=True)
    across = charts.Axis(table_text.MOVE, 0.5, len(luck) + 0.5, marks=marks)
    up = charts.Axis(text.SWINGS.format(name=name), -reach, reach, _signed)
    plot = charts.Plot(across, up, 350, 190)
    plot.bars(enumerate(luck, 1), 0.8, charts.BLUE, text.SHORT_LUCK, hollow=True)
    plot.bars(enumerate(decisions, 1), 0.6, charts.ORANGE, text.SHORT_DECISION)
    return plot.svg(text.SWINGS_CHART)
