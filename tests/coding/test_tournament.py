import random
import sys
import time

import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it, tournament
from gamecore.coding.standings import League
from gamecore.run_for_it import BankAt, strategies
from gamecore.simulation import referee

RULES = run_for_it.Rules(target=30)
HONEST = {"one": BankAt(1), "two": BankAt(2), "five": BankAt(5)}


def test_standings_agree_with_the_exact_duels():
    league = tournament(RULES, HONEST, games=20_001, seed=1)
    assert [name for name, _ in league.standings] == ["two", "one", "five"]
    for name, share in league.standings:
        others = [bot for other, bot in HONEST.items() if other != name]
        exact = sum(run_for_it.toss_duel(RULES, HONEST[name], bot) for bot in others) / 2
        assert (share.n, share.value) == (40_002, pytest.approx(exact, abs=0.01))
    assert league.pairing("one", "two").value + league.pairing("two", "one").value == 1
    assert "two is ahead by more than chance" in repr(league)


def test_seats_and_starts_alternate():
    seats = []

    def watcher(rules, state):
        seats.append(state.seat)
        return high_noon.Flick(1 - state.seat)

    sure = high_noon.Shooter(aim_sd=0, power_sd=0, clumsiness=0)
    rules = high_noon.Rules(discs=0, shooters=[sure, sure])  # Whoever starts wins.
    league = tournament(rules, {"mine": watcher, "ours": high_noon.AimAt()}, games=10)
    assert ([share.value for _, share in league.standings], len(seats)) == ([0.5, 0.5], 5)


def loops(rules, state):
    while True:
        pass


def adds_points(rules, state):
    object.__setattr__(state, "scores", (25, 25))
    return "roll"


def lowers_the_target(rules, state):
    vars(rules)["target"] = 5
    return "roll"


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda rules, state: 1 / 0, "ZeroDivisionError"),
        (lambda rules, state: sys.exit(), "SystemExit"),
        (lambda rules, state: None, "gave no answer"),
        (lambda rules, state: "bank", "no run to bank"),
        (lambda rules, state: "win", "not 'win'"),
        (lambda state: "roll", r"lambda rules, state:"),
        (lambda mine, theirs, run: 1 / 0, "ZeroDivisionError"),
        (loops, "loop that never ends"),
        (lambda rules, state: random.random() and loops(rules, state), "loop that never ends"),
        (lambda rules, state: time.sleep(0.02) or "roll", "thinks too long"),
        (adds_points, "changed the position or the rules"),
        (lowers_the_target, "changed the position or the rules"),
        (high_noon.AimAt(), "cannot play run_for_it"),
        ("bank", "no brackets or quotes"),
    ],
)
def test_a_bad_bot_is_taken_out_and_the_rest_play_as_without_it(bot, reason, monkeypatch):
    if "long" in reason or "loop" in reason:
        monkeypatch.setattr(referee, "SECONDS_PER_MOVE", 1 if "long" in reason else 0.1)
        monkeypatch.setattr(referee, "SECONDS_PER_GAME", 0)
        monkeypatch.setattr(strategies, "ROW_SECONDS", 0.1)
        monkeypatch.setattr(strategies, "ASKING_SECONDS", 0.1)
    league = tournament(RULES, {"one": BankAt(1), "bad": bot, **HONEST}, games=50, seed=1)
    assert list(league.out) == ["bad"]
    assert reason in league.out["bad"]
    assert league.standings == tournament(RULES, HONEST, games=50, seed=1).standings
    assert "Taken out: bad." in league._repr_html_()
    assert RULES.target == 30


def test_the_games_of_a_bot_that_fails_late_do_not_count():
    calls = iter(range(250))
    bots = {"late": lambda rules, state: next(calls) * "" + "roll", **HONEST}
    league = tournament(RULES, bots, games=20, seed=1)
    assert "StopIteration" in league.out["late"]
    assert league.standings == tournament(RULES, HONEST, games=20, seed=1).standings


def test_shared_wins_are_won_by_neither():
    rules = chipsy_king.Rules(turn_limit=2)
    bots = {"a": chipsy_king.GreedyBot(), "b": chipsy_king.LookAheadBot()}
    league = tournament(rules, bots, games=40, seed=1)
    shared = round(40 * (1 - sum(share.value for _, share in league.standings)))
    assert shared > 0
    assert f"won by neither: {shared}." in repr(league)


@pytest.mark.parametrize("size", [2, 5])
def test_equal_bots_are_told_apart_about_one_time_in_twenty(size):
    bots = {str(at): BankAt(2) for at in range(size)}
    source, false_alarms = random.Random(1), 0
    for _ in range(2000):
        wins = {(a, b): source.getrandbits(200).bit_count() for a in bots for b in bots if a < b}
        wins |= {(b, a): 200 - won for (a, b), won in wins.items()}
        false_alarms += not League(list(bots), wins, 200, {}).could_be_luck("0", "1")
    assert 50 <= false_alarms <= 125


def test_the_table_names_the_places_that_luck_could_explain_and_names_stay_text():
    names = ["<i>a", "b", "c", "d"]
    wins = {(a, b): 50 + (a < b) - (a > b) for a in names for b in names}
    wins |= {(name, "d"): 90 for name in names} | {("d", name): 10 for name in names}
    league = League(names, wins, 100, {})
    assert [row[-1] for row in league._rows()] == ["2–3", "1, 3", "1–2", "–"]
    assert "between <i>a and b, c" in repr(league)
    assert "<i>" not in league._repr_html_()


def test_a_crowd_at_the_top_is_counted_and_two_bots_need_no_grid():
    names = list("abcdefgh")
    wins = {(a, b): 50 for a in names for b in names}
    crowd = League(names, wins, 100, {})._repr_html_()
    assert "between a and 7 others" in crowd and "pairings" in crowd
    assert "pairings" not in League(names[:2], wins, 100, {})._repr_html_()


def test_one_bot_left_is_no_league():
    league = tournament(RULES, {"good": BankAt(2), "bad": None})
    assert league.standings == []
    assert "Fewer than two bots" in league._repr_html_()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": None}, "one game’s Rules"),
        ({"rules": run_for_it.Rules(players=3)}, "players=2, not 3"),
        ({"bots": [BankAt(1), BankAt(2)]}, "bots must be a dict"),
        ({"bots": {1: BankAt(1), 2: BankAt(2)}}, "in quotes, not 1"),
        ({"games": 0}, "games must be"),
        ({"games": 50_000_000}, "at most games="),
        ({"seed": "x"}, "seed must be"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(GameError, match=message):
        tournament(**{"rules": RULES, "bots": HONEST, **change})
