"""Answers, work and files mean the same in English and in German."""

import base64
import csv
import io
import re
import shutil
from fractions import Fraction

import pytest

from gamecore import Exercise, GameError, high_noon, use_language
from gamecore.classroom import (
    Flicks,
    Result,
    Setup,
    Tally,
    judge,
    read_dice,
    read_flicks,
)
from gamecore.classroom.notebooks import SHIPPED, course, working_folder
from gamecore.classroom.questions.tasks import simple_task
from gamecore.classroom.real_data.flicks import flicks_csv
from gamecore.classroom.school.names import name_shown
from gamecore.classroom.storage.folder import store_near
from gamecore.cli import main
from gamecore.core.language import _, current, speaking
from gamecore.drawing.markup import plain_text
from gamecore.drawing.typeset import inline
from gamecore.hosts.course.handout import is_for_teacher
from gamecore.ui import play
from gamecore.ui.classroom import class_progress, class_results
from gamecore.ui.lessons.loader import load
from tests.ui.classroom.test_panels import paste
from tests.ui.driving import control, markup, press, words
from tests.ui.games.test_game_panel import make_a_move
from tests.ui.lessons.pupil import built
from tests.ui.tabs import School


@pytest.fixture
def school(tmp_path, monkeypatch):
    return School(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("typed", "exact", "kind", "english", "german"),
    [
        ("2:3", Fraction(2, 3), "chance", "ambiguous", "right"),
        ("2:3", Fraction(2, 5), "chance", "ambiguous", "wrong"),
        ("2 zu 3", Fraction(2, 3), "chance", "ambiguous", "ambiguous"),
        ("66,5\xa0%", Fraction(31031, 46656), "chance", "right", "right"),
        ("31.031/46.656", Fraction(31031, 46656), "chance", "right", "right"),
        ("1 - 5:6 · 5:6", Fraction(11, 36), "chance", "right", "right"),
        ("die Hälfte", Fraction(1, 2), "chance", "right", "right"),
        ("(10 über 3)", 120, "count", "right", "right"),
        ("46.656", 46656, "count", "right", "right"),
        ("1,250", 3, "number", "ambiguous", "wrong"),
        ("1.250", 3, "number", "wrong", "ambiguous"),
        ("10,000", 10, "number", "ambiguous", "right"),
        ("10.000", 10, "number", "right", "ambiguous"),
    ],
)
def test_an_answer_is_read_the_languages_way_first(typed, exact, kind, english, german):
    assert judge(typed, exact, kind).verdict == english
    with speaking("de"):
        assert judge(typed, exact, kind).verdict == german


def test_a_question_back_offers_german_numbers_that_can_be_typed():
    with speaking("de"):
        offered = re.findall("[0-9][0-9,.]*[0-9]", judge("1.125", 3, "number").message)
        assert offered == ["1,125", "1125"]
        assert [judge(each, 3, "number").verdict for each in offered] == ["wrong"] * 2
        assert simple_task("?", 1.125, "", "", {}).answer == 1.125
        assert simple_task("?", "1,125", "", "", {}).answer == Fraction(9, 8)


def test_a_condition_is_set_as_a_subscript():
    assert "<sub>B</sub>(A)" in (typeset := inline("P_B(A) = P(A | B), CAP_a(b)"))
    assert (plain_text(typeset), typeset.count("<sub>")) == ("P_B(A) = P(A | B), CAP_a(b)", 1)


def test_an_unknown_language_is_named_and_changes_nothing():
    with pytest.raises(GameError, match=r"de.*fr"):
        use_language("fr")
    assert current() == "en"


def test_german_tables_have_semicolons_and_decimal_commas_and_are_read_in_either_language():
    flicks, dice = [Flicks(37.5, 20, 11, "Jörg; =1")], [Tally((9, 8, 7, 12, 11, 13))]
    with speaking("de"):
        files = flicks_csv(flicks), dice[0].as_csv(), Tally((1, 2, 3, 4)).as_csv()
    assert files[0].decode().splitlines()[1] == '"Jörg; =1";37,5;20;11;"gamecore flicks 1"'
    assert files[1].decode("utf-8-sig").startswith('"Augenzahl";"Anzahl";')
    for language in ("en", "de"):
        with speaking(language):
            assert [*read_flicks(files[0])] == flicks
            assert [read_dice(file).counts for file in files[1:]] == [dice[0].counts, (1, 2, 3, 4)]


def predict(step, option):
    control(step, _("Your prediction")).index = option
    press(step, _("Lock in my prediction"))


def go_to(page, name):
    for step in list(page)[1 : list(page).index(name)]:
        page[step]._go_on()


def answer(step, given):
    control(step, _("Your answer")).value = given
    press(step, _("Check"))


