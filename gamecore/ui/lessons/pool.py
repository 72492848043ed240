"""The pupil's own experiment, which ends in a code for the class's pool. It has no undo."""

from fractions import Fraction
from functools import partial

from gamecore.classroom import Result
from gamecore.classroom.school.merging import keep_result
from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent, share
from gamecore.drawing.data_plots import compared, dot_plots
from gamecore.drawing.device_pictures import devices_at_rest, devices_in_use
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import heading, prose
from gamecore.drawing.shapes import BLUE, LINE, ORANGE, PAPER, SOFT, box, label, room_for, svg
from gamecore.drawing.typeset import note, table
from gamecore.probability.estimate import chance_band
from gamecore.probability.experiment import path_to
from gamecore.ui.figures.figure import Widgets
from gamecore.ui.kit.widgets import Html, column, row
from gamecore.ui.lessons.pooling import MOST_TRIES_DRAWN
from gamecore.ui.lessons.step_panel import StepPanel


def build(step: StepPanel) -> Widgets:
    pooling = step.lesson.pooling
    if pooling is None:
        return ()
    latest, tally, code = Html(), Html(live=True), Html(style="gc-card")
    experiment = pooling.experiment
    devices = Html(devices_at_rest(experiment) if experiment else None)

    def run(tries: int) -> None:
        with step.recording() as record:
            after, made = pooling.more(step.result, tries, step.luck)
            keep_result(record, pooling.title, after)
        if pooling.scores:
            groups = zip(pooling.scores.exact, made, strict=True)
            rows = ([name, *scores[:MOST_TRIES_DRAWN]] for name, scores in groups)
            latest.set(table((), rows, caption=_("Just now")))
        else:
            drawn = [_try(success, pooling.draw(seen)) for success, seen in made[:MOST_TRIES_DRAWN]]
            latest.set(tag("div", drawn, class_="gc-tries") if drawn else None)
            if experiment:
                devices.set(devices_in_use(path_to(experiment, made[-1][1]), step.luck))

    def update() -> None:
        if (result := step.result) is None:
            tally.set(
                note(_("Press a button to begin. There is no undo here: every result counts."))
            )
            return
        tally.set(summary(step, result))
        shown = tag("p", result.code, class_="gc-code", translate="no")
        use = (
            _("Your results reach your teacher by themselves. You need not hand in this code.")
            if step.session.is_live
            else _(
                "In class, give this code to your teacher when you have finished. It holds no name."
            )
        )
        code.set(heading(_("Your result code")), shown, note(use))

    buttons = [
        step.button(words, partial(run, tries), style="" if at else "gc-primary")
        for at, (tries, words) in enumerate(pooling.buttons.items())
    ]
    step.follow(update)
    if pooling.scores:
        return [devices, row(*buttons), latest, tally, code]
    counts = column(tally, code, style="gc-half")
    return [row(*buttons), row(counts, column(devices, latest, style="gc-half"), style="gc-top")]


def summary(step: StepPanel, result: Result) -> Markup:
    """The counts as words and picture, with the exact chance once the truth has been shown."""
    counts = {"successes": decimal(result.successes), "tries": decimal(result.tries)}
    pooling = step.lesson.pooling
    tally = pooling.tally.format(**counts) if pooling else ""
    if pooling and (scores := pooling.scores):
        groups = dict(zip(scores.exact, result.scores, strict=True))
        known = scores.exact if step.session.revealed else {}
        plots = dot_plots(groups, scores.axis, scores.step, exact=known)
        return join(prose(tally), plots, compared(groups, known, usual=False))
    exact = (pooling and pooling.exact) or result.setup.exact() if step.session.revealed else None
    return join(
        prose(
            tally, _("Your proportion: {working}", working=share(result.successes, result.tries))
        ),
        _scale(Fraction(result.successes, result.tries), result.tries, exact),
    )


def _try(success: bool, picture: str) -> Markup:
    """Words say for themselves what happened, and it need not be good or bad."""
    mark = tag("b", "✓" if success else "✗") if isinstance(picture, Markup) else None
    return tag("div", picture, mark, class_="gc-try gc-success" if success else "gc-try")


def _scale(seen: Fraction, tries: int, exact: Fraction | float | None) -> Markup:
    """A pupil's share on a scale from 0 to 1, and the exact chance with its band if given."""

    def x(value: Fraction | float) -> float:
        return 22 + 396 * float(value)

    def name(words: str, value: Fraction | float, y: int) -> Markup:
        half = room_for(words, size=14) / 2
        return label(words, min(max(x(value), half), 440 - half), y, font_weight=700, font_size=14)

    marks: list[Child] = [box(x(0), 30, 396, 6, LINE, rx=3)]
    marks += [label(round_percent(at / 4), x(at / 4), 60, fill=SOFT) for at in range(5)]
    words = [_("A scale from 0% to 100%. Your proportion is {share}.", share=percent(seen))]
    if exact is not None:
        low, high = chance_band(float(exact), tries)
        marks += [
            box(x(low), 22, x(high) - x(low), 22, BLUE, fill_opacity=0.25),
            box(x(exact) - 1.5, 20, 3, 26, BLUE),
            name(_("exact: {share}", share=percent(exact)), exact, 78),
            box(22, 88, 20, 12, BLUE, fill_opacity=0.25),
            label(_("where chance puts most results (about 95 in 100)"), 48, 99, "start", SOFT),
        ]
        band = _("The exact probability is {exact}. Most results lie between {low} and {high}.")
        words.append(band.format(exact=percent(exact), low=percent(low), high=percent(high)))
    marks += [
        tag("circle", cx=x(seen), cy=33, r=8, fill=ORANGE, stroke=PAPER),
        name(_("you: {share}", share=percent(seen)), seen, 14),
    ]
    return svg(440, 66 if exact is None else 104, " ".join(words), marks)
