"""The teacher's page over many lessons: her classes, their pupils and the markbook."""

import base64
import csv
import io
import re
from datetime import date

import pytest

from gamecore.classroom import Record
from gamecore.core.language import speaking
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_live import RUDE, Room, exported, with_pupils
from tests.ui.classroom.test_panels import paste, upload
from tests.ui.driving import control, markup, on_show, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_practice import begun, reply
from tests.ui.session.test_kept_work import bring, file_of

PUPILS, CLASSES = "Pupils, labels", "Classes, and"


@pytest.fixture
def room(school, request):
    school.address = "http://192.0.2.7:8866"
    room = Room(school, pupils=getattr(request, "param", 3))
    control(room.hers, "Name of this class").value = "7a"
    press(room.hers, "Name it")
    return room


def download(panel, start):
    found = re.search(f'base64,([^"]+)" download="({start}[^"]*)"', markup(panel))
    return found[2], base64.b64decode(found[1]).decode("utf-8-sig")


def marks(panel):
    return list(csv.reader(io.StringIO(download(panel, "markbook")[1])))


def menu(panel, label):
    return next(w for w in on_show(panel) if getattr(w, "description", "") == label)


def choose(panel, label, start):
    offered = menu(panel, label)
    offered.value = next(value for text, value in offered.options if start in text)


def begin_class(room, name):
    press(room.hers, "A new class")
    control(room.hers, "Name of the new").value = name
    press(room.hers, "Begin it")
    press(room.hers, "A new class")
    room.look()


def answer(page, count, wrong_first=0):
    """The first few questions of lesson 1."""
    for at, question in enumerate(load(1).questions[:count]):
        if at < wrong_first:
            pupil.answer(page[question.id], "1/77")
        task = page[question.id].place(question).task
        pupil.answer(page[question.id], pupil.right_answer(task))


@with_pupils(1)
def test_the_next_class_finds_its_own_code_and_nothing_of_the_last_on_the_tablets(room):
    room.go_to(room.pages[0], "pool")
    first = room.school.classes.current()
    assert f"Class code for 7a {first.code}" in words(room.projector)
    begin_class(room, "7b")
    assert words(room.pages[0]["prediction"]) == "Who is working here? Sign in"
    code = room.school.classes.current().code
    assert f"Class code for 7b {code} 0 pupils have joined" in words(room.projector)
    assert not re.search(f"vote|{room.names[0]}", words(room.hers) + words(room.projector))
    choose(room.hers, "Class", "7a")
    room.look()
    assert "Locked in" in words(room.pages[0]["prediction"])
    assert "1 vote" in words(room.projector)


@with_pupils(1)
def test_the_next_day_she_is_asked_for_the_class_and_its_last_lesson_is_put_away(room):
    room.go_to(room.pages[0], "pool")
    control(room.hers, "Lesson").value = 1
    code = room.school.classes.current().code
    for _ in range(2):
        room.school.let_a_break_pass()
    hers, projector = room.teachers(class_progress), room.teachers(class_results)
    assert ("Which class is it?" in words(hers), code in words(projector)) == (True, False)
    press(hers, "7a")
    room.look()
    assert "Which class" not in words(hers)
    assert (code in words(projector), "vote" in words(projector)) == (True, False)
    control(hers, "Lesson").value = 1
    assert "1 vote" in words(hers)


def test_labels_show_on_her_page_and_in_her_files_and_nowhere_else(school):
    room = Room(school, 7)
    for page in room.pages:
        room.go_to(page, "bot")
        press(page["bot"], "Enter my bot")
    press(room.hers, PUPILS)
    for label in ("Zoë Adler", RUDE):
        control(room.hers, "Label").value = label
        press(room.hers, "Save the label")
    press(room.hers, "Markbook")
    room.look()
    for fold in ("Each pupil", "Which questions"):
        for button in on_show(room.projector):
            if getattr(button, "description", "").startswith(fold):
                button.click()
    assert "The league: 3 bots" in words(room.projector)
    for panel in (room.projector, *(step for page in room.pages for step in page.values())):
        assert not re.search("Adler|onerror", markup(panel))
    assert not any(b"Adler" in file_of(page) for page in room.pages)
    assert ("Zoë Adler (" in words(room.hers), "<img" in markup(room.hers)) == (True, False)
    assert {row["label"] for row in exported(room.hers)} == {"Zoë Adler", f"'{RUDE}", ""}
    assert [row[0] for row in marks(room.hers)] == ["label", f"'{RUDE}", "Zoë Adler", ""]
    assert "<img" not in download(room.hers, "cards")[1]


