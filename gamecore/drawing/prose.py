"""Sets plain sentences as paragraphs and formulas, with their fractions stacked."""

import re

from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import fill, inline


def say(template: str, /, **parts: Child) -> Markup:
    """One sentence. `**Two stars**` make a term bold; parts may be markup."""
    pieces = (fill(piece, **parts) for piece in template.split("**"))
    return join(tag("b", piece) if at % 2 else piece for at, piece in enumerate(pieces))


def prose(*texts: str | None) -> Markup:
    """Paragraphs, parted by empty lines, with `**bold**` terms, fractions and powers.

    One that starts with `> ` is set apart as a formula. Markup passes through as it is.
    """
    return join(text if isinstance(text, Markup) else map(_block, _blocks(text)) for text in texts)


def sentence(text: str) -> Markup:
    """The same within a line."""
    pieces = map(inline, re.split(r"\*\*", text))
    return join(tag("b", piece) if at % 2 else piece for at, piece in enumerate(pieces))


def formula(*children: Child) -> Markup:
    return tag("p", *children, class_="gc-formula")


def heading(*children: Child) -> Markup:
    return tag("h3", *children)


def _blocks(text: str | None) -> list[str]:
    blocks = re.split(r"\n\s*\n|\n(?=\s*> )", text or "")
    return [" ".join(block.split()) for block in blocks if block.strip()]


def _block(block: str) -> Markup:
    return formula(sentence(block[2:])) if block.startswith("> ") else tag("p", sentence(block))
