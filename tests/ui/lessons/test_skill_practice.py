"""A skill in practice: its levels, its parts, and steps on request."""

import random

import pytest

from gamecore.classroom.questions.practice import Practice
from gamecore.ui.kit.panel import Panel
from gamecore.ui.lessons import practice
from gamecore.ui.lessons.skill_picker import SkillPicker
from tests.ui.driving import control, press, words
from tests.ui.lessons import own_skill, pupil
from tests.ui.lessons.own_skill import asked, get_right, give
from tests.ui.session.test_kept_work import bring, file_of


@pytest.fixture(autouse=True)
def her_skill(school, tmp_path):
    own_skill.write_skill(tmp_path)


def begun(tab, levels=(1, 2, 3)):
    panel = tab.open(practice)
    panel.luck = random.Random(1)
    control(panel, "Bags").value = True
    control(panel, "Levels").value = levels
    press(panel, "Start")
    return panel


def total(panel, level):
    return Practice(panel.session.record).total(f"250.level-{level}")


def test_it_starts_easy_and_climbs_after_three_in_a_row(school):
    panel, met = begun(school.tab()), []
    for turn in range(11):
        met.append(asked(panel))
        pupil.answer(panel, "0.99") if turn == 1 else get_right(panel)
        press(panel, "Next question")
    assert [topic.level for topic, _ in met] == [1] * 5 + [2] * 3 + [3] * 3
    assert ["not red" in task.prompt for _, task in met[:4]] == [False, True] * 2
    assert len({task.wording for _, task in met}) == len(met)
    assert "mastered them all" in words(panel)
    assert (total(panel, 1), total(panel, 2)) == ((8, 10), (18, 18))


def test_marks_follow_through_and_a_correction_changes_none(school):
    panel = begun(school.tab(), (2,))
    give(panel, a="1/2")
    assert "Divide by twenty" in words(panel)
    assert "Subtract" not in words(panel)
    give(panel, b="1/2", c="50", d="a")
    assert words(panel).count("That follows from your earlier answer") == 2
    assert "Marks so far, at the first try: 3 of 6" in words(panel)
    assert words(school.tab().open(practice)) == words(panel)
    get_right(panel)
    assert "Marks so far, at the first try: 3 of 6" in words(panel)
    assert "Right at the first try: 0 of 1" in words(panel)
    press(panel, "Next question")
    assert total(panel, 2) == (3, 6)


def test_checking_one_part_at_a_time_costs_nothing(school):
    panel = begun(school.tab(), (2,))
    give(panel, a=asked(panel)[1].parts[0].answer)
    assert "✓ That is right" in words(panel)
    get_right(panel)
    assert "Marks so far, at the first try: 6 of 6" in words(panel)
    assert "Right at the first try: 1 of 1" in words(panel)


def test_steps_come_one_by_one_and_a_reload_does_not_hide_that_they_were_asked_for(school):
    panel = begun(school.tab())
    assert "Count the red" not in words(panel)
    press(panel, "Show me the next step")
    panel = school.tab().open(practice)
    assert ("Count the red" in words(panel), "Count all" in words(panel)) == (True, False)
    press(panel, "Show me the next step")
    assert ("Count all" in words(panel), "Divide" in words(panel)) == (True, False)
    get_right(panel)
    press(panel, "Next question")
    assert "○○○ Level 1" in words(panel)
    assert total(panel, 1) == (0, 2)


def test_marks_travel_in_the_file(school):
    home = begun(school.tab("home", "", "voila"), (2,))
    get_right(home)
    press(home, "Next question")
    give(home, a="1/2", b="1/2")
    there = begun(school.tab("school"), (3,))
    bring({"prediction": there}, file_of({"prediction": home}))
    assert total(there, 2) == (7, 12)


def test_the_calculator_is_at_hand(school):
    press(panel := begun(school.tab()), "Calculator")
    assert "P(X" in words(panel)


def test_the_picker_keeps_to_the_skills_that_its_page_has_read():
    picker = SkillPicker(Panel("Practice"), {201: "Single events", 299: "Deleted since"}, {})
    assert words(picker) == "First steps Further skills"
    control(picker, "Deleted since").value = True
    assert picker.picks == {299: (1, 2, 3)}
