"""Makes a check from an annotation.

`Annotated[int, 1, 6]` bounds a number, or the length of a list or a dict, and `Annotated[str, f]`
passes the value through `f`. A check gives Python's numbers for NumPy's, and a list for an array
or a generator.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from numbers import Integral, Real
from operator import is_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeGuard, TypeVar, Union, get_args, get_origin

import numpy as np

from gamecore.core.errors import OptionError, choice, flag, number, shown, whole_number
from gamecore.core.language import N_, _
from gamecore.core.public_names import is_ours, public_name

Check = Callable[[str, Any], Any]
"""From a value's name and the value to what the function gets."""
Probability = Annotated[float, 0, 1]
ExactProbability = Annotated[Fraction | float, 0, 1]
"""A `Fraction` stays one."""
MOST_ITEMS, LARGEST = 1_000_000, 1e300
_LISTS = (Iterable, Collection, Sequence, list, tuple, set, frozenset)
_MADE_WITH = N_("{name} must be made with {kind}, not {given}.")
_WANTED: dict[object, str] = {
    int: N_("{name} must be a whole number, not {given}."),
    float: N_("{name} must be a number, not {given}."),
    str: N_("{name} must be text in quotes, not {given}."),
    list: N_("{name} must be a list, not {given}."),
    dict: N_("{name} must be a dict, not {given}."),
    Callable: N_("{name} must be a function’s name, with no brackets or quotes, not {given}."),
}


def check_for(kind: Any, *bounds: Any) -> Check:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        if callable(parts[1]):
            return lambda _name, value: parts[1](value)
        return (
            partial(number, low=parts[1], high=parts[2]) if parts[0] is float else check_for(*parts)
        )
    if isinstance(kind, TypeVar) and kind.__constraints__:
        return _either(kind.__constraints__, bounds)
    if isinstance(kind, TypeVar) and get_origin(kind.__bound__):
        return check_for(kind.__bound__)
    if origin in (Union, UnionType):
        return _either(parts, bounds)
    if origin is Literal:
        return partial(choice, allowed=parts)
    if kind is bool:
        return flag
    if kind is int and bounds:
        return partial(whole_number, low=bounds[0], high=bounds[1])
    if kind in (int, float, Fraction):
        return partial(_number, kind is int, bounds or (-LARGEST, LARGEST))
    if origin in (Mapping, dict):
        return partial(_mapping, [*map(check_for, parts)], bounds or (0, MOST_ITEMS))
    if kind == Iterable[Any]:
        return lambda name, value: value if is_iterable(value) else _instance((list,), name, value)
    if origin in _LISTS:
        items = [part for part in parts if part is not ...]
        size = (len(parts),) * 2 if origin is tuple and ... not in parts else (0, MOST_ITEMS)
        checks, of_names = [*map(check_for, items)], items[0] in (str, Any)
        return partial(_list, origin, of_names, checks, bounds or size)
    if isinstance(origin, type) and origin is not Any:
        return partial(_instance, (origin,))
    return lambda _name, value: value


def is_iterable(value: object) -> TypeGuard[Iterable[Any]]:
    """NumPy's array of one bare number claims to be, and is not."""
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def is_counts(value: object) -> bool:
    """A mapping, or what pandas' `value_counts()` gives."""
    by_pandas = hasattr(value, "value_counts") and getattr(value, "name", None) == "count"
    return by_pandas or isinstance(value, Mapping)


def _either(kinds: Sequence[Any], bounds: Sequence[float]) -> Check:
    """The member that the value looks like decides, or else the first."""
    options = [(_shape(kind), check_for(kind, *bounds)) for kind in kinds if kind is not NoneType]
    ours = tuple(kind for kind in kinds if isinstance(kind, type) and is_ours(kind))
    first = partial(_instance, ours) if kinds[0] in ours else options[0][1]
    options.sort(key=lambda option: option[0] is Iterable)  # Text and dicts are iterable too.

    def check(name: str, value: object) -> object:
        if value is None and NoneType in kinds:
            return None
        for shape, its_check in options:
            if isinstance(value, shape):
                return its_check(name, value)
        return first(name, value)

    return check


def _shape(kind: Any) -> Any:
    origin = get_origin(kind) or kind
    if origin is Annotated:
        return _shape(get_args(kind)[0])
    if origin in _LISTS:
        return Iterable
    known = {
        int: Integral,
        float: Real,
        Fraction: Real,
        Literal: str,
        dict: Mapping,
        bool: bool | np.bool_,
    }
    return known.get(origin, origin if isinstance(origin, type) and origin is not Any else object)


def _instance(kinds: tuple[type, ...], name: str, value: object) -> object:
    if isinstance(value, kinds):
        return value
    raise _refusal(name, value, *kinds)


def _refusal(name: str, value: object, *kinds: type) -> OptionError:
    template = _WANTED.get(kinds[0], _MADE_WITH)
    calls = " / ".join(f"{public_name(kind)}(…)" for kind in kinds)
    return OptionError(_(template).format(name=name, kind=calls, given=shown(value)))


def _number(whole: bool, bounds: Sequence[float], name: str, value: Any) -> object:
    if type(value) is int and bounds[0] <= value <= bounds[1]:
        return value
    if isinstance(value, bool) or not isinstance(value, Integral if whole else Real):
        raise _refusal(name, value, int if whole else float)
    inexact = number(name, value, *bounds)
    if isinstance(value, Integral):
        return int(value)
    return value if isinstance(value, Fraction) else inexact


def _list(
    kind: Any, of_names: bool, checks: list[Check], size: Sequence[int], name: str, value: Any
) -> object:
    """Text is a list of its letters, and a dict of its keys, only where names are wanted."""
    if not isinstance(value, kind if kind in (tuple, frozenset) else list | tuple) and (
        not is_iterable(value)
        or (not of_names and (isinstance(value, str | bytes) or is_counts(value)))
        or (kind in (Sequence, list, tuple) and isinstance(value, Set))
    ):
        raise _refusal(name, value, list)
    given = _sized(name, value, size)
    items = [
        check(f"{name}[{at}]", item) for at, (check, item) in enumerate(zip(cycle(checks), given))
    ]
    usable = isinstance(value, kind) and isinstance(value, str | list | tuple | Set)
    if usable and all(map(is_, items, given)):
        return value
    return items if kind in (Iterable, Collection, Sequence) else kind(items)


def _mapping(checks: list[Check], size: Sequence[int], name: str, value: Any) -> object:
    if not isinstance(value, Mapping):
        raise _refusal(name, value, dict)
    keys, (of_key, of_value) = _sized(name, value, size), checks
    made = {
        of_key(f"list({name})[{at}]", key): of_value(f"{name}[{shown(key)}]", value[key])
        for at, key in enumerate(keys)
    }
    return value if all(map(is_, (*made, *made.values()), (*keys, *value.values()))) else made


def _sized(name: str, value: Iterable[object], size: Sequence[int]) -> list[object]:
    low, high = size
    if low <= len(items := list(islice(value, high + 1))) <= high:
        return items
    message = (
        _("{name} must have {low:,} entries, unlike {given}.")
        if low == high
        else _("{name} must have {low:,} to {high:,} entries, unlike {given}.")
    )
    raise OptionError(message.format(name=name, low=low, high=high, given=shown(value)))
