"""Jupyter runs this file in every server that has `jupyter_environment()`."""

import os
from pathlib import Path

from gamecore.hosts.jupyter.binder import binder_settings
from gamecore.hosts.jupyter.settings import shared_settings

settings = get_config()  # type: ignore[name-defined]  # noqa: F821
settings.merge(shared_settings())
if repository := os.environ.get("GAMECORE_BINDER"):
    settings.merge(binder_settings(Path(repository)))
