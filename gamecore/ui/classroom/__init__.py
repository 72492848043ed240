"""The widgets for a whole class: pooled result codes, real dice and real flicks."""

from gamecore.ui.classroom.class_panel import ClassPanel
from gamecore.ui.classroom.dice_panel import DicePanel
from gamecore.ui.classroom.flick_panel import FlickPanel
from gamecore.ui.kit.panel import Panel

__all__ = ["class_results", "real_dice", "real_flicks"]


def class_results() -> Panel:
    """Pools result codes, and reads handed-in answer files."""
    return ClassPanel()


def real_dice() -> Panel:
    """Compares a tally of real rolls with fair dice."""
    return DicePanel()


def real_flicks() -> Panel:
    """Fits the flick model's aim to real flicks."""
    return FlickPanel()
