"""What the releases stored moves into the database whole, and once."""

import itertools
import json
import os
import sys
from pathlib import Path

import pytest

from gamecore.classroom import Record, read_record
from gamecore.classroom.host import LOCAL
from gamecore.classroom.questions.teacher_secrets import kept_secrets, new_secret
from gamecore.classroom.real_data.stored_tables import entries_of
from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.inbox import Inbox
from gamecore.classroom.school.names import name_of
from gamecore.classroom.school.roster import Roster, results_of
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.folder import FolderStore, is_busy
from gamecore.classroom.storage.format_1 import TAKEN_IN, take_in
from gamecore.classroom.storage.store import TEACHER, Store, StoreError, dumped, loaded
from tests.classroom.stores import FIXTURES, about, contents, full_disk, lay_out, needs_processes

SCHOOL = "store-1-classes"
PUPILS = {who: key for who, (key, _) in about(SCHOOL)["pupils"].items()}
OLD = about(SCHOOL)["classes"]
A, B = OLD["7a Tuesday"], OLD["7b Tuesday"]
LIST = "classes/classes.json"


def files(name=SCHOOL):
    times = about(name)["times"]
    return {path: (data, times.get(path, 1e9)) for path, data in contents(FIXTURES / name).items()}


def migrated(old):
    take_in(store := Store(), old)
    return Classes(store)


def lists(classes):
    """Each class's pupils as the fixture knows them. A stranger is a question mark."""
    who = {key: name for name, key in PUPILS.items()}
    pupils = {each.key: classes.pupils.of_class(each.key) for each in classes.all()}
    return {key: " ".join(sorted(who.get(p.key, "?") for p in pupils[key])) for key in pupils}


def everything(store):
    """But for the personal codes, which are drawn."""
    queries = "* FROM classes", "key, class_key, name, device FROM pupils", "* FROM seats"
    rows = [tuple(row) for each in queries for row in store.rows(f"SELECT {each}")]
    work = store.rows("SELECT owner, name, content FROM work WHERE name != ?", TAKEN_IN)
    return {*rows, *map(tuple, work)}


@pytest.fixture(scope="module")
def whole():
    return everything(migrated(files()).store)


@pytest.fixture
def place(tmp_path):
    return lay_out(SCHOOL, tmp_path / "my_answers")


def test_four_days_of_classes_become_two_with_the_absent_and_without_the_wrong_tap():
    assert lists(migrated(files())) == {B: "? Finn Gus Hana Ida", A: "Ann Ben Cem Dora Eva"}


def test_a_copy_of_the_folder_that_lost_its_times_gives_the_same_classes():
    old = {path: (data, 2e9 - changed) for path, (data, changed) in files().items()}
    assert lists(migrated(old)) == lists(migrated(files()))


def test_classes_keep_their_codes_and_what_she_decided_and_none_is_in_session():
    classes, listed = migrated(files()), json.loads(files()[LIST][0])["classes"]
    b, a = classes.all()
    assert (a.code, b.code) == (listed[2]["code"], listed[3]["code"])
    assert (a.holds, b.holds) == ({}, {"2": "pool"})
    assert (list(a.truths), list(b.truths)) == (["1", "2"], ["1"])
    assert a.picks == {"1": ["Dora wrote this in lesson 1."], "2": ["Eva wrote this in lesson 2."]}
    assert not classes.is_in_session(b)
    assert not classes.is_in_first_lesson(b)


def test_every_pupil_keeps_their_name_and_each_piece_with_its_time():
    classes = migrated(files())
    for key, name in about(SCHOOL)["pupils"].values():
        pupil = classes.pupils.get(key)
        assert pupil.name == name == name_of(pupil.code)
    work = {p: file for p, file in files().items() if p[:16] in PUPILS.values() and "-" in p}
    assert len(work) == 22
    for path, (data, changed) in work.items():
        owner, name = path[:16], Path(path).stem
        assert classes.store.read(owner, name) == data
        assert classes.store.listing(owner)[name] == round(changed * 1e6)


def test_dice_and_flicks_go_to_the_class_that_was_open_as_values():
    store = migrated(files()).store

    def counted(owner):
        rolls = sum(sum(each.counts) for each in entries_of(store, owner, "dice").values)
        return rolls, sum(each.tries for each in entries_of(store, owner, "flicks").values)

    owners = A, B, PUPILS["Cem"], PUPILS["Lab two"]
    assert [*map(counted, owners)] == [(31, 0), (0, 121), (0, 1), (1, 0)]
    assert store.listing(TEACHER).keys() == {"test", TAKEN_IN}


