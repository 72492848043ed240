"""A working folder over time: the teacher runs, edits and deletes, and we release corrections."""

import codecs
import json
import shlex
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from gamecore import GameError
from gamecore.classroom.notebooks import RECORD_NAME, SHIPPED, Notebook, course, find
from gamecore.cli import main
from gamecore.core.language import speaking
from gamecore.hosts.course.editions import Editions, released
from gamecore.hosts.course.handout import Handout
from gamecore.hosts.course.working_folder import copy_notebooks
from gamecore.ui.teacher.sheets.chooser import catalogue

RELEASED = Path(__file__).parents[2] / "released"
LESSON, GAME = "lessons/1_can_i_even_start.ipynb", "play/high_noon.ipynb"
GUIDE = "teacher/guide_1_can_i_even_start.ipynb"
AS_RELEASED = [
    ("43b10be", LESSON, "notebooks/1_can_i_even_start.ipynb"),
    ("43b10be", GUIDE, "notebooks/guide_1_can_i_even_start.ipynb"),
    ("43b10be", GAME, "notebooks/high_noon.ipynb"),
    ("f76cfeb", GUIDE, "folders/f76cfeb/guide_1_can_i_even_start.json"),
    ("f76cfeb", GAME, "folders/f76cfeb/high_noon.json"),
]


def change(path, how):
    notebook = nbformat.read(path, 4)
    how(notebook)
    nbformat.write(notebook, path)


def run_and_save(notebook):
    """What JupyterLab leaves when nothing was typed."""
    notebook.metadata.update(widgets={}, language_info={"name": "python", "version": "3.13.1"})
    for cell in notebook.cells:
        cell.metadata.pop("jupyter", None)
        if cell.cell_type == "code":
            cell.update(execution_count=7, outputs=[new_output("stream", text="Her own run")])
    notebook.cells.append(new_code_cell(""))


def correct(notebook):
    notebook.cells[0].source += "\n\nCorrected."


def reword(notebook):
    notebook.cells[0].source += "\n\nFor 7b."


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture
def originals(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "ours", ignore=shutil.ignore_patterns("my_answers"))


@pytest.fixture
def folder(tmp_path):
    copy_notebooks(SHIPPED, folder := tmp_path / "Klasse 7ü")
    return folder


@pytest.mark.parametrize("with_record", [True, False])
@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize(("release", "name", "fixture"), AS_RELEASED)
def test_a_correction_reaches_a_released_notebook_unless_she_wrote_in_it(
    originals, tmp_path, release, name, fixture, edited, with_record
):
    (path := tmp_path / "old" / name).parent.mkdir(parents=True)
    shutil.copy(RELEASED / fixture, path)
    if with_record:
        shutil.copy(RELEASED / "folders" / release / "record.json", tmp_path / "old" / RECORD_NAME)
    else:
        shutil.copytree(originals / "de", tmp_path / "old/de")  # So it is a teacher's folder.
    change(path, run_and_save)
    if edited:
        change(path, reword)
    hers = path.read_bytes()
    change(originals / name, correct)
    copy = copy_notebooks(originals, tmp_path / "old")
    kept = edited and name != LESSON  # That one can no longer run.
    assert (name in copy.outdated, name in copy.refreshed) == (kept, not edited)
    assert path.read_bytes() == hers if kept else sources(path) == sources(originals / name)
    assert [each.read_bytes() for each in copy.set_aside] == [hers] * (edited and not kept)


@pytest.mark.parametrize("for_pupils", [False, True])
def test_an_edited_launcher_gives_way_to_the_lesson_and_she_is_told(tmp_path, capsys, for_pupils):
    (path := tmp_path / "old" / LESSON).parent.mkdir(parents=True)
    shutil.copy(RELEASED / "notebooks/1_can_i_even_start.ipynb", path)
    shutil.copy(RELEASED / "folders/43b10be/record.json", tmp_path / "old" / RECORD_NAME)
    change(path, reword)
    command = ["copy", str(tmp_path / "old"), *["--pupils"] * for_pupils]
    assert main(command) == 0
    said, hers = capsys.readouterr().out, tmp_path / "old/replaced/lessons" / f"{path.stem}-1.ipynb"
    assert f"Your edited {LESSON} called lesson(…)" in said
    assert f"Your own version is now {hers}." in said
    assert sources(hers)[0].endswith("For 7b.")
    assert Notebook.read(path).number == 1
    assert not [name for name in Handout(tmp_path / "old").names if "replaced" in name]
    assert main(command) == 0
    assert "Your edited" not in capsys.readouterr().out


