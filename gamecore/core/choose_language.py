"""The call with which a notebook sets its language."""

from gamecore.core import numbers
from gamecore.core.errors import choice
from gamecore.core.language import languages


def use_language(language: str) -> None:
    """Write words and numbers in this language from now on: "en" or "de"."""
    choice("language", language, languages())
    if numbers.held_language.get() is None:
        numbers.use(language)
