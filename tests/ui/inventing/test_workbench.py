"""The workbench: building, playing and judging a game, keeping it, and playing it as a class."""

import html
import re
from fractions import Fraction
from functools import cache, partial

import pytest

from gamecore import chipsy_king, high_noon, run_for_it, without_replacement
from gamecore.classroom.inventions.invention import Invention, Part, Prize
from gamecore.classroom.inventions.links import query_of
from gamecore.classroom.inventions.plays import exact_answer, mean_gain
from gamecore.classroom.notebooks import SHIPPED, Notebook
from gamecore.core.language import in_language, languages, speaking
from gamecore.high_noon.rules import after_loss
from gamecore.ui.classroom import class_results
from gamecore.ui.inventing import workbench
from gamecore.ui.lessons import Lesson
from gamecore.ui.teacher.sheets.project import NOTEBOOK, project_sheets
from tests.agreement import assert_frequency
from tests.public.calls import FIXTURES
from tests.ui.driving import control, markup, on_show, press, words
from tests.ui.figures.test_experiment_pictures import tap


@cache
def examples(language="en"):
    cells = Notebook.read(SHIPPED / in_language(NOTEBOOK, language)).cells
    source = next(cell.source for cell in cells if "examples = " in cell.source)
    exec(source[source.index("examples = ") :], names := {})
    return names["examples"]


def game_of(example):
    return Invention.from_data({key: value for key, value in example.items() if key != "story"})


def bench(school, device="tablet", role="pupil"):
    tab = school.tab(device, role)
    page = tab.open(workbench, examples())
    page.tab = tab
    return page


def choose(page, label, wording, nth=0):
    menu = [w for w in on_show(page) if getattr(w, "description", "") == label][nth]
    menu.label = next(name for name, _ in menu.options if wording in name)


def test_the_three_moments_are_the_games_own():
    one_more, last_shot, from_home = (game_of(each) for each in examples()[3:])
    rolling = run_for_it.one_more_roll(run_for_it.Rules(), 4)
    assert exact_answer(one_more)[0] == [rolling[points] for points in one_more.payouts]
    assert one_more.stake == 4 * run_for_it.Rules().points_per_die
    out = [face for face in range(1, 7) if after_loss(high_noon.Rules(), 3, face) is None]
    assert exact_answer(last_shot)[0][0] == Fraction(3, 5) * Fraction(len(out), 6)
    squares = len(chipsy_king.moves_by_face("a1")[1].moves)
    assert exact_answer(from_home)[0][0] == without_replacement(60, 16, squares).at_least(1)


@pytest.mark.parametrize("language", languages())
def test_the_examples_are_the_same_games_in_every_language_and_one_is_fair(language):
    games = [game_of(each) for each in examples(language)]
    gains = [mean_gain(game, exact_answer(game)[0]) for game in games]
    assert gains == [*map(Fraction, ["1/15", "-1/6", "0", "-145/12", "-1/10", "111/1711"])]
    with speaking(language):
        assert len(project_sheets().pages) == 4


def test_nothing_is_run_or_shown_before_the_guess(school):
    press(page := bench(school), "3.")
    assert not re.search(
        "Run it|exact", " ".join(getattr(w, "description", "") for w in on_show(page))
    )
    assert "4 × red" in words(page)
    press(page, "It is fair")
    for label in ("Run it once", "Run it 10 times", "Run it 10,000"):
        press(page, label)
    won, lost = page.shelf.plays_of(page.game).counts
    assert won + lost == 10_011
    assert_frequency(won, 10_011, Fraction(8, 15))
    assert re.search("long runs Plays: 10,000.*short runs Plays: 11", words(page))
    assert "8/15" not in words(page)
    press(page, "Show the exact")
    assert re.search(
        "It favours the player.*You guessed otherwise.*8/30 \\+ 8/30 = 16/30", words(page)
    )
    assert "8/15 × 2 − 1 = 1/15 ≈ 0.07" in words(page)