def test_handed_in_files_go_to_their_pupils_and_each_result_counts_once():
    classes, old = migrated(files()), files()[f"classes/{OLD['7b Monday']}/class-pool.json"][0]
    assert any(name.startswith("handed-in-1-") for name in classes.store.listing(PUPILS["Gus"]))
    pool = loaded(classes.store.read(B, "class-pool"), Inbox.from_data).pool
    sheets = Roster(classes.store).look(classes.pupils.of_class(B)).sheets(1)
    codes = [each.code for each in (*pool.received, *results_of(sheets))]
    live = (files()[f"{PUPILS[who]}/lesson-1.txt"][0] for who in ("Finn", "Hana", "Ida"))
    rolled = [read_record(each).written["result"].answer for each in live]
    assert sorted(codes) == sorted([*json.loads(old)["received"], *rolled])
    assert [note.reason for note in pool.refused] == ["mistyped"]


def test_the_codes_of_two_days_are_one_pool_and_what_was_taken_out_stays_out():
    earlier = files("store-1")["classes/0000000000000000/class-pool.json"]
    later = {"received": ["R1-1MT0-028V", "R5-SQ90-0BAV"], "taken_out": [], "refused": []}
    later = dumped(later | {"chosen": None, "records": []}), 2e9
    pools = {f"classes/{OLD['7a Monday']}": earlier, f"classes/{A}": later}
    store = migrated(files() | {f"{k}/class-pool.json": v for k, v in pools.items()}).store
    pool = json.loads(store.read(A, "class-pool"))
    assert pool["received"] == ["R1-0DY0-015V", "R1-54B0-04H8", "R5-SQ90-0BAV"]
    assert pool["taken_out"] == ["R1-1MT0-028V"]


def test_more_handed_in_files_than_a_class_has_room_for_stay_together():
    empty = {"received": [], "taken_out": [], "refused": [], "chosen": None}
    pool = dumped(empty | {"records": [Record(1, sheet).as_text() for sheet in range(201)]})
    classes = migrated({"classes/0000000000000000/class-pool.json": (pool, 1e9)})
    (only,) = classes.all()
    assert len({each.name for each in classes.pupils.of_class(only.key)}) == 201


def test_jupyterlab_offers_its_pupils_and_her_own_try_by_name():
    device = Device(migrated(files()).store, LOCAL)
    offered = [PUPILS[who] for who in ("Her own try", "Lab two", "Lab one")]
    assert [each.key for each in device.offered()] == offered
    assert (device.seat().pupil.key, device.seat().is_over) == (PUPILS["Lab two"], True)


def test_without_the_app_a_browsers_pupils_stay_with_that_browser():
    old = {path: file for path, file in files("store-1").items() if "classes" not in path}
    store = migrated(old).store
    assert len(Device(store, "5bed85bd69a5502a").offered()) == 1
    assert Device(store, LOCAL).offered() == []


def school_of(*days, reopened=()):
    """Old classes, each given by its pupils' letters. Those that were reopened are joined last."""
    keys, old = [f"{at + 1:016x}" for at in range(len(days))], {}
    for at, letters in enumerate(days):
        for pupil in (f"{ord(letter):016x}" for letter in letters):
            old[f"{pupil}/pupil.json"] = dumped({"name": "Blue Otter"}), 1
            old[f"classes/{keys[at]}/{pupil}"] = (
                b"",
                99 if (at, chr(int(pupil, 16))) in reopened else at + 1,
            )
    again = {at for at, _ in reopened}
    listed = [{"key": k, "began": n + 1, "opened": 98 * (n in again)} for n, k in enumerate(keys)]
    classes = migrated(old | {LIST: (dumped({"classes": listed}), 1)})
    pupils = (classes.pupils.of_class(each.key) for each in classes.all())
    return sorted("".join(sorted(chr(int(p.key, 16)) for p in some)) for some in pupils)


@pytest.mark.parametrize(
    ("days", "lasting"),
    [
        (["abcd", "a", "awxyz"], ["abcd", "wxyz"]),
        (["abcd", "abyz"], ["abcd", "yz"]),
        (["abcd", "abcz"], ["abcdz"]),
        (["abcd", "wxyz", "abcw", "xyza", ""], ["", "abcd", "wxyz"]),
        (["abcd", "", "wxyz"], ["abcd", "wxyz"]),
    ],
)
def test_a_class_goes_on_only_with_most_of_its_pupils(days, lasting):
    assert school_of(*days) == lasting


