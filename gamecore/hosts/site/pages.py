"""A notebook as a page of the site: its text at once, and a place for what each cell will show."""

import json
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import jinja2
import mistune
from latex2mathml.converter import convert

from gamecore.classroom.notebooks import DECLARATION, Cell, Notebook, cells_of
from gamecore.core.language import _, current, in_language, languages, speaking, split_language
from gamecore.hosts.course.handout import (
    CLASS_PAGES,
    LAB_ONLY_TAG,
    START_PAGE,
    TEACHERS_GUIDE,
    is_start_page,
    translations,
)
from gamecore.hosts.site.lite import WEB

PYTHON_FOLDER = "python/"
SIGN_IN_PAGE = "gamecore-sign-in.html"
"""The page on which the lab has a pupil sign in."""
_SIGN_IN_CELL = "import gamecore.ui; gamecore.use_language({!r}); gamecore.ui.my_work()"
_LINK = re.compile(r"""(\]\(<?|href=["'])([^)"<>#:]+?\.ipynb)""")
_FORMULA = re.compile(r"(`+).*?\1|\$\$(.+?)\$\$|(?<![\\$\w])\$(?!\s)([^$\n]+?)(?<!\s)\$", re.DOTALL)
_STEP = re.compile(r"\.(predict|play|pool|reveal|explore|ask|(exit_)?question|finish)\b")
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(WEB), autoescape=True)


def page_of(name: str) -> str | None:
    """A notebook that is all about its code has no page: it opens in the lab."""
    if split_language(name)[1].startswith(PYTHON_FOLDER) or not name.endswith(".ipynb"):
        return None
    return f"{name.removesuffix('.ipynb')}.html"


def all_pages(files: Mapping[str, bytes], site: dict[str, Any]) -> Iterator[tuple[str, bytes]]:
    """Each with its name. The front page is the start page in the language of the build."""
    for name in files:
        if page := page_of(name):
            yield page, render(name, files, site)
    yield "index.html", render(in_language(START_PAGE, current()), files, site, at_root=True)
    for language in languages():
        with speaking(language):
            title = Cell(0, "markdown", "# " + _("Your Python notebooks"), ())
            cells = title, Cell(1, "code", _SIGN_IN_CELL.format(language), ())
            sign_in = Notebook(Path(page := in_language(SIGN_IN_PAGE, language)), cells)
            html = _render(sign_in, {}, site | {"isSignIn": True}, None)
        yield page, html


def render(
    name: str, others: Mapping[str, bytes], site: dict[str, Any], *, at_root: bool = False
) -> bytes:
    """`others` are the site's notebooks, and `site` is what page.js needs to know."""
    notebook = Notebook(Path(name), cells_of(json.loads(others[name])))
    with speaking(notebook.language):
        return _render(notebook, others, site, page_of(name) if at_root else None)


def _render(
    notebook: Notebook, others: Mapping[str, bytes], site: dict[str, Any], base: str | None
) -> bytes:
    name = notebook.path.as_posix()
    root = "../" * name.count("/")
    cells = [cell for cell in notebook.cells if _is_shown(cell)]
    if any("python" in cell.tags for cell in notebook.cells):
        words = _("**[Work it out in Python]({link})**, for those who want more.")
        cells.append(Cell(0, "markdown", words.format(link=_in_lab(name, root)), ()))
    if is_start_page(name):
        cells.insert(-1, Cell(0, "markdown", _for_teachers(others), ()))
    shown = [
        {"html": _html(cell.source, name, root)}
        if cell.kind == "markdown"
        else {"number": cell.number}
        for cell in cells
    ]
    code = {cell.number: cell.source for cell in cells if cell.kind == "code"}
    is_lesson = any(map(DECLARATION.search, code.values()))
    return (
        _templates.get_template("page.html")
        .render(
            title=notebook.title,
            cells=shown,
            root=root,
            base=base,
            from_disk={each: speaking(each)(_from_disk)() for each in languages()},
            front=is_start_page(name),
            translations=[
                (code, called, f"{link.removesuffix('.ipynb')}.html")
                for code, called, link in translations(name, others.__contains__)
            ],
            steps=[number for number, source in code.items() if is_lesson and _STEP.search(source)],
            page={
                **site,
                "root": root,
                "language": current(),
                "folder": posixpath.dirname(name),
                "code": list(code.items()),
                "words": _words(),
            },
        )
        .encode()
    )


def _is_shown(cell: Cell) -> bool:
    leads_to_python = cell.kind == "markdown" and f'"{PYTHON_FOLDER}' in cell.source
    wanted = LAB_ONLY_TAG not in cell.tags or leads_to_python
    return wanted and cell.kind in ("markdown", "code") and bool(cell.source.strip())


