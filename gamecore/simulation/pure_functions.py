"""Tells from a function's code, without calling it, that it keeps no memory and changes nothing.

Only such a function may be asked about positions before the games begin. In doubt the answer is no.
"""

import dis
from collections.abc import Collection, Iterator
from dataclasses import is_dataclass
from fractions import Fraction
from types import CodeType, FunctionType, ModuleType

from gamecore.core.public_names import is_ours

_STORES = ("STORE_", "DELETE_", "IMPORT_")
_BUILTINS = "abs all any bool divmod enumerate float int len list max min pow range reversed round"
_HARMLESS = {*_BUILTINS.split(), "sorted", "sum", "tuple", "zip"}
_CHANCE = {"Game", "RandomBot", "simulate_games", "simulate_turns", "tournament"}
_RESULTS = ("Distribution", "Plan", "Solution")
_VALUES = (type(None), bool, int, float, str, Fraction, range)


def is_pure(function: object, unwanted: Collection[str] = ()) -> bool:
    """`unwanted` are names that it must not use either."""
    banned, seen = {*unwanted, *_CHANCE}, set()

    def fixed(value: object) -> bool:
        if isinstance(value, tuple | frozenset):
            return all(map(fixed, value))
        if isinstance(value, ModuleType):
            return value.__name__.partition(".")[0] in ("math", "gamecore")
        if is_ours(value) and getattr(value, "__name__", "") not in banned:
            return all(map(fixed, vars(value).values())) if _holds_values(value) else _inert(value)
        if isinstance(value, FunctionType):
            return id(value) in seen or seen.add(id(value)) or plain(value)  # type: ignore[func-returns-value]
        return (
            type(value) in _VALUES
            or value is Fraction
            or getattr(value, "__module__", "") == "math"
        )

    def plain(function: FunctionType) -> bool:
        try:
            used = [cell.cell_contents for cell in function.__closure__ or ()]
        except ValueError:  # A name that has no value yet.
            return False
        used += [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        for step in _steps(function.__code__):
            name = step.argval if step.opcode in dis.hasname else ""
            own = "FAST" in step.opname or (
                "DEREF" in step.opname and step.argval not in function.__code__.co_freevars
            )
            if name in banned or name.startswith("_") or (step.opname.startswith(_STORES) > own):
                return False
            if step.opname == "LOAD_GLOBAL":
                if name in function.__globals__:
                    used.append(function.__globals__[name])
                elif name not in _HARMLESS:
                    return False
        return all(map(fixed, used))

    return fixed(function)


def _holds_values(value: object) -> bool:
    return is_dataclass(value) and not isinstance(value, type)


def _inert(value: object) -> bool:
    return isinstance(value, FunctionType | type) or type(value).__name__ in _RESULTS


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _steps(inner)
