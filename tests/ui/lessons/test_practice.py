"""Practice: what comes up, what is kept, and what the teacher sees of it."""

import random
import re
from collections import Counter

import pytest

from gamecore.classroom import Record, read_record
from gamecore.classroom.notebooks import SHIPPED
from gamecore.classroom.questions.practice import Practice
from gamecore.classroom.school.record import MAX_LINE, PRACTICE
from gamecore.ui import my_work
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons import practice
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_live import exported
from tests.ui.classroom.test_panels import upload
from tests.ui.driving import press, words
from tests.ui.lessons import pupil
from tests.ui.session.test_kept_work import bring, file_of


def begun(tab, *lessons):
    panel = tab.open(practice)
    panel.luck = random.Random(1)
    for number in lessons:
        pupil.tick_lesson(panel, number)
    press(panel, "Start")
    return panel


def asked(panel):
    state = Practice(panel.session.record)
    (topic,) = (t for n in state.lessons for t in load(n).topics if t.key == state.open_key)
    return topic, state.task(topic)


def reply(panel, right):
    task = asked(panel)[1]
    pupil.answer(panel, pupil.right_answer(task) if right else pupil.known_slip(task)[0])


def drill(lesson, rounds, knows):
    state, topics, luck = Practice(Record(PRACTICE, 5)), load(lesson).topics, random.Random(1)
    seen = []
    for _ in range(rounds):
        state.go_on(topics, luck)
        topic = next(each for each in topics if each.key == state.open_key)
        seen.append((topic.question.id, state.task(topic)))
        state.record.answer(state.open_id, "Asked", "1", knows(topic.question.id))
    return state, seen


def test_what_goes_wrong_comes_more_often_but_never_twice_running():
    names = [name for name, _ in drill(10, 600, lambda name: name != "no-chip")[1]]
    (worst, often), (_, otherwise) = Counter(names).most_common(2)
    assert (worst, often > 2.5 * otherwise) == ("no-chip", True)
    assert all(map(str.__ne__, names, names[1:]))
    assert len(set(names[-100:])) == len(load(10).topics)


def test_no_numbers_come_again_until_all_have_come():
    means = [task.prompt for name, task in drill(9, 400, lambda name: True)[1] if name == "mean"]
    assert len(set(means[:58])) == len(set(means)) == 58 < len(means)  # Two of 60 have a clash.


def test_the_file_stays_small_without_end():
    state, topics = Practice(Record(PRACTICE, 5)), load(5).topics
    for topic in topics:
        state.record.write(f"marks.{topic.key}", "", "✓" * (MAX_LINE - 5))
    for turn in range(200):
        state.go_on(topics, random.Random(turn))
        state.record.answer(state.open_id, "Asked", "1", True)
    assert min(map(len, state.all_marks.values())) > MAX_LINE // 2
    assert max(map(len, state.all_marks.values())) < MAX_LINE - 5
    assert len(state.record.as_text()) < 12_000
    assert read_record(state.record.as_text().encode()) == state.record


def test_three_right_first_tries_in_a_row_master_a_kind(school):
    panel = begun(school.tab(), 11)
    assert "Mastered: 0 of 9" in words(panel)
    first = asked(panel)[0]
    reply(panel, right=False)
    reply(panel, right=True)
    assert "Right at the first try: 0 of 1" in words(panel)
    for _ in range(200):
        press(panel, "Next question")
        reply(panel, right=True)
        if "mastered them all" in words(panel):
            break
    assert "mastered them all" in words(panel)
    assert re.fullmatch(
        "✗✓{3,}" if first.question.more else "✗✓+", Practice(panel.session.record).marks(first)
    )
    press(panel, "Next question")
    reply(panel, right=False)
    assert "Mastered: 8 of 9" in words(panel)


def test_a_reload_keeps_the_question_and_its_mark_and_a_skip_counts_nothing(school):
    panel = begun(tab := school.tab(), 1, 9)
    press(panel, "Skip")
    reply(panel, right=False)
    again = school.tab().open(practice)
    assert words(again) == words(panel)
    assert "Right at the first try: 0 of 1" in words(again)
    press(again, "Next question")
    tab.look()
    assert words(again) == words(panel)
    assert "Practice – 1 question answered" in words(school.tab().open(my_work))


