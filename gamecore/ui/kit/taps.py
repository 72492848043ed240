"""Makes the parts of a picture that have a `data_tap` answer to a finger or a key."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

import anywidget

from gamecore.ui.kit.panel import Panel


class Taps(anywidget.AnyWidget):
    """Unseen. It reports the taps on the pictures that share its box."""

    _esm: ClassVar = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    def __init__(self, panel: Panel, tapped: Callable[[str], object]) -> None:
        super().__init__()
        self.on_msg(panel.guard(lambda _widget, message, _buffers: tapped(str(message.get("tap")))))