def test_a_pupil_switches_in_mid_lesson_and_in_mid_game(school):
    page = school.tab().lesson(1)
    predict(page["prediction"], 2)
    go_to(page, "frequency")
    press(page["pool"], "Roll 10 times")
    task = load(1).questions[0].task(page["pool"].session.record.sheet)
    answer(page["frequency"], str(task.answer))
    make_a_move(table := (tab := school.tab()).open(play, high_noon.Rules(), first=0))
    with speaking("de"):
        german = school.tab().lesson(1)
        assert f"Du bist {name_shown(tab.name)}" in words(german["prediction"])
        assert [*load(1).prediction.options.values()][2].label in words(german["prediction"])
        assert german["pool"].result == page["pool"].result
        assert "✓ Das stimmt." in words(german["frequency"])
        assert (
            school.tab().open(play, high_noon.Rules(), first=0).game.history == table.game.history
        )


@pytest.mark.parametrize("hers", ["en", "de"])
def test_a_mixed_class_is_one_vote_one_pool_and_one_slip(school, hers):
    school.classes.current_or_first()
    school.classes.lead(True)
    hits = 0
    for language, between in (("en", "/"), ("de", ":")):
        with speaking(language):
            page = school.tab(language).lesson(1)
            predict(page["prediction"], 4)
            page["play"]._go_on()
            press(page["pool"], load(1).pooling.buttons[10])
            hits += page["pool"].result.successes
            school.classes.lead(False)
            page["pool"].session.look()
            go_to(page, "complement")
            answer(page["complement"], f"5{between}6")
            school.classes.lead(True)
    with speaking(hers):
        projector, own = (
            school.tab("laptop", "teacher").open(m) for m in (class_results, class_progress)
        )
        guess = [*load(1).prediction.options.values()][4].label
        assert f"{guess}2" in words(projector)
        assert re.search(rf": {hits} \w+ 20 \(", words(projector))
        hint = load(1).questions[1].tasks[0].slips[Fraction(5, 6)]
        assert re.search(rf"\b2 [^.]*{hint}", words(own))
        press(own, _("Export to a spreadsheet"))
        saved = re.search(f'base64,([^"]+)" download="{_("class-results")}-', markup(own))[1]
    text = base64.b64decode(saved).decode("utf-8-sig")
    rows = [*csv.reader(io.StringIO(text), delimiter={"en": ",", "de": ";"}[hers])]
    assert [row[4] for row in rows[1:]] == [guess] * 2


@pytest.mark.parametrize("inner", ["", "lessons", "teacher", "de", "de/lessons", "de/play"])
def test_both_trees_have_one_store_and_each_others_own_lessons(tmp_path, monkeypatch, inner):
    assert main(["copy", str(tmp_path)]) == 0
    shutil.copy(SHIPPED / "de/teacher/lesson_template.ipynb", tmp_path / "de/lessons/meine.ipynb")
    monkeypatch.chdir(tmp_path / inner)
    assert working_folder() == tmp_path
    assert store_near(tmp_path / inner).folder == tmp_path / "lessons/my_answers"
    assert course()[1][0].path.parent == tmp_path / "lessons"
    assert load(20).title.startswith("Lektion 20")
    assert current() == "en"


def test_the_pupils_copy_has_no_german_keys_either(tmp_path, capsys):
    assert main(["copy", "--pupils", "--language", "de", str(tmp_path)]) == 0
    assert str(tmp_path / "de/start_here.ipynb") in capsys.readouterr().out
    assert [path.name for path in (tmp_path / "de/teacher").iterdir()] == ["real_data.ipynb"]
    assert "on_paper" not in next(tmp_path.glob("de/lessons/1_*")).read_text(encoding="utf-8")
    assert is_for_teacher("DE/Teacher/Overview.ipynb")
    shutil.copy(SHIPPED / "de/teacher/overview.ipynb", tmp_path / "de/teacher")
    assert main(["copy", "--pupils", str(tmp_path)]) == 1


@pytest.mark.parametrize("number", course())
def test_a_lessons_game_is_kept_under_one_name(school, number):
    def kept_as():
        panel = school.tab().open(built, load(number).step("play").parts[-1])
        return panel.content[0]._autosave.piece

    english = kept_as()
    with speaking("de"):
        assert kept_as() == english


def test_a_truth_that_was_shown_in_one_language_is_shown_in_the_other(school):
    school.classes.current_or_first()
    paste(
        projector := school.tab("laptop", "teacher").open(class_results),
        Result(Setup(1), 13, 20).code,
    )
    control(projector, "Show the exact").value = True
    with speaking("de"):
        assert "66,5 %" in words(school.tab("laptop", "teacher").open(class_results))


def test_a_decimal_comma_in_python_is_named():
    assert "with a point" in repr(Exercise(0.2).check((0, 2)))
