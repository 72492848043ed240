"""Lesson 8's figures, against the exact chain and against simulated games."""

import random
import re
from fractions import Fraction

import pytest

from gamecore import GameError
from gamecore.chipsy_king import landing_chances, leaving_chance, long_run, moves_by_face
from gamecore.chipsy_king.board import SQUARES
from gamecore.chipsy_king.layouts import LAYOUTS, is_symmetric
from gamecore.chipsy_king.lone_piece import arrivals, position_after, routes
from gamecore.classroom import Setup
from gamecore.classroom.pooling.settings import LAYOUT_TURNS, LOPSIDED
from gamecore.core.numbers import percent
from gamecore.probability.estimate import proportion
from gamecore.ui.figures.fair_layout import FAIR, TOLERANCE, verdict
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from gamecore.ui.lessons.loader import load
from tests.agreement import assert_frequency
from tests.ui.driving import control, keep_one_chip, markup, on_show, press, stroke, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_4 import pooled

MIRRORED = ("b1", "h7", "d5")
"""The same in the mirror that swaps the homes, but not after a half turn."""
EDGE = {square for square in SQUARES if set(square) & set("ah18")}
WORKED = {
    "8.bus-or-bike": lambda n, t: [n[0], n[0], n[0] ** 2, 1 - n[0], 1 - n[0], n[1], 1 - n[1]],
    "8.lift": lambda n, t: 1 - n[0] * (1 - n[0]) - (1 - n[0]) * (1 - n[1]),
}


@pytest.fixture
def editor():
    panel = pupil.opened(8, "editor")
    panel.luck = random.Random(8)
    return panel


def painter_of(panel):
    return next(widget for widget in on_show(panel) if isinstance(widget, LayoutPainter))


def paint(panel, *squares):
    for square in squares:
        stroke(painter_of(panel), board.centre(square))


def on_b4():
    late = position_after("a1", 30)
    return float(late["b4"] / (late["b4"] + late["d4"]))


def with_layout(squares):
    return pupil.edited(8, " ".join(LOPSIDED), squares)


def test_the_busiest_square_is_not_the_centre():
    shares = long_run()
    assert (shares["b4"], shares["a1"]) == (max(shares.values()), min(shares.values()))
    assert load(8).prediction.key.startswith("b4")
    assert "b4, with 1.88% of all landings. The centre gets 1.71%" in pupil.truth(load(8))


def test_the_percentages_in_the_prose():
    red = sum(Setup(8).run(10_000, seed=seed) for seed in range(5)) / 50_000
    assert red == pytest.approx(0.6, abs=0.01)  # The guide says “about”.
    whole = {percent(each, 0) for each in (round(red, 1), FAIR - TOLERANCE, FAIR + TOLERANCE)}
    walked = {percent(position_after("a1", 30)[square], 2) for square in ("a1", "b4", "d4")}
    assert pupil.typed_percentages(8) == whole | walked | {percent(on_b4())}


def test_the_game_is_the_one_that_is_simulated():
    assert (load(8).played.chips, load(8).played.turn_limit) == (set(LOPSIDED), LAYOUT_TURNS)


def test_all_of_it_follows_the_layout():
    chips = {"g8", "f8", "h7", "h6", "g7"}
    lesson = with_layout("g8, f8, h7, h6, G7")
    assert lesson.played.chips == chips
    assert "5 counters" in lesson.paper.needs
    assert int(re.search(r"Red wins about (\d+)%", lesson.paper.expect)[1]) < 47
    panel = pupil.opened(lesson, "editor")
    assert painter_of(panel).squares == chips
    assert "Keep 5 chips" in words(panel)


@pytest.mark.parametrize(
    ("layout", "advice"),
    [("d4 e5", "needs an unfair layout"), ("b2", "at least 2 chips"), ("a1 b2", "not on a1")],
)
def test_a_layout_that_spoils_the_story_is_refused(layout, advice):
    with pytest.raises(GameError, match=advice):
        with_layout(layout)


def test_long_moves_explain_it():
    assert moves_by_face("h4")[5].moves == ("b4",)
    centre, busiest = arrivals("d4"), arrivals("b4")
    assert centre[5] == centre[6] == 0
    assert sum(centre[steps] - busiest[steps] for steps in range(1, 5)) > 0
    for square in SQUARES[:32]:
        assert sum(arrivals(square).values()) == pytest.approx(long_run()[square])


@pytest.mark.parametrize(("start", "turns"), [("a1", 1), ("a1", 2), ("c6", 3), ("h4", 10)])
def test_the_routes_add_up_to_the_chance(start, turns):
    products = [there * step for _, there, step in routes(start, turns, "b4")]
    assert sum(products) == position_after(start, turns).chance("b4")
    assert products == sorted(products, reverse=True)


def test_the_walk_forgets_its_start():
    panel = pupil.opened(8, "chain")
    control(panel, "Turns").value = 2
    assert f"Total {float(position_after('a1', 2)['b4']):.2%}" in words(panel)
    control(panel, "Turns").value = 10
    assert "more than 0.001 percentage points" in words(panel)
    assert "1.88% on b4, b5, d2, d7, e2, e7, g4, g5;" in markup(panel)


def test_the_unfair_layout_has_a_symmetry_too_so_the_key_says_which_one_counts():
    mirrored = {"abcdefgh"[int(row) - 1] + str(ord(column) - 96) for column, row in LOPSIDED}
    assert mirrored == set(LOPSIDED) == set(load(8).played.chips)
    assert "looks the same from both homes" in load(8).good_answer


def test_symmetric_layouts_are_recognised_and_are_fair():
    assert all(map(is_symmetric, (*LAYOUTS.values(), MIRRORED, ("b1", "g8"))))
    assert not is_symmetric(LOPSIDED)
    assert_frequency(Setup(8, layout=MIRRORED).run(4000, seed=8), 4000, 0.5)


