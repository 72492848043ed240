"""What a JupyterHub's configuration imports."""

from gamecore.hosts.jupyter.serving import jupyter_environment

__all__ = ["jupyter_environment"]
