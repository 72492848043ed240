"""The panel of one step. It builds nothing until it is reached, so it can give nothing away."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import ipywidgets

from gamecore.classroom import Record, Result
from gamecore.classroom.questions import Choice
from gamecore.drawing.prose import prose
from gamecore.language import _
from gamecore.ui.figures.figure import Figure, Widgets
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, descendants, discard
from gamecore.ui.lessons.content import Content, Part
from gamecore.ui.lessons.desk import Desk


class StepPanel(Panel):
    """A subclass says when it is open, and what it shows."""

    def __init__(self, lesson: Content, desk: Desk) -> None:
        super().__init__(_("Lesson {number}", number=lesson.number), style="gc-lesson")
        self.lesson, self.desk = lesson, desk
        self.on_change: list[Callable[[], None]] = []
        """Called after any step has changed the pupil's record."""
        self._widgets: Widgets = ()
        self._was_open = False
        desk.watch(self)
        self.rebuild()

    def is_open(self) -> bool:
        return True

    def build(self) -> Widgets:
        return ()

    def build_closed(self) -> Widgets:
        return ()

    @property
    def result(self) -> Result | None:
        pooling = self.lesson.pooling
        return self.desk.result(pooling.setup) if pooling else None

    def rebuild(self) -> None:
        old, self._widgets, self.on_change = self._widgets, (), []
        self.notice.set()
        self._was_open = self.is_open()
        self.guard(self._fill, by_user=False)()
        self.show(*self._widgets)
        for widget in old:
            # A build may have placed the notice among its own widgets, and that must live on.
            for box in (widget, *descendants(widget)):
                if self.notice in getattr(box, "children", ()):
                    box.children = [child for child in box.children if child is not self.notice]
            if widget is not self.notice:
                discard(widget)

    def catch_up(self) -> None:
        if self.is_open() != self._was_open:
            self.rebuild()
        for update in self.on_change:
            self.guard(update, by_user=False)()

    def follow(self, update: Callable[[], None]) -> None:
        """Call this now, and whenever the record changes."""
        self.on_change.append(update)
        update()

    @contextmanager
    def recording(self) -> Iterator[Record]:
        """The record to write to. If it cannot be saved, this step says so."""
        with self.desk.changing() as record:
            yield record
        self.mention_trouble()

    def mention_trouble(self) -> None:
        if self.desk.trouble:
            self.tell(self.desk.trouble)

    def options(self, label: str, choice: Choice, chosen: str | None) -> ipywidgets.Widget:
        """Its value is an option's id."""
        offered = [(option.label, name) for name, option in choice.options.items()]
        return ipywidgets.RadioButtons(description=label, options=offered, value=chosen)

    def parts(self, parts: Sequence[Part]) -> Widgets:
        widgets: list[ipywidgets.Widget] = []
        for part in filter(None, parts):
            widgets += part.build(self) if isinstance(part, Figure) else [Html(prose(part))]
        return widgets

    def _fill(self) -> None:
        self._widgets = self.build() if self._was_open else self.build_closed()
