"""The games that can be played on screen. No other shared code names one."""

from typing import Annotated, Any

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.ui.games.chipsy_king.view import ChipsyKingView
from gamecore.ui.games.high_noon.view import HighNoonView
from gamecore.ui.games.run_for_it.view import RunForItView
from gamecore.ui.games.view import AnyView

VIEWS: dict[type, type[AnyView]] = {
    run_for_it.Rules: RunForItView,
    high_noon.Rules: HighNoonView,
    chipsy_king.Rules: ChipsyKingView,
}


def _known_rules(rules: object) -> object:
    if type(rules) not in VIEWS:
        message = _("rules must be made with one game’s Rules(...), not {given}.")
        raise OptionError(message.format(given=shown(rules)))
    return rules


GameRules = Annotated[Any, _known_rules]
