"""The odds of the shot as it is set, and the coach's advice."""

from collections.abc import Sequence

from gamecore.core.language import _
from gamecore.core.numbers import percent, points_ahead
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import GREEN, PURPLE, RED
from gamecore.drawing.typeset import fill, note, table
from gamecore.high_noon.advice import best_flick_up_to, flick_win_chance, outcomes
from gamecore.high_noon.odds import shot_chances
from gamecore.high_noon.rules import Flick, Rules, State, checked_flick
from gamecore.ui.games.high_noon.controls import hardest, on_sliders
from gamecore.ui.games.odds import Odds, Prospect
from gamecore.ui.games.view import Advice
from gamecore.ui.games.working import rounding_note, win_working

WORTH_SHOWING = 0.0005
WORTH_A_ROW = 0.00005
"""Rarer outcomes are left out of the working. Together they cannot change a digit of it."""


def odds(rules: Rules, state: State, flick: Flick, names: Sequence[str]) -> Odds:
    flick, length = checked_flick(rules, state, flick)
    chances, target = shot_chances(rules, state, flick), names[flick.target]
    prospects = [Prospect(_("Hit"), chances.hit, GREEN), Prospect(_("Fumble"), chances.fumble, RED)]
    if chances.stray >= WORTH_SHOWING:
        prospects.append(Prospect(_("Hit another tower"), chances.stray, PURPLE))
    if chances.put_out:
        prospects.append(Prospect(_("Put {target} out", target=target), chances.put_out))
    working = _(
        "Aim {offset:zg}°, strength {length:g} cm. Hit ≈ good aim {aim} × long enough "
        "{reach}. The cone holds 95% of directions.",
        offset=flick.offset,
        length=length,
        aim=percent(chances.aim),
        reach=percent(chances.reach),
    )
    heading = _("Shooter: {name}. Target: {target}", name=names[state.seat], target=target)
    return Odds(heading, prospects, note(working))


def model_note() -> Markup:
    return note(
        _(
            "These chances come from our flick model. Its settings are assumptions, not "
            "measurements."
        )
    )


def advice(rules: Rules, state: State, mine: Flick, names: Sequence[str]) -> Advice:
    choices = [choice.flick for choice in best_flick_up_to(rules, state, hardest(rules)).values()]
    best = choices[0]
    shots = [] if best.length else [(_("Miss on purpose"), best)]
    for flick in choices:
        # Where no strength beats missing on purpose, the usual shot shows why.
        shot = flick if flick.length else on_sliders(rules, state.seat, Flick(flick.target))
        shots.append(
            (_("{target}, {length:g} cm", target=names[shot.target], length=shot.length), shot)
        )
    shots.append((_("As it is set"), mine))
    wins = {flick: flick_win_chance(rules, state, flick) for _label, flick in shots}
    verdict = _verdict(best, names[best.target], wins[best], wins[mine])
    rows, sums = [], []
    for at, (label, flick) in enumerate(shots):
        chances = shot_chances(rules, state, flick)
        rows.append([label, *map(percent, (chances.hit, chances.fumble, wins[flick]))])
        summary = tag(
            "summary", _("{shot}: you win {chance}", shot=label, chance=percent(wins[flick]))
        )
        working = _working(rules, state, flick, names, wins[flick])
        sums.append(tag("details", summary, working, open=None if at else ""))
    method = _(
        "A harder flick arrives more often, but fumbles more often too. The chance to win is the "
        "mean over the die’s faces and the discs that may fall. It assumes our flick model, and "
        "that from the next turn on everyone flicks like a bot and aims at the best shot."
    )
    overview = table((_("Shot"), _("Hit"), _("Fumble"), _("You win")), rows)
    task = tag("p", _("For each shot, multiply along each winning path, then add."))
    return Advice(verdict, [overview, task, sums, note(method), rounding_note()])


def _verdict(flick: Flick, target: str, best: float, mine: float) -> Markup:
    if flick.length:
        move = _("Aim at {target}, strength {length:g} cm.", target=target, length=flick.length)
    else:
        move = _("Miss on purpose, with strength 0.")
    cost = points_ahead(best, mine)
    if cost > 0:
        template = _(
            "{move} You then win {best} of games. Your shot as it is set wins {mine}: that costs "
            "{cost:.1f} percentage points."
        )
    else:
        template = _("{move} You then win {best} of games. Your shot as it is set does as well.")
    return fill(template, move=tag("b", move), best=percent(best), mine=percent(mine), cost=cost)


def _working(rules: Rules, state: State, flick: Flick, names: Sequence[str], wins: float) -> Child:
    terms = [
        (_outcome(names, end.touched, end.fumbled), end.chance, end.win_chance)
        for end in outcomes(rules, state, flick)
        if end.chance >= WORTH_A_ROW
    ]
    return win_working(terms, wins, 1)


def _outcome(names: Sequence[str], touched: int | None, fumbled: bool) -> str:
    if touched is None:
        return _("Miss, fumble") if fumbled else _("Miss")
    template = _("Hit {target}, fumble") if fumbled else _("Hit {target}")
    return template.format(target=names[touched])