@pytest.mark.parametrize(
    ("chips", "wins", "games", "said"),
    [
        (LOPSIDED, 50, 100, "Too close to call"),
        (LOPSIDED, 30, 100, "favour Green"),
        (LOPSIDED, 5150, 10_000, "favour Red"),
        (LOPSIDED, 5050, 10_000, "Fair enough"),
        (MIRRORED, 62, 100, "false alarm"),
        (MIRRORED, 52, 100, "exactly fair"),
    ],
    ids=range(6),
)
def test_the_verdict_follows_the_interval(chips, wins, games, said):
    found = verdict(chips, proportion(wins, games))
    assert said in found
    assert not ("exactly fair" in found and "Too close" in found)


def test_the_first_layout_favours_red_and_can_be_repaired_with_as_many_chips(editor):
    control(editor, "Games").value = 10_000
    press(editor, "Test this layout")
    assert "favour Red" in words(editor)
    paint(editor, *sorted(LAYOUTS["centre"] ^ set(LOPSIDED)))
    assert "✓ This layout is symmetric" in words(editor)


@pytest.mark.parametrize("square", ["d4", "d5"])
def test_one_chip_does_not_do_the_job(editor, square):
    control(editor, "Square").value, control(editor, "Games").value = square, 10_000
    keep_one_chip(editor)
    press(editor, "Test this layout")
    assert "of 10,000 simulated games" in words(editor)
    assert "The job is to keep 16 chips, and your board has 1." in words(editor)
    assert not re.search("✓|Fair enough|exactly fair", words(editor))


def test_a_result_belongs_to_the_layout_that_was_tested(editor):
    assert "6 for Red, 2 for Green" in words(editor)
    press(editor, "Test this layout")
    assert "of 100 simulated games" in words(editor)
    paint(editor, "g7", "b2")
    assert "has not been tested yet" in words(editor)
    assert "simulated games" not in words(editor)
    assert "Test 1" in words(editor)
    press(editor, "Back to the first layout")
    assert "of 100 simulated games" in words(editor)


def test_a_repair_is_kept_when_the_first_layout_is_asked_for(editor):
    paint(editor, "g7")
    press(editor, "Back to the first layout")
    assert painter_of(editor).squares == set(LOPSIDED)
    buttons = next(
        w for w in on_show(editor) if control(editor, "Back to") in getattr(w, "children", ())
    )
    shown = list(on_show(editor))
    assert shown.index(editor.notice) == shown.index(buttons) + len(buttons.children) + 1
    assert words(editor).count("Your layout is kept") == 1
    press(editor, "Previous layout")
    assert painter_of(editor).squares == {*LOPSIDED, "g7"}


def test_a_refusal_stands_in_the_painter_until_the_next_stroke(editor):
    paint(editor, "h1")
    assert "No chips in the corners" in words(painter_of(editor))
    assert painter_of(editor).squares == set(LOPSIDED)
    paint(editor, "g7")
    assert "No chips in the corners" not in words(editor)


def test_the_rule_of_thumb_and_the_true_interval_give_the_same_evidence():
    for task in pupil.tasks(8, "evidence"):
        wins, games = map(int, re.findall(r"\d+", task.prompt.replace(",", "")))
        assert task.options["a"].right == (proportion(wins, games).low > 0.5)


def test_the_zone_answers_are_the_long_run_but_for_rounding():
    zones = LAYOUTS["centre"], set(SQUARES) - EDGE, EDGE
    for task, zone in zip(pupil.tasks(8, "zone"), zones, strict=True):
        assert f"the {len(zone)} " in task.prompt
        exact = sum(long_run()[square] for square in zone)
        leaves, enters = map(leaving_chance, (zone, set(SQUARES) - zone))
        assert enters / (leaves + enters) == pytest.approx(exact)
        assert task.answer == pytest.approx(exact, abs=0.005)
    assert (leaving_chance(["d4"]), leaving_chance(SQUARES)) == pytest.approx((1, 0))
    with pytest.raises(GameError, match="at least one square"):
        leaving_chance([])


def test_the_routes_answers_weigh_the_engines_steps():
    for task in pupil.tasks(8, "routes"):
        first, second, end = re.findall(r"\*\*(\w\d)\*\*", task.prompt)
        weight = Fraction(re.search(r"\d/\d", task.prompt)[0])
        steps = landing_chances(first)[end], landing_chances(second)[end]
        assert task.answer == weight * steps[0] + (1 - weight) * steps[1]


def test_the_worksheet_and_the_exit_question():
    ways, _ = load(8).paper.tasks.values()
    assert (
        "a1: 1 to 6, from 3 directions. b4: 1 to 6, from 8 directions. d4: 1 to 4, from 8" in ways
    )
    assert "from 18% to 82%" in load(8).good_answer


def test_the_cell_to_edit_gives_one_verdict():
    corner = pupil.challenged(8, lambda column, row: "chip" if column + row <= 7 else "empty")
    assert "favour Red" in corner
    everywhere = pupil.challenged(8, lambda column, row: "chip")
    assert "exactly fair" in everywhere
    assert not re.search("Too close|Fair enough|favour", everywhere)
    assert "put no chip on the board" in pupil.challenged(8, lambda column, row: "empty")


def test_a_class_sees_that_the_centre_is_not_the_busiest():
    exact = on_b4()

    def effect(results):
        return pooled(results).low > 0.5 and abs(pupil.pooled_share(results) - exact) < 0.017

    assert load(8).pooling.setup.exact() == pytest.approx(exact, abs=1e-5)
    assert pupil.classes_that_see(load(8), effect, classes=50) >= 0.9
