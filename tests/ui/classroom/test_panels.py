import base64
import re
from pathlib import Path

import ipywidgets
import pytest

from gamecore.classroom import Record, Result, Setup, read_dice, read_flicks, read_pool
from gamecore.ui.classroom import class_results, real_dice, real_flicks
from gamecore.ui.kit.widgets import descendants
from tests.classroom.files import lines, workbook, zipped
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
        panel.intake._handle_custom_msg(about, [memoryview(lines(written))])


def paste(panel, written):
    upload(panel, {None: written})


def pick(panel, label, wording):
    menu = control(panel, label)
    menu.label = next(shown for shown, _ in menu.options if shown.startswith(wording))


def saved(panel):
    return base64.b64decode(re.search(r'base64,([^"]+)', markup(panel))[1])


def test_the_pool_shows_its_figures_and_outlives_the_cell():
    paste(class_results(), f"Zoë: {A.code}\n{B.code} {ODD.code} R1-0DY0-Z87Y {A.code}")
    panel = class_results()
    control(panel, "Show the exact").value = True
    assert not re.search("95%|logarithmic", words(panel))
    assert "a dot for each pupil" in words(panel)
    control(panel, "Go further").value = True
    for expected in (
        "Together: 38 of 60 (pupils: 2) 63.3%",
        "50.7% to 74.4%",
        "31031/46656 ≈ 66.5%",
        "ask for it again: R1-0DY0-Z87Y",
        f"counted once: {A.code}",
        f"(dice: 2)): {ODD.code}",
    ):
        assert expected in words(panel)
    assert read_pool(saved(panel)).received == (A, B, ODD)


def test_the_answer_is_hidden_until_the_teacher_shows_it_for_this_experiment():
    def answer_in_sight():
        return [bool(re.search(p, markup(panel))) for p in ("66.5%|30.6%", "polygon", "lies")]

    panel = class_results()
    box = control(panel, "Show the exact")
    paste(panel, A.code)
    control(panel, "Go further").value = True
    press(panel, "Try a simulated class")
    box.value = True
    paste(panel, f"{A.code} {B.code} {ODD.code}")
    assert answer_in_sight() == [False] * 3
    box.value = True
    paste(panel, Result(Setup(1), 12, 20, 9).code)
    assert answer_in_sight() == [True] * 3
    control(panel, "In the picture").value = ODD.setup
    assert answer_in_sight() == [False] * 3


def test_a_zip_of_answer_files_is_read_and_what_was_taken_out_stays_out():
    panel, files = class_results(), {"__MACOSX/7b/._a.txt": b"\0\5", "7b/.DS_Store": b"\0\0"}
    for result in (A, B):
        record = Record(1)
        record.write("code", "Your code", result.code)
        files[f"7b/{record.file_name}"] = record.as_text()
    paste(panel, B.code)
    press(panel, "Each pupil")
    press(panel, "Take out")
    upload(panel, {"7b.zip": zipped(files | {"7b/": "", "7b/note.txt": "hello"})})
    assert "2 files were read. 7b/note.txt – There is no result code" in words(panel)
    assert "DS_Store" not in words(panel)
    assert "Together: 13 of 20" in words(panel)
    press(panel, f"Put back {B.code}")
    assert "Together: 38 of 60" in words(panel)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({str(n): "" for n in range(1_001)}, "more than 1,000 files"),
        ({"a": " " * 5_000_001}, "more than 5 MB"),
        ({"__MACOSX/._a": "x"}, "nothing in it"),
        ({"inner.zip": zipped({"a.txt": A.code})}, "unpack it first"),
    ],
)
def test_a_zip_past_the_limits_is_refused(files, cause):
    panel = class_results()
    upload(panel, {"7b.zip": zipped(files)})
    assert cause in words(panel)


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
    assert "Six" not in words(panel)  # This page is on the projector.
    press(panel, "Which questions were hard?")
    assert "First steps 5, not in this version <i>Six</i> dice? 1 of 1 0 of 1" in words(panel)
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
    for _ in range(8):
        press(panel, "Skip ahead")
    assert "Simulated class:" in words(panel)
    assert "(pupils: 28)" in words(panel)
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
    control(panel, "Show the exact").value = control(panel, "Go further").value = True
    assert verdict in words(panel)


