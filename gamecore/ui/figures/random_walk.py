"""Where a piece that moves at random lands: after one turn, after several, and in the long run."""

import math
from collections.abc import Mapping
from fractions import Fraction

from gamecore.chipsy_king.board import SQUARES, checked_square
from gamecore.chipsy_king.lone_piece import (
    arrivals,
    landing_chances,
    long_run,
    moves_by_face,
    position_after,
    routes,
)
from gamecore.chipsy_king.rules import SIDES
from gamecore.core.language import _, ngettext, pgettext
from gamecore.core.numbers import decimal, percent, round_percent, show
from gamecore.drawing import board
from gamecore.drawing.charts import Axis, Plot, listed
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.prose import prose
from gamecore.drawing.shapes import BLUE
from gamecore.drawing.typeset import table
from gamecore.ui.figures.square_picker import picked_square
from gamecore.ui.figures.view import Shown, View, redrawn

MOST_TURNS, ROUTES_SHOWN = 10, 3
ONE_FACE = Fraction(1, SIDES)


@redrawn
def landing(view: View, square: str) -> Shown:
    """A heat map of one turn from any square, with the working for two of its chances."""
    start = picked_square(view, square)
    rolls, chances = moves_by_face(start), landing_chances(start)
    best, neighbour = max(reversed(list(chances)), key=chances.__getitem__), rolls[0].moves[-1]
    words = _("A heat map of where a piece on {square} lands. {chances}.")
    words = words.format(square=start, chances=board.heat_in_words(chances))
    marks = board.heat(chances), board.frames([best]), board.piece(start)
    rows = ((r.face, r.steps, len(r.moves), str(ONE_FACE / len(r.moves))) for r in rolls)
    headings = pgettext("noun", "Roll"), _("Number used"), _("Moves"), _("Each move gets")
    said = [_("No square is likelier than **{square}** (in the frame):", square=best)]
    said += [_landing_sum(start, best)]
    if neighbour != best:
        said += [_("The neighbour **{square}**:", square=neighbour), _landing_sum(start, neighbour)]
    shared = _(
        "Each roll has the probability {one}. Its moves share that probability.", one=ONE_FACE
    )
    return board.board(words, marks), (prose(shared), table(headings, rows), prose(*said))


def _landing_sum(start: str, end: str) -> str:
    """The shares of every roll that leads there, added up."""
    parts = [str(ONE_FACE / len(each.moves)) for each in moves_by_face(start) if end in each.moves]
    total = show(landing_chances(start)[end])
    return f"> {' + '.join(parts)} = {total}" if len(parts) > 1 else f"> {total}"


@redrawn
def markov_chain(view: View, start: str, watched: str) -> Shown:
    """A heat map that spreads turn by turn, with the routes that lead to the watched square."""
    watched, shares = checked_square(watched), view.kept("long run", long_run)
    count, square = view.slider(_("Turns"), 1, 0, MOST_TURNS), picked_square(view, start)
    chances = position_after(square, count)
    words = ngettext(
        "A heat map of where a piece from {square} stands after {count} turn. {chances}.",
        "A heat map of where a piece from {square} stands after {count} turns. {chances}.",
        count,
        square=square,
        chances=board.heat_in_words(chances, 2),
    )
    mark = board.frames([watched]) if count > 1 else board.piece(square)
    if count > 1:
        said = _routes_table(square, count, watched)
    elif count:
        said = prose(_("This map shows the transition probabilities from {square}.", square=square))
    else:
        said = prose(_("Before its first turn, the piece is certainly on {square}.", square=square))
    gap = max(abs(chances.chance(each) - shares[each]) for each in SQUARES)
    compared = _(
        "Compare this map with the one after very many turns. No square differs by more than "
        "**{gap}** percentage points.",
        gap=decimal(Fraction(math.ceil(gap * 10**5), 1000), 3),
    )
    return board.board(words, board.heat(chances, 2), mark), (said, prose(compared))


def _routes_table(start: str, turns: int, end: str) -> Markup:
    found = routes(start, turns, end)
    rows: list[list[Child]] = [
        [square, percent(there, 2), percent(step, 2), percent(there * step, 2)]
        for square, there, step in found[:ROUTES_SHOWN]
    ]
    if rest := [there * step for __, there, step in found[ROUTES_SHOWN:]]:
        more = ngettext("{count} other", "{count} others", len(rest))
        rows.append([more, "…", "…", percent(sum(rest), 2)])
    total = percent(position_after(start, turns).chance(end), 2)
    said = ngettext(
        "The piece began on {start}. How likely is the framed square **{end}** after {count} turn?",
        "The piece began on {start}. How likely is the framed square **{end}** after {count} "
        "turns?",
        turns,
        start=start,
        end=end,
    )
    how = _(
        "Take each square that it could come from. Multiply the probability of being there by the "
        "probability of the step. Then add."
    )
    headings = _("From"), _("Being there"), _("The step"), _("Product")
    return join(prose(said, how), table(headings, [*rows, [_("Total"), "", "", tag("b", total)]]))


@redrawn
def stationary(view: View, square: str) -> Shown:
    """The long run's heat map, with the numbers that bring the piece to any square."""
    shares, end = view.kept("long run", long_run), picked_square(view, square)
    words = _("A heat map of the long run. {chances}.", chances=board.heat_in_words(shares, 2))
    heat = view.kept("heat", lambda: board.heat(shares, 2))
    by_number = arrivals(end)
    never = ", ".join(str(steps) for steps, part in by_number.items() if not part)
    said = _(
        "**{square}** gets {share} of all landings. If all squares were alike, each would get "
        "{even}.",
        square=end,
        share=percent(shares[end], 2),
        even=percent(Fraction(1, len(SQUARES)), 2),
    )
    ending = (
        _("No move of this length can end here: {numbers}.", numbers=never)
        if never
        else _("A move of any length can end here.")
    )
    picture = board.board(words, heat, board.frames([end]))
    return picture, (prose(said), _arrival_bars(end, by_number), prose(ending))


def _arrival_bars(square: str, by_number: Mapping[int, float]) -> Markup:
    across = _("Number used for the move to {square}", square=square)
    plot = Plot(
        Axis(across, 0.4, len(by_number) + 0.6, marks=list(by_number)),
        Axis(_("Proportion of all landings"), 0, 0.008, round_percent, (0, 0.004, 0.008)),
        width=390,
        height=220,
    )
    plot.bars(by_number.items(), 0.7, BLUE)
    for steps, part in by_number.items():
        plot.text(percent(part, 2), (steps, part), above=5)
    words = _("The landings on {square}, by the number used. {shares}.")
    return plot.svg(words.format(square=square, shares=listed(by_number, 2)))
