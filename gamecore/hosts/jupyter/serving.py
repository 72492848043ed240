"""What every server of the notebooks needs: an address, and our Jupyter settings."""

import errno
import os
import secrets
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gamecore.core.errors import GameError
from gamecore.core.language import _

LOCALHOST = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
PORTS_TO_TRY = 1_000
SETTINGS = Path(__file__).parent
_DENIED = (errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES))


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @classmethod
    def free(cls, ip: str, port: int | None, usual: int) -> Self:
        """The port that was asked for, or else the first free one from the usual."""
        ports = [port] if port else range(usual, usual + PORTS_TO_TRY)
        for candidate in ports:
            # Windows reserves whole ranges of ports, and answers that access is denied.
            if _is_free(ip, candidate, busy=[errno.EADDRINUSE, *(() if port else _DENIED)]):
                return cls(ip, candidate)
        if port:
            raise GameError(
                _(
                    "Port {port} is in use. Stop what uses it, or leave out --port to get a free "
                    "one.",
                    port=port,
                )
            )
        raise GameError(
            _(
                "Ports {first} to {last} are all in use. Choose another with --port.",
                first=ports[0],
                last=ports[-1],
            )
        )

    @property
    def url(self) -> str:
        host = socket.gethostname() if self.ip == EVERY_ADDRESS else self.ip
        return f"http://{host}:{self.port}"


def network_address() -> str:
    """The address under which other devices see this computer. Nothing is sent to find it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # Reserved for examples. It only picks the route.
        if not (ip := str(probe.getsockname()[0])).startswith("127."):
            return ip
    raise GameError(
        _(
            "This computer seems to be in no network. Join the one that the tablets are in, or "
            "name an address with --ip. To try it alone, use --ip localhost."
        )
    )


def _is_free(ip: str, port: int, busy: list[int]) -> bool:
    with socket.socket() as probe:
        if os.name != "nt":  # As the servers do; on Windows it would take a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((ip, port))
        except OSError as error:
            if error.errno in busy:
                return False
            message = _(
                "Cannot listen on {ip}, port {port}: {reason}. Choose another address or port.",
                ip=ip,
                port=port,
                reason=error.strerror,
            )
            raise GameError(message) from error
    return True


def how_to_open(address: str) -> str:
    return _(
        "\nOpen this address in a browser:\n\n    {address}\n\nPress Ctrl+C here to stop.",
        address=address,
    )


def jupyter_environment() -> dict[str, str]:
    """Variables that give a Jupyter server our settings, whoever starts it.

    They come before the user's own, so that a "python3" kernel left by another installation
    cannot take the place of this environment's.
    """
    ours = {
        "JUPYTER_PATH": SETTINGS / "data",
        "JUPYTER_CONFIG_PATH": SETTINGS / "config",
        "PATH": Path(sys.executable).parent,
    }
    return {
        name: os.pathsep.join(filter(None, [str(path), os.environ.get(name)]))
        for name, path in ours.items()
    }


def use_our_settings() -> None:
    # By GAMECORE_RUN a notebook notices that JupyterLab has been started again.
    os.environ.update(jupyter_environment(), GAMECORE_RUN=secrets.token_hex(8))
    # Importing this would be half of the start. It is optional, and Jupyter's schemas have no IRI.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
