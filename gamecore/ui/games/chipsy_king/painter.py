"""A layout that one paints by clicking, or square by square with the keyboard."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence

from gamecore.chipsy_king.board import CORNERS, HOMES, SQUARES
from gamecore.chipsy_king.layouts import checked_layout
from gamecore.core.errors import OptionError
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import tag
from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.kit.canvas import Board, Pointer
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.pen import Pen, Point
from gamecore.ui.kit.widgets import Box, Html, row

LAYOUTS_KEPT, LAYOUTS_STORED = 500, 30


class LayoutPainter(Box):
    """`squares` is always a legal layout. `changed` is called after each stroke."""

    def __init__(self, panel: Panel, squares: Collection[str], changed: Action) -> None:
        self.squares: frozenset[str] = frozenset()
        self._homes: Sequence[str] = ()
        self._earlier: deque[frozenset[str]] = deque(maxlen=LAYOUTS_KEPT)
        self._shout: tuple[str, str] | None = None
        self._changed = changed
        self._board = Board(panel, (board.SIDE, board.SIDE), self._paint, Pointer(self._press))
        self._count, self._remark = Html(live=True), Html(live=True)
        free = [(square, square) for square in sorted(set(SQUARES) - set(CORNERS))]
        menu = panel.dropdown(_("Square"), free, "d4", lambda: None)
        toggle = panel.button(_("Add or remove chip"), lambda: self._toggle(menu.value))
        clear = panel.button(_("Keep only this chip"), lambda: self._stroke({menu.value}))
        self._back = panel.button(_("Previous layout"), self._take_back)
        parts = self._count, self._board, row(menu, toggle, clear, self._back), self._remark
        super().__init__(*parts, style="gc-column gc-painter gc-whole-row")
        self.set(squares)

    def set(self, squares: Collection[str], homes: Sequence[str] = HOMES[2]) -> None:
        """Show another layout, without calling `changed`. The user can go back to the last."""
        if (frozenset(squares), homes) == (self.squares, self._homes):
            return
        if self.squares and self.squares != frozenset(squares):
            self._earlier.append(self.squares)
        self._homes = homes
        self._show(frozenset(squares))

    def remembered(self) -> list[frozenset[str]]:
        return list(self._earlier)[-LAYOUTS_STORED:]

    def forget(self, but: Iterable[Collection[str]] = ()) -> None:
        """The earlier layouts may be another pupil's."""
        self._earlier = deque(map(frozenset, but), LAYOUTS_KEPT)
        self._back.disabled = not self._earlier

    def _show(self, squares: frozenset[str]) -> None:
        self.squares, self._shout = squares, None
        self._board.redraw()
        self._board.describe(
            _("A board with chips on {squares}.", squares=", ".join(sorted(squares)))
        )
        self._count.set(
            ngettext(
                "The board has {count} chip. Tap a square to add or remove one.",
                "The board has {count} chips. Tap a square to add or remove one.",
                len(squares),
            )
        )
        self._remark.set()
        self._back.disabled = not self._earlier

    def _press(self, at: Point) -> None:
        if square := board.square_under(at):
            self._toggle(square)

    def _toggle(self, square: str) -> None:
        squares = self.squares ^ {square}
        try:
            checked_layout(squares)
        except OptionError as error:
            reason, shout = str(error), _("No chips in the corners")
            if not squares:
                reason = _(
                    "The board needs at least one chip. Add another before you remove this one."
                )
                shout = _("One chip must stay")
            # The panel's own notice may be a screen away from the board.
            self._remark.set(tag("p", reason, class_="gc-advice"))
            self._shout = square, shout
            self._board.redraw()
        else:
            self._stroke(squares)

    def _stroke(self, squares: Collection[str]) -> None:
        self.set(squares, self._homes)
        self._changed()

    def _take_back(self) -> None:
        self._show(self._earlier.pop())
        self._changed()

    def _paint(self, pen: Pen) -> None:
        pen.box((0, 0), (board.SIDE, board.SIDE), board.FRAME, rounding=14)
        board.squares(pen, self._homes)
        board.chips(pen, [board.centre(square) for square in self.squares])
        if self._shout:
            square, words = self._shout
            (x, y), middle = board.centre(square), board.SIDE / 2
            at = art.between((x, y), (middle, y), 0.7)[0], y + (36 if y < middle else -36)
            art.tag_line(pen, words, at, 14, "#b3261e")
