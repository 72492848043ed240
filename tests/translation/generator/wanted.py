"""Which strings are translated: all that have wording, unless they are known to be code."""

import ast
import re

_KEYS = re.compile(r"[a-h][1-8]( [a-h][1-8])*|[0-9]+\.[a-z][a-z-]*")
_NAME = re.compile(r"[a-z][a-z0-9_-]*")


def has_wording(text):
    """A letter, or a sign that languages write differently. Squares and keys are neither."""
    return bool(re.search(r"[^\W\d_]|[×÷%.,;:?!“”]", text)) and not _KEYS.fullmatch(text)


def _is_name(node):
    return isinstance(node, ast.Constant) and bool(_NAME.fullmatch(str(node.value)))


def _called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def code_by_position(tree):
    """The ids of steps and of options, the language, and the numbers that `Fraction` reads."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Dict):
            for key, value in zip(node.keys, node.values, strict=True):
                if _is_name(key) and (len(key.value) == 1 or _called(value) == "Option"):
                    yield key
        elif (called := _called(node)) in ("Fraction", "use_language"):
            yield from node.args
        elif called == "lesson.explore":
            yield from node.args[:1]
        elif isinstance(node, ast.keyword) and node.arg == "id":
            yield node.value
        elif isinstance(node, ast.keyword) and node.arg == "needed_by":
            yield from ast.walk(node.value)
