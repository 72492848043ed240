"""What holds for every notebook, and that nbval really compares their saved outputs."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.classroom.notebooks import CHECK, course

FOLDER = Path(__file__).parents[2] / "notebooks"
NOTEBOOKS = sorted(p for p in FOLDER.rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)
every_notebook = pytest.mark.parametrize(
    "path", NOTEBOOKS, ids=lambda path: str(path.relative_to(FOLDER))
)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


def prose(path):
    return "\n".join(cell.source for cell in cells(path, "markdown"))


@every_notebook
def test_it_is_saved_as_run_without_errors_or_dead_widgets(path):
    code = cells(path, "code")
    # nbval compares nothing in a cell without a count.
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert not any("widget" in kind for kind in output.get("data", ()))


@every_notebook
def test_its_links_lead_somewhere(path):
    text = prose(path)
    headings = {heading.replace(" ", "-") for heading in re.findall(r"^#+ (.+)$", text, re.M)}
    for target in re.findall(r'(?:\]\(|href="|src=")([^)"]+)', text):
        if target.startswith("#"):
            assert target[1:] in headings
        else:
            assert (path.parent / target.split("#")[0]).is_file(), target


def start_page_cards():
    start = prose(FOLDER / "start_here.ipynb")
    return dict(re.findall(r'<a href="([^"]+)"(.*?)</a>', start, re.S))


def test_the_start_page_has_a_picture_of_its_own_for_every_pupils_notebook():
    cards = start_page_cards()
    pages = (
        path
        for path in NOTEBOOKS
        if path.parent in (FOLDER / "play", FOLDER / "lessons", FOLDER / "python")
    )
    checks = [same[0].path for same in course(kinds=[CHECK]).values()]
    pages = [*{*pages} - {*checks}, FOLDER / "practice.ipynb"]
    assert set(cards) == {path.relative_to(FOLDER).as_posix() for path in pages}
    assert len({re.search('src="(.*?)"', card)[1] for card in cards.values()}) == len(cards)
    # Or it would need a kernel in the app.
    assert all("lab-only" in c.metadata.tags for c in cells(FOLDER / "start_here.ipynb", "code"))


def test_the_start_page_links_the_python_notebooks_only_where_code_can_be_run():
    start = cells(FOLDER / "start_here.ipynb", "markdown")
    assert [cell.metadata.get("tags") for cell in start if "python/" in cell.source] == [
        ["lab-only"]
    ]


def test_the_start_page_has_the_engines_numbers_of_players():
    for name, (least, most) in {
        "run_for_it": run_for_it.rules.RANGES["players"],
        "high_noon": high_noon.rules.RANGES["players"],
        "chipsy_king": chipsy_king.rules.PLAYERS_RANGE,
    }.items():
        assert f"{least} to {most} players" in start_page_cards()[f"play/{name}.ipynb"]


@pytest.mark.parametrize(
    ("planted", "seen"),
    [
        ("figures.cards._cards = lambda *_: 1 / 0", "ZeroDivisionError"),
        ("lessons.pool._try = lambda *_: 1 / 0", "ZeroDivisionError"),
        (
            "from dataclasses import replace\n"
            "odds.opening_run = lambda rules, true=odds.opening_run: true(replace(rules, sides=7))",
            "mismatch",
        ),
    ],
    ids=["in a figure", "behind a button", "a wrong chance"],
)
def test_nbval_alone_fails_a_lesson_on_a_fault_in_the_package(tmp_path, planted, seen):
    notebook = nbformat.read(next(FOLDER.glob("lessons/1_*.ipynb")), as_version=4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    first.source += (
        f"\nfrom gamecore.run_for_it import odds\nfrom gamecore.ui import lessons\n{planted}"
    )
    nbformat.write(notebook, tmp_path / "planted.ipynb")
    command = [sys.executable, "-m", "pytest", "-x", "--nbval", "--nbval-current-env", "."]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert re.search(r"1 failed, \d+ passed", run.stdout)
    assert seen in run.stdout
