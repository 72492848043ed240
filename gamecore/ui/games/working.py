"""A coach's mean over what can happen next, as a sum that a pupil can follow."""

from collections.abc import Sequence
from fractions import Fraction

from gamecore.core.language import _, pgettext
from gamecore.core.numbers import adding_up, field, percent, rounded
from gamecore.drawing.markup import Markup
from gamecore.drawing.typeset import note, table

Term = tuple[str, float, float]
"""An outcome, its chance, and what it is then worth."""


def win_working(heading: str, terms: Sequence[Term], total: float, digits: int) -> Markup:
    """Each outcome's worth is a chance to win."""
    hair = Fraction(1, 10 ** (digits + 3))
    products = [chance * then for _outcome, chance, then in terms]
    # Only a product that is 0 or 1 may read so.
    written = [
        percent(exact if exact in (0, 1) else min(max(part, hair), 1 - hair), digits)
        for exact, part in zip(products, adding_up(products, total, digits + 2), strict=True)
    ]
    rows = (
        [outcome, percent(chance, digits), percent(then, digits), product]
        for (outcome, chance, then), product in zip(terms, written, strict=True)
    )
    headings = heading, pgettext("short", "Chance"), _("Then you win"), _("Product")
    return table(headings, [*rows, [_("Sum"), "", "", percent(total, digits)]])


def points_working(heading: str, terms: Sequence[Term], total: float) -> Markup:
    """Each outcome's worth is a number of points."""
    products = adding_up([chance * then for _outcome, chance, then in terms], total, 2)
    rows = (
        [outcome, percent(chance, 2), two_places(then), two_places(product)]
        for (outcome, chance, then), product in zip(terms, products, strict=True)
    )
    headings = heading, pgettext("short", "Chance"), _("Then worth"), _("Product")
    return table(headings, [*rows, [_("Sum"), "", "", two_places(total)]])


def two_places(value: float | Fraction) -> str:
    return field(rounded(value, 2), ".2f").replace("-", "−")


def rounding_note() -> Markup:
    return note(_("The last digits are rounded up or down so that the figures add up."))
