"""Only a file that is marked "Insides of …" uses a library's private names."""

import ast
import re
from importlib import import_module

import pytest

from tests.insides import MARKED, SOURCES
from tests.sources import MODULES

DOCUMENTED = re.compile(
    r"__\w+__|_repr_\w+_|_ipython_display_|_render_traceback_"  # Python's and IPython's hooks
    r"|_esm|_css|_asdict|_replace|_fields"  # anywidget's, and a named tuple's
)
WITHOUT_AN_API = ("voila", "pyodide_kernel", "jupyterlite_core", "ipycanvas.")
IN_A_SCRIPT = re.compile(
    r"(?:\.|[{,] )_[a-z]\w*|\b(?:_JUPYTERLAB|widget_manager|luminoWidget|jupyterapp|noUi-\w+)"
)
UNMARKED = sorted(SOURCES.keys() - {file for file, _library in MARKED})


def is_private(name):
    return bool(re.match("_+[a-zA-Z]", name)) and not DOCUMENTED.fullmatch(name)


def defined_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


OURS = {name for tree in MODULES.values() for name in defined_in(tree)}


def imports_of(tree):
    """(name here, dotted name) of all that is not ours."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                dotted = ".".join(filter(None, [getattr(node, "module", None), alias.name]))
                if not dotted.startswith("gamecore"):
                    yield alias.asname or alias.name.partition(".")[0], dotted


def root_of(node):
    match node:
        case ast.Attribute(inner) | ast.Subscript(inner) | ast.Call(ast.Name("vars"), [inner]):
            return root_of(inner)
    return getattr(node, "id", None)


def private_uses(tree):
    imported = dict(imports_of(tree))
    for dotted in imported.values():
        is_deep = dotted.startswith(WITHOUT_AN_API) and dotted != "ipycanvas.Canvas"
        if is_deep or any(map(is_private, dotted.split("."))):
            yield dotted
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ast.Call(), ctx=ast.Store()) if (
                root_of(node) in imported.keys() - {"sys"}
            ):
                yield ast.unparse(node)  # A monkeypatch.
            case ast.Call(ast.Name("setattr"), [target, *_]) if root_of(target) in imported:
                yield ast.unparse(node)
            case (
                ast.Attribute(attr=name)
                | ast.keyword(str(name))
                | ast.Call(ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(name), *_])
            ) if is_private(name) and (name not in OURS or root_of(node) in imported):
                yield name


def overridden(tree, namespace):
    """Private names of a library's class that one derived from it sets or reads."""
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            bases = namespace[node.name].__mro__[1:]
            theirs = {n for b in bases if not b.__module__.startswith("gamecore") for n in vars(b)}
            read = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
            yield from filter(is_private, theirs & {*defined_in(node), *read})


def found_in(file):
    if not file.endswith(".py"):
        return IN_A_SCRIPT.findall(SOURCES[file])
    name = f"gamecore/{file[:-3]}".replace("/", ".").removesuffix(".__init__")
    tree = MODULES[name]
    derives = any(isinstance(node, ast.ClassDef) and node.bases for node in tree.body)
    return [*private_uses(tree), *(overridden(tree, vars(import_module(name))) if derives else ())]


def test_no_unmarked_file_uses_one():
    assert {file: found for file in UNMARKED if (found := found_in(file))} == {}


@pytest.mark.parametrize(
    "planted",
    [
        "box._lock_property(value=1)",
        "Box(_dom_classes=[])",
        "getattr(sheet, '_worksheet_path')",
        "handler._token_authenticated = True",
        "import ipywidgets; ipywidgets.Widget._quiet",
        "from ipycanvas.canvas import COMMANDS",
        "from openpyxl.worksheet._read_only import ReadOnlyWorksheet",
        "from voila.app import Voila",
        "import ipywidgets; ipywidgets.Widget.close = print",
        "import ipywidgets; setattr(ipywidgets.Widget, 'close', print)",
        "import argparse; vars(argparse)['_'] = print",
    ],
)
def test_a_planted_one_is_found(planted):
    assert list(private_uses(ast.parse(planted)))


def test_so_is_an_overridden_method_and_one_in_a_script():
    planted = "import ipywidgets\nclass Ours(ipywidgets.Box):\n    def _send(self): ..."
    exec(planted, namespace := {"__name__": "gamecore.planted"})
    assert list(overridden(ast.parse(planted), namespace)) == ["_send"]
    assert len(IN_A_SCRIPT.findall("const { _api: api } = model._kernel")) == 2