def test_what_one_side_wins_the_other_loses(school):
    page = bench(school)
    choose(page, "Play against", "friend")
    choose(page, "The bank is", "Player 1")
    for _ in range(9):
        press(page, "Play once")
    won, lost = page.shelf.plays_of(page.game).counts
    assert f"Player 1: {lost - won:+} Player 2: {won - lost:+}".replace("-", "−") in words(page)


def test_a_game_is_built_without_code_and_is_there_the_next_day(school):
    press(page := bench(school), "A new game")
    control(page, "Name of the game").value = "<b>Mine</b>"
    choose(page, "Device 1", "bag")
    choose(page, "How often", "2")
    press(page, "Add another kind")
    press(page, "Add a device")
    choose(page, "Only straight after", "green")
    choose(page, "if", "one of these")
    tap(page, "red, red", "blue, green, 6")
    [w for w in on_show(page) if getattr(w, "description", "") == "Name"][2].value = "gold"
    assert "one of these: (red, red) (blue, gold, 6)" in words(page)
    assert exact_answer(page.game)[0][0] == Fraction(4 * 3, 42) + Fraction(2 * 1, 42 * 6)
    assert "<b>Mine" not in markup(page)
    choose(page, "Game", "Lucky seven")
    choose(page, "A play costs", "2")
    again = bench(school)
    assert again.shelf == page.shelf
    assert [game.name for game in again.shelf.games] == ["<b>Mine</b>", "Lucky seven"]
    assert bench(school, "other tablet").shelf.games == []


def test_an_impossible_change_is_refused_and_taken_back(school):
    press(page := bench(school), "1.")
    choose(page, "How often", "6")
    before = page.game

    def rename(typed):
        next(w for w in on_show(page) if getattr(w, "description", "") == "Name").value = typed

    for change, cause in (
        (lambda: choose(page, "How many of it", "3"), "holds only 5"),
        (lambda: press(page, "Add a device"), "up to 6 rolls"),
        *((partial(rename, typed), "must be whole") for typed in ("0.5", "1,5", "1000", "½")),
        (lambda: setattr(control(page, "Name of"), "value", "x" * 61), "up to 60 characters"),
    ):
        change()
        assert cause in words(page)
        assert page.game == before
    assert (control(page, "How many").value, control(page, "Name of").value) == (4, "One of each")


def test_a_rule_that_cannot_be_meant_is_pointed_out(school):
    parts = Part("coin"), Part(after="heads"), Part(after="heads")
    school.query = query_of(Invention("Odd", parts, (Prize(number=7), Prize(number=0))))
    press(page := bench(school), "1.")
    assert re.search(
        "Device 3 is never used. Prize 1 can never be won. Every play wins.*counts as 0",
        words(page),
    )


def test_a_later_prize_is_not_passed_off_as_its_rule_alone(school):
    choose(page := bench(school), "Game", "Run For It")
    for label in ("3.", "It is fair", "Run it once", "Show the exact"):
        press(page, label)
    assert re.search(r"otherwise, if “5” comes at least once 25 \S+ \S+ 1/4", words(page))


def test_a_stored_workbench_of_format_1_opens_with_its_plays(school):
    stored = (FIXTURES / "workbench-1.json").read_bytes()
    school.store.write(school.sign_in("tablet").key, "workbench", stored)
    press(page := bench(school), "3.")
    assert re.search(
        "Your guess: It is fair.*Plays: 10,000.*Plays: 3.*It favours the bank", words(page)
    )
    assert page.shelf.offered == page.game


def test_pupils_who_are_merged_keep_the_games_of_both(school):
    pages = bench(school, "a"), bench(school, "b")
    for page, name in zip(pages, ("One", "Other"), strict=True):
        press(page, "A new game")
        control(page, "Name of").value = name
    school.pupils.merge(*(page.tab.here.pupil.key for page in pages))
    (pupil,) = school.pupils.of_class(school.classes.current().key)
    school.sign_in("c", pupil)
    for _visit in range(2):
        assert sorted(game.name for game in bench(school, "c").shelf.games) == ["One", "Other"]
    assert [*school.store.listing(pupil.key)] == ["workbench"]


