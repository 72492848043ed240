"""Lists the public names with their arguments.

surface.json has those of release f76cfeb that its user docs and notebooks show.
"""

import inspect
from importlib import import_module

PACKAGES = (
    *("", ".run_for_it", ".high_noon", ".chipsy_king", ".classroom", ".cli"),
    *(".ui", ".ui.lessons", ".ui.classroom", ".ui.teacher"),
    *(".ui.figures", ".ui.teacher.blanks"),
)


def arguments(thing):
    """Each as [name, kind, whether it may be left out]."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, each.default is not each.empty] for each in found]


def members(kind):
    ours = (base for base in kind.__mro__ if base.__module__.startswith("gamecore"))
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_"))


def surface():
    found = {}
    for suffix in PACKAGES:
        package = import_module(f"gamecore{suffix}")
        for name in package.__all__:
            thing = getattr(package, name)
            found[f"gamecore{suffix}.{name}"] = arguments(thing)
            for member in members(thing) if inspect.isclass(thing) else ():
                found[f"gamecore{suffix}.{name}.{member}"] = arguments(getattr(thing, member, None))
    return found
