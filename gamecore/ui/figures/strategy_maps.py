"""A strategy as a map of the scores at which it rolls: the best one, and one to tune."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from gamecore.core.errors import whole_number
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal, percent, points_ahead
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, GREEN, INK, ORANGE, PAPER, SOFT, box, dots, label, svg
from gamecore.drawing.typeset import meter, note
from gamecore.run_for_it import BankAt, Rules, best_reply, solve, toss_duel
from gamecore.run_for_it.matchups import AllIn
from gamecore.run_for_it.race import Choices
from gamecore.run_for_it.rules import RANGES
from gamecore.run_for_it.solution import TOO_CLOSE
from gamecore.run_for_it.strategies import AnyStrategy, choices_of
from gamecore.ui.figures.figure import Widgets, figure
from gamecore.ui.figures.race_length import bot_name
from gamecore.ui.figures.view import Shown, View, redrawn
from gamecore.ui.kit.panel import Panel
from gamecore.ui.session.autosave import Autosave, Data, named

OTHER_TARGETS = (50, 100)


@redrawn
def strategy_map(view: View, rules: Rules) -> Shown:
    """Where best play rolls, by both scores, with the two win chances at one position."""
    whole_number("dice", rules.dice, 2, RANGES["dice"][1])  # One die leaves no choice.
    run = view.slider(_("Your run"), 2, 1, rules.complete_run - 1)
    target = view.menu(_("Target"), sorted({rules.target, *OTHER_TARGETS}), rules.target, decimal)
    game = replace(rules, target=target)
    scores = _scores(game)
    mine = view.slider(_("Your score"), scores[-4:][0], 0, scores[-1], scores.step, below=True)
    theirs = view.slider(_("Their score"), scores[-2:][0], 0, scores[-1], scores.step)
    best, here = solve(game), (mine, theirs, run)
    rolling, banking = best.if_rolling(*here), best.if_banking(*here)
    verdict = _("So **roll**.") if best.should_roll(*here) else _("So **bank**.")
    said = _("You hold a run of {run}. If both play their best from here, you win:")
    return _large_map(game, *here), (
        heading(_("You have {mine}, they have {theirs}", mine=mine, theirs=theirs)),
        prose(said.format(run=run)),
        meter(_("if you roll"), rolling, ORANGE),
        meter(_("if you bank"), banking),
        prose(verdict if points_ahead(rolling, banking) else _("It hardly matters here.")),
    )


@figure
def bot_builder(panel: Panel, rules: Rules, to_beat: BankAt, rival: BankAt) -> Widgets:
    """A bot with three sliders. Its exact chance against `rival` stands beside `to_beat`'s."""
    best, scores = best_reply(rules, rival), _scores(rules)
    record, most = toss_duel(rules, to_beat, rival), toss_duel(rules, best, rival)
    best_rolls, span = _rolls(rules, best), (scores[-2:][0], 0, scores[-1], scores.step)

    def draw(view: View) -> Shown:
        usual = view.slider(_("Usually bank at"), 1, 1, rules.complete_run)
        mine = view.slider(_("All in if I have at least"), *span, below=True)
        bot = AllIn(rules, usual, mine, view.slider(_("and they have at least"), *span))
        chance = toss_duel(rules, bot, rival)
        if chance > record + TOO_CLOSE:
            verdict = _("**That is better than {to_beat}!** How close can you get to the best?")
        elif chance > 0.5 + TOO_CLOSE:
            verdict = _("That beats {rival}. Can you do better than {to_beat} does?")
        else:
            verdict = _("That is no more than half. Keep tuning.")
        return _small_maps(_rolls(rules, bot), best_rolls), (
            heading(_("Your bot wins {chance}", chance=percent(chance, 2))),
            prose(verdict.format(to_beat=bot_name(to_beat), rival=bot_name(rival))),
            meter(_("Your bot"), chance, GREEN),
            meter(bot_name(to_beat), record, ORANGE),
            meter(_("The best"), most, SOFT),
            note(_("This is worked out exactly, so there is no luck in it.")),
        )

    view = View(panel, draw)
    sliders = dict(zip(("usual", "mine_from", "theirs_from"), view.controls, strict=True))

    def dump() -> Data:
        return {name: slider.value for name, slider in sliders.items()}

    def load(data: Data) -> None:
        with panel.quietly():
            for name, slider in sliders.items():
                slider.value = int(data[name])
        view.redraw()

    kept = Autosave(panel, named("bot", rules), dump, load, part_of=view.body)
    for slider in view.controls:
        panel.watch(slider, kept.save)
    panel.guard(kept.follow, by_user=False)()
    return [*view.widgets, *panel.bot_entry(lambda: AllIn(rules, **dump()))]