def test_dice_are_tapped_and_pasted():
    panel = real_dice()
    for face in "666":
        press(panel, face)
    assert "Rolls: 3. Fair dice are at least this far off 2.8% of the time" in words(panel)
    paste(panel, "face\tcount\n1\t29\n2\t32")
    assert "Not counted yet" in words(panel)
    assert "Rolls: 3." in words(panel)
    pick(panel, "Faces of the die", "6")
    assert "Rolls: 3." in words(panel)
    pick(panel, "This table", "Add it")
    assert read_dice(saved(real_dice())).counts == (29, 32, 0, 0, 0, 3)
    press(panel, "Try a simulated class")
    assert "Rolls: 120" in words(panel)
    assert "base64" not in markup(panel)


def test_flicks_are_tapped_and_typed():
    panel = real_flicks()
    press(panel, "Hit")
    assert "Every flick hit" in words(panel)
    assert "fits best" not in words(panel)
    with pytest.raises(AssertionError):
        control(panel, "Play High Noon")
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


def test_a_table_of_flicks_keeps_names_as_text_and_shows_what_was_read():
    panel = real_flicks()
    paste(panel, f"Class 7b\n{FLICKS}Cy,30,10,11")
    assert "Row 6: 11 hits in 10 tries" in words(panel)
    paste(panel, f"Class 7b\n{FLICKS}Cy,30,10,7\nTotal,,130,75")
    pick(panel, "This table", "Replaces 1.")
    assert "Not counted yet" not in words(panel)
    assert "Used: rows 3–6 in columns A–D." in words(panel)
    assert "Left out: row 7. It holds totals." in words(panel)
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in markup(panel)
    press(panel, "Read this table another way")
    pick(panel, "One row", "Row 4")
    press(panel, "Leave it out")
    assert [row.name for row in read_flicks(saved(panel))] == ["<b>Zoë</b>", "Bo", "Cy"]
    press(panel, "Count it")
    assert len(read_flicks(saved(panel))) == 4


def test_the_teacher_says_which_column_is_what_and_can_change_her_mind():
    panel = real_flicks()
    paste(panel, "cm,good,bad / 20,9,1 / 40,7,13")
    assert "Say below what each column holds." in words(panel)
    assert "20 9 1" in words(panel)
    pick(panel, "Column A: cm", "Distances")
    pick(panel, "Column B: good", "Hits")
    press(panel, "Read it this way")
    assert "Choose one column of distances." in words(panel)
    pick(panel, "Column C: bad", "Misses")
    assert "Not counted yet" in words(panel)
    press(panel, "Read it this way")
    assert "Flicks: 30. Hits: 16." in words(panel)
    press(panel, "Read this table another way")
    pick(panel, "Column B", "Hit or miss")
    pick(panel, "Column C", "Not used")
    press(panel, "Read it this way")
    assert "Row 2: under 'good' there must be 1 or 0" in words(panel)
    press(panel, "Undo")
    assert "Flicks: 30. Hits: 16." in words(panel)
    assert control(panel, "Column C").label == "Misses"


@pytest.mark.parametrize(
    ("meaning", "counts"), [("How often 1", (3, 4, 4, 1, 6, 5)), ("Rolls", (1, 0, 1, 2, 1, 1))]
)
def test_one_choice_can_be_carried_on_over_the_next_columns(meaning, counts):
    panel = real_dice()
    paste(panel, "3,4,4,1,6,5,,23")
    pick(panel, "Column A", meaning)
    press(panel, "And so on")
    press(panel, "Read it this way")
    assert read_dice(saved(panel)).counts == counts
    assert "Not used: column H." in words(panel)


SHEET = "Name,1,2,3,4,5,6 / Ada,4,6,3,5,7,5 / Ben,5,6,4,5,7,3"


