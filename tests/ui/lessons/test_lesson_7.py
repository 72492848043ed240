"""Lesson 7's figures and claims."""

import math
import random
import re
from fractions import Fraction
from itertools import product

import pytest

from gamecore.classroom import Setup
from gamecore.classroom.notebooks import Notebook, find, guide_to
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.probability.estimate import proportion
from gamecore.run_for_it import BankAt, Rules, best_reply, duel, finish_chance, solve
from gamecore.run_for_it.matchups import AllIn
from gamecore.run_for_it.odds import points_if_rolling
from gamecore.ui import figures
from gamecore.ui.figures.sample_size import RACE_COUNTS
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_4 import homes, pooled, tap

RULES, CAREFUL, BOLD = Rules(target=30), BankAt(2), BankAt(3)
WORKED = {
    "7.opinion-poll": lambda n, t: n[1] - n[0] ** -0.5,
    "7.drawing-pin": lambda n, t: (n[0] ** -0.5 / n[2]) ** -2,
}


def against_careful(strategy, target=30):
    """From two duels, one for each side of the coin."""
    rules = Rules(target=target)
    return (duel(rules, strategy, CAREFUL) + 1 - duel(rules, CAREFUL, strategy)) / 2


def chance_to_rule_out_a_half(races):
    p = against_careful(BOLD)

    def binomial(k):
        orders = math.lgamma(races + 1) - math.lgamma(k + 1) - math.lgamma(races - k + 1)
        return math.exp(orders + k * math.log(p) + (races - k) * math.log(1 - p))

    intervals = ((k, proportion(k, races)) for k in range(races + 1))
    return sum(binomial(k) for k, seen in intervals if not seen.low <= 0.5 <= seen.high)


def figures_in(text):
    return [Fraction(each) for each in re.findall(r"([\d.]+)%", text)]


def test_the_truth():
    lesson = load(7)
    assert lesson.prediction.wording.index("9.92") < lesson.prediction.wording.index("9.77")
    assert lesson.prediction.key == "Bank-at-3, by a little."
    assert "Bank-at-3 52.5% Bank-at-2 47.5%" in pupil.truth(lesson)
    assert lesson.pooling.setup == Setup(7)


def test_the_figures_in_the_prose():
    short, full = against_careful(BOLD), against_careful(BOLD, 100)
    tuned = against_careful(AllIn(RULES, 2, 10, 10))
    best = against_careful(best_reply(RULES, CAREFUL))
    assert pupil.typed_percentages(7) == {
        percent(short),
        "65%",  # The surveys' own figure.
        percent(chance_to_rule_out_a_half(30 * 200), 0),
        *(percent(chance, 2) for chance in (full, tuned, best)),
    }
    assert chance_to_rule_out_a_half(200) < 0.15
    assert 20_000 < (best - short) ** -2 < (tuned - short) ** -2 < 100_000  # “Tens of thousands”.
    settings = product(range(1, 7), range(0, 30, 5), range(0, 30, 5))
    assert max(against_careful(AllIn(RULES, *each)) for each in settings) == pytest.approx(tuned)
    taught, plan = find(7).prose(), Notebook.read(guide_to(find(7))).prose()
    few, many = round((short - 0.5) ** -2, -2), round((full - 0.5) ** -2, -4)
    assert f"roughly {many:,.0f} races" in taught
    assert f"only {100 * (full - 0.5):.2f} percentage points" in taught
    assert f"roughly {few:,.0f} races on, and in the full game from {many:,.0f}" in plan


