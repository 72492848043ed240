"""A layout that one paints by dragging, or square by square with the keyboard."""

import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence

from gamecore.chipsy_king.board import CORNERS, HOMES, SQUARES
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import tag
from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.kit.canvas import Board, Pointer
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import Box, Html, row

LAYOUTS_KEPT, LAYOUTS_STORED = 500, 30
BRUSH = 0.42 * board.CELL
"""A stroke must come this near to a square's centre, so that a diagonal spares its neighbours."""


class LayoutPainter(Box):
    """`squares` is always a legal layout, also while the board on show is empty.

    `changed` is called after each stroke. Not sooner, or the page might move under the finger.
    """

    def __init__(self, panel: Panel, squares: Collection[str], changed: Action) -> None:
        self.squares = self._on_show = frozenset[str]()
        self._homes: Sequence[str] = ()
        self._earlier: deque[frozenset[str]] = deque(maxlen=LAYOUTS_KEPT)
        self._brush: tuple[Point, bool] | None = None
        """Where a stroke has come to, and whether it adds chips."""
        self._changed = changed
        pointer = Pointer(self._press, self._drag, self._release, self._end_stroke)
        self._board = Board(panel, (board.SIDE, board.SIDE), self._paint, pointer)
        self._count, self._remark = Html(live=True), Html(live=True)
        free = [(square, square) for square in sorted(set(SQUARES) - set(CORNERS))]
        menu = panel.dropdown(_("Square"), free, "d4", lambda: None)
        toggle = panel.button(
            _("Add or remove chip"), lambda: self._take(self._on_show ^ {menu.value})
        )
        clear = panel.button(_("Clear"), lambda: self._take(frozenset()))
        self._back = panel.button(_("Previous layout"), self._take_back)
        parts = self._count, self._board, row(clear, self._back, menu, toggle), self._remark
        super().__init__(*parts, style="gc-column gc-painter gc-whole-row")
        self.set(squares)

    def set(self, squares: Collection[str], homes: Sequence[str] = HOMES[2]) -> None:
        """Show another layout, without calling `changed`. The user can go back to the last."""
        if frozenset(squares) == self.squares == self._on_show and homes == self._homes:
            return
        if self.squares and self.squares != frozenset(squares):
            self._earlier.append(self.squares)
        self._homes, self.squares = homes, frozenset(squares)
        self._show(self.squares)

    def remembered(self) -> list[frozenset[str]]:
        return list(self._earlier)[-LAYOUTS_STORED:]

    def forget(self, but: Iterable[Collection[str]] = ()) -> None:
        """The earlier layouts may be another pupil's."""
        self._earlier = deque(map(frozenset, but), LAYOUTS_KEPT)
        self._back.disabled = not self._earlier

    def _show(self, squares: frozenset[str]) -> None:
        self._on_show = squares
        self._board.redraw()
        words = _("A board with chips on {squares}.") if squares else _("An empty board.")
        whole = (board.SIDE / 2, board.SIDE / 2), board.SIDE
        self._board.describe(words.format(squares=", ".join(sorted(squares))), whole)
        self._count.set(
            ngettext(
                "The board has {count} chip. Tap or drag to add or remove chips.",
                "The board has {count} chips. Tap or drag to add or remove chips.",
                len(squares),
            )
        )
        empty = _("A game needs at least one chip. Until you paint one, the last layout counts.")
        self._say("" if squares else empty)
        self._back.disabled = bool(squares) and not self._earlier

    def _say(self, words: str) -> None:
        """The panel's own notice may be a screen away from the board."""
        self._remark.set(tag("p", words, class_="gc-advice") if words else None)

    def _press(self, at: Point) -> None:
        square = board.square_under(at)
        self._brush = at, square not in self._on_show
        if square:
            self._daub({square})

    def _drag(self, at: Point) -> None:
        if self._brush:
            last, adds = self._brush
            steps = math.ceil(math.dist(last, at) / 4)
            spots = [art.between(last, at, (step + 1) / steps) for step in range(steps)]
            under = ((spot, board.square_under(spot)) for spot in spots)
            self._brush = at, adds
            self._daub({s for spot, s in under if s and math.dist(spot, board.centre(s)) <= BRUSH})

    def _daub(self, squares: Collection[str]) -> None:
        """The first square of a stroke decides whether it adds or removes."""
        painted, adds = frozenset(squares) - set(CORNERS), self._brush and self._brush[1]
        after = self._on_show | painted if adds else self._on_show - painted
        if after != self._on_show:
            self._on_show = after
            self._board.redraw()

    def _release(self, at: Point, _flung: bool) -> None:
        self._drag(at)
        was_refused = self._brush and self._on_show == self.squares
        self._end_stroke()
        if was_refused and board.square_under(at) in CORNERS:
            self._say(_("No chips in the corners"))

    def _end_stroke(self) -> None:
        if self._brush:
            self._brush = None
            self._take(self._on_show)

    def _take(self, squares: frozenset[str]) -> None:
        if squares and squares != self.squares:
            self.set(squares, self._homes)
            self._changed()
        else:
            self._show(squares)

    def _take_back(self) -> None:
        if not self._on_show:
            self._show(self.squares)
            return
        self.squares = self._earlier.pop()
        self._show(self.squares)
        self._changed()

    def _paint(self, pen: Pen) -> None:
        pen.box((0, 0), (board.SIDE, board.SIDE), board.FRAME, rounding=14)
        board.squares(pen, self._homes)
        board.chips(pen, [board.centre(square) for square in self._on_show])
