"""A small Chipsy King board, to go with a question or an answer."""

from collections.abc import Iterable, Mapping

from gamecore.chipsy_king.board import CORNERS, Square, checked_square
from gamecore.core.annotation_checks import Probability
from gamecore.core.errors import OptionError
from gamecore.core.language import _, ngettext
from gamecore.drawing import board
from gamecore.drawing.markup import Markup


def position(
    *pieces: str,
    chips: Iterable[str] = (),
    framed: Iterable[str] = (),
    heat: Mapping[Square, Probability] | None = None,
) -> Markup:
    """Chipsy King's board: `position("d4", chips=["c4", "e5"], framed=["h8"])`.

    The pieces take the seats' colours in turn. `heat` shades each square by its chance.
    """
    pieces, chips, framed = _squares(pieces), _squares(chips), _squares(framed)
    if len(pieces) > len(CORNERS):
        message = _("A board takes up to {most} pieces, not {given}.")
        raise OptionError(message.format(most=len(CORNERS), given=len(pieces)))
    words = [_("The board.")]
    if pieces:
        on = ", ".join(pieces)
        words.append(ngettext("A piece on {on}.", "Pieces on {on}.", len(pieces), on=on))
    if chips:
        on = ", ".join(sorted(chips))
        words.append(ngettext("A chip on {on}.", "Chips on {on}.", len(chips), on=on))
    if framed:
        on = ", ".join(sorted(framed))
        words.append(ngettext("A frame round {on}.", "Frames round {on}.", len(framed), on=on))
    if heat:
        words.append(_("The probabilities: {chances}.", chances=board.heat_in_words(heat, 2)))
    return board.diagram(
        " ".join(words),
        board.heat(heat, 2) if heat else None,
        board.frames(sorted(framed)),
        board.chips(chips) if chips else None,
        [board.piece(square, seat) for seat, square in enumerate(pieces)],
    )


def _squares(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(checked_square, names.split() if isinstance(names, str) else names))
