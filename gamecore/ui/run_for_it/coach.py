"""The odds of the next roll, and the coach's advice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from gamecore.formatting import percent, points_ahead, rounded
from gamecore.markup import Child, tag
from gamecore.run_for_it.odds import extend_chance, next_run, opening_run, points_if_rolling
from gamecore.run_for_it.rules import Rules, State, at_stake, banking_wins, dice_to_roll
from gamecore.run_for_it.solution import solve
from gamecore.ui import charts
from gamecore.ui.run_for_it import text
from gamecore.ui.table import text as table_text
from gamecore.ui.table.view import Advice
from gamecore.ui.table.working import Term, points_working, two_places, win_working
from gamecore.ui.typeset import fill, meter, note, stacked

ROLL, BANK = tag("b", text.SAY_ROLL), tag("b", text.SAY_BANK)
ROUNDING = 1e-12


def odds(rules: Rules, state: State, name: str) -> Iterator[Child]:
    extends, dice = extend_chance(rules, state.run), dice_to_roll(rules, state)
    yield tag("h3", text.NEXT_ROLL.format(name=name))
    if state.run:
        yield meter(text.EXTENDS.format(next=state.run + 1), extends, charts.GREEN)
        yield meter(text.LOSES.format(next=state.run + 1), 1 - extends, charts.RED)
    else:
        yield meter(text.STARTS_RUN, extends, charts.GREEN)
        starts = 1 - opening_run(rules, state.retries_used).chance(0)
        if starts != extends:
            yield meter(text.STARTS_WITH_RETRY, float(starts))
    stake = text.AT_STAKE if state.run else text.NOTHING_AT_STAKE
    yield tag("p", tag("b", stake.format(points=at_stake(rules, state))))
    miss = stacked(Fraction(rules.sides - 1, rules.sides))
    none = tag("span", "(", miss, ")", tag("sup", dice), style="white-space:nowrap")
    template = text.WORKING if state.run else text.OPENING_WORKING
    yield note(fill(template, dice=dice, none=none, next=state.run + 1))


def advice(rules: Rules, state: State) -> Advice:
    if state.run:
        return _best_play(rules, state) if rules.players == 2 else _rule_of_thumb(rules, state)
    if rules.players == 2:
        why = text.COACH_OPEN_WHY.format(chance=percent(solve(rules).chances(state)[state.seat]))
    else:
        why = text.COACH_OPEN_POINTS.format(points=float(points_if_rolling(rules, 0)))
    return Advice(fill(text.COACH_OPEN, roll=ROLL), why)


def _best_play(rules: Rules, state: State) -> Advice:
    solution, seat = solve(rules), state.seat
    mine, theirs = state.scores[seat], state.scores[1 - seat]
    rolling = solution.if_rolling(mine, theirs, state.run)
    banking = solution.if_banking(mine, theirs, state.run)
    cost = abs(points_ahead(rolling, banking, 2))
    template, move = (text.COACH_ROLL, ROLL) if rolling > banking else (text.COACH_BANK, BANK)
    verdict = fill(
        template if 100 * abs(rolling - banking) > ROUNDING else text.COACH_EVEN,
        move=move,
        best=percent(max(rolling, banking), 2),
        other=percent(min(rolling, banking), 2),
        cost=text.COST.format(cost=cost) if cost else text.TINY_COST,
    )

    def then(run: int) -> float:
        lost = State(scores=state.scores, seat=1 - seat)
        return solution.chances(replace(state, run=run) if run else lost)[seat]

    banked = mine + at_stake(rules, state)
    working = [
        tag("p", text.WHY_BANK.format(mine=banked, theirs=theirs, chance=percent(banking, 2))),
        tag("p", text.WHY_ROLL),
        win_working(text.AFTER_ROLL, _terms(rules, state.run, then), rolling, 2),
        note(text.BEST_PLAY),
        note(table_text.ROUNDED),
    ]
    return Advice(verdict, working)


def _rule_of_thumb(rules: Rules, state: State) -> Advice:
    rolling, banking = float(points_if_rolling(rules, state.run)), at_stake(rules, state)
    template, move = (text.THUMB_ROLL, ROLL) if rolling > banking else (text.THUMB_BANK, BANK)
    if banking_wins(rules, state):
        risk = percent(1 - extend_chance(rules, state.run))
        return Advice(
            fill(text.THUMB_WIN, move=BANK, risk=risk), text.WHY_WIN.format(target=rules.target)
        )
    cost = two_places(abs(rounded(rolling, 2) - banking))
    verdict = fill(template, move=move, best=two_places(rolling), other=banking, cost=cost)

    def then(run: int) -> float:
        banked = run * rules.points_per_die
        may_roll = 0 < run < rules.complete_run
        return max(banked, float(points_if_rolling(rules, run))) if may_roll else banked

    working = [
        tag("p", text.WHY_ROLL),
        points_working(text.AFTER_ROLL, _terms(rules, state.run, then), rolling),
        note(table_text.ROUNDED),
    ]
    return Advice([tag("p", verdict), note(text.THUMB)], working)


def _terms(rules: Rules, run: int, then: Callable[[int], float]) -> list[Term]:
    ends = next_run(rules, run).items()
    return [(str(end or text.LOST), float(chance), then(end)) for end, chance in ends]
