"""Trees and tables with boxes to fill in."""

import ipywidgets
import pytest

from gamecore import GameError
from gamecore.classroom import Record
from gamecore.classroom.school.merging import merged
from gamecore.classroom.school.record import draft_id
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, on_show, words
from tests.ui.lessons import pupil

PEOPLE = figures.TwoWay(["ill", "well"], ["alarm", "quiet"], [[9, 1], [99, 891]])
TREE = "grow-the-tree"


def ticks(panel):
    boxes = (w for w in on_show(panel) if isinstance(w, ipywidgets.Text))
    marks = {"gc-ticked": "✓", "gc-crossed": "✗"}
    return "".join(next((marks[c] for c in box._dom_classes if c in marks), "-") for box in boxes)


def test_each_box_is_marked_and_only_a_mistake_or_the_whole_counts_as_a_try():
    panel = pupil.opened(11, TREE)
    pupil.answer(panel, {})
    assert "Fill in the boxes first" in words(panel)
    pupil.answer(panel, {"ace in all": "10", "rookie in all": "100-10"})
    assert (ticks(panel), "Right so far" in words(panel)) == ("✓--✓--", True)
    pupil.answer(panel, {"ace and miss": "one | two"})
    assert "The box “ace and miss”: This question asks for a whole number" in words(panel)
    assert panel.session.record.questions == {}
    pupil.answer(panel, {"ace and hit": "90"})
    assert ticks(panel) == "✓✗-✓--"
    assert "“ace and hit”: That is not it yet. You took that percentage of all" in words(panel)
    control(panel, "ace and hit").value = "9"
    assert ticks(panel) == "✓--✓--"
    pupil.answer(panel, pupil.right_answer(pupil.tasks(11, TREE)[0]))
    assert (ticks(panel), "That is right" in words(panel)) == ("✓" * 6, True)
    tries = panel.session.record.questions[TREE].tries
    assert [(each.typed, each.right) for each in tries[1:]] == [("10 | 9 | 1 | 90 | 36 | 54", True)]


def test_checked_and_unchecked_boxes_come_back(tmp_path):
    lesson, path = (
        pupil.edited(11, "11, open_all=False", "11, open_all=True"),
        tmp_path,
    )
    panel = pupil.sit_down(lesson, path)[0][TREE]
    pupil.answer(panel, {"ace in all": "10", "ace and hit": "90", "rookie in all": "9"})
    control(panel, "rookie in all").value, control(panel, "rookie and miss").value = "90", "5"
    again = pupil.sit_down(lesson, path)[0][TREE]
    boxes = [w.value for w in on_show(again) if isinstance(w, ipywidgets.Text)]
    assert (boxes, ticks(again)) == (["10", "90", "", "90", "", "5"], "✓✗----")


def test_a_turned_tree_names_the_slips_of_a_condition():
    (task,) = pupil.tasks(11, "turn-the-tree")
    hints = [task.mark(f" | {given}")[1] for given in ("90%", "9/100", "0,1")]
    assert [hint.split(".")[0] for hint in hints] == [
        "You turned the condition round",
        "That is the probability of the whole path",
        "That ignores the first step",
    ]
    assert task.mark("45% | 1/5 | 0.8 | 55/100 | 1,8 % | 1-1/55")[0].right


def test_what_is_given_is_printed_and_not_asked():
    task = figures.fill_in_table("Fill it.", PEOPLE, given=["ill", ("quiet", "well")])
    assert task.wording.endswith("ill in all: 10. well and quiet: 891.")
    assert [gap.written for gap in task.gaps] == ["9", "1", "99", "990", "108", "892", "1,000"]


@pytest.mark.parametrize(
    "mistake",
    [
        {"given": ["sick"]},
        {"slips": {("ill", "well"): {1: "No."}}},
        {"chances": True, "paths": [("ill", "loud")]},
        {"given": [(), "ill", "well", *PEOPLE.boxes()]},
    ],
)
def test_a_mistake_fails_in_its_cell(mistake):
    with pytest.raises(GameError):
        figures.fill_in_tree("Fill it.", PEOPLE, **mistake)


@pytest.mark.parametrize("name", ["short", "x" * 60])
def test_an_older_copys_draft_does_not_hide_what_was_checked_since(name):
    old, new = Record(1, 7), Record(1, 7)
    for box in (0, 3):
        old.write(draft_id(name, box), "", "1/")
    new.answer(name, "Asked", "1/2", True)
    new.write("changed", "", "2026")
    assert list(merged(old, new).written) == ["changed"]


def test_lesson_3_has_a_table_and_a_tree_to_fill_in():
    table, tree = (question.tasks[0].key for question in load(3).questions[:2])
    assert table.startswith("a 1 and a 2: 2; a 1 and no 2: 9; no 1 and a 2: 9; no 1 and no 2: 16")
    assert tree.startswith("P(low | a 1): 7/11; P(a 1 and low): 7/36")


def test_every_second_branch_of_lesson_3s_tree_can_tell_a_condition_that_was_turned_round():
    trees = load(3).asked["tree-of-sums"].shuffled(1)
    branches = [gap.task for tree in trees for gap in tree.gaps if "|" in gap.task.prompt]
    assert len(branches) == 8 * 3
    assert all(any("condition round" in hint for hint in each.slips.values()) for each in branches)
