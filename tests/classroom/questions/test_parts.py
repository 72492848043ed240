"""Marks follow through an earlier slip, and only where the method is right."""

from fractions import Fraction

import pytest

from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.picks import linked, query_of
from gamecore.classroom.questions.tasks import (
    Chance,
    Choice,
    Count,
    LessonError,
    Number,
    Option,
    Written,
)
from gamecore.classroom.questions.variants import worth
from gamecore.core.errors import GameError

THIRD = Fraction(1, 3)
BAG = Parts(
    "A third are red.",
    [
        Chance("Red?", THIRD),
        Chance("Not red?", 1 - THIRD, follows=lambda a: 1 - a, worth=1),
        Count("Of 60?", 40, follows=lambda b: 60 * b),
        Written("Explain.", ["One thing.", "Another."]),
    ],
)


def verdicts(task, *answers):
    return [mark and mark[0].verdict for mark in task.marks(task.joined(answers))]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["1/3", "2/3", "40"], ["right", "right", "right"]),
        (["1/4", "3/4", "45"], ["wrong", "right", "right"]),
        (["1/4", "2/3", "40"], ["wrong", "right", "right"]),
        (["1/3", "1/2", "30"], ["right", "wrong", "right"]),
        (["1/4", "1/2", "45"], ["wrong", "wrong", "wrong"]),
        (["", "3/4", "45"], [None, "wrong", "right"]),
        (["3/2", "-1/2", "-30"], ["wrong", "wrong", "wrong"]),
        (["1/7", "6/7", "50"], ["wrong", "right", "wrong"]),
        (["1/7", "6/7", "51"], ["wrong", "right", "unreadable"]),
        (["1/7", "6/7", "60*6/7"], ["wrong", "right", "unreadable"]),  # It asks for another look.
    ],
)
def test_each_part_is_marked_from_the_pupils_own_answers(answers, expected):
    assert verdicts(BAG, *answers) == [*expected, None]
    assert BAG.mark(BAG.joined(answers))[0].right == (expected == ["right"] * 3)


def test_a_conclusion_follows_from_a_wrong_critical_value():
    options = {"a": Option("Reject", right=True), "b": Option("Do not reject")}
    verdict = Choice("X = 20?", options, follows=lambda a: "a" if a <= 20 else "b")
    test = Parts("Words", [Count("Critical value?", 19), verdict])
    assert [verdicts(test, value, "b")[1] for value in ("19", "18", "21")] == ["wrong"] * 2 + [
        "right"
    ]


def test_a_key_has_the_figures_that_were_asked_for_and_a_sign_counts():
    tasks = Chance("Size?", 0.0287332, digits=3), Number("z?", 1.2815515655, digits=3)
    assert [task.key for task in tasks] == ["0.0287", "1.28"]
    assert [tasks[1].mark(z)[0].right for z in ("1.281551", "-1.281551")] == [True, False]


def test_some_right_parts_are_no_try_yet():
    assert not BAG.mark("1/3")[0].is_try
    assert BAG.mark("1/4")[0].is_try
    assert worth(BAG) == 2 + 1 + 2 + 2


@pytest.mark.parametrize("slip", ["0", "999999999999"])
def test_a_slip_that_cannot_be_carried_on_earns_nothing(slip):
    power = Number("Then?", Fraction(9, 2), follows=lambda a: Fraction(3**a) / a)
    assert verdicts(Parts("Words", [Count("n?", 2), power]), slip, "7") == ["wrong", "wrong"]


@pytest.mark.parametrize("follows", [lambda a: a, lambda b: 1 - b, lambda red: 1 - red])
def test_a_rule_that_does_not_give_the_answer_is_refused(follows):
    with pytest.raises(LessonError, match=r"part \(b\) does not follow"):
        Parts("Words", [Chance("Red?", THIRD), Chance("Not?", 1 - THIRD, follows=follows)])


PICKS = {9: (), 201: (1, 2), 210: (3,)}
QUERY = "homework=1-9_201.12_210.3-end"


@pytest.mark.parametrize(
    "link",
    ["{}", "https://a.example/de/practice.html?{}", " ?utm_source=x&{}#top\n", "?{}.", "?{})"],
)
def test_a_link_holds_its_homework_however_it_is_passed_on(link):
    assert query_of(PICKS) == QUERY
    assert linked(link.format(QUERY)) == PICKS


def test_a_link_that_is_cut_short_or_newer_is_refused():
    for end in range(len("homework=1"), len(QUERY)):
        with pytest.raises(GameError, match="cut short"):
            linked(QUERY[:end])
    with pytest.raises(GameError, match="newer"):
        linked("homework=2-anything")
    assert linked("theme=dark") == {}
