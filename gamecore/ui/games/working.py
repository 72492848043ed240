"""A coach's mean over what can happen next, as a sum that a pupil can follow."""

from collections.abc import Sequence
from fractions import Fraction

from gamecore.core.language import _, pgettext
from gamecore.core.numbers import adding_up, field, percent, rounded
from gamecore.drawing.markup import Markup, join
from gamecore.drawing.prose import prose
from gamecore.drawing.tree import tree_picture
from gamecore.drawing.typeset import note, table
from gamecore.probability.devices import Spinner
from gamecore.probability.experiment import Experiment, paths_of

Term = tuple[str, float, float]
"""An outcome, its chance, and what it is then worth."""


def win_working(terms: Sequence[Term], total: float, digits: int) -> Markup:
    """A tree: what can happen next, and whether you then win. Each worth is a chance to win."""
    hair, win = Fraction(1, 10 ** (digits + 3)), pgettext("branch", "win")
    # Two players may have one name, and a tree would take those for one branch.
    terms = [
        (name + " " * [t[0] for t in terms[:at]].count(name), p, then)
        for at, (name, p, then) in enumerate(terms)
    ]
    products = [chance * then for _outcome, chance, then in terms]
    # Only a product that is 0 or 1 may read so.
    tips = {
        (outcome, win): percent(exact if exact == 1 else min(max(part, hair), 1 - hair), digits)
        for (outcome, *__), exact, part in zip(
            terms, products, adding_up(products, total, digits + 2), strict=True
        )
        if exact
    }
    lose = pgettext("branch", "lose")
    ends = {name: Spinner({win: min(then, 1), lose: max(0, 1 - then)}) for name, __, then in terms}
    first = {outcome: chance for outcome, chance, __ in terms}
    if (rest := 1 - sum(first.values())) > 1e-10:
        first[_("anything else")] = rest
    paths = paths_of(Experiment(Spinner(first), lambda so_far: ends.get(so_far[0])))
    tree = tree_picture(paths, "percentages", [*tips], tips=tips, digits=digits)
    added = f"{' + '.join(tips.values())} = " if len(tips) > 1 else ""
    return join(tree, prose(f"> {added}**{percent(total, digits)}**"))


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
