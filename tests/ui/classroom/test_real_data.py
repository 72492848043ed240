"""Whose real dice and flicks are on a page, and what is stored of them."""

import pytest

from gamecore.classroom import read_dice, read_flicks
from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.real_data.finding import TableKind
from gamecore.classroom.storage.store import Store, StoreError
from gamecore.core.language import speaking
from gamecore.ui.classroom import collector, real_dice, real_flicks
from tests.ui.classroom.test_panels import FLICKS, SHEET, paste, pick, saved, upload
from tests.ui.driving import control, markup, press, words


class Page:
    def __init__(self, tab, make=real_dice):
        self.tab, self.panel = tab, tab.open(make)

    def tap(self, *labels):
        self.tab.look()
        for label in labels:
            press(self.panel, label)
        return self

    @property
    def words(self):
        self.tab.look()
        return words(self.panel)

    @property
    def rolls(self):
        self.tab.look()
        return sum(tally.rolls for tally in self.panel.real.values)

    @property
    def pupil(self):
        return self.tab.here.pupil


def hers(school, make=real_dice):
    return Page(school.tab("laptop", "teacher"), make)


def everything_stored(school):
    return b"".join(row[0] for row in school.store.rows("SELECT content FROM work"))


@pytest.fixture
def seven_a(school):
    return school.classes.pick(school.classes.add("7a").key)


@pytest.fixture
def ada(school, seven_a):
    return Page(school.tab("one")).tap(*"112")


@pytest.fixture
def ben(school, seven_a):
    return Page(school.tab("two")).tap(*"66666")


def test_a_stored_table_counts_whatever_the_reader_says_and_is_answered_later(school, monkeypatch):
    def refuse(*_arguments):
        raise FileError("This reader refuses everything.")

    panel = hers(school).panel
    upload(panel, {"7a.csv": SHEET, "few.csv": "face,count / 1,29 / 2,32"})
    collector.kept.clear()
    with monkeypatch.context() as patch:
        patch.setattr(TableKind, "read", refuse)
        page = hers(school).tap("6")
        assert page.rolls == 61
        pick(page.panel, "Look at", "1.")
        assert "counts as it did when it was saved" in page.words
        assert "Ada 4 6 3 5 7 5" in page.words
    collector.kept.clear()
    page = hers(school)
    assert "The highest face here is 2" in page.words
    pick(page.panel, "Faces of the die", "6")
    pick(page.panel, "This table", "Add it")
    pick(page.panel, "Look at", "1.")
    page.tap("Read this table another way", "Leave it out")
    assert hers(school).rolls == 1 + 30 + 61


def test_a_stored_question_is_asked_in_the_language_of_the_page(school):
    paste(hers(school).panel, "face,count / 1,29 / 2,32")
    collector.kept.clear()
    with speaking("de"):
        said = hers(school).words
    assert "highest face" not in said
    assert "höchste" in said


def test_her_page_follows_the_class_and_pupils_see_only_their_own(school, ada, ben):
    school.pupils.change(ada.pupil.key, label="Lovelace")
    page = hers(school).tap("3", "Who entered")
    ada.tap("4")
    assert "Rolls: 10." in page.words
    assert "belong to 7a" in page.words
    assert f"{ada.pupil.name} Rolls of a die with 6 faces: 4. Yes" in page.words
    assert "Lovelace" not in markup(page.panel) + str(control(page.panel, "Pupil").options)
    assert read_dice(saved(page.panel)).counts == (2, 1, 1, 1, 0, 5)
    assert (ada.rolls, ben.rolls) == (4, 5)
    assert ben.pupil.name not in ada.words


def test_a_pupil_who_is_left_out_stays_out_until_she_says(school, ada, ben):
    page = hers(school).tap("3", "Who entered")
    pick(page.panel, "Pupil", ben.pupil.name)
    page.tap("Leave these", "Start again")
    ben.tap("6")
    assert (page.rolls, hers(school).rolls, ben.rolls) == (3, 3, 6)
    assert "entered results: 2. Counted here: 1." in page.words
    assert page.tap("Count these").rolls == 9


