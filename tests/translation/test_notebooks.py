"""A translated notebook is the English one in other words."""

import ast
import re
from functools import cache

import pytest

from gamecore.classroom.notebooks import SHIPPED, Notebook
from gamecore.core.language import _, speaking
from tests.translation.generator.notebooks import Translation
from tests.translation.sources import TRANSLATIONS, originals
from tests.translation.wording import against_the_glossary, english_words

every_notebook = pytest.mark.parametrize("name", originals())
every_language = pytest.mark.parametrize("language", TRANSLATIONS)


def pairs(name, language="de"):
    both = (Notebook.read(SHIPPED / folder / name).cells for folder in ("", language))
    return zip(*both, strict=True)


@cache
def text_of(cell):
    """All of a Markdown cell, and a code cell's comments and sentences."""
    if cell.kind == "markdown":
        return cell.source
    found = (node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Constant))
    sentences = [node.value for node in found if " " in str(node.value)]
    return "\n".join([*re.findall(r"(?:^|  )# (.*)", cell.source, re.M), *sentences])


@every_language
def test_the_notebooks_are_what_a_complete_catalogue_makes(language):
    translation, advice = Translation(language), f"Run: python -m tests.translation {language}"
    assert translation.faults == {}, advice
    assert translation.outdated() == [], advice
    assert translation.catalogue.left_over() == [], advice


@every_notebook
def test_the_german_keeps_to_the_glossary_and_has_no_english_left(name):
    faults = {
        cell.name: [
            *against_the_glossary(text_of(english), text_of(cell)),
            *english_words(text_of(cell)),
        ]
        for english, cell in pairs(name)
    }
    assert {cell: found for cell, found in faults.items() if found} == {}


def figures_in(cell, point, group):
    """Its decimals, percentages and numbers from 13 on. Smaller ones may be written as words."""
    text = re.sub(r"`[^`]*`|<[^>]*>|\]\([^)]*\)|^\| [0-9]+ \|.*", " ", text_of(cell), flags=re.M)
    if "Bildungsplan" in text:  # Its sections' numbers are no decimals.
        text = re.sub(r"\b3\.[1-5]\b", " ", text)
    text = text.replace("{,}", ",").replace("{.}", ".")
    numeral = rf"[0-9]+(?:{re.escape(group)}[0-9]{{3}}(?![0-9]))*(?:{re.escape(point)}[0-9]+)?"
    values = (float(n.replace(group, "").replace(point, ".")) for n in re.findall(numeral, text))
    return {value for value in values if value % 1 or value > 12}


@every_notebook
def test_the_german_text_has_the_same_figures(name):
    """So the tests that hold the English prose to the engines hold the German too."""
    for english, cell in pairs(name):
        # Python itself writes a decimal point in every language.
        is_python = name.startswith("python/") or "python" in cell.tags
        written = [figures_in(cell, *signs) for signs in (",.", ".,")[: 1 + is_python]]
        assert figures_in(english, ".", ",") in written, cell.source


@every_language
@every_notebook
def test_a_control_is_called_what_it_says(name, language):
    """Words in bold that begin with a capital and are in the catalogue name a button or slider."""
    with speaking(language):
        assert [
            (cell.name, _(label))
            for english, cell in pairs(name, language)
            for label in re.findall(r"\*\*([A-Z][^*]*)\*\*", text_of(english))
            if _(label) != label and _(label) not in text_of(cell)
        ] == []
