"""The project's brief, report frame and rubric, which are cells of the workbench's notebook."""

from gamecore.classroom.notebooks import SHIPPED, Notebook, working_folder
from gamecore.core.language import _, current, in_language
from gamecore.drawing.markdown import from_markdown
from gamecore.drawing.markup import tag
from gamecore.ui.teacher.sheets.paper import Printout, fields

NOTEBOOK = "play/invent_a_game.ipynb"
SHEET_TAG, TO_WRITE_ON_TAG = "sheet", "to-write-on"


def project_sheets() -> Printout | None:
    """A page for each tagged cell, so that a teacher changes them as she would any text."""
    paths = (folder / in_language(NOTEBOOK, current()) for folder in (working_folder(), SHIPPED))
    path = next((each for each in paths if each.is_file()), None)
    pages = [
        tag(
            "div",
            fields(_("Name"), _("Date")),
            from_markdown(cell.source),
            class_="project report" if TO_WRITE_ON_TAG in cell.tags else "project",
        )
        for cell in (Notebook.read(path).cells if path else ())
        if SHEET_TAG in cell.tags
    ]
    return Printout("project", _("Project: invent a game"), pages) if pages else None