def test_a_skipped_question_comes_back_with_other_numbers(school):
    panel, means = begun(school.tab(), 9), []
    while len(means) < 3:
        topic, task = asked(panel)
        means += [task.prompt] * (topic.key == "9.mean")
        press(panel, "Skip")
    assert len(set(means)) == 3
    assert "Right at the first try: 0 of 0" in words(panel)


def test_an_edited_file_does_not_stop_the_page(school):
    record = Record(PRACTICE)
    for key, text in {"open": "no such. id", "lessons": "9 ² x 77", "marks.x": "✓?"}.items():
        record.write(key, "", text)
    bring({"prediction": (panel := school.tab().open(practice))}, record.as_text().encode())
    press(panel, "Start")
    assert "Mastered: 0 of 6" in words(panel)


def test_the_next_pupil_starts_afresh(school):
    reply(panel := begun(school.tab(role=""), 9), right=True)
    press(panel, "Not you?")
    press(panel, "I am someone else")
    assert "What do you want" in words(panel)
    press(panel, "Start")
    assert "Tick at least one" in words(panel)


def test_other_lessons_keep_the_marks_of_the_first(school):
    reply(panel := begun(school.tab(), 9), right=True)
    press(panel, "Pick something")
    pupil.tick_lesson(panel, 9, False)
    pupil.tick_lesson(panel, 10)
    press(panel, "Start")
    assert asked(panel)[0].lesson == 10
    assert list(Practice(panel.session.record).all_marks.values()) == ["✓"]


def test_a_file_carries_on_elsewhere_and_an_older_one_undoes_nothing(school):
    home = begun(school.tab("home", "", "voila"), 9)
    reply(home, right=True)
    early = file_of({"prediction": home})
    for _ in range(4):
        press(home, "Next question")
        reply(home, right=True)
    there = school.tab("school").open(practice)
    for content in (file_of({"prediction": home}), early):
        bring({"prediction": there}, content)
        assert "Right at the first try: 5 of 5" in words(there)
    bring(steps := school.tab("school").lesson(9), early)
    assert "from the practice page" in words(steps["prediction"])


@pytest.mark.parametrize("live", [True, False])
def test_the_teacher_sees_the_homework_and_the_projector_does_not(school, live):
    school.classes.current_or_first()
    panel = begun(tab := school.tab("tablet", "pupil" if live else ""), 9)
    reply(panel, right=True)
    press(panel, "Next question")
    reply(panel, right=False)
    hers = school.tab("laptop", "teacher").open(class_progress)
    if not live:
        upload(hers, dict.fromkeys(["a.txt", "again.txt"], file_of({"prediction": panel})))
    press(hers, "Practice")
    assert re.search(
        f"{tab.name} First steps 6 1 of 2 [0-9]+ of [0-9]+ [01] of 6 .*✗ {asked(panel)[0].name}",
        words(hers),
    )
    (row,) = exported(hers)
    assert (row["lesson"], row["right first time"], row["questions"]) == ("9", "1", "2")
    assert row["format"] == "gamecore class 2"
    assert (row["step"], row["topics"], row["last got wrong"]) == (
        "Practice",
        "6",
        asked(panel)[0].name,
    )
    assert tab.name.replace(" ", "-") in panel.session.record.file_name
    projector = school.tab("laptop", "teacher").open(class_results)
    assert tab.name not in words(projector)
    upload(projector, {None: "R1-0DY0-Z87X"})
    press(projector, "Start again")
    assert "appears here" in words(projector)
    press(hers := school.tab("laptop", "teacher").open(class_progress), "Practice")
    assert tab.name in words(hers)


def test_a_lesson_with_a_mistake_is_named_and_others_can_be_picked(school, tmp_path):
    begun(school.tab(), 9)
    (shipped,) = SHIPPED.glob("lessons/9_*")
    broken = shipped.read_text(encoding="utf-8").replace("return Number(", "return Numbr(")
    (tmp_path / "lessons" / shipped.name).write_text(broken, encoding="utf-8")
    panel = school.tab().open(practice)
    assert "There is a mistake in 9_" in words(panel)
    pupil.tick_lesson(panel, 9, False)
    pupil.tick_lesson(panel, 1)
    press(panel, "Start")
    assert "Mastered: 0 of 6" in words(panel)
