"""The panel of one step. It builds nothing before the prediction, so nothing can give it away."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import ipywidgets

from gamecore.classroom import Record
from gamecore.drawing.markup import tag
from gamecore.language import _
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, descendants, discard
from gamecore.ui.lessons.desk import Desk


class Step(Panel):
    def __init__(
        self,
        desk: Desk,
        name: str,
        build: Callable[["Step"], Sequence[ipywidgets.Widget]],
        *,
        gated: bool = True,
    ) -> None:
        super().__init__(
            _("Lesson {number}: {step}", number=desk.lesson.number, step=name), style="gc-lesson"
        )
        self.desk, self._build, self._gated = desk, build, gated
        self._content: Sequence[ipywidgets.Widget] = ()
        self._locked = False
        self.on_change: Callable[[], None] = lambda: None
        """Called after any step has changed the pupil's record."""
        desk.watch(self)
        self.rebuild()

    def rebuild(self) -> None:
        old, self._content, self.on_change = self._content, (), lambda: None
        self.notice.set()
        self._locked = self._gated and self.desk.prediction is None
        self.guard(self._fill, by_user=False)()
        self.show(*self._content)
        for widget in old:
            # A build may have placed the notice among its own widgets, and that must live on.
            for box in (widget, *descendants(widget)):
                if self.notice in getattr(box, "children", ()):
                    box.children = [child for child in box.children if child is not self.notice]
            if widget is not self.notice:
                discard(widget)

    def catch_up(self) -> None:
        if not self._locked:
            self.guard(self.on_change, by_user=False)()
        elif self.desk.prediction is not None:
            self.rebuild()

    @contextmanager
    def recording(self) -> Iterator[Record]:
        """The record to write to. If it cannot be saved, this step says so."""
        with self.desk.changing() as record:
            yield record
        self.mention_trouble()

    def mention_trouble(self) -> None:
        if self.desk.trouble:
            self.tell(self.desk.trouble)

    def options(self, label: str, labels: Sequence[str], chosen: str | None) -> ipywidgets.Widget:
        value = chosen if chosen in labels else None
        return ipywidgets.RadioButtons(description=label, options=labels, value=value)

    def _fill(self) -> None:
        if self._locked:
            self._content = [
                Html(
                    tag(
                        "p",
                        _("🔒 This part opens when you have locked in your prediction in step 1."),
                        class_="gc-locked",
                    )
                )
            ]
        else:
            self._content = self._build(self)
