"""The projector's page and the teacher's own, with pupils at work."""

import base64
import csv
import io
import re
import statistics
import time
from contextlib import nullcontext
from fractions import Fraction
from pathlib import Path

import ipywidgets
import pytest

from gamecore import run_for_it, tournament
from gamecore.classroom import Record, Result, Setup, read_pool
from gamecore.classroom.notebooks import course
from gamecore.classroom.pooling.league_entries import bot_in, league_shares
from gamecore.classroom.school.record import RESULT
from gamecore.core.language import languages, speaking
from gamecore.core.numbers import decimal
from gamecore.run_for_it.matchups import AllIn
from gamecore.ui.classroom import class_page, class_progress, class_results
from gamecore.ui.classroom.results_export import export_link
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_panels import upload
from tests.ui.driving import control, markup, on_show, press, words
from tests.ui.lessons import pupil
from tests.ui.session.test_kept_work import bring, file_of

RUDE = '=1+1 <img src=x onerror="alert(1)"> $x$'


class Room:
    def __init__(self, school, number=1, pupils=3):
        school.classes.current_or_first()
        school.classes.lead(True)
        self.school, self.tabs = school, [school.tab(f"tablet {n}") for n in range(pupils)]
        self.pages = [tab.lesson(number) for tab in self.tabs]
        self.names = [tab.name for tab in self.tabs]
        self.hers, self.projector = self.teachers(class_progress), self.teachers(class_results)

    def teachers(self, make):
        self.tabs.append(self.school.tab("laptop", "teacher"))
        return self.tabs[-1].open(make)

    def look(self):
        for tab in self.tabs:
            tab.look()

    def go_to(self, page, name, option=0):
        if not page["prediction"].session.prediction:
            pupil.predict(page["prediction"], option)
        for step in list(page)[1 : list(page).index(name)]:
            page[step]._go_on()
        self.look()


def with_pupils(count):
    """In place of three. Opening their pages takes most of a test's time."""
    return pytest.mark.parametrize("room", [count], indirect=True, ids=[f"{count} in the room"])


@pytest.fixture
def room(school, request):
    school.address = "http://192.0.2.7:8866"
    return Room(school, pupils=getattr(request, "param", 3))


def exported(panel):
    press(panel, "Export to")
    content = base64.b64decode(
        re.findall('base64,([^"]+)" download="class-results', markup(panel))[0]
    )
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_the_projector_invites_then_shows_the_vote_and_the_growing_pool_but_no_truth(room):
    code = room.school.classes.current().code
    assert f"Open 192.0.2.7:8866 Class code {code} 3 pupils have joined." in words(room.projector)
    assert "gc-qr" in markup(room.projector)
    for page, option in zip(room.pages, (4, 4, 0), strict=True):
        room.go_to(page, "pool", option)
    assert "Our prediction: 3 votes" in words(room.projector)
    assert f"{list(load(1).prediction.options.values())[4].label}2" in words(room.projector)
    for tries in (10, 20):
        press(room.pages[0]["pool"], "Roll 10 times")
        room.look()
        successes = room.pages[0]["pool"].result.successes
        assert f"Together: {successes} of {tries} (pupils: 1)" in words(room.projector)
    assert not re.search("66.5%|✓|Set aside", words(room.projector))
    assert code in words(room.projector)


@with_pupils(1)
def test_pupils_wait_for_the_truth_until_she_shows_it_to_all_at_once(room):
    page = room.pages[0]
    room.go_to(page, "pool")
    press(page["pool"], "Roll 10 times")
    room.go_to(page, "reveal")
    assert "Your teacher will open this step soon" in words(page["reveal"])
    assert not [w for w in on_show(page["reveal"]) if isinstance(w, ipywidgets.Button)]
    assert "gc-shut" in page["reveal"]._dom_classes
    control(room.hers, "Show the truth").value = True
    room.look()
    assert "66.5%" in words(room.projector)
    assert "✓" in words(room.projector)
    press(page["reveal"], "Show the truth")
    assert "66.5%" in words(page["reveal"])


