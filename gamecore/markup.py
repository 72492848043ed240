"""Builds HTML and SVG. Whatever is not already `Markup` is escaped, so a user's text stays text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already safe HTML or SVG. It shows itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


Child: TypeAlias = "str | float | Iterable[Child] | None"


def join(*children: Child) -> Markup:
    """Children one after another. `None` is left out, and lists and generators are opened."""
    return Markup("".join(map(_rendered, children)))


def _rendered(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if child is None:
        return ""
    if isinstance(child, str) or not isinstance(child, Iterable):
        return escape(str(child), quote=False)
    return "".join(map(_rendered, child))


def tag(name: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """One element: `tag("p", name, class_="note", aria_label="…")`. `None` omits an attribute."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name in ("br", "hr", "img"):
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{join(*children)}</{name}>")


def _attribute(value: str | float) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
