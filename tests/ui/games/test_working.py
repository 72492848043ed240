"""The coaches' and reviews' figures agree as they are written, for a pupil who checks them."""

import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.drawing.markup import tag
from gamecore.ui.games.chipsy_king import coach as chipsy_coach
from gamecore.ui.games.high_noon import coach as noon_coach
from gamecore.ui.games.high_noon.controls import hardest
from gamecore.ui.games.run_for_it import coach as run_coach

NAMES = ["Ada", "Ben", "Cy", "Ben"]


def figures(words):
    """A figure such as "<0.1%" stands for the 0 that it was rounded to."""
    words = re.sub(r">99\.9+", "100", re.sub(r"<0\.0*1", "0", words)).replace("−", "-")
    return [Decimal(found) for found in re.findall(r"(?<![a-h\d.])-?\d+(?:\.\d+)?", words)]


def page(markup):
    return ElementTree.fromstring(tag("div", markup))


def said(markup):
    return "".join(page(markup).itertext())


def tables(markup):
    return [
        [(row[0].text, figures(" ".join(cell.text or "" for cell in row[1:]))) for row in body]
        for body in page(markup).iter("tbody")
    ]


def checked_sum(rows, last_digit):
    *terms, (_, [total]) = rows
    assert sum(product for _, (_, _, product) in terms) == total
    assert sum(chance for _, (chance, _, _) in terms) == pytest.approx(100, abs=4 * last_digit)
    for _, (chance, then, product) in terms:
        assert abs(chance * then / 100 - product) < 2 * last_digit
    return total


def trees(markup):
    """Each tree's paths, with their chances and their product, and the sum below it."""
    parts = [*page(markup).iter()]
    sums = [figures("".join(p.itertext())) for p in parts if p.get("class") == "gc-formula"]
    described = [part.get("aria-label") for part in parts if part.tag == "svg"]
    for words, (*added, total) in zip(described, sums, strict=True):
        wins = re.findall(r"\(([^()]*)\), win \(([^()]*)\): (\S+)\.", words)
        assert added in ([], [figures(product)[0] for *_, product in wins])
        yield [figures(" ".join(each)) for each in wins], total


def checked_tree(paths, total, last_digit):
    assert sum(product for *_, product in paths) == total
    for chance, then, product in paths:
        assert abs(chance * then / 100 - product) < 2 * last_digit
    return total


def played(game, rules, seed, bot):
    one = game.Game(rules, seed=seed)
    one.play_out([bot] * rules.players)
    return one


@pytest.mark.parametrize(
    "rules",
    [
        high_noon.Rules(),
        high_noon.Rules(players=3, distance=20, discs=4, out_at_zero=True),
        high_noon.Rules(players=4, discs=3, shooters=[high_noon.Shooter(20, 0.5, 1)] * 4),
        high_noon.Rules(players=4, discs=5, shooters=[high_noon.Shooter(3, 0.5, 0)] * 4),
    ],
)
def test_high_noons_working_leads_to_you_win_for_every_target(rules):
    for state in played(high_noon, rules, 1, high_noon.AimAt()).states[:-1][:40]:
        targets = high_noon.rules.opponents(state)
        mine = high_noon.Flick(targets[-1], 2, 44)
        advice = noon_coach.advice(rules, state, mine, NAMES)
        (shots,) = tables(advice.working)
        wins = [row[-1] for _, row in shots]
        assert [checked_tree(*tree, Decimal("0.1")) for tree in trees(advice.working)] == wins
        assert {NAMES[seat] for seat in targets} <= {name.split(",")[0] for name, _ in shots}
        strength, best, *rest = figures(said(advice.verdict))
        assert strength <= hardest(rules)
        assert best == wins[0] == max(wins[:-1])
        assert rest == ([wins[-1], best - wins[-1]] if best > wins[-1] else [])


@pytest.mark.parametrize("players", [2, 3])
def test_run_for_its_cost_is_the_difference_and_its_working_adds_up(players):
    rules = run_for_it.Rules(players=players)
    games = (played(run_for_it, rules, seed, run_for_it.BankAt(4)) for seed in range(3))
    choices = [state for game in games for state in game.states if state.run]
    assert len(choices) > 50
    for state in choices:
        advice = run_coach.advice(rules, state)
        totals = [checked_sum(rows, Decimal("0.01")) for rows in tables(advice.working)]
        totals += [checked_tree(*tree, Decimal("0.01")) for tree in trees(advice.working)]
        assert len(totals) == 1 or "wins the game" in said(advice.verdict)
        for total in totals:
            best, other, cost = figures(said(advice.verdict))
            assert total in (best, other)
            assert best - other == (0 if "less than" in said(advice.verdict) else cost)


def test_chipsy_kings_rows_add_up_and_its_cost_is_their_difference():
    game, costs = played(chipsy_king, chipsy_king.Rules(), 1, chipsy_king.GreedyBot(1)), 0
    for state in (state for state in game.states if state.roll):
        advice = chipsy_coach.advice(game.rules, state)
        (rows,) = tables(advice.working)
        assert all(now - reply + later == total for _, (now, reply, later, total) in rows)
        for cost in figures(said(advice.verdict)):
            assert cost == rows[0][1][-1] - rows[1][1][-1]
            costs += 1
    assert costs > 20