@with_pupils(1)
def test_a_pasted_list_gives_cards_whose_codes_she_can_look_up_and_replace(room):
    begin_class(room, "7b")
    press(room.hers, PUPILS)
    press(room.hers, "Paste a class list")
    control(room.hers, "One pupil").value = "Özil\nZoë\nOtto"
    press(room.hers, "Add these")
    assert "3 pupils were added" in words(room.hers)
    seven_b = room.school.classes.current()
    özil, zoë, otto = room.school.pupils.of_class(seven_b.key)
    name, cards = download(room.hers, "cards")
    assert name == f"cards-7b-{date.today()}.html"
    assert re.search(f"Otto.*{otto.code}.*Özil.*{özil.code}.*Zoë.*{seven_b.code}", cards)
    choose(room.hers, "Pupil", "Zoë")
    press(room.hers, "New code")
    renewed = room.school.pupils.get(zoë.key).code
    assert (renewed in words(room.hers), zoë.code in words(room.hers)) == (True, False)


def test_the_markbook_has_a_row_for_each_pupil_and_a_column_for_each_lesson_and_practice(room):
    ada, ben, _ = room.names
    for page, (count, wrong_first) in zip(room.pages, ((2, 1), (1, 0)), strict=False):
        room.go_to(page, "exit")
        answer(page, count, wrong_first)
    pupil.predict(room.tabs[1].lesson(2)["prediction"])
    reply(begun(room.tabs[0], 1), right=False)
    room.look()
    press(room.hers, "Markbook")
    most = [len(load(2).questions), len(load(1).questions), len(load(1).topics)]
    places = "4", "5", "5, practice"
    titles = [f"First steps {n} (of {out_of})" for n, out_of in zip(places, most, strict=True)]
    headings, *rows = marks(room.hers)
    assert headings == ["label", "name", *titles]
    expected = {ada: ["", "2", "0"], ben: ["0", "1", ""], room.names[2]: ["", "", ""]}
    assert {row[1]: row[2:] for row in rows} == expected
    assert f"{ada} – 2 0" in words(room.hers)
    assert download(room.hers, "markbook")[0] == f"markbook-7a-{date.today()}.csv"
    control(room.hers, "Count").value = True
    assert {row[1]: row[3] for row in marks(room.hers)}[ada] == "1"
    with speaking("de"):
        german = room.teachers(class_progress)
        press(german, "Punkteliste")
        assert f'"Erste Schritte 4 (von {most[0]})";' in download(german, "Punkteliste-7a")[1]


def test_she_merges_two_halves_of_a_pupil_whose_marks_then_add_up(room):
    second = load(1).questions[1]
    for page in room.pages[:2]:
        room.go_to(page, "exit")
    answer(room.pages[0], 1)
    step = room.pages[1][second.id]
    pupil.answer(step, pupil.right_answer(step.place(second).task))
    for fold in (PUPILS, "Markbook"):
        press(room.hers, fold)
    choose(room.hers, "Pupil", room.names[1])
    choose(room.hers, "Is the same pupil as", room.names[0])
    press(room.hers, "Merge…")
    press(room.hers, "Yes, merge")
    room.look()
    assert {row[1]: row[2] for row in marks(room.hers)[1:]} == {
        room.names[0]: "2",
        room.names[2]: "",
    }
    assert room.tabs[1].name == room.names[0]
    assert all("That is right" in words(room.pages[1][q.id]) for q in load(1).questions[:2])


