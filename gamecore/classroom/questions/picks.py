"""What is picked for practice: skills with their levels, and lessons. A link can carry it."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl

from gamecore.core.errors import GameError
from gamecore.core.language import _

Picks = Mapping[int, tuple[int, ...]]
"""The levels that are wanted of each skill. A lesson has none."""
HOMEWORK = "homework"
_PICK = re.compile(r"([0-9]{1,3})(?:\.([123]{1,3}))?")
_LINKED = re.compile(rf"([0-9]{{1,3}})(?:-((?:{_PICK.pattern}_)*{_PICK.pattern})-end$)?")
LINK_FORMAT = 1


def written(picks: Picks, between: str = " ") -> str:
    words = (f"{n}.{''.join(map(str, levels))}".rstrip(".") for n, levels in picks.items())
    return between.join(words)


def picks_in(text: str) -> Picks:
    """A handed-in file may hold anything."""
    found = filter(None, map(_PICK.fullmatch, re.split("[ _]", text)))
    return dict(sorted((int(each[1]), tuple(sorted({*map(int, each[2] or "")}))) for each in found))


def query_of(picks: Picks) -> str:
    """It ends in a word, so that a link which a chat has cut short is noticed."""
    return f"{HOMEWORK}={LINK_FORMAT}-{written(picks, '_')}-end"


def linked(link: str) -> Picks:
    """From a whole link or its query. Empty if it names no homework."""
    given = dict(parse_qsl(link.strip().rpartition("?")[2].partition("#")[0])).get(HOMEWORK)
    if given is None:
        return {}
    found = _LINKED.match(given.rstrip('.,;)!>”“"'))
    if found and int(found[1]) > LINK_FORMAT:
        raise GameError(_("This homework comes from a newer gamecore. Ask your teacher."))
    if not (found and found[2]):
        raise GameError(_("This link to homework is cut short or mistyped. Ask for it again."))
    return picks_in(found[2])
