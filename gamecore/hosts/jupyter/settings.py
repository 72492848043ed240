"""The settings that are too much for the JSON files in config/."""

from typing import Any

import zmq
from traitlets.config import Config

from gamecore.hosts.app.pages import prepare_page
from gamecore.hosts.jupyter.overrides import AsyncContents, LinkedPictures
from gamecore.hosts.jupyter.ports import reserve_kernels_ports

COMPRESSION: dict[str, int] = {}
"""Tornado's defaults. A game's messages repeat themselves, and shrink to a small part."""


def shared_settings() -> Config:
    """For Voilà on its own, and for a JupyterLab server, which has a Voilà inside it."""
    reserve_kernels_ports()  # Jupyter has no setting for this.
    settings = Config()
    settings.VoilaConfiguration.template = "gamecore"
    settings.VoilaConfiguration.allow_template_override = "NO"
    settings.VoilaConfiguration.prelaunch_hook = prepare_page
    settings.VoilaConfiguration.page_config_hook = _with_own_mathjax
    settings.VoilaExporter.markdown_renderer_class = LinkedPictures
    settings.VoilaExporter.optimistic_validation = True  # Once, and not after each of its steps.
    settings.ServerApp.contents_manager_class = AsyncContents
    settings.ServerApp.websocket_compression_options = COMPRESSION
    # After its usual 4 s, which a busy server can take, nbclient goes on without a cell's output.
    settings.VoilaExecutor.iopub_timeout = 120
    settings.VoilaExecutor.raise_on_iopub_timeout = True
    if zmq.has("curve"):  # Or other accounts on this computer could listen to a kernel.
        settings.MappingKernelManager.transport_encryption = "auto"
    return settings


def _with_own_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Inside a JupyterLab server Voilà would fetch one from the internet."""
    return page_config | {"fullMathjaxUrl": None, "mathjaxConfig": None}
