"""Insides of jupyter_client: ports that stay free until their kernel listens on them.

Jupyter chooses a kernel's five ports seconds before the kernel takes them. Linux may meanwhile give
one to another kernel that is starting, and the first one dies (jupyter_client's issue 487).
"""

import socket
import sys

from jupyter_client.connect import LocalPortCache


def reserve_port(ip: str) -> int:
    """A free port. For a minute Linux gives it only to a server that asks for it by number."""
    with socket.create_server((ip, 0)) as listener:
        address = listener.getsockname()
        if sys.platform == "linux":
            # The end that hangs up first keeps its port in the state TIME_WAIT.
            with socket.create_connection(address):
                listener.accept()[0].close()
        return int(address[1])


class _ReservingCache(LocalPortCache):
    def find_available_port(self, ip: str) -> int:
        while True:
            if (port := reserve_port(ip)) not in self.currently_used_ports:
                self.currently_used_ports.add(port)
                return port


def reserve_kernels_ports() -> None:
    """For every kernel of this process. Call it before the first one starts."""
    if sys.platform == "linux":
        _ReservingCache.instance()  # Jupyter then gets it in place of its own.
