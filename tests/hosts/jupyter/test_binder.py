"""binder/ against the project. tests/browser/test_ways_in.py starts a server as Binder would."""

import json
import re
import tomllib
from pathlib import Path

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[3]
BINDER = ROOT / "binder"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_it_installs_the_project_and_repeats_no_dependency():
    lines = (BINDER / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == [".[binder]"]
    assert "binder" in PROJECT["optional-dependencies"]


def test_it_pins_a_python_that_the_project_supports():
    pinned = re.fullmatch(r"python-(3\.\d+)\n", (BINDER / "runtime.txt").read_text())
    assert pinned[1] in SpecifierSet(PROJECT["requires-python"])


def test_the_workspace_opens_the_start_page():
    data = json.loads((BINDER / "workspace.json").read_text())["data"]
    path = data[data["layout-restorer:data"]["main"]["current"]]["data"]["path"]
    assert path == "notebooks/start_here.ipynb"
    assert (ROOT / path).is_file()


def test_the_launch_links_in_the_docs_lead_to_the_start_page():
    page = (ROOT / "docs/administration/binder.md").read_text(encoding="utf-8")
    assert re.findall(r"urlpath=([\w/.]+)", page) == [
        "voila/render/notebooks/start_here.ipynb",
        "lab/tree/notebooks/start_here.ipynb",
    ]