def test_a_launcher_under_her_own_name_stays_but_does_not_go_out(folder):
    shutil.copy(RELEASED / "notebooks/1_can_i_even_start.ipynb", folder / "lessons/mine.ipynb")
    link = new_markdown_cell("[Mine](lessons/mine.ipynb)")
    change(folder / "start_here.ipynb", lambda notebook: notebook.cells.append(link))
    assert copy_notebooks(SHIPPED, folder).set_aside == []
    handout = Handout(folder)
    assert "lessons/mine.ipynb" not in handout.names
    assert [note.partition(",")[0] for note in handout.notes] == [
        "lessons/mine.ipynb calls lesson(…)"
    ]


@pytest.mark.parametrize("release", ["43b10be", "f76cfeb"])
def test_the_cells_of_every_released_file_are_known(release, tmp_path):
    shutil.copy(RELEASED / "folders" / release / "record.json", tmp_path / RECORD_NAME)
    editions = Editions.of(tmp_path)
    assert len(editions.sha256) > 20
    assert all(editions.cells[name] in released()[name].values() for name in editions.sha256)


def test_a_notebook_that_she_ran_is_left_alone_until_there_is_a_correction(originals, folder):
    for name in (LESSON, GUIDE):
        change(folder / name, run_and_save)
    assert copy_notebooks(originals, folder).refreshed == []
    assert "Her own run" in (folder / GUIDE).read_text(encoding="utf-8")
    for name in (LESSON, GUIDE):
        change(originals / name, correct)
    assert copy_notebooks(originals, folder).refreshed == [LESSON, GUIDE]
    assert (folder / LESSON).read_bytes() == (originals / LESSON).read_bytes()
    # Her saved key may have been that of her own edit, so none stands in its place.
    assert not any(cell.get("outputs") for cell in nbformat.read(folder / GUIDE, 4).cells)


