"""The frame around everything that a cell shows, and the controls that call back through it."""

import logging
import random
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ParamSpec

import ipywidgets
from IPython.display import display, publish_display_data

from gamecore.classroom.storage.store import StoreError
from gamecore.core.errors import GameError
from gamecore.core.language import _, current
from gamecore.drawing.markup import Child, join, tag
from gamecore.drawing.output import pictures_and_passage
from gamecore.ui.kit.frame_throttle import FrameThrottle
from gamecore.ui.kit.notebook_cell import Bridge, belongs_to_cell, in_app, running_cell
from gamecore.ui.kit.timer import Timer
from gamecore.ui.kit.widgets import (
    Button,
    Fold,
    Html,
    descendants,
    discard,
    set_as_typed,
    set_style,
    styled,
)

P = ParamSpec("P")
Action = Callable[[], object]
SECONDS_BEFORE_PROGRESS = 0.4

faults: deque[Exception] = deque(maxlen=20)
"""Bugs that callbacks ran into. Jupyter would swallow them; the tests look here."""
on_sign_of_life: list[Callable[[dict[str, Any]], None]] = []
"""Called with each message in which a page asks any panel whether Python is there."""


class Panel(ipywidgets.VBox):
    """Make the controls with its methods, then hand them to `show`.

    An action takes no arguments: it reads the controls' values. A `GameError` that it raises is
    shown as advice; any other exception is shown as our fault, and recorded.
    """

    def __init__(self, title: str, *, style: str = "") -> None:
        super().__init__(**styled("gc-root", style))
        self.title = title
        self.notice = Html(style="gc-notice", live=True)
        self.on_wake: list[Action] = []
        """Called when a page comes back after a silence and may have missed something."""
        self.prefers_calm = False
        """Whether the device asks for little motion. Known once `on_wake` is called."""
        self.address = ""
        """The page's own, without its query. Known once `on_wake` is called."""
        self.throttle = FrameThrottle()
        self.luck = random.Random()
        """Where its content gets any chance from, so that a rehearsal can repeat it."""
        self._timers: list[Timer] = []
        self._quiet = False
        self._depth = 0
        self._bridge = Bridge(panel_id=self.model_id, language=current())
        self._bridge.on_msg(self._answer_page)
        self._answer = Html(style="gc-unseen gc-answer")
        self._serial: int | None = None
        self.fields: dict[str, Any] = {}
        """The text boxes and options that silence.js looks after, by their entry."""
        self.pupil_prompt: ipywidgets.Widget | None = None
        self.nested = False
        """Whether it lies inside another panel, which says whose work it is."""
        self._veiled = False
        self._out_of_reach: set[object] = set()
        """Actions that could not read the store. Their notice goes once they can."""
        set_style(self, "gc-in-app", in_app())
        stopped = _(
            "Python was restarted, so this has stopped. Open the Run menu and press Run All Cells."
        )
        silent = (
            _("Waiting for Python… Keep this page open. It goes on by itself when it can.")
            if in_app()
            else _(
                "Waiting for Python… Keep this page open, and check the connection. If Python was "
                "stopped, start it again and press Run All Cells."
            )
        )
        self._warnings = Html(
            tag("p", stopped, class_="gc-stopped", role="alert", hidden=""),
            tag("p", silent, class_="gc-silent", hidden=""),
            style="gc-warnings",
        )
        self.show()
        belongs_to_cell(self)

    def show(self, *children: ipywidgets.Widget) -> None:
        """Set the content. `notice` goes on top unless it is placed among the children."""
        self.content = children
        placed = any(self.notice in (child, *descendants(child)) for child in children)
        notice = () if placed else (self.notice,)
        prompt = [self.pupil_prompt] if self.pupil_prompt else []
        shown = () if self._veiled else (*notice, *children)
        self.children = (self._bridge, self._answer, self._warnings, *prompt, *shown)

    def veil(self, veiled: bool) -> None:
        """Show nothing but the pupil prompt, or all again."""
        was_veiled, self._veiled = self._veiled, veiled
        set_style(self, "gc-asking", veiled)
        self.show(*self.content)
        for action in self.on_wake if was_veiled and not veiled else ():
            action()

    def tell(self, message: str) -> None:
        """Show advice until the next action."""
        self.notice.set(tag("p", message, class_="gc-advice"))

    def guard(self, action: Callable[P, object], *, by_user: bool = True) -> Callable[P, None]:
        """The one place where a callback's exceptions are caught."""

        def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
            if by_user and not self._depth:
                self.notice.set()
            self._depth += 1
            try:
                action(*args, **kwargs)
                if action in self._out_of_reach:
                    self._out_of_reach.remove(action)
                    self.notice.set()
            except GameError as error:
                self.tell(str(error))
                if isinstance(error, StoreError) and not by_user:
                    self._out_of_reach.add(action)
            except Exception as error:
                faults.append(error)
                logging.getLogger(__name__).exception("A callback of %s failed", self.title)
                message = _(
                    "Sorry, something went wrong in our program. It is not your fault. Try "
                    "again, or show your teacher this: {error}",
                    error=f"{type(error).__name__}: {error}",
                )
                self.notice.set(tag("p", message, class_="gc-fault"))
            finally:
                self._depth -= 1
            for timer in () if self._depth else self._timers:
                timer.drain()

        return guarded

    def bot_entry(self, bot: Callable[[], Any]) -> Sequence[ipywidgets.Widget]:
        """The controls that enter a bot in the class's league. Only a lesson has any."""
        return ()

    def timer(self) -> Timer:
        """A timer that stops when the panel closes. Give it guarded callbacks."""
        self._timers.append(Timer())
        return self._timers[-1]

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Set controls from code without setting off their actions."""
        was_quiet, self._quiet = self._quiet, True
        try:
            yield
        finally:
            self._quiet = was_quiet

    @contextmanager
    def progress(self) -> Iterator[Callable[[float], None]]:
        """A callback for the share of work done. Its bar appears only if the work takes a while."""
        started = time.monotonic()

        def report(done: float) -> None:
            if time.monotonic() - started > SECONDS_BEFORE_PROGRESS:
                bar = tag("progress", value=float(done), max=1)
                self.notice.set(tag("label", _("Working…"), bar, class_="gc-advice"))

        try:
            yield report
        finally:
            self.notice.set()

    def button(self, label: str, action: Action, *, style: str = "") -> Button:
        """Styles: "gc-primary" for the main one; "gc-move" where focus should follow the turn."""
        button = Button(description=label, **styled("gc-button", style))
        guarded = self.guard(action)
        # A click can be on its way while the button is being disabled.
        button.on_click(lambda _button: None if button.disabled else guarded())
        return button

    def slider(
        self, label: str, value: float, low: float, high: float, action: Action, *, step: float = 1
    ) -> Any:
        """Whole numbers, unless `step` or `value` has a fraction."""
        settings = {"description": label, "value": value, "min": low, "max": high, "step": step}
        if step % 1 or value % 1:
            digits = ".1f" if round(step * 10, 9) % 1 == 0 else ".2f"
            slider = ipywidgets.FloatSlider(readout_format=digits, **settings)
            return self.watch(slider.add_class("gc-decimal"), action)
        return self.watch(ipywidgets.IntSlider(**settings), action)

    def dropdown(
        self, label: str, options: Sequence[tuple[str, Any]], value: Any, action: Action
    ) -> ipywidgets.Dropdown:
        menu = ipywidgets.Dropdown(description=label, options=options, value=value)
        return self.watch(menu, action)

    def checkbox(self, label: str, value: bool, action: Action) -> ipywidgets.Checkbox:
        return self.watch(ipywidgets.Checkbox(value, description=label, indent=False), action)

    def text_box(
        self, label: str, action: Action | None = None, *, placeholder: str = ""
    ) -> ipywidgets.Text:
        """Its value follows every key. Enter in it presses the "gc-submit" button in its row."""
        box = ipywidgets.Text(description=label, placeholder=placeholder)
        return self.watch(box, action or (lambda: None))

    def watch(self, control: Any, action: Action) -> Any:
        """Call the action whenever the user changes this control's value."""
        guarded = self.guard(action)

        def changed(change: Any) -> None:
            if not (self._quiet or _only_snapped(change)):
                guarded()

        control.observe(changed, "value")
        return control

    def offer(self, menu: Any, options: Sequence[tuple[str, Any]], *wanted: object) -> None:
        """Give a menu other options, quietly. It shows `wanted`, or its choice, or the first."""
        values = [value for __, value in options]
        chosen = next((each for each in (*wanted, menu.value, *values) if each in values), None)
        with self.quietly():
            if tuple(options) != tuple(menu.options):
                menu.options = tuple(options)
            menu.value = chosen

    def fold(self, label: str, *children: ipywidgets.Widget, toggled: Action = tuple) -> Fold:
        def toggle() -> None:
            fold.toggle()
            toggled()

        fold = Fold(self.button(label, toggle, style="gc-fold"), *children)
        return fold

    def close(self) -> None:
        for timer in getattr(self, "_timers", ()):
            timer.cancel()
        for hidden in self.content if getattr(self, "_veiled", False) else ():
            discard(hidden)
        super().close()

    def __repr__(self) -> str:
        # A widget's usual text form varies, and a saved notebook would keep it.
        return _("[{title}]", title=self.title)

    def when_saved(self) -> Child:
        """What a notebook keeps of it, for a reader and for nbval, if no page watches."""
        return None

    def _ipython_display_(self) -> None:
        if not (in_app() or running_cell()) and (saved := join(self.when_saved())):
            display(*pictures_and_passage(saved))  # type: ignore[no-untyped-call]
        # The hint is an output of its own, because it must outlive the widget in a saved notebook.
        hint = (
            _("“{title}” is loading. If nothing comes, reload this page.")
            if in_app()
            else _(
                "“{title}” is not running yet. In JupyterLab, open the Run menu and press Run "
                "All Cells."
            )
        ).format(title=self.title)
        box = "border-left:6px solid #e0a100;padding:8px 12px;font-size:15px"
        html = tag("p", "▶ ", hint, class_="gc-hint", style=box)
        for output in ({"text/html": str(html), "text/plain": hint}, self._repr_mimebundle_()):
            publish_display_data(output)  # type: ignore[no-untyped-call]

    def _answer_page(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self.guard(self._hear, by_user=False)(message)
        self._serial = message.get("serial")
        self.confirm()
        self.prefers_calm, self.address = bool(message.get("calm")), str(message.get("address", ""))
        for action in self.on_wake if message.get("waking") else ():
            self.guard(action, by_user=False)()

    def holds_back(self) -> bool:
        """Whether text that was typed into its `fields` has yet to be saved."""
        return False

    def confirm(self) -> None:
        """Just short of the page's last number, it knows that we live, and keeps what was typed."""
        if self._serial is not None:
            answer = f"{self._serial - 1}.5" if self.holds_back() else self._serial
            # Not through the bridge: anywidget drops all messages to one that took 2 s to load.
            self._answer.set(tag("span", data_answer=answer))

    def _hear(self, message: dict[str, Any]) -> None:
        for entry, text in message.get("typed", {}).items():
            if (box := self.fields.get(entry)) and box.comm:
                set_as_typed(box, text)
        for hear in on_sign_of_life:
            hear(message)


def _only_snapped(change: Any) -> bool:
    """The browser rounds a slider that lies between two steps, and reports that as a move."""
    slider = change.owner
    if not isinstance(slider, ipywidgets.FloatSlider):
        return False
    return bool(abs(change.new - change.old) <= slider.step / 2 + 1e-9)
