"""The widgets. Nothing else in `gamecore` imports ipywidgets or ipycanvas."""

from gamecore.ui.games import lab, play

__all__ = ["lab", "play"]
