"""Lesson 11's figures, against flicked shots and counted towns."""

import random
import re
from fractions import Fraction

import pytest

from gamecore import high_noon
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, words
from tests.ui.lessons import pupil, working
from tests.ui.lessons.test_lesson_4 import homes, pooled
from tests.ui.lessons.working import cause, share

WORKED = {
    "11.positive-test": lambda n, t: share(
        seen for _, seen in working.town([*map(Fraction, n)], 10_000)
    ),
    "11.two-machines": lambda n, t: cause(working.town(n, 1000), True),
}


def after_a_hit(before):
    return 0.9 * before / (0.9 * before + 0.4 * (1 - before))


def test_one_hit_in_five_comes_from_an_ace():
    lesson, luck = load(11), random.Random(1)
    assert lesson.pooling.setup.exact() == 0.2
    assert "An ace hits 90.0% A hit came from an ace 20.0%" in pupil.truth(lesson)
    aces = sum(lesson.pooling.one_try(luck)[0] for _ in range(6_000))
    assert aces / 6_000 == pytest.approx(0.2, abs=0.02)


def test_the_rivals_hit_as_often_as_the_story_says():
    rules = load(11).played
    chances = [high_noon.hit_chance(rules.distance, each) for each in rules.shooters[1:]]
    assert chances == pytest.approx([0.4, 0.9])


def test_the_percentages_in_the_prose():
    even = next(n / 1000 for n in range(1000) if after_a_hit(n / 1000) >= 0.5)
    twice = after_a_hit(after_a_hit(0.1))
    rounded = (0.1, 0.9, 0.4, after_a_hit(0.1), even, twice)
    assert pupil.typed_percentages(11) == {percent(1 / 55), *(percent(p, 0) for p in rounded)}
    assert twice < 0.5 < after_a_hit(twice)


@pytest.mark.parametrize(("rate", "counts"), [(1, (9, 396, 1, 594)), (10, (90, 360, 10, 540))])
def test_the_crowd_has_a_mark_for_every_shot(rate, counts):
    panel = pupil.opened(11, "crowd")
    control(panel, "Aces in 100").value = rate
    paths = re.findall(r'<path d="([^"]*)"', markup(panel))
    assert tuple(path.count("M") for path in paths[::2]) == counts
    assert f"P(an ace | a hit) = {counts[0]}/{counts[0] + counts[1]}" in words(panel)


def test_it_follows_the_town_and_refuses_one_without_the_surprise():
    lesson = pupil.edited(11, "= 10, 90, 40", "= 20, 80, 40")
    assert lesson.pooling.setup.exact() == pytest.approx(1 / 3, abs=1e-5)
    assert [gap.written for gap in lesson.questions[2].tasks[0].gaps[:2]] == ["48/100", "16/48"]
    for town in ("50, 90, 40", "15, 90, 40", "10, 40, 90"):
        with pytest.raises(LessonError, match="This lesson needs"):
            pupil.edited(11, "= 10, 90, 40", f"= {town}")


def test_the_cell_to_edit():
    assert "1 20.0% 2 36.0% 3 55.9%" in pupil.challenged(11, after_a_hit)
    assert "you get 9.0%, but it is 20.0%" in pupil.challenged(11, lambda before: before * 0.9)


def test_a_class_sees_that_most_hits_are_a_rookies():
    def effect(results):
        return abs(pupil.pooled_share(results) - 0.2) < 0.05 and pooled(results).high < 0.5

    assert pupil.classes_that_see(load(11), effect, classes=100) >= 0.9


def test_the_questions_give_the_proportion_of_gunslingers_as_the_prediction_does():
    assert "10 in 100 gunslingers" in load(11).prediction.prompt
    assert "10% of all gunslingers" in (prompt := pupil.tasks(11, "grow-the-tree")[0].prompt)
    assert "All shoot equally often" in prompt


def test_each_question_about_the_medical_test_counts_among_its_own_people():
    assert "9/10 9/108 9/1000" in words(pupil.opened(11, "medical_test"))
    assert homes(11, "medical_test") == {
        "Given that someone is ill, how likely is a positive test?": 0,
        "What proportion of the ill does the test find?": 0,
        "Given that a test is positive, how likely is the illness?": 1,
        "What proportion of the positive tests are right?": 1,
        "How likely is someone to be ill and test positive?": 2,
    }
