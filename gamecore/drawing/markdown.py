"""A notebook's Markdown, for the pages that show it somewhere else."""

from gamecore.drawing.markup import Markup


def from_markdown(source: str) -> Markup:
    """Formulas are left for MathJax, and any HTML stays text."""
    import mistune  # Few pages need it.

    return Markup(mistune.create_markdown(escape=True, plugins=["table", "math"])(source))
