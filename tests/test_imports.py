import ast
import subprocess
import sys

import pytest

import gamecore
from tests.sources import MODULES

GAMES = ("run_for_it", "high_noon", "chipsy_king")
LAYERS = [
    ["drawing.numbers"],
    ["language"],
    ["drawing.markup"],
    ["drawing.charts"],
    ["drawing.typeset"],
    ["drawing.prose", "drawing.output", "drawing.unstyled"],
    ["shared"],
    ["chipsy_king.board"],
    ["drawing.board", "drawing.dice"],
    ["drawing.positions"],
    GAMES,
    ["league"],
    ["gamecore"],
    ["classroom"],
    ["drawing"],
    ["ui.kit"],
    ["ui.table"],
    [f"ui.{game}" for game in GAMES],
    ["ui.games", "ui.start_page"],
    ["ui"],
    ["ui.figures"],
    ["ui.lessons"],
    ["ui.classroom"],
    ["ui.teacher"],
    ["cli"],
]
"""From the bottom up. A part may import from lower layers only."""
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
WIDGETS = {"anywidget", "ipycanvas", "ipywidgets"}


def part_of(module):
    """A folder in ui/ that has no layer yet has no height either, and fails the test."""
    names = module.split(".")[1:]
    if ".".join(names[:2]) in HEIGHT or names[:1] == ["ui"]:
        return ".".join(names[:2])
    if not names:
        return "gamecore"
    return names[0] if names[0] in HEIGHT else "shared"


def imports():
    """(module, module that it imports), those inside functions too."""
    for module, tree in MODULES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    yield module, inner if inner in MODULES else node.module
            elif isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)


def test_importing_gamecore_loads_no_widget_or_plotting_library():
    code = "import sys, gamecore; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "gamecore.high_noon" in loaded
    assert not loaded & {*WIDGETS, "IPython", "matplotlib", "openpyxl", "gamecore.ui"}


def test_the_servers_start_without_building_a_parser_for_iris():
    code = (
        "from gamecore.cli import serving; serving.use_our_settings();"
        "import sys, gamecore.cli.app, gamecore.cli.lab; sys.exit('lark' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_imports_point_one_way():
    ours = {(module, used) for module, used in imports() if used.split(".")[0] == "gamecore"}
    wrong = {
        (module, used)
        for module, used in ours
        if part_of(used) != part_of(module) and HEIGHT[part_of(used)] >= HEIGHT[part_of(module)]
    }
    assert wrong == {("gamecore.__main__", "gamecore.cli")}


def test_the_ui_does_not_import_the_command():
    assert {part_of(module) for module, used in imports() if used.startswith("gamecore.cli")} == {
        "cli",
        "shared",
    }


def test_only_the_ui_imports_widgets():
    importers = {module for module, used in imports() if used.split(".")[0] in WIDGETS}
    assert {module.split(".")[1] for module in importers} == {"ui"}


@pytest.mark.parametrize("package", [gamecore, *(getattr(gamecore, game) for game in GAMES)])
def test_every_promised_name_exists(package):
    assert [name for name in package.__all__ if not hasattr(package, name)] == []
