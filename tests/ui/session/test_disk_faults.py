"""Pages while the disk is full, gone or locked, and when the store is damaged."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import read_record
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.folder import FolderStore
from gamecore.hosts.app.store_upkeep import opened_store
from gamecore.ui import my_work, play
from gamecore.ui.classroom import class_progress, class_results, real_dice
from gamecore.ui.lessons import practice
from tests.classroom.stores import (
    DAMAGE,
    about,
    contents,
    full_disk,
    held_lock,
    lay_out,
    missing_disk,
    needs_processes,
)
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.session.test_kept_work import GAMES, begin, make_moves

pytestmark = needs_processes
FAULTS = {"full": lambda _: full_disk(), "missing": missing_disk, "locked": held_lock}
OUT_OF_REACH, GO_BACK = "The saved work is out of reach", "Go back to the backup of"


def tries(school, tab):
    sheet = read_record(school.store.read(tab.here.pupil.key, "lesson-1"))
    return [each.typed for each in sheet.questions["frequency"].tries]


@pytest.mark.parametrize("role", ["pupil", ""])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_lesson_and_a_game_keep_their_work_say_so_and_save_when_they_can(school, fault, role):
    tab = school.tab(role=role)
    steps, table = tab.lesson(1), tab.open(play, GAMES[0])
    begin(steps)
    with FAULTS[fault](school.store.folder):
        pupil.answer(steps["frequency"], "1/8")
        make_moves(table, 3)
        tab.look()
        for panel in (steps["frequency"], table):
            assert "cannot be saved just now" in words(panel)
        pupil.answer(steps["frequency"], "1/9")
    tab.look()
    for panel in (steps["frequency"], table):
        assert "Your work is saved again" in words(panel)
    assert tries(school, tab) == ["1/7", "1/8", "1/9"]
    assert school.tab(role=role).open(play, GAMES[0]).game.history == table.game.history != ()


def test_a_page_outlives_the_disk_that_has_its_whole_working_folder(school, tmp_path_factory):
    tab = school.tab()
    begin(steps := tab.lesson(1))
    folder, away = Path.cwd(), tmp_path_factory.mktemp("away") / "work"
    shutil.copytree(folder, away)
    shutil.rmtree(folder)
    pupil.answer(steps["frequency"], "1/8")
    tab.here.look()
    assert "cannot be saved just now" in words(steps["frequency"])
    away.rename(folder)
    tab.here.look()
    assert tries(school, tab) == ["1/7", "1/8"]


@pytest.mark.parametrize("role", ["pupil", ""])
def test_a_pupil_whose_first_save_fails_is_the_same_after_a_break(school, role):
    tab = school.tab(role=role) if role else None
    with full_disk():
        tab = tab or school.tab(role=role)
        steps = tab.lesson(1)
        begin(steps)
        who = tab.here.pupil
        school.let_a_break_pass()
        tab.look()
        assert tab.here.pupil == who
        assert "/who" not in markup(steps["prediction"]) or not tab.here.asking
    tab.look()
    assert school.pupils.get(who.key).name == who.name
    assert tries(school, tab) == ["1/7"]


@pytest.mark.parametrize("role", ["pupil", ""])
@pytest.mark.parametrize("fault", ["missing", "locked"])
@pytest.mark.parametrize("knows_pupil", [False, True])
def test_a_failed_read_shows_no_blank_sheet_and_no_write_follows(school, fault, role, knows_pupil):
    first = school.tab(role=role)
    begin(first.lesson(1))
    make_moves(played := first.open(play, GAMES[0]), 3)
    before, tab = school.store.listing(first.here.pupil.key), school.tab(role=role)
    tab.here.store.exists = True
    if knows_pupil:
        tab.here.needs_pupil()
    with FAULTS[fault](school.store.folder):
        steps, table = tab.lesson(1), tab.open(play, GAMES[0])
        others = tab.open(practice), tab.open(my_work), tab.open(real_dice)
        tab.look()
        for panel in (steps["prediction"], table, *others):
            assert words(panel).startswith(OUT_OF_REACH)
            assert "Lock in" not in words(panel)
    tab.look()
    assert control(steps["frequency"], "Your answer").value == "1/7"
    assert table.game.history == played.game.history
    assert [text for text in map(words, (table, *others)) if "saved work" in text] == []
    assert school.store.listing(first.here.pupil.key).items() >= before.items()


@pytest.mark.parametrize("make", [class_progress, class_results, real_dice])
@pytest.mark.parametrize("fault", ["missing", "locked"])
def test_her_pages_show_no_empty_class_while_the_store_is_out_of_reach(school, make, fault):
    begin(school.tab().lesson(1))
    press(school.tab(role="teacher").open(real_dice), "6")
    shown, tab = words(school.tab(role="teacher").open(make)), school.tab(role="teacher")
    with FAULTS[fault](school.store.folder):
        page = tab.open(make)
        tab.look()
        assert words(page).startswith(OUT_OF_REACH)
    tab.look()
    assert (words(page), len(school.classes.all())) == (shown, 1)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("role", ["teacher", ""])
def test_she_is_offered_the_backup_and_an_open_lesson_gives_back_what_that_lacks(
    school, damage, role
):
    tab = school.tab()
    steps, table = tab.lesson(1), tab.open(play, GAMES[0])
    begin(steps)
    make_moves(table, 1)
    school.store.back_up_if_due()
    pupil.answer(steps["frequency"], "1/8")
    DAMAGE[damage](school.store.path)
    tab.look()
    late = tab.open(practice)
    assert words(late).startswith(OUT_OF_REACH)
    with pytest.raises(AssertionError):
        control(late, GO_BACK)
    hers = school.tab(role=role)
    page = hers.open(class_progress) if role else hers.lesson(2)["prediction"]
    hers.look()
    assert "damaged or missing" in words(page)
    press(page, GO_BACK)
    assert "damaged" not in words(page)
    tab.look()
    assert tries(school, tab) == ["1/7", "1/8"]
    assert "reach" not in words(late)


def test_an_open_game_gives_back_the_moves_that_the_backup_lacks(school):
    tab = school.tab()
    table = tab.open(play, GAMES[0])
    make_moves(table, 1)
    school.store.back_up_if_due()
    make_moves(table, 3)
    history = table.game.history
    DAMAGE["emptied"](school.store.path)
    tab.look()
    school.store.go_back_to(school.store.last_good_backup())
    tab.look()
    assert school.tab().open(play, GAMES[0]).game.history == history


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_pupil_who_is_in_no_backup_does_not_lose_the_open_lesson(school, has_backup):
    school.sign_in("tablet")
    school.sign_in("other tablet")
    if has_backup:
        school.store.back_up_if_due()
    school.sign_in("tablet")
    tab = school.tab()
    begin(tab.lesson(1))
    who = tab.here.pupil
    DAMAGE["emptied"](school.store.path)
    tab.look()
    school.store.go_back_to(school.store.last_good_backup())
    tab.look()
    assert (school.pupils.get(who.key), tries(school, tab)) == (who, ["1/7"])
    assert (tab.here.pupil, tab.here.asking) == (who, False)
    assert Device(school.store, "other tablet").signed_in() is None


@pytest.mark.parametrize("waiting", [False, True])
def test_a_late_tap_after_deletion_writes_nothing(school, waiting):
    tab, hers = school.tab(), school.tab(role="teacher")
    steps, table, dice = tab.lesson(1), tab.open(play, GAMES[0]), hers.open(real_dice)
    begin(steps, "1/7777")
    if waiting:
        with full_disk():
            pupil.answer(steps["frequency"], "2/7777")
    gone = {school.classes.current().key, tab.here.pupil.key}
    school.classes.delete(school.classes.current().key)
    pupil.answer(steps["frequency"], "3/7777")
    make_moves(table, 1)
    press(dice, "6")
    tab.look()
    assert school.store.rows("SELECT * FROM work") == []
    assert not any(school.pupils.get(key) or school.classes.get(key) for key in gone)
    assert b"/7777" not in b"".join(contents(school.store.folder).values())


def test_in_a_released_folder_that_takes_no_writing_a_pupil_sees_their_work_and_goes_on(school):
    lay_out("store-1-classes", school.store.folder)
    name = about("store-1-classes")["pupils"]["Lab one"][1]
    with full_disk():
        tab = school.tab(role="")
        steps = tab.lesson(1)
        press(steps["prediction"], f"I am {name}")
        assert control(steps["exit"], "In your own").value == "Lab one wrote this in lesson 1."
        pupil.answer(steps["frequency"], "1/8")
    tab.look()
    assert (tab.name, tries(school, tab)) == (name, ["1/7", "1/8"])


def test_a_second_app_is_refused_and_changes_nothing_until_the_first_is_killed(tmp_path):
    program = (
        "import pathlib, sys; from gamecore.hosts.app.store_upkeep import opened_store\n"
        "with opened_store(pathlib.Path(sys.argv[1]), True): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, tmp_path], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(GameError, match="already running"), opened_store(tmp_path, False):
            pass
        assert Classes(FolderStore(tmp_path / "lessons/my_answers")).current().live
        first.kill()
    with opened_store(tmp_path, False) as store:
        assert not Classes(store).current().live


def test_an_app_that_is_started_and_changes_nothing_makes_no_backup(tmp_path, school):
    with opened_store(tmp_path, True) as store:
        backup = store.last_good_backup().rename(store.folder / "backups/2000-01-01.sqlite")
    with opened_store(tmp_path, True) as store:
        assert store.last_good_backup() == backup


def test_the_app_does_not_start_without_an_old_file_that_it_cannot_read(tmp_path):
    place = lay_out("store-1", tmp_path / "lessons/my_answers")
    (place / "lesson-1.txt").mkdir()
    with pytest.raises(GameError, match="cannot be read"), opened_store(tmp_path, True):
        pass


def test_the_app_shows_a_released_folders_classes_where_it_cannot_write(tmp_path, capsys):
    place = lay_out("store-1-classes", tmp_path / "lessons/my_answers")
    (place / "store.unfinished").mkdir()
    (place / "store.sqlite").mkdir()  # So that no database can be made there.
    with opened_store(tmp_path, True) as store:
        assert (len(Classes(store).all()), store.folder == place) == (2, False)
    assert "Nothing that pupils do will be kept" in capsys.readouterr().out
    assert (place / "classes/classes.json").is_file()