@pytest.mark.parametrize("target", [25, 40, 65, 100])
def test_all_of_it_follows_the_target(target):
    lesson = pupil.edited(7, "Rules(target=30)", f"Rules(target={target})")
    rules, exact = Rules(target=target), against_careful(BOLD, target)
    assert 0.5 < exact < against_careful(BOLD)
    assert (lesson.played, lesson.prediction.key) == (rules, "Bank-at-3, by a little.")
    assert lesson.pooling.setup.exact() == pytest.approx(exact)
    assert f"Bank-at-3 {percent(exact)}" in pupil.truth(lesson)
    assert percent(exact) in lesson.paper.expect
    for name in ("samples", "bot"):
        assert percent(exact, 2) in words(pupil.opened(lesson, name))
    *_, bold_home, careful_home = figures_in(pupil.truth(lesson))
    assert bold_home > careful_home
    slow = 3 * math.ceil(target / 15)
    assert finish_chance(rules, 3, slow) < finish_chance(rules, 2, slow)
    assert against_careful(AllIn(rules, 2, target - 25, target - 15), target) > exact
    endgames = lesson.retired[0].question.tasks
    for task, theirs in zip(endgames, range(target - 15, target, 5), strict=True):
        best, position = solve(rules), (target - 15, theirs, 2)
        assert task.answer == pytest.approx(best.if_rolling(*position), abs=0.006)
        assert task.answer > best.if_banking(*position) + 0.01


@pytest.mark.parametrize("given", ["target=20", "target=32", "target=120", "target=30, dice=5"])
def test_settings_that_spoil_the_story_are_refused(given):
    with pytest.raises(GameError, match=r"the target can change|a target from 25 to 100"):
        pupil.edited(7, "Rules(target=30)", f"Rules({given})")


def test_why_fewer_points_win():
    panel = pupil.built(figures.finishing_line(RULES, BOLD, CAREFUL))
    assert "within 2 turns in 33.8% of its tries, and Bank-at-2 in only 27.1%" in pupil.truth(
        load(7)
    )
    slider, behind = control(panel, "Target"), []
    for target in pupil.stops(slider):
        slider.value = target
        if "Here Bank-at-2 wins more often" in words(panel):
            behind.append(slider.value)
        assert ("lower average" in words(panel)) != (slider.value in behind)
    assert behind == list(range(115, 201, 5))
    assert against_careful(BOLD, 115) < 0.5 < against_careful(BOLD, 110)
    assert "from 115 on" in Notebook.read(guide_to(find(7))).prose()


@pytest.mark.parametrize("races", [30, 100, 200, 2_000])
def test_the_interval_is_the_share_plus_or_minus_the_margin_as_written(races):
    panel = pupil.opened(7, "samples")
    panel.luck, control(panel, "Races").value = random.Random(races), races
    for _ in range(8):
        press(panel, "Play these races")
        margin, share, low, high = figures_in(words(panel).split("margin = ")[1])[:4]
        assert margin == pytest.approx(100 / math.sqrt(races), abs=0.005)
        assert (low, high) == (share - margin, share + margin)
        assert ("cannot tell" in words(panel)) == (low <= 50 <= high)


def test_the_races_that_it_takes():
    panel = pupil.opened(7, "samples")
    assert "That changes at roughly 1,600 races" in words(panel)
    press(panel, "Play these races")
    assert "your last experiment" in words(panel)
    control(panel, "Races").value = 2_000
    assert "your last experiment" not in words(panel)
    for (target, needed), races in product({30: 1_600, 100: 310_000}.items(), RACE_COUNTS):
        control(panel, "Target").value, control(panel, "Races").value = target, races
        assert f"roughly {needed:,} races" in words(panel)
        assert ("The margin is smaller" in words(panel)) == (races > needed)


@pytest.mark.parametrize("run", range(1, 6))
def test_the_map_is_the_solved_game(run):
    panel, best, scores = (
        pupil.built(figures.strategy_map(RULES)),
        solve(Rules(target=50)),
        range(0, 50, 5),
    )
    control(panel, "Target").value, control(panel, "Your run").value = 50, run
    rolling = {each for each in product(scores, scores) if best.should_roll(*each, run)}
    rows = re.findall(r"At (\d+), roll if they have ([\d, ]+)", markup(panel))
    assert {(int(mine), int(each)) for mine, row in rows for each in row.split(",")} == rolling
    large_map = markup(panel).partition("<g")[2].partition("</g>")[0]
    squares = re.findall(r"M(\d+) (\d+)h1v1", large_map)
    assert {(45 - 5 * int(down), 5 * int(across)) for across, down in squares} == rolling


