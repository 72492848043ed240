"""The odds of the next roll, and the coach's advice."""

from collections.abc import Sequence

from gamecore.core.language import _, ngettext, pgettext
from gamecore.core.numbers import decimal, percent, points_ahead, rounded
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.shapes import GREEN, RED
from gamecore.drawing.typeset import fill, note, over
from gamecore.run_for_it.advice import Branch, point_branches, win_branches
from gamecore.run_for_it.odds import extend_chance, opening_run, points_if_rolling
from gamecore.run_for_it.rules import Rules, State, at_stake, banking_wins, dice_to_roll
from gamecore.run_for_it.solution import solve
from gamecore.ui.games.odds import Odds, Prospect
from gamecore.ui.games.view import Advice
from gamecore.ui.games.working import Term, points_working, rounding_note, two_places, win_working

ROUNDING = 1e-12


def odds(rules: Rules, state: State, name: str) -> Odds:
    extends, dice = extend_chance(rules, state.run), dice_to_roll(rules, state)
    starts = extends if state.run else 1 - opening_run(rules, state.retries_used).chance(0)
    if state.run:
        lost = ngettext("{count} point is lost", "{count} points are lost", at_stake(rules, state))
        prospects = [
            Prospect(_("It shows the {next}", next=state.run + 1), extends, GREEN),
            Prospect(lost, 1 - extends, RED),
        ]
    else:
        prospects = [Prospect(_("It shows a 1"), extends, GREEN)]
    if starts != extends:
        prospects.append(Prospect(_("A run starts, counting retries"), float(starts)))
    miss = over(rules.sides - 1, rules.sides)
    none = tag("span", "(", miss, ")", tag("sup", decimal(dice)), style="white-space:nowrap")
    if not state.run:
        template = _("A 1 fails to come only if every die misses it, so the chance is 1 − {none}.")
    elif dice == 1:
        template = _("The last die misses the {next} with chance {none}.")
    else:
        template = _("All {count} dice that are left miss the {next} with chance {none}.")
    working = note(fill(template, count=dice, next=state.run + 1, none=none))
    return Odds(_("Next roll: {name}", name=name), prospects, working)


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
    return Advice(fill(_("{move} There is nothing to lose yet."), move=_move(roll=True)), why)


def _best_play(rules: Rules, state: State) -> Advice:
    solution, seat = solve(rules), state.seat
    mine, theirs = state.scores[seat], state.scores[1 - seat]
    rolling = solution.if_rolling(mine, theirs, state.run)
    banking = solution.if_banking(mine, theirs, state.run)
    if 100 * abs(rolling - banking) <= ROUNDING:
        template = _("It makes no difference: rolling and banking both win {best} of games.")
    elif rolling > banking:
        template = _(
            "{move} You then win {best} of games. Banking wins {other}: that costs {cost}."
        )
    else:
        template = _(
            "{move} You then win {best} of games. Rolling wins {other}: that costs {cost}."
        )
    gap = abs(points_ahead(rolling, banking, 2))
    cost = (
        _("{gap:.2f} percentage points", gap=gap) if gap else _("less than 0.01 percentage points")
    )
    other, best = (percent(chance, 2) for chance in sorted((rolling, banking)))
    verdict = fill(template, move=_move(roll=rolling > banking), best=best, other=other, cost=cost)
    banked = ngettext(
        "Bank: you have {count} point against {theirs}, and win {chance} of games from there.",
        "Bank: you have {count} points against {theirs}, and win {chance} of games from there.",
        mine + at_stake(rules, state),
        theirs=theirs,
        chance=percent(banking, 2),
    )
    terms = [
        (_("run of {run}", run=run) if run else _("run lost"), chance, worth)
        for run, chance, worth in win_branches(rules, state)
    ]
    task = tag("p", _("Roll: multiply along each winning path, then add."))
    assumed = note(_("All this assumes best play on both sides from here on."))
    return Advice(
        verdict, [tag("p", banked), task, win_working(terms, rolling, 2), rounding_note(), assumed]
    )


def _rule_of_thumb(rules: Rules, state: State) -> Advice:
    if banking_wins(rules, state):
        template = _(
            "{move} That wins the game. Rolling would lose the run with a chance of {risk}."
        )
        risk = percent(1 - extend_chance(rules, state.run))
        why = ngettext(
            "The first player to bank {count} point wins at once.",
            "The first player to bank {count} points wins at once.",
            rules.target,
        )
        return Advice(fill(template, move=_move(roll=False), risk=risk), why)
    rolling, banking = float(points_if_rolling(rules, state.run)), at_stake(rules, state)
    figures = {"mean": two_places(rolling), "cost": two_places(abs(rounded(rolling, 2) - banking))}
    if rolling > banking:
        reason = _(
            "That brings {mean} points on average, banking {points}: {cost} fewer.",
            points=banking,
            **figures,
        )
    else:
        reason = ngettext(
            "That brings {count} point, rolling {mean} on average: {cost} fewer.",
            "That brings {count} points, rolling {mean} on average: {cost} fewer.",
            banking,
            **figures,
        )
    verdict = tag("p", _move(roll=rolling > banking), " ", reason)
    caveat = _("With three or more players this is a rule of thumb: it counts points, not wins.")
    total = points_working(
        pgettext("column", "Run"), _terms(point_branches(rules, state.run)), rolling
    )
    return Advice(
        [verdict, note(caveat)],
        [tag("p", _("Roll: multiply along each row, then add.")), total, rounding_note()],
    )


def _move(*, roll: bool) -> Markup:
    return tag("b", _("Roll.") if roll else _("Bank."))


def _terms(branches: Sequence[Branch]) -> list[Term]:
    return [(decimal(run) if run else _("lost"), chance, worth) for run, chance, worth in branches]
