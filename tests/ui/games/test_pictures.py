"""What matters is seen to happen, also without animation, and nothing is given away early."""

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import picture as board
from gamecore.ui.games.high_noon import picture as street
from gamecore.ui.games.run_for_it import picture as stairs
from tests.ui.games.sketch import sketch_of


def test_a_lost_run_falls_off_its_steps_but_not_before_the_dice_lie():
    game = run_for_it.Game(rolls=[1, 2, 3, 5, 5, 6, 1, 1, 2], first=0)
    game.roll(), game.roll()
    early, late = (sketch_of(stairs.paint, game, progress=share) for share in (0.4, 1))
    assert (len(early.drawn("box", art.GOLD)), "lost" in early.words) == (3, False)
    assert (len(late.drawn("box", stairs.LOST)), "the run is lost!" in late.words) == (3, True)


@pytest.mark.parametrize("face", [1, 4, 6])
def test_as_many_discs_fly_as_the_die_shows_but_not_before_it_lands(face):
    rules = high_noon.Rules(shooters=[high_noon.Shooter(0, 0, 0)] * 2)
    game = high_noon.Game(rules, rolls=[face], first=0)
    game.flick(1)
    for share, loose, left in ((0.45, 0, 10), (0.7, face, 10 - face), (1, face, 10 - face)):
        pen = sketch_of(street.paint, game, None, None, False, progress=share)
        assert len(pen.drawn("oval", street.DISC_TOP)) == 2 + loose  # And each tower's top.
        assert f"Ben: {left}" in pen.words
        assert (f"Hit! −{face}" in pen.words) == bool(loose)


def chipsy_game_up_to(happens):
    game, bot = chipsy_king.Game(seed=35), chipsy_king.GreedyBot(0)
    while not happens(game.act(bot(game.rules, game.state))):
        pass
    return game


def test_a_capture_sends_its_victim_home_and_then_the_stolen_chips_fly():
    game = chipsy_game_up_to(lambda event: getattr(event, "loot", 0) > 1 and not event.chip)
    loot = game.history[-1].loot
    moving, struck, robbed, still = (
        sketch_of(board.paint, game, False, progress=share) for share in (0.1, 0.4, 0.85, 1)
    )
    assert "Captured!" not in moving.words
    assert "Captured!" in struck.words
    assert "stolen" not in struck.words
    assert len(robbed.drawn("circles", art.GOLD)[-1][0]) == loot
    assert f"Captured! {loot} chips stolen" in still.words


def test_a_conquered_home_keeps_its_conquerors_flag():
    game = chipsy_game_up_to(lambda event: getattr(event, "conquered", None) is not None)
    colour = art.SEAT_COLOURS[game.history[-1].seat]
    assert "Home conquered!" in sketch_of(board.paint, game, False).words
    game.roll()
    shapes = sketch_of(board.paint, game, False).drawn("polygon", colour)
    assert [len(points) for points, *_ in shapes].count(3) == 1
