"""Sentences stand beside the code that shows them, each as one whole template for gettext."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from gamecore.core import numbers

CATALOGUES = Path(__file__).parents[1] / "locale"
ORIGINAL = "en"


class _NumberFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return numbers.field(value, format_spec)


class Sentence(str):
    """A translated template. Its `format` writes numbers as the language does."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        return _NumberFormatter().vformat(self, values, named)


@cache
def languages() -> tuple[str, ...]:
    """English, and each language that has a catalogue."""
    return ORIGINAL, *sorted(path.parents[1].name for path in CATALOGUES.glob("*/*/gamecore.mo"))


def current() -> str:
    return numbers.language()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For this block and this task alone, whatever a notebook that is run in it asks for."""
    token = numbers.held_language.set(language)
    try:
        yield
    finally:
        numbers.held_language.reset(token)


def split_language(name: str) -> tuple[str, str]:
    """The language of a path within the working folder, and the path within that language."""
    first, __, rest = name.partition("/")
    # Windows and macOS open DE/ as de/.
    return (first.lower(), rest) if first.lower() in languages()[1:] else (ORIGINAL, name)


def in_language(name: str, language: str) -> str:
    """The path of this page's translation within the working folder."""
    return name if language == ORIGINAL else f"{language}/{name}"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("gamecore", CATALOGUES, [language], fallback=True)


def _(template: str, /, **values: object) -> str:
    """The sentence with these values in it. Without any, the template, to be filled later."""
    sentence = Sentence(_catalogue(current()).gettext(template))
    return sentence.format(**values) if values else sentence


def pgettext(sense: str, word: str) -> str:
    """For a word that has several senses, which another language may tell apart."""
    return _catalogue(current()).pgettext(sense, word)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form for this count, which the templates call {count}."""
    template = _catalogue(current()).ngettext(one, many, count)
    return Sentence(template).format(count=count, **values)


def N_(template: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` when it is shown."""
    return template
