"""What only the teacher has. Without it, a test's number says nothing about its answers."""

import secrets
import time
from contextlib import suppress

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.pooling.codes import BASE, in_symbols, normalised, passes_check, with_check
from gamecore.classroom.questions.variants import lot
from gamecore.classroom.storage.outbox import Outbox
from gamecore.classroom.storage.store import TEACHER, Store, dumped, loaded
from gamecore.core.errors import GameError
from gamecore.core.language import _

PREFIX = "secret-"
LETTER, LENGTH = "S", 15


def new_secret() -> str:
    return with_check(LETTER + in_symbols(secrets.randbelow(BASE**LENGTH), LENGTH))


def keep_secret(outbox: Outbox, typed: str) -> str:
    """Each has a piece of its own, so that a new one can never overwrite an older one."""
    plain = normalised(typed[:100])
    if not (plain[:1] == LETTER and len(plain) == LENGTH + 3 and passes_check(plain)):
        raise GameError(_("This secret has a slip in it. Compare it with what you wrote down."))
    data = {"secret": with_check(plain[:-2]), "since": time.time()}
    outbox.write(TEACHER, f"{PREFIX}{lot(plain).hex()[:8]}", dumped(data))
    return with_check(plain[:-2])


def kept_secrets(store: Store) -> list[str]:
    """The latest first."""
    found = []
    for name in store.listing(TEACHER):
        if name.startswith(PREFIX) and "unread" not in name:
            content = store.read(TEACHER, name) or b""
            with suppress(FileError):
                found.append(loaded(content, lambda data: (float(data["since"]), data["secret"])))
    return [secret for __, secret in sorted(found, reverse=True)]