def test_she_holds_the_class_before_a_step_and_releases_it(room):
    ahead, behind, _ = room.pages
    room.go_to(ahead, "reveal")
    control(room.hers, "Hold the class before").value = "pool"
    room.go_to(behind, "pool")
    assert "will open this step" in words(behind["pool"])
    control(ahead["pool"], "Roll 10 times")
    assert re.search(
        f"Not begun 1 {room.names[2]} 3. .* held: pupils wait here 1 {room.names[1]} 4. Were you "
        f"right\\? held: pupils wait here 1 {room.names[0]}",
        words(room.hers),
    )
    press(room.hers, "Release")
    room.look()
    press(behind["pool"], "Roll 10 times")
    assert "will open this step" in words(ahead["reveal"])


def test_she_sees_who_is_stuck_and_the_slip_by_name(room):
    question = load(1).questions[0]
    for page in room.pages[:2]:
        room.go_to(page, question.id)
        slip, hint = pupil.known_slip(question.task(page["exit"].session.record.sheet))
        pupil.answer(page[question.id], slip)
    pupil.answer(room.pages[0][question.id], "1/77")
    room.look()
    assert f"stuck {room.names[0]}: question 1, 2 wrong tries, last “1/77” Our" in words(room.hers)
    assert f"2 pupils were told: “{hint}”" in words(room.hers)
    assert "1/77" not in markup(room.projector)


@with_pupils(2)
def test_an_exit_answer_reaches_the_projector_only_as_she_picked_it_and_stays_text(room):
    for page, text in zip(room.pages, (RUDE, "Second"), strict=False):
        room.go_to(page, "exit")
        control(page["exit"], "In your own").value = text
    room.look()
    assert f"{room.names[0]}: {RUDE}" in words(room.hers)
    assert not re.search("onerror|Second", markup(room.projector))
    next(w for w in on_show(room.hers) if getattr(w, "description", "") == "Show").click()
    control(room.pages[0]["exit"], "In your own").value = "Changed"
    room.look()
    assert RUDE in words(room.projector)
    assert not re.search(f"<img|Changed|Second|{room.names[0]}", markup(room.projector))
    assert not any("Second" in markup(panel) for panel in room.pages[0].values())
    press(room.hers, "Take all off")
    room.look()
    assert "onerror" not in markup(room.projector)


def test_the_export_has_a_row_for_each_pupil_and_no_formula(room):
    page = room.pages[0]
    room.go_to(page, "exit", 4)
    press(page["pool"], "Roll 10 times")
    pupil.answer(page["frequency"], "1/7")
    control(page["exit"], "In your own").value = RUDE
    room.go_to(room.pages[1], "play")
    rows = {row["name"]: row for row in exported(room.hers)}
    row = rows.pop(room.names[0])
    assert (list(rows), row["tries"], row["exit answer"]) == (room.names[1:2], "10", f"'{RUDE}")
    assert (row["Q1 right"], row["Q1 tries"], row["Q1 last answer"]) == ("0", "1", "“1/7”")
    assert (row["prediction"], row["simulated"]) == (page["exit"].session.prediction.answer, "no")


@with_pupils(1)
@pytest.mark.parametrize("language", languages())
def test_no_two_columns_of_the_export_share_a_heading(room, language):
    room.go_to(room.pages[0], "play")
    sheets = room.hers.scene.sheets
    with speaking(language):
        link = export_link(room.hers.scene.group, sheets, load)
    table = base64.b64decode(re.search('base64,([^"]+)', link)[1]).decode("utf-8-sig")
    headings = re.findall('"(.+?)"', table.splitlines()[0])
    assert len(set(headings)) == len(headings) > 20


def test_handed_in_files_fill_the_same_views_and_a_live_pupils_file_counts_once(room):
    for page in room.pages:
        room.go_to(page, "exit", 4)
        press(page["pool"], "Roll 10 times")
        control(page["exit"], "In your own").value = "Because"
    room.look()
    files = {str(at): page["exit"].session.record.as_text() for at, page in enumerate(room.pages)}
    live = [markup(part) for part in (room.hers._body, room.hers._exits, room.projector._stage)]
    upload(room.hers, files)
    room.look()
    assert "(pupils: 3)" in words(room.projector)
    room.school.classes.delete(room.school.classes.current().key)
    room.look()
    assert "Because" not in words(room.hers)
    upload(room.hers, files)
    room.look()
    assert markup(room.hers._body) == live[0]
    assert sorted(markup(room.hers._exits).split()) == sorted(live[1].split())
    assert room.projector._picture.value in live[2]
    assert room.projector._vote.value in live[2]


