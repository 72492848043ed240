"""The teacher's key, the projector's, and what signs the app's cookies. They outlast a restart.

They are not in the working folder, which gets copied and handed out.
"""

import hmac
import secrets
import time
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_runtime_dir, secure_write


class AccessKeys:
    def __init__(self, folder: Path) -> None:
        self._folder, self._secret = folder, _stored("gamecore_secret")
        if len(self._secret) != 64:
            self._secret = secrets.token_hex(32)
            with suppress(OSError, RuntimeError):  # Then each start prints new links.
                _store("gamecore_secret", self._secret)
        self.cookies = self._for("cookies")
        self.tag = self._for("tag").hex()[:8]
        """Tells this folder's cookies from another's, since a browser ignores the port."""
        self._file = f"gamecore_keys_{self.tag}"
        signed_out, __, self._renewal = _stored(self._file).partition(" ")
        self.signed_out = float(signed_out or 0)
        """A sign-in of hers from before then no longer counts."""

    @property
    def teacher(self) -> str:
        return self._for(f"teacher{self._renewal}").hex()[:32]

    @property
    def projector(self) -> str:
        return self._for(f"projector{self._renewal}").hex()[:20]

    def sign_out(self, renew: bool = False) -> None:
        self.signed_out = time.time()
        self._renewal = secrets.token_hex(16) if renew else self._renewal
        _store(self._file, f"{self.signed_out} {self._renewal}")

    def _for(self, purpose: str) -> bytes:
        words = f"{purpose} {self._folder}".encode(errors="replace")
        return hmac.digest(self._secret.encode(), words, "sha256")


def _stored(name: str) -> str:
    with suppress(OSError):
        return Path(jupyter_runtime_dir(), name).read_text(errors="replace")
    return ""


def _store(name: str, text: str) -> None:
    (folder := Path(jupyter_runtime_dir())).mkdir(mode=0o700, parents=True, exist_ok=True)
    with secure_write(str(draft := folder / f"{name}.part")) as file:
        file.write(text)
    draft.replace(folder / name)
