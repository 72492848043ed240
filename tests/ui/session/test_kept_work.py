"""A pupil's work across reloads, breaks, tabs and pupils."""

import re
import shutil
import time
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import ipywidgets
import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.classroom.school.seats import BREAK_SECONDS
from gamecore.ui import lab, my_work, play
from gamecore.ui.classroom import class_results, collector, real_dice, real_flicks
from gamecore.ui.kit.intake import Intake
from gamecore.ui.kit.notebook_cell import Bridge
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_panels import FLICKS, ODD, A, B, paste, pick, upload
from tests.ui.driving import control, keep_one_chip, markup, on_show, press, words
from tests.ui.lessons import pupil

STORED = Path(__file__).parents[2] / "classroom/fixtures/store-1"
GAMES = [run_for_it.Rules(), high_noon.Rules(players=3), chipsy_king.Rules()]


def make_moves(table, count=7):
    if "Friends or a bot?" in words(table):
        press(table, "Against a bot")
    for at in range(0 if table.game.state.winners else count):
        offered = [w for w in on_show(table) if "gc-move" in w._dom_classes and not w.disabled]
        offered[at % len(offered)].click()


def begin(steps, text="1/7"):
    pupil.predict(steps["prediction"], 1)
    for name in list(steps)[1 : list(steps).index("frequency")]:
        steps[name]._go_on()
    pupil.answer(steps["frequency"], text)


def file_of(steps):
    link = re.search('href="data:text/plain;charset=utf-8,(.*?)"', markup(steps["prediction"]))
    return unquote(link[1]).encode()


def bring(steps, content):
    intake = next(w for w in on_show(steps["prediction"]) if isinstance(w, Intake))
    intake._handle_custom_msg({"name": "a.txt", "size": len(content)}, [memoryview(content)])


@pytest.mark.parametrize("rules", GAMES)
def test_a_game_comes_back_with_its_seats_options_dice_and_undo(school, rules):
    table = school.tab().open(play, rules)
    control(table, "Players").value = 4
    press(table, "Who plays")
    control(table, "Name 1").value = "<b>Zoë</b>"
    control(table, "Coach").value = True
    make_moves(table)
    again = school.tab().open(play, rules)
    assert (again.game.rules.players, again.game.states) == (4, table.game.states)
    assert again.game.history == table.game.history != ()
    assert (again._match.names, control(again, "Coach").value) == (table._match.names, True)
    assert again.game._dice.roll(9) == table.game._dice.roll(9)
    press(again, "Undo")
    assert school.tab().open(play, rules).game.states == again.game.states


def test_shots_that_were_entered_come_back_with_the_same_dice(school):
    table = school.tab().open(play, high_noon.Rules(discs=20), seats=["A", "B"], first=0)
    for hit, face in ((1, 3), (0, None), (None, None), (0, None)):
        table._match.move(lambda game, hit=hit, face=face: game.record(hit, 1, face=face))
        table._match.carry_on()
    again = school.tab().open(play, high_noon.Rules(discs=20), seats=["A", "B"], first=0)
    assert (len(again.game.history), again.game.states) == (4, table.game.states)


def test_a_game_that_waits_behind_a_new_one_and_a_painted_layout_come_back(school):
    table = school.tab().open(play, chipsy_king.Rules())
    make_moves(table)
    states = table.game.states
    press(table, "More options")
    keep_one_chip(table)
    control(table, "Our presets").value = "junior"
    again = school.tab().open(play, chipsy_king.Rules())
    control(again, "Our presets").value = "own"
    assert again.game.rules.chips == {"d4"}
    press(again, "Back to my game")
    assert again.game.states == states


