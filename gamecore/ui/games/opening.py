"""One line opens a game or its lab."""

import random
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.classroom.host import host
from gamecore.core.errors import GameError, OptionError, checked_seed, shown
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.drawing.rules_text import GameRules
from gamecore.simulation.referee import Bot
from gamecore.ui.games.chipsy_king import lab as chipsy_king_lab
from gamecore.ui.games.chipsy_king.view import ChipsyKingView
from gamecore.ui.games.game_panel import GamePanel
from gamecore.ui.games.high_noon import lab as high_noon_lab
from gamecore.ui.games.high_noon.view import HighNoonView
from gamecore.ui.games.lab import Lab, Study
from gamecore.ui.games.links import rules_in
from gamecore.ui.games.run_for_it import lab as run_for_it_lab
from gamecore.ui.games.run_for_it.view import RunForItView
from gamecore.ui.games.view import View
from gamecore.ui.kit.widgets import Html

_Parts = tuple[type[View[Any, Any, Any]], Sequence[type[Study[Any]]]]
_GAMES: dict[type, _Parts] = {
    run_for_it.Rules: (RunForItView, run_for_it_lab.STUDIES),
    high_noon.Rules: (HighNoonView, high_noon_lab.STUDIES),
    chipsy_king.Rules: (ChipsyKingView, chipsy_king_lab.STUDIES),
}


def play(
    rules: GameRules,
    *,
    seats: Sequence[str | Bot] | None = None,
    seed: int | None = None,
    rolls: Iterable[int] | None = None,
    first: int | None = None,
    coach: bool = False,
    odds: bool = True,
) -> GamePanel:
    """Open the game that these rules belong to.

    `seats` has a person's name or a bot for each seat; by default one person plays against bots.
    `seed`, `rolls` and `first` are passed to the first `Game`. `odds=False` hides every chance.
    The game is kept for the pupil and taken up again next time, unless it has a `seed` or `rolls`.
    """
    view, fault = _parts(rules)[0], ""
    options: dict[str, Any] = {
        "seats": seats,
        "seed": seed,
        "rolls": rolls,
        "first": first,
        "coach": coach,
        "odds": odds,
    }
    try:
        if linked := _as_linked(rules):
            return GamePanel(view, rules, **options, linked=linked)
    except GameError as error:
        fault = _("This link’s settings were not used. {cause}", cause=error)
    panel = GamePanel(view, rules, **options)
    if fault:
        panel.show(Html(tag("p", fault, class_="gc-advice", role="alert")), *panel.content)
    return panel


def table_within(
    place: str,
    rules: GameRules,
    *,
    seats: Sequence[str | Bot] | None = None,
    first: int | None = None,
    odds: bool = True,
) -> GamePanel:
    """A game that is part of another panel."""
    usual: dict[str, Any] = {"seed": None, "rolls": None, "coach": False}
    return GamePanel(
        _parts(rules)[0], rules, seats=seats, first=first, odds=odds, within=place, **usual
    )


def lab(rules: GameRules, *, seed: int | None = None) -> Lab:
    """Open that game's lab, where exact chances are set beside simulated ones."""
    view, studies = _parts(rules)
    seeds = random.Random(checked_seed(seed))
    linked = None
    with suppress(GameError):  # The page's game says what is wrong.
        linked = _as_linked(rules)
    return Lab(view.title(), view.settings, studies, rules, lambda: seeds.getrandbits(64), linked)


def _as_linked(rules: GameRules) -> Any:
    return rules_in(host().query, rules)


def _parts(rules: object) -> _Parts:
    if type(rules) not in _GAMES:
        raise OptionError(
            _(
                "This needs the Rules(...) of one of the three games, not {given}.",
                given=shown(rules),
            )
        )
    return _GAMES[type(rules)]
