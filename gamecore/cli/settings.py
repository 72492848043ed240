"""The settings that are too much for the JSON files in jupyter/."""

import zmq
from traitlets.config import Config

from gamecore.cli.pages import prepare_page


def shared_settings() -> Config:
    """For Voilà on its own, and for a JupyterLab server, which has a Voilà inside it."""
    settings = Config()
    settings.VoilaConfiguration.template = "gamecore"
    settings.VoilaConfiguration.allow_template_override = "NO"
    settings.VoilaConfiguration.prelaunch_hook = prepare_page
    if zmq.has("curve"):  # Or other accounts on this computer could listen to a kernel.
        settings.MappingKernelManager.transport_encryption = "auto"
    return settings
