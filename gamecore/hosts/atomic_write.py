"""Writing a file so that a crash or a full disk leaves the old one whole."""

import secrets
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """All or nothing. Makes the folder if it is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