def test_a_labs_layout_and_a_lessons_layout_and_bot_come_back(school):
    def figures():
        tab = school.tab()
        made = [tab.lesson(n, replace(load(n), open_all=True)) for n in (7, 8)]
        editor = next(p for p in made[1].values() if "Tap or drag" in words(p))
        return tab.open(lab, chipsy_king.Rules()), made[0]["bot"], editor

    study, bot, editor = figures()
    control(study, "Question").index = 1
    press(study, "More options")
    for panel in (study, editor):
        keep_one_chip(panel)
    press(editor, "Test this layout")
    control(bot, "Usually bank at").value = 4
    again = figures()
    assert again[0]._settings.rules.chips == {"d4"}
    assert (words(again[1]), words(again[2])) == (words(bot), words(editor))


def test_two_tables_alike_are_two_games_and_a_seeded_one_is_not_kept(school):
    def tables():
        tab = school.tab()
        return [tab.open(play, GAMES[0], **options) for options in ({}, {}, {"seed": 1})]

    first = tables()
    for table in first[1:]:
        make_moves(table, 2)
    assert [bool(table.game.history) for table in tables()] == [False, True, False]


def test_two_tabs_follow_each_others_game_and_text(school):
    one, other = school.tab(), school.tab()
    pages = [tab.lesson(1, replace(load(1), open_all=True)) for tab in (one, other)]
    tables = [next(w for w in on_show(page["play"]) if hasattr(w, "game")) for page in pages]
    make_moves(tables[0], 3)
    control(pages[0]["exit"], "In your own").value = "First half"
    pupil.answer(pages[0]["frequency"], "1/7")
    other.look()
    tables[1] = next(w for w in on_show(pages[1]["play"]) if hasattr(w, "game"))
    assert tables[1].game.states == tables[0].game.states
    assert words(pages[1]["frequency"]) == words(pages[0]["frequency"])
    control(pages[1]["exit"], "In your own").value += ", second half"
    one.look()
    assert control(pages[0]["exit"], "In your own").value == "First half, second half"


@pytest.mark.parametrize("upset", ["restart", "let_a_break_pass"])
def test_the_page_asks_before_it_shows_work_and_the_first_pupil_gets_theirs_back(school, upset):
    first = school.tab(role="")
    steps = first.lesson(1)
    begin(steps, "1/77")
    make_moves(first.open(play, GAMES[0]), 2)
    name, shown = first.name, words(steps["frequency"])
    assert "Locked in" in words(school.tab(role="").lesson(1)["prediction"])

    getattr(school, upset)()
    tab, game_tab = school.tab(role=""), school.tab(role="")
    steps, table = tab.lesson(1), game_tab.open(play, GAMES[0])
    for panel in (*steps.values(), table):
        assert words(panel).startswith("Who is working here?")
        assert not re.search("Locked in|Question|Player|data:", markup(panel))
    press(steps["prediction"], "I am someone else")
    game_tab.look()
    assert game_tab.name == tab.name != name
    assert (table.game.history, words(steps["frequency"])) == ((), "")
    pupil.predict(steps["prediction"], 0)

    press(steps["prediction"], "Not you?")
    press(steps["prediction"], f"I am {name}")
    game_tab.look()
    assert (words(steps["frequency"]), bool(table.game.history)) == (shown, True)
    assert control(steps["frequency"], "Your answer").value == "1/77"


def test_an_open_page_asks_after_a_break_but_not_while_it_is_in_use(school, monkeypatch):
    tab = school.tab(role="")
    steps = tab.lesson(1)
    begin(steps)
    now = time.time()
    for minutes in range(5, 31, 5):
        monkeypatch.setattr("time.time", lambda minutes=minutes: now + 60 * minutes)
        tab.look()
        steps["frequency"]._answer_page(None, {"touched": True}, [])
        assert "Locked in" in words(steps["prediction"])
    school.let_a_break_pass()
    tab.look()
    assert "Locked in" not in words(steps["prediction"])
    press(steps["prediction"], f"Continue as {tab.name}")
    assert "Locked in" in words(steps["prediction"])
    assert f"BREAK_MS = {BREAK_SECONDS * 1000:_}" in Bridge._esm


def test_a_pupil_with_no_work_is_not_asked(school):
    name = (tab := school.tab(role=""), tab.lesson(1))[0].name
    school.restart()
    assert f"You are {name}." in words(school.tab(role="").lesson(1)["prediction"])