@with_pupils(2)
def test_a_live_result_can_be_taken_out_and_stays_out(room):
    for page in room.pages[:2]:
        room.go_to(page, "pool")
        press(page["pool"], "Roll 10 times")
    room.look()
    press(room.projector, "Each pupil")
    control(room.projector, "Code").value = room.pages[0]["pool"].result.code
    press(room.projector, "Take out")
    for page in room.pages[:2]:
        press(page["pool"], "Roll 10 times")
    room.look()
    assert " of 20 (pupils: 1)" in words(room.projector)
    assert " of 20, or " in words(room.hers)


def test_the_league_ranks_the_entered_bots_exactly(school):
    room = Room(school, 7)
    for page, usual in zip(room.pages, (1, 3, 3), strict=True):
        room.go_to(page, "bot")
        control(page["bot"], "Usually bank").value = usual
        press(page["bot"], "Enter my bot")
        assert f"it banks at {usual}" in words(page["bot"])
    room.look()
    places = re.findall(r"<li><b>(\d)</b><span>(.*?)<", markup(room.projector))
    assert places == [("1", room.names[1]), ("1", room.names[2]), ("3", room.names[0])]


def test_the_leagues_exact_shares_agree_with_a_tournament():
    rules = run_for_it.Rules(target=30)
    bots = [AllIn(rules, *sliders) for sliders in ((1, 25, 25), (2, 10, 10), (5, 0, 0))]
    played = dict(
        tournament(rules, dict(zip("abc", bots, strict=True)), games=40_000, seed=1).standings
    )
    assert league_shares(bots) == pytest.approx([played[name].value for name in "abc"], abs=0.007)


@pytest.mark.parametrize("entry", ["__import__('os')", "target 999 bank 2 all-in 0 0", ""])
def test_an_entry_that_is_not_four_fitting_numbers_is_no_bot(entry):
    record = Record(7)
    record.write("bot", "", entry)
    assert bot_in(record) is None


@with_pupils(1)
def test_the_class_code_opens_nobodys_work_even_on_the_teachers_pages(room):
    room.go_to(room.pages[0], "pool")
    for make in (class_progress, class_results):
        page = room.school.tab("curious").open(make)
        assert not re.search(f"{room.names[0]}|vote|Class code", words(page))


@pytest.mark.parametrize("number", course())
@with_pupils(1)
def test_the_simulated_class_does_a_whole_lesson_on_both_pages_apart_from_the_real(
    room, number, monkeypatch
):
    monkeypatch.setattr(class_page, "SKIPPED_SECONDS", 40)
    room.go_to(room.pages[0], "pool")
    real = room.school.classes.all()
    control(room.hers, "Rehearse").value = number
    press(room.hers, "Try a simulated class")

    def skip_until(said):
        for _ in range(8):
            press(room.hers, "Skip ahead")
            if said in words(room.hers):
                break
        room.look()
        assert said in words(room.hers)

    skip_until("held: pupils wait here 28")
    assert re.search(r"Simulated class:.*28 votes.*[Pp]upils: 28\b", words(room.projector))
    control(room.projector, "Show the exact").value = True
    skip_until("Finished 28")
    assert "pupils were told" in words(room.hers)
    assert ("The league: 28 bots" in words(room.projector)) == (number == 7)
    assert {row["simulated"] for row in exported(room.hers)} == {"yes"}
    press(room.projector, "End the simulation")
    room.look()
    assert "Our prediction: 1 vote" in words(room.hers)
    assert (room.school.classes.all(), room.school.store.listing("simulated")) == (real, {})


@with_pupils(1)
def test_a_real_pupils_work_puts_a_forgotten_simulation_away(room):
    press(room.hers, "Try a simulated class")
    room.look()
    assert "Simulated class:" in words(room.projector)
    room.go_to(room.pages[0], "play")
    assert "Simulated class:" not in words(room.projector)
    assert "1 vote" in words(room.hers)


