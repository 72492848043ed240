"""What every table does, whatever its game."""

import asyncio
import re

import ipywidgets
import pytest

from gamecore import GameError, chipsy_king, high_noon, run_for_it
from gamecore.ui import play
from gamecore.ui.games import match
from gamecore.ui.games.run_for_it.picture import DICE_Y
from gamecore.ui.kit import panel
from gamecore.ui.kit.widgets import descendants, discard
from tests.ui.driving import control, markup, on_show, point, press, words

PEOPLE = ["Ada", "Ben"]
GAMES = [run_for_it, high_noon, chipsy_king]
SHORT = {
    run_for_it: {"target": 30},
    high_noon: {"discs": 3},
    chipsy_king: {"layout": "centre", "turn_limit": 12},
}
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__[9:])


def still(table):
    press(table, "More options")
    control(table, "Animation").value = False
    return table


def labels(table):
    return [getattr(widget, "description", "") for widget in on_show(table)]


def make_a_move(table):
    """Press the last move on offer, so that Run For It banks whenever it can."""
    moves = [w for w in on_show(table) if "gc-move" in w._dom_classes and not w.disabled]
    moves[-1].click()


@every_game
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_with_the_coach_ends_in_a_banner_and_a_review(game, players):
    table = still(play(game.Rules(players=players, **SHORT[game]), seed=players, coach=True))
    assert "Roll for who starts: Player 1 got" in words(table)
    for _ in range(300):
        if table.game.state.winners:
            break
        make_a_move(table)
        assert table.game.state.winners or "Why?" in labels(table)
    assert "The story of the game" in words(table)
    assert "Rematch" in labels(table)
    assert "Chance to win, move by move" in markup(table)
    press(table, "New game")
    assert table.game.history == ()
    assert "The story" not in words(table)


@every_game
def test_changing_an_option_keeps_the_unfinished_game(game):
    table = play(game.Rules(), seats=PEOPLE, seed=1, first=0)
    make_a_move(table)
    played = table.game
    control(table, "Players").value = 4
    assert table.game.rules.players == 4
    assert "kept for you" in words(table)
    control(table, "Players").value = 3
    press(table, "Back to my game")
    assert table.game is played
    assert len(played.history) == 1
    assert control(table, "Players").value == 2

    press(table, "New game")
    press(table, "Start the new game")
    assert table.game.history == ()
    assert "kept for you" not in words(table)


@every_game
def test_a_game_begins_with_friends_or_a_bot_and_so_does_a_new_one(game):
    table = still(play(game.Rules(**SHORT[game])))
    assert "Friends or a bot?" in words(table)
    press(table, "With friends")
    control(table, "Name 2").value = "Ben"
    control(table, "Players").value = 3
    assert [seat.bot for seat in table._match.seats] == [None] * 3
    while not table.game.state.winners:
        make_a_move(table)
    press(table, "Rematch")
    assert "Friends or a bot?" not in words(table)
    press(table, "New game")
    press(table, "Against a bot")
    assert [bool(seat.bot) for seat in table._match.seats] == [False, True, True]
    assert table._match.person_to_move or table.game.state.winners


def test_a_chosen_bot_stays_and_a_move_on_the_board_answers_the_question():
    table = play(run_for_it.Rules(), first=0)
    table._seats.widget.children[1].children[1].label = "A bot that banks at 4"
    press(table, "New game")
    press(table, "Against a bot")
    assert table._match.seats[1].bot == run_for_it.BankAt(4)
    press(table, "New game")
    table._match.game = run_for_it.Game(first=0)
    point(table, "mouse_down", (280, DICE_Y))
    assert table.game.history
    assert "Friends or a bot?" not in words(table)


def test_given_seats_are_not_asked_about():
    assert "Friends" not in words(play(run_for_it.Rules(), seats=PEOPLE))


@every_game
def test_before_the_first_move_an_option_applies_at_once(game):
    table = play(game.Rules(), seed=1)
    control(table, "Players").value = 3
    assert table.game.rules == game.Rules(players=3)
    assert "kept for you" not in words(table)


@every_game
def test_a_name_stays_text(game):
    table = play(game.Rules(**SHORT[game]), seats=["<b>Zoë</b>{x}", "=1+1"], seed=2, coach=True)
    still(table)
    while not table.game.state.winners:
        assert "<b>Zoë" not in markup(table)
        make_a_move(table)
    press(table, "Every move")
    assert "<b>Zoë" not in markup(table)
    assert "<b>Zoë</b>{x}" in words(table)


@every_game
def test_without_odds_no_chance_is_shown(game):
    table = still(play(game.Rules(**SHORT[game]), seats=PEOPLE, seed=1, odds=False, coach=True))
    while not table.game.state.winners:
        make_a_move(table)
        assert "%" not in words(table)
        assert not re.search(r"\d in \d|[Ll]uck", words(table))
    assert "Rematch" in labels(table)


@every_game
def test_why_is_offered_only_with_something_behind_it(game):
    table = play(game.Rules(), seed=1, first=1, coach=True)
    assert "Why?" not in labels(table)
    press(table, "Let ")
    assert "Why?" in labels(table)


@every_game
def test_typing_a_name_does_not_stop_the_bot(game):
    async def type_while_it_plays():
        table = play(game.Rules(), seed=1, first=1)
        press(table, "Who plays")
        press(table, "Let ")
        control(table, "Name 2").value = "Hal"
        assert "Now playing: Hal" in words(table)
        while not table._match.person_to_move:
            assert "Let Hal play" not in labels(table)
            await asyncio.sleep(0.02)

    asyncio.run(asyncio.wait_for(type_while_it_plays(), 60))


