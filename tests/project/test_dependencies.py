"""What pyproject.toml and the site's wheels.txt declare is what the code imports."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions, version

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from gamecore.hosts.site.downloads import WHEELS
from tests.sources import MODULES, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OF_THE_BROWSER = {"js", "pyodide", "pyodide_kernel"}
IN_BROWSER = MODULES["gamecore.hosts.site.in_browser"]
PROVIDERS = packages_distributions()
LEANED_ON = [
    "chardet",
    "ipycanvas",
    "ipywidgets",
    "jupyter-client",
    "jupyter-server",
    "openpyxl",
    "voila",
]
"""A change of their insides would stop a page or a server. test_insides.py tries each."""


def declared(*extras):
    """Without those that only hold another's dependency back on some platform."""
    lines = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    wanted = map(Requirement, PROJECT["dependencies"] + lines)
    return {canonicalize_name(each.name): each.specifier for each in wanted if not each.marker}


def imported(trees):
    """The distributions, also of imports inside functions."""
    modules = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module)
    tops = {module.partition(".")[0] for module in modules}
    tops -= {"gamecore", "tests", *sys.stdlib_module_names, *OF_THE_BROWSER}
    return {canonicalize_name(PROVIDERS.get(top, [top])[0]) for top in tops}


def outside(*packages):
    return [tree for name, tree in MODULES.items() if not name.startswith(packages)]


def test_the_package_declares_what_it_imports_and_imports_what_it_declares():
    only_run = {"ipykernel"}
    assert imported(outside("gamecore.hosts.site")) | only_run == set(declared())
    assert imported(MODULES.values()) | only_run | {"jupyterlite-core"} == set(declared("site"))


def test_the_tests_declare_what_they_import():
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "tests").rglob("*.py")]
    assert imported(trees) - set(declared("site", "test", "hub")) == set()


def test_the_site_has_a_wheel_within_our_bounds_for_all_that_runs_in_the_browser():
    pins = re.findall(r"^(\w+)==(\S+)", WHEELS.read_text(), re.MULTILINE)
    wheels, bounds = {canonicalize_name(name): pinned for name, pinned in pins}, declared()
    assert imported([*outside("gamecore.cli", "gamecore.hosts"), IN_BROWSER]) <= set(wheels)
    for name in wheels.keys() & bounds.keys():
        assert bounds[name].contains(wheels[name], prereleases=True), name


@pytest.mark.parametrize("package", LEANED_ON)
def test_a_package_whose_insides_we_lean_on_ends_before_its_next_minor(package):
    bounds, installed = declared()[package], Version(version(package))
    assert installed in bounds
    assert f"{installed.major}.{installed.minor + 1}" not in bounds
