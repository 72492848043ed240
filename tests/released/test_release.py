"""What people wrote by the docs of release f76cfeb, copied from a release or stored with one."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from gamecore.classroom import read_code, read_record
from tests.released.surface import surface

FOLDER = Path(__file__).parent
SURFACE = json.loads((FOLDER / "surface.json").read_text())
ANSWER_FILES = sorted(FOLDER.glob("answers/*.txt"))


@pytest.fixture(scope="module")
def today():
    return surface()


@pytest.mark.parametrize("name", SURFACE)
def test_every_public_name_still_takes_its_arguments(name, today):
    then, now = SURFACE[name] or [], today[name] or []
    optional = {argument: may_be_left_out for argument, _, may_be_left_out in now}
    by_place = [[each[0] for each in both if "POSITIONAL" in each[1]] for both in (then, now)]
    assert by_place[1][: len(by_place[0])] == by_place[0]
    for argument, _, may_be_left_out in then:
        assert optional.pop(argument) >= may_be_left_out
    assert all(optional.values())


@pytest.mark.parametrize("path", ANSWER_FILES, ids=lambda path: path.stem)
def test_an_answer_file_opens_whole(path):
    record = read_record(path)
    stored, kept = path.read_text(encoding="utf-8").splitlines()[1:], record.as_text().splitlines()
    assert [line for line in stored if line not in kept] == []
    assert read_code(record.written["result"].answer).setup.lesson == record.lesson


@pytest.mark.parametrize(
    ("name", "words"), [("guide_1_can_i_even_start", "Question 6"), ("high_noon", "Flick")]
)
def test_a_copied_notebook_still_runs(name, words, tmp_path):
    path = FOLDER / "notebooks" / f"{name}.ipynb"
    (tmp_path / "lessons").mkdir()
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, resources={"metadata": {"path": tmp_path / "lessons"}})
    shown = json.dumps(client.execute())
    assert not re.search(r'class=\\"gc-fault|"stderr"', shown)
    assert words in shown