def test_a_new_name_changes_no_figure_of_a_simulated_review(monkeypatch):
    table = still(play(chipsy_king.Rules(turn_limit=6), seats=PEOPLE, seed=1))
    while not table.game.state.winners:
        make_a_move(table)
    press(table, "Who plays")
    press(table, "Every move")
    before = words(table)
    monkeypatch.delattr("gamecore.ui.games.chipsy_king.review.win_chances_along")
    control(table, "Name 1").value = "Cleo"
    assert "Move Cleo Ben" in words(table)
    assert words(table) == before.replace("Ada", "Cleo")


def test_each_of_eight_players_has_a_colour_and_a_dash_of_their_own_in_the_review():
    table = still(play(run_for_it.Rules(players=8, target=5), seed=1, first=0))
    while not table.game.state.winners:
        make_a_move(table)
    lines = re.findall("<polyline [^>]*>", markup(table))
    for look in ("stroke", "stroke-dasharray"):
        assert len({tuple(re.findall(f' {look}="([^"]*)"', line)) for line in lines}) == 8


def test_undo_takes_back_the_bots_answer_too_and_the_same_dice_come_again():
    table = play(run_for_it.Rules(), seed=5, first=0)
    while not any(event.seat for event in table.game.history):
        before = table.game.history
        make_a_move(table)
    after = table.game.history
    press(table, "Undo")
    assert table.game.history == before
    make_a_move(table)
    assert table.game.history == after


def test_a_bot_with_the_first_move_waits_to_be_let_go():
    table = play(run_for_it.Rules(), seed=1, first=1)
    assert table.game.history == ()
    press(table, "Let Robo 2 play")
    assert table.game.history[0].seat == 1
    assert table.game.state.seat == 0


def test_a_seat_changes_hands_in_mid_game():
    table = still(play(run_for_it.Rules(target=20), seats=PEOPLE, seed=1, first=0))
    make_a_move(table)
    press(table, "Who plays")
    control(table, "Name 1").value = "  Cleo "
    assert "Cleo rolled" in words(table)
    for menu in [w for w in on_show(table) if getattr(w, "description", "") == "played by"]:
        menu.label = "A bot that banks at 2"
    press(table, "Let ")
    assert table.game.state.winners


def test_bots_alone_are_stopped_and_the_game_is_called_unfinished(monkeypatch):
    monkeypatch.setattr(match, "BOT_TURN_CAP", 6)
    table = still(play(chipsy_king.Rules(), seats=[chipsy_king.RandomBot(1)] * 2, seed=1))
    press(table, "Let ")
    assert table.game.state.turns == 6
    assert "unfinished" in words(table)


@pytest.mark.parametrize(
    ("bot", "advice"),
    [(lambda rules, state: 1 / 0, "ZeroDivisionError"), (lambda rules, state: 7, "not 7")],
)
def test_a_pupils_broken_bot_gets_advice(bot, advice):
    table = play(run_for_it.Rules(), seats=["Ada", bot], first=1)
    press(table, "Let ")
    assert advice in words(table)
    assert table.game.history == ()


def test_during_an_animation_the_result_is_held_back_and_clicks_do_nothing():
    async def roll_twice():
        table = play(run_for_it.Rules(), seats=PEOPLE, first=0, rolls=[1, 2, 5, 5, 6, 6] * 2)
        roll = control(table, "Roll")
        roll.click()
        roll.disabled = False  # A click that was already on its way.
        roll.click()
        assert "1-2" not in words(table)
        while "1-2" not in words(table):
            await asyncio.sleep(0.02)
        return table

    assert len(asyncio.run(asyncio.wait_for(roll_twice(), 30)).game.history) == 1


def test_a_closed_table_stops_its_bots_and_leaves_no_widget():
    async def close_in_mid_game():
        table = play(chipsy_king.Rules(), seats=[chipsy_king.RandomBot(1)] * 2, seed=1)
        control(table, "Players").value = 4
        press(table, "Let ")
        discard(table)
        await asyncio.sleep(0.6)
        return table

    open_before = set(ipywidgets.widgets.widget._instances)
    assert len(asyncio.run(close_in_mid_game()).game.history) == 1
    assert set(ipywidgets.widgets.widget._instances) == open_before


def test_a_bug_in_a_callback_is_shown_and_recorded_and_drawing_goes_on(monkeypatch):
    table = still(play(run_for_it.Rules(), seats=PEOPLE, seed=1, first=0))
    with monkeypatch.context() as patch:
        patch.setattr(table._view, "paint", lambda pen: 1 / 0)
        press(table, "Roll")
    assert "something went wrong in our program" in words(table)
    assert isinstance(panel.faults.pop(), ZeroDivisionError)
    press(table, "Roll")
    assert "went wrong" not in words(table)


@every_game
def test_every_slider_can_go_to_both_ends(game):
    table = play(game.Rules(), seats=PEOPLE, seed=1, coach=True)
    sliders = [w for w in descendants(table) if hasattr(w, "readout")]
    assert sliders
    for end in ("min", "max"):
        for slider in sliders:
            slider.value = getattr(slider, end)
    assert table.game.rules == table._settings.rules != game.Rules()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": run_for_it}, "Rules"),
        ({"seats": ["Ada"]}, "2 names or bots"),
        ({"seats": ["Ada", run_for_it.BestBot]}, "BestBot needs brackets"),
        ({"seed": "x"}, "seed"),
        ({"coach": "yes"}, "coach"),
    ],
)
def test_play_names_a_bad_argument(arguments, message):
    with pytest.raises(GameError, match=message):
        play(**{"rules": run_for_it.Rules(), **arguments})
