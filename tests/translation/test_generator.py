"""The generator of translated notebooks, on a small project in a language that we do not have."""

import io
import json

import nbformat
import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.translation.generator.notebooks import Translation
from tests.translation.sources import NOTEBOOK_CATALOGUES

PAGE = "play/page.ipynb"
SET_UP = """from gamecore import use_language

use_language("en")
lesson = Option = Fraction = n = 1"""


class Project:
    def __init__(self, root):
        self.root, self.po = root, root / NOTEBOOK_CATALOGUES / "fr.po"
        self.po.parent.mkdir(parents=True)
        self.list_as_code("")

    def list_as_code(self, lines):
        (self.root / NOTEBOOK_CATALOGUES / "code.toml").write_text(lines, encoding="utf-8")

    def write(self, *code, prose=None, name=PAGE):
        cells = [new_code_cell(source, id=f"c{at}") for at, source in enumerate((SET_UP, *code))]
        cells += [new_markdown_cell(prose, id="prose")] if prose else []
        (path := self.root / "notebooks" / name).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(new_notebook(cells=cells), path)

    def translate(self, messages):
        """A key is the English, or a context and the English."""
        catalogue = Catalog("fr")
        for key, french in messages.items():
            context, english = key if isinstance(key, tuple) else (None, key)
            catalogue.add(english, french, context=context)
        with self.po.open("wb") as file:
            write_po(file, catalogue)

    def generate(self):
        (translation := Translation("fr", self.root)).save()
        return translation

    def entries(self):
        return {each.id: each for each in read_po(io.BytesIO(self.po.read_bytes())) if each.id}

    def french(self):
        """The cells after the first."""
        assert self.generate().faults == {}
        first, *cells = nbformat.read(self.root / "notebooks/fr" / PAGE, 4).cells
        assert 'use_language("fr")' in first.source
        return [cell.source for cell in cells]

    def fault(self):
        [fault] = self.generate().faults[PAGE]
        assert not (self.root / "notebooks/fr" / PAGE).exists()
        return fault


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def value_of(source):
    exec(source, names := {"n": 2})
    return names["said"]


def test_the_messages_are_paragraphs_comments_and_whole_strings(project):
    code = """
# One comment
# on two lines
lesson.explore("a", "Roll " f"{n:.1f} {{times}} " 'now', "hit", f"{'so' if n else 'but'}")  # Beside
lesson.play("Go", {"a": 1, "yes": Option(n), "Rolls": 2}, Fraction("0.1"), "d4 e5", f"{n}/6", " × ")
lesson.ask("why", id="why-not")
import os  # noqa
"""
    card = '<div style="margin:0">\n<img src="pictures/a.svg" alt="A die"><b>Bold</b> 7\n</div>'
    project.write(code, prose=f"# Title\n\n- one\n- two\n\n---\n\n{card}")
    assert project.fault().startswith("Empty or fuzzy: 14,")
    assert [*project.entries()] == [
        *("One comment\non two lines", "Roll {n:.1f} {{times}} now", "hit", "so", "but", "Beside"),
        *("Go", "Rolls", " × ", "why", "# Title", "- one\n- two", "A die", "Bold"),
    ]


def test_markdown_keeps_its_markup_and_finds_the_pictures(project):
    project.write(prose='Die ![](../pictures/a.svg)\n\n<div><img src="pictures/a.svg">\nDie </div>')
    project.translate({"Die ![](../pictures/a.svg)": "Dé ![](../pictures/a.svg)", "Die": "Dé"})
    assert project.french() == [
        'Dé ![](../../pictures/a.svg)\n\n<div><img src="../pictures/a.svg">\nDé </div>'
    ]


def test_any_wording_gives_code_that_ruff_accepts_and_that_says_it(project):
    odd = 'l\'un dit "oui" \\frac 66{,}5\xa0%\n\tà """ ' * 9
    doubled = odd.replace("{", "{{").replace("}", "}}")
    project.write(
        'said = "Plain"',
        'said = f"Say {n:.1f}, {{later}}"',
        'said = {"Key": f"Value {n}"}',
        """said = f'So {"it" if n else "x"} {f"{n} times"}'""",
        'def f():\n    """Doc"""\n\n\nsaid = " ".join(f.__doc__.split())',
        'said = rf"\\sum {n=}"',
    )
    project.translate(
        {
            "Plain": odd,
            "Say {n:.1f}, {{later}}": "{{later}}" + doubled + "{{{n:.1f}}}",
            "Key": (key := "une clé bien longue " * 4),
            "Value {n}": doubled + "{n}",
            """So {"it" if n else "x"} {f"{n} times"}""": """{f"{n} times"}"{"it" if n else "x"}""",
            "it": "{ç\xa0a}",
            "x": "x",
            "{n} times": "{n} fois",
            "Doc": odd,
            "\\sum {n=}": "\\prod {n=}",
        }
    )
    assert [*map(value_of, project.french())] == [
        odd,
        "{later}" + odd + "{2.0}",
        {key: odd + "2"},
        '2 fois"{ç\xa0a}',
        " ".join(odd.split()),
        "\\prod n=2",
    ]


def test_a_long_comment_is_wrapped_and_leaves_its_line(project):
    project.write("if n:\n    # Alone\n    m = 1  # Beside\n    k = 2  # Short")
    project.translate({"Alone": "seul " * 20 + "\nfin", "Beside": "ici " * 23, "Short": "Bref"})
    assert project.french()[0].splitlines() == [
        "if n:",
        "    #" + " seul" * 19,
        "    # seul",
        "    # fin",
        "    #" + " ici" * 23,
        "    m = 1",
        "    k = 2  # Bref",
    ]


