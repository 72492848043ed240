"""The odds of this turn, and the coach's advice."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from gamecore.chipsy_king.look_ahead import Valuation, valuations
from gamecore.chipsy_king.odds import (
    FACES,
    chip_chance,
    chips_gained,
    faces_capturing,
    faces_reaching_chip,
)
from gamecore.chipsy_king.rules import SIDES, Rules, State, legal_moves, options
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import adding_up, decimal, rounded
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.shapes import BLUE, GREEN, RED
from gamecore.drawing.tree import tree_picture
from gamecore.drawing.typeset import chance, fill, note, table
from gamecore.probability.devices import Spinner
from gamecore.probability.experiment import Experiment, paths_of
from gamecore.ui.games.odds import Odds, Prospect
from gamecore.ui.games.view import Advice
from gamecore.ui.games.working import rounding_note, two_places


def odds(rules: Rules, state: State, names: Sequence[str]) -> Odds:
    if state.roll is None:
        faces = faces_reaching_chip(rules, state)
        captures = [f for f in FACES if set(state.pieces) & set(options(rules, state, f).moves)]
        prospects = [
            Prospect(_("Can reach a chip"), Fraction(len(faces), SIDES), GREEN, faces),
            Prospect(_("Can capture a piece"), Fraction(len(captures), SIDES), BLUE, captures),
        ]
        return Odds(_("To play: {name}", name=names[state.seat]), prospects, note(_reaching(faces)))
    by_risk: defaultdict[int, list[str]] = defaultdict(list)
    for square in legal_moves(rules, state):
        by_risk[len(faces_capturing(rules, state, square))].append(square)
    template = _(
        "Count the faces with which the next player could land there. Before your roll, the "
        "chance to reach a chip was {chance}."
    )
    return Odds(
        _("Could {opponent} capture there?", opponent=names[(state.seat + 1) % rules.players]),
        [Prospect(", ".join(by_risk[n]), Fraction(n, SIDES), RED) for n in sorted(by_risk)],
        note(fill(template, chance=chance(chip_chance(rules, state)))),
    )


def _reaching(faces: Sequence[int]) -> str:
    if not faces:
        return _("No face of the die reaches a chip.")
    return ngettext(
        "{count} face reaches a chip: {faces}.",
        "{count} faces reach a chip: {faces}.",
        len(faces),
        faces=", ".join(map(decimal, faces)),
    )


def advice(rules: Rules, state: State) -> Advice:
    if state.roll is None:
        gained = chips_gained(rules, state)
        verdict = fill(_("{move} There is nothing to choose yet."), move=tag("b", _("Roll.")))
        said = _("If you take what you can, this turn brings {mean:.2f} chips on average.")
        chips = {
            ngettext("{count} chip", "{count} chips", n): chance for n, chance in gained.items()
        }
        paths = paths_of(Experiment(Spinner(chips)))
        tree = tree_picture(paths, "fractions", tips={}) if len(paths) > 1 else None
        return Advice(verdict, [tag("p", said.format(mean=float(gained.mean()))), tree])
    ranked = valuations(rules, state)
    rows = []
    for move in ranked:
        gain, loss, prospects = adding_up((move.gain, -move.risk, move.prospects), move.total, 2)
        rows.append(
            [move.square, *map(two_places, (gain, -loss, prospects)), two_places(move.total)]
        )
    working = [
        table((_("To"), _("Now"), _("− Reply"), _("+ Next"), _("= Total")), rows),
        note(
            _(
                "In chips of lead: what you gain now, what the reply takes back on average, and "
                "what your next turn may bring. A stolen chip counts for you and against your "
                "opponent."
            )
        ),
        rounding_note(),
    ]
    caveat = _("This is an estimate: it looks one round ahead and expects greedy replies.")
    return Advice([tag("p", _verdict(*ranked[:2])), note(caveat)], working)


def _verdict(best: Valuation, other: Valuation | None = None) -> Child:
    move = tag("b", _("Move to {square}.", square=best.square))
    if other is None:
        return fill(_("{move} It is your only move."), move=move)
    cost = float(rounded(best.total, 2) - rounded(other.total, 2))
    if best.ending != other.ending and best.ending > 0:
        template = _("{move} That ends the game in your favour; {other} does not do as well.")
    elif best.ending != other.ending:
        template = _("{move} Moving to {other} would end the game against you.")
    elif cost > 0:
        template = _("{move} The next best, {other}, costs about {cost:.2f} chips of lead.")
    else:
        template = _("{move} Moving to {other} is just as good.")
    return fill(template, move=move, other=other.square, cost=cost)