def test_an_older_download_undoes_nothing_and_a_pupil_who_moves_counts_once(room):
    page, elsewhere, _ = room.pages
    room.go_to(page, "exit")
    press(page["pool"], "Roll 10 times")
    control(page["exit"], "In your own").value = "A long first thought"
    older = file_of(page)
    time.sleep(0.005)
    press(page["pool"], "Roll 10 times")
    control(page["exit"], "In your own").value = "Second"
    bring(page, older)
    assert (page["pool"].result.tries, control(page["exit"], "In your own").value) == (20, "Second")
    room.school.sign_in("tablet 1", room.tabs[0].here.pupil)
    room.look()
    assert control(elsewhere["exit"], "In your own").value == "Second"
    control(elsewhere["exit"], "In your own").value = "Last"
    room.look()
    assert re.search(f"2 pupils have joined.* of 20, .*{room.names[0]}: Last", words(room.hers))
    assert room.names[1] not in words(room.hers)


@pytest.mark.parametrize("second", [(6, 10), (13, 20), (1, 20)])
@pytest.mark.parametrize("ways", ["live", "files", "live, chat", "chat, files", "live, files"])
@with_pupils(2)
def test_two_pupils_who_draw_the_same_tag_both_count_once(room, ways, second):
    results = [Result(Setup(1), *counts, tag=77) for counts in ((6, 10), second)]
    records = []
    for page, result in zip(room.pages, results, strict=False):
        with page["pool"].recording() if "live" in ways else nullcontext(Record(1)) as record:
            record.write(RESULT, "", result.code)
        records.append(record)
    if "chat" in ways:
        upload(room.projector, {None: " ".join(result.code for result in results)})
    if "files" in ways:
        upload(room.projector, {record.file_name: record.as_text() for record in records})
    room.look()
    successes, tries = 6 + second[0], 10 + second[1]
    assert f"Together: {successes} of {tries} (pupils: 2)" in words(room.projector)
    saved = read_pool(room.projector.as_csv())
    assert (saved.successes, saved.tries) == (successes, tries)
    press(room.projector, "Each pupil's result")
    press(room.projector, "Take out")
    room.look()
    assert "(pupils: 1)" in words(room.projector)
    press(room.projector, "Put back")
    assert f"Together: {successes} of {tries} (pupils: 2)" in words(room.projector)


def test_scores_reach_the_projector_live_and_by_code_and_the_truth_waits(school):
    room = Room(school, 9, pupils=2)
    for page in room.pages:
        room.go_to(page, "pool")
        press(page["pool"], "5 rounds")
    room.look()
    at_home = pupil.opened(9, "pool")
    press(at_home, "One round")
    upload(room.projector, {None: f"Zoë: {at_home.result.code}"})
    results = [at_home.result, *(page["pool"].result for page in room.pages)]
    bold = [score for result in results for score in result.scores[2]]
    middle = f"Bank at 4 {decimal(Fraction(sum(bold), 11), 1)} {statistics.median(bold)}"
    assert "Pupils: 3. Rounds: 11." in words(room.projector)
    assert middle in words(room.projector)
    assert "Long-run" not in words(room.projector) + words(room.pages[0]["pool"])
    control(room.projector, "Show the exact").value = True
    assert f"{middle} 8.2 0" in words(room.projector)
    room.look()
    rows = exported(room.hers)
    assert [(row["successes"], row["tries"], row["scores"].count("[")) for row in rows] == [
        ("", "5", 3)
    ] * 2


def test_scores_from_other_settings_are_shown_without_this_lessons_truth(school):
    room, theirs = Room(school, 9, pupils=0), pupil.edited(9, "per_die=5", "per_die=2")
    press(page := pupil.opened(theirs, "pool"), "5 rounds")
    upload(room.projector, {None: page.result.code})
    control(room.projector, "Show the exact").value = True
    assert re.search("other settings.*Group 3", words(room.projector))
    assert "Long-run" not in words(room.projector)


@with_pupils(0)
def test_an_answer_file_brings_its_code_and_counts_once(room):
    content = (Path(__file__).parents[2] / "classroom/fixtures/answers-1.txt").read_bytes()
    upload(room.projector, {"a.txt": content, "b.txt": content})
    pool = room.projector.scene.pool
    assert (len(room.projector.scene.sheets), pool.tries, pool.set_aside) == (1, 20, ())


@with_pupils(0)
def test_a_file_of_the_first_format_is_at_no_known_step(room):
    released = Path(__file__).parents[2] / "released/answers/lesson-1.txt"
    upload(room.hers, {"old.txt": released.read_bytes()})
    assert "Begun, step unknown 1" in words(room.hers)