def test_a_changed_rule_starts_afresh_and_changing_it_back_brings_the_plays_back(school):
    press(page := bench(school), "Play once")
    for stake, plays in ("2", 0), ("1", 1):
        press(page, "1.")
        choose(page, "A play costs", stake)
        assert sum(page.shelf.plays_of(page.game).counts) == plays


def test_a_link_adds_its_game_and_a_bad_one_loses_nothing(school):
    press(bench(school), "A new game")
    theirs = Invention("Theirs", (Part("coin", 3),), (Prize("same", pays=4),))
    school.query = query_of(theirs)
    assert bench(school).game == theirs
    school.query = school.query[:40]
    page = bench(school)
    assert "cut short" in words(page)
    assert [game.name for game in page.shelf.games] == ["My game", "Theirs"]
    press(page, "Delete it")
    press(page, "Yes, delete")
    press(page, "4.")
    control(page, "Paste").value = f" https://example.org/x.html?{query_of(theirs)} "
    press(page, "Open it")
    assert [game.name for game in page.shelf.games] == ["My game", "Theirs"]


@pytest.mark.parametrize("example", range(6))
def test_its_python_pools_in_a_lesson(school, example):
    page = bench(school)
    control(page, "Game").index = example
    press(page, "4.")
    source = html.unescape(re.findall("(?s)<pre[^>]*>(.*?)</pre>", markup(page))[-1])
    lesson = Lesson(20)
    exec(re.sub("(?m)^# .*: ", "", source), {"lesson": lesson})
    (gains,) = lesson._content.pooling.scores.exact.values()
    assert gains.mean() == mean_gain(page.game, exact_answer(page.game)[0])


def test_a_game_past_the_limit_can_still_be_run(school):
    school.query = query_of(Invention("Big", (Part(times=6, sides=20),), (Prize(),)))
    page = bench(school)
    for label in ("3.", "It is fair", "Run it 10,000", "Show the exact"):
        press(page, label)
    assert re.search("more than 100,000 outcomes.*Plays: 10,000", words(page))


def test_a_class_plays_what_the_teacher_has_sent_and_nothing_else(school):
    ada, ben, hers = bench(school, "a"), bench(school, "b"), bench(school, "laptop", "teacher")
    projector = school.tab("wall", "projector")
    wall = projector.open(class_results)

    def look():
        for tab in (ada.tab, ben.tab, hers.tab, projector):
            tab.look()

    ada.tab.look()
    press(ada, "A new game")
    control(ada, "Name of").value = "Polite"
    press(ada, "4.")
    press(ada, "Offer this")
    look()
    assert "Polite" not in words(ben) + words(wall) + str(control(ben, "Game").options)
    hers.tab.look()
    choose(hers, "Game", f"From {ada.tab.name}: Polite")
    press(hers, "Send this")
    ada.tab.look()
    press(ada, "1.")
    control(ada, "Name of").value = "Rude"
    for page, guess in (ada, "It is fair"), (ben, "It favours the bank"):
        page.tab.look()
        choose(page, "Game", "The class’s game")
        assert "The whole class" not in words(page)
        for label in ("3.", guess, "Run it 10 times", "Run it 10,000"):
            press(page, label)
    look()
    assert "Rude" not in words(ben) + words(wall)
    for page in ben, wall:
        assert re.search(
            "Polite.*Plays: 20\\..*It is fair1.*Pupils who have played: 2", words(page)
        )

    first = school.classes.current()
    school.classes.pick(school.classes.add("7b").key)
    assert "Polite" not in words(bench(school, "c"))
    school.classes.pick(first.key)
    school.let_a_break_pass()
    projector.look()
    assert "Polite" not in words(wall)
    school.pupils.remove([ada.tab.here.pupil.key])
    assert not any(b"Polite" in row[0] for row in school.store.rows("SELECT content FROM work"))
