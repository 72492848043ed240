"""The app's own small pages: a class's code, a pupil's, and the teacher's links."""

import re
import time
from typing import Any
from urllib.parse import quote

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, authenticated

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.seats import Device
from gamecore.core.errors import GameError
from gamecore.core.language import _, current, in_language
from gamecore.hosts.app.access_keys import AccessKeys
from gamecore.hosts.app.identity import Cookies, Visitor, admit, is_key, needing_the_store
from gamecore.hosts.course.handout import CLASS_PAGE, PROJECTOR_PAGE, START_PAGE

JUST_NOW_SECONDS = 300


def address_of(page: str = START_PAGE) -> str:
    return f"/voila/render/{in_language(page, current())}"


def page_asked_for(handler: Any) -> str:
    """Without the token, which might lead back into the class of an hour ago."""
    return re.sub(r"(?<=[?&])token=[^&]*&?", "", handler.request.uri).rstrip("?&")


def is_signed_in(handler: Any) -> bool:
    """In a class's first lesson nobody has a code yet, so a new device is a new pupil at once."""
    visitor: Visitor = handler.current_user
    classes: Classes = handler.settings["classes"]
    if visitor.pupil or not (school_class := visitor.school_class):
        return bool(visitor.pupil)
    device = Device(classes.store, visitor.username)
    with needing_the_store(), classes.store.transaction():
        seat = device.seat()
        been_here = seat and school_class.key in (seat.pupil.class_key, seat.occasion)
        if not been_here and classes.is_in_first_lesson(school_class):
            # The only class needs no picking, however long ago it was made.
            if len(classes.all()) == 1 and not classes.present(school_class.key):
                classes.pick(school_class.key)
            device.sit(pupil := classes.pupils.add(school_class.key))
            visitor.pupil = pupil
    return bool(visitor.pupil)


class _SmallPage(JupyterHandler):
    @property
    def visitor(self) -> Any:
        return self.current_user

    @property
    def keys(self) -> AccessKeys:
        return self.settings["keys"]  # type: ignore[no-any-return]

    @property
    def onward(self) -> str:
        asked = self.get_argument("next", "")
        return asked if re.fullmatch(r"/voila/render/[!-~]*", asked) else address_of()

    def show(self, template: str, status: int = 200, **values: Any) -> None:
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.write(self.render_template(template, onward=self.onward, **values))  # type: ignore[no-untyped-call]

    async def sign_teacher_out(self, renew: bool = False) -> None:
        """In every browser. Her pages that are still open stop too."""
        try:
            self.keys.sign_out(renew)
        finally:
            kernels: Any = self.kernel_manager
            await kernels.stop_pages_of(*(("teacher", "projector") if renew else ("teacher",)))


class _ClassCodePage(_SmallPage):
    @allow_unauthenticated
    def get(self) -> None:
        self.show("login.html")

    @allow_unauthenticated
    def post(self) -> None:
        with needing_the_store():
            visitor = admit(self, self.get_body_argument("password", ""))
        if visitor:
            self.redirect(self.onward)
        else:
            said = _("That is not the code. Look at each letter, and type it again.")
            self.show("login.html", 401, message=said)


class _WhoPage(_SmallPage):
    @allow_unauthenticated
    def get(self) -> None:
        with needing_the_store():
            self._ask()

    @allow_unauthenticated
    async def post(self) -> None:
        with needing_the_store():
            if not (self.visitor and self.visitor.school_class):
                self._ask()
                return
            try:
                await self._sign_in(self.settings["classes"], self.visitor.school_class.key)
            except GameError as error:
                self._ask(str(error))
            else:
                self.redirect(self.onward, status=303)

    def _ask(self, message: str = "") -> None:
        if not (self.visitor and (school_class := self.visitor.school_class)):
            self.redirect(f"/login?next={quote(self.onward, safe='')}")
            return
        seat = Device(self.settings["classes"].store, self.visitor.username).seat()
        last = seat.pupil if seat and seat.pupil.class_key == school_class.key else None
        values = {"school_class": school_class, "pupil": self.visitor.pupil, "last": last}
        self.show("who.html", 401 if message else 200, message=message, **values)

    async def _sign_in(self, classes: Classes, class_key: str) -> None:
        device, pupils = Device(classes.store, self.visitor.username), classes.pupils
        if self.get_body_argument("new", ""):
            with classes.store.transaction():
                device.sit(pupils.add(class_key))
            return

        def look_up() -> Pupil | None:
            return pupils.with_code(self.get_body_argument("code", ""), class_key)

        pupil = await self.settings["guess_limit"].check(
            device.key, self.request.remote_ip, look_up
        )
        if not pupil:
            raise GameError(_("Nobody in this class has that code. Your teacher can look it up."))
        device.sit(pupil)
        # Changing devices in a first lesson has just made a pupil whom nobody has been.
        before = self.visitor.pupil
        if before and before.key != pupil.key and time.time() - before.joined < JUST_NOW_SECONDS:
            pupils.forget_if_unused(before.key)


class _SeatPage(_SmallPage):
    """An open start page asks this, so that it does not show the last pupil's code to the next."""

    @allow_unauthenticated
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.write(self.visitor.pupil.key if self.visitor and self.visitor.pupil else "nobody")


class _SignOutPage(_SmallPage):
    @allow_unauthenticated
    async def get(self) -> None:
        cookies = Cookies(self)
        for name in ("teacher", "projector", "class"):
            cookies.set(name, "")
        if self.visitor and self.visitor.is_teacher:
            await self.sign_teacher_out()
        if device := cookies.get("device"):
            with needing_the_store():
                Device(self.settings["classes"].store, device).leave()
        self.redirect(f"/login?next={quote(address_of(), safe='')}")


class _KeyPage(_SmallPage):
    """It moves on at once, so that the key does not stay in sight of the class."""

    @allow_unauthenticated
    def get(self, which: str) -> None:
        key = self.keys.teacher if which == "teach" else self.keys.projector
        if not is_key(self.get_argument("key", ""), key):
            raise HTTPError(404)
        if which == "teach":
            Cookies(self).let_teacher_in()
        else:
            Cookies(self).set("projector", key)
        self.redirect(address_of(CLASS_PAGE if which == "teach" else PROJECTOR_PAGE))

    async def prepare(self, **_unused: Any) -> None:
        self.current_user = None  # Her link must open even if the store is damaged.


class _LinksPage(_SmallPage):
    @authenticated
    def get(self) -> None:
        self._show_links(renewed=False)

    @authenticated
    async def post(self) -> None:
        if self.visitor.is_teacher:
            await self.sign_teacher_out(renew=True)
            Cookies(self).let_teacher_in()
        self._show_links(renewed=True)

    def _show_links(self, renewed: bool) -> None:
        if not self.visitor.is_teacher:
            raise HTTPError(404)
        hers, projectors = links(self.settings["url"], self.keys)
        back = address_of(CLASS_PAGE)
        self.show("links.html", hers=renewed and hers, projectors=projectors, back=back)


def links(url: str, keys: AccessKeys) -> tuple[str, str]:
    """The teacher's and the projector's."""
    return f"{url}/teach?key={keys.teacher}", f"{url}/projector?key={keys.projector}"


ROUTES = [
    ("/login", _ClassCodePage),
    ("/who", _WhoPage),
    ("/seat", _SeatPage),
    ("/logout", _SignOutPage),
    ("/(teach|projector)", _KeyPage),
    ("/links", _LinksPage),
]