def test_pupils_different_dice_are_kept_apart(school, ada):
    control(ada.panel, "Die").value = 20
    ada.tap("17")
    assert "Rolls: 3." in (said := hers(school).words)
    assert "Rolls of a die with 20 faces: 1." in said


def test_pupils_flicks_are_fitted_with_hers_and_saved_under_their_made_up_names(school, seven_a):
    one, two = (Page(school.tab(device), real_flicks) for device in "ab")
    page = hers(school, real_flicks).tap("Miss")
    one.tap("Hit", "Hit")
    control(two.panel, "Name").value = "Zoë"
    two.tap("Miss")
    assert "40 2 of 4" in page.words
    assert "Zoë" not in page.tap("Who entered", "Each row").words
    rows = [(row.name, row.tries) for row in read_flicks(saved(page.panel))]
    assert rows == [("", 1), (one.pupil.name, 2), (f"{two.pupil.name}: Zoë", 1)]


def test_a_pupils_tap_does_not_interrupt_her(school, ada):
    page = hers(school)
    upload(page.panel, {"a.csv": SHEET})
    pick(page.panel, "This table", "Add it")
    paste(page.panel, "a,b / 6,1 / 6,2")
    pick(page.panel, "Column A", "Rolls")
    ada.tap("1")
    page.tap("Read it this way")
    pick(page.panel, "This table", "Replaces 1.")
    assert page.rolls == 4 + 2


@pytest.mark.parametrize("rolls_since", ["", "123"])
@pytest.mark.parametrize("whose", ["hers", "a pupil's"])
def test_a_saved_file_is_never_counted_twice_unasked(school, ada, ben, whose, rolls_since):
    page = hers(school).tap("3")
    file = saved(page.panel if whose == "hers" else ada.panel)
    ada.tap(*rolls_since)
    upload(page.tap().panel, {"dice.csv": file})
    assert page.rolls == hers(school).rolls == 9 + len(rolls_since)
    assert "would count twice" in hers(school).words


def test_her_saved_file_can_take_the_place_of_everything(school, ada, ben):
    page = hers(school).tap("3")
    upload(page.panel, {"dice.csv": saved(page.panel)})
    pick(page.panel, "This table", "Replaces everything")
    assert (page.rolls, ada.rolls) == (9, 3)
    assert "Counted here: 0." in page.words


def test_a_file_that_was_saved_before_more_taps_is_asked_about(ada):
    file = saved(ada.panel)
    upload(ada.tap("5").panel, {"dice.csv": file})
    assert ada.rolls == 4


def test_entries_move_and_go_with_their_pupil(school, ada, ben):
    page, other = hers(school), school.classes.add("7b")
    school.pupils.move(ada.pupil.key, other.key)
    assert page.rolls == 5
    school.pupils.remove([ben.pupil.key])
    assert page.rolls == 0
    pick(page.panel, "Whose results", "7b")
    assert page.rolls == 3


def test_merged_pupils_keep_all_their_entries_and_a_shared_table_counts_once(school, ada, ben):
    for page in (ada, ben):
        upload(page.tap().panel, {"ours.csv": SHEET})
        pick(page.panel, "This table", "Add it")
    paste(ben.panel, "die,result / d20,17")
    pick(ben.panel, "This table", "Add it")
    school.pupils.merge(ben.pupil.key, ada.pupil.key)
    assert hers(school).rolls == 3 + 5 + 60 + 1
    assert (ada.rolls, hers(school).rolls) == (69, 69)
    assert ada.tap("Start again").rolls == hers(school).rolls == 0


@pytest.mark.parametrize("is_damaged", [True, False])
def test_a_pupils_useless_entries_are_named_and_the_others_count(school, ada, ben, is_damaged):
    paste(ben.panel, "1,2,3,4,5,6 / 1000000000,0,0,0,0,1")
    pick(ben.panel, "This table", "Add it")
    if is_damaged:
        school.store.write(ben.pupil.key, "dice", b"{")
    page = hers(school).tap("Who entered")
    assert page.rolls == 3
    assert f"{ben.pupil.name} Damaged, or too many to be real. No" in page.words


