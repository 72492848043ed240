"""Score sheets and tally sheets."""

from gamecore import run_for_it
from gamecore.markup import Markup, join, tag
from gamecore.ui.lessons.pictures import dice_row
from gamecore.ui.teacher.sheets.paper import boxes, fields, form, titled
from gamecore.ui.teacher.text import sheets as text

PLAYERS = 4
TURNS = 30
SHOTS = 19
CLASS_ROWS = 32


def score_sheets() -> list[Markup]:
    names = tag("tr", tag("th", text.NAME), [tag("td", colspan=2)] * PLAYERS)
    columns = (text.TURN, *(text.POINTS, text.TOTAL) * PLAYERS)
    turns = (tag("tr", tag("th", turn), [tag("td")] * 2 * PLAYERS) for turn in range(1, TURNS + 1))
    scores = tag("table", names, tag("tr", (tag("th", c) for c in columns)), turns, class_="form")
    note = text.RUN_SCORES_NOTE.format(each=run_for_it.Rules().points_per_die)
    games = [tag("h2", text.GAME.format(number=number)) for number in (1, 2)]
    shots = [boxes(None, SHOTS)] * PLAYERS
    chips = form(text.CHIPSY_HEADINGS, [()] * PLAYERS)
    return [
        titled(text.RUN_SCORES, note, scores),
        join(
            titled(text.NOON_SCORES, text.NOON_SCORES_NOTE, ((game, shots) for game in games)),
            titled(text.CHIPSY_SCORES, text.CHIPSY_SCORES_NOTE, ((game, chips) for game in games)),
        ),
    ]


def tally_sheets() -> list[Markup]:
    faces = [[dice_row([face], size=32)] for face in range(1, run_for_it.Rules().sides + 1)]
    rolls = form(text.DICE_HEADINGS, [*faces, [text.TOTAL]], "tall tally")
    flicks = form(text.FLICK_HEADINGS, [()] * 9, "tall tally")
    pool = form(text.CLASS_HEADINGS, [()] * CLASS_ROWS)
    return [
        join(
            titled(text.DICE_TALLY, text.DICE_TALLY_NOTE, rolls),
            titled(text.FLICK_TALLY, text.FLICK_TALLY_NOTE, flicks),
        ),
        titled(text.CLASS_TALLY, text.CLASS_TALLY_NOTE, fields(text.COUNTED, text.DATE), pool),
    ]
