"""Where a page runs, and for whom. Whoever starts it hands this over before its first cell."""

import os
import secrets
from dataclasses import dataclass
from typing import Literal

from gamecore.classroom.storage.store import Store

LOCAL = "local"
_THIS_KERNEL = secrets.token_hex(8)


@dataclass(frozen=True)
class Host:
    kind: Literal["notebook", "voila", "app", "site", "site's lab"] = "notebook"
    role: Literal["", "pupil", "teacher", "projector"] = ""
    """Only the app can tell."""
    device: str = LOCAL
    """The pupil is whoever is signed in at it."""
    store: Store | None = None
    """Otherwise the one near the notebook."""
    lasting: bool = True
    """False if that store goes when the app stops."""
    address: str = ""
    """Where the class's devices reach the app."""
    page: str = ""
    """In the app, the page's path and query, to come back to after signing in."""
    query: str = ""
    run: str = ""
    """Changes when JupyterLab is started again."""

    @property
    def is_page(self) -> bool:
        """Whether it runs by itself, so that there is no Run menu to send a pupil to."""
        return self.kind in ("voila", "app", "site")


_handed: Host | None = None


def settle(host: Host) -> None:
    global _handed
    _handed = host


def host() -> Host:
    """JupyterLab and a plain Voilà start their kernels themselves, and say only this much."""
    if _handed:
        return _handed
    if os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return Host("voila", device=_THIS_KERNEL, query=os.environ.get("QUERY_STRING", ""))
    return Host(run=os.environ.get("GAMECORE_RUN") or str(os.getppid()))
