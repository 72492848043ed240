"""The end of a game: its story first, and then the ways to go on."""

from collections.abc import Callable

from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.ui.games import story
from gamecore.ui.games.review import Decision, Review
from gamecore.ui.games.view import AnyView
from gamecore.ui.kit.panel import Action
from gamecore.ui.kit.widgets import Box, Html, row, set_visible


class Ending(Box):
    """Its buttons are no moves, so one more tap on Roll, or one more Enter, wipes nothing."""

    def __init__(self, view: AnyView, rematch: Action, replay: Callable[[int], None]) -> None:
        self._view, panel = view, view.panel
        self._reviewed: object = None
        self._review: Review | None = None
        self._key: Decision | None = None
        self._waiting = False
        self._timer = panel.timer()
        self._story, self._chart, self._numbers = Html(live=True), Html(), Html(style="gc-details")
        self._again = panel.button(
            _("Replay from there"),
            lambda: replay(self._key.at) if self._key else None,
            style="gc-once",
        )
        self._buttons = row(
            self._again, panel.button(_("Rematch"), rematch, style="gc-primary gc-once")
        )
        self._every_move = panel.fold(_("Every move in numbers"), self._numbers)
        parts = self._story, self._buttons, self._chart, self._every_move
        super().__init__(*parts, style="gc-column gc-card gc-ending")

    def update(self) -> None:
        match = self._view.match
        set_visible(self, bool(match.state.winners or match.given_up))
        if self._reviewed is not match.state:
            self._timer.cancel()
            self._reviewed, self._review, self._key = match.state, None, None
            self._waiting = bool(match.state.winners and self._view.show_odds)
            if self._waiting:  # Later, so that the banner does not wait for a simulation.
                self._timer.start(0.05, self._view.panel.guard(self._look_back, by_user=False))
        self._show()

    def _look_back(self) -> None:
        try:
            with self._view.panel.progress() as progress:
                self._review = self._view.review(progress)
        finally:
            self._waiting = False
            self._show()

    def _show(self) -> None:
        view, review, names = self._view, self._review, self._view.names
        if review:
            people = [at for at, seat in enumerate(view.match.seats) if not seat.bot]
            self._key = review.key_decision(people) or review.key_decision(range(len(names)))
            self._story.set(story.told(view, review, self._key))
            self._chart.set(story.win_chart(review, names, self._key))
            self._numbers.set(tag("div", story.in_numbers(review, names), tabindex=0))
        else:
            for part in (self._story, self._chart, self._numbers):
                part.set()
        set_visible(self._buttons, not self._waiting)
        set_visible(self._again, bool(self._key))
        set_visible(self._every_move, bool(review))
