"""The store with its classes, pupils and seats, without any page."""

import time
from itertools import product

import pytest

from gamecore import GameError
from gamecore.classroom import Record, read_record
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.school import handed_in
from gamecore.classroom.school.class_list import add_list, labels_in
from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes
from gamecore.classroom.school.merging import merged
from gamecore.classroom.school.names import LETTERS, checked_code, is_made_up, name_of, new_code
from gamecore.classroom.school.pupils import MOST_IN_A_CLASS, Pupil
from gamecore.classroom.school.roster import Roster
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.folder import FolderStore, store_near
from gamecore.classroom.storage.outbox import Outbox
from gamecore.classroom.storage.store import TEACHER, GoneError, Store, loaded


@pytest.fixture(params=["folder", "memory"])
def store(request, tmp_path):
    return FolderStore(tmp_path / "store") if request.param == "folder" else Store()


@pytest.fixture
def classes(store):
    return Classes(store)


@pytest.fixture
def two(classes):
    """The keys of 7a, which is picked, and 7b."""
    return classes.pick(classes.add("7a").key).key, classes.add("7b").key


def wait(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def sheet(lesson, number, right=(), **written):
    record = Record(lesson, number)
    for key in right:
        record.answer(key, f"{key}?", "1", True)
    for key, text in written.items():
        record.write(key, "", text)
    return record


def test_every_store_reads_writes_lists_and_deletes_alike(store):
    assert (store.read(TEACHER, "a"), store.listing(TEACHER)) == (None, {})
    store.write(TEACHER, "a", b"1", changed=5)
    store.write(TEACHER, "a", b"\xff", changed=5)
    assert (store.read(TEACHER, "a"), store.listing(TEACHER)) == (b"\xff", {"a": 6})
    store.write(TEACHER, "a", None)
    assert store.listing(TEACHER) == {}


def test_a_transaction_that_fails_changes_nothing(store):
    def write_for_two():
        with store.transaction():
            store.write(TEACHER, "a", b"1")
            store.write("nobody", "a", b"1")

    with pytest.raises(GoneError):
        write_for_two()
    assert store.listing(TEACHER) == {}


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"[]", b'{"format": 99, "x": 1}', b'{"format": 1}']
)
def test_a_damaged_or_newer_piece_is_refused(content):
    with pytest.raises(GameError, match="damaged, or comes from a newer"):
        loaded(content, lambda data: data["x"])


def test_all_notebooks_of_a_working_folder_share_one_store(tmp_path):
    for name in ("lessons", "play", "copy/my_answers"):
        (tmp_path / name).mkdir(parents=True)
    folders = {store_near(tmp_path / name).folder for name in ("", "lessons", "play")}
    assert folders == {tmp_path / "lessons/my_answers"}
    assert store_near(tmp_path / "copy").folder == tmp_path / "copy/my_answers"


def test_a_class_keeps_its_name_and_code_until_she_changes_them(classes, two, monkeypatch):
    first = classes.current()
    classes.pupils.add(first.key)
    wait(monkeypatch, 200 * 86400)
    assert (classes.current_or_first(), classes.is_in_session(first)) == (first, False)
    assert classes.is_in_session(classes.pick(first.key))
    assert classes.with_code(classes.renew_code(first.key).code).name == "7a"
    assert classes.with_code(first.code) is None
    for name, cause in (" 7B ", "already"), ("x" * 61, "up to 60"):
        with pytest.raises(GameError, match=cause):
            classes.rename(first.key, name)


@pytest.mark.parametrize(
    ("typed", "admitted"),
    [
        *[(typed, True) for typed in ("AB2C-DE3F", " ab2c de3f ", "Ab2cde3f", "ab2c–de3f")],
        *[(typed, False) for typed in ("", "-", "ab2c", "ab2c-de3g", "ab2c-de3fé")],
    ],
)
def test_the_class_code_is_its_letters_and_digits(typed, admitted):
    classes = Classes(Store())
    classes.change(classes.add().key, code="ab2c-de3f")
    classes.change(classes.add().key, code="")
    assert bool(classes.with_code(typed)) is admitted


