"""A page of rules for each game, with our own rulings set apart."""

from collections.abc import Sequence

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.chipsy_king.lone_piece import moves_by_face
from gamecore.chipsy_king.rules import KNIGHT_FACE
from gamecore.drawing.board import diagram, frames, piece
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.prose import say
from gamecore.language import _
from gamecore.run_for_it.rules import EQUAL_DICE_FOR_RETRY
from gamecore.ui.teacher.sheets.paper import titled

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
    jump = _(
        "With a {knight}, the piece on {square} can move to any framed square.",
        knight=KNIGHT_FACE,
        square=CORNER,
    )
    return [
        _card(
            (
                _("Run For It"),
                _("For two or more players. You need {dice} dice and a score sheet."),
                (
                    _("Everyone rolls one die. The highest begins."),
                    _(
                        "On your turn, roll all {dice} dice. **You need a 1.** Without one, you "
                        "score nothing and pass the dice on."
                    ),
                    _(
                        "**The second try:** if that roll has no 1 but at least {equal} equal "
                        "dice, roll again."
                    ),
                    _(
                        "Set the 1 aside, with the 2, the 3 and so on, as long as there is no "
                        "gap. That is your **run**."
                    ),
                    _(
                        "Now choose. **Bank:** score {each} points for each die in your run, and "
                        "end your turn. **Or roll** the dice that are left."
                    ),
                    _(
                        "If they show the next number, your run grows and you choose again. If "
                        "not, you score nothing this turn."
                    ),
                    _("The first to reach **{target} points** wins."),
                ),
                (
                    _("If the highest roll is tied, only those players roll again."),
                    _("There is one second try in a turn, and only for its first roll."),
                    _(
                        "Every die that continues your run is set aside. A die beyond a gap is "
                        "rolled again."
                    ),
                    _("A complete run is banked at once."),
                    _(
                        "The game ends as soon as someone reaches or passes the target, even in "
                        "the middle of a round."
                    ),
                ),
            ),
            list(
                zip(
                    run_rolls,
                    (
                        _("You set aside 1, 2 and 3, and roll the other three."),
                        _("The 4 joins your run. You bank {points} points."),
                    ),
                    strict=True,
                )
            ),
            dice=run.dice,
            equal=EQUAL_DICE_FOR_RETRY,
            each=run.points_per_die,
            target=run.target,
            points=4 * run.points_per_die,
        ),
        _card(
            (
                _("High Noon"),
                _(
                    "For two to four players. You need one die, and {discs} discs and a piece "
                    "for each player."
                ),
                (
                    _(
                        "Stack your {discs} discs into a **tower**, with your piece on top. "
                        "Leave about 30 to 50 cm between towers. Nearer is easier."
                    ),
                    _("The highest roll begins. Tied players roll again."),
                    _(
                        "On your turn, put the die in the place of your piece. **Flick it** at "
                        "another tower with your index finger."
                    ),
                    _("Any discs that fall off your own tower are lost."),
                    _(
                        "If the die touches another tower, that is a **hit**. Its owner gives up "
                        "as many discs as the die shows. Whoever has too few is **out**."
                    ),
                    _("Put your piece back. Hit or miss, it is the next player’s turn."),
                    _("The last player left wins."),
                ),
                (
                    _(
                        "If you pay exactly your last disc, you are still in. You go on "
                        "shooting, and the next hit on your place puts you out."
                    ),
                    _(
                        "Only the first tower that the die touches pays, even if you aimed at "
                        "another."
                    ),
                    _(
                        "When a player is out, their tower is cleared away. The others stay "
                        "where they are."
                    ),
                    _("Three towers stand in a triangle with equal sides, and four in a square."),
                ),
            ),
            list(
                zip(
                    hits,
                    (
                        _("This hits a tower of {discs} discs, and leaves it {left}."),
                        _("This hits it next. Its owner cannot pay, and is out."),
                    ),
                    strict=True,
                )
            ),
            discs=discs,
            left=discs - first_hit,
        ),
        _card(
            (
                _("Chipsy King"),
                _(
                    "For two to four players. You need a board, one die, a piece each and up to "
                    "{chips} chips."
                ),
                (
                    _(
                        "Lay out the chips. Your piece starts in its corner, which is your "
                        "**home**."
                    ),
                    _(
                        "Roll, and move **exactly** that many squares in one line, straight or "
                        "diagonal. The squares that you cross must be free."
                    ),
                    _(
                        "With a {knight} you may jump like a chess knight instead: two squares "
                        "straight, then one sideways."
                    ),
                    _(
                        "If you cannot move, **turn the die over** and use that number. If that "
                        "fails too, you miss the turn."
                    ),
                    _("Land on a **chip** to take it."),
                    _(
                        "Land on another player’s **home** to conquer it and take one of their "
                        "chips. This works once for each opponent."
                    ),
                    _(
                        "Land on another **piece** to send it home. Roll again, and take that "
                        "many chips from its owner. You may not do this while any other piece, "
                        "even yours, stands on its home."
                    ),
                    _(
                        "The game ends when the board has no chips left. **Most chips wins.** In "
                        "a tie, most homes conquered wins."
                    ),
                ),
                (
                    _(
                        "The highest roll begins. The layouts and the choice of corners on our "
                        "boards are ours."
                    ),
                    _("Pieces block the way. Chips do not, unless your board says so."),
                    _("If you can move, you must. You cannot choose to turn the die over."),
                    _(
                        "The knight’s jump needs a rolled {knight}. A die that is turned over "
                        "does not give it."
                    ),
                    _(
                        "Nobody loses more chips than they have. A home is conquered even if its "
                        "owner has none."
                    ),
                    _("A piece at its own home is safe: nobody can land there."),
                    _(
                        "If a piece stands on a third player’s home, you conquer the home first "
                        "and then send the piece back."
                    ),
                    _("Players who are level on chips and on homes share the win."),
                    _(
                        "A short game stops after an agreed number of turns, and is scored as it "
                        "stands."
                    ),
                ),
            ),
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
    ours = (
        tag("h2", _("Our rulings")),
        tag(
            "p",
            _(
                "The game’s own rules leave these cases open, so we decided them. They are no "
                "part of the published game."
            ),
        ),
        tag("ul", items(rulings)),
    )
    card = titled(
        _("{game}: the rules", game=game),
        say(needs, **figures),
        tag("h2", _("How to play")),
        tag("ol", items(rules)),
        tag("h2", _("Example")),
        tag("div", steps, class_="example"),
        tag("div", ours, class_="ours"),
    )
    return tag("div", card, class_="card")
