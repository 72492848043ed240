"""Lesson 6's figures, against icepool, sums made here and played duels."""

import random
import re
from fractions import Fraction

import icepool
import pytest

from gamecore.classroom.notebooks import Notebook, find, guide_to
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import plain_text
from gamecore.high_noon import Rules, Shooter, dead_heat_chance, hit_chance, shootout, win_chances
from gamecore.high_noon.towers import damage_counts
from gamecore.probability.estimate import chance_band
from gamecore.ui.figures.shots import DISTANCES
from gamecore.ui.lessons.loader import load
from tests.agreement import assert_frequency
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil
from tests.ui.lessons.test_lesson_4 import homes, pooled
from tests.ui.lessons.working import sudden_death

STARTER = 0.560283
WORKED = {
    "6.second-attempt": lambda n, t: [n[0], 1 - n[0], n[0], (1 - n[0]) * n[0], 1 - n[0]],
    "6.first-red": lambda n, t: 1 - sudden_death(*[n[0] / sum(n)] * 2),
}


def shots_needed(hit, discs):
    """The chance that shot 1, 2, 3, … puts the tower out."""
    standing, ends = [0] * discs + [1], []
    for _ in range(300):
        after = [
            (1 - hit) * chance + hit * sum(standing[left + 1 : left + 7]) / 6
            for left, chance in enumerate(standing)
        ]
        ends.append(sum(standing) - sum(after))
        standing = after
    return ends


def per_cent(task):
    return Fraction(re.search(r"(\d+)%", task.prompt)[1]) / 100


@pytest.mark.parametrize("dice", range(1, 7))
def test_sums_are_counted_as_icepool_counts_them(dice):
    assert dict(damage_counts(dice, 6)) == dict((dice @ icepool.d6).items())


@pytest.mark.parametrize(
    ("mine", "theirs", "discs"), [(0.5, 0.5, 10), (0.99, 0.3, 0), (0.2, 0.9, 7), (0.3, 0.2, 20)]
)
def test_a_dead_heat_is_two_equal_waits(mine, theirs, discs):
    waits = zip(shots_needed(mine, discs), shots_needed(theirs, discs), strict=True)
    assert dead_heat_chance(mine, theirs, discs) == pytest.approx(sum(a * b for a, b in waits))


def test_the_truth():
    assert re.findall(r"[\d.]+%", pupil.truth(load(6))) == ["62.4%", "56.0%", "51.2%"]


@pytest.mark.parametrize("discs", [3, 4, 7, 20])
def test_the_story_holds_for_the_settings_that_are_allowed(discs):
    chances = [win_chances(Rules(distance=cm, discs=discs))[0] for cm in DISTANCES]
    assert chances == sorted(chances, reverse=True)
    assert chances[-1] > 0.5
    for aim, favourites in {"most_accurate": {0}, "lowest_tower": {2}, "next_seat": {1, 2}}.items():
        wins = shootout([0.5, 0.7, 0.9], discs=discs, aim=aim)
        assert wins.index(max(wins)) in favourites


@pytest.mark.parametrize(("distance", "discs"), [(10, 3), (75, 20)])
def test_all_of_it_follows_the_settings(distance, discs):
    lesson = pupil.edited(6, "distance=40, discs=10", f"distance={distance}, discs={discs}")
    exact = win_chances(Rules(distance=distance, discs=discs))[0]
    assert (lesson.played.discs, lesson.pooling.setup.exact()) == (discs, exact)
    assert f"has {discs} discs" in lesson.prediction.prompt
    assert f"from {distance} cm {percent(exact)}" in pupil.truth(lesson)
    assert f"% to {percent(exact)}" in words(pupil.opened(lesson, "duel"))
    assert f"sum above {discs}" in words(pupil.opened(lesson, "sums"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("20, 100", "100, 20"),
        ("20, 100", "20, 150"),
        ("discs=10", "discs=2"),
        ("discs=10", "sides=8"),
    ],
)
def test_settings_that_spoil_the_story_are_refused(old, new):
    with pytest.raises(GameError, match="his lesson"):
        pupil.edited(6, old, new)


def test_the_figures_in_the_prose():
    bands = *chance_band(STARTER, 50), *chance_band(STARTER, 1500)
    exact = STARTER, shootout([hit_chance(40)] * 2)[0]
    assert pupil.typed_percentages(6) == {*map(percent, exact), *(percent(b, 0) for b in bands)}
    mean = 1 + sum((hits @ icepool.d6).probability("<=", 10) for hits in range(1, 11))
    assert f"takes {float(mean):.2f} hits" in Notebook.read(guide_to(find(6))).prose()
    assert chance_band(STARTER, 1500)[0] > chance_band(0.5, 1500)[1]


def test_no_second_player_balances_a_starter_who_mostly_hits():
    assert shootout([0.5, 1], discs=0)[0] == pytest.approx(0.5)
    assert shootout([0.51, 1], discs=0)[0] > 0.5


def test_the_worksheets_key():
    paper = load(6).paper
    assert "3/4 = 75.0% from near and 6/11 ≈ 54.5% from far" in paper.expect
    assert "1/3 × 1/3 = 1/9" in next(iter(paper.tasks.values()))
    for hit in (4 / 6, 1 / 6):
        assert 0.5 < shootout([hit, hit])[0] < hit / (1 - (1 - hit) ** 2)


