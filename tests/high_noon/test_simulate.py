import pytest

from gamecore.high_noon import AimAt, Game, RandomBot, Rules, Shooter, simulate_games, win_chances
from gamecore.high_noon.bots import AIMS
from gamecore.high_noon.simulate import expected_turns
from tests.agreement import assert_alike, assert_wins, played

WILD, STEADY = Shooter(20, 0.5, 0), Shooter(0, 0, 1)
UNEQUAL = (Shooter(6, 0.3, 0.5), WILD, Shooter(1, 0.1, 0.1), Shooter())
GRID = [
    Rules(),
    Rules(discs=0, distance=150),
    Rules(discs=2, sides=2, out_at_zero=True, shooters=[STEADY, Shooter()]),
    Rules(discs=20, sides=12, distance=10, shooters=[WILD, STEADY]),
    Rules(players=3, discs=5, distance=25, shooters=UNEQUAL[:3]),
    Rules(players=3, discs=3, distance=90, out_at_zero=True, shooters=[STEADY] * 3),
    Rules(players=4, discs=4, distance=10, shooters=[WILD] * 4),  # Many stray hits.
    Rules(players=4, discs=4, out_at_zero=True, shooters=UNEQUAL),
]


@pytest.mark.parametrize(
    ("rules", "aim"),
    [(rules, aim) for rules in GRID for aim in (AIMS if rules.players > 2 else AIMS[:1])],
)
def test_exact_simulated_and_played_games_agree(rules, aim):
    bots = [AimAt(aim)] * rules.players
    simulated = simulate_games(rules, bots, 20_000, seed=1, first=0)
    by_hand = played(Game, rules, bots, 150, first=0)
    assert_wins(simulated, win_chances(rules, aim=aim))
    assert_wins(by_hand, win_chances(rules, aim=aim))
    assert_alike(simulated, by_hand)
    assert simulated.shared == simulated.unfinished == 0
    assert 0.5 < expected_turns(rules) / simulated.mean_turns().value < 3


@pytest.mark.parametrize("first", [None, 3])
def test_mixed_bots_agree_with_played_games(first):
    rules = Rules(players=4, discs=2, distance=20, shooters=UNEQUAL)
    bots = [RandomBot(1), AimAt("lowest_tower"), RandomBot(2), AimAt("next_seat")]
    simulated = simulate_games(rules, bots, 10_000, seed=1, first=first)
    assert_alike(simulated, played(Game, rules, bots, 500, first=first))


def test_a_random_bot_picks_evenly_and_those_who_are_out_take_no_turn():
    rules = Rules(players=3, discs=0, shooters=[Shooter(0, 0, 0)] * 3)
    results = simulate_games(rules, [RandomBot()] * 3, 10_000, seed=1, first=0)
    # Whomever the starter spares shoots the starter.
    assert_wins(results, (0, 0.5, 0.5))
    assert results.lengths == {2: 10_000}
