import base64
import re
from pathlib import Path

import ipywidgets
import pytest

from gamecore.classroom import Record, Result, Setup, read_dice, read_flicks, read_pool
from gamecore.ui.classroom import class_results, real_dice, real_flicks
from gamecore.ui.widgets import descendants
from tests.ui.driving import control, markup, press, words

ROOT = Path(__file__).parents[3]
A, B = Result(Setup(1), 13, 20, 1), Result(Setup(1), 25, 40, 2)
ODD = Result(Setup(1, dice=2), 9, 20, 4)
FLICKS = "name,distance,tries,hits\n<b>Zoë</b>,20,40,35\n=1+1,40,40,21\nBo,80,40,12\n"


def upload(panel, files):
    for index, (name, written) in enumerate(files.items(), 1):
        about = {
            "name": name,
            "size": len(written),
            "first": index == 1,
            "last": index == len(files),
        }
        panel.intake._handle_custom_msg(about, [memoryview(written.encode())])


def paste(panel, written):
    upload(panel, {None: written})


def saved(panel):
    return base64.b64decode(re.search(r'base64,([^"]+)', markup(panel))[1])


def test_the_pool_shows_its_figures_and_outlives_the_cell():
    paste(class_results(), f"Zoë: {A.code}\n{B.code} {ODD.code} R1-0DY0-Z87Y {A.code}")
    panel = class_results()
    for expected in (
        "Together: 38 of 60 (codes: 2) 63.3%",
        "50.7% to 74.4%",
        "31031/46656 ≈ 66.5%",
        "ask for it again: R1-0DY0-Z87Y",
        f"counted once: {A.code}",
        f"(dice: 2)): {ODD.code}",
    ):
        assert expected in words(panel)
    assert read_pool(saved(panel)).results == (A, B)
    control(panel, "Show the exact").value = False
    assert "66.5%" not in markup(panel)
    assert "polygon" not in markup(panel)


def test_choosing_taking_out_clearing_and_undoing():
    panel = class_results()
    paste(panel, f"{A.code} {B.code} {ODD.code}")
    control(panel, "In the picture").value = ODD.setup
    assert "9 of 20" in words(panel)
    press(panel, "Each pupil")
    press(panel, "Take out")
    assert "38 of 60" in words(panel)
    press(panel, "Start again")
    assert "appears here" in words(panel)
    press(panel, "Undo")
    assert "38 of 60" in words(panel)


def test_a_bad_file_among_good_ones_is_named_and_the_rest_stay():
    panel, record = class_results(), Record(1)
    record.answer("q", "<i>Six</i> dice?", "<b>1</b>", False)
    upload(panel, {"a.txt": A.code, "<b>x</b>.txt": "hello", "b.txt": record.as_text()})
    assert "<b>x</b>.txt – There is no result code" in words(panel)
    assert "Lesson 1: <i>Six</i> dice? 1 of 1 0 of 1" in words(panel)
    panel.intake._handle_custom_msg({"name": "big", "size": 10**9, "first": True, "last": True}, [])
    assert "more than 5 MB" in words(panel)
    assert "13 of 20" in words(panel)
    press(panel, "Undo")
    assert "appears here" in words(panel)


@pytest.mark.parametrize("lesson", [1, 2, 7, 8])
def test_a_rehearsal_is_labelled_and_never_mixes_with_real_codes(lesson):
    panel = class_results()
    paste(panel, A.code)
    control(panel, "Rehearse").value = lesson
    press(panel, "Try a simulated class")
    assert "Simulated class:" in words(panel)
    assert "(codes: 28)" in words(panel)
    rehearsed = saved(panel).decode()
    paste(panel, B.code)
    assert "Simulated class:" not in words(panel)
    upload(panel, {"pool.csv": rehearsed})
    assert "Simulated class:" in words(panel)
    press(panel, "End the simulation")
    assert "38 of 60" in words(panel)


