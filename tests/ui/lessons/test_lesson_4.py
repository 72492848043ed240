"""Lesson 4's figures, against every sequence of shots and against the flick model."""

import random
import re
from fractions import Fraction
from itertools import product

import pytest

from gamecore import binomial_chance
from gamecore.classroom.notebooks import find
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.high_noon import hit_chance, practice_shots
from gamecore.high_noon.streaks import by_misses_before, miss_streaks, streak_chance
from gamecore.probability.estimate import chance_band, proportion
from gamecore.ui import figures
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import descendants
from gamecore.ui.lessons.cell_output import verdict
from gamecore.ui.lessons.loader import load
from tests.agreement import assert_frequency
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

HIT = 0.636175
WORKED = {
    "4.late-bus": lambda n, t: [n[0], n[0], n[0] ** 2, 1 - n[0], 1 - n[0], n[0], 1 - n[0]],
    "4.faulty-bulbs": lambda n, t: sum(n[0] * (1 - n[0]) ** good for good in range(n[1])),
}


def tap(panel, *parts):
    taps = next(each for each in descendants(panel) if isinstance(each, Taps))
    for part in parts:
        taps._handle_custom_msg({"tap": str(part)}, [])
    return words(panel)


def homes(number, step):
    """The place that accepts each card of this step, found by trying them all."""
    panel, found = pupil.opened(number, step), {}
    while card := re.search(r"card belong\?.*?<span>(.*?)</span>", markup(panel)):
        found[card[1]] = next(at for at in range(21) if "✓ Right." in tap(panel, at))
    return found


def pooled(results):
    return proportion(sum(r.successes for r in results), sum(r.tries for r in results))


def counted(shots, hit, event):
    """The chance of an event, from every string of H and M."""
    rows = map("".join, product("HM", repeat=shots))
    return sum(hit ** row.count("H") * (1 - hit) ** row.count("M") for row in rows if event(row))


@pytest.mark.parametrize("hits", range(-1, 8))
@pytest.mark.parametrize("hit", [Fraction(0), Fraction(2, 7), Fraction(1)])
def test_the_binomial_chance_is_that_of_all_rows_with_so_many_hits(hits, hit):
    assert binomial_chance(hits, 6, hit) == counted(6, hit, lambda row: row.count("H") == hits)


@pytest.mark.parametrize("misses", [1, 2, 3, 8])
def test_the_chance_of_a_streak_is_that_of_all_rows_with_one(misses):
    expected = counted(10, 0.64, lambda row: "M" * misses in row)
    assert streak_chance(misses, 10, 0.64) == pytest.approx(expected)


def test_streaks_are_read_off_a_row():
    shots = [letter == "H" for letter in "MMHMHHMMM"]
    assert miss_streaks(shots, 2) == [range(2), range(6, 9)]
    assert by_misses_before(shots) == {
        0: [False, False, True, False],
        1: [False, True, False],
        2: [True, False],
    }


def test_the_models_shots_have_no_memory():
    after_three = by_misses_before(practice_shots(random.Random(4), 40, 20_000))[3]
    assert_frequency(sum(after_three), len(after_three), HIT)
    luck, pooling = random.Random(4), load(4).pooling
    tries = [pooling.one_try(luck) for _ in range(800)]
    assert_frequency(sum(hit for hit, _ in tries), 800, HIT)
    for hit, shots in tries[:30]:
        assert plain_text(pooling.draw(shots)).endswith("miss, " * 3 + ("hit" if hit else "miss"))
    assert pupil.truth(load(4)).count("63.6%") == 4


def test_the_figures_in_the_prose():
    bands = *chance_band(HIT, 30), *chance_band(HIT, 900), hit_chance(load(4).played.distance)
    assert pupil.typed_percentages(4) == {percent(HIT), *(percent(each, 0) for each in bands)}


@pytest.mark.parametrize(("distance", "faces"), [(30, 5), (55, 3), (100, 2)])
def test_all_of_it_follows_the_distance(distance, faces):
    lesson = pupil.edited(4, "distance=40, discs=10", f"distance={distance}, discs=5")
    hit = hit_chance(distance)
    assert (lesson.played.distance, lesson.played.discs) == (distance + 20, 5)
    assert lesson.pooling.setup.exact() == pytest.approx(hit, abs=1e-5)
    assert f"about {percent(hit, 0)}" in lesson.prediction.prompt
    assert f"1 to {faces} is a hit" in lesson.paper.experiment
    for text in (pupil.truth(lesson), lesson.paper.expect):
        assert percent(hit) in text
    assert f"{1 - hit:.3f}^3" in words(pupil.opened(lesson, "streaks"))
    likelier = "hit" if hit > 0.5 else "miss"
    assert "You are level" in verdict(lesson, lambda misses, hits: likelier)


@pytest.mark.parametrize(
    "settings", ["distance=10", "distance=42", "distance=120", "discs=1", "players=3", "sides=8"]
)
def test_settings_that_spoil_the_story_are_refused(settings):
    with pytest.raises(GameError, match="his lesson"):
        pupil.edited(4, "distance=40, discs=10", settings)


@pytest.mark.parametrize(
    ("name", "asked", "event"),
    [
        ("due", r"missed (\d)", lambda row: row[-1] == "H"),
        ("streak", r"next (\d)", lambda row: "H" not in row),
        ("wait", r"number (\d)", lambda row: row.find("H") == len(row) - 1),
        ("at-least-one", r"takes (\d)", lambda row: "H" in row),
        ("exactly", r"takes (\d).*exactly (\d)", lambda row, hits: row.count("H") == hits),
    ],
)
def test_every_answer_is_the_chance_of_what_the_question_asks(name, asked, event):
    for task in pupil.tasks(4, name):
        found = re.search(rf"(\d+) cm with probability (\d+)%.*{asked}", task.wording)
        distance, hit, shots, *more = map(int, found.groups())
        assert hit == round(100 * hit_chance(distance))
        expected = counted(shots, Fraction(hit, 100), lambda row, more=more: event(row, *more))
        assert task.answer == expected