def test_a_shorter_race_takes_the_scores_with_it():
    panel = pupil.built(figures.strategy_map(RULES))
    control(panel, "Your score").value = 15
    assert "if you roll62.1% if you bank28.7% So roll" in words(panel)
    control(panel, "Target").value = 100
    control(panel, "Your score").value = 90
    control(panel, "Target").value = 30
    assert "You have 25, they have 20" in words(panel)
    assert "if you bank100% So bank" in words(panel)


def test_the_sliders_can_build_both_bots_and_a_better_one():
    panel = pupil.opened(7, "bot")
    for settings, shown in {
        (2, 25, 25): "wins 50.00% That is no more than half",
        (3, 25, 25): "wins 52.50% That beats Bank-at-2",
        (2, 10, 10): "better than Bank-at-3!",
    }.items():
        for slider, value in zip(pupil.sliders(panel), settings, strict=True):
            slider.value = value
        assert shown in words(panel)


def test_the_answers():
    needed = [task.answer for task in pupil.tasks(7, "races-needed")]
    assert needed == [10_000, 40_000, 62_500, 250_000]
    assert "from 40% to 80%" in pupil.tasks(7, "claim")[0].solution
    assert "0.52 + 0.48 × 0.32 = 0.6736 = 67.36%" in pupil.tasks(7, "endgame")[0].solution
    assert points_if_rolling(Rules(), 2) < 10
    assert "margin is about 22%, so 60%" in load(7).good_answer
    assert "Bank-at-2 needs 3 and Bank-at-3 needs 2." in load(7).paper.tasks.values()


def test_the_cell_to_edit():
    assert "No strategy does better" in pupil.challenged(7, best_reply(RULES, CAREFUL))
    forgetful = pupil.challenged(7, lambda mine, theirs, run: "bank" if run > 2 else "roll")
    assert "49.11%" in forgetful
    assert "with 20 points and a run of 2" in forgetful


def test_a_class_sees_the_lead_that_most_of_its_pupils_cannot():
    exact = against_careful(BOLD)

    def effect(results):
        """Together they rule out one half. Alone, at least two in three have too few races."""
        unsure = sum(abs(each.successes / each.tries - 0.5) <= each.tries**-0.5 for each in results)
        fits = abs(pupil.pooled_share(results) - exact) < 0.02
        return fits and pooled(results).low > 0.5 and unsure >= 2 / 3 * len(results)

    assert pupil.classes_that_see(load(7), effect, classes=200) >= 0.9


def test_equal_bots_mostly_look_unequal_after_four_races():
    panel, wins = pupil.opened(7, "luck"), [sum(races) for races in product((0, 1), repeat=4)]
    for lead in (lambda gap: gap == 0, lambda gap: gap == 4, lambda gap: gap >= 2):
        fitting = [won for won in wins if lead(abs(won - (4 - won)))]
        assert f"{len(fitting)}/16" in tap(panel, *set(fitting))
        press(panel, "Check")
    assert "You have met every goal" in words(panel)
    assert f"In {len(fitting)} of the 16 orders" in find(7).prose()


def test_the_cards_are_sorted_as_the_exact_interval_would_sort_them():
    for card, group in (found := homes(7, "verdicts")).items():
        seen = proportion(*map(int, re.findall(r"\d+", card.replace(",", ""))))
        assert group == 1 + (seen.low > 0.5) - (seen.high < 0.5), card
    assert sorted(found.values()) == [0, 1, 1, 1, 2, 2]
    assert {card: 40 + 5 * at for card, at in homes(7, "surveys").items()} == {
        "100 people: lower end": 55,
        "100 people: upper end": 75,
        "400 people: lower end": 60,
        "400 people: upper end": 70,
    }
