"""Insides of ipycanvas: the one wrapper around it. Its traps are handled here or in board.js."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import starmap
from typing import Any

import ipycanvas
import ipywidgets
from ipycanvas.canvas import COMMANDS, _CanvasManager

from gamecore.drawing.markup import tag
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import Html, discard, styled

DENSITY = 2.7
"""ipycanvas adds no pixels on a dense screen. This many fill the largest board on a tablet."""
Sound = tuple[str, float]
"""One that sounds.js knows, and the seconds until it begins."""


@dataclass(frozen=True)
class Pointer:
    """What to do about the mouse or a finger. `drag` hears only what began on the handle."""

    press: Callable[[Point], object]
    drag: Callable[[Point], object] = lambda point: None
    release: Callable[[Point, bool], object] = lambda point, flung: None
    """It is told whether the pointer was still moving fast."""
    cancel: Callable[[], object] = lambda: None


class Board(ipywidgets.Box):
    """A canvas that `paint` draws whole, whenever `redraw` or a fresh page asks for it.

    It paints over `backdrop`, which is sent once, since every frame costs on the network.
    """

    def __init__(
        self,
        panel: Panel,
        size: tuple[int, int],
        paint: Callable[[Pen], None],
        pointer: Pointer | None = None,
        backdrop: Callable[[Pen], None] | None = None,
    ) -> None:
        self._throttle = panel.throttle
        self._size = size
        self._paint = paint
        self._last_frame: object = None
        # In the browser a manager runs its commands as one chain, which a single failure breaks
        # for good. With one manager each, a canvas that is closed cannot take the others along.
        self._manager = _CanvasManager()
        self._manager.on_msg(lambda _, receipt, __: self._throttle.confirm(receipt))
        self._backdrop = backdrop and (self._new_canvas(), backdrop)
        self.canvas = self._new_canvas()
        self._words = Html(style="gc-unseen gc-words")
        super().__init__([self.canvas, self._words], **styled("gc-board"))
        self.describe("")
        self.canvas.on_client_ready(panel.guard(self._draw_afresh, by_user=False))
        panel.on_wake.append(self._draw_afresh)
        if pointer:
            self._listen(panel, pointer)

    def redraw(self, sounds: Iterable[Sound] = (), *, unless_same: bool = False) -> None:
        pen = Pen(self._size, DENSITY)
        if self._backdrop:
            pen.picture(f"IPY_MODEL_{self._backdrop[0].model_id}", self._size)
        self._paint(pen)
        if unless_same and pen.commands == self._last_frame:
            return
        self._last_frame = pen.commands
        heard = {"sounds": cues} if (cues := list(sounds)) else {}
        self._send(self.canvas, pen, {**self._throttle.add(), **heard})

    def _draw_afresh(self) -> None:
        if self._backdrop:
            canvas, paint = self._backdrop
            paint(pen := Pen(self._size, DENSITY))
            self._send(canvas, pen, {})
        self.redraw()

    def _new_canvas(self) -> ipycanvas.Canvas:
        width, height = (round(length * DENSITY) for length in self._size)
        return ipycanvas.Canvas(width=width, height=height, _canvas_manager=self._manager)

    def _send(self, canvas: ipycanvas.Canvas, pen: Pen, about: dict[str, Any]) -> None:
        # A reloaded page does not know which canvas was drawn on last, so each frame names it.
        switch = _numbered("switchCanvas", [f"IPY_MODEL_{canvas.model_id}"])
        commands = json.dumps([switch, *starmap(_numbered, pen.commands)], separators=(",", ":"))
        self._manager.send({"dtype": "uint8", **about}, buffers=[commands.encode()])

    def describe(self, words: str, handle: tuple[Point, float] | None = None) -> None:
        """The picture in words, and the centre and radius of what can be dragged, if anything."""
        spot = None
        if handle:
            (x, y), radius = handle
            spot = " ".join(f"{length / self._size[0]:.4f}" for length in (x, y, radius))
        model = self.canvas.model_id  # By which board.js speaks to the canvas.
        self._words.set(tag("span", words, data_handle=spot, data_model=model, aria_hidden="true"))

    def close(self) -> None:
        if self._backdrop:
            discard(self._backdrop[0])
        self._manager.close()
        super().close()

    def _listen(self, panel: Panel, pointer: Pointer) -> None:
        """board.js reports a finger as a mouse."""

        def hear(_canvas: object, message: dict[str, Any], _buffers: object) -> None:
            at = message.get("x", 0) / DENSITY, message.get("y", 0) / DENSITY
            match message.get("event"):
                case "mouse_down":
                    panel.guard(pointer.press)(at)
                case "mouse_move":
                    panel.guard(pointer.drag)(at)
                case "mouse_up":
                    panel.guard(pointer.release)(at, bool(message.get("flung")))
                case "mouse_out":
                    panel.guard(pointer.cancel, by_user=False)()

        self.canvas.on_msg(hear)


def _numbered(command: str, values: list[Any]) -> tuple[int, list[Any]]:
    if command == "set":
        values = [ipycanvas.Canvas.ATTRS[values[0]], values[1]]
    return COMMANDS[command], values
