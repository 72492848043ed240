"""A name means one thing, and a public one explains itself at Shift+Tab."""

import ast
import inspect
from functools import cached_property
from importlib import import_module

import pytest

from tests.sources import MODULES

PACKAGES = [
    module
    for module, tree in MODULES.items()
    if any(isinstance(node, ast.Name) and node.id == "__all__" for node in ast.walk(tree))
]
CLASSES = [
    (module, node)
    for module, tree in MODULES.items()
    for node in ast.walk(tree)
    if isinstance(node, ast.ClassDef)
]


@pytest.mark.parametrize("name", ["Table", "Experiment", "Layout", "Plan", "Question"])
def test_no_two_classes_share_this_name(name):
    homes = [module for module, node in CLASSES if node.name == name]
    assert len(homes) <= 1, homes


def unexplained(name, thing):
    if inspect.isclass(thing):
        # A dataclass without a docstring is given its signature as one.
        if not thing.__doc__ or thing.__doc__.startswith(f"{thing.__name__}("):
            yield name
        ours = (base for base in thing.__mro__ if base.__module__.startswith("gamecore"))
        for member in {each for base in ours for each in vars(base) if each[0] != "_"}:
            yield from unexplained(f"{name}.{member}", getattr(thing, member))
    elif (
        inspect.isroutine(thing)
        or inspect.ismodule(thing)
        or isinstance(thing, property | cached_property)
    ) and not inspect.getdoc(thing):
        yield name


@pytest.mark.parametrize("module", PACKAGES)
def test_every_public_name_has_a_docstring(module):
    package = import_module(module)
    missing = [
        each for name in package.__all__ for each in unexplained(name, getattr(package, name))
    ]
    assert sorted(missing) == []