def test_a_moved_pupil_takes_all_along_and_deleting_the_old_class_spares_her(room):
    room.go_to(room.pages[0], "exit")
    room.go_to(room.pages[1], "exit")
    control(room.pages[1]["exit"], "In your own").value = "Secret"
    room.look()
    menu(room.hers, "Show").click()
    upload(room.hers, {"a.txt": file_of(room.pages[0])})
    room.school.classes.add("7b")
    room.look()
    press(room.hers, PUPILS)
    choose(room.hers, "Pupil", room.names[0])
    choose(room.hers, "Move to", "7b")
    press(room.hers, "Move this pupil")
    press(room.hers, "Move this pupil")
    assert "Choose the class first" in words(room.hers)
    assert "1 vote" in words(room.hers)
    press(room.hers, CLASSES)
    choose(room.hers, "Delete", "7a")
    press(room.hers, "Delete with all")
    assert "“7a”, with its pupils (2)" in words(room.hers)
    press(room.hers, "No, leave it")
    press(room.hers, "Delete with all")
    press(room.hers, "Yes, delete")
    control(room.pages[1]["exit"], "In your own").value = "Secret, and late"
    room.look()
    assert re.search(f"{room.names[0]}.*1 vote", words(room.hers))
    files = [path for path in room.school.store.folder.rglob("*") if path.is_file()]
    assert len(files) > 1
    assert not [path for path in files if re.search(b"Secret|7a\x00", path.read_bytes())]
    assert words(room.pages[1]["prediction"]) == "Who is working here? Sign in"


def test_a_question_about_deleting_ends_when_things_change(room):
    seven_b = room.school.classes.add("7b")
    for fold in (PUPILS, CLASSES):
        press(room.hers, fold)
    choose(room.hers, "Delete", "7b")
    choose(room.hers, "Pupil", room.names[1])
    press(room.hers, "Remove this")
    press(room.hers, "Delete with all")
    room.school.pupils.move(room.tabs[0].here.pupil.key, seven_b.key)
    room.look()
    press(room.hers, "Yes, delete")
    assert words(room.hers).count("so nothing was done") == 2
    assert [len(room.school.pupils.of_class(c.key)) for c in room.school.classes.all()] == [2, 1]


@with_pupils(2)
def test_a_removed_pupil_is_out_at_once_with_the_words_that_were_shown(room):
    room.go_to(room.pages[0], "exit")
    control(room.pages[0]["exit"], "In your own").value = "Secret"
    room.look()
    menu(room.hers, "Show").click()
    room.school.store._backup_tried = 0
    for backup in room.school.store.folder.glob("backups/*"):
        backup.unlink()
    room.school.store.back_up_if_due()
    press(room.hers, PUPILS)
    choose(room.hers, "Pupil", room.names[0])
    press(room.hers, "Remove this")
    choose(room.hers, "Pupil", room.names[1])  # That takes the question back.
    assert "cannot be undone" not in words(room.hers)
    choose(room.hers, "Pupil", room.names[0])
    press(room.hers, "Remove this")
    press(room.hers, "Yes, delete")
    room.look()
    assert not re.search(f"vote|{room.names[0]}", words(room.hers))
    assert "Locked in" not in words(room.pages[0]["prediction"])
    files = [*room.school.store.folder.rglob("*.sqlite")]
    assert [b"Secret" in path.read_bytes() for path in files] == [False, False]


def test_she_signs_the_class_out_before_the_tablets_leave_the_room(room):
    room.go_to(room.pages[0], "pool")
    press(room.hers, "Sign all pupils out")
    room.look()
    assert {words(page["prediction"]) for page in room.pages} == {"Who is working here? Sign in"}
    assert "0 pupils have joined. Our prediction: 1 vote" in words(room.projector)


@with_pupils(2)
def test_one_pupil_passes_a_hold_and_the_others_wait(room):
    for page in room.pages[:2]:
        room.go_to(page, "reveal")
    press(room.hers, PUPILS)
    choose(room.hers, "Pupil", room.names[0])
    control(room.hers, "May pass the holds in this lesson").value = True
    room.look()
    waiting = ["will open this step" in words(page["reveal"]) for page in room.pages[:2]]
    assert waiting == [False, True]


