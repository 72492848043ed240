"""The one rule for what pupils get, and the site's checks of a teacher's own notebooks."""

import base64
import codecs
import json
import os
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamecore import GameError
from gamecore.classroom.notebooks import SHIPPED
from gamecore.hosts.course.handout import Handout, is_for_teacher, is_private
from gamecore.hosts.course.reports import her_files, tell_what_goes_out
from gamecore.hosts.course.working_folder import copy_notebooks
from gamecore.hosts.jupyter.overrides import Contents
from gamecore.hosts.site import content, pages

MINE, GUIDE = "lessons/my sums.ipynb", "teacher/guide_1_can_i_even_start.ipynb"
SITE = {"assets": {"page.js": "a.js", "page.css": "a.css"}, "build": "1"}


def published(folder, keys):
    return content.published(content.handout_for_site(folder, keys))


@pytest.fixture
def folder(tmp_path):
    copy_notebooks(SHIPPED, tmp_path / "work")
    return tmp_path / "work"


def put(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def her_lesson(folder, *cells):
    notebook = nbformat.read(folder / "teacher/lesson_template.ipynb", 4)
    notebook.cells += [new_markdown_cell(each) if isinstance(each, str) else each for each in cells]
    nbformat.write(notebook, folder / MINE)


def text(handout, name):
    return "\n".join("".join(cell["source"]) for cell in json.loads(handout.content(name))["cells"])


def test_the_whole_course_goes_out_and_there_is_nothing_to_tell(folder):
    everything = (path.relative_to(SHIPPED).as_posix() for path in SHIPPED.rglob("*.*"))
    everything = {name for name in everything if not is_private(name)}
    for_pupils, with_keys = Handout(folder), Handout(folder, keys=True)
    assert for_pupils.names == {name for name in everything if not is_for_teacher(name)}
    assert with_keys.names == everything
    assert for_pupils.notes == with_keys.notes == her_files(for_pupils) == []


@pytest.mark.parametrize("keys", [False, True])
def test_what_the_course_does_not_link_to_stays_behind(folder, keys):
    before = Handout(folder, keys=keys).names
    put(folder, "marks.csv", "handed_in/results.xlsx", "pictures/7b.jpg", "teacher/marks.pdf")
    for name in ("notes.ipynb", "play/notes.ipynb", "lessons/notes.ipynb", "python/notes.ipynb"):
        nbformat.write(new_notebook(cells=[new_markdown_cell("Ada: 4")]), folder / name)
    shutil.copy(folder / GUIDE, folder / "lessons")
    assert Handout(folder, keys=keys).names == before


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("![](../pictures/Würfel.JPEG)", "pictures/Würfel.JPEG"),
        ('[Sheet](sheets/week%201.pdf#page=2 "Print it")', "lessons/sheets/week 1.pdf"),
        ("[Sheet](<week 1.pdf>)", "lessons/week 1.pdf"),
        ("[Sheet](week(1).docx)", "lessons/week(1).docx"),
        ("[Sheet][it]\n\n[it]: ../data.csv", "data.csv"),
        ("<img width=9 src='../a&amp;b.webp'>", "a&b.webp"),
        ('<a href="../film.mp4">Film</a>', "film.mp4"),
    ],
)
def test_what_her_lesson_links_to_goes_along_and_is_listed(folder, link, name, capsys):
    put(folder, name)
    her_lesson(folder, link)
    assert published(folder, keys=False)[name] == name.encode()
    handout = Handout(folder)
    assert link in text(handout, MINE)
    tell_what_goes_out(handout)
    assert {line.strip() for line in capsys.readouterr().out.splitlines()[1:]} == {MINE, name}


@pytest.mark.parametrize(
    "cell",
    [
        "<!-- [Marks](../marks.csv) -->",
        "Write `[Marks](../marks.csv)` for a link.",
        new_markdown_cell("[Marks](../marks.csv)", metadata={"tags": ["teacher"]}),
    ],
)
def test_a_link_that_pupils_do_not_get_takes_nothing_along(folder, cell):
    put(folder, "marks.csv")
    her_lesson(folder, cell)
    assert "marks.csv" not in Handout(folder).names


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("../teacher/key.pdf", "Pupils get nothing from that folder"),
        ("my_answers/ada.txt", "Pupils get nothing from that folder"),
        ("shortcut.pdf", "Pupils get nothing from that folder"),
        ("../../outside.pdf", "no file in the working folder"),
        ("missing.png", "no file in the working folder"),
        ("../play", "no file in the working folder"),
        ("../broken.ipynb", "cannot be read as a notebook"),
        ("../guide.ipynb", "holds a key"),
        ("../tests.ipynb", "holds a key"),
        ("../class_progress.ipynb", "holds a key or the class’s work"),
    ],
)
@pytest.mark.skipif(os.name == "nt", reason="Uses a symbolic link.")
def test_a_link_to_what_may_not_go_becomes_words_and_she_is_told(folder, target, cause):
    put(folder, "teacher/key.pdf", "lessons/my_answers/ada.txt", "../outside.pdf", "broken.ipynb")
    (folder / "lessons/shortcut.pdf").symlink_to(folder / "teacher/key.pdf")
    shutil.copy(folder / GUIDE, folder / "guide.ipynb")
    for name in ("tests", "class_progress"):
        shutil.copy(folder / f"de/teacher/{name}.ipynb", folder)
    her_lesson(folder, f'See [this]({target}) and <a href="{target}">that</a>.')
    handout = Handout(folder)
    assert her_files(handout) == [MINE]
    assert text(handout, MINE).endswith("See this and that.")
    (note,) = handout.notes
    assert cause in note


