"""Asks before something is done that cannot be undone."""

from gamecore.core.errors import GameError
from gamecore.core.language import N_, _
from gamecore.drawing.markup import tag
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, row, set_visible

CHANGED = N_("Something has changed meanwhile, so nothing was done. Have a look, and try again.")


class Confirming(Box):
    """It also says how an action went, since the panel's own notice is far up the page."""

    def __init__(self, panel: Panel, changed: Action) -> None:
        self._changed, self._said = changed, Html(live=True)
        self._pending: Action | None = None
        self._sure = panel.button("", lambda: self.do(self._pending or tuple))
        no = panel.button(_("No, leave it"), self.say, style="gc-primary")
        self._buttons = row(no, self._sure)
        super().__init__(self._said, self._buttons, style="gc-column")
        self.say()

    def ask(self, question: str, yes: str, action: Action) -> None:
        self.say(question)
        self._pending, self._sure.description = action, yes
        set_visible(self._buttons, True)

    def say(self, words: str = "") -> None:
        self._pending = None
        self._said.set(tag("p", words, class_="gc-advice") if words else None)
        set_visible(self._buttons, False)

    def withdraw(self) -> None:
        """A question holds only for things as they were when it was asked."""
        if self._pending:
            self.say(_(CHANGED))

    def do(self, action: Action) -> None:
        """A text that the action returns is shown."""
        try:
            said = action()
        except GameError as error:
            said = str(error)
        self._changed()
        self.say(said if isinstance(said, str) else "")
