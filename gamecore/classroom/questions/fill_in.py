"""A question that is a picture with boxes to fill in. Each box is marked like a typed answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gamecore.classroom.marking.judging import Judgement
from gamecore.classroom.questions.tasks import Asked, LessonError, Typed
from gamecore.classroom.school.record import MAX_BOXES
from gamecore.core.errors import settle
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.shapes import BLUE, INK, PAPER, box, label

GAP_WIDTH, GAP_HEIGHT = 74, 36
_BETWEEN = "|"
Mark = tuple[Judgement, str]
"""A verdict, and the hint that goes with it."""


def empty_box(x: float, y: float, edge: float = 1.5, fill: str = PAPER) -> Markup:
    """Around this centre."""
    left, top = x - GAP_WIDTH / 2, y - GAP_HEIGHT / 2
    return box(left, top, GAP_WIDTH, GAP_HEIGHT, fill, rx=7, stroke=INK, stroke_width=edge)


def in_box(text: str, x: float, y: float, ink: str = INK) -> Markup:
    """Long text is set smaller."""
    return label(text, x, y + 6, fill=ink, font_size=min(16, 108 / max(1, len(text))))


@dataclass(frozen=True)
class Gap:
    task: Typed
    """Its prompt is the box's name."""
    written: str
    """The answer, short enough for the box."""
    x: float
    y: float
    """The box's centre."""


@dataclass(frozen=True)
class FillIn(Asked):
    """An answer file holds a try as all its boxes in one line."""

    backdrop: Markup
    gaps: Sequence[Gap]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= len(self.gaps) <= MAX_BOXES:
            raise LessonError(_("Leave 1 to {most} boxes to fill in.", most=MAX_BOXES))
        settle(self, picture=self.filled([""] * len(self.gaps)))

    @property
    def size(self) -> tuple[float, float]:
        width, height = map(float, self.backdrop.attributes["viewBox"].split()[2:])
        return width, height

    @property
    def key(self) -> str:
        """Each box's name and answer."""
        pairs = ((gap.task.prompt, gap.written) for gap in self.gaps)
        return "; ".join(_("{label}: {value}", label=name, value=value) for name, value in pairs)

    @property
    def solved(self) -> Markup:
        """The picture with the answers in it."""
        picture = self.filled([gap.written for gap in self.gaps])
        return tag("svg", picture.children, **{**picture.attributes, "aria_label": self.key})

    def filled(self, texts: Sequence[str]) -> Markup:
        boxes = (
            (empty_box(gap.x, gap.y), in_box(text, gap.x, gap.y, BLUE))
            for gap, text in zip(self.gaps, texts, strict=True)
        )
        return tag("svg", self.backdrop.children, boxes, **self.backdrop.attributes)

    def joined(self, texts: Sequence[str]) -> str:
        return f" {_BETWEEN} ".join(text.replace(_BETWEEN, "¦") for text in texts)

    def parted(self, typed: str) -> list[str]:
        """One text for each box, also if the question has gained or lost some since."""
        texts = [text.strip() for text in typed.split(_BETWEEN)]
        return [*texts, *[""] * len(self.gaps)][: len(self.gaps)]

    def marks(self, typed: str) -> list[Mark | None]:
        """Each box's verdict and hint, or None where it is empty."""
        pairs = zip(self.gaps, self.parted(typed), strict=True)
        return [gap.task.mark(text) if text else None for gap, text in pairs]

    def mark(self, typed: str) -> Mark:
        marks = self.marks(typed)
        for at, gap in enumerate(self.gaps):
            if (mark := marks[at]) and not mark[0].right:
                said = _("The box “{box}”: {message}", box=gap.task.prompt, message=mark[0].message)
                marks[at] = replace(mark[0], message=said), mark[1]
        return first_fault(marks)


def first_fault(marks: Sequence[Mark | None]) -> Mark:
    """The first wrong one decides. With some left to do and none wrong, it is no try yet."""
    if faults := [mark for mark in marks if mark and not mark[0].right]:
        return min(faults, key=lambda fault: not fault[0].is_try)
    if all(marks):
        return Judgement("right", _("That is right.")), ""
    rest = _("Right so far. Now fill in the rest.") if any(marks) else _("Fill in the boxes first.")
    return Judgement("unreadable", rest), ""
