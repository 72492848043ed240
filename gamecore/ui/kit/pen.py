"""Shapes on a canvas, one call each, as the commands of a browser's canvas in short form."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

Point = tuple[float, float]
FONT = '"Trebuchet MS", "Segoe UI", system-ui, sans-serif'
_FULL_TURN = 7
"""In radians. A canvas takes anything from 2π for a whole circle."""


class Pen:
    def __init__(self, size: Point, density: float) -> None:
        """Begins with an empty picture."""
        self.commands: list[tuple[str, list[object]]] = []
        self._settings: dict[str, object] = {}
        self._do("setTransform", density, 0, 0, density, 0, 0)
        self._do("clearRect", 0, 0, *size)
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
        self._do("beginPath")
        for x, y in centres:
            self._do("moveTo", x + radius, y)
            self._do("arc", x, y, radius, 0, _FULL_TURN)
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

    def oval(
        self,
        centre: Point,
        radii: Point,
        fill: str | None,
        edge: str | None = None,
        turn: float = 0,
    ) -> None:
        self._do("beginPath")
        self._do("ellipse", *centre, *radii, turn, 0, _FULL_TURN)
        self._finish(fill, edge, 1.5)

    def rectangles(self, corners: Iterable[Point], size: Point, fill: str) -> None:
        self._set(fill_style=fill)
        for corner in corners:
            self._do("fillRect", *corner, *size)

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
        self._do("beginPath")
        self._do("moveTo", (left + right) / 2, top)
        for at in range(4):
            self._do("arcTo", *corners[at], *corners[at + 1], rounding)
        self._do("closePath")
        self._finish(fill, edge, width)

    def polygon(
        self, points: Sequence[Point], fill: str | None, edge: str | None = None, width: float = 1.5
    ) -> None:
        self._trace([points])
        self._do("closePath")
        self._finish(fill, edge, width)

    def lines(
        self, lines: Iterable[Sequence[Point]], colour: str, width: float = 1, dashed: bool = False
    ) -> None:
        self._trace(lines)
        if dashed:
            self._do("setLineDash", [width * 2, width * 3])
        self._finish(None, colour, width)
        if dashed:
            self._do("setLineDash", [])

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
        self._do("fillText", words, *at, *([] if within is None else [within]))

    def picture(self, model: str, size: Point) -> None:
        """What another canvas shows."""
        self._do("drawImage", model, 0, 0, *size)

    @contextmanager
    def placed(self, origin: Point, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw around a new origin, turned by so many radians."""
        with self._for_a_while():
            self._do("translate", *origin)
            if turn:
                self._do("rotate", turn, digits=3)
            self._do("scale", scale, scale, digits=3)
            yield

    @contextmanager
    def only_within(self, corner: Point, size: Point) -> Iterator[None]:
        with self._for_a_while():
            self._do("beginPath")
            self._do("rect", *corner, *size)
            self._do("clip")
            yield

    @contextmanager
    def faintly(self) -> Iterator[None]:
        with self._for_a_while():
            self._set(global_alpha=0.45)
            yield

    @contextmanager
    def _for_a_while(self) -> Iterator[None]:
        settings = dict(self._settings)
        self._do("save")
        try:
            yield
        finally:
            self._do("restore")
            self._settings = settings

    def _trace(self, lines: Iterable[Sequence[Point]]) -> None:
        self._do("beginPath")
        for first, *rest in lines:
            self._do("moveTo", *first)
            for point in rest:
                self._do("lineTo", *point)

    def _finish(self, fill: str | None, edge: str | None, width: float) -> None:
        if fill:
            self._set(fill_style=fill)
            self._do("fill")
        if edge:
            self._set(stroke_style=edge, line_width=width)
            self._do("stroke")

    def _set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self._settings.get(name) != value:
                self._settings[name] = value
                self._do("set", name, value)

    def _do(self, command: str, *values: object, digits: int = 1) -> None:
        """A tenth of a pixel is as much as anyone sees, and further digits do not compress."""
        short = [round(value, digits) if isinstance(value, float) else value for value in values]
        self.commands.append((command, short))
