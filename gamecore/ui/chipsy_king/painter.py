"""A layout that one paints by clicking, or square by square with the keyboard."""

from collections.abc import Collection, Sequence

import ipywidgets

from gamecore.chipsy_king.board import CORNERS, HOMES, SQUARES
from gamecore.chipsy_king.layouts import checked_layout
from gamecore.errors import OptionError
from gamecore.ui.canvas import Board, Pointer
from gamecore.ui.chipsy_king import board, text
from gamecore.ui.panel import Action, Panel
from gamecore.ui.pen import Pen, Point
from gamecore.ui.widgets import Html, row


class LayoutPainter(ipywidgets.Box):
    """`squares` is always a legal layout. `changed` is called after each stroke."""

    def __init__(self, panel: Panel, squares: Collection[str], changed: Action) -> None:
        self.squares: frozenset[str] = frozenset()
        self._homes: Sequence[str] = ()
        self._changed = changed
        self._board = Board(panel, (board.SIDE, board.SIDE), self._paint, Pointer(self._press))
        self._count = Html(live=True)
        free = [(square, square) for square in sorted(set(SQUARES) - set(CORNERS))]
        menu = panel.dropdown(text.SQUARE, free, "d4", lambda: None)
        toggle = panel.button(text.TOGGLE, lambda: self._stroke(self.squares ^ {menu.value}))
        clear = panel.button(text.CLEAR, lambda: self._stroke({menu.value}))
        super().__init__(
            [self._count, self._board, row(menu, toggle, clear)],
            _dom_classes=["gc-column", "gc-painter", "gc-whole-row"],
        )
        self.set(squares)

    def set(self, squares: Collection[str], homes: Sequence[str] = HOMES[2]) -> None:
        """Show another layout, without calling `changed`."""
        if (frozenset(squares), homes) == (self.squares, self._homes):
            return
        self.squares, self._homes = frozenset(squares), homes
        self._board.redraw()
        self._board.describe(text.PAINTED.format(squares=", ".join(sorted(squares))))
        self._count.set(text.PAINT.format(count=len(squares)))

    def _press(self, at: Point) -> None:
        if square := board.square_under(at):
            self._stroke(self.squares ^ {square})

    def _stroke(self, squares: Collection[str]) -> None:
        if not squares:
            raise OptionError(text.LAST_CHIP)
        self.set(checked_layout(squares), self._homes)
        self._changed()

    def _paint(self, pen: Pen) -> None:
        pen.box((0, 0), (board.SIDE, board.SIDE), board.FRAME, rounding=14)
        board.squares(pen, self._homes)
        board.chips(pen, [board.centre(square) for square in self.squares])
