"""Who may come in: pupils with a class's code, the teacher and the projector with their links."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import HTTPError

from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS, Classes, SchoolClass
from gamecore.classroom.school.names import bare
from gamecore.classroom.school.pupils import Pupil
from gamecore.classroom.school.seats import Device
from gamecore.classroom.storage.store import StoreError
from gamecore.hosts.app.access_keys import AccessKeys

DEVICE_DAYS = 365
SCHOOL_DAY_SECONDS = 12 * 3600
"""Some browsers bring their cookies back at the next start, so a sign-in ends after this too."""
_FOR_OPEN_PAGES = ("/api/", "/voila/api/", "/voila/static/", "/voila/labextensions/")


@dataclass
class Visitor(User):
    """`username` is the device. One browser can be several of these at once."""

    is_teacher: bool = False
    is_projector: bool = False
    school_class: SchoolClass | None = None
    """The one whose code has let it in."""
    pupil: Pupil | None = None
    """Who is signed in at it."""
    by_token: bool = False
    """Whether this request brought a code or key along, and not only cookies."""


def is_key(typed: str, key: str) -> bool:
    return secrets.compare_digest(bare(typed).encode(), key.encode())


@contextmanager
def needing_the_store() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise HTTPError(507, "%s", error) from error


class Cookies:
    """Signed. All but the device's end with the browser."""

    def __init__(self, handler: Any) -> None:
        self._handler, self._keys = handler, handler.settings["keys"]

    def get(self, name: str) -> str:
        value = self._handler.get_signed_cookie(self._name(name), max_age_days=DEVICE_DAYS)
        return str(value.decode()) if value else ""

    def set(self, name: str, value: str) -> None:
        days = DEVICE_DAYS if name == "device" else None
        self._handler.set_signed_cookie(
            self._name(name), value, expires_days=days, httponly=True, samesite="Lax"
        )

    def device(self) -> str:
        self.set("device", key := self.get("device") or secrets.token_hex(16))
        return key

    def let_teacher_in(self) -> None:
        self.set("teacher", str(time.time()))

    def _name(self, name: str) -> str:
        return f"gamecore-{name}-{self._keys.tag}"


class Identity(IdentityProvider):
    def get_handlers(self) -> list[tuple[str, object]]:
        return []  # sign_in.py has ours.

    def is_token_authenticated(self, handler: Any) -> bool:
        return bool(handler.current_user and handler.current_user.by_token)

    def get_user(self, handler: Any) -> Visitor | None:
        cookies, token = Cookies(handler), self.get_token(handler) or ""
        keys: AccessKeys = handler.settings["keys"]
        # An open page has its kernel's secret name, and must reach it even if the store is gone.
        if handler.request.path.startswith(_FOR_OPEN_PAGES) and (device := cookies.get("device")):
            return Visitor(device)
        if handler.settings["teacher_alone"] and is_key(token, keys.teacher):
            cookies.let_teacher_in()
            return Visitor(cookies.device(), is_teacher=True, by_token=True)
        since = float(cookies.get("teacher") or 0)
        if since > max(keys.signed_out, time.time() - SCHOOL_DAY_SECONDS):
            return Visitor(cookies.device(), is_teacher=True)
        with needing_the_store():
            if token and (visitor := admit(handler, token)):
                visitor.by_token = True
            else:
                visitor = _admitted(handler)
        if is_key(cookies.get("projector"), keys.projector):
            visitor = visitor or Visitor(cookies.device())
            visitor.is_projector = True
        return visitor


def admit(handler: Any, typed: str) -> Visitor | None:
    """To the class with this code. A pupil of another class who had the device is signed out."""
    classes: Classes = handler.settings["classes"]
    if not (school_class := classes.with_code(typed)):
        return None
    cookies, picked = Cookies(handler), classes.current_or_first()
    cookies.set("class", f"{school_class.code} {picked.key} {time.time()}")
    device = Device(classes.store, cookies.device())
    pupil = device.signed_in()
    if pupil and pupil.class_key != school_class.key:
        device.leave()
        pupil = None
    return Visitor(device.key, school_class=school_class, pupil=pupil)


def _admitted(handler: Any) -> Visitor | None:
    classes: Classes = handler.settings["classes"]
    if not (device := (cookies := Cookies(handler)).get("device")):
        return None
    if pupil := Device(classes.store, device).signed_in():
        return Visitor(device, school_class=classes.get(pupil.class_key), pupil=pupil)
    code, picked_then, since = cookies.get("class").split() or ("", "", "0")
    if not ((school_class := classes.with_code(code)) and (picked := classes.current())):
        return None
    # Or the next class at this device could join this one with a single tap.
    age = time.time() - float(since)
    lasts = SCHOOL_DAY_SECONDS if classes.is_in_session(school_class) else BETWEEN_LESSONS_SECONDS
    if age < lasts and picked.key in (picked_then, school_class.key):
        return Visitor(device, school_class=school_class)
    return None
