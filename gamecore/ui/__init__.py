"""The widgets. Nothing else in `gamecore` imports ipywidgets or ipycanvas."""

from gamecore.exports import check_exports
from gamecore.ui.games import lab, play
from gamecore.ui.start_page import my_work

__all__ = ["lab", "my_work", "play"]
check_exports(__name__)
