"""Chance at the press of a button: an experiment's devices, or any trial again and again."""

import random
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from itertools import pairwise
from typing import Annotated, Literal

from gamecore.core.annotation_checks import check_for
from gamecore.core.errors import GameError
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
from gamecore.ui.figures.calculator import number_box, typed_number
from gamecore.ui.figures.figure import Picture
from gamecore.ui.figures.view import Shown, View, redrawn, with_picture
from gamecore.ui.kit.widgets import row

RUNS_SHOWN, MOST_TRIALS, MOST_COLUMNS, MOST_SHOTS = 12, 10_000, 60, 500
Trial = Callable[[random.Random], tuple[str, Value]]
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
    trial: Trial,
    across: str,
    button: str,
    observed: Result | None = None,
    tail: Literal["left", "right"] | None = "right",
) -> Shown:
    """`trial(luck)` gives a picture or a text, and a number for the dot plot.

    It counts the numbers that reach `observed`: from there up, or in the left `tail` down.
    With no `tail` it gives their mean.
    """
    return _repeated(view, trial, across, button, observed, tail)


@redrawn
def shuffling(
    view: View, groups: Annotated[Mapping[str, tuple[int, int] | None], 2, 2], across: str
) -> Shown:
    """A shuffle test of whether the first group is better. Each has boxes for (hits, shots)."""
    boxes = [
        view.control(partial(number_box, view, f"{name}: {what}", start), below=not at)
        for name, given in groups.items()
        for at, (what, start) in enumerate(
            zip((_("hits"), _("shots")), given or (None, None), strict=True)
        )
    ]
    view.control(row, below=True)

    def read(at: int, low: int, high: int) -> int:
        return int(
            typed_number(
                _("“{name}”", name=boxes[at].description), boxes[at].value, "count", low, high
            )
        )

    try:
        shots, other_shots = read(1, 1, MOST_SHOTS), read(3, 1, MOST_SHOTS)
        hits, other_hits = read(0, 0, shots), read(2, 0, other_shots)
    except GameError as error:
        return None, note(str(error))
    cards = [at < hits + other_hits for at in range(shots + other_shots)]

    def shuffle(luck: random.Random) -> tuple[str, int]:
        luck.shuffle(cards)
        piles = zip(groups, (cards[:shots], cards[shots:]), strict=True)
        lines = (
            f"{name}: **{sum(pile)}** " + "".join("○●"[hit] for hit in pile if len(cards) <= 60)
            for name, pile in piles
        )
        return "\n\n".join(lines), sum(cards[:shots])

    typed = hits, shots, other_hits, other_shots
    return _repeated(view, shuffle, across, _("Shuffle"), hits, "right", typed)


def _repeated(
    view: View,
    trial: Trial,
    across: str,
    button: str,
    observed: Value | None,
    tail: str | None,
    settings: Hashable = None,
) -> Shown:
    call, check = PupilFunction(trial, seconds=UNWATCHED), check_for(tuple[str, Result])

    def run(times: int) -> list[tuple[str, float]]:
        trials = (check("trial()", call(luck=view.panel.luck)) for __ in range(times))
        return [(shown, round(float(value), 9)) for shown, value in trials]

    times = view.pressed(button, "gc-primary") + sum(
        n * view.pressed(_("{count:,} times", count=n)) for n in (10, 1_000)
    )
    trials = view.kept(("trials", settings), list[tuple[str, float]], again=_("Start again"))
    trials += run(min(times, MOST_TRIALS - len(trials)))
    # Unseen trials settle the scale, so that it hardly moves while the plot grows.
    usual = view.kept(("usual", settings), lambda: [value for __, value in run(100)])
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
    if not tail:
        said.append(_("Their mean: **{mean}**", mean=decimal(sum(values) / len(values), 1)))
    for goal in (round(each, 9) for each in line if tail):
        reached = sum(value >= goal if tail == "right" else value <= goal for value in values)
        words = _("{value} or more: {part}") if tail == "right" else _("{value} or less: {part}")
        said.append("> " + words.format(value=decimal(goal, 4), part=share(reached, len(values))))
    return plot, prose(trials[-1][0], *said)