def test_a_piece_that_was_put_aside_hides_no_later_entries(school, ada):
    school.store.write(ada.pupil.key, "dice", b"{")
    assert "starts afresh" in ada.words
    ada.tap("1")
    assert hers(school).rolls == 1


def test_a_look_reads_only_the_pupils_whose_entries_have_changed(school, ada, ben, monkeypatch):
    page, owners, read = hers(school), [], Store.read
    ben.tap("1")
    monkeypatch.setattr(Store, "read", lambda *given: owners.append(given[1]) or read(*given))
    assert (page.rolls, page.rolls) == (9, 9)
    assert [owners.count(each.pupil.key) for each in (ada, ben)] == [0, 1]


def test_the_menu_picks_no_class_and_undo_stays_within_one(school, seven_a):
    other = school.classes.add("7b")
    page = hers(school).tap("1", "2")
    pick(page.panel, "Whose results", "7b")
    assert control(page.panel, "Undo").disabled
    assert page.tap("6", "Undo").rolls == 0
    assert school.classes.current().key == seven_a.key
    pick(page.panel, "Whose results", "7a")
    assert page.tap("Undo").rolls == 1
    unchosen = hers(school)
    school.classes.pick(other.key)
    assert (unchosen.rolls, page.rolls) == (0, 1)
    assert "belong to 7b" in unchosen.words


@pytest.mark.parametrize("has_looked", [False, True])
@pytest.mark.parametrize("role", ["teacher", ""])
def test_a_deleted_class_takes_her_tables_and_no_late_tap_is_kept(school, role, has_looked):
    school.classes.add("7b")
    doomed = school.classes.pick(school.classes.add("7a").key)
    page = Page(school.tab(role=role), real_flicks)
    upload(page.panel, {"a.csv": FLICKS})
    late = [control(page.panel, label) for label in ("Hit", "Undo", "Undo", "Miss")]
    assert b"Zo" in everything_stored(school)
    school.classes.delete(doomed.key)
    if has_looked:
        page.tab.look()
    for button in late:
        button.click()
    assert "has been deleted" in page.words
    assert "Zo" not in page.words
    pick(page.panel, "Whose results", "7b")
    assert control(page.panel, "Undo").disabled
    assert everything_stored(school) == b""


def test_without_a_teacher_the_page_is_the_pupils_until_there_is_a_class(school):
    page = Page(school.tab(role="")).tap("1", "2")
    assert "belong to" not in page.words
    assert not school.classes.all()
    school.classes.add("7a")
    assert page.rolls == 2  # An open page does not change hands.
    page = Page(school.tab(role="")).tap("6")
    assert f"belong to 7a. What {page.pupil.name} has entered" in page.words
    assert page.rolls == 1
    pick(page.panel, "Whose results", page.pupil.name)
    assert page.rolls == 2


def test_a_page_whose_sums_are_too_large_still_opens_and_can_start_again(school):
    page = hers(school, real_flicks).tap("Hit")
    paste(page.panel, "distance,tries,hits / 40,1000000000,5")
    pick(page.panel, "This table", "Add it")
    assert len(hers(school, real_flicks).panel.real.values) == 2
    assert hers(school, real_flicks).tap("Start again").panel.real.values == []


def test_her_page_takes_nothing_until_the_store_can_be_read(school, ada, monkeypatch):
    def locked(*_arguments):
        raise StoreError("Locked.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "rows", locked)
        page = hers(school)
        assert "Locked." in page.words
        assert "Tap what you rolled" not in page.words
    assert "Rolls: 3." in page.words
    assert "Locked." not in page.words


def test_the_next_pupil_at_a_device_finds_nothing_of_the_last(school):
    page = Page(school.tab(role=""), real_flicks)
    control(page.panel, "Name").value = "Zoë"
    page.tap("Hit", "Not you?", "I am someone else")
    assert page.panel.real.values == []
    assert control(page.panel, "Name").value == ""
    assert control(page.panel, "Undo").disabled
