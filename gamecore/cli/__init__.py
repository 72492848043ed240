"""The `gamecore` command."""

from gamecore.cli.command import main

__all__ = ["main"]
