"""Chance at the press of a button: an experiment's devices, or any trial again and again."""

import random
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Literal

from gamecore.core.annotation_checks import check_for
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal, share
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.drawing.charts import Axis, ticks
from gamecore.drawing.data_plots import dot_plots
from gamecore.drawing.device_pictures import devices_at_rest, devices_in_use
from gamecore.drawing.markup import tag
from gamecore.drawing.outcomes import outcome_row
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.typeset import note
from gamecore.probability.experiment import Path, Runnable, path_to
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.view import Shown, View, redrawn, with_picture

RUNS_SHOWN, MOST_TRIALS, MOST_COLUMNS = 12, 10_000, 60
Result = Annotated[Value, -(10**9), 10**9]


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


@redrawn
def repeating(
    view: View,
    trial: Callable[[random.Random], tuple[str, Value]],
    across: str,
    button: str,
    observed: Result | None = None,
    tail: Literal["left", "right"] = "right",
) -> Shown:
    """`trial(luck)` gives a picture or a text, and a number for the dot plot.

    It counts the numbers that reach `observed`: from there up, or in the left `tail` down.
    """
    call, check = PupilFunction(trial, seconds=UNWATCHED), check_for(tuple[str, Result])

    def run(times: int) -> list[tuple[str, float]]:
        trials = (check("trial()", call(luck=view.panel.luck)) for __ in range(times))
        return [(shown, round(float(value), 9)) for shown, value in trials]

    times = view.pressed(button, "gc-primary") + sum(
        n * view.pressed(_("{count:,} times", count=n)) for n in (10, 1_000)
    )
    trials = view.kept("trials", list[tuple[str, float]], again=_("Start again"))
    trials += run(min(times, MOST_TRIALS - len(trials)))
    # Unseen trials settle the scale, so that it hardly moves while the plot grows.
    usual = view.kept("usual", lambda: [value for __, value in run(100)])
    if not trials:
        return None, note(_("Press “{button}”. Each result becomes a dot.", button=button))
    values, line = [value for __, value in trials], [] if observed is None else [float(observed)]
    low, high = min(*usual, *values, *line), max(*usual, *values, *line)
    step = min((b - a for a, b in pairwise(sorted({*usual, *values}))), default=1)
    dots = values
    if high - low > step * MOST_COLUMNS:
        first, second, *__ = ticks(low, high, MOST_COLUMNS)
        step = second - first
        dots = [round(value / step) * step for value in values]
    axis = Axis(across, low, high, marks=ticks(low, high, 10, whole=step >= 1))
    plot = dot_plots({"": dots}, axis, step, middles=False, line=observed)
    said = [_("Results so far: **{count:,}**", count=len(trials))]
    for goal in (round(each, 9) for each in line):
        reached = sum(value >= goal if tail == "right" else value <= goal for value in values)
        words = _("{value} or more: {part}") if tail == "right" else _("{value} or less: {part}")
        said.append("> " + words.format(value=decimal(goal, 4), part=share(reached, len(values))))
    return plot, prose(trials[-1][0], *said)
