"""Builds HTML and SVG. Whatever is not already `Markup` is escaped, so a user's text stays text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape
from typing import Any, TypeAlias

_INLINE = ("", "a", "b", "code", "i", "span", "sub", "sup", "u")


class Markup(str):
    """Text that is already safe HTML or SVG. It shows itself in a notebook.

    It remembers what it was built from, so that nothing has to read the HTML back.
    """

    name = ""
    attributes: Mapping[str, Any] = {}
    children: tuple[str, ...] = ()

    def has_class(self, style: str) -> bool:
        return style in (self.attributes.get("class_") or "").split()

    def _repr_html_(self) -> str:
        return str(self)


Child: TypeAlias = "str | bool | float | Iterable[Child] | None"


def join(*children: Child) -> Markup:
    """Children one after another. `None` is left out, and lists and generators are opened."""
    return _built("", {}, children, "", "")


def tag(name: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """One element: `tag("p", name, class_="note", aria_label="…")`. `None` omits an attribute."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    closing = "" if name in ("br", "hr", "img") else f"</{name}>"
    return _built(name, attributes, children, f"<{name}{written}>", closing)


def rebuilt(markup: str, change: Callable[[Markup], Child]) -> Markup:
    """The same with each element changed, the innermost first."""
    if not isinstance(markup, Markup) or not (markup.name or markup.children):
        return join(markup)
    inner = [rebuilt(child, change) for child in markup.children]
    return join(change(tag(markup.name, inner, **markup.attributes)) if markup.name else inner)


def plain_text(markup: str) -> str:
    """The words alone, with each picture's description in its place."""
    return single_spaced("".join(_words(markup)))


def single_spaced(text: str) -> str:
    """A hard space stays, so that a number keeps its percent sign."""
    return re.sub(r"[^\S\xa0]+", " ", text).strip()


def _words(markup: str) -> Iterator[str]:
    if not isinstance(markup, Markup):
        yield markup
    elif markup.name == "svg":
        yield f" {markup.attributes.get('aria_label', '')} "
    else:
        gap = "" if markup.name in _INLINE else " "
        yield gap
        for child in markup.children:
            yield from _words(child)
            yield " " if markup.has_class("gc-meter") else ""
        yield gap


def _built(
    name: str, attributes: Mapping[str, Any], children: Child, opening: str, closing: str
) -> Markup:
    flat = tuple(_flattened(children))
    inner = "".join(each if isinstance(each, Markup) else escape(each, False) for each in flat)
    markup = Markup(opening + inner + closing)
    markup.name, markup.attributes, markup.children = name, attributes, flat
    return markup


def _flattened(child: Child) -> Iterator[str]:
    if isinstance(child, str):
        yield child
    elif isinstance(child, Iterable):
        for each in child:
            yield from _flattened(each)
    elif child is not None:
        yield str(child)


def _attribute(value: str | float) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
