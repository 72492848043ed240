"""The story of a finished game, and playing its key decision again."""

import re
from statistics import fmean

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.drawing.markup import join, plain_text
from gamecore.ui import play
from gamecore.ui.games import story
from tests.ui.driving import control, on_show, press, words
from tests.ui.games.test_game_panel import PEOPLE, SHORT, every_game, make_a_move, still
from tests.ui.games.test_score import score
from tests.ui.games.test_working import figures
from tests.ui.session.test_kept_work import make_moves


def reviewed(game, bots):
    game.play_out(bots)
    names = ["Ada", "Ben", "Cy"][: game.rules.players]
    view = play(game.rules, seats=names, seed=1).looking_at(game)
    return view, view.review(lambda done: None)


@every_game
@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_luck_and_decisions_add_up_as_they_are_written(game, players, seed):
    played = game.Game(game.Rules(players=players, **SHORT[game]), seed=seed)
    view, review = reviewed(played, [game.RandomBot(seed + at) for at in range(players)])
    said = plain_text(join(story.told(view, review, None)))
    if len(played.state.winners) > 1:
        assert "Luck" not in said
        return
    whole, luck, decisions = figures(re.search("(went from|a lead of).*", said)[0])
    assert luck + decisions == (whole if game is chipsy_king else 100 - whole)
    assert ("against the luck" in said) == (luck < 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_solved_games_luck_is_what_each_roll_gave_above_its_mean(seed):
    game, solution = run_for_it.Game(seed=seed), run_for_it.solve()
    view, review = reviewed(game, [run_for_it.BestBot(), run_for_it.BankAt(5)])
    (winner,), luck = game.state.winners, 0
    for before, event, after in zip(game.states, game.history, game.states[1:], strict=False):
        if event.faces:
            ends = run_for_it.next_states(game.rules, before, "roll").items()
            luck += solution.chances(after)[winner] - sum(
                p * solution.chances(end)[winner] for end, p in ends
            )
    assert review.won_by(winner)[0] == pytest.approx(luck, abs=1e-9)
    assert review.given_away(0) == pytest.approx(0, abs=1e-9)
    key = review.key_decision([1])
    assert (key.made.action, key.cost) == ("roll", max(each.cost for each in review.decisions))
    assert "chose well" in plain_text(join(story.told(view, review, review.key_decision([0]))))
    rows = [*story.in_numbers(review, PEOPLE)][-1].children[-1].children[1:]
    by_move = [figures(plain_text(row))[-2:] for row in rows]
    assert float(sum(each for each, _ in by_move)) == pytest.approx(
        100 * luck * (-1) ** winner, abs=0.5
    )
    assert float(sum(each for _, each in by_move)) == pytest.approx(
        100 * review.given_away(1), abs=0.5
    )


def test_chipsy_kings_estimate_puts_a_better_bots_lead_down_to_decisions_and_an_equal_ones_not(
    monkeypatch,
):
    monkeypatch.setattr("gamecore.ui.games.chipsy_king.review.GAMES", 2)

    def mean_parts(rival):
        games = (chipsy_king.Game(chipsy_king.Rules(layout="centre"), seed=n) for n in range(25))
        found = [reviewed(game, [chipsy_king.GreedyBot(1), rival]) for game in games]
        parts = [review.won_by(view.state.winners[0]) for view, review in found]
        return [*map(fmean, zip(*parts, strict=True))]

    luck, decisions = mean_parts(chipsy_king.RandomBot(1))
    assert decisions > 2 * abs(luck)
    luck, decisions = mean_parts(chipsy_king.GreedyBot(2))
    assert luck > 2 * abs(decisions)


def test_a_wasted_shot_is_the_key_decision_of_a_duel():
    game = high_noon.Game(seed=1, first=0)
    game.flick(1), game.flick(0), game.flick(1, offset=20)
    view, review = reviewed(game, [high_noon.AimAt()] * 2)
    said = plain_text(join(story.told(view, review, review.key_decision([0]))))
    assert "In move 3, Ada had a better choice. Chosen: a flick of 50 cm, 20° off" in said


def test_a_game_at_a_real_table_is_not_called_luck():
    game = high_noon.Game(first=0)
    game.record(1, face=6), game.record(None), game.record(1, face=6)
    view, review = reviewed(game, [high_noon.AimAt()] * 2)
    said = plain_text(join(story.told(view, review, None), story.in_numbers(review, PEOPLE)))
    assert "never fell far behind" in said
    assert "luck" not in said.lower()


def test_decisions_are_worth_no_more_chips_than_the_game_has():
    game = chipsy_king.Game(chipsy_king.Rules(layout=["d4", "e5"]), seed=1)
    view, review = reviewed(game, [chipsy_king.RandomBot(1), chipsy_king.RandomBot(2)])
    assert max(map(review.given_away, (0, 1))) > 2
    assert abs(review.won_by(view.state.winners[0])[1]) <= 2


def test_a_replay_of_the_very_first_move_is_still_one_after_a_reload(school):
    table = school.tab().open(play, rules := high_noon.Rules(discs=0), first=0)
    while not table.game.state.winners:
        make_moves(table, 1)
    won = score(table)
    table._match.replay_from(0)
    again = school.tab().open(play, rules, first=0)
    assert "Friends or a bot?" not in words(again)
    while not again.game.state.winners:
        make_a_move(again)
    assert score(again) == won


def test_a_game_without_a_decision_was_all_luck_and_has_nothing_to_replay():
    table = play(run_for_it.Rules(dice=1, target=5), seats=PEOPLE, first=0, rolls=[1])
    press(table, "Roll")
    assert "This win was all luck." in words(table)
    assert "Replay from there" not in [getattr(w, "description", "") for w in on_show(table)]


@every_game
def test_the_key_decision_is_played_again_with_new_dice_and_the_result_stands(school, game):
    table = still(school.tab().open(play, rules := game.Rules(**SHORT[game]), seats=PEOPLE))
    while not table.game.state.winners:
        make_a_move(table)
    states, won, key, endings = table.game.states, score(table), table._ending._key, set()
    press(table, "Replay from there")
    assert table.game.states == states[: key.at + 1]
    assert "Here is that decision again" in words(table)
    for _ in range(4):
        make_moves(table, 1)
        press(table, "Undo")
        if table.game.history:
            press(table, "Undo")
        while not table.game.state.winners:
            make_a_move(table)
        again = school.tab().open(play, rules, seats=PEOPLE)
        assert again.game.history == table.game.history
        assert score(again) == score(table) == won
        endings.add(table.game.history)
        press(table, "Replay from there")
    assert len(endings) > 1


def test_a_reload_tells_the_same_simulated_story(school):
    table = still(school.tab().open(play, rules := chipsy_king.Rules(turn_limit=8), seats=PEOPLE))
    while not table.game.state.winners:
        make_a_move(table)
    again = school.tab().open(play, rules, seats=PEOPLE)
    assert again._ending._chart.value == table._ending._chart.value != ""
    assert control(again, "Rematch")