def test_undo_takes_back_a_file_and_its_new_pupil_but_start_again_deletes_no_mark(room):
    room.go_to(room.pages[0], "pool")
    press(room.pages[0]["pool"], "Roll 10 times")
    at_home = pupil.opened(1, "pool")
    press(at_home, "Roll 10 times")
    page, key = room.projector, room.school.classes.current().key
    upload(page, {"a.txt": at_home.session.record.as_text()})
    assert ("(pupils: 2)" in words(page), len(room.school.pupils.of_class(key))) == (True, 4)
    press(page, "Start again")
    assert "(pupils: 2)" in words(page)
    press(page, "Undo")
    assert ("(pupils: 1)" in words(page), len(room.school.pupils.of_class(key))) == (True, 3)


def test_undo_follows_a_merge_and_files_of_another_class_are_named(room):
    files = {}
    for number in range(2):
        (record := Record(1, number)).write("pupil", "", f"{number:016}")
        files[record.file_name] = record.as_text()
    press(room.hers, "Add codes")
    upload(room.hers, files)
    pupils, key = room.school.pupils, room.school.classes.current().key
    pupils.merge(pupils.of_class(key)[-1].key, heir := room.tabs[0].here.pupil.key)
    press(room.hers, "Undo")
    assert (len(pupils.of_class(key)), room.school.store.listing(heir)) == (3, {})
    upload(room.hers, files)
    begin_class(room, "7b")
    upload(room.hers, files)
    assert words(room.hers).count("is in 7a, so the file is counted there") == 2


@with_pupils(1)
def test_a_pupil_who_is_early_does_not_pick_the_class(room):
    room.go_to(room.pages[0], "pool")
    for _ in range(20):
        room.school.let_a_break_pass()
    room.school.sign_in("tablet 0", room.tabs[0].here.pupil)
    room.look()
    assert "Which class is it?" in words(room.hers)
    assert not re.search("Class code for|vote", words(room.projector))


@with_pupils(1)
def test_a_files_marks_cannot_replace_wrong_tries(room):
    question = load(1).questions[0]
    room.go_to(page := room.pages[0], "exit")
    pupil.answer(page[question.id], "1/77")
    bring(page, file_of(page).replace(b"Wrong: 1/77", b"Right: 1/77").replace(b": 20", b": 19"))
    assert [row["right first time"] for row in exported(room.hers)] == ["0"]


@with_pupils(0)
def test_the_projectors_link_takes_codes_but_changes_no_mark(room):
    at_home = pupil.opened(1, "pool")
    press(at_home, "Roll 10 times")
    upload(room.hers, {"a.txt": at_home.session.record.as_text()})
    page = room.school.tab("wall", "projector").open(class_results)
    press(page, "Add codes")
    upload(page, {"b.txt": pupil.opened(2, "pool").session.record.as_text()})
    assert "add them on your own page" in words(page)
    paste(page, "R1-0DY0-Z87X")
    assert "(pupils: 2)" in words(page)
    press(page, "Start again")
    assert "(pupils: 1)" in words(page)


@with_pupils(2)
def test_a_pupil_cannot_load_a_classmates_file(room):
    room.go_to(room.pages[0], "pool")
    bring(room.pages[1], file_of(room.pages[0]))
    assert "another pupil’s" in words(room.pages[1]["prediction"])
    assert not room.pages[1]["prediction"].session.prediction


def test_the_sites_class_page_offers_no_hold_and_no_class_code(school):
    hers = school.tab("laptop", "", "site").open(class_progress)
    upload(hers, {"a.txt": pupil.opened(1, "pool").session.record.as_text()})
    for fold in (PUPILS, CLASSES):
        press(hers, fold)
    labels = " ".join(getattr(each, "description", "") for each in on_show(hers))
    assert ("New code" in labels, re.search("Hold|holds|class code", labels)) == (True, None)
    assert school.classes.current().code not in words(hers) + download(hers, "cards")[1]
