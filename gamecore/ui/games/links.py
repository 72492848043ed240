"""A game's settings in its link, such as ?dice=8&target=50. A link's text is only ever a value."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from gamecore.core.errors import OptionError, choice
from gamecore.core.language import _
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.qr import qr_code
from gamecore.drawing.typeset import note
from gamecore.ui.games.settings import Settings
from gamecore.ui.kit.panel import Panel

LONGEST_QUERY = 2_000
_WORDS = {"none": None, "true": True, "false": False}
_ADDED_BY_OTHERS = re.compile(r"token|theme|utm_.*|.*clid|ref|source|voila-.*|_.*")


def rules_in(query: str, rules: Any, settings: type[Settings[Any]]) -> Any:
    """These rules, changed as the query says. None if it names no setting."""
    if len(query) > LONGEST_QUERY:
        raise OptionError(
            _("A link’s settings take up to {most:,} characters.", most=LONGEST_QUERY)
        )
    given = {name: text for name, text in parse_qsl(query) if not _ADDED_BY_OTHERS.fullmatch(name)}
    if not given:
        return None
    for name in given:
        choice(_("A setting"), name, settings.in_link(rules))
    return settings.from_link({name: _value(text) for name, text in given.items()}, rules)


def query_for(rules: Any, usual: Any, settings: type[Settings[Any]]) -> str:
    """What differs from the page's own rules. Never nothing, for that opens the kept game."""
    now, then = settings.in_link(rules), settings.in_link(usual)
    changed = {name: _text(value) for name, value in now.items() if value != then[name]}
    return urlencode(changed or {"players": rules.players}, safe=",")


def leave_link(panel: Panel, rules: Any, linked: Any) -> None:
    """Have bridge.js take outdated settings out of the address, or a reload would obey them."""
    if linked and rules != linked:
        panel.add_class("gc-off-link")


def sharing(link: str, about: str) -> Markup:
    """A link too long for a QR code goes without."""
    scan = qr_code(link, _("A QR code of this link")) if len(link) <= LONGEST_QUERY else None
    shown = tag("p", tag("a", link, href=link, translate="no"))
    return tag("div", scan, tag("div", shown, copy_button(), note(about)), class_="gc-sharing")


def copy_button() -> Markup:
    """links.js has it copy whatever stands before it."""
    words = {
        "data_copied": _("Copied."),
        "data_refused": _("Please copy the marked text yourself."),
    }
    copy = tag("button", _("Copy"), class_="jupyter-button gc-copy", **words)
    return tag("p", copy, " ", tag("span", role="status"))


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_text, value))
    return str(value).lower().removesuffix(".0")


def _value(text: str) -> Any:
    if "," in text:
        return [_value(part) for part in text.split(",")]
    text = text.strip().lower()
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,20})?", text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text, text)
