"""In the tree, the grid, the table and the Venn diagram, tapping outcomes makes an event."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamecore.core.language import _
from gamecore.drawing.markup import Child
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.probability.experiment import Outcome
from gamecore.ui.figures.view import View

Events = Mapping[str, Any]
"""A menu of events by name. Each is a function of an outcome, or a list of outcomes."""


def picked_event(
    view: View, outcomes: Sequence[Outcome], events: Mapping[str, Sequence[Outcome]]
) -> tuple[Child, list[Outcome]]:
    """The event's heading and its outcomes. A tap changes whichever is on show into one's own."""
    own, mine = view.kept("own event", set[Outcome]), _("My own event")
    names = [*dict.fromkeys([*events, mine])]
    options, panel = [(name, name) for name in names], view.panel
    menu = events and view.control(
        lambda: panel.dropdown(_("Light up"), options, names[0], view.redraw), first=True
    )
    name = menu.value if menu else mine
    lit = {*events.get(name, own)}
    tapped, is_cleared = view.tapped(), view.pressed(_("Clear"))
    if tapped or is_cleared:
        lit ^= lit if is_cleared else {o for at, o in enumerate(outcomes) if str(at) == tapped}
        own.clear()
        own |= lit
        name = mine
        if menu:
            with panel.quietly():
                menu.value = mine
    how = note(_("Tap a part of the picture to add it to the event, or to take it out."))
    return (heading(name), how), [outcome for outcome in outcomes if outcome in lit]
