"""Where the teacher picks skills and levels, sets them as homework, and gets their link."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from gamecore.classroom.host import Host
from gamecore.classroom.questions.picks import query_of
from gamecore.classroom.school.classes import SchoolClass
from gamecore.classroom.school.homework import assign
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.storage.store import TEACHER, Store
from gamecore.core.errors import GameError
from gamecore.core.language import _, current, in_language, languages
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.ui.classroom.markbook import by_label
from gamecore.ui.games.links import copy_button, sharing
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, discard, row
from gamecore.ui.lessons.skill_picker import SkillPicker, picks_named, practice_titles

SITE = "site-address"
_A_PAGE = re.compile(rf"(/({'|'.join(languages())}))?(/(teacher|lessons|play))?(/[^/]*\.html)?/?$")


class HomeworkSetter(Box):
    def __init__(self, panel: Panel, store: Store, host: Host, changed: Action) -> None:
        self._panel, self._store, self._host, self._changed = panel, store, host, changed
        self._class_key, self._drawn = "", object()
        self._titles = practice_titles()
        self._picker = SkillPicker(panel, self._titles, {}, self._show_links)
        self._pupils, self._keys = column(style="gc-ticks"), list[str]()
        self._site = panel.text_box(_("Address of your site"), self._keep_site)
        with panel.quietly():
            self._site.value = (store.read(TEACHER, SITE) or b"").decode()
        self._said, self._links = Html(live=True), Html()
        super().__init__(
            self._picker,
            panel.fold(_("Only for some pupils"), self._pupils),
            row(panel.button(_("Set this homework"), self._assign, style="gc-primary")),
            self._said,
            *([] if host.kind == "site" else [self._site.add_class("gc-long")]),
            self._links,
            style="gc-column",
        )

    def draw(self, school_class: SchoolClass, pupils: Sequence[Pupil]) -> None:
        listed = {each.key: each.for_teacher for each in sorted(pupils, key=by_label)}
        if self._drawn == (state := (school_class.key, listed)):
            return
        if self._class_key != school_class.key:
            self._said.set()
        self._drawn, self._class_key, ticked = state, school_class.key, self._ticked()
        old, self._keys = self._pupils.children, [*listed]
        self._pupils.children = [
            self._panel.checkbox(name, key in ticked, tuple) for key, name in listed.items()
        ]
        for box in old:
            discard(box)

    def _ticked(self) -> dict[str, str]:
        pairs = zip(self._keys, self._pupils.children, strict=True)
        return {key: box.description for key, box in pairs if box.value}

    def _assign(self) -> None:
        picks, some = self._picker.picks, self._ticked()
        try:
            assign(self._store, [*some] or [self._class_key], picks)
        except GameError as error:  # The page's own notice is far above.
            self._said.set(tag("p", str(error), class_="gc-advice"))
            return
        said = _("Set for {who}: {what}.") if picks else _("No homework is set for {who} now.")
        who = ", ".join(some.values()) or _("the whole class")
        self._said.set(tag("p", "✓ ", said.format(who=who, what=picks_named(picks, self._titles))))
        self._changed()

    def _keep_site(self) -> None:
        self._show_links()
        self._store.write(TEACHER, SITE, self._site.value.encode(errors="replace"))

    def _show_links(self) -> None:
        picks, host = self._picker.picks, self._host
        page, query = in_language("practice", current()), query_of(picks)
        parts: list[Child] = []
        if site := _root_of(self._panel.address if host.kind == "site" else self._site.value):
            about = _("Pupils then hand in their file, which you add on this page.")
            parts += heading(_("At home")), sharing(f"{site}/{page}.html?{query}", about)
        if host.address:
            about = _("Pupils who are signed in also find it on their practice page.")
            link = f"{host.address}/voila/render/{page}.ipynb?{query}"
            parts += heading(_("In this network")), sharing(link, about)
        if not parts:
            about = _("Pupils paste this on their practice page. With a site, you get a link.")
            parts += tag("p", tag("code", query)), copy_button(), note(about)
        self._links.set(parts if picks else None)


def _root_of(address: str) -> str:
    """She may paste that of any of the site's pages, or leave out its https."""
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
    except ValueError:
        return ""
    is_web = parts.scheme in ("http", "https") and parts.netloc and " " not in parts.netloc
    return f"{parts.scheme}://{parts.netloc}{_A_PAGE.sub('', parts.path, 1)}" if is_web else ""
