"""A store in a folder: faults of the disk, backups, and deletion that reaches them."""

import os
import random
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.names import mark_of
from gamecore.classroom.storage.backups import BACK_UP_EVERY_SECONDS, BACKUPS_KEPT
from gamecore.classroom.storage.folder import FolderStore
from gamecore.classroom.storage.store import TEACHER, DamagedError, GoneError, StoreError
from tests.classroom.stores import (
    DAMAGE,
    contents,
    full_disk,
    held_lock,
    missing_disk,
    needs_processes,
)

DAY = 24 * 3600


@pytest.fixture
def wait(monkeypatch):
    now = [time.mktime((2027, 3, 1, 9, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)


@pytest.fixture
def store(tmp_path, wait):
    note(store := FolderStore(tmp_path / "my_answers"), b"first")
    return store


def note(store, content):
    """A change that the file system dates by the test's clock."""
    store.write(TEACHER, "note", content)
    os.utime(store.path, (time.time(), time.time()))


def backups(store):
    return sorted(os.listdir(store.folder / "backups"))


def anew(store):
    """As JupyterLab's next kernel opens it, and as the app's does."""
    return FolderStore(store.folder), FolderStore(store.folder, exists=True)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_never_taken_for_an_empty_one_or_backed_up(store, wait, damage):
    store.back_up_if_due()
    DAMAGE[damage](store.path)
    before = contents(store.folder)
    wait(DAY)
    for each in (store, *anew(store)):
        for use in (Classes(each).all, Classes(each).add, each.back_up_if_due):
            with pytest.raises(DamagedError):
                use()
    assert contents(store.folder) == before


def test_a_file_copied_without_its_backups_works_unless_the_copy_failed(store, tmp_path):
    for name in ("whole", "failed"):
        (tmp_path / name).mkdir()
    shutil.copy(store.path, tmp_path / "whole")
    classes = Classes(copy := FolderStore(tmp_path / "whole"))
    classes.delete(classes.add().key)
    assert (copy.read(TEACHER, "note"), copy.last_good_backup()) == (b"first", None)
    copy.back_up_if_due()
    assert backups(copy) == ["2027-03-01.sqlite"]
    (tmp_path / "failed/store.sqlite").touch()
    with pytest.raises(DamagedError):
        FolderStore(tmp_path / "failed").read(TEACHER, "note")


def test_a_newer_store_is_refused_and_not_called_damaged(store):
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(StoreError, match="newer gamecore"):
        FolderStore(store.folder).read(TEACHER, "note")


@pytest.mark.parametrize("fault", [missing_disk, pytest.param(held_lock, marks=needs_processes)])
def test_a_store_out_of_reach_is_neither_empty_nor_damaged_and_comes_back(store, fault):
    with fault(store.folder):
        for use in (Classes(store).all, Classes(anew(store)[1]).add, store.back_up_if_due):
            with pytest.raises(StoreError) as raised:
                use()
            assert not isinstance(raised.value, DamagedError)
    assert store.read(TEACHER, "note") == b"first"


@needs_processes
def test_a_full_disk_can_be_read_and_spoils_neither_the_store_nor_a_backup(store, wait):
    store.back_up_if_due()
    wait(BACK_UP_EVERY_SECONDS)
    note(store, b"second")
    before = contents(store.folder)
    with full_disk(20_000):
        for use in (lambda: note(store, bytes(99_000)), store.back_up_if_due):
            with pytest.raises(StoreError):
                use()
    assert store.read(TEACHER, "note") == b"second"
    assert contents(store.folder) == before
    with full_disk():
        assert [each.read(TEACHER, "note") for each in anew(store)] == [b"second"] * 2


def test_each_day_with_a_change_has_a_backup_and_the_oldest_go(store, wait):
    for day in range(1, 16):
        if day != 14:
            note(store, b"%d" % day)
        FolderStore(store.folder).back_up_if_due()
        wait(DAY)
    days = [day for day in range(1, 16) if day != 14][-BACKUPS_KEPT:]
    assert backups(store) == [f"2027-03-{day:02}.sqlite" for day in days]


def test_todays_backup_is_renewed_every_ten_minutes(store, wait):
    has_it = []
    for _ in range(3):
        FolderStore(store.folder).back_up_if_due()
        has_it.append(b"second" in store.last_good_backup().read_bytes())
        wait(BACK_UP_EVERY_SECONDS / 2)
        note(store, b"second")
    assert has_it == [False, False, True]


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_goes_back_to_the_last_good_backup_once_and_keeps_the_damaged_file(store, wait, damage):
    for content in (b"Monday", b"Tuesday", b"Wednesday"):
        note(store, content)
        store.back_up_if_due()
        wait(DAY)
    for path in (store.path, store.last_good_backup()):
        DAMAGE[damage](path)
    damaged = contents(store.folder).get("store.sqlite")
    store.go_back_to(backup := store.last_good_backup())
    assert store.read(TEACHER, "note") == b"Tuesday"
    kept = [path.read_bytes() for path in store.folder.glob("backups/damaged-*")]
    assert kept == ([] if damaged is None else [damaged])
    note(store, b"Thursday")
    FolderStore(store.folder).go_back_to(backup)  # A second page's button.
    assert store.read(TEACHER, "note") == b"Thursday"


def test_without_a_backup_it_begins_anew(store):
    DAMAGE["overwritten"](store.path)
    store.go_back_to(store.last_good_backup())
    assert Classes(store).all() == []
    note(store, b"second")
    assert store.read(TEACHER, "note") == b"second"


def test_deleting_a_class_leaves_no_byte_of_it_and_takes_nothing_else(store, wait):
    classes = Classes(store)
    pupils, a, b = classes.pupils, classes.add("GONE class").key, classes.add("7b").key
    homes = {
        "GONE stayed": a,
        "GONE moved in": b,
        "GONE merged in": b,
        "GONE forgotten": a,
        "kept stayed": b,
        "kept moved out": a,
        "kept merged out": a,
    }
    keys = {label: pupils.add(home, label).key for label, home in homes.items()}
    for label, key in keys.items():
        store.write(key, "game", f"{label} work".encode())
    store.write(a, "flicks", b"GONE flicks")
    store.back_up_if_due()
    first, made = store.last_good_backup(), store.last_good_backup().stat().st_mtime
    pupils.move(keys["GONE moved in"], a)
    pupils.move(keys["kept moved out"], b)
    pupils.merge(keys["GONE merged in"], keys["GONE stayed"])
    pupils.merge(keys["kept merged out"], keys["kept stayed"])
    store.run("DELETE FROM pupils WHERE key = ?", keys["GONE forgotten"])
    wait(DAY)
    note(store, b"second")
    store.back_up_if_due()
    store.path.write_bytes(b"Spoilt" + store.path.read_bytes()[6:])
    store.go_back_to(store.last_good_backup())
    (store.folder / "backups/notes.txt").write_text("Hers")

    classes.delete(a)
    assert [path for path, data in contents(store.folder).items() if b"GONE" in data] == []
    assert backups(store) == ["2027-03-01.sqlite", "2027-03-02.sqlite", "notes.txt"]
    assert first.stat().st_mtime == made
    for path in store.folder.rglob("*.sqlite"):
        with closing(sqlite3.connect(path)) as database:
            work = database.execute("SELECT content FROM work JOIN pupils ON owner = key")
            assert {row[0] for row in work} == {f"{k} work".encode() for k in homes if "kept" in k}
    with pytest.raises(GoneError):
        store.write(keys["GONE stayed"], "game", b"A late tap")


def test_no_bits_of_rows_that_sqlite_has_moved_about_outlive_a_deletion(store):
    classes, luck = Classes(store), random.Random(5)
    with store.transaction():
        words = {classes.add().key: word for word in (b"SECRET", b"public")}
        for _ in range(3000):
            key = luck.choice([*words])
            store.write(key, str(luck.randrange(480)), words[key] * luck.randrange(1, 400))
    classes.delete(next(iter(words)))
    assert b"SECRET" not in store.path.read_bytes()


def test_a_replaced_code_stays_replaced_after_going_back(store, wait):
    classes = Classes(store)
    pupil = classes.pupils.add((group := classes.add("7a")).key)
    for content in (b"Monday", b"Tuesday", b"Wednesday"):
        note(store, content)
        store.back_up_if_due()
        wait(DAY)
    DAMAGE["overwritten"](store.last_good_backup())
    made = store.last_good_backup().stat().st_mtime
    code, renewed = classes.renew_code(group.key).code, classes.pupils.renew_code(pupil.key)
    classes.pupils.renew_code(classes.pupils.add(group.key).key)  # No backup has this one.
    assert store.last_good_backup().stat().st_mtime == made
    DAMAGE["overwritten"](store.path)
    store.go_back_to(store.last_good_backup())
    assert store.read(TEACHER, "note") == b"Tuesday"
    assert classes.get(group.key).code == code != group.code
    assert classes.pupils.of_class(group.key) == [renewed] != [pupil]
    assert classes.pupils.with_mark(mark_of(renewed.code)) == renewed


@pytest.mark.parametrize("left_by", ["removal", "move", "merge"])
def test_a_picked_exit_answer_goes_with_its_pupil_even_if_they_have_edited_it(store, left_by):
    classes, picks = Classes(store), {"1": ["GONE words", "Kept words"]}
    pupils, a, b = classes.pupils, classes.add("7a").key, classes.add("7b").key
    gone, stays, other = (pupils.add(home).key for home in (a, a, b))
    for key, text in ((gone, "Later words"), (stays, "Kept words")):
        store.write(key, "lesson-1", f"Answer: {text}\n".encode())
    classes.change(a, picks=picks)
    classes.change(b, picks={"1": ["Edited since"]})
    store.back_up_if_due()
    if left_by == "move":
        pupils.move(gone, classes.add("7c").key)
    elif left_by == "merge":
        gone = pupils.merge(gone, pupils.add(classes.add("7c").key).key).key
    pupils.remove([gone])
    assert [path for path, data in contents(store.folder).items() if b"GONE" in data] == []
    assert classes.get(a).picks == {"1": ["Kept words"]}
    assert classes.get(pupils.get(other).class_key).picks == {"1": ["Edited since"]}


def test_a_picked_exit_answer_goes_from_a_class_that_its_pupil_only_visited(store):
    """Migration leaves this, since a pupil could be in several of the day-long classes."""
    classes = Classes(store)
    pupils, a, b = classes.pupils, classes.add("7a").key, classes.add("7b").key
    visitor = pupils.add(a).key
    store.write(visitor, "lesson-1", b"Answer: GONE words\n")
    store.write(pupils.add(b).key, "lesson-1", b"Answer: Kept words\n")
    classes.change(b, picks={"1": ["GONE words", "Kept words"]})
    store.back_up_if_due()
    pupils.remove([visitor])
    assert [path for path, data in contents(store.folder).items() if b"GONE" in data] == []
    assert classes.get(b).picks == {"1": ["Kept words"]}