def test_pupil_after_pupil_leaves_no_widgets_behind(school):
    steps, counts = school.tab(role="").lesson(1), []
    for _ in range(2):
        pupil.predict(steps["prediction"])
        press(steps["play"], "Continue")
        press(steps["prediction"], "Not you?")
        press(steps["prediction"], "I am someone else")
        counts.append(len(ipywidgets.widgets.widget._instances))
    assert counts[0] == counts[1]


def test_a_file_from_home_is_loaded_and_nothing_that_was_here_is_lost(school):
    at_home = school.tab("home", "", "voila")
    begin(steps := at_home.lesson(1))
    control(steps["frequency"], "Your answer").value = "1/8"
    there = (tab := school.tab()).lesson(1)
    for content, said in ((b"hello", "no answer file"), (file_of(steps), "Your file is loaded")):
        bring(there, content)
        assert said in words(there["prediction"])
    assert words(there["frequency"]) == words(steps["frequency"])
    assert control(there["frequency"], "Your answer").value == "1/8"
    pupil.answer(there["frequency"], "1/9")
    bring(there, file_of(steps))
    assert b"Wrong: 1/9" in file_of(there)
    assert f"Answer: {tab.name}\n".encode() in file_of(there)
    bring(other := tab.lesson(2), file_of(steps))
    assert "from “First steps 5" in words(other["prediction"])


def test_a_file_with_another_sheet_joins_the_work_that_is_here(school):
    sheets = [school.tab(device, "", "voila").lesson(1) for device in ("home", "library")]
    for steps, question in zip(sheets, load(1).questions, strict=False):
        pupil.predict(steps["prediction"])
        for step in list(steps.values())[1:-1]:
            step._go_on()
        step = steps[question.id]
        pupil.answer(step, pupil.right_answer(step.place(question).task))
    bring(sheets[1], file_of(sheets[0]))
    assert "You have 2 of" in words(sheets[1]["finish"])


def test_a_pupil_of_a_class_gets_all_their_work_at_another_tablet_and_nobody_else_does(school):
    first = school.tab()
    begin(steps := first.lesson(1))
    make_moves(table := first.open(play, GAMES[0]), 2)
    shown = words(steps["frequency"])
    school.let_a_break_pass()
    first.look()
    assert words(steps["prediction"]) == "Who is working here? Sign in"
    assert not [w for w in on_show(steps["prediction"]) if isinstance(w, ipywidgets.Button)]
    school.sign_in("other", first.here.pupil)
    tab = school.tab("other")
    assert words(tab.lesson(1)["frequency"]) == shown
    assert tab.open(play, GAMES[0]).game.states == table.game.states


def test_a_pupil_who_is_moved_into_a_class_is_no_longer_offered(school):
    begin(steps := (tab := school.tab(role="")).lesson(1))
    moved = school.pupils.move(tab.here.pupil.key, school.classes.current_or_first().key)
    tab.look()
    assert not re.search(f"Locked in|{moved.name}", words(steps["prediction"]))


def test_on_the_site_a_shared_device_opens_work_only_for_its_code(school):
    tab = school.tab("local", "", "site")
    steps = tab.lesson(1)
    page, first = steps["prediction"], tab.here.pupil
    assert re.search(f"is this device yours alone.*{first.code}", words(page))
    press(page, "Others use it")
    begin(steps)
    school.let_a_break_pass()
    tab.look()
    assert not re.search(f"{first.name}|{first.code}", words(page))
    assert [w.description for w in on_show(page) if isinstance(w, ipywidgets.Button)] == [
        "Sign in",
        "I am new here",
    ]
    press(page, "I am new here")
    press(page, "It is mine alone")
    pupil.predict(page)
    second = tab.name
    press(page, "Not you?")
    for typed, said in ((first.code[:-1], "not a personal code"), (first.code.upper(), first.name)):
        control(page, "I have a personal code").value = typed
        press(page, "Sign in")
        assert said in words(page)
    assert control(steps["frequency"], "Your answer").value == "1/7"
    press(page, "Not you?")
    control(page, f"I am {second}")


