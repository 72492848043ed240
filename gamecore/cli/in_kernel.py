"""What a page's kernel does before the notebook's own cells."""

import logging
import os
import sys
from typing import Any

import comm
from ipykernel.comm.comm import BaseComm

from gamecore.classroom.host import Host, settle


class _Comm(BaseComm):
    """Silent until the browser opens one of its own, through which it asks for every widget.

    Before that only the server listens, and needs only Output widgets, whose part it plays.
    """

    has_browser = is_output = False

    def publish_msg(self, msg_type: str, data: Any = None, *more: Any, **keys: Any) -> None:
        _Comm.has_browser |= not self.primary
        if (msg_type, self.target_name) == ("comm_open", "jupyter.widget"):
            self.is_output = data["state"]["_model_name"] == "OutputModel"
        if self.has_browser or self.is_output:
            super().publish_msg(msg_type, data, *more, **keys)  # type: ignore[no-untyped-call]


def settle_in(host: Host, folder: str) -> None:
    """A callback's faults go to the server's log, for a page shows no printed output."""
    os.chdir(folder)
    logging.getLogger("gamecore").addHandler(logging.StreamHandler(sys.__stderr__))
    comm.create_comm = _Comm
    settle(host)
