"""The odds of this turn, and the coach's advice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from gamecore.chipsy_king.look_ahead import Valuation, valuations
from gamecore.chipsy_king.odds import (
    capture_chance,
    chip_chance,
    chips_gained,
    faces_reaching_chip,
    turn_chances,
)
from gamecore.chipsy_king.rules import Rules, State, legal_moves
from gamecore.formatting import adding_up, rounded
from gamecore.markup import Child, tag
from gamecore.ui import charts
from gamecore.ui.chipsy_king import text
from gamecore.ui.table import text as table_text
from gamecore.ui.table.view import Advice
from gamecore.ui.table.working import two_places
from gamecore.ui.typeset import chance, fill, meter, note, table


def odds(rules: Rules, state: State, names: Sequence[str]) -> Iterator[Child]:
    if state.roll is None:
        chances = turn_chances(rules, state)
        faces = ", ".join(map(str, faces_reaching_chip(rules, state))) or text.NO_SQUARES
        yield tag("h3", text.THIS_TURN.format(name=names[state.seat]))
        yield meter(text.REACHES_CHIP, chances.chip, charts.GREEN)
        yield note(text.CHIP_FACES.format(faces=faces))
        yield meter(text.CAN_CAPTURE, chances.capture)
        return
    by_risk: defaultdict[Fraction, list[str]] = defaultdict(list)
    for square in legal_moves(rules, state):
        by_risk[capture_chance(rules, state, square)].append(square)
    yield tag("h3", text.RISK_HEADING.format(opponent=names[(state.seat + 1) % rules.players]))
    for risk in sorted(by_risk):
        yield meter(", ".join(by_risk[risk]), risk, charts.RED)
    yield note(fill(text.CHIP_BEFORE_ROLL, chance=chance(chip_chance(rules, state))))


def advice(rules: Rules, state: State) -> Advice:
    if state.roll is None:
        mean = float(chips_gained(rules, state).mean())
        verdict = fill(text.COACH_ROLL, move=tag("b", text.SAY_ROLL))
        return Advice(verdict, text.COACH_ROLL_WHY.format(mean=mean))
    ranked = valuations(rules, state)
    rows = []
    for move in ranked:
        gain, loss, prospects = adding_up((move.gain, -move.risk, move.prospects), move.total, 2)
        rows.append(
            [move.square, *map(two_places, (gain, -loss, prospects)), two_places(move.total)]
        )
    working = [table(text.WORKING_HEADINGS, rows), note(text.WORKING), note(table_text.ROUNDED)]
    return Advice([tag("p", _verdict(*ranked[:2])), note(text.ESTIMATE)], working)


def _verdict(best: Valuation, other: Valuation | None = None) -> Child:
    move = tag("b", text.SAY_MOVE.format(square=best.square))
    if other is None:
        return fill(text.COACH_ONLY, move=move)
    cost = float(rounded(best.total, 2) - rounded(other.total, 2))
    if best.ending != other.ending:
        template = text.COACH_WINS if best.ending > 0 else text.COACH_AVOIDS
    else:
        template = text.COACH_MOVE if cost > 0 else text.COACH_EQUAL
    return fill(template, move=move, other=other.square, cost=cost)
