"""What a JupyterHub's configuration imports."""

from gamecore.classroom.notebooks import SHIPPED
from gamecore.hosts.jupyter.serving import jupyter_environment

__all__ = ["SHIPPED", "jupyter_environment"]