def test_a_wrong_tap_into_a_class_that_was_opened_again_moves_nobody():
    assert school_of("abcdw", "wxyz", reopened=[(0, "w")]) == ["abcd", "wxyz"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: b"",
        lambda text: text[:200],
        lambda text: text.replace(b'"format": 1', b'"format": 7'),
        lambda text: text.replace(b'"holds": {}', b'"holds": []'),
        lambda text: text.replace(b'"lesson": 0', b'"lesson": null'),
        lambda text: text.replace(b"1793606400.01", b"NaN"),
        lambda text: text.replace(b"1793606400.01", b"1e18"),
    ],
)
def test_with_a_damaged_list_the_folders_give_the_classes_and_the_list_is_kept(spoil):
    classes = migrated(files() | {LIST: (spoilt := spoil(files()[LIST][0]), 2e9)})
    assert [*lists(classes).items()] == [*lists(migrated(files())).items()]
    assert all(classes.with_code(each.code) == each and each.called for each in classes.all())
    assert classes.store.read(TEACHER, "classes") == spoilt


@pytest.mark.parametrize(
    ("path", "owner"),
    [
        (f"{PUPILS['Ann']}/pupil.json", PUPILS["Ann"]),
        (f"{PUPILS['Ann']}/lesson-1.txt", PUPILS["Ann"]),
        (f"{PUPILS['Ann']}/dice.json", PUPILS["Ann"]),
        (f"{PUPILS['Ann']}/.0123456789abcdef.part", PUPILS["Ann"]),
        (f"classes/{OLD['7a Monday']}/class-pool.json", A),
        ("teacher/flicks.json", B),
        ("teacher/dice-unread-0a1b2c3d.json", B),
        ("devices/local.json", TEACHER),
    ],
)
def test_a_file_that_makes_no_sense_is_kept_where_deletion_reaches_it(place, path, owner):
    (place / path).write_bytes(b"\xff nonsense")
    classes = Classes(FolderStore(place))
    assert lists(classes) == lists(migrated(files()))
    kept = classes.store.rows("SELECT owner FROM work WHERE content = ?", b"\xff nonsense")
    assert ([row[0] for row in kept], (place / path).exists()) == ([owner], False)


def test_a_picked_answer_may_hold_any_text():
    old = files()[LIST][0].replace(b"Ida wrote", rb"Ida \u200d\t\ud83d")
    picked = migrated(files() | {LIST: (old, 2e9)}).current().picks["1"]
    assert picked == ["Ida \u200d\t\ud83d this in lesson 1."]


def test_a_secret_for_tests_is_taken_in(place):
    (place / "teacher/secrets").mkdir()
    data = dumped({"secret": (secret := new_secret()), "since": 1})
    (place / "teacher/secrets/0a1b2c3d.json").write_bytes(data)
    assert kept_secrets(FolderStore(place)) == [secret]


def test_the_first_releases_sheets_go_to_one_pupil_each_and_its_browsers_make_a_class(tmp_path):
    classes = Classes(FolderStore(lay_out("store-0", tmp_path)))

    def authors(pupils):
        pieces = ([(p.key, n) for n in classes.store.listing(p.key) if len(n) < 9] for p in pupils)
        sheets = ([read_record(classes.store.read(*each)) for each in own] for own in pieces)
        return [[sheet.written["exit"].answer.split()[0] for sheet in own] for own in sheets]

    (only,) = classes.all()
    assert authors(classes.pupils.of_class(only.key)) == [["Dora", "Dora"], ["Eva"], ["Finn"]]
    assert authors(Device(classes.store, LOCAL).offered()) == [["Cem", "Cem"], ["Ben"], ["Ann"]]
    stored = {row[0] for row in classes.store.rows("SELECT content FROM work")}
    assert stored > {*contents(FIXTURES / "store-0").values()}
    assert sorted(os.listdir(tmp_path)) == ["backups", "store.sqlite"]


def test_the_originals_go_and_files_that_were_never_ours_stay(place, whole):
    hers = ["marks.csv", "teacher/plan.json", f"{PUPILS['Ann']}/photo.jpg", "2025/lesson-1.txt"]
    for path in hers:
        (place / path).parent.mkdir(exist_ok=True)
        (place / path).write_text("Hers")
    assert everything(FolderStore(place)) == whole
    assert contents(place).keys() == {*hers, "store.sqlite"}


def test_a_failed_read_stops_the_move_and_leaves_everything(place, whole):
    before, unreadable = contents(place), place / PUPILS["Ann"] / "lesson-3.txt"
    unreadable.mkdir()
    store = FolderStore(place)
    for use in (Classes(store).all, Classes(store).add, Classes(FolderStore(place)).all):
        with pytest.raises(StoreError, match=r"lesson-3\.txt cannot be read"):
            use()
    assert contents(place).items() >= before.items()
    unreadable.rmdir()
    assert everything(store) == whole


