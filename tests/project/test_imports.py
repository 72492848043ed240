import ast
import subprocess
import sys

import pytest

import gamecore
from tests.sources import MODULES

GAMES = ("run_for_it", "high_noon", "chipsy_king")
LAYERS = [
    ["core"],
    ["probability"],
    ["simulation"],
    GAMES,
    # The core ends here.
    ["drawing"],
    ["coding"],
    ["classroom"],
    ["ui"],
    ["hosts"],
    ["cli"],
]
"""From the bottom up. A folder may import from lower layers only."""
HEIGHT = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}
WIDGETS = {"anywidget", "ipycanvas", "ipywidgets"}
ENTRANCES = {"gamecore", "gamecore.__main__"}


def folder_of(module):
    """`gamecore` itself offers all up to `coding`."""
    return "coding" if module == "gamecore" else module.split(".")[1]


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
        "from gamecore.hosts.jupyter import serving; serving.use_our_settings();"
        "import sys, gamecore.hosts.app.server, gamecore.hosts.jupyter.lab;"
        "sys.exit('lark' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_no_file_lies_loose_at_the_top():
    assert {folder_of(module) for module in MODULES.keys() - ENTRANCES} == set(HEIGHT)


def test_imports_point_one_way():
    wrong = {
        (module, used)
        for module, used in imports()
        if module not in ENTRANCES and used.split(".")[0] == "gamecore"
        if folder_of(used) != folder_of(module)
        and HEIGHT[folder_of(used)] >= HEIGHT[folder_of(module)]
    }
    assert wrong == set()


def test_only_the_ui_imports_widgets():
    importers = {module for module, used in imports() if used.split(".")[0] in WIDGETS}
    assert {module.split(".")[1] for module in importers} == {"ui"}


@pytest.mark.parametrize("package", [gamecore, *(getattr(gamecore, game) for game in GAMES)])
def test_every_promised_name_exists(package):
    assert [name for name in package.__all__ if not hasattr(package, name)] == []
