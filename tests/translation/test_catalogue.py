"""The package's own sentences are all translated, and from today's English."""

import gettext
import io
import re
from string import Formatter

import pytest

from gamecore.classroom.school.names import NAMES, name_shown
from gamecore.core.language import speaking
from tests.translation.sources import TRANSLATIONS, catalogue, compiled, extracted, forms, po_file
from tests.translation.wording import against_the_glossary, english_numbers, english_words

every_language = pytest.mark.parametrize("language", TRANSLATIONS)


def pairs(language):
    return [pair for message in catalogue(language) if message.id for pair in forms(message)]


def placeholders(template):
    named = {part[1:] for part in Formatter().parse(template) if part[1] is not None}
    return named, sorted(re.findall(r"%(?:\(\w+\))?[sr]", template)), template.count("**") % 2


@every_language
def test_no_message_is_missing_stale_or_left_over(language):
    def keys(messages):
        return {(message.id, message.context) for message in messages if message.id}

    assert keys(catalogue(language)) == keys(extracted()), "Run: python -m tests.translation de"
    assert [message.id for message in catalogue(language) if message.fuzzy] == []
    assert [english for english, translated in pairs(language) if not translated] == []


@every_language
def test_the_placeholders_are_the_same(language):
    assert [a for a, b in pairs(language) if placeholders(a) != placeholders(b)] == []


@every_language
def test_the_compiled_catalogue_is_the_written_one(language):
    both = compiled(catalogue(language)), po_file(language).with_suffix(".mo").read_bytes()
    fresh, kept = (gettext.GNUTranslations(io.BytesIO(each))._catalog | {"": ""} for each in both)
    assert fresh == kept


def test_the_german_keeps_to_the_glossary_and_to_german_numbers():
    faults = {
        german: [
            *against_the_glossary(english, german),
            *english_words(german),
            *english_numbers(re.sub(r"\{[^{}]*\}", "1", german)),
        ]
        for english, german in pairs("de")
    }
    assert {german: found for german, found in faults.items() if found} == {}


@every_language
def test_no_two_made_up_names_become_one(language):
    with speaking(language):
        assert len({*map(name_shown, NAMES)} - {*NAMES}) == len(NAMES)
