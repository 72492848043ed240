"""What a page's kernel does before the notebook's own cells."""

import logging
import os
import sys
from typing import Any

import comm
from ipykernel.comm.comm import BaseComm
from IPython.core.interactiveshell import InteractiveShell

from gamecore.classroom.host import Host, settle


class _Comm(BaseComm):
    """Silent while a cell runs. The browser comes after the last, and asks for every widget.

    Until then only the server listens, and needs only Output widgets, whose part it plays.
    """

    in_cell = is_output = False

    def publish_msg(self, msg_type: str, data: Any = None, *more: Any, **keys: Any) -> None:
        if (msg_type, self.target_name) == ("comm_open", "jupyter.widget"):
            self.is_output = data["state"]["_model_name"] == "OutputModel"
        if self.is_output or not self.in_cell:
            super().publish_msg(msg_type, data, *more, **keys)  # type: ignore[no-untyped-call]


def settle_in(host: Host, folder: str) -> None:
    """A callback's faults go to the server's log, for a page shows no printed output."""
    os.chdir(folder)
    logging.getLogger("gamecore").addHandler(logging.StreamHandler(sys.__stderr__))
    comm.create_comm, events = _Comm, InteractiveShell.instance().events
    events.register("pre_run_cell", lambda _info: setattr(_Comm, "in_cell", True))
    events.register("post_run_cell", lambda _result: setattr(_Comm, "in_cell", False))
    settle(host)
