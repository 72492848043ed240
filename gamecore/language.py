"""Sentences stand beside the code that shows them, each as one whole template for gettext."""

import gettext
from pathlib import Path
from string import Formatter
from typing import Any

from gamecore.drawing import numbers

CATALOGUES = Path(__file__).with_name("locale")
_catalogue = gettext.NullTranslations()


class _NumberFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return numbers.field(value, format_spec)


class Sentence(str):
    """A translated template. Its `format` writes numbers as the language does."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        return _NumberFormatter().vformat(self, values, named)


def use(language: str) -> None:
    """Write in this language from now on. What its catalogue lacks stays English."""
    global _catalogue
    numbers.use(language)
    _catalogue = gettext.translation("gamecore", CATALOGUES, [language], fallback=True)


def _(template: str, /, **values: object) -> str:
    """The sentence with these values in it. Without any, the template, to be filled later."""
    sentence = Sentence(_catalogue.gettext(template))
    return sentence.format(**values) if values else sentence


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form for this count, which the templates call {count}."""
    return Sentence(_catalogue.ngettext(one, many, count)).format(count=count, **values)


def N_(template: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` when it is shown."""
    return template
