"""A page of rules for each game, with an example, and our own rulings set apart."""

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import KNIGHT_FACE
from gamecore.core.language import _
from gamecore.drawing.board import diagram, frames, piece
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.rules_text import GameRules, how_to_play, our_rulings
from gamecore.ui.teacher.sheets.paper import titled

KEPT = "#000"
CORNER = "a1"
DIE_SIZE = 36


def rule_cards() -> list[Markup]:
    return [_run_for_it(), _high_noon(), _chipsy_king()]


def _run_for_it() -> Markup:
    rules = run_for_it.Rules()
    return _card(
        _("Run For It"),
        rules,
        _("For two or more players. You need {dice} dice and a score sheet.", dice=rules.dice),
        (
            dice_row([1, 2, 3, 5, 5, 6], [1, 2, 3], DIE_SIZE, KEPT),
            _("You set aside 1, 2 and 3, and roll the other three."),
        ),
        (
            dice_row([1, 3, 4], [4], DIE_SIZE, KEPT),
            _("The 4 joins your run. You bank {points} points.", points=4 * rules.points_per_die),
        ),
    )


def _high_noon() -> Markup:
    rules, first, second = high_noon.Rules(), 6, 5
    needs = _(
        "For two to four players. You need one die, and {discs} discs and a piece for each player.",
        discs=rules.discs,
    )
    hit = _(
        "This hits a tower of {discs} discs, and leaves it {left}.",
        discs=rules.discs,
        left=rules.discs - first,
    )
    out = _("This hits it next. Its owner cannot pay, and is out.")
    dice = [dice_row([face], size=DIE_SIZE) for face in (first, second)]
    return _card(_("High Noon"), rules, needs, (dice[0], hit), (dice[1], out))


def _chipsy_king() -> Markup:
    rules = chipsy_king.Rules()
    needs = _(
        "For two to four players. You need a board, one die, a piece each and up to {chips} chips.",
        chips=len(rules.chips),
    )
    jump = _(
        "With a {knight}, the piece on {square} can move to any framed square.",
        knight=KNIGHT_FACE,
        square=CORNER,
    )
    reach = frames(moves_by_face(CORNER)[KNIGHT_FACE - 1].moves)
    return _card(_("Chipsy King"), rules, needs, (diagram(jump, piece(CORNER), reach), jump))


def _card(game: str, rules: GameRules, needs: str, *example: tuple[Markup, str]) -> Markup:
    card = titled(
        _("{game}: the rules", game=game),
        needs,
        tag("h2", _("How to play")),
        how_to_play(rules),
        tag("h2", _("Example")),
        tag("div", ((picture, tag("div", words)) for picture, words in example), class_="example"),
        tag("div", our_rulings(rules, "h2"), class_="ours"),
    )
    return tag("div", card, class_="card")