def test_the_worksheets_key():
    misses, some_hit = load(4).paper.tasks.values()
    assert "1/27 ≈ 3.7%" in misses
    assert "26/27 ≈ 96.3%" in some_hit


@pytest.mark.parametrize(
    ("distance", "shown"), [(10, "99.2%"), (40, "63.6%"), (50, "53.2%"), (100, "28.2%")]
)
def test_the_hit_chance_follows_the_slider(distance, shown):
    panel = pupil.built(figures.hit_by_distance(40))
    control(panel, "Distance").value = distance
    aim, reach = re.search(rf"([\d.]+) × ([\d.]+) ≈ {shown} So", words(panel)).groups()
    assert percent(float(aim) * float(reach)) == shown


def test_a_streak_is_rare_next_but_common_somewhere():
    panel = pupil.opened(4, "streaks")
    assert "0.364^3 ≈ 4.8%" in words(panel)
    assert "in 30 shots is 62.5%" in words(panel)


@pytest.mark.parametrize("figure", [figures.streaks, figures.after_misses])
def test_new_shots_come_from_the_panels_luck(figure):
    panel, pages = pupil.built(figure(40)), []
    for seed in (1, 2, 1):
        panel.luck.seed(seed)
        press(panel, "Shoot again")
        pages.append(markup(panel))
    assert pages[0] == pages[2] != pages[1]


def test_there_are_never_more_hits_than_shots_nor_more_digits_than_the_factors_have():
    panel = pupil.built(figures.hit_counts(40))
    assert "10 × 0.636^3 × 0.364^2 ≈ 34.1%" in words(panel)
    assert "HHHMM, HHMHM" in markup(panel)
    control(panel, "Shots").value = 1
    assert "probability: 0.636 ≈ 63.6% The" in words(panel)
    control(panel, "Shots").value = 12
    control(panel, "Hits").value = 6
    assert "12 choose 6 = 924" in words(panel)
    control(panel, "Distance").value = 10
    assert "924 × 0.992^6 × 0.008^6 <0.01%" in words(panel)


def test_misses_move_the_wait_along_and_leave_its_mean():
    panel = pupil.built(figures.waiting_time(40))
    assert "1: 63.6%; 2: 23.1%" in markup(panel)
    control(panel, "Misses so far").value = 4
    assert "5: 63.6%; 6: 23.1%" in markup(panel)
    assert "1/0.636 ≈ 1.57" in words(panel)
    control(panel, "Distance").value = 10
    assert "1/0.992 ≈ 1.01" in words(panel)
    assert "≈ <" not in words(panel)


@pytest.mark.parametrize("number", [4, 6])
def test_it_says_once_that_the_model_is_assumed(number):
    steps = [step.id for step in load(number).steps if step.kind != "play"]
    pages = [find(number).prose(), *(words(pupil.opened(number, name)) for name in steps)]
    assert " ".join([*pages, pupil.truth(load(number))]).count("our assumptions") == 1


def test_the_cell_to_edit_compares_a_rule_with_ignoring_the_past():
    assert "You are level" in pupil.challenged(4, lambda misses, hits: "hit")
    assert "did worse" in pupil.challenged(4, lambda misses, hits: "miss")
    days = (practice_shots(random.Random(day), 40, 400) for day in range(1, 6))
    foreseen = iter([shot for shots in days for shot in shots])
    said = pupil.challenged(4, lambda misses, hits: "hit" if next(foreseen) else "miss")
    assert "5 400" in said
    assert "You are ahead" in said


def test_a_class_sees_that_three_misses_change_nothing():
    def effect(results):
        """No data prove no effect. They must rule out a rise or a fall of 10 points."""
        seen = pooled(results)
        return (
            seen.low > HIT - 0.1
            and seen.high < HIT + 0.1
            and abs(pupil.pooled_share(results) - HIT) < 0.05
        )

    assert pupil.classes_that_see(load(4), effect, classes=40) >= 0.9


def test_each_event_belongs_to_its_count_of_rows():
    def given(past, event):
        rows = [past + "".join(row) for row in product("HM", repeat=4)]
        return [8, 4, 1].index(sum(row.startswith(past + event) for row in rows))

    assert homes(4, "still_open") == {
        "The next 4 shots all miss.": given("", "MMMM"),
        "It has missed 3 times. The next shot misses too.": given("MMM", "M"),
        "The next 4 shots go hit, miss, miss, hit.": given("", "HMMH"),
        "It has missed 5 times. The next 2 shots both hit.": given("M" * 5, "HH"),
        "It has hit 10 times. The next shot hits too.": given("H" * 10, "H"),
        "The first hit comes with the 4th shot.": given("", "MMMH"),
    }
    for card, eighths in (placed := homes(4, "some_hit")).items():
        some_hit = counted(int(card.split()[-2]), Fraction(1, 2), lambda row: "H" in row)
        assert Fraction(eighths, 8) == (1 - some_hit if card.startswith("No") else some_hit)
    assert len(placed) == 4


def test_only_the_trials_with_a_memory_are_not_independent():
    dependent = sorted(card.split()[0] for card, group in homes(4, "trials").items() if group)
    assert dependent == ["Eat", "See"]
