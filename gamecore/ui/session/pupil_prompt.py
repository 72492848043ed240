"""Says whose work is on the page, and hides it while that is not certain."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from urllib.parse import quote

import ipywidgets

from gamecore.classroom.school.names import checked_code
from gamecore.classroom.school.progress import own_code
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.storage.folder import FolderStore
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import fill, note
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, discard, row
from gamecore.ui.session.page_session import PageSession, page_session

Widgets = Sequence[ipywidgets.Widget]
Extras = Callable[[], Widgets]


def add_pupil_prompt(
    panel: Panel, bar: str = "", extras: Extras = tuple, for_pupil: bool = True
) -> None:
    """`bar` is "top", "beside" or "bottom" for a line with the pupil's name and `extras`."""
    if (here := page_session()) and not panel.pupil_prompt:
        if for_pupil:
            here.needs_pupil()
        _PupilPrompt(panel, here, bar, extras, for_pupil)


class _PupilPrompt(Box):
    def __init__(
        self, panel: Panel, here: PageSession, bar: str, extras: Extras, for_pupil: bool
    ) -> None:
        super().__init__(style=f"gc-column gc-pupil-prompt gc-at-{bar or 'none'}")
        self._panel, self._here, self._bar, self._extras = panel, here, bar, extras
        self._for_pupil, self._choosing = for_pupil, False
        self._drawn: object = None
        panel.pupil_prompt = self
        here.follow(self, panel.guard(self._draw, by_user=False), last=True)
        self._draw()

    def _draw(self) -> None:
        here, pupil = self._here, self._here.pupil
        asking = self._for_pupil and (here.asking or self._choosing)
        # Signing in to the app leaves the page, and with it any work that waits to be saved.
        stuck = here.is_stuck or (asking and here.host.role == "pupil" and not here.outbox.is_empty)
        who = pupil and (pupil.key, pupil.name, pupil.locked)
        if self._drawn == (state := (who, asking, stuck and str(here.trouble))):
            return
        card = self._stuck() if stuck else self._question() if asking else self._lock_question()
        self._drawn, old = state, tuple(self.children)  # type: ignore[has-type]
        if card:
            self.children = [column(*card, style="gc-card gc-who")]
        else:
            self.children = [self._name_line(pupil)] if self._bar and pupil else []
        self._panel.veil(bool(card))
        for widget in old:
            discard(widget)

    def _name_line(self, pupil: Pupil) -> ipywidgets.Widget:
        def ask() -> None:
            self._choosing = True
            self._draw()

        host = self._here.host
        parts = [Html(fill(_("You are **{name}**."), name=pupil.called), style="gc-name")]
        if host.role == "pupil":
            parts.append(Html(tag("a", _("Not you?"), href=self._sign_in, class_="gc-not-you")))
        else:
            parts.append(self._panel.button(_("Not you?"), ask, style="gc-quiet"))
        if host.role == "pupil" or host.kind == "site":
            parts.append(Html(own_code(pupil)))
        if not host.lasting:
            fleeting = _("Your work cannot be kept on this computer. Download it at the end.")
            parts.append(Html(tag("p", fleeting, class_="gc-advice")))
        return row(*parts, *self._extras())

    @property
    def _sign_in(self) -> str:
        return f"/who?next={quote(self._here.host.page, safe='')}"

    def _question(self) -> Widgets:
        here, title = self._here, Html(heading(_("Who is working here?")))
        if here.host.role == "pupil":
            sign_in = tag("a", _("Sign in"), href=self._sign_in, class_="gc-download gc-ready")
            return [title, Html(tag("p", sign_in))]

        def button(words: str, pupil: Pupil, style: str = "") -> ipywidgets.Widget:
            return self._button(words, partial(here.sit, pupil), style)

        # Whoever has only pressed "Not you?" is still signed in.
        last = here.pupil if here.pupil and not (here.asking and here.pupil.locked) else None
        others = [each for each in here.device.offered() if not last or each.key != last.key]
        earlier = [button(_("I am {name}", name=each.called), each) for each in others]
        new = Pupil.without_class(here.device.key)
        if last:
            stay = button(_("Continue as {name}", name=last.called), last, "gc-primary")
            ways = [row(stay, button(_("I am someone else"), new)), *self._code_box()]
        else:
            ways = [*self._code_box(), row(button(_("I am new here"), new))]
        return [
            title,
            *ways,
            *([Html(tag("p", _("Earlier on this device:"))), row(*earlier)] if earlier else ()),
            Html(note(_("Nothing is deleted. Each pupil gets their work back under their name."))),
        ]

    def _lock_question(self) -> Widgets:
        """On the site no teacher can look a code up, so a pupil chooses whether to need one."""
        here, pupil = self._here, self._here.pupil
        if not (pupil and pupil.locked is None and here.host.kind == "site" and self._bar == "top"):
            return ()

        def answer(locked: bool) -> None:
            here.outbox.jobs.append(partial(here.classes.pupils.change, pupil.key, locked=locked))
            here.sit(replace(pupil, locked=locked))

        said = _(
            "You are **{name}**, and your personal code is **{code}**. If others use this device "
            "too, write the code down: only with it will your work open here again."
        )
        return [
            Html(heading(_("Who is working here?"))),
            *self._code_box(),
            Html(heading(_("If you have no code yet: is this device yours alone?"))),
            Html(tag("p", fill(said, name=pupil.called, code=tag("code", pupil.code)))),
            row(
                self._button(_("It is mine alone"), partial(answer, False)),
                self._button(_("Others use it, and I have noted the code"), partial(answer, True)),
            ),
        ]

    def _code_box(self) -> Widgets:
        def sign_in() -> None:
            here, code = self._here, checked_code(box.value)
            known = here.classes.pupils.with_code(code, None)
            here.sit(known or Pupil.without_class(here.device.key, code))

        box = self._panel.text_box(_("I have a personal code"), placeholder="xxx-xxxx")
        said = Html(live=True)
        return [row(box, self._button(_("Sign in"), sign_in, "gc-submit", said)), said]

    def _stuck(self) -> Widgets:
        here, store = self._here, self._here.store
        again = _("Nothing is overwritten. Keep this page open: it goes on by itself when it can.")
        lines = heading(_("The saved work is out of reach")), tag("p", f"{here.trouble}")
        if not (here.can_mend and isinstance(store, FolderStore)):
            return [Html(lines, tag("p", again))]
        if backup := store.last_good_backup():
            made = datetime.fromtimestamp(backup.stat().st_mtime)
            day = _("{year}-{month:02}-{day:02}", year=made.year, month=made.month, day=made.day)
            words = _("Go back to the backup of {when}", when=f"{day} {made:%H:%M}")
        else:
            words = _("There is no good backup. Begin anew")
        said = Html(live=True)
        kept = note(_("The damaged file is kept in {folder}.", folder=store.folder))
        mend = self._button(words, partial(store.go_back_to, backup), "gc-primary", said)
        return [Html(lines), row(mend), said, Html(kept)]

    def _button(
        self, words: str, action: Action, style: str = "", said: Html | None = None
    ) -> ipywidgets.Widget:
        """The panel's own notice is hidden with the work, so a refusal goes to `said`."""

        def press() -> None:
            try:
                action()
            except GameError as error:
                if said is None:
                    raise
                said.set(tag("p", str(error), class_="gc-advice"))
            else:
                self._choosing = False
                self._here.look()

        return self._panel.button(words, press, style=style)