def test_any_one_slip_or_swap_in_a_personal_code_is_noticed():
    for code in (new_code() for _ in range(20)):
        assert checked_code(f" {code.upper().replace('-', ' ')} ") == code
        plain = code.replace("-", "")
        slips = {plain[:at] + new + plain[at + 1 :] for at, new in product(range(7), LETTERS)}
        swaps = {plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(6)}
        for typed in {*slips, *swaps, plain[:6], f"{plain}a", ""} - {plain}:
            with pytest.raises(GameError, match="not a personal code"):
                checked_code(typed)


def test_a_full_class_has_no_name_or_code_twice_and_takes_no_more():
    classes = Classes(Store())
    key = classes.add().key
    pupils = [classes.pupils.add(key) for _ in range(MOST_IN_A_CLASS)]
    assert len({p.name for p in pupils}) == len({p.code for p in pupils}) == MOST_IN_A_CLASS
    with pytest.raises(GameError, match="room for 200"):
        classes.pupils.add(key)


def test_names_on_the_site_seldom_clash_and_a_card_gives_its_own():
    names = [Pupil.without_class("local").name for _ in range(300)]
    assert (len(set(names)) >= 299, all(map(is_made_up, names))) == (True, True)
    classes = Classes(Store())
    pupil = classes.pupils.add(classes.add().key)
    assert Pupil.without_class("local", pupil.code).name.startswith(f"{pupil.name} ")


def test_a_personal_code_opens_only_in_its_class_and_until_it_is_replaced(classes, two):
    pupils, device = classes.pupils, Device(classes.store, "tablet")
    device.sit(pupil := pupils.add(two[0]))
    assert [pupils.with_code(pupil.code, key) for key in (*two, None)] == [pupil, None, None]
    renewed = pupils.renew_code(pupil.key)
    assert (pupils.with_code(pupil.code, two[0]), device.signed_in()) == (None, None)
    assert (pupils.with_code(renewed.code, two[0]).key, name_of(renewed.code)) == (
        pupil.key,
        pupil.name,
    )


def test_a_seat_ends_with_the_lesson_and_no_pupil_of_a_class_is_offered(classes, two, monkeypatch):
    early, device = Device(classes.store, "early"), Device(classes.store, "tablet")
    device.sit(pupil := classes.pupils.add(two[0]))
    early.sit(next_class := classes.pupils.add(two[1]))
    classes.store.write(pupil.key, "lesson-1", b"x")
    assert device.signed_in() == pupil
    classes.pick(two[1])
    assert (device.signed_in(), device.offered(), early.signed_in()) == (None, [], next_class)
    classes.pick(two[0])  # The wrong class was picked for a moment.
    assert device.signed_in() == pupil
    wait(monkeypatch, BETWEEN_LESSONS_SECONDS + 1)
    assert device.signed_in() is None


def test_a_pupil_moves_with_work_and_code_and_outlives_the_old_class(classes, two):
    pupils = classes.pupils
    pupil = pupils.add(two[1], "Zoë")
    namesake = pupils.add(two[0], name=pupil.name)
    classes.store.write(pupil.key, "dice", b"1")
    pupils.move(pupil.key, two[0])
    classes.delete(two[1])
    moved = pupils.with_code(pupil.code, two[0])
    assert (moved.label, moved.name) == ("Zoë", f"{namesake.name} 2")
    assert classes.store.read(pupil.key, "dice") == b"1"


def test_merging_loses_no_mark_no_piece_and_no_late_answer(classes, two):
    pupils, store = classes.pupils, classes.store
    heir, twin = pupils.add(two[0]), pupils.add(two[0], "Zoë")
    for pupil, right in ((heir, "a"), (twin, "b")):
        store.write(pupil.key, "lesson-1", sheet(1, ord(right), right).as_text().encode())
        store.write(pupil.key, "dice", right.encode())
    (device := Device(store, "tablet")).sit(twin)
    (page := Outbox(store)).read(twin.key, "lesson-1")
    page.read(twin.key, "dice")
    assert pupils.merge(twin.key, heir.key).label == "Zoë"
    page.write(twin.key, "lesson-1", sheet(1, ord("b"), "bc").as_text().encode())
    page.write(twin.key, "dice", b"late")
    assert {*read_record(store.read(heir.key, "lesson-1")).questions} == {*"abc"}
    assert [store.read(heir.key, name) for name in ("dice", "dice~2")] == [b"a", b"b"]
    assert {device.signed_in().key, pupils.with_mark(twin.mark).key} == {heir.key}
    assert (len(pupils.of_class(two[0])), pupils.with_code(twin.code, two[0])) == (1, None)


