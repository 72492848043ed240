"""The widgets for a whole class: its results and progress, real dice and real flicks."""

from gamecore.core.public_calls import check_exports
from gamecore.ui.classroom.dice_panel import DicePanel
from gamecore.ui.classroom.flick_panel import FlickPanel
from gamecore.ui.classroom.progress_panel import ProgressPanel
from gamecore.ui.classroom.results_panel import ResultsPanel
from gamecore.ui.kit.panel import Panel

__all__ = ["class_progress", "class_results", "real_dice", "real_flicks"]


def class_results() -> Panel:
    """For the projector: the class's vote and pooled results, live or from codes and files."""
    return ResultsPanel()


def class_progress() -> Panel:
    """For the teacher alone: who is where, who is stuck, the exit answers, and what is stored."""
    return ProgressPanel()


def real_dice() -> Panel:
    """Compares a tally of real rolls with fair dice."""
    return DicePanel()


def real_flicks() -> Panel:
    """Fits the flick model's aim to real flicks."""
    return FlickPanel()


check_exports(__name__)
