"""An experiment's devices, which roll, spin and draw at the press of a button."""

from gamecore.core.language import _
from gamecore.drawing.device_pictures import devices_at_rest, devices_in_use
from gamecore.drawing.markup import tag
from gamecore.drawing.outcomes import outcome_row
from gamecore.drawing.prose import heading
from gamecore.probability.experiment import Path, Runnable, path_to
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.view import Shown, View, with_picture

RUNS_SHOWN = 12


def devices(experiment: Runnable) -> Picture:
    """The dice, coins, spinners and bags themselves. A button uses them, and lists what came."""
    at_rest = devices_at_rest(experiment)

    def draw(view: View) -> Shown:
        runs, luck = view.kept("runs", list[Path]), view.panel.luck
        if not view.pressed(_("Try it"), "gc-primary"):
            return at_rest, None
        earlier = [tag("div", outcome_row(run), class_="gc-try") for run in runs[-RUNS_SHOWN:]]
        runs.append(path_to(experiment, experiment.sample(1, luck.getrandbits(64))[0]))
        listed = heading(_("Before that")), tag("div", earlier[::-1], class_="gc-tries")
        return devices_in_use(runs[-1], luck), listed if earlier else None

    return with_picture(at_rest, draw)
