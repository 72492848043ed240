import socket
import subprocess
import sys

import pytest
from jupyter_client import KernelManager

from gamecore.hosts.jupyter.ports import reserve_port
from gamecore.hosts.jupyter.serving import LOCALHOST, Address

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux reserves ports.")

CHOOSE_AS_A_SERVER = """
from jupyter_client import KernelManager
from gamecore.hosts.jupyter.settings import shared_settings

shared_settings()
kernel = KernelManager()
kernel.pre_start_kernel()
print(*kernel.ports)
kernel.cleanup_connection_file()
"""


def given_to_others():
    """Linux chooses among some 14,000 ports, so this meets nearly all that it would give."""
    ports = set()
    for _ in range(50_000):
        with socket.socket() as other:
            other.bind((LOCALHOST, 0))
            ports.add(other.getsockname()[1])
    return ports


def test_nobody_else_gets_the_ports_of_a_servers_kernel_while_it_starts():
    printed = subprocess.check_output([sys.executable, "-c", CHOOSE_AS_A_SERVER], text=True)
    ports = set(map(int, printed.split()))
    assert len(ports) == 5
    assert not ports & given_to_others()


def test_nor_those_of_a_kernel_that_the_tests_start():
    kernel = KernelManager()
    kernel.pre_start_kernel()
    ports = set(kernel.ports)
    kernel.cleanup_connection_file()
    assert len(ports) == 5
    assert not ports & given_to_others()


def test_a_reserved_port_can_be_asked_for():
    port = reserve_port(LOCALHOST)
    assert Address.free(LOCALHOST, port, usual=8866).port == port
