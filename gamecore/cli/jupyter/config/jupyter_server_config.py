"""Jupyter runs this file in every server that has `jupyter_environment()`."""

from gamecore.cli.settings import shared_settings

get_config().merge(shared_settings())  # type: ignore[name-defined]  # noqa: F821
