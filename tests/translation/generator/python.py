"""The messages of a code cell are its strings and its comments."""

import textwrap
from dataclasses import replace

from tests.translation.generator.literals import PIECE, Literal, escaped
from tests.translation.generator.ruff import WIDTH
from tests.translation.generator.source import Source, Untranslatable
from tests.translation.generator.wanted import code_by_position, has_wording


def translated(text, translate):
    """Each string comes word by word. Ruff joins those that fit, and `layout` fills the rest."""
    source = Source(text)
    code = {*code_by_position(source.tree)}
    strings = [(*source.span(node), node) for node in source.strings(source.tree)]
    comments = [
        (source.position(*block[0].start), source.position(*block[-1].end), block)
        for block in source.comments()
    ]
    reached = 0
    for start, end, found in sorted(strings + comments, key=lambda each: each[0]):
        if start < reached:
            raise Untranslatable("A comment stands between the pieces of a string. Move it.")
        reached = end
        if isinstance(found, list):
            source.changes += _comment(source, start, end, found, translate)
        elif found not in code:
            english = Literal.read(text[start:end])
            if (literal := _string(english, translate)) == english:
                continue
            source.changes.append((start, end, _written(literal, source, found)))
    return source.changed()


def _written(literal, source, node):
    column, whole = source.column(source.span(node)[0]), literal.piece(literal.text)
    if source.is_docstring(node):
        return _docstring(literal.text, column)
    # Ruff gives the parts of a sum their own lines only if each is in one piece.
    if source.is_operand(node) and column + len(whole) < WIDTH:
        return whole
    return " ".join(map(literal.piece, literal.words()))


def _string(english, translate, within=None):
    def inner(found):
        literal = _string(Literal.read(found[0]), translate, within=english.text)
        return literal.piece(literal.text, "'")

    literal = english
    if has_wording(english.wording):
        literal = replace(english, text=translate.string(english, within))
    fields = (part for part, is_field in english.parts if is_field)
    translated_fields = {field: PIECE.sub(inner, field) for field in dict.fromkeys(fields)}
    return literal.with_fields(translated_fields.get)


def _wrapped(text, room):
    return [
        part
        for line in text.split("\n")
        for part in textwrap.wrap(line, room, break_long_words=False, break_on_hyphens=False)
        or [""]
    ]


def _docstring(text, column):
    lines = [escaped(line, '"') for line in text.split("\n")]
    if len(lines) > 1 or column + len(f'"""{lines[0]}"""') > WIDTH:
        lines = _wrapped(textwrap.dedent("\n".join(lines)), WIDTH - column - len('"""'))
    return '"""' + ("\n" + " " * column).join(lines) + '"""'


def _comment(source, start, end, block, translate):
    english = "\n".join(token.string[1:].removeprefix(" ") for token in block)
    if not has_wording(english):
        return []
    text, line = translate(english), block[0].line
    before = line[: block[0].start[1]]
    indent = " " * (len(line) - len(line.lstrip()))
    lines = [f"# {each}".rstrip() for each in _wrapped(text, WIDTH - len(f"{indent}# "))]
    new = f"\n{indent}".join(lines)
    if before == indent or (len(lines) == 1 and len(before + new) <= WIDTH):
        return [(start, end, new)]
    # It no longer fits beside its code, and goes above.
    line_start = start - len(before)
    return [
        (line_start, line_start, f"{indent}{new}\n"),
        (line_start + len(before.rstrip()), end, ""),
    ]
