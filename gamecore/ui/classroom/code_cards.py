"""A card for each pupil with their personal code, to print and cut out."""

from collections.abc import Sequence

from gamecore.classroom.school.classes import SchoolClass
from gamecore.classroom.school.pupils import Pupil
from gamecore.core.language import _, current
from gamecore.drawing.markup import Markup, tag
from gamecore.drawing.output import file_link
from gamecore.ui.classroom.markbook import file_name

_PAGE = "display:grid;grid-template-columns:repeat(3,1fr);margin:0;font:10pt/1.3 sans-serif"
_CARD = "padding:3mm 4mm;border:1px dashed #888;break-inside:avoid;overflow-wrap:anywhere"
_CODE = "font:bold 18pt monospace"


def cards_link(school_class: SchoolClass, pupils: Sequence[Pupil], class_code: bool) -> Markup:
    def card(pupil: Pupil) -> Markup:
        lines = [
            tag("b", pupil.label or pupil.called),
            " · ".join(filter(None, [school_class.name, pupil.label and pupil.called])),
            _("Class code: {code}", code=school_class.code) if class_code else "",
            _("Your secret personal code:"),
            tag("span", pupil.code, style=_CODE),
        ]
        return tag("div", (tag("div", line) for line in lines if line), style=_CARD)

    head = tag("head", tag("meta", charset="utf-8"), tag("title", school_class.called))
    page = tag("html", head, tag("body", map(card, pupils), style=_PAGE), lang=current())
    name = file_name(_("cards"), school_class) + ".html"
    return file_link(
        _("Download cards to print"), name, "text/html", f"<!doctype html>{page}".encode()
    )