@pytest.mark.parametrize("name", ["de/lessons/mine.ipynb", "lessons/1_can_i_even_start.ipynb"])
def test_a_lesson_that_is_broken_is_named_and_not_just_gone(folder, name):
    (folder / name).write_text('{"cells": [],}')
    assert Handout(folder).notes == [f"{name} cannot be read as a notebook."]
    nbformat.write(new_notebook(cells=[new_code_cell("lesson = lesson(20)")]), folder / MINE)
    assert f"{MINE} has no line Lesson(…)" in " ".join(Handout(folder).notes)


def test_a_key_in_her_lesson_and_what_her_own_run_saved_are_left_out(folder):
    key = new_code_cell("from gamecore.ui.teacher import answer_key\nanswer_key(20)")
    key.outputs = [nbformat.v4.new_output("display_data", {"text/html": "The answer is 4."})]
    her_lesson(folder, key)
    notebook = nbformat.read(folder / MINE, 4)
    notebook.metadata.widgets = {"state": "The answer is 4."}
    nbformat.write(notebook, folder / MINE)
    assert b"The answer is 4." not in Handout(folder).content(MINE)
    assert b"The answer is 4." in Handout(folder, keys=True).content(MINE)


def test_a_lesson_that_a_pupil_has_not_run_shows_no_answers(folder):
    lesson, folded = "lessons/1_can_i_even_start.ipynb", b"<summary>Answer</summary>"
    assert folded in Handout(folder, keys=True).content(lesson)
    assert folded not in Handout(folder).content(lesson)


def test_a_folder_with_a_copied_key_is_not_passed_off_as_the_pupils(folder, tmp_path):
    (theirs := tmp_path / "theirs").mkdir()
    shutil.copy(folder / GUIDE, theirs / "Monday.ipynb")
    with pytest.raises(GameError, match="already holds the teacher's pages"):
        copy_notebooks(SHIPPED, theirs, for_pupils=True)


def test_her_lesson_is_linked_once_from_each_start_page(folder, tmp_path):
    her_lesson(folder)
    copy_notebooks(folder, tmp_path / "theirs", for_pupils=True, from_teacher=True)
    for handout in (Handout(folder), Handout(tmp_path / "theirs")):
        assert text(handout, "start_here.ipynb").count('href="lessons/my%20sums.ipynb"') == 1
        assert text(handout, "de/start_here.ipynb").count('"../lessons/my%20sums.ipynb"') == 1
    page = pages.render("start_here.ipynb", published(folder, keys=False), SITE)
    assert page.count(b"lessons/my%20sums.html") == 1


def test_she_is_told_of_a_lesson_that_is_still_open(folder, capsys):
    her_lesson(folder)
    content = (folder / MINE).read_text(encoding="utf-8")
    (folder / MINE).write_text(content.replace("open_all=False", "open_all=True"), encoding="utf-8")
    tell_what_goes_out(Handout(folder))
    assert f"{MINE} has open_all=True" in capsys.readouterr().out


def test_a_picture_that_a_cell_shows_goes_along_but_no_table_that_one_names(folder):
    put(folder, "pictures/bag.png", "marks.csv")
    code = 'from pathlib import Path\nPath("../pictures/bag.png").read_bytes(), "../marks.csv"'
    her_lesson(folder, new_code_cell(code))
    assert {"pictures/bag.png", "marks.csv"} & {*published(folder, False)} == {"pictures/bag.png"}


def test_a_pasted_picture_goes_along_as_a_file(folder):
    pasted = {"my die.png": {"image/png": base64.b64encode(b"pixels").decode()}}
    her_lesson(folder, new_markdown_cell("![A die](attachment:my%20die.png)", attachments=pasted))
    files = published(folder, keys=False)
    (name,) = (name for name, content in files.items() if content == b"pixels")
    assert f'<img src="../{name}"'.encode() in pages.render(MINE, files, SITE)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('lesson.ask("Two coins?, "1/4")', "Line 1 cannot be read"),
        ('lesson.aks("Two coins?", "1/4")', "aks"),
        ("import hypothesis", "The site’s Python has no hypothesis"),
        ('open("rolls.csv").read()', "rolls.csv"),
    ],
)
def test_the_build_names_a_cell_that_would_fail_on_the_site(folder, code, cause, monkeypatch):
    put(folder, "lessons/rolls.csv")
    monkeypatch.chdir(folder / "lessons")
    her_lesson(folder, new_code_cell(code))
    with pytest.raises(GameError, match=cause) as refusal:
        published(folder, keys=False)
    number = len(nbformat.read(folder / MINE, 4).cells)
    assert f"my sums.ipynb, cell {number}," in str(refusal.value)


def test_the_build_checks_her_other_pages_too(folder):
    notebook = nbformat.read(folder / "play/high_noon.ipynb", 4)
    notebook.cells.append(new_code_cell("%time 1"))
    nbformat.write(notebook, folder / "play/high_noon.ipynb")
    assert "play/high_noon.ipynb" in published(folder, keys=False)
    notebook.cells.append(new_code_cell("play(high_noon.Rules(distance=)"))
    nbformat.write(notebook, folder / "play/high_noon.ipynb")
    with pytest.raises(GameError, match=r"mistake in play/high_noon\.ipynb"):
        published(folder, keys=False)


def test_a_notebook_with_a_byte_order_mark_opens_and_goes_out(folder):
    her_lesson(folder)
    clean = Contents(root_dir=str(folder)).get(MINE)["content"]
    (folder / MINE).write_bytes(codecs.BOM_UTF8 + (folder / MINE).read_bytes())
    assert Contents(root_dir=str(folder)).get(MINE)["content"] == clean
    assert MINE in published(folder, keys=False)
