"""An invented game in a link. The link holds data, which are checked and never run."""

import base64
import json
import re
import zlib

from gamecore.classroom.inventions.invention import Invention
from gamecore.core.errors import OptionError
from gamecore.core.language import _

FORMAT, LONGEST_DATA, MOST_BRACKETS = 1, 50_000, 500
_GAME = re.compile(r"(?:^|[?&\s])game=([0-9]{1,3})?\.?([\w-]*)")


def query_of(game: Invention) -> str:
    packed = zlib.compress(json.dumps(game.as_data(), separators=(",", ":")).encode(), 9)
    # A chat would take a last - or _ for punctuation.
    return f"game={FORMAT}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}&end"


def game_in(link: str) -> Invention | None:
    """None if the link or its query names no game."""
    if not (found := _GAME.search(link)):
        return None
    if found[1] and int(found[1]) > FORMAT:
        raise OptionError(_("This link comes from a newer gamecore. Update it to open the game."))
    try:
        unpacking = zlib.decompressobj()
        text = unpacking.decompress(base64.urlsafe_b64decode(f"{found[2]}=="), LONGEST_DATA)
        # Only the end has the checksum. Lists nested thousands deep would crash the site's Python.
        is_sound = unpacking.eof and text.count(b"[") + text.count(b"{") <= MOST_BRACKETS
        data = json.loads(text if is_sound else "")
    except (ValueError, zlib.error):
        raise OptionError(_("This link is cut short or damaged. Ask for it again.")) from None
    return Invention.from_data(data)
