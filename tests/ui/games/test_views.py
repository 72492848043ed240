"""What is special to each game's table: its controls, sentences and figures."""

import re

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.numbers import percent
from gamecore.ui import play
from gamecore.ui.games.chipsy_king import board
from tests.ui.driving import control, markup, on_show, point, press, words


def hot_seat(rules, **options):
    return play(rules, seats=["Ada", "Ben", "Cy", "Di"][: rules.players], first=0, **options)


class TestRunForIt:
    def test_the_odds_and_the_stake_follow_the_run(self):
        table = hot_seat(run_for_it.Rules(), rolls=[1, 2, 3, 5, 5, 6, 1, 3, 4])
        assert "It shows a 1 about 2 in 3" in words(table)
        assert not re.search("%|/", words(table))
        press(table, "Show the working")
        assert re.search(r"about 2 in 3 66.5%.*about 3 in 4 77.2%.*1 − \(5/6\)6", words(table))
        assert "31031" not in words(table)
        press(table, "Exact fractions")
        assert "It shows a 1: 31031/46656" in words(table)
        press(table, "Roll")
        assert "15 points are lost about 3 in 5 57.9%" in words(table)
        assert "It shows the 4: 91/216" in words(table)
        press(table, "Roll")
        press(table, "Bank 20")
        assert "Ada banked the run 1-2-3-4: +20." in words(table)

    def test_no_limit_on_retries_is_none(self):
        table = hot_seat(run_for_it.Rules())
        press(table, "More options")
        control(table, "Retries").label = "no limit"
        assert table.game.rules.retries is None

    @pytest.mark.parametrize(("faces", "move"), [([1, 4], "Roll."), ([1, 2], "Bank.")])
    def test_the_coachs_working_adds_up_to_the_solved_game(self, faces, move):
        rules = run_for_it.Rules()
        table = hot_seat(rules, rolls=[*faces, 5, 5, 6, 6], coach=True)
        press(table, "Roll")
        press(table, "Why?")
        rolling = run_for_it.solve(rules).if_rolling(0, 0, table.game.state.run)
        assert f"{move} You then win" in words(table)
        assert f"% = {percent(rolling, 2)} The last digits" in words(table)
        assert "A tree with" in markup(table)

    def test_with_three_the_coach_calls_it_a_rule_of_thumb(self):
        table = hot_seat(run_for_it.Rules(players=3), rolls=[1, 2, 5, 5, 6, 6], coach=True)
        press(table, "Roll")
        assert "Bank. That brings 10 points" in words(table)
        assert "rule of thumb" in words(table)

    def test_the_review_tells_who_played_well_and_lost(self):
        # Ada has no choice at all. Ben rolls on with a run that would win, and gets away with it.
        rolls = [2, 2, 3, 3, 4, 4, *[1, 2, 5, 5, 6, 6], *[3, 4, 5, 6]]
        table = hot_seat(run_for_it.Rules(target=10), rolls=rolls)
        for _ in range(3):
            press(table, "Roll")
        assert "Luck won this game, against better decisions." in words(table)
        assert "In move 3, Ben had a better choice." in words(table)
        assert "Not chosen: banking the run 1-2, which wins 100% of games." in words(table)