def test_text_that_the_page_reports_counts_even_if_its_box_never_sent_it(school):
    steps = school.tab().lesson(1, replace(load(1), open_all=True))
    entry = f"{steps['exit'].session.record.sheet}-exit"
    steps["exit"]._answer_page(None, {"typed": {entry: "Late", "7-exit": "Not mine"}}, [])
    assert steps["exit"].session.record.written["exit"].answer == "Late"


def test_the_start_page_shows_progress(school):
    tab = school.tab(role="")
    page = tab.open(my_work)
    assert "shows up here" in words(page)
    steps = tab.lesson(1)
    begin(steps)
    tab.look()
    at = list(steps).index("frequency") + 1
    assert f"First steps 5: Can I even start? – at step {at}" in words(page)
    task = load(1).questions[0].task(steps["exit"].session.record.sheet)
    pupil.answer(steps["frequency"], pupil.right_answer(task))
    for step in list(steps.values())[at - 1 : -1]:
        step._go_on()
    tab.look()
    assert "✓ finished, 1 question right" in words(page)


def test_a_damaged_game_is_set_aside_and_the_table_says_so(school):
    tab = school.tab()
    table = tab.open(play, GAMES[0])
    make_moves(table, 1)
    piece = table._autosave.piece
    school.store.write(*piece, school.store.read(*piece).replace(b'"roll"', b'"cheat"'))
    again = school.tab().open(play, GAMES[0])
    assert ("starts afresh" in words(again), again.game.history) == (True, ())
    assert any("unread" in name for name in school.store.listing(tab.here.pupil.key))


def fill_the_teachers_pages(tab):
    pool, dice, flicks = (tab.open(make) for make in (class_results, real_dice, real_flicks))
    paste(pool, f"{A.code} {B.code} {ODD.code} R1-0DY0-Z87Y")
    press(pool, "Each pupil")
    press(pool, "Take out")
    press(dice, "6")
    upload(dice, {"7b.csv": "Würfe;1;2;3;4;5;6\n10;1;2;3;1;2;1\n20;3;4;4;3;3;3\n30;5;5;6;4;5;5\n"})
    pick(dice, "The counts are", "Running totals")
    pick(dice, "This table", "Add it")
    for name in ("a.csv", "a (1).csv"):
        upload(flicks, {name: FLICKS})
    press(flicks, "Hit")
    return pool, dice, flicks


@pytest.mark.parametrize("role", ["teacher", ""])
def test_pools_and_tables_come_back_with_their_answers_and_open_questions(school, role):
    before = fill_the_teachers_pages(school.tab(role=role))
    collector.kept.clear()
    tab = school.tab(role=role)
    pool, dice, flicks = (tab.open(make) for make in (class_results, real_dice, real_flicks))
    assert pool.real == before[0].real
    assert "Rolls: 31." in words(dice)
    assert flicks.real.values == before[2].real.values
    assert "add to your results, or replace some?" in words(flicks)
    assert all(control(panel, "Undo").disabled for panel in (pool, dice, flicks))


def test_a_store_of_format_1_opens_whole(school):
    shutil.copytree(STORED, school.store.folder)
    school.sign_in("tablet", school.pupils.get("96efd4fbb176daa0"))
    tab = school.tab()
    tables = [tab.open(play, rules) for rules in GAMES]
    assert [table.game.state for table in tables] == eval(
        (STORED / "states.txt").read_text(),
        {"run_for_it": run_for_it, "high_noon": high_noon, "chipsy_king": chipsy_king},
    )
    assert control(tab.lesson(1)["frequency"], "Your answer").value == "1/7"
    teacher = school.tab("laptop", "teacher")
    assert "Rolls: 31." in words(teacher.open(real_dice))
    assert len(teacher.open(real_flicks).real.uploads) == 2
    assert "Together: 13 of 20" in words(teacher.open(class_results))
    assert not school.store.rows("SELECT * FROM work WHERE name LIKE '%unread%'")
