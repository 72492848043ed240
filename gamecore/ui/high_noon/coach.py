"""The odds of the shot as it is set, and the coach's advice."""

from collections.abc import Iterator, Sequence

from gamecore.formatting import percent
from gamecore.high_noon.advice import best_flick, flick_win_chance
from gamecore.high_noon.odds import shot_chances
from gamecore.high_noon.rules import Flick, Rules, State, sight
from gamecore.markup import Child, tag
from gamecore.ui import charts
from gamecore.ui.high_noon import text
from gamecore.ui.table.view import Advice
from gamecore.ui.typeset import fill, meter, note, table

HARDEST = 2.5
"""The strength slider ends at this many times the distance to the target."""
WORTH_SHOWING = 0.0005


def odds(rules: Rules, state: State, flick: Flick, names: Sequence[str]) -> Iterator[Child]:
    chances, target = shot_chances(rules, state, flick), names[flick.target]
    yield tag("h3", text.THIS_SHOT.format(name=names[state.seat], target=target))
    yield meter(text.HITS, chances.hit, charts.GREEN)
    if chances.stray >= WORTH_SHOWING:
        yield meter(text.STRAYS, chances.stray, charts.PURPLE)
    yield meter(text.FUMBLES, chances.fumble, charts.RED)
    yield meter(text.PUTS_OUT.format(target=target), chances.put_out)
    yield note(text.WORKING.format(aim=percent(chances.aim), reach=percent(chances.reach)))
    yield note(text.ASSUMED)


def advice(rules: Rules, state: State, mine: Flick, names: Sequence[str]) -> Advice:
    choices = list(best_flick(rules, state).values())
    best, as_set = choices[0], flick_win_chance(rules, state, mine)
    target, length = best.flick.target, best.flick.length or 0
    hardest = Flick(target, length=HARDEST * sight(rules, state.seat, target).distance)
    move = text.SAY_FLICK if length else text.SAY_PASS
    if length > (hardest.length or 0) and not shot_chances(rules, state, hardest).fumble:
        move = text.SAY_HARD
    cost = best.win_chance - as_set
    verdict = fill(
        text.COACH_COST if cost >= WORTH_SHOWING else text.COACH_SAME,
        move=tag("b", move.format(target=names[target], length=length)),
        best=percent(best.win_chance),
        mine=percent(as_set),
        cost=100 * cost,
    )

    def line(label: str, flick: Flick, wins: float) -> list[str]:
        chances = shot_chances(rules, state, flick)
        return [label, *map(percent, (chances.hit, chances.fumble, wins))]

    rows = [
        line(
            text.BEST_AT.format(target=names[choice.flick.target], length=choice.flick.length),
            choice.flick,
            choice.win_chance,
        )
        for choice in choices
        if choice.flick.length
    ]
    if not length:
        rows.insert(0, line(text.ON_PURPOSE, best.flick, best.win_chance))
    rows.append(line(text.AS_SET, mine, as_set))
    return Advice(verdict, [table(text.WORKING_HEADINGS, rows), note(text.WHY)])
