import ast
import subprocess
import sys
from pathlib import Path

import pytest

import gamecore

ROOT = Path(gamecore.__file__).parent
GAMES = ("run_for_it", "high_noon", "chipsy_king")
LAYERS = {**dict.fromkeys(GAMES, 1), "__init__": 2, "classroom": 3, "ui": 4, "cli": 4}
"""A part may import from lower layers only. What the games share is layer 0."""
WIDGETS = {"anywidget", "ipycanvas", "ipywidgets"}


def imports():
    """(part of gamecore, dotted name that it imports), those inside functions too."""
    for path in ROOT.rglob("*.py"):
        part = path.relative_to(ROOT).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from ((part, [*node.module.split("."), a.name]) for a in node.names)
            elif isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)


def test_importing_gamecore_loads_no_widget_or_plotting_library():
    code = "import sys, gamecore; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "gamecore.high_noon" in loaded
    assert not loaded & {*WIDGETS, "IPython", "matplotlib", "openpyxl", "gamecore.ui"}


def test_imports_point_one_way():
    pairs = {(part, name[1]) for part, name in imports() if name[0] == "gamecore" and name[1:]}
    assert ("high_noon", "errors") in pairs
    wrong = {
        (part, used)
        for part, used in pairs
        if used != part and used in LAYERS and LAYERS[used] >= LAYERS.get(part, 0)
    }
    assert wrong <= {("__main__", "cli")}


def test_only_the_ui_imports_widgets():
    assert {part for part, name in imports() if name[0] in WIDGETS} == {"ui"}


@pytest.mark.parametrize("package", [gamecore, *(getattr(gamecore, game) for game in GAMES)])
def test_every_promised_name_exists(package):
    assert [name for name in package.__all__ if not hasattr(package, name)] == []
