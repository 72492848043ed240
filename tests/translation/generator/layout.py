"""What Ruff leaves undone: it never breaks a string. Each function improves a formatted cell."""

import ast

from tests.translation.generator.literals import Literal
from tests.translation.generator.ruff import WIDTH
from tests.translation.generator.source import Source, is_string


def with_values_apart(text):
    """A string that has no room beside its long key gets brackets, and so lines of its own."""
    source = Source(text)
    for node in (node for node in ast.walk(source.tree) if isinstance(node, ast.Dict)):
        for key, value in zip(node.keys, node.values, strict=True):
            if key and is_string(value):
                (key_start, key_end), (start, end) = source.span(key), source.span(value)
                is_long = source.column(key_start) + key_end - key_start > WIDTH // 2
                is_spread = key.lineno != value.end_lineno or source.column(end) >= WIDTH
                if is_long and is_spread and "(" not in text[key_end:start]:
                    source.changes.append((start, end, f"({text[start:end]})"))
    return source.changed()


def filled(text):
    """With as few lines as may be for each string that Ruff has spread over several."""
    source = Source(text)
    for node in source.strings(source.tree):
        if node.lineno != node.end_lineno and not source.is_docstring(node):
            start, end = source.span(node)
            last = source.lines[node.end_lineno - 1]
            indent, after = len(last) - len(last.lstrip()), len(last) - source.column(end)
            lines = Literal.read(text[start:end]).lines(source.column(start), indent, WIDTH, after)
            source.changes.append((start, end, ("\n" + " " * indent).join(lines)))
    return source.changed()
