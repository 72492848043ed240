"""What a question's card has for one part: its boxes, its verdict, its steps and its solution."""

from typing import Any

import ipywidgets

from gamecore.classroom.questions.fill_in import GAP_HEIGHT, GAP_WIDTH, FillIn
from gamecore.classroom.questions.parts import Part
from gamecore.classroom.questions.tasks import Choice, Typed, Written
from gamecore.classroom.school.record import one_line
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.typeset import note
from gamecore.ui.kit.panel import Action
from gamecore.ui.kit.widgets import Html, set_style, set_visible, styled
from gamecore.ui.lessons.step_panel import StepPanel


class AnswerPart:
    def __init__(self, step: StepPanel, task: Part, letter: str, next_step: Action) -> None:
        """A question without parts has no `letter`."""
        self.task = task
        words = f"**({letter})** {task.prompt}" if letter else task.prompt
        self.asked = prose(words, None if isinstance(task, FillIn) else task.picture)
        name = _("Your answer to ({letter})", letter=letter) if letter else _("Your answer")
        self.boxes, self.entry = _entry(step, task, name)
        self.feedback, self.solution, self._steps = Html(live=True), Html(), Html(live=True)
        self._more = step.button(_("Show me the next step (no marks)"), next_step, style="gc-quiet")
        self.below = [self.feedback, self._steps, self._more, self.solution]
        self.show_steps(0, False)

    @property
    def texts(self) -> list[str]:
        return [box.value or "" for box in self.boxes]

    def joined(self, texts: list[str]) -> str:
        return self.task.joined(texts) if isinstance(self.task, FillIn) else "".join(texts)

    def parted(self, given: str) -> list[str]:
        return (
            self.task.parted(given) if isinstance(self.task, FillIn) else [given][: len(self.boxes)]
        )

    def show_steps(self, count: int, offers_more: bool) -> None:
        steps = self.task.steps
        lines = [tag("li", prose(each)) for each in steps[:count]]
        self._steps.set(tag("ol", lines, class_="gc-steps") if lines else None)
        set_visible(self._more, offers_more and count < len(steps))

    def show_solution(self) -> None:
        task = self.task
        worked = prose(task.working or task.key)
        worked = prose(task.solved, task.working) if isinstance(task, FillIn) else worked
        self.solution.set(tag("details", tag("summary", _("Worked solution")), worked))

    def tick_boxes(self, given: str, all_right: bool = False) -> None:
        """Only those that still hold what was checked."""
        if isinstance(self.task, FillIn):
            marks = self.task.marks(given)
            for box, text, mark in zip(self.boxes, self.parted(given), marks, strict=True):
                judged = mark and (all_right or mark[0].is_try)
                is_same = one_line(box.value) == one_line(text)
                tick(box, all_right or mark[0].right if mark and judged and is_same else None)


def verdict(right: bool, message: str, hint: str = "") -> Markup:
    said = tag("b", f"✓ {message}" if right else message), " ", sentence(hint)
    return tag("p", said, class_="gc-feedback gc-right" if right else "gc-feedback gc-wrong")


def advice(message: str) -> Markup:
    return tag("p", message, class_="gc-feedback")


def tick(box: ipywidgets.Widget, right: bool | None) -> None:
    set_style(box, "gc-ticked", right is True)
    set_style(box, "gc-crossed", right is False)


def _entry(step: StepPanel, task: Part, name: str) -> tuple[list[Any], ipywidgets.Widget]:
    """The boxes or options to answer in, and what holds them."""
    if isinstance(task, Written):
        return [], Html(note(_("Answer this on paper. Later, compare with the worked solution.")))
    if isinstance(task, Choice):
        entry = step.options(name, task)
        return [entry], entry
    if isinstance(task, Typed):
        wanted = {
            "chance": _("a probability"),
            "number": _("a number"),
            "count": _("a whole number"),
        }
        entry = step.text_box(name, placeholder=wanted[task.kind])
        return [entry], entry
    (width, height), boxes = task.size, [step.text_box(gap.task.prompt) for gap in task.gaps]
    for box, gap in zip(boxes, task.gaps, strict=True):
        place, left, top = box.layout, gap.x - GAP_WIDTH / 2, gap.y - GAP_HEIGHT / 2
        place.left, place.width = f"{left / width:.2%}", f"{GAP_WIDTH / width:.2%}"
        place.top, place.height = f"{top / height:.2%}", f"{GAP_HEIGHT / height:.2%}"
    holder = ipywidgets.Box([Html(task.backdrop), *boxes], **styled("gc-fill-in"))
    holder.layout.max_width = f"{width * 1.25:g}px"
    return boxes, holder
