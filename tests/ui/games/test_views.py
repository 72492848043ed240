"""What is special to each game's table: its controls, sentences and figures."""

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.core.numbers import percent
from gamecore.ui import play
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.high_noon.geometry import along, tower
from tests.ui.driving import control, on_show, point, press, words


def hot_seat(rules, **options):
    return play(rules, seats=["Ada", "Ben", "Cy", "Di"][: rules.players], first=0, **options)


class TestRunForIt:
    def test_the_odds_and_the_stake_follow_the_run(self):
        table = hot_seat(run_for_it.Rules(), rolls=[1, 2, 3, 5, 5, 6, 1, 3, 4])
        assert "31031/46656 ≈ 66.5%" in words(table)
        assert "77.2%" in words(table)
        press(table, "Roll")
        assert "91/216 ≈ 42.1%" in words(table)
        assert "At stake: 15 points." in words(table)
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
        assert f"Sum {percent(rolling, 2)}" in words(table)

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
        assert "Ada decided at least as well and still lost" in words(table)
        assert "Own decisions 0 −" in words(table)


class TestHighNoon:
    RULES = high_noon.Rules(shooters=[high_noon.Shooter(0, 0, 0)] * 2)

    @pytest.mark.parametrize(
        "events",
        [("mouse_down", "mouse_move", "mouse_up"), ("touch_start", "touch_move", "touch_end")],
    )
    def test_a_drag_flicks(self, events):
        table = hot_seat(self.RULES, rolls=[4])
        end = along(self.RULES, 0, 90, 50)
        point(table, events[0], tower(self.RULES, 0))
        point(table, events[1], end)
        point(table, events[2], end if events[2] == "mouse_up" else None)
        assert table.game.history[0].flick == high_noon.Flick(1, 0, 50)
        assert "Ada hit Ben, and the die shows 4. Ben: 6 discs left." in words(table)

    def test_a_tap_aims_without_shooting_and_a_click_on_the_die_is_no_shot(self):
        table = hot_seat(self.RULES)
        for at in (tower(self.RULES, 0), along(self.RULES, 0, 90, 20)):
            point(table, "mouse_down", at)
            point(table, "mouse_up", at)
        assert table.game.history == ()
        assert control(table, "Strength").value == 20
        press(table, "Flick")
        assert "flicked too short" in words(table)

    def test_the_odds_follow_the_distance(self):
        table = hot_seat(high_noon.Rules())
        assert "Hit63.6%" in words(table).replace("Hit ", "Hit")
        control(table, "Tower distance").value = 30
        assert "77.2%" in words(table)
        assert "assumptions, not measurements" in words(table)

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
        assert "d41/6 ≈ 16.7%" in words(table).replace("d4 ", "d4")
        point(table, "mouse_down", board.centre("h1"))
        assert "does not lead to h1" in words(table)
        press(table, "d4")
        assert table.game.state.pieces[0] == "d4"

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