def test_saving_on_windows_is_no_edit(originals, folder):
    content = (folder / GAME).read_bytes()
    (folder / GAME).write_bytes(codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"))
    change(originals / GAME, correct)
    assert copy_notebooks(originals, folder).refreshed == [GAME]


@pytest.mark.parametrize(
    "edit",
    [
        reword,
        lambda notebook: notebook.cells.pop(),
        lambda notebook: notebook.cells.reverse(),
        lambda notebook: notebook.cells.append(new_markdown_cell("Homework")),
        lambda notebook: notebook.cells[2].metadata.update(tags=["teacher"]),
        lambda notebook: notebook.cells[0].update(attachments={"a.png": {"image/png": "AA=="}}),
    ],
)
def test_any_edit_is_kept_and_named_only_once_we_have_changed_the_cells(originals, folder, edit):
    change(folder / GAME, edit)
    hers = (folder / GAME).read_bytes()
    change(originals / GAME, run_and_save)
    assert copy_notebooks(originals, folder).outdated == []
    change(originals / GAME, correct)
    assert copy_notebooks(originals, folder).outdated == [GAME]
    assert (folder / GAME).read_bytes() == hers


def test_the_advice_on_an_edited_lesson_works_as_printed(folder, capsys, monkeypatch):
    for words in ("My first", "My second"):
        change(folder / LESSON, lambda it, words=words: it.cells.append(new_markdown_cell(words)))
        shutil.copy(RELEASED / "folders/43b10be/record.json", folder / RECORD_NAME)
        capsys.readouterr()
        assert main(["copy", str(folder)]) == 0
        (advice,) = (line for line in capsys.readouterr().out.splitlines() if "--restore" in line)
        assert main(shlex.split(advice)[3:]) == 0
        assert "Kept your" not in capsys.readouterr().out
    assert (folder / LESSON).read_bytes() == (SHIPPED / LESSON).read_bytes()
    kept = sorted((folder / "replaced/lessons").iterdir())
    assert [sources(path)[-1] for path in kept] == ["My first", "My second"]
    assert not [name for name in Handout(folder).names if name.startswith("replaced")]
    monkeypatch.chdir(folder / "teacher")
    assert find(1).path == folder / LESSON


def test_restoring_a_file_that_we_never_had_changes_nothing(folder):
    with pytest.raises(GameError, match=r"no \.\./mine\.ipynb to restore"):
        copy_notebooks(SHIPPED, folder, restore=["../mine.ipynb"])


def test_two_lessons_with_one_number_stop_nothing_and_she_is_told(folder, capsys, monkeypatch):
    shutil.copy(folder / LESSON, folder / "lessons/0_mine.ipynb")
    assert main(["copy", str(folder)]) == 0
    assert "To use 0_mine.ipynb as well, give it a free number" in capsys.readouterr().out
    monkeypatch.chdir(folder / "teacher")
    assert find(1).path == folder / LESSON
    assert "worksheet-1" in catalogue()
    assert "lessons/0_mine.ipynb" not in Handout(folder).names
    (folder / LESSON).unlink()  # The other half of the advice.
    assert main(["copy", str(folder)]) == 0
    assert find(1).path.name == "0_mine.ipynb"
    assert {"lessons/0_mine.ipynb", f"de/{LESSON}"} <= Handout(folder).names


@pytest.mark.parametrize("tree", ["", "de/"])
def test_a_deleted_lesson_stays_out_in_both_languages_until_she_asks(folder, tree, monkeypatch):
    (folder / tree / LESSON).unlink()
    assert copy_notebooks(SHIPPED, folder).deleted == [tree + LESSON]
    monkeypatch.chdir(folder / "teacher")
    handout = Handout(folder)
    for language in ("en", "de"):
        with speaking(language):
            assert list(course())[3:5] == [2, 9]
    assert not [name for name in handout.names if "1_can_i" in name]
    assert not [name for name in handout.names if b"1_can_i" in handout.content(name)]
    assert copy_notebooks(SHIPPED, folder, restore=[tree + LESSON]).added == [tree + LESSON]
    assert 1 in course()


def test_deleting_a_whole_language_takes_no_lesson_from_the_other(folder):
    shutil.rmtree(folder / "de")
    assert copy_notebooks(SHIPPED, folder).added == []
    assert LESSON in Handout(folder).names


def test_the_start_page_comes_back_and_an_emptied_folder_begins_afresh(folder):
    (folder / "start_here.ipynb").unlink()
    assert copy_notebooks(SHIPPED, folder).added == ["start_here.ipynb"]
    for path in folder.glob("[!.]*"):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    copy = copy_notebooks(SHIPPED, folder)
    assert (copy.deleted, GUIDE in copy.added) == ([], True)


def test_the_pupils_copy_follows_her_folder_and_nothing_undoes_that(folder, tmp_path, capsys):
    theirs = tmp_path / "for my class"
    hand_out = ["copy", "--pupils", str(theirs), "--notebooks", str(folder)]
    assert main(hand_out) == 0
    change(folder / LESSON, reword)
    (folder / GAME).unlink()
    assert main(hand_out) == 0
    assert f"files of yours:\n    {LESSON}\n" in capsys.readouterr().out
    assert main(["copy", str(theirs)]) == 0  # As when a pupil opens it.
    assert sources(theirs / LESSON)[0].endswith("For 7b.")
    assert not (theirs / GAME).exists()
    assert not (theirs / GUIDE).exists()


def test_on_a_hub_any_copy_is_for_pupils_and_a_lost_lesson_comes_back(tmp_path):
    on_the_hub, mine = tmp_path / "course", tmp_path / "mine"
    copy_notebooks(SHIPPED, on_the_hub, for_pupils=True)
    assert copy_notebooks(on_the_hub, mine).for_pupils
    (mine / LESSON).unlink()
    copy = copy_notebooks(on_the_hub, mine)
    assert (copy.added, copy.refreshed, copy.outdated) == ([LESSON], [], [])
    assert (mine / LESSON).read_bytes() == (on_the_hub / LESSON).read_bytes()
    assert json.loads((mine / RECORD_NAME).read_bytes())["version"] == 2
