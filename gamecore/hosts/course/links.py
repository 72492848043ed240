"""The links and pictures in a notebook's text: where they lead, and how to take one out."""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from urllib.parse import unquote

import mistune

_INLINE = re.compile(r"!?\[([^\]]*)\]\(\s*(?:<([^>]*)>|((?:[^()\s]|\([^()\s]*\))+))[^)]*\)")
_ANCHOR = re.compile(r"""<a\s[^>]*?href=(["'])(.*?)\1[^>]*>(.*?)</a>(\n?)""", re.S | re.I)
_QUOTED = re.compile(r"""(?=["']([^"'\n]+)["'])""")


class _Addresses(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value for key, value in attrs if value and key in ("href", "src", "data")]


@lru_cache(maxsize=2_000)
def targets(markdown: str, page: str) -> tuple[str, ...]:
    """As a reader gets them, so that a link which is quoted or commented out leads nowhere."""
    addresses = _Addresses()
    if re.search(r"\][(:]|<", markdown):
        addresses.feed(str(mistune.html(markdown)))
    return tuple(filter(None, (_target(address, page) for address in addresses.found)))


@lru_cache(maxsize=2_000)
def pictures_named(code: str, page: str) -> tuple[str, ...]:
    """Only pictures: a table that a cell reads may be one that pupils must not have."""
    return tuple(_target(each, page) for each in _QUOTED.findall(code) if is_picture(each))


def is_picture(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"))


def without_links(markdown: str, page: str, is_dead: Callable[[str], bool]) -> str:
    """A dead link leaves its words. A card with a picture goes altogether."""

    def dead(address: str) -> bool:
        return bool(target := _target(unescape(address), page)) and is_dead(target)

    def anchor(link: re.Match[str]) -> str:
        # A card takes its line with it, for an empty one would end the block of cards.
        return ("" if "<img" in link[3] else link[3] + link[4]) if dead(link[2]) else link[0]

    markdown = _INLINE.sub(lambda link: link[1] if dead(link[2] or link[3]) else link[0], markdown)
    return _ANCHOR.sub(anchor, markdown)


def _target(address: str, page: str) -> str:
    """Its path within the working folder. Empty for the web, a pasted picture, or this page."""
    path = re.split("[?#]", address.strip())[0]
    if not path or re.match(r"[a-zA-Z][\w+.-]*:|//", path):
        return ""
    path = unquote(path).replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path))
