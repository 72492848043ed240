"""The widgets. Nothing else in `gamecore` imports ipywidgets or ipycanvas."""

from gamecore.core.public_calls import check_exports
from gamecore.ui.games.around_the_table import retell, what_if
from gamecore.ui.games.play_and_lab import lab, play
from gamecore.ui.session.start_page import my_work

__all__ = ["lab", "my_work", "play", "retell", "what_if"]
check_exports(__name__)
