"""The manual's links, examples and pictures, and that each reader finds their pages."""

import ast
import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
READERS = ["teaching", "python", "administration", "development"]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
TEACHERS = [DOCS / "teaching.md", DOCS / "deutsch.md", *sorted(DOCS.glob("teaching/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", text_of(page))


def links_of(page):
    """Each as the file that it leads to, and the anchor in it."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_of([page for page in PAGES if ">>> " in text_of(page)])
def test_its_examples_run(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@each_of(PAGES)
def test_its_links_lead_to_a_file_and_a_heading(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


@pytest.mark.parametrize("reader", READERS)
def test_a_readers_first_page_leads_to_all_of_theirs_without_a_detour(reader):
    unseen, reached = set((DOCS / reader).glob("*.md")), [DOCS / f"{reader}.md"]
    for page in reached:
        found = unseen & {target for target, _ in links_of(page)}
        unseen -= found
        reached += found
    assert unseen == set()


def test_the_readme_leads_to_every_first_page():
    assert set(DOCS.glob("*.md")) <= {target for target, _ in links_of(ROOT / "README.md")}


@each_of(TEACHERS)
def test_a_teachers_page_holds_no_code(page):
    words = re.sub(r"\]\([^)]*\)", "]", text_of(page))
    code = r"`|>>>|\b(?:pip|python3|gamecore) (?:install|app|site|copy|-)|\b[a-z]+_[a-z]+|\.ipynb"
    assert re.findall(f".*(?:{code}).*", words) == []


def test_each_picture_is_shown_and_described():
    shown = {
        (page.parent / path).resolve()
        for page in PAGES
        for path in re.findall(r"!\[[^\]]+\]\(([^)]+)\)", text_of(page))
    }
    assert shown == set((DOCS / "pictures").iterdir())


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("gamecore/**/*.*"), *ROOT.glob(".github/**/*.yml"), *DOCS.rglob("*.py")]
    named = {
        name.decode()
        for source in sources
        if source.is_file() and source.suffix != ".pyc"
        for name in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md", source.read_bytes())
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_hubs_settings_import_only_what_its_page_shows():
    settings = ast.parse(text_of(DOCS / "administration/jupyterhub_config.py"))
    imported = [
        name
        for node in settings.body
        if isinstance(node, ast.ImportFrom) and node.module.startswith("gamecore")
        for name in (node.module, *(alias.name for alias in node.names))
    ]
    page = text_of(DOCS / "administration/jupyterhub.md")
    assert imported
    assert [name for name in imported if f"`{name}" not in page] == []