def test_deleting_a_class_takes_all_of_its_rows_and_no_other(classes, two):
    def everything():
        tables = "classes", "pupils", "aliases", "seats", "work"
        return [[*map(tuple, classes.store.rows(f"SELECT * FROM {each}"))] for each in tables]

    def fill(key):
        Device(classes.store, key).sit(pupil := classes.pupils.add(key))
        for owner in (key, pupil.key):
            classes.store.write(owner, "dice", b"1")
        return pupil

    fill(two[0])
    before = everything()
    pupil = fill(third := classes.add("9c").key)
    (page := Outbox(classes.store)).read(pupil.key, "dice")
    classes.delete(third)
    page.write(pupil.key, "dice", b"late")
    for late in (
        lambda: classes.change(third, lesson=1),
        lambda: classes.pupils.add(third),
        lambda: Device(classes.store, third).sit(pupil),
    ):
        with pytest.raises(GoneError):
            late()
    assert (everything(), page.is_empty) == (before, True)


def test_two_copies_of_a_sheet_merge_without_loss():
    here, there = Record(1, 5), Record(1, 5)
    here.answer("a", "?", "1", True)
    here.write("exit", "?", "Because")
    for typed in "123":
        there.answer("a", "?", typed, False)
    there.answer("b", "?", "2", False)
    there.write("exit", "?", "")
    there.pass_step("play")
    for both in (merged(here, there), merged(there, here)):
        assert (both.questions["a"].right, "b" in both.questions) == (True, True)
        assert (both.written["exit"].answer, both.passed) == ("Because", ("play",))


@pytest.mark.parametrize(
    ("first", "then", "together"),
    [("r", "ar", "r"), ("ab", "r", "abr"), ("a", "abr", "abr"), ("ab", "c", "abc")],
)
def test_merging_keeps_a_first_try_as_it_was(first, then, together):
    def tried(number, tries, changed):
        record = sheet(1, number, changed=changed)
        for typed in tries:
            record.answer("q", "?", typed, typed == "r")
        return record

    old, new, backdated = tried(1, first, "2027"), tried(2, then, "2028"), tried(1, then, "2020")
    for both in (merged(old, new), merged(new, old), merged(old, backdated, ours_first=True)):
        assert "".join(each.typed for each in both.questions["q"].tries) == together


def practising(number, marks):
    """The last mark is that of the question on the screen."""
    record = Record(0, number)
    record.write("marks.9.mean", "The mean", marks[:-1])
    record.write("open", "", f"9.mean.{len(marks)}")
    record.answer(f"9.mean.{len(marks)}", "?", "1", marks[-1] == "✓")
    return record


@pytest.mark.parametrize(
    ("at_home", "at_school", "together"),
    [
        ("✓✓✓", "✗✓✗✓✗", "✓✓✓"),
        ("✓✓", "✓✓", "✓✓"),
        ("✓✓✓", "✓✓✓✗", "✓✓✓✗"),
        ("✗✓", "✓✗✗✓", "✓✗✗✓"),
    ],
)
@pytest.mark.parametrize("later", [0, 1])
def test_practice_in_two_places_keeps_mastery_and_invents_none(at_home, at_school, together, later):
    sheets = practising(1, at_home), practising(2, at_school)
    sheets[later].write("changed", "", "2027-01-01")
    both = merged(*sheets)
    for record in (both, merged(both, sheets[0]), merged(sheets[1], both)):
        assert Practice(record).all_marks == {"9.mean": together}


