"""Sets plain sentences as paragraphs and formulas, with their fractions stacked."""

import re

from gamecore.drawing.markup import Child, Markup, join, single_spaced, tag
from gamecore.drawing.typeset import bold_by_turns, inline

# As in 2**3, n**2 or 2 ** 3, stars between the parts of a sum are a power.
_BOLD = re.compile(
    r"(?s)(?<![0-9)*])(?<!\b[a-zA-Z])\*\*(?![\s*])(.+?)\*\*(?![0-9(])(?:(?<! \*\*)|(?! ))"
)


def prose(*texts: str | None) -> Markup:
    """Paragraphs, parted by empty lines, with `**bold**` terms, fractions and powers.

    One that starts with `> ` is set apart as a formula. Markup passes through as it is.
    """
    return join(text if isinstance(text, Markup) else map(_block, _blocks(text)) for text in texts)


def sentence(text: str) -> Markup:
    """The same within a line."""
    return bold_by_turns(map(inline, _BOLD.split(text)))


def heading(*children: Child) -> Markup:
    return tag("h3", *children)


def _blocks(text: str | None) -> list[str]:
    blocks = re.split(r"\n\s*\n|\n(?=\s*> )", text or "")
    return [single_spaced(block) for block in blocks if block.strip()]


def _block(block: str) -> Markup:
    style = "gc-formula" if block.startswith("> ") else None
    return tag("p", sentence(block.removeprefix("> ")), class_=style)