@pytest.mark.parametrize(
    ("successes", "tries"), [(0, 1), (1, 1), (100_000, 100_000), (52_000, 100_000)]
)
def test_extreme_pools_still_draw(successes, tries):
    panel = class_results()
    paste(panel, Result(Setup(3, dice=1), successes, tries).code)
    assert "<svg" in markup(panel)


@pytest.mark.parametrize(
    ("lesson", "successes", "verdict"),
    [
        (1, 660, "lies inside"),
        (1, 630, "one class in twenty"),
        (1, 500, "further than chance alone"),
        (8, 510, "cannot show an unfair"),
        (8, 600, "evidence of an unfair"),
    ],
)
def test_the_verdict_follows_the_distance_from_the_exact_value(lesson, successes, verdict):
    panel = class_results()
    paste(panel, Result(Setup(lesson), successes, 1000).code)
    assert verdict in words(panel)


def test_dice_are_tapped_pasted_and_never_counted_twice():
    panel = real_dice()
    for face in "666":
        press(panel, face)
    assert "Rolls: 3. Fair dice are at least this far off 2.8% of the time" in words(panel)
    for _ in range(2):
        paste(panel, "face\tcount\n1\t29\n2\t32")
    assert "not added again" in words(panel)
    assert read_dice(saved(real_dice())).counts == (29, 32, 0, 0, 0, 3)
    press(panel, "Try a simulated class")
    assert "Rolls: 120" in words(panel)
    assert "base64" not in markup(panel)


def test_flicks_are_tapped_and_typed():
    panel = real_flicks()
    press(panel, "Hit")
    assert "Every flick hit" in words(panel)
    assert "fits best" not in words(panel)
    press(panel, "Miss")
    control(panel, "Distance").value = 60
    control(panel, "Tries").value, control(panel, "Hits").value = "10", "11"
    press(panel, "Add these")
    assert "more hits than tries" in words(panel)
    control(panel, "Hits").value = " 4"
    press(panel, "Add these")
    assert [(r.distance, r.tries, r.hits) for r in read_flicks(saved(panel))] == [
        (40, 2, 1),
        (60, 10, 4),
    ]


def test_a_table_of_flicks_keeps_names_as_text_and_counts_once():
    panel = real_flicks()
    for written in (FLICKS, FLICKS, FLICKS + "Cy,30,10,11", FLICKS + "Cy,30,10,7"):
        paste(panel, written)
    press(panel, "Each row")
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in markup(panel)
    assert [row.name for row in read_flicks(saved(panel))] == ["<b>Zoë</b>", "=1+1", "Bo", "Cy"]
    control(panel, "Row").value = 2
    press(panel, "Take out")
    assert "=1+1" not in words(panel)


def test_two_pupils_with_the_same_few_counts_both_count():
    flicks, dice = real_flicks(), real_dice()
    upload(flicks, dict.fromkeys("ab", "distance,tries,hits\n20,10,9\n40,10,6\n80,10,3"))
    upload(dice, dict.fromkeys("ab", "1,2,3,4,5,6\n2,2,2,2,1,3"))
    assert (len(read_flicks(saved(flicks))), read_dice(saved(dice)).rolls) == (6, 24)
    assert all("b – Added, though the same counts" in words(panel) for panel in (flicks, dice))


def test_the_game_uses_the_fitted_shooter_and_replaces_the_last():
    panel = real_flicks()
    paste(panel, "distance,tries,hits\n40,1000,400")
    press(panel, "Play High Noon")
    widgets = len(ipywidgets.widgets.widget._instances)
    press(panel, "Play High Noon")
    assert len(ipywidgets.widgets.widget._instances) <= widgets
    (game,) = (widget.game for widget in descendants(panel) if hasattr(widget, "game"))
    assert [shooter.aim_sd for shooter in game.rules.shooters] == [
        pytest.approx(5.27, abs=0.01)
    ] * 2


def test_the_page_that_pupils_may_open_links_to_no_other():
    notebook = (ROOT / "notebooks/teacher/real_data.ipynb").read_text(encoding="utf-8")
    links = re.findall(r"\]\((.)", notebook)
    assert links
    assert set(links) == {"#"}
