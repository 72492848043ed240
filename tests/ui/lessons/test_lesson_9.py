"""Lesson 9's figures, against values that were counted apart from the product."""

import random
import re
import statistics

import pytest

from gamecore import GameError, summarise
from gamecore.classroom.notebooks import Notebook, guide_to
from gamecore.classroom.questions.tasks import LessonError
from gamecore.core.numbers import percent
from gamecore.run_for_it import Rules, turn_points
from gamecore.ui import figures
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

TURNS = {
    1: (8.8352, 5, 7.5888),
    2: (9.9250, 10, 8.4879),
    3: (9.7680, 15, 9.8947),
    4: (8.2493, 0, 10.9824),
}
WORKED = {"9.two-machines": lambda n, t: "abcd"[2 * (n[0] < n[2]) + (n[1] > n[3])]}


@pytest.mark.parametrize("run", TURNS)
def test_a_turns_mean_median_and_standard_deviation(run):
    points = turn_points(Rules(), run)
    found = float(points.mean()), points.median(), points.standard_deviation()
    assert found == pytest.approx(TURNS[run], abs=5e-5)


def test_the_truth_and_the_guides_figures():
    lesson = load(9)
    assert lesson.prediction.key == "Nothing at all."
    assert "No points 63.1% 20 points or more 36.9%" in pupil.truth(lesson)
    assert pupil.typed_percentages(9) == {percent(turn_points(Rules(), 4)[0])}
    plan = Notebook.read(guide_to(lesson.notebook)).prose()
    assert re.findall(r"\b\d\.\d\b", plan) == [f"{TURNS[run][0]:.1f}" for run in (4, 2, 4, 3)]


def test_a_class_sees_all_that_the_lesson_says_of_the_two_bots():
    def effect(results):
        careful, bold = (
            summarise([score for each in results for score in each.scores[at]]) for at in (0, 2)
        )
        return (
            careful.median > bold.median == 0
            and careful.mean > bold.mean > 6
            and careful.lower_quartile == bold.lower_quartile == 0
            and careful.upper_quartile < bold.upper_quartile
        )

    assert pupil.classes_that_see(load(9), effect, 200) >= 0.9


def test_the_pooled_turns_are_rolled_and_agree_with_the_exact_ones():
    scores, luck = load(9).pooling.scores, random.Random(1)
    groups = scores.play(luck, 30_000)
    for run, played in zip((2, 3, 4), groups, strict=True):
        assert statistics.fmean(played) == pytest.approx(TURNS[run][0], abs=0.2)
        assert min(set(played) - {0}) == 5 * run


def test_a_jackpot_moves_the_mean_alone():
    panel = pupil.opened(9, "middle")
    assert re.search("90 ÷ 9 = 10 .* It is 10. Values below the mean: 4 of 9", words(panel))
    control(panel, "The highest").value = 120
    assert re.search("180 ÷ 9 = 20 .* It is 10. Values below the mean: 7 of 9", words(panel))


def test_the_box_plot_grows_stage_by_stage():
    panel = pupil.opened(9, "box")
    assert "15, 0, 5, 30" in markup(panel)
    control(panel, "Stage").value = 4
    assert "lower quartile is 5, and the upper quartile is 20" in words(panel)
    assert "a box plot" not in markup(panel)
    control(panel, "Stage").value = 5
    assert "whiskers to 0 and 30, a box from 5 to 20, and a line at 10" in markup(panel)
    even = pupil.built(figures.box_plot([8, 1, 2, 4, 6, 9, 12, 20], "Size"))
    control(even, "Stage").value = 5
    assert "10.5 − 3 = 7.5" in words(even)


def test_side_by_side_the_means_are_close_and_the_medians_are_not():
    panel = pupil.opened(9, "compare")
    exact = "Bank at 2 9.9 10 0 to 15 Bank at 4 8.2 0 0 to 20"
    assert exact in words(panel).partition("In the long run")[2]
    control(panel, "Rounds").value = 1_000
    before = markup(panel)
    assert before.count("Dots: 1,000") == 2
    press(panel, "Play them again")
    assert markup(panel) != before
    assert {max(each, key=each.get) for each in load(9).pooling.scores.exact.values()} == {0}
    # "Neither has a left whisker."
    assert {summarise(each).lower_quartile for each in load(9).pooling.scores.exact.values()} == {0}


def test_another_schools_quartile_is_right_too():
    task = pupil.tasks(9, "upper-quartile")[0]
    assert "10, 16, 21, 23, 25, 30, 31, 32, 34" in task.prompt
    assert task.mark("31,5")[0].right
    assert (task.mark("31")[0].right, "usual one" in task.mark("31")[1]) == (True, True)
    assert (task.mark("32")[0].verdict, "half-way" in task.mark("32")[1]) == ("wrong", True)
    assert not task.mark("30")[0].right


def test_a_mean_must_be_exact_but_a_rounded_slip_is_still_named():
    for task in pupil.tasks(9, "mean"):
        assert task.mark(f"{task.answer + 0.04:.2f}")[0].verdict == "wrong"
        without_zeros = list(task.slips)[1]
        assert "left out the turns with 0" in task.mark(f"{without_zeros:.2f}")[1]


def test_it_follows_the_points_and_refuses_other_dice():
    lesson = pupil.edited(9, "points_per_die=5", "points_per_die=2")
    assert "8 points or more" in pupil.truth(lesson)
    assert lesson.pooling.setup != load(9).pooling.setup
    assert "It is 4." in words(pupil.opened(lesson, "middle"))
    for dice in (3, 9):
        with pytest.raises(LessonError, match="This lesson needs"):
            pupil.edited(9, "Rules(target=50", f"Rules(dice={dice}, target=50")


def test_the_cell_to_edit():
    assert "That is the median" in pupil.challenged(9, lambda values: statistics.median(values))
    upper = pupil.challenged(9, lambda values: statistics.median_high(values))
    assert upper == "For [0, 10] you get 10, but the median is 5."


def test_too_few_values_for_a_box_are_refused():
    with pytest.raises(GameError, match="values must have 4 to 16 entries"):
        pupil.built(figures.box_plot([1, 2], "Size"))


def test_the_cards_go_where_the_numbers_on_the_page_put_them(monkeypatch):
    dealt, sorting = [], figures.sorting
    monkeypatch.setattr(
        figures, "sorting", lambda cards, **more: dealt.append(cards) or sorting(cards, **more)
    )
    table = words(pupil.opened(pupil.edited(9, "# Figure: two buses", "# Figure: buses"), "buses"))
    bots, buses = dealt
    assert [*bots.values()] == ["Bank at 2", "Bank at 2", "Bank at 4", "Bank at 4"]
    rows = re.findall(r"(\w+ bus)((?: \d+){5})", table)
    times = {bus: [*map(int, row.split())] for bus, row in rows}
    measures = (
        lambda row: -statistics.median(row),
        statistics.mean,
        lambda row: max(row) - min(row),
        lambda row: min(row) - max(row),
        lambda row: abs(statistics.mean(row) - statistics.median(row)),
    )
    assert [*buses.values()] == [max(times, key=lambda bus: of(times[bus])) for of in measures]
