"""The start page's panel: whose device this is, and how far they have come."""

from gamecore.classroom.notebooks import titles
from gamecore.classroom.school.progress import progress
from gamecore.core.language import _
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html
from gamecore.ui.session.page_session import page_session
from gamecore.ui.session.pupil_prompt import add_pupil_prompt


def my_work() -> Panel:
    """The pupil's made-up name, and how far they are in each lesson."""
    panel, lines, here = Panel(_("My work")), Html(), page_session()
    named = titles()
    known: object = None

    def draw() -> None:
        nonlocal known
        if not (here and (pupil := here.pupil)):
            return
        if known != (known := (pupil, here.store.listing(pupil.key))):
            lines.set(progress(here.store, pupil, named, lambda _number, title: title))

    panel.show(lines)
    add_pupil_prompt(panel, "top")
    panel.guard(draw, by_user=False)()
    if here:
        here.follow(panel, panel.guard(draw, by_user=False))
    return panel