class TestHighNoon:
    def test_the_odds_follow_the_distance(self):
        table = hot_seat(high_noon.Rules())
        assert "Hit about 5 in 8" in words(table)
        assert "assumptions" not in words(table)
        control(table, "Tower distance").value = 30
        press(table, "Show the working")
        press(table, "Our model")
        assert "Hit about 3 in 4 77.2%" in words(table)
        assert "assumptions, not measurements" in words(table)
        assert "Exact fractions" not in [getattr(w, "description", "") for w in on_show(table)]

    def test_a_real_table_is_scored_shot_by_shot(self):
        table = hot_seat(high_noon.Rules(players=3))
        press(table, "More options")
        control(table, "Score a real").value = True
        control(table, "Tower hit").label = "Cy"
        control(table, "Die shows").value = 5
        control(table, "Own discs").value = 2
        press(table, "Enter shot")
        press(table, "Enter shot")
        assert table.game.state == high_noon.State(towers=(8, 10, 5), seat=2)

    def test_each_seat_has_its_own_skill(self):
        table = hot_seat(high_noon.Rules(shooters=[high_noon.Shooter(3.47)] * 2))
        press(table, "More options")
        control(table, "Skill of").label = "Player 2"
        control(table, "Clumsiness").value = 0.5
        assert table.game.rules.shooters == (
            high_noon.Shooter(3.47),
            high_noon.Shooter(3.47, clumsiness=0.5),
        )

    def test_a_player_who_comes_back_has_the_skill_that_was_set(self):
        shooters = (high_noon.Shooter(), high_noon.Shooter(1), high_noon.Shooter(9))
        table = hot_seat(high_noon.Rules(players=3, shooters=shooters))
        for players in (2, 4):
            control(table, "Players").value = players
        assert table.game.rules.shooters == (*shooters, shooters[-1])

    def test_a_distance_between_whole_centimetres_is_a_step_of_its_slider(self):
        slider = control(hot_seat(high_noon.Rules(distance=40.4)), "Tower distance")
        assert (slider.value - slider.min) / slider.step == pytest.approx(304)

    def test_options_that_clash_are_explained_and_put_back(self):
        table = hot_seat(high_noon.Rules(discs=0))
        press(table, "More options")
        control(table, "House rule").value = True
        assert "at least 1 disc" in words(table)
        assert control(table, "House rule").value is False


class TestChipsyKing:
    def walk(self, table, *squares):
        for square in squares:
            press(table, "Roll")
            point(table, "mouse_down", board.centre(square))

    def test_the_lit_squares_are_buttons_with_their_risk(self):
        table = hot_seat(chipsy_king.Rules(), rolls=[3])
        press(table, "Roll")
        lit = [w.description for w in on_show(table) if "gc-move" in w._dom_classes]
        assert lit == ["a4", "b3", "c2", "d1", "d4"]
        assert "a4, b3, c2, d1 no chance d4 1 in 6" in words(table)
        point(table, "mouse_down", board.centre("h1"))
        assert "does not lead to h1" in words(table)
        press(table, "d4")
        assert table.game.state.pieces[0] == "d4"

    def test_the_odds_of_a_turn_are_the_engines(self):
        table = hot_seat(chipsy_king.Rules(players=3, layout="centre"), seed=2)
        while not table.game.state.winners:
            chances = chipsy_king.turn_chances(table.game.rules, table.game.state)
            shown = [each.chance for each in table._view.odds().prospects]
            assert shown == [chances.chip, chances.capture]
            table.game.play_out([chipsy_king.GreedyBot(1)] * 3, max_turns=1)

    def test_it_says_why_the_opposite_face_is_used(self):
        table = hot_seat(chipsy_king.Rules(), rolls=[3, 1, 6])
        self.walk(table, "d4", "h7")
        press(table, "Roll")
        assert "Ada rolled a 6, which has no move. So the opposite face counts: 1." in words(table)

    def test_it_says_why_a_turn_is_lost(self):
        table = hot_seat(chipsy_king.PRESETS["blockade"], rolls=[5])
        press(table, "Roll")
        assert "Neither it nor its opposite, 2, has a move: turn lost." in words(table)

    def test_it_says_why_a_capture_is_barred(self):
        table = hot_seat(chipsy_king.Rules(players=3), rolls=[1, 1, 1, 1, 1, 1, 5])
        self.walk(table, "a2", "b8", "h7", "a3", "a8", "h6")
        press(table, "Roll")
        assert "Ben cannot be captured on a8, because a piece on its own home is safe." in words(
            table
        )

    def test_the_coach_says_that_it_estimates(self):
        table = hot_seat(chipsy_king.Rules(), rolls=[3], coach=True)
        press(table, "Roll")
        assert "This is an estimate" in words(table)
