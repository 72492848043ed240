"""Holds every public call to its annotations. Each package ends with `check_exports(__name__)`.

The engines import from each other's modules, not from the packages, and so skip the checks.
"""

import inspect
import sys
from functools import cache, wraps
from operator import is_
from typing import Any, TypeVar, get_type_hints

from gamecore.core.annotation_checks import Check, check_for
from gamecore.core.errors import GameError, OptionError, shown
from gamecore.core.language import _
from gamecore.core.public_names import exported_by, is_ours

T = TypeVar("T")
known_position: list[object] = [None, None]
"""The rules and the state that the referee has just given a bot, which need no check."""
_as_they_are: set[object] = set()


def checks_itself(thing: T) -> T:
    """For a function or a class that is too hot for the checks, or words them better."""
    _as_they_are.add(thing)
    return thing


def check_exports(package: str, error: type[GameError] = OptionError) -> None:
    """Check the functions in this package's `__all__`, and the methods of its classes."""
    module = sys.modules[package]
    for name in module.__all__:
        thing = getattr(module, name)
        if inspect.isclass(thing):
            exported_by[thing] = package.rpartition(".")[2]
        if inspect.ismodule(thing):
            check_exports(thing.__name__, error)
        elif inspect.isfunction(thing):
            setattr(module, name, _checked(thing, error))
            getattr(module, name).__module__ = package  # Where pickle will look for it.
        elif inspect.isclass(thing) and thing not in _as_they_are:
            for base in (thing, *filter(is_ours, thing.__mro__[1:])):
                check_methods(base, error)


def check_methods(kind: type, error: type[GameError]) -> None:
    for name, member in list(vars(kind).items()):
        method = getattr(member, "__func__", member)
        public = name[0] != "_" or name in ("__init__", "__call__", "__add__")
        if public and inspect.isfunction(method) and method.__annotations__.keys() - {"return"}:
            checked = _checked(method, error)
            setattr(kind, name, checked if method is member else type(member)(checked))


def _checked(function: Any, error: type[GameError]) -> Any:
    if function in _as_they_are:
        return function

    @cache  # At the first call, so that importing stays quick.
    def plan() -> tuple[list[str], dict[str, Check], str, str]:
        """The names by place, each name's check, and the names of *more and **more."""
        found = inspect.signature(function).parameters.values()
        kinds = get_type_hints(function, include_extras=True)
        checks = {p.name: check_for(kinds.get(p.name, Any)) for p in found}
        starred = {p.kind.name: p.name for p in found}
        by_place = [p.name for p in found if p.kind < p.VAR_POSITIONAL]
        return by_place, checks, starred.get("VAR_POSITIONAL", ""), starred.get("VAR_KEYWORD", "")

    @wraps(function)
    def checked(*given: Any, **named: Any) -> Any:
        by_place, checks, more, more_named = plan()
        if (
            "state" in checks
            and not named
            and len(given) == 2
            and all(map(is_, given, known_position))
        ):
            return function(*given)
        names, values = by_place + [more] * (len(given) - len(by_place)), list(given)
        try:
            for at, value in enumerate(given):
                if check := checks.get(names[at]):
                    values[at] = check(names[at], value)
            for name, value in named.items():
                if check := checks.get(name) or checks.get(more_named):
                    named[name] = check(name, value)
        except OptionError as refusal:
            raise error(str(refusal)) from None
        if "state" in checks:
            by_name = dict(zip(names, values, strict=False), **named)
            if by_name.get("state") and "rules" in by_name:
                check_position(by_name["rules"], by_name["state"])
        return function(*values, **named)

    return checks_itself(checked)


def check_position(rules: object, state: Any) -> None:
    """Every game's functions take `rules` and `state`, which must belong together."""
    for field, fits in state._fields_fit(rules):
        if not fits:
            message = _("The position does not fit these rules: state.{field} cannot be {given}.")
            raise OptionError(message.format(field=field, given=shown(getattr(state, field))))