def test_a_file_made_with_a_card_lands_on_that_pupil_in_whichever_class(classes, two):
    pupil = classes.pupils.add(two[1], "Zoë")
    at_home = Pupil.without_class("local", pupil.code)
    classes.pupils.renew_code(pupil.key)
    for lesson in (1, 2):
        record = sheet(lesson, lesson, "a", pupil=at_home.mark, name=at_home.name)
        assert handed_in.hand_in(classes.store, two[0], record).pupil.key == pupil.key
    assert classes.pupils.of_class(two[0]) == []
    assert len(Roster(classes.store).look([pupil]).every_sheet()) == 2


def test_files_with_one_name_are_told_apart_by_their_marks_and_sheets(classes, two):
    def row_of(lesson, number, **written):
        record = sheet(lesson, number, name="Blue Otter", **written)
        return handed_in.hand_in(classes.store, two[0], record).pupil.name

    ada, ben, copier = ({"pupil": letter * 16} for letter in "abc")
    rows = [row_of(1, 1, **ada), row_of(1, 2, **ben), row_of(2, 3, **ben), row_of(2, 4, **ada)]
    assert rows == ["Blue Otter", "Blue Otter 2", "Blue Otter 2", "Blue Otter"]
    assert [row_of(3, 5), row_of(3, 5, pupil="d" * 16), row_of(4, 6, pupil="d" * 16)] == [
        "Blue Otter 3"
    ] * 3
    assert [row_of(1, 1, **copier), row_of(5, 7, **copier)] == ["Blue Otter", "Blue Otter 4"]


def test_a_handed_in_file_can_bring_only_one_of_our_names(classes, two):
    record = sheet(1, 7, name="Miss X is a toad", pupil="' OR 1=1 --")
    assert is_made_up(handed_in.hand_in(classes.store, two[0], record).pupil.name)


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë Adler\nBen Yilmaz\nLi Wu",
        "\ufeffZoë Adler\r\n\r\n  Ben Yilmaz \r\nLi Wu\r\n\t\t\r\n",
        "First name\tSurname\nZoë\tAdler\nBen\tYilmaz\nLi\tWu\n",
        "Nr.;Vorname;Nachname\n1;Zoë;Adler\n2;Ben;Yilmaz\n3;Li;Wu\n;;",
        '"Name"\n"Zoë Adler"\n"Ben Yilmaz"\n"Li Wu"',
        "1. Zoë Adler\n2) Ben Yilmaz\n10.\tLi Wu",
        "• Zoë Adler\n- Ben\u00a0Yilmaz\n* Li Wu",
        "Class 7a, autumn\n\nName\tBorn\nZoë Adler\t1.2.2014\nBen Yilmaz\t\nLi Wu\t2014-03-04",
        "Zoë Adler, Ben Yilmaz, Li Wu",
        "Zoë Adler; Ben Yilmaz; Li Wu",
        "Klasse 7a\nSchüler/in\nZoë Adler\nBen Yilmaz\nLi Wu",
        "Zoe\u0308 Adler\nBen Yilmaz\nLi Wu",
    ],
)
def test_a_class_list_reads_the_same_however_it_was_copied(pasted):
    assert labels_in(pasted) == ["Zoë Adler", "Ben Yilmaz", "Li Wu"]


@pytest.mark.parametrize("name", ["Adler, Zoë", "Nor", "No", "Nam", "Pupil 1", "Schüler, Anna"])
def test_a_pupil_on_the_first_line_is_not_taken_for_a_heading(name):
    assert labels_in(f"{name}\nBen") == [name, "Ben"]


def test_a_list_pasted_again_adds_only_what_is_new_and_a_bad_one_nothing(classes, two):
    add_list(classes.pupils, two[0], "Anna\nBen")
    added = add_list(classes.pupils, two[0], "anna\nAnna\nBen\nCem")
    assert [each.label for each in added] == ["Anna", "Cem"]
    for text, cause in (" \n", "no name"), ("Dora\n" + "x" * 61, "up to 60"), ("E\n" * 200, "room"):
        with pytest.raises(GameError, match=cause):
            add_list(classes.pupils, two[0], text)
    assert len(classes.pupils.of_class(two[0])) == 4
