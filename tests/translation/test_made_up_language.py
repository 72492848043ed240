"""In a language that has no Latin letters, any Latin word on a page has escaped the catalogue."""

import ast
import re
from functools import cache
from string import Formatter, ascii_letters

import pytest

from gamecore import high_noon, run_for_it, tournament
from gamecore.classroom.notebooks import KINDS, SHIPPED, Notebook, course
from gamecore.classroom.questions.exam import Exam
from gamecore.cli import main
from gamecore.core import language
from gamecore.core.language import speaking
from gamecore.hosts.site import pages
from gamecore.ui import classroom, lab, my_work, play
from gamecore.ui.classroom import class_page
from gamecore.ui.kit.pen import Pen
from gamecore.ui.lessons import loader, practice
from gamecore.ui.teacher import answer_key, make_tests, printable_sheets, worksheet_key
from gamecore.ui.teacher.sheets.chooser import catalogue
from gamecore.ui.teacher.sheets.exams import exam_pages, key_pages
from tests.translation.showing import texts_in_use, texts_of_lesson, texts_of_markup, texts_of_panel
from tests.translation.sources import ROOT
from tests.translation.wording import english_numbers
from tests.ui.classroom.test_panels import paste
from tests.ui.driving import on_show
from tests.ui.games.test_game_panel import SHORT, every_game, make_a_move
from tests.ui.tabs import School

CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))
IN_ANY_LANGUAGE = {"cm", "gamecore"}
# A personal code is the same in every language.
_LATIN_WORD = re.compile(r"(?<![\w-])[A-Za-z]*[a-z]{2}[A-Za-z]*(?!\w|-\w{4}\b)")


@cache
def made_up(template):
    def changed(text):
        parts = re.split(r"(%(?:\(\w+\))?[sr])", text.replace("×", "·").replace("÷", ":"))
        parts[::2] = [re.sub(r"(?<=[0-9])\.(?=[0-9])", ",", part) for part in parts[::2]]
        parts[::2] = [part.translate(CYRILLIC).replace("%", "\xa0%") for part in parts[::2]]
        return "".join(parts).replace("{", "{{").replace("}", "}}")

    return "".join(
        changed(text) + ("" if name is None else f"{{{name}{'!' + how if how else ''}:{form}}}")
        for text, name, form, how in Formatter().parse(template)
    ).replace(":}", "}")


class MadeUp:
    gettext = staticmethod(made_up)

    def pgettext(self, _sense, word):
        return made_up(word)

    def ngettext(self, one, many, count):
        return made_up(one if count == 1 else many)


