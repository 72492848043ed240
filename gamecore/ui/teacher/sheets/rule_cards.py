"""A page of rules for each game, with an example, and our own rulings set apart."""

from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.simulation.game import RulesT
from gamecore.ui.games.all_games import VIEWS
from gamecore.ui.games.rules_text import RulesText
from gamecore.ui.teacher.sheets.paper import titled


def rule_cards() -> list[Markup]:
    return [_card(view.title(), view.rules_text, usual()) for usual, view in VIEWS.items()]


def _card(game: str, text: RulesText[RulesT], rules: RulesT) -> Markup:
    needs, example = text.card(rules)
    card = titled(
        _("{game}: the rules", game=game),
        needs,
        tag("h2", _("How to play")),
        text.how_to_play(rules),
        tag("h2", _("Example")),
        tag("div", ((picture, tag("div", words)) for picture, words in example), class_="example"),
        tag("div", text.our_rulings(rules, "h2"), class_="ours"),
    )
    return tag("div", card, class_="card")
