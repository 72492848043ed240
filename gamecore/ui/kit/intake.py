"""Where pasted text and uploaded files come in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from gamecore.classroom.files.decoding import CANNOT_OPEN, MAX_BYTES, FileError, check_size
from gamecore.core.language import _


class Intake(anywidget.AnyWidget):
    """Calls `receive` with each message of intake.js and the file's bytes, if they were sent."""

    _esm: ClassVar = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    words = traitlets.Dict().tag(sync=True)
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(
        self, words: dict[str, str], receive: Callable[[dict[str, Any], bytes | None], None]
    ) -> None:
        super().__init__(words=words)

        def heard(__: object, about: dict[str, Any], buffers: Sequence[memoryview]) -> None:
            receive(about, bytes(buffers[0]) if buffers else None)

        self.on_msg(heard)

    def clear(self) -> None:
        """Empty the box. Text that was refused stays there, to be mended."""
        self.send({})


def checked_content(about: dict[str, Any], content: bytes | None) -> bytes:
    check_size(about["size"])
    if content is None and about["size"]:
        raise FileError(_(CANNOT_OPEN, given=about.get("name") or ""))
    return content or b""
