"""Shapes on a canvas, one call each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import ipycanvas
from ipycanvas.canvas import COMMANDS

Point = tuple[float, float]
FONT = '"Trebuchet MS", "Segoe UI", system-ui, sans-serif'


class Pen:
    def __init__(self, canvas: ipycanvas.Canvas) -> None:
        self._canvas = canvas
        self._settings: dict[str, object] = {}
        self._set(text_baseline="middle", line_join="round", line_cap="round")

    def circles(
        self,
        centres: Iterable[Point],
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 1.5,
    ) -> None:
        """Many at once cost less than one by one."""
        self._canvas.begin_path()
        for x, y in centres:
            self._canvas.move_to(x + radius, y)
            self._canvas.arc(x, y, radius, 0, math.tau)
        self._finish(fill, edge, width)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 1.5,
    ) -> None:
        self.circles([centre], radius, fill, edge, width)

    def oval(self, centre: Point, radii: Point, fill: str | None, edge: str | None = None) -> None:
        self._canvas.begin_path()
        self._canvas.ellipse(*centre, *radii, 0, 0, math.tau)
        self._finish(fill, edge, 1)

    def rectangles(self, corners: Iterable[Point], size: Point, fill: str) -> None:
        self._set(fill_style=fill)
        for corner in corners:
            self._canvas.fill_rect(*corner, *size)

    def box(
        self,
        corner: Point,
        size: Point,
        fill: str | None,
        edge: str | None = None,
        width: float = 1.5,
        *,
        rounding: float = 8,
    ) -> None:
        (left, top), right, bottom = corner, corner[0] + size[0], corner[1] + size[1]
        corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)]
        self._canvas.begin_path()
        self._canvas.move_to((left + right) / 2, top)
        for at in range(4):
            self._canvas.arc_to(*corners[at], *corners[at + 1], rounding)
        self._canvas.close_path()
        self._finish(fill, edge, width)

    def polygon(
        self, points: Sequence[Point], fill: str | None, edge: str | None = None, width: float = 1.5
    ) -> None:
        self._trace([points])
        self._canvas.close_path()
        self._finish(fill, edge, width)

    def lines(
        self, lines: Iterable[Sequence[Point]], colour: str, width: float = 1, dashed: bool = False
    ) -> None:
        self._trace(lines)
        self._canvas.set_line_dash([width * 2, width * 3] if dashed else [])
        self._finish(None, colour, width)
        self._canvas.set_line_dash([])

    def text(
        self,
        words: str,
        at: Point,
        size: float,
        colour: str,
        *,
        align: str = "center",
        within: float | None = None,
    ) -> None:
        self._set(font=f"bold {size:g}px {FONT}", text_align=align, fill_style=colour)
        self._canvas.fill_text(words, *at, within)

    @contextmanager
    def placed(self, origin: Point, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw around a new origin, turned by so many radians."""
        settings = dict(self._settings)
        self._canvas.save()
        self._canvas.translate(*origin)
        self._canvas.rotate(turn)
        self._canvas.scale(scale, scale)
        try:
            yield
        finally:
            self._canvas.restore()
            self._settings = settings

    def _trace(self, lines: Iterable[Sequence[Point]]) -> None:
        self._canvas.begin_path()
        for first, *rest in lines:
            self._canvas.move_to(*first)
            for point in rest:
                self._canvas.line_to(*point)

    def _finish(self, fill: str | None, edge: str | None, width: float) -> None:
        if fill:
            self._set(fill_style=fill)
            self._canvas.fill()
        if edge:
            self._set(stroke_style=edge, line_width=width)
            self._canvas.stroke()

    def _set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self._settings.get(name) != value:
                self._settings[name] = value
                # The attribute's own validation would take half of a frame's time.
                command = [COMMANDS["set"], [self._canvas.ATTRS[name], value]]
                self._canvas._canvas_manager.send_command(self._canvas, command)
