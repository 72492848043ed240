"""A translated notebook is the English one in other words."""

import ast
import re

import nbformat
import pytest

from gamecore.classroom.notebooks import SHIPPED
from gamecore.core.language import _, speaking
from tests.translation.sources import MARK, ORIGINALS, TRANSLATIONS, mark_of
from tests.translation.wording import against_the_glossary, english_words

every_notebook = pytest.mark.parametrize("name", ORIGINALS)
every_language = pytest.mark.parametrize("language", TRANSLATIONS)


def pairs(name, language="de", kind=None):
    both = (nbformat.read(SHIPPED / folder / name, 4).cells for folder in ("", language))
    return [pair for pair in zip(*both, strict=True) if kind in (None, pair[0].cell_type)]


class _WithoutWords(ast.NodeTransformer):
    """Leaves of each string only the values that are put into it, in any order."""

    def visit_Constant(self, node):
        named = isinstance(node.value, str) and re.findall(r"\{\w+\}", node.value)
        return node if named is False else ast.Constant(" ".join(sorted({*named})))

    def visit_JoinedStr(self, node):
        values = {
            ast.unparse(self.visit(part.value))
            + (ast.unparse(part.format_spec) if part.format_spec else "")
            for part in node.values
            if isinstance(part, ast.FormattedValue)
        }
        return ast.Constant(" ".join(sorted(values)))


def skeleton(source):
    return ast.unparse(_WithoutWords().visit(ast.parse(source)))


def text_of(cell):
    """All of a Markdown cell, and a code cell's comments and sentences."""
    if cell.cell_type == "markdown":
        return cell.source
    found = (node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Constant))
    sentences = [node.value for node in found if " " in str(node.value)]
    return "\n".join([*re.findall(r"(?:^|  )# (.*)", cell.source, re.M), *sentences])


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ('ask(f"Bei {b} sind es {a:.1f}", 6)  # Frage', True),
        ('ask(f"{a:.1f} of {b}", 7)', False),
        ('ask(f"{a:.1f} of {c}", 6)', False),
        ('ask(f"{a:.2f} of {b}", 6)', False),
        ('ask(f"{a:.1f} of six", 6)', False),
    ],
)
def test_only_words_may_differ(other, same):
    assert (skeleton('ask(f"{a:.1f} of {b}", 6)') == skeleton(other)) == same


@every_language
def test_it_has_the_same_notebooks(language):
    found = (path.relative_to(SHIPPED / language) for path in (SHIPPED / language).rglob("*.ipynb"))
    assert sorted(p.as_posix() for p in found if ".ipynb_checkpoints" not in p.parts) == ORIGINALS


@every_language
@every_notebook
def test_each_cell_was_translated_from_todays_english(name, language):
    for english, cell in pairs(name, language):
        assert (cell.id, cell.cell_type) == (english.id, english.cell_type)
        assert cell.metadata == {**english.metadata, MARK: mark_of(english)}, english.source


@every_language
@every_notebook
def test_the_code_differs_only_in_its_strings_and_sets_the_language(name, language):
    code = pairs(name, language, "code")
    for english, cell in code:
        assert skeleton(cell.source) == skeleton(english.source)
        assert 'use_language("en")' not in cell.source
    for english, cell in code[:1]:
        assert 'use_language("en")' in english.source
        assert f'use_language("{language}")' in cell.source


@every_notebook
def test_the_german_keeps_to_the_glossary_and_has_no_english_left(name):
    faults = {
        cell.id: [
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
        is_python = name.startswith("python/") or "python" in cell.metadata.get("tags", ())
        written = [figures_in(cell, *signs) for signs in (",.", ".,")[: 1 + is_python]]
        assert figures_in(english, ".", ",") in written, cell.source


@every_language
@every_notebook
def test_a_control_is_called_what_it_says(name, language):
    """Words in bold that begin with a capital and are in the catalogue name a button or slider."""
    with speaking(language):
        assert [
            (cell.id, _(label))
            for english, cell in pairs(name, language)
            for label in re.findall(r"\*\*([A-Z][^*]*)\*\*", text_of(english))
            if _(label) != label and _(label) not in text_of(cell)
        ] == []