@pytest.mark.parametrize(
    ("code", "english", "french", "said"),
    [
        ('f"At {n:.1f}"', "At {n:.1f}", "À {n:.2f}", "lacks {n:.1f}, and has {n:.2f} instead"),
        ('f"At {n}"', "At {n}", "À deux", "lacks {n}."),
        ('f"At {n}"', "At {n}", "À {n}{,}5", "has {,}, which the English has not. Double a brace"),
        ('f"At {n}"', "At {n}", "À {n} }", "has a lone brace"),
        ('f"{n} of {{tries}}"', "{n} of {{tries}}", "{n} de {tries}", "lacks {{tries}}"),
        ('"Of {tries}"', "Of {tries}", "De {essais}", "lacks {tries}, and has {essais} instead"),
        ("f\"{'one' * n}\"", "one", "l'un", "no straight quote"),
        ('{"One": 1, "1": 2}', "One", "1", "Ruff says: Dictionary key literal"),
    ],
)
def test_a_translation_that_would_break_the_code_is_refused(project, code, english, french, said):
    project.write(f"said = {code}")
    project.translate({english: french})
    assert said in (fault := project.fault())
    assert fault.startswith("Cell c1: ")
    assert project.entries()[english].string == french


@pytest.mark.parametrize(
    ("code", "said"),
    [("%time n", "Line 1 is not Python"), ('m = ("1"  # Why\n"2")', "between the pieces")],
)
def test_a_cell_that_cannot_be_translated_is_named(project, code, said):
    project.write(code)
    assert said in project.fault()


def test_a_notebook_must_set_its_language(project):
    project.write()
    path = project.root / "notebooks" / PAGE
    path.write_text(path.read_text().replace("use_language", "play"))
    assert 'must call use_language("en")' in project.generate().faults[PAGE][-1]


def test_the_narrowest_context_wins_and_listed_code_stays(project):
    project.write('["hit"]', '["hit", "hit"]', '["hit"]')
    project.list_as_code(f'"{PAGE}#c3" = ["hit"]')
    contexts = {PAGE: "page", f"{PAGE}#c2": "cell", f"{PAGE}#c2#2": "second"}
    project.translate({"hit": "any", **{(key, "hit"): word for key, word in contexts.items()}})
    assert project.french() == ['["page"]', '["cell", "second"]', '["hit"]']


def test_a_reworded_sentence_keeps_a_draft_and_its_notebook_waits(project):
    project.write(prose="Roll the two dice.")
    project.translate({"Roll the two dice.": "Lance les deux dés."})
    assert project.french() == ["Lance les deux dés."]
    before = (saved := project.root / "notebooks/fr" / PAGE).read_bytes()
    project.write(prose="Roll the six dice.")
    for _run in range(2):
        assert "Empty or fuzzy: 1" in project.generate().faults[PAGE][0]
        [entry] = project.entries().values()
        assert (entry.id, entry.string) == ("Roll the six dice.", "Lance les deux dés.")
        assert entry.auto_comments == ["The English was: Roll the two dice."]
    assert saved.read_bytes() == before


def test_only_what_has_changed_is_run_again_and_a_lessons_guide_with_it(project):
    def run(translation):
        for name in (names := translation.not_run()):
            path = translation.tree / name
            notebook = json.loads(path.read_bytes())
            notebook["metadata"]["kernelspec"] = {"name": "python3"}
            notebook["cells"][0]["execution_count"] = 1
            path.write_text(json.dumps(notebook))
        return names

    project.write("lesson = Lesson(1)  # noqa", name="lessons/one.ipynb")
    for number in (1, 10):
        project.write(name=f"teacher/guide_{number}_.ipynb")
    assert len(project.generate().not_run()) == 3
    assert len(run(project.generate())) == 3
    assert run(project.generate()) == []
    project.write("lesson = Lesson(1, True)  # noqa", name="lessons/one.ipynb")
    assert Translation("fr", project.root).outdated() == ["lessons/one.ipynb"]
    assert run(project.generate()) == ["lessons/one.ipynb", "teacher/guide_1_.ipynb"]


@pytest.mark.parametrize(
    ("saved", "is_kept"),
    [
        ('m = [\n    "Dé",\n    1_000,\n]\n\nk = m  # 1', True),
        ('m = ["Die", 1_000]\n\nk = m  # 1', False),
        ('m = ["Dé", 1000]\n\nk = m  # 1', False),
        ('m = ["Dé", 1_000]\nk = m  # 1', False),
        ('m = ["Dé", 1_000]\n\nk = m  # 2', False),
        ("m = [", False),
    ],
)
def test_a_saved_cell_may_differ_in_its_line_breaks_alone(project, saved, is_kept):
    project.write(saved, name=f"fr/{PAGE}")
    project.write(english := 'm = ["Die", 1_000]\n\nk = m  # 1')
    project.translate({"Die": "Dé"})
    assert project.french() == [saved if is_kept else english.replace("Die", "Dé")]


def test_a_notebook_without_an_original_is_named_and_left(project):
    project.write()
    project.write(name="fr/play/gone.ipynb")
    project.translate({})
    assert [*project.generate().faults] == ["play/gone.ipynb"]
    assert (project.root / "notebooks/fr/play/gone.ipynb").exists()