@pytest.fixture(autouse=True, scope="module")
def in_place_of_german():
    """So it has German numbers. The lessons that are read in it must not reach other tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "_catalogue", lambda _language: MadeUp())
        loader.read.cache_clear()
        yield
    loader.read.cache_clear()


@pytest.fixture(autouse=True)
def painted(monkeypatch):
    """Speaks it, and yields the words drawn on canvases."""
    words, paint = [], Pen.text
    monkeypatch.setattr(Pen, "text", lambda pen, *a, **k: (words.append(a[0]), paint(pen, *a, **k)))
    with speaking("de"):
        yield words


@cache
def own_words(*numbers):
    """What these German lessons themselves say, or else all lessons, checks and skills."""
    numbers = numbers or course(kinds=KINDS)
    cells = [cell for number in numbers for cell in course(kinds=KINDS)[number][0].cells]
    cells += Notebook.read(SHIPPED / "de/play/invent_a_game.ipynb").cells
    said = [cell.source for cell in cells if cell.kind == "markdown"]
    for code in (cell.source for cell in cells if cell.kind == "code"):
        nodes = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant))
        said += [code.partition("\n")[0], *(str(node.value) for node in nodes)]
    return {*re.findall(r"\w+", " ".join(said).lower())}


def escaped(texts, allowed=()):
    texts = {*texts}
    assert any(re.search("[А-я]", text) for text in texts)
    known = {*IN_ANY_LANGUAGE, *allowed}
    return {
        found: text[:200]
        for text in texts
        for found in (*_LATIN_WORD.findall(text), *english_numbers(text))
        if found.lower() not in known
    }


def test_a_word_or_number_outside_the_catalogue_is_seen():
    said = language._("Lesson {number}", number=1.5)
    assert [*escaped([f"{said} of {0.25}"])] == ["of", "0.25"]


@every_game
@pytest.mark.parametrize("players", [2, 3])
def test_a_game_with_its_coach_review_and_options(game, players, painted):
    table = play(game.Rules(players=players, **SHORT[game]), seed=players, coach=True)
    texts = [*texts_of_panel(table)]
    for _move in range(300):
        if table.game.state.winners:
            break
        make_a_move(table)
        texts += texts_of_panel(table)
    assert table.game.state.winners
    assert escaped([*texts, *texts_in_use(table), *painted]) == {}


@every_game
def test_a_lab(game):
    assert escaped(texts_in_use(lab(game.Rules(**SHORT[game]), seed=1))) == {}


@pytest.mark.parametrize("number", course())
def test_a_lesson_with_its_keys(number, painted):
    keys = (texts_of_markup(make(number).body) for make in (answer_key, worksheet_key))
    texts = [*texts_of_lesson(number), *(text for key in keys for text in key), *painted]
    assert escaped(texts, own_words(number)) == {}


def test_what_is_printed():
    exam = Exam(loader.load(3).topics, 1, "secret")
    sheets = [*catalogue()["all-sheets"].pages]
    sheets += [page for lay_out in (exam_pages, key_pages) for page in lay_out(exam, (0,), "")]
    texts = (text for page in sheets for text in texts_of_markup(page))
    assert escaped(texts, own_words()) == {}


@pytest.mark.parametrize("make", [my_work, practice, make_tests, printable_sheets])
def test_another_page(make, tmp_path, monkeypatch):
    panel = School(tmp_path, monkeypatch).tab().open(make)
    assert escaped(texts_in_use(panel), own_words()) == {}


@pytest.mark.parametrize("number", [7, 9])
def test_the_teachers_pages_with_a_simulated_class(number, tmp_path, monkeypatch):
    school = School(tmp_path, monkeypatch)
    school.address = "http://192.0.2.7:8866"
    school.classes.current_or_first()
    tabs = [school.tab("laptop", "teacher") for _page in range(2)]
    hers, projector = tabs[0].open(classroom.class_progress), tabs[1].open(classroom.class_results)
    texts = []

    def control(panel, label):
        return next(w for w in on_show(panel) if getattr(w, "description", "") == made_up(label))

    control(hers, "Rehearse").value = number
    control(hers, "Try a simulated class").click()
    monkeypatch.setattr(class_page, "SKIPPED_SECONDS", 16 * class_page.SKIPPED_SECONDS)
    for is_first_half in (True, False):
        control(hers, "Skip ahead").click()
        for tab, panel in zip(tabs, (hers, projector), strict=True):
            tab.look()
            texts += texts_of_panel(panel)
        if is_first_half:
            control(hers, "Show the truth").value = True
    texts += [*texts_in_use(projector), *texts_in_use(hers)]
    # Class codes, folders, cut quotations, and prompts as they are stored: with plain spaces.
    not_wording = re.compile(rf"\w{{4}}-\w{{4}}-\w{{4}}|{re.escape(str(tmp_path))}\S*|\w+…| %")
    assert escaped((not_wording.sub("", text) for text in texts), own_words()) == {}


@pytest.mark.parametrize(
    ("make", "table"),
    [
        (classroom.real_dice, "augenzahl;anzahl\n1;9\n2;8\n3;7\n4;12\n5;11\n6;23"),
        (classroom.real_flicks, "abstand;versuche;treffer\n22,5;20;16\n40;20;11\n80;20;5"),
    ],
    ids=["dice", "flicks"],
)
def test_real_data(make, table):
    paste(panel := make(), table)
    assert escaped(texts_in_use(panel), re.findall("[a-z]+", table)) == {}


def test_what_the_python_notebooks_show():
    bots = {"A": run_for_it.BankAt(2), "B": run_for_it.BankAt(3)}
    shown = [
        tournament(run_for_it.Rules(target=30), bots, games=20, seed=1),
        run_for_it.Game(run_for_it.Rules(), seed=1).state,
        high_noon.Game(high_noon.Rules(), seed=1).state,
        run_for_it.opening_run(run_for_it.Rules()),
    ]
    html = (
        each._repr_html_()
        if hasattr(each, "_repr_html_")
        else each._repr_mimebundle_()["text/html"]
        for each in shown
    )
    assert escaped(re.sub("<[^>]*>", " ", each) for each in html) == {}


@pytest.mark.parametrize("command", [[], ["app"], ["copy"], ["site"]])
@pytest.mark.parametrize("asked", ["--help", "--colour", "--language"])
def test_the_command(command, asked, capsys):
    with pytest.raises(SystemExit):
        main([*command, "--language", "de", asked])
    said = re.sub(r"--[a-z-]+", "", "".join(capsys.readouterr()))
    assert escaped([said], [*command, "folder", "notebooks", "de", "en"]) == {}


def test_the_pages_templates_have_no_words_of_their_own():
    code = r"(?s)<(script|style).*?</\1>|\{([#%]).*?\2\}|\{\{.*?\}\}|<[^>]*>"
    templates = [path for path in (ROOT / "gamecore").rglob("*") if path.suffix in (".html", ".j2")]
    assert len(templates) > 5
    assert [
        word for path in templates for word in re.sub(code, " ", path.read_text()).split()
    ] == []
    assert escaped(pages._words().values(), ["cause", "percent", "done", "total", "number"]) == {}
