"""Which code is ours, and the names by which users know it."""

exported_by: dict[type, str] = {}
"""The package that offers each class, such as "high_noon". `check_exports` fills it."""


def is_ours(thing: object) -> bool:
    """Whether a function, a class or an object's class was written in this package."""
    return str(getattr(thing, "__module__", "")).partition(".")[0] == "gamecore"


def public_name(kind: type) -> str:
    """With its package where several have one of this name: `high_noon.Rules`, but `Shooter`."""
    namesakes = [each for each in exported_by if each.__name__ == kind.__name__]
    is_shared = kind in namesakes and len(namesakes) > 1
    return f"{exported_by[kind]}.{kind.__name__}" if is_shared else kind.__name__
