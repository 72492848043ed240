"""One line opens a game or its lab."""

import random
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from gamecore.classroom.host import host
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.simulation.referee import Bot
from gamecore.ui.games.all_games import VIEWS, GameRules
from gamecore.ui.games.game_panel import GamePanel
from gamecore.ui.games.lab import Lab
from gamecore.ui.games.links import rules_in
from gamecore.ui.kit.widgets import Html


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
    options: dict[str, Any] = {"seats": seats, "first": first, "coach": coach, "odds": odds}
    table = partial(GamePanel, VIEWS[type(rules)], rules, seed=seed, rolls=rolls, **options)
    fault = ""
    try:
        if linked := _as_linked(rules):
            return table(linked=linked)
    except GameError as error:
        fault = _("This link’s settings were not used. {cause}", cause=error)
    panel = table()
    if fault:
        panel.show(Html(tag("p", fault, class_="gc-advice", role="alert")), *panel.content)
    return panel


def game_within(place: str, rules: GameRules, **options: Any) -> GamePanel:
    """A game that is part of another panel. It takes the options of `play`."""
    return GamePanel(VIEWS[type(rules)], rules, within=place, **options)


def lab(rules: GameRules, *, seed: int | None = None) -> Lab:
    """Open that game's lab, where exact chances are set beside simulated ones."""
    linked = None
    with suppress(GameError):  # The page's game says what is wrong.
        linked = _as_linked(rules)
    return Lab(VIEWS[type(rules)], rules, random.Random(seed), linked)


def _as_linked(rules: GameRules) -> Any:
    return rules_in(host().query, rules, VIEWS[type(rules)].settings)
