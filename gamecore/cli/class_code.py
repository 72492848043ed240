"""The code that pupils copy from the board."""

import secrets
import unicodedata
from typing import Any

from jupyter_server.auth.identity import PasswordIdentityProvider, User

# No 0, o, 1, l or i. Twelve of these are 59 bits.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_code() -> str:
    return "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(3))


def is_code(typed: str, code: str) -> bool:
    """Capitals, spaces and any kind of dash, or none, make no difference."""

    def bare(written: str) -> bytes:
        folded = unicodedata.normalize("NFKC", written).casefold()
        return "".join(filter(str.isalnum, folded)).encode()

    return secrets.compare_digest(bare(typed), bare(code))


class ClassCode(PasswordIdentityProvider):
    def get_token(self, handler: Any) -> str | None:
        given = super().get_token(handler)
        return str(self.token) if given and is_code(given, self.token) else given

    def process_login_form(self, handler: Any) -> User | None:
        if is_code(handler.get_argument("password", ""), self.token):
            return self.generate_anonymous_user(handler)
        return None
