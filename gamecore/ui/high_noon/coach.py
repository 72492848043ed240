"""The odds of the shot as it is set, and the coach's advice."""

from collections.abc import Iterator, Sequence

from gamecore.formatting import percent, points_ahead
from gamecore.high_noon.advice import best_flick_up_to, flick_win_chance, outcomes
from gamecore.high_noon.odds import shot_chances
from gamecore.high_noon.rules import Flick, Rules, State, checked_flick
from gamecore.markup import Child, tag
from gamecore.ui import charts
from gamecore.ui.high_noon import text
from gamecore.ui.high_noon.controls import hardest, on_sliders
from gamecore.ui.table import text as table_text
from gamecore.ui.table.view import Advice
from gamecore.ui.table.working import win_working
from gamecore.ui.typeset import fill, meter, note, table

WORTH_SHOWING = 0.0005
WORTH_A_ROW = 0.00005
"""Rarer outcomes are left out of the working. Together they cannot change a digit of it."""


def odds(rules: Rules, state: State, flick: Flick, names: Sequence[str]) -> Iterator[Child]:
    flick, length = checked_flick(rules, state, flick)
    chances, target = shot_chances(rules, state, flick), names[flick.target]
    yield tag("h3", text.THIS_SHOT.format(name=names[state.seat], target=target))
    yield meter(text.HITS, chances.hit, charts.GREEN)
    if chances.stray >= WORTH_SHOWING:
        yield meter(text.STRAYS, chances.stray, charts.PURPLE)
    yield meter(text.FUMBLES, chances.fumble, charts.RED)
    yield meter(text.PUTS_OUT.format(target=target), chances.put_out)
    aim, reach = percent(chances.aim), percent(chances.reach)
    yield note(text.WORKING.format(offset=flick.offset, length=length, aim=aim, reach=reach))
    yield note(text.ASSUMED)


def advice(rules: Rules, state: State, mine: Flick, names: Sequence[str]) -> Advice:
    choices = [choice.flick for choice in best_flick_up_to(rules, state, hardest(rules)).values()]
    best = choices[0]
    shots = [] if best.length else [(text.ON_PURPOSE, best)]
    for flick in choices:
        # Where no strength beats missing on purpose, the usual shot shows why.
        shot = flick if flick.length else on_sliders(rules, state.seat, Flick(flick.target))
        shots.append((text.SHOT_AT.format(target=names[shot.target], length=shot.length), shot))
    shots.append((text.AS_SET, mine))
    wins = {flick: flick_win_chance(rules, state, flick) for _, flick in shots}
    move, cost = (
        text.SAY_FLICK if best.length else text.SAY_PASS,
        points_ahead(wins[best], wins[mine]),
    )
    verdict = fill(
        text.COACH_COST if cost > 0 else text.COACH_SAME,
        move=tag("b", move.format(target=names[best.target], length=best.length)),
        best=percent(wins[best]),
        mine=percent(wins[mine]),
        cost=cost,
    )
    rows, sums = [], []
    for at, (label, flick) in enumerate(shots):
        chances = shot_chances(rules, state, flick)
        rows.append([label, *map(percent, (chances.hit, chances.fumble, wins[flick]))])
        summary = tag("summary", text.SUM_FOR.format(shot=label, chance=percent(wins[flick])))
        working = _working(rules, state, flick, names, wins[flick])
        sums.append(tag("details", summary, working, open=None if at else ""))
    notes = note(text.WHY), note(table_text.ROUNDED)
    return Advice(verdict, [table(text.WORKING_HEADINGS, rows), tag("p", text.HOW), sums, notes])


def _working(rules: Rules, state: State, flick: Flick, names: Sequence[str], wins: float) -> Child:
    terms = [
        (
            text.MISSES[end.fumbled]
            if end.touched is None
            else text.TOUCHES[end.fumbled].format(target=names[end.touched]),
            end.chance,
            end.win_chance,
        )
        for end in outcomes(rules, state, flick)
        if end.chance >= WORTH_A_ROW
    ]
    return win_working(text.OUTCOME, terms, wins, 1)