@pytest.mark.parametrize(
    ("first", "again", "rolls"),
    [
        (SHEET, SHEET, 60),
        (SHEET, f"{SHEET} / Cem,5,5,4,6,2,8", 90),
        (SHEET, SHEET.replace("7,3", "7,2"), 59),
        (SHEET, SHEET.replace("7,3", "7,0") + " / Cem,6,6,6,6,5,1", 87),
        ("3,4,4,1,6,5,5,2", "3,4,4,1,6,5,5,2,6,6", 10),
        ("1,2,3,4,5,6 / 9,12,7,10,14,8", "1,2,3,4,5,6 / 19,22,17,20,24,18", 120),
    ],
)
def test_a_sheet_that_comes_again_is_never_counted_twice_unasked(first, again, rolls):
    panel = real_dice()
    paste(panel, first)
    before = saved(panel)
    paste(panel, again)
    assert saved(panel) == before
    pick(panel, "This table", "Replaces 1.")
    assert read_dice(saved(panel)).rolls == rolls
    assert "1. Pasted text" not in words(panel)


def test_the_same_file_is_not_added_again_and_any_other_is_asked_about():
    panel, other = real_dice(), "Name,1,2,3,4,5,6 / Cem,14,4,13,5,6,18"
    for _ in range(2):
        upload(panel, {"7b.csv": SHEET})
    assert "not added again" in words(panel)
    upload(panel, {"7c.csv": other})
    assert "add to your results, or replace some?" in words(panel)
    assert control(panel, "This table").label == "Choose…"
    assert read_dice(saved(real_dice())).rolls == 60
    pick(panel, "This table", "Add it")
    assert read_dice(saved(panel)).rolls == 120
    upload(panel, {"dice.csv": saved(panel)})
    pick(panel, "This table", "Replaces everything")
    assert read_dice(saved(panel)).rolls == 120


def test_replacing_keeps_the_old_table_until_the_new_one_is_read():
    panel = real_dice()
    upload(panel, {"7b.csv": SHEET})
    paste(panel, "9,1,7,10,14,9")
    pick(panel, "Column A", "How often 1")
    press(panel, "And so on")
    press(panel, "Read it this way")
    assert read_dice(saved(panel)).rolls == 60
    pick(panel, "This table", "Replaces 1. 7b.csv")
    assert read_dice(saved(panel)).rolls == 50
    press(panel, "Remove")
    assert "appears here" in words(panel)


def test_many_files_are_added_at_once_but_for_a_twin():
    panel = real_flicks()
    files = {f"{n}.csv": f"distance,tries,hits / 20,10,{n}" for n in range(4)}
    upload(panel, files | {"copy.csv": files["2.csv"]})
    assert len(read_flicks(saved(panel))) == 1
    pick(panel, "Look at", "2.")
    pick(panel, "This table", "Add all 3")
    assert len(read_flicks(saved(panel))) == 4
    pick(panel, "This table", "Add it")
    assert [row.hits for row in read_flicks(saved(panel))] == [0, 1, 2, 3, 2]


def test_a_waiting_table_does_not_count_when_its_rival_is_removed():
    panel = real_dice()
    upload(panel, {"a.csv": SHEET, "b.csv": SHEET})
    pick(panel, "Look at", "1.")
    press(panel, "Remove")
    assert panel.real.values == []
    pick(panel, "This table", "Add it")
    assert read_dice(saved(panel)).rolls == 60


def test_each_sheet_of_a_workbook_can_be_brought_in():
    panel, faces = real_dice(), [1, 2, 3, 4, 5, 6]
    book = workbook([faces, [9, 12, 7, 10, 14, 8]], [faces, [4, 6, 3, 5, 7, 5]])
    for sheet in ("Sheet", "Sheet1"):
        upload(panel, {"7b.xlsx": book})
        pick(panel, "Sheet", sheet)
    pick(panel, "This table", "Add it")
    assert read_dice(saved(panel)).rolls == 90


def test_different_dice_are_kept_apart_and_all_are_saved():
    panel = real_dice()
    press(panel, "6")
    paste(panel, "die,result / d20,17 / d20,3")
    pick(panel, "This table", "Add it")
    press(panel, "20")
    assert "Rolls: 3." in words(panel)
    assert "Rolls of a die with 6 faces: 1." in words(panel)
    assert [read_dice(saved(panel), sides=n).rolls for n in (6, 20)] == [1, 3]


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
