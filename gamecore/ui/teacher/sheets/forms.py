"""Score sheets and tally sheets."""

from gamecore import run_for_it
from gamecore.core.language import _
from gamecore.drawing.dice import dice_row
from gamecore.drawing.markup import Markup, join, tag
from gamecore.ui.teacher.sheets.paper import boxes, fields, form, titled

PLAYERS = 4
TURNS = 30
SHOTS = 19
CLASS_ROWS = 32


def score_sheets() -> list[Markup]:
    names = (_("Name"), *[tag("td", colspan=2)] * PLAYERS)
    columns = (_("Turn"), *(_("Points"), _("Total")) * PLAYERS)
    turns = ([turn, *[None] * 2 * PLAYERS] for turn in range(1, TURNS + 1))
    scores = form(names, [[tag("th", name, scope="col") for name in columns], *turns])
    note = _(
        "Write each turn’s points and your new total. A banked run scores {each} points a die. "
        "Draw a line under each game.",
        each=run_for_it.Rules().points_per_die,
    )
    games = [tag("h2", _("Game {number}", number=number)) for number in (1, 2)]
    shots = [boxes(None, SHOTS)] * PLAYERS
    chips = form(
        (_("Name"), _("Turns taken"), _("Homes conquered"), _("Chips at the end")), [()] * PLAYERS
    )
    return [
        titled(_("Run For It: score sheet"), note, scores),
        join(
            titled(
                _("High Noon: score sheet"),
                _(
                    "Write your name, then each shot: the die’s number for a hit, and a dash for "
                    "a miss."
                ),
                ((game, shots) for game in games),
            ),
            titled(
                _("Chipsy King: score sheet"),
                _("In a short game, make a tally mark for each turn."),
                ((game, chips) for game in games),
            ),
        ),
    ]


def tally_sheets() -> list[Markup]:
    faces = [[dice_row([face], size=32)] for face in range(1, run_for_it.Rules().sides + 1)]
    rolls = form(
        (_("Face"), _("Tally"), _("Count"), _("Relative frequency")),
        [*faces, [_("Total")]],
        "tall tally",
    )
    flicks = form(
        (_("Distance in cm"), _("Flicks, in order"), _("Tries"), _("Hits")), [()] * 9, "tall tally"
    )
    pool = form(
        (
            _("Pupil or pair"),
            _("Successes"),
            _("Tries"),
            _("Successes so far"),
            _("Tries so far"),
            _("Proportion so far"),
        ),
        [()] * CLASS_ROWS,
    )
    return [
        join(
            titled(
                _("Tally: a real die"),
                _("Make a mark for each roll. Relative frequency = count ÷ all rolls."),
                rolls,
            ),
            titled(
                _("Tally: real flicks"),
                _(
                    "One row for each distance. Write H for a hit and M for a miss, in the order "
                    "that they happen."
                ),
                flicks,
            ),
        ),
        titled(
            _("Tally: the whole class"),
            _("Add each result to the totals so far. Watch what the last column does."),
            fields(_("We count"), _("Date")),
            pool,
        ),
    ]
