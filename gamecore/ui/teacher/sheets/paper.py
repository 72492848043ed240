"""A4 pages as one HTML file that needs nothing else, and the blanks that sheets are made of."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gamecore.core.errors import OptionError, shown
from gamecore.core.language import ORIGINAL, _, current
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.output import file_link
from gamecore.drawing.typeset import table

MAX_HEADING = 80
_STYLE = Markup(Path(__file__).with_name("paper.style").read_text(encoding="utf-8"))


@dataclass(frozen=True, repr=False)
class Printout:
    """In a notebook it shows as a download link. `html` is the whole file."""

    name: str
    title: str
    pages: Sequence[Markup]
    heading: str = ""
    """The user's line at the top of every page."""

    def __post_init__(self) -> None:
        if len(self.heading) > MAX_HEADING:
            given = shown(self.heading)
            raise OptionError(
                _(
                    "A heading must be text of at most {limit} characters, not {given}.",
                    limit=MAX_HEADING,
                    given=given,
                )
            )

    @property
    def html(self) -> str:
        button = tag("button", _("Print"), onclick="print()")
        advice = _("Choose A4 paper. To get a PDF, choose “Save as PDF” as the printer.")
        return self.document(tag("div", button, advice, class_="toolbar"))

    def document(self, toolbar: Child = None) -> str:
        """A plain `str`: shown as markup, its styles would spill into the notebook."""
        heading = tag("div", self.heading, class_="heading")
        pages = (tag("section", heading, page, class_="page") for page in self.pages)
        head = (Markup('<meta charset="utf-8">'), tag("title", self.title), tag("style", _STYLE))
        body = tag("body", toolbar, tag("main", pages))
        return "<!doctype html>" + tag("html", tag("head", head), body, lang=current())

    def link(self, words: str = "") -> Markup:
        content, words = self.html.encode(errors="replace"), words or _("Download to print")
        # `name` is an English key, so another language's file is called after the title.
        name = self.name if current() == ORIGINAL else "-".join(re.findall(r"\w+", self.title))
        return file_link(words, f"{name}.html", "text/html", content, "gc-ready")

    def preview(self) -> Markup:
        look = "width:100%;height:560px;border:1px solid #888;border-radius:8px"
        return tag(
            "iframe",
            style=look,
            srcdoc=self.document(),
            title=_("Preview of the sheets"),
            sandbox="",
        )

    def __repr__(self) -> str:
        return self.title

    def _repr_html_(self) -> str:
        return self.link()


def form(headings: Sequence[Child], rows: Iterable[Sequence[Child]], style: str = "") -> Markup:
    """A table to write in."""
    return table(headings, (row or [None] for row in rows), class_=f"form {style}")


def boxes(label: Child, count: int) -> Markup:
    return table((), [[label, *[None] * count]], class_="form boxes", style=f"--boxes:{count}")


def fields(*labels: str) -> Markup:
    return tag("div", (tag("span", label) for label in labels), class_="fields")


def titled(title: str, note: Child, *content: Child) -> Markup:
    return join(tag("h1", title), tag("p", note), content)
