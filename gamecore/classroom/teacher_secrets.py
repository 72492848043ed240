"""What only the teacher has. Without it, a test's number says nothing about its answers."""

import secrets
import time

from gamecore.classroom.codes import BASE, in_symbols, normalised, passes_check, with_check
from gamecore.classroom.store import TEACHERS_OWN, Store
from gamecore.classroom.variants import lot
from gamecore.errors import GameError
from gamecore.language import _

FOLDER = f"{TEACHERS_OWN}/secrets"
LETTER, LENGTH = "S", 15


def new_secret() -> str:
    return with_check(LETTER + in_symbols(secrets.randbelow(BASE**LENGTH), LENGTH))


def keep_secret(store: Store, typed: str) -> None:
    """Each has a file of its own, so that a new one can never overwrite an older one."""
    plain = normalised(typed[:100])
    if not (plain[:1] == LETTER and len(plain) == LENGTH + 3 and passes_check(plain)):
        raise GameError(_("This secret has a slip in it. Compare it with what you wrote down."))
    data = {"secret": with_check(plain[:-2]), "since": time.time()}
    store.dump(f"{FOLDER}/{lot(plain).hex()[:8]}.json", data)


def kept_secrets(store: Store) -> list[str]:
    """The latest first."""
    found = (
        store.load_or(f"{FOLDER}/{name}", lambda data: (float(data["since"]), data["secret"]), None)
        for name in store.listing(FOLDER)
        if "unread" not in name
    )
    return [secret for __, secret in sorted(filter(None, found), reverse=True)]