def _scores(rules: Rules) -> range:
    return range(0, rules.target, rules.points_per_die)


def _rolls(rules: Rules, strategy: AnyStrategy) -> Choices:
    """Whether it rolls, by [run - 1, my score, their score], with the scores counted in dice."""
    return choices_of(rules, strategy)[:, ::-1, ::-1]


@lru_cache(maxsize=8)
def _best_rolls(rules: Rules) -> Choices:
    return _rolls(rules, solve(rules))


def _large_map(rules: Rules, mine: int, theirs: int, run: int) -> Markup:
    left, top, side, scores, rolls = 48, 26, 300, _scores(rules), _best_rolls(rules)[run - 1]
    cell = side / len(scores)
    x, y = left + scores.index(theirs) * cell, top + side - (scores.index(mine) + 1) * cell
    marks: list[Child] = [
        _squares(rolls, left, top, side),
        box(x, y, cell, cell, "none", stroke=INK, stroke_width=3, rx=3),
        label(_("your score"), 2, 14, "start", SOFT),
        label(_("their score"), left + side / 2, top + side + 36, fill=SOFT),
    ]
    for score in scores[:: math.ceil(len(scores) / 10)]:
        middle = (scores.index(score) + 0.5) * cell
        marks += [
            label(decimal(score), left + middle, top + side + 17, fill=SOFT),
            label(decimal(score), left - 7, top + side - middle + 4, "end", SOFT),
        ]
    for name, rolling, y in ((_("roll"), True, top), (_("bank"), False, top + 30)):
        x = left + side + 16
        marks += [_squares(np.array([[rolling]]), x, y, 22), label(name, x + 28, y + 16, "start")]
    words = [_("A map of both scores for a run of {run}.", run=run)]
    for score, line in zip(scores, rolls, strict=True):
        if listed := ", ".join(decimal(scores[at]) for at in np.flatnonzero(line)):
            words.append(_("At {mine}, roll if they have {theirs}.", mine=score, theirs=listed))
    words.append(_("Bank wherever no roll is named."))
    return svg(440, top + side + 42, " ".join(words), marks)


def _small_maps(mine: Choices, best: Choices) -> Markup:
    left, side, pitch = 80, 78, 86
    key = _("A dot means roll. Up: your score. Across: their score.")
    marks: list[Child] = [label(key, left, 212, "start", SOFT)]
    for y, name, rolls in ((22, _("Your bot"), mine), (22 + pitch, _("The best"), best)):
        marks.append(label(name, left - 8, y + side / 2 + 4, "end", font_weight=700))
        marks += [_squares(each, left + pitch * at, y, side) for at, each in enumerate(rolls)]
    for at in range(len(mine)):
        marks.append(label(_("run of {run}", run=at + 1), left + pitch * at + side / 2, 14))
    words = ngettext(
        "Maps of where your bot and the best strategy roll. They differ in {count} choice.",
        "Maps of where your bot and the best strategy roll. They differ in {count} choices.",
        int((mine != best).sum()),
    )
    return svg(max(500, left + pitch * len(mine)), 220, words, marks)


def _squares(rolls: Choices, x: float, y: float, side: float) -> Markup:
    """Drawn in units of one square, as a few long paths, so that a large map stays light."""
    size, corners = len(rolls), np.argwhere(rolls[::-1]).tolist()
    filled = "".join(f"M{across} {down}h1v1h-1z" for down, across in corners)
    grid = "".join(f"M{at} 0V{size}M0 {at}H{size}" for at in range(1, size))
    return tag(
        "g",
        box(0, 0, size, size, BLUE, fill_opacity=0.25),
        tag("path", d=filled, fill=ORANGE),
        tag("path", d=grid, stroke=PAPER, stroke_width=0.06),
        dots(((across + 0.5, down + 0.5) for down, across in corners), PAPER, 0.28),
        transform=f"translate({x:g} {y:g}) scale({side / size:g})",
    )
