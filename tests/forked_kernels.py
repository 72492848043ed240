"""nbval gives each notebook a new kernel, which spends longer on imports than on most notebooks.

So each is forked from a process that has done the imports and read the languages. The tests that
plant faults for nbval start their kernels in the usual way.
"""

import multiprocessing
import os
import sys
import threading
from unittest.mock import patch

import nbval.kernel

from gamecore.core.language import _, languages, speaking
from gamecore.core.numbers import percent

IMPORTED = [
    *("ipykernel.kernelapp", "ipykernel.debugger", "babel.dates", __name__),
    *("gamecore.ui.classroom", "gamecore.ui.figures", "gamecore.ui.teacher"),
]
FORKING = multiprocessing.get_context("forkserver")


for language in languages():  # The process that forks imports this file too.
    with speaking(language):
        _("{label}: {value}", label="", value=percent(0.5))


def end_with_pytest():
    multiprocessing.parent_process().join()
    os._exit(1)


def serve(arguments, cwd, env):
    from ipykernel.kernelapp import launch_new_instance

    os.setsid()
    threading.Thread(target=end_with_pytest, daemon=True).start()
    os.chdir(cwd)
    os.environ.update(env)
    sys.argv = ["ipykernel_launcher", *arguments]
    launch_new_instance()


class Kernel:
    """As much of `Popen` as Jupyter asks of a kernel's process."""

    stdin = stdout = stderr = None

    def __init__(self, command, *, cwd, env, **_streams):
        arguments = command[command.index("ipykernel_launcher") + 1 :]
        self._process = FORKING.Process(target=serve, args=(arguments, cwd, dict(env)))
        self._process.start()
        self.pid = self._process.pid
        # Jupyter will kill the group that it finds the kernel in, so that must not be ours.
        while os.getpgid(self.pid) != self.pid:
            assert self.poll() is None

    def poll(self):
        self._process.join(0.01)  # Or Jupyter sleeps for longer than a kernel takes to end.
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def fork_nbvals_kernels():
    FORKING.set_forkserver_preload(IMPORTED)
    forking = patch("jupyter_client.provisioning.local_provisioner.launch_kernel", Kernel)
    nbval.kernel.start_new_kernel = forking(nbval.kernel.start_new_kernel)
    nbval.kernel.pformat = type  # It would lay out every message, for a log that is off.
