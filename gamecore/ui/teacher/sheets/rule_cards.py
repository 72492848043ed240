"""A page of rules for each game, with our own rulings set apart."""

from collections.abc import Sequence

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import KNIGHT_FACE
from gamecore.markup import Child, Markup, tag
from gamecore.run_for_it.rules import EQUAL_DICE_FOR_RETRY
from gamecore.ui.lessons.board_map import diagram, frames, piece
from gamecore.ui.lessons.pictures import dice_row
from gamecore.ui.lessons.prose import say
from gamecore.ui.teacher.sheets.paper import titled
from gamecore.ui.teacher.text import rule_cards as text

KEPT = "#000"
CORNER = "a1"


def rule_cards() -> list[Markup]:
    run, discs = run_for_it.Rules(), high_noon.Rules().discs
    run_rolls = (
        dice_row([1, 2, 3, 5, 5, 6], dict.fromkeys((1, 2, 3), KEPT), 36),
        dice_row([1, 3, 4], {4: KEPT}, 36),
    )
    first_hit, second_hit = 6, 5
    hits = [dice_row([face], size=36) for face in (first_hit, second_hit)]
    reach = moves_by_face(CORNER)[KNIGHT_FACE - 1].moves
    jump = text.CHIPSY_EXAMPLE.format(knight=KNIGHT_FACE, square=CORNER)
    return [
        _card(
            (text.RUN_FOR_IT, text.RUN_NEEDS, text.RUN_RULES, text.RUN_RULINGS),
            list(zip(run_rolls, text.RUN_EXAMPLE, strict=True)),
            dice=run.dice,
            equal=EQUAL_DICE_FOR_RETRY,
            each=run.points_per_die,
            target=run.target,
            points=4 * run.points_per_die,
        ),
        _card(
            (text.HIGH_NOON, text.NOON_NEEDS, text.NOON_RULES, text.NOON_RULINGS),
            list(zip(hits, text.NOON_EXAMPLE, strict=True)),
            discs=discs,
            left=discs - first_hit,
        ),
        _card(
            (text.CHIPSY_KING, text.CHIPSY_NEEDS, text.CHIPSY_RULES, text.CHIPSY_RULINGS),
            [(diagram(jump, piece(CORNER), frames(reach)), jump)],
            chips=len(chipsy_king.Rules().chips),
            knight=KNIGHT_FACE,
        ),
    ]


def _card(
    words: tuple[str, str, Sequence[str], Sequence[str]],
    example: Sequence[tuple[Markup, str]],
    **figures: Child,
) -> Markup:
    game, needs, rules, rulings = words

    def items(lines: Sequence[str]) -> list[Markup]:
        return [tag("li", say(line, **figures)) for line in lines]

    steps = ((dice, tag("div", say(line, **figures))) for dice, line in example)
    ours = (tag("h2", text.OURS), tag("p", text.OURS_NOTE), tag("ul", items(rulings)))
    card = titled(
        text.TITLE.format(game=game),
        say(needs, **figures),
        tag("h2", text.HOW_TO_PLAY),
        tag("ol", items(rules)),
        tag("h2", text.EXAMPLE),
        tag("div", steps, class_="example"),
        tag("div", ours, class_="ours"),
    )
    return tag("div", card, class_="card")