def _for_teachers(others: Collection[str]) -> str:
    titles = _("the projector’s page"), _("how each pupil did"), _("guides and keys")
    pages = zip(titles, (*CLASS_PAGES, TEACHERS_GUIDE), strict=True)
    links = " · ".join(
        f"[{title}]({page})" for title, page in pages if in_language(page, current()) in others
    )
    return _("**For the teacher:** {links}", links=links) if links else ""


def _in_lab(name: str, root: str) -> str:
    return f"{root}lite/lab/index.html?path={quote(name)}"


def _html(markdown: str, name: str, root: str) -> str:
    def relink(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link[2])))
        page = page_of(target)
        return link[1] + (root + quote(page) if page else _in_lab(target, root))

    def set_aside(formula: re.Match[str]) -> str:
        if formula[1]:
            return formula[0]
        try:
            formulas.append(
                convert(formula[2] or formula[3], display="block" if formula[2] else "inline")
            )
        except Exception:  # It has no common base for what a slip in a formula raises.
            return formula[0]
        return f"\ue000{len(formulas) - 1}\ue000"

    formulas: list[str] = []
    source = _FORMULA.sub(set_aside, _LINK.sub(relink, markdown))
    html = str(mistune.create_markdown(renderer=_Renderer(escape=False), plugins=["table"])(source))
    return re.sub("\ue000([0-9]+)\ue000", lambda place: formulas[int(place[1])], html)


class _Renderer(mistune.HTMLRenderer):
    def heading(self, text: str, level: int, **attrs: Any) -> str:
        """With the anchor that Jupyter gives it."""
        anchor = re.sub('<[^>]*>|"', "", text).replace(" ", "-")
        return super().heading(text, level, id=anchor)


def _from_disk() -> str:
    """Shown in every language, since one zip of the site goes to all teachers."""
    return _(
        "The games and lessons cannot run from a folder on your computer. Copy the whole folder to "
        "a web space, such as your school’s, and open its address there."
    )


def _words() -> dict[str, str]:
    return {
        "loading": _("Loading Python: {percent}%. You can read on meanwhile."),
        "starting": _("Starting Python…"),
        "preparing": _("Getting ready: part {done} of {total}"),
        "working": _("Working…"),
        "slow": _("Nothing has arrived for a while. Check your connection, or reload this page."),
        "failed": _(
            "Python could not start. Check your connection and reload this page. If that does not "
            "help, try a newer browser, and show your teacher this: {cause}"
        ),
        "crashed": _(
            "Python has stopped. Reload this page to go on. If it stops again, show your teacher "
            "this: {cause}"
        ),
        "stops": _("This page stops early. Its notebook has a mistake in cell {number}: {cause}"),
        "unkept": _(
            "This browser cannot keep your work, so it is gone when you leave or reload this page. "
            "Download your answers before that."
        ),
        "waiting": _(
            "This browser cannot save your work just now. Its storage may be full. Keep this page "
            "open: it saves as soon as it can."
        ),
        "mayClear": _(
            "Your work is saved only in this browser, which may delete it after some days. "
            "Download what you want to keep or hand in."
        ),
        "scripts": _("This page needs JavaScript, which is switched off in this browser."),
        "back": _("Welcome back. Open a game or a lesson, and it will ask who you are."),
    }


def lab_words() -> dict[str, dict[str, str]]:
    """By language, since one lab opens the notebooks of all."""
    return {language: speaking(language)(_lab_words)() for language in languages()}


def _lab_words() -> dict[str, str]:
    return {key: _words()[key] for key in ("failed", "crashed", "mayClear", "waiting")} | {
        "signInPage": in_language(SIGN_IN_PAGE, current()),
        "who": _("Who is working here?"),
        "signIn": _("Sign in"),
        "notYou": _("Not you?"),
        "newer": _("This site has newer versions of notebooks that you have saved here: {names}."),
        "reset": _("Get them, and keep mine under another name"),
        "later": _("Keep mine"),
        "mine": _("mine"),
        "unkept": _("This browser cannot keep your work. Download your notebook before you leave."),
        "unsaved": _("Your changes to {name} could not be saved. Download it before you leave."),
        "download": _("Download this notebook"),
        "close": _("Close"),
        "tooMuch": _("This cell showed too much, so it was stopped. Is there a print in a loop?"),
        "restarted": _(
            "The cell did not stop, so Python was started again. Your code is still here. Run "
            "your cells again from the top."
        ),
    }
