"""A notebook's Markdown, for the pages that show it somewhere else."""

import json
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from gamecore.drawing.markup import Markup

FORMULAS = Path(__file__).with_name("formulas.json")
"""Only on the site, which has no MathJax: its build has set the lessons' formulas as MathML."""


def from_markdown(source: str, typeset: Callable[[str, str], str] | None = None) -> Markup:
    """Any HTML stays text. `typeset` gets each formula, and "block" or "inline"."""
    import mistune  # Few pages need it.

    render: Any = mistune.create_markdown(escape=True, plugins=["table", "math"])
    if typeset or FORMULAS.exists():
        setting = typeset or _as_built
        render.renderer.register("block_math", lambda __, tex: setting(tex, "block"))
        render.renderer.register("inline_math", lambda __, tex: setting(tex, "inline"))
    return Markup(render(source))


def _as_built(tex: str, display: str) -> str:
    return _built().get(f"{display} {tex}", escape(tex))


@cache
def _built() -> dict[str, str]:
    return dict(json.loads(FORMULAS.read_bytes()))
