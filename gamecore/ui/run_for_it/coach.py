"""The odds of the next roll, and the coach's advice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from gamecore.drawing import charts
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.numbers import percent, points_ahead, rounded
from gamecore.drawing.typeset import fill, meter, note, stacked
from gamecore.language import _
from gamecore.run_for_it.odds import extend_chance, next_run, opening_run, points_if_rolling
from gamecore.run_for_it.rules import Rules, State, at_stake, banking_wins, dice_to_roll
from gamecore.run_for_it.solution import solve
from gamecore.ui.table.view import Advice
from gamecore.ui.table.working import Term, points_working, two_places, win_working

ROLL, BANK = tag("b", _("Roll.")), tag("b", _("Bank."))
ROUNDING = 1e-12


def odds(rules: Rules, state: State, name: str) -> Iterator[Child]:
    extends, dice = extend_chance(rules, state.run), dice_to_roll(rules, state)
    yield tag("h3", _("{name}’s next roll", name=name))
    if state.run:
        yield meter(
            _("It shows a {next}: the run grows", next=state.run + 1), extends, charts.GREEN
        )
        yield meter(_("No {next}: the run is lost", next=state.run + 1), 1 - extends, charts.RED)
    else:
        yield meter(_("It shows a 1"), extends, charts.GREEN)
        starts = 1 - opening_run(rules, state.retries_used).chance(0)
        if starts != extends:
            yield meter(_("A run starts, counting retries"), float(starts))
    stake = _("At stake: {points} points.") if state.run else _("At stake: nothing yet.")
    yield tag("p", tag("b", stake.format(points=at_stake(rules, state))))
    miss = stacked(Fraction(rules.sides - 1, rules.sides))
    none = tag("span", "(", miss, ")", tag("sup", dice), style="white-space:nowrap")
    template = (
        _("Dice left: {dice}. All of them miss the {next} with chance {none}.")
        if state.run
        else _("A 1 fails to come only if every die misses it, so the chance is 1 − {none}.")
    )
    yield note(fill(template, dice=dice, none=none, next=state.run + 1))


def advice(rules: Rules, state: State) -> Advice:
    if state.run:
        return _best_play(rules, state) if rules.players == 2 else _rule_of_thumb(rules, state)
    if rules.players == 2:
        why = _(
            "With best play on both sides, your chance to win is now {chance}.",
            chance=percent(solve(rules).chances(state)[state.seat]),
        )
    else:
        why = _(
            "A turn that is played for the most points brings {points:.2f} on average.",
            points=float(points_if_rolling(rules, 0)),
        )
    return Advice(fill(_("{roll} There is nothing to lose yet."), roll=ROLL), why)


def _best_play(rules: Rules, state: State) -> Advice:
    solution, seat = solve(rules), state.seat
    mine, theirs = state.scores[seat], state.scores[1 - seat]
    rolling = solution.if_rolling(mine, theirs, state.run)
    banking = solution.if_banking(mine, theirs, state.run)
    cost = abs(points_ahead(rolling, banking, 2))
    template, move = (
        (_("{move} You then win {best} of games. Banking wins {other}: that costs {cost}."), ROLL)
        if rolling > banking
        else (
            _("{move} You then win {best} of games. Rolling wins {other}: that costs {cost}."),
            BANK,
        )
    )
    verdict = fill(
        template
        if 100 * abs(rolling - banking) > ROUNDING
        else _("It makes no difference: rolling and banking both win {best} of games."),
        move=move,
        best=percent(max(rolling, banking), 2),
        other=percent(min(rolling, banking), 2),
        cost=_("{cost:.2f} percentage points", cost=cost)
        if cost
        else _("less than 0.01 percentage points"),
    )

    def then(run: int) -> float:
        lost = State(scores=state.scores, seat=1 - seat)
        return solution.chances(replace(state, run=run) if run else lost)[seat]

    banked = mine + at_stake(rules, state)
    working = [
        tag(
            "p",
            _(
                "Bank: you have {mine} points against {theirs}, and win {chance} of games from "
                "there.",
                mine=banked,
                theirs=theirs,
                chance=percent(banking, 2),
            ),
        ),
        tag("p", _("Roll: multiply along each row, then add.")),
        win_working(_("Run"), _terms(rules, state.run, then), rolling, 2),
        note(_("All this assumes best play on both sides from here on.")),
        note(_("The last digits are rounded up or down so that the figures add up.")),
    ]
    return Advice(verdict, working)


def _rule_of_thumb(rules: Rules, state: State) -> Advice:
    rolling, banking = float(points_if_rolling(rules, state.run)), at_stake(rules, state)
    template, move = (
        (_("{move} That brings {best} points on average, banking {other}: {cost} fewer."), ROLL)
        if rolling > banking
        else (
            _("{move} That brings {other} points, rolling {best} on average: {cost} fewer."),
            BANK,
        )
    )
    if banking_wins(rules, state):
        risk = percent(1 - extend_chance(rules, state.run))
        return Advice(
            fill(
                _("{move} That wins the game. Rolling would lose the run with a chance of {risk}."),
                move=BANK,
                risk=risk,
            ),
            _("The first player to bank {target} points wins at once.", target=rules.target),
        )
    cost = two_places(abs(rounded(rolling, 2) - banking))
    verdict = fill(template, move=move, best=two_places(rolling), other=banking, cost=cost)

    def then(run: int) -> float:
        banked = run * rules.points_per_die
        may_roll = 0 < run < rules.complete_run
        return max(banked, float(points_if_rolling(rules, run))) if may_roll else banked

    working = [
        tag("p", _("Roll: multiply along each row, then add.")),
        points_working(_("Run"), _terms(rules, state.run, then), rolling),
        note(_("The last digits are rounded up or down so that the figures add up.")),
    ]
    return Advice(
        [
            tag("p", verdict),
            note(
                _("With three or more players this is a rule of thumb: it counts points, not wins.")
            ),
        ],
        working,
    )


def _terms(rules: Rules, run: int, then: Callable[[int], float]) -> list[Term]:
    ends = next_run(rules, run).items()
    return [(str(end or _("lost")), float(chance), then(end)) for end, chance in ends]
