"""Runs a server whose kernels are forked from a process that has done the imports.

Those are most of a kernel's start. The tests of how kernels start, and of the installed commands,
go without this.
"""

import os
import runpy
import sys
from contextlib import suppress
from functools import partial
from multiprocessing import forkserver
from pathlib import Path

FORKS = sys.platform == "linux"
_ROOT = str(Path(__file__).parents[2])


def command_for(module):
    """In place of `python -m module`."""
    if not FORKS:
        return [sys.executable, "-m", module]
    path = f"import sys; sys.path.append({_ROOT!r})"
    return [sys.executable, "-c", f"{path}; import {__name__} as it; it.serve({module!r})"]


def serve(module):
    from jupyter_client.provisioning import local_provisioner

    from tests.forked_kernels import FORKING, IMPORTED, Kernel

    class ServersKernel(Kernel):
        """Like `Popen`, it takes no offence at a signal that comes too late."""

        def send_signal(self, number):
            with suppress(ProcessLookupError):
                super().send_signal(number)

    # A kernel that knows of no parent prints how to connect to it.
    os.environ.update(JPY_PARENT_PID=str(os.getpid()), PYDEVD_DISABLE_FILE_VALIDATION="1")
    os.environ.update(PYTHONPATH=_ROOT, OPENBLAS_NUM_THREADS="1")
    FORKING.set_forkserver_preload([*IMPORTED, "tests.browser.before_forking"])
    forkserver.ensure_running()
    local_provisioner.launch_kernel = partial(ServersKernel, cwd=".")
    sys.modules["rfc3987_syntax"] = None  # As `gamecore` does, for half of JupyterLab's start.
    runpy.run_module(module, run_name="__main__")
