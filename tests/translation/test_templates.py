"""Every sentence can be translated, and every number is written as the language writes it."""

import ast
import gettext
import subprocess
import sys
from fractions import Fraction
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from gamecore import Distribution, GameError, run_for_it, use_language
from gamecore.classroom import read_dice
from gamecore.classroom.real_data.dice_tables import DICE
from gamecore.classroom.real_data.tables import LeftOut
from gamecore.core import language, numbers
from gamecore.core.language import _, ngettext
from gamecore.drawing import board, charts
from gamecore.drawing.markup import plain_text
from tests.classroom.files import read
from tests.sources import MODULES
from tests.translation.sources import extracted, forms

FILES = ("{count} file was read.", "{count} files were read.")


@pytest.fixture(autouse=True)
def english_again():
    yield
    use_language("en")


def calls(tree, *names):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in names]


def everywhere(*names):
    """Each call of these functions, with its module and its place."""
    for module, tree in MODULES.items():
        yield from ((module, f"{module}:{call.lineno}", call) for call in calls(tree, *names))


def templates(call):
    return call.args[: 2 if call.func.id == "ngettext" else 1]


def placeholders(template):
    return {name for _text, name, _form, _conversion in Formatter().parse(template) if name}


def test_babel_extracts_every_sentence():
    messages = [m for m in extracted() if m.id and not m.context]
    found = {forms(m)[0][0] for m in messages if any(".py" in name for name, _line in m.locations)}
    firsts = (call.args[0] for _module, _place, call in everywhere("_", "N_", "ngettext"))
    assert found == {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert FILES in [tuple(message.id) for message in messages]


def test_every_template_is_a_literal_or_was_marked():
    marked = {
        target.id
        for tree in MODULES.values()
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign) and calls(node, "N_")
        for target in getattr(node, "targets", None) or [node.target]
    }

    def is_sound(module, call, template):
        if isinstance(template, ast.Constant) or call.func.id != "_":
            return isinstance(template, ast.Constant)
        if isinstance(template, ast.IfExp):
            return all(is_sound(module, call, each) for each in (template.body, template.orelse))
        if getattr(template, "attr", "") == "file_name":  # Marked in each subclass.
            return True
        while isinstance(template, ast.Subscript | ast.Attribute):
            template = template.value
        if not isinstance(template, ast.Name):
            return False
        # What a variable holds cannot be told from here, so its module must mark something.
        return template.id in marked if template.id.isupper() else calls(MODULES[module], "N_")

    assert [
        place
        for module, place, call in everywhere("_", "N_", "ngettext")
        if not all(is_sound(module, call, template) for template in templates(call))
    ] == []


def test_singular_and_plural_have_the_same_placeholders():
    forms = {
        place: [placeholders(template.value) for template in templates(call)]
        for _module, place, call in everywhere("ngettext")
    }
    assert [place for place, (one, many) in forms.items() if one != many] == []


def test_no_sentence_is_translated_while_the_package_is_imported():
    """A fresh Python imports every module, so calls by way of a function are found too."""
    code = """
import importlib, importlib.util, sys

# Without running its __init__ yet, which imports the games.
package = importlib.util.module_from_spec(importlib.util.find_spec("gamecore"))
sys.modules["gamecore"] = package
from gamecore.core import language

class Telltale:
    def gettext(self, template, *plural):
        print(template)
        return template
    ngettext = pgettext = gettext

language._catalogue = lambda _language: Telltale()
package.__spec__.loader.exec_module(package)
for module in sys.argv[1:]:
    importlib.import_module(module)
"""
    # The server's settings are a script for Jupyter to run, and `in_browser` needs a browser.
    elsewhere = ("__main__", ".jupyter.config", ".in_browser")
    modules = [name for name in MODULES if not any(part in name for part in elsewhere)]
    assert subprocess.check_output([sys.executable, "-c", code, *modules], text=True) == ""


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    """A catalogue with three plural forms: for one, for two, and for the rest."""
    catalogue = Catalog("de")
    catalogue.mime_headers = [("Plural-Forms", "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);")]
    catalogue.add(FILES, ("one: {count}", "a pair: {count}", "lots: {count:,}"))
    catalogue.add("{name} must be a whole number from {low:,} to {high:,}, not {given}.", "{name}!")
    catalogue.add("There are headings, but no rows of data below them.", "Bare!")
    catalogue.add(LeftOut.TOTAL.value, "Sums!")
    path = tmp_path / "de" / "LC_MESSAGES" / "gamecore.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    made = gettext.translation("gamecore", tmp_path, ["de"])
    monkeypatch.setattr(language, "_catalogue", lambda _language: made)
    use_language("de")


def test_a_catalogue_brings_its_own_plural_rule(made_up):
    written = [ngettext(*FILES, count) for count in (1, 2, 3000)]
    assert written == ["one: 1", "a pair: 2", "lots: 3.000"]


def test_a_catalogue_is_used_by_modules_that_were_imported_before_it(made_up):
    with pytest.raises(GameError, match=r"^dice!$"):
        run_for_it.Rules(dice=0)
    with pytest.raises(GameError, match=r"^Bare!$"):
        read_dice(b"face,count\n")
    reading = read(DICE, "name,1,2,3,4,5,6 / Ada,9,8,7,12,11,13 / Total,9,8,7,12,11,13")
    assert [reason.sentence for reason in reading.left_out.values()] == ["Sums!"]
    assert _("Not in the catalogue.") == "Not in the catalogue."


def test_german_has_its_own_signs():
    use_language("de")
    chance = Fraction(31031, 46656)
    assert numbers.percent(chance) == "66,5\xa0%"
    assert numbers.decimal(46656) == _("{rolls:,}", rolls=46656) == "46.656"
    assert numbers.show(chance) == "31031/46656 ≈ 66,5\xa0%"
    assert (numbers.round_percent(0.025), charts.plain(1234.5)) == ("2,5\xa0%", "1.234,5")
    assert plain_text(board.heat({"d4": chance})) == "66,5"
    assert "12,5\xa0%" in Distribution({1: 1, 2: 7})._repr_mimebundle_()["text/html"]