def test_every_drawn_duel_shows_enough_damage_to_end_it():
    luck, pooling = random.Random(6), load(6).pooling
    tries = [pooling.one_try(luck) for _ in range(300)]
    assert_frequency(sum(won for won, _ in tries), 300, STARTER)
    for won, history in tries:
        picture = pooling.draw(history)
        rows = plain_text(picture).split("The second")
        damage = [sum(map(int, re.findall(r"[:,] (\d)", row))) for row in rows]
        fallen = [sum(map(int, re.findall(r"fumble of (\d)", row))) for row in rows]
        assert (damage[0] + fallen[1] > 10, damage[1] + fallen[0] > 10) == (won, not won)
        assert sum(map(int, re.findall(r">−(\d)<", picture))) == sum(fallen)


def test_the_explorations_open_on_the_known_figures():
    sums = pupil.opened(6, "sums")
    assert "108/216 = 50%" in words(sums)
    assert "out is 3.61." in words(sums)
    control(sums, "Discs").value = 0
    assert "out is 1." in words(sums)
    control(sums, "Discs").value = 3
    assert "215/216 ≈ 99.5%" in words(sums)
    duel = words(pupil.opened(6, "duel"))
    assert "43.3% + 13.4% ≈ 56.7%" in duel
    assert "from 56.7% to 56.0%" in duel
    series = pupil.opened(6, "sudden_death")
    control(series, "Distance").value = 40
    assert "0.636 + 0.084 + 0.011 + …" in words(series)
    assert f"S ≈ {1 / (2 - hit_chance(40)):.1%}" in words(series)


def test_a_better_second_bot_can_take_the_lead():
    panel = pupil.opened(6, "duel")
    control(panel, "Second’s aim").value = 2.5
    wins = shootout([hit_chance(40), hit_chance(40, Shooter(aim_sd=2.5))])[0]
    assert wins < 0.5
    assert f"≈ {wins:.1%}" in words(panel)


def test_the_worst_of_three_is_the_favourite_until_she_improves_or_the_aim_changes():
    panel = pupil.opened(6, "three")
    assert "favourite" not in words(panel)
    press(panel, "I have guessed")
    assert re.search(
        r"Ann wins ?66.2% Ben wins ?28.0% Cal wins ?5.8% The favourite is Ann", words(panel)
    )
    assert "Ann aims at Cal first. Ben aims at Cal first. Cal aims at Ben first." in markup(panel)
    control(panel, "Everyone aims").value = "lowest_tower"
    assert "The favourite is Cal" in words(panel)
    assert "Ann aims at Ben first. Ben aims at Cal first. Cal aims at Ann first." in markup(panel)
    control(panel, "Everyone aims").value = "most_accurate"
    control(panel, "Ann hits").value = 80
    assert "The favourite is Ben" in words(panel)
    assert "Cal aims at Ann first." in markup(panel)


def test_the_answers():
    out = [(2 @ icepool.d6).probability(">", discs) for discs in (4, 5, 8, 9)]
    assert [task.answer for task in pupil.tasks(6, "two-hits")] == out
    assert pupil.tasks(6, "second-shot")[1].answer == Fraction(147, 1000)
    for task in pupil.tasks(6, "series"):
        assert task.answer == 1 / (2 - per_cent(task))
    for task in pupil.tasks(6, "handicap"):
        assert shootout([per_cent(task), task.answer], discs=0)[0] == pytest.approx(0.5)
    for task in pupil.tasks(6, "dead-heat"):
        hit = hit_chance(int(re.search(r"(\d+) cm", task.prompt)[1]))
        assert task.answer == pytest.approx(shootout([hit, hit])[0], abs=0.0026)


def test_the_cell_to_edit_says_which_way_a_sum_is_off():
    assert "too small" in pupil.challenged(6, lambda mine, theirs: mine)
    assert "too big" in pupil.challenged(6, lambda mine, theirs: 1)
    assert "Every row agrees" in pupil.challenged(6, lambda a, b: a / (a + b - a * b))


def test_a_class_sees_that_taking_turns_is_not_fair():
    def effect(results):
        """At the one distance that is pooled. Near against far is only calculated."""
        return pooled(results).low > 0.5 and abs(pupil.pooled_share(results) - STARTER) < 0.04

    assert pupil.classes_that_see(load(6), effect, classes=100) >= 0.9


def test_one_round_tells_who_is_ahead_in_the_whole_game():
    needs = {
        "Both toss a coin, and need heads.": (1 / 2, 1 / 2),
        "Both roll a die, and need a 6.": (1 / 6, 1 / 6),
        "Ava needs a 6 on a die. Ben needs heads.": (1 / 6, 1 / 2),
        "Ava needs a 5 or a 6 on a die. Ben needs heads.": (2 / 6, 1 / 2),
    }
    wins = {game: round(sudden_death(*chances), 9) for game, chances in needs.items()}
    assert homes(6, "taking_turns") == {game: 1 - (p > 0.5) + (p < 0.5) for game, p in wins.items()}