@needs_processes
@pytest.mark.parametrize("room", [0, 70_000])
def test_where_nothing_can_be_written_the_work_is_read_and_moves_in_later(place, whole, room):
    before, store = contents(place), FolderStore(place)
    with full_disk(room):
        assert everything(store) == whole
        with pytest.raises(StoreError):
            store.write(A, "note", b"1")
    assert contents(place).items() >= before.items()
    store.write(A, "note", b"1")
    assert everything(store) == whole | {(A, "note", b"1")}
    assert contents(place).keys() == {"store.sqlite"}


def forked(action):
    if pid := os.fork():
        return pid
    try:
        action()
        os._exit(0)
    finally:
        os._exit(1)


def exit_code(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


@needs_processes
def test_a_move_that_is_killed_at_any_point_is_finished_by_the_next(tmp_path, whole):
    def killed_at(step):
        steps = itertools.count()

        def count_step(event, _):
            if event.startswith(("open", "os.", "sqlite3.")) and next(steps) == step:
                os._exit(9)

        sys.addaudithook(count_step)
        Classes(FolderStore(place)).all()

    every = int(os.environ.get("KILL_EVERY", "37"))  # Each of them, with 1, takes too long.
    for step in itertools.chain(range(7), itertools.count(7, every)):
        place = lay_out(SCHOOL, tmp_path / str(step))
        code = exit_code(forked(lambda step=step: killed_at(step)))
        assert everything(FolderStore(place)) == whole
        assert contents(place).keys() - {"store.unfinished"} == {"store.sqlite"}
        if code != 9:
            break
    assert (code, step > 300) == (0, True)


@needs_processes
def test_kernels_that_open_it_at_once_all_see_the_whole_of_it(place, whole):
    def look():
        try:
            assert everything(FolderStore(place)) == whole
        except StoreError as error:
            if not is_busy(error):
                raise
            look()

    assert [*map(exit_code, [forked(look) for _ in range(4)])] == [0] * 4
    assert everything(FolderStore(place)) == whole
    assert contents(place).keys() == {"store.sqlite"}


def test_the_old_files_copied_in_again_double_nothing_and_undo_nothing(place):
    classes = Classes(store := FolderStore(place))
    classes.pupils.move(PUPILS["Dora"], B)
    classes.pupils.merge(PUPILS["Ben"], PUPILS["Ann"])
    classes.pick(classes.renew_code(A).key)
    store.write(A, "dice", None)
    store.write(PUPILS["Ann"], "game-f0f81e36-1", b"Later")
    before = everything(store)
    assert everything(FolderStore(lay_out(SCHOOL, place))) == before
    assert contents(place).keys() == {"store.sqlite"}


def test_the_old_files_copied_in_again_bring_back_a_deleted_class(place):
    before = lists(classes := Classes(FolderStore(place)))
    classes.delete(A)
    assert lists(Classes(FolderStore(lay_out(SCHOOL, place)))) == before


def test_a_release_that_is_run_again_adds_its_class_beside_the_others(tmp_path):
    (first,) = Classes(FolderStore(lay_out("store-1", tmp_path))).all()
    classes = Classes(FolderStore(lay_out("store-1-link", tmp_path)))
    assert classes.current() == first
    assert [len(classes.pupils.of_class(each.key)) for each in classes.all()] == [1, 1]


@pytest.mark.parametrize("path", ["lesson-1-answers-7.txt", f"{PUPILS['Ann']}/lesson-1.txt"])
def test_a_later_copy_of_a_sheet_joins_it_and_no_try_is_lost(place, path):
    before, store, ann = lists(migrated(files())), FolderStore(place), PUPILS["Ann"]
    here, copy = (read_record(store.read(ann, "lesson-1")) for _ in range(2))
    here.answer("here", "?", "1", True)
    copy.answer("there", "?", "2", True)
    store.write(ann, "lesson-1", here.as_text().encode())
    (place / path).parent.mkdir(exist_ok=True)
    (place / path).write_text(copy.as_text(), encoding="utf-8")
    assert lists(Classes(FolderStore(place))) == before
    assert {"here", "there"} < read_record(store.read(ann, "lesson-1")).questions.keys()
    assert len(Device(store, LOCAL).offered()) == 3


def test_deleting_a_class_after_the_move_leaves_nothing_of_it_in_the_folder(place):
    classes = Classes(FolderStore(place))
    classes.store.back_up_if_due()
    lay_out(SCHOOL, place)  # As if the originals could not be removed at the time.
    classes.delete(B)
    left = b"".join(contents(place).values())
    assert [w for w in (b"Finn", b"Gus wrote", b"Ida wrote", b"Hana Horn") if w in left] == []
    assert lists(Classes(FolderStore(place))) == {A: "Ann Ben Cem Dora Eva"}
    assert b"Dora wrote this in lesson 2" in classes.store.read(PUPILS["Dora"], "lesson-2")
