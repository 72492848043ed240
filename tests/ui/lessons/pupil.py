"""Goes through a lesson as a pupil does, without a browser."""

import ipywidgets

from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.desk import Desk
from gamecore.ui.lessons.model import Choice
from gamecore.ui.lessons.steps import Steps
from tests.ui.driving import control, on_show, press


def sit_down(number, path):
    """What a new kernel finds at this path."""
    desk = Desk(load(number), path)
    return Steps(desk), desk


def predict(steps, option=0):
    panel = steps.predict()
    control(panel, "Your prediction").index = option
    press(panel, "Lock in my prediction")
    return panel


def unlocked(number, folder):
    steps, _ = sit_down(number, folder / "answers.txt")
    predict(steps)
    return steps


def cards(panel):
    return [widget for widget in on_show(panel) if "gc-question" in widget._dom_classes]


def answer(card, given):
    control(card, "Your answer").value = given
    press(card, "Check")


def sliders(panel):
    kinds = ipywidgets.IntSlider | ipywidgets.FloatSlider | ipywidgets.SelectionSlider
    return [widget for widget in on_show(panel) if isinstance(widget, kinds)]


def stops(slider):
    if isinstance(slider, ipywidgets.SelectionSlider):
        return [value for _, value in slider.options]
    steps = round((slider.max - slider.min) / slider.step)
    return [slider.min + at * slider.step for at in range(steps + 1)]


def typed(value):
    """A value as someone with a calculator types it."""
    return (
        f"{float(value):.12f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
    )


def right_answer(task):
    if isinstance(task, Choice):
        return next(option.label for option in task.options if option.right)
    return typed(task.answer)


def known_slip(task):
    """A wrong answer that the lesson expects, and the hint that it should get."""
    if isinstance(task, Choice):
        return next((option.label, option.reply) for option in task.options if not option.right)
    known = ((typed(slip.value), slip.hint) for slip in task.slips if slip.value != task.answer)
    return next(known, ("0", task.hint))


def right_option(lesson):
    return next(option.label for option in lesson.prediction.options if option.right)
