"""Where the chips lie at the start. The named layouts are ours, not the printed game's."""

from collections.abc import Iterable
from itertools import islice

from gamecore.chipsy_king.board import CORNERS, SIZE, SQUARES, checked_square, coordinates
from gamecore.core.annotation_checks import is_iterable
from gamecore.core.errors import OptionError, shown
from gamecore.core.language import _

_CENTRE = frozenset(square for square in SQUARES if square[0] in "cdef" and square[1] in "3456")
LAYOUTS = {"ring": frozenset(SQUARES) - _CENTRE - set(CORNERS), "centre": _CENTRE}
MAX_CHIPS = len(SQUARES) - len(CORNERS)


def checked_layout(layout: object) -> str | tuple[str, ...]:
    """A layout's name, or its squares in order."""
    if isinstance(layout, str) and layout in LAYOUTS:
        return layout
    squares = []
    if is_iterable(layout) and not isinstance(layout, str):
        squares = [checked_square(square) for square in islice(layout, len(SQUARES) + 1)]
    for square in squares:
        if square in CORNERS:
            raise OptionError(
                _("A chip may lie on any square but a corner, so not on {square}.", square=square)
            )
        if squares.count(square) > 1:
            raise OptionError(
                _(
                    "A square holds one chip at most, but the layout names {square} twice.",
                    square=square,
                )
            )
    if not squares:
        raise OptionError(
            _(
                "layout must be {names} or a list of 1 to {most} squares, not {given}.",
                names=", ".join(map(repr, LAYOUTS)),
                most=MAX_CHIPS,
                given=shown(layout),
            )
        )
    return tuple(sorted(squares))


def is_symmetric(chips: Iterable[str]) -> bool:
    """Whether a half turn, or the mirror that swaps the two homes, leaves the layout as it is."""
    last, places = SIZE - 1, set(map(coordinates, chips))
    turned = {(last - file, last - rank) for file, rank in places}
    return places in (turned, {(rank, file) for file, rank in turned})
