"""What a game's notebook shows below its table. Both leave real output in a saved notebook."""

from collections.abc import Callable
from typing import Any

from IPython.display import display

from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.output import pictures_and_passage
from gamecore.drawing.prose import prose
from gamecore.simulation.game import BaseGame
from gamecore.ui.games import log, story
from gamecore.ui.games.all_games import VIEWS
from gamecore.ui.games.game_panel import GamePanel
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, discard, row
from gamecore.ui.session.page_session import page_session

SETTLING_SECONDS = 0.5
"""The figures wait for a slider to rest, so that they do not hold up the board."""
RETOLD_EVENTS = 500


def what_if(table: GamePanel) -> Callable[[Callable[[Any], tuple[str, str]]], None]:
    """Put `@what_if(table)` above a function of the rules that returns a figure and its working.

    They are shown at once, and again whenever the table's options change.
    """

    def show(question: Callable[[Any], tuple[str, str]]) -> None:
        def answer() -> tuple[Markup, Markup]:
            given = PupilFunction(question, seconds=UNWATCHED)(rules=table.game.rules)
            if not (isinstance(given, tuple) and [isinstance(x, str) for x in given] == [True] * 2):
                message = _("The function must return a figure and a text, not {given}.")
                raise OptionError(message.format(given=shown(given)))
            return join(given[0]), prose(given[1])

        figure, working = answer()
        if not page_session():
            display(*pictures_and_passage(join(figure, working)))  # type: ignore[no-untyped-call]
            return
        panel = Panel(_("Figure"), style="gc-what-if")
        parts = Html(figure, style="gc-wide"), Html(working, style="gc-card gc-half")
        panel.show(row(*parts, style="gc-top"))
        redraw = panel.guard(lambda: [*map(Html.set, parts, answer())])
        timer = panel.timer()
        table.on_rules.append(lambda: timer.start(SETTLING_SECONDS, redraw) if panel.comm else None)
        display(panel)  # type: ignore[no-untyped-call]

    return show


def retell(game: BaseGame[Any, Any, Any, Any]) -> None:
    """Show a game that was played in code: its story, if it is over, and every move."""
    people = [""] * game.rules.players
    table = GamePanel(VIEWS[type(game.rules)], game.rules, seats=people, seed=0, within="retold")
    try:
        view = table.looking_at(game)
        told = None
        if game.state.winners:
            review = view.review(lambda _done: None)
            key = review.key_decision(range(len(people)))
            told = story.win_chart(review, view.names, key), story.told(view, review, key)
        moves = tag("ul", (tag("li", " ".join(each)) for each in log.entries(view, RETOLD_EVENTS)))
        whole = join(told, tag("details", tag("summary", _("Every move")), moves))
    finally:
        discard(table)
    display(*pictures_and_passage(whole))  # type: ignore[no-untyped-call]
