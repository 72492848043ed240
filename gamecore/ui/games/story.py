"""A review in words and charts: the course of the game, its luck, and its key decision."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from gamecore.core.language import _
from gamecore.core.numbers import decimal, percent, round_percent, rounded
from gamecore.drawing import charts
from gamecore.drawing.markup import Child, Markup, tag
from gamecore.drawing.shapes import BLUE, GREEN, ORANGE, PURPLE, RED
from gamecore.drawing.typeset import labelled_bar, note, table
from gamecore.probability.estimate import Estimate
from gamecore.ui.games.review import WORTH_TELLING, Decision, Review, value_of, written
from gamecore.ui.games.view import AnyView

LINE_COLOURS = (
    *(RED, GREEN, BLUE, "#a89200"),
    *(PURPLE, "#f07800", "#00a3ad", "#ee5cb0"),
)
"""The seats' colours, dark enough for white paper."""


def told(view: AnyView, review: Review, key: Decision | None) -> Iterator[Child]:
    names, (winner, *sharing) = view.names, view.state.winners
    yield tag("h3", _("The story of the game"))
    if review.decisions is None:
        yield tag("p", _low_point(review, winner, names[winner]))
    elif not sharing:
        yield from _luck_and_decisions(review, winner, names[winner])
    if key:
        yield from _key_decision(view, key)


def _luck_and_decisions(review: Review, winner: int, name: str) -> Iterator[Child]:
    """The two figures add up as they are written."""
    start = value_of(review.chances[0][winner])
    luck, decided = review.won_by(winner)
    if review.lead is None:
        whole, parts = 100 - 100 * rounded(start, 2), 100 * rounded(decided, 2)
        template = _("{name} went from a chance of {start} to the win. In percentage points:")
    else:
        whole, parts = rounded(luck + decided, 1), rounded(decided, 1)
        template = _("{name} ended with a lead of {lead}. Our estimate, in chips:")
    verdict = _verdict(whole - parts, parts) if review.decisions else _("This win was all luck.")
    yield tag("p", tag("b", verdict), " ", _low_point(review, winner, name))
    yield note(template.format(name=name, start=percent(start, 0), lead=decimal(whole, 1)))
    longest = max(abs(whole - parts), abs(parts)) or 1
    for label, part, colour in (_("Luck"), whole - parts, BLUE), (_("Decisions"), parts, ORANGE):
        filled = float(abs(part) / longest)
        yield labelled_bar(label, _signed(part), filled, colour if part > 0 else RED)


def _verdict(luck: Fraction, decisions: Fraction) -> str:
    if luck == decisions:
        return _("Luck and decisions did as much as each other.")
    if abs(decisions) <= luck / 10:
        return _("This win was almost all luck.")
    if decisions < 0:
        return _("Luck won this game, against better decisions.")
    if luck > decisions:
        return _("This win was mostly luck.")
    if luck < 0:
        return _("Decisions won this game, against the luck.")
    return _("This win came mostly from decisions.")


def _low_point(review: Review, winner: int, name: str) -> str:
    chances = [value_of(by_seat[winner]) for by_seat in review.chances]
    lowest = min(chances[:-1])
    if lowest > 0.8 * chances[0]:
        return _("{name} never fell far behind.", name=name)
    template = _("{name} came back from a chance of {chance} after move {move}.")
    move = review.moves[chances.index(lowest)]
    # No simulated win is not the same as no chance.
    return template.format(move=move, name=name, chance=percent(max(lowest, 1e-9), 0))


def _key_decision(view: AnyView, decision: Decision) -> Iterator[Child]:
    name, before = view.names[decision.seat], view.match.game.states[decision.at]
    yield tag("h3", _("The decision that mattered most"))
    if decision.gain <= -WORTH_TELLING:
        template = _("In move {move}, {name} had a better choice.")
    elif not decision.cost:
        template = _("In move {move}, {name} chose well.")
    else:
        template = _("In move {move}, {name} chose nearly the best.")
    yield tag("p", template.format(move=decision.move, name=name))
    lines = (_("Chosen: {action}, which {result}."), _("Not chosen: {action}, which {result}."))
    for line, option in zip(lines, (decision.made, decision.other), strict=True):
        yield note(line.format(action=view.wording(option.action, before), result=option.said))


def win_chart(review: Review, names: Sequence[str], key: Decision | None) -> Markup:
    """One line per seat; estimates get their band. A dot marks the key decision."""
    moves = review.moves
    across = charts.Axis(_("Move"), 0, moves[-1], marks=charts.ticks(0, moves[-1], whole=True))
    up = charts.Axis(_("Chance to win"), 0, 1, round_percent, (0, 0.5, 1))
    plot, lines = charts.Plot(across, up, 330, 150), []
    for seat, name in enumerate(names):
        colour = LINE_COLOURS[seat]
        own = [(move, by_seat[seat]) for move, by_seat in zip(moves, review.chances, strict=True)]
        plot.band([(move, p.low, p.high) for move, p in own if isinstance(p, Estimate)], colour)
        values = [value_of(p) for _move, p in own]
        plot.line(zip(moves, values, strict=True), colour, name, charts.DASHES[seat])
        first, low, high = (percent(p, 0) for p in (values[0], min(values), max(values)))
        template = _("{name} began at {first}, fell as low as {low}, rose as high as {high}.")
        lines.append(template.format(name=name, first=first, low=low, high=high))
    if key:
        before = max(at for at, move in enumerate(moves) if move < key.move)
        plot.dots([(moves[before], value_of(review.chances[before][key.seat]))])
    return plot.svg(_("Chance to win, move by move. {lines}", lines=" ".join(lines)))


def in_numbers(review: Review, names: Sequence[str]) -> Iterator[Child]:
    """Between two players, each move's luck is the change in the chance less its decision."""
    unit = 100 if review.lead is None else 1
    heading = _("Percentage points") if review.lead is None else _("Chips of lead")
    totals = ([name, decimal(unit * review.given_away(at), 1)] for at, name in enumerate(names))
    yield note(review.method)
    if review.decisions:
        yield table([_("Given away by decisions"), heading], totals)
    headings = [_("Move"), *names]
    rows = [
        [decimal(m), *map(written, p)] for m, p in zip(review.moves, review.chances, strict=True)
    ]
    if len(names) == 2 and review.lead is None and review.decisions:
        costs = {each.move: (-1) ** (1 - each.seat) * each.cost for each in review.decisions}
        steps = pairwise(value_of(by_seat[0]) for by_seat in review.chances)
        for row, move, (before, after) in zip(rows[1:], review.moves[1:], steps, strict=True):
            row += (
                _signed(100 * part)
                for part in (after - before - costs.get(move, 0), costs.get(move, 0))
            )
        headings += _("Luck"), _("Decision")
        yield note(_("Luck and Decision say what each move did for {name}.", name=names[0]))
    yield table(headings, rows)


def _signed(number: float | Fraction) -> str:
    return ("+" if rounded(number, 1) > 0 else "") + decimal(number, 1)
