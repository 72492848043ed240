"""The teacher's list of a class's pupils: their labels and codes, and what she can do with each."""

from functools import partial

import ipywidgets

from gamecore.classroom.school.class_list import add_list
from gamecore.classroom.school.classes import Classes, SchoolClass, checked_name
from gamecore.classroom.school.pupils import Pupil
from gamecore.core.errors import GameError
from gamecore.core.language import _, ngettext
from gamecore.drawing.markup import tag
from gamecore.drawing.typeset import note, table
from gamecore.ui.classroom.code_cards import cards_link
from gamecore.ui.classroom.markbook import by_label
from gamecore.ui.kit.confirming import Confirming
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, row, set_visible


class PupilAdmin(Box):
    def __init__(self, panel: Panel, classes: Classes, changed: Action, has_server: bool) -> None:
        self._panel, self._pupils, self._has_server = panel, classes.pupils, has_server
        self._says = says = Confirming(panel, changed)
        self._class_key, self._lesson, self._drawn = "", 0, object()
        self._listed: dict[str, Pupil] = {}
        self._who = panel.dropdown(_("Pupil"), [("", "")], "", self._turn)
        self._label, self._code, self._list = panel.text_box(_("Label")), Html(live=True), Html()
        self._label.add_class("gc-long")
        self._passes = panel.checkbox("", False, partial(says.do, self._let_pass))
        self._to = panel.dropdown(_("Move to"), [("", "")], "", says.say)
        self._twin = panel.dropdown(_("Is the same pupil as"), [("", "")], "", says.say)
        self._moving = row(
            self._to, panel.button(_("Move this pupil"), partial(says.do, self._move))
        )
        label = panel.button(_("Save the label"), partial(says.do, self._name), style="gc-submit")
        self._one = column(
            row(self._who, self._code, panel.button(_("New code"), partial(says.do, self._renew))),
            row(self._label, label),
            self._passes,
            self._moving,
            row(self._twin, panel.button(_("Merge…"), self._ask_to_merge)),
            row(panel.button(_("Remove this pupil…"), self._ask_to_remove)),
            style="gc-card",
        )
        self._pasted = ipywidgets.Textarea(description=_("One pupil on each line"), rows=5)
        how = _(
            "Each name becomes a pupil with a personal code, so hand out the cards. Pupils who "
            "have joined already need only a label."
        )
        add = panel.button(_("Add these pupils"), partial(says.do, self._add_list))
        pasting = panel.fold(_("Paste a class list"), self._pasted, row(add), Html(note(how)))
        super().__init__(self._one, pasting, says, self._list, style="gc-column")

    def draw(self, groups: list[SchoolClass], members: list[Pupil], lesson: int) -> None:
        """The first class is the one on show, and `lesson` is 0 if nobody can be held."""
        classes = [(each.called, each.key, each.code) for each in groups]
        if self._drawn == (state := (classes, members, lesson)):
            return
        self._drawn, self._class_key, self._lesson = state, groups[0].key, lesson
        self._says.withdraw()
        members, before = sorted(members, key=by_label), self._who.value
        self._listed = {each.key: each for each in [*members, *self._pupils.without_class()]}
        outside = _("{name}, in no class")
        options = [
            (each.for_teacher if each.class_key else outside.format(name=each.for_teacher), key)
            for key, each in self._listed.items()
        ]
        nothing = (_("Choose…"), "")
        self._panel.offer(self._who, options or [nothing])
        self._panel.offer(self._twin, [nothing, *options[: len(members)]])
        self._panel.offer(self._to, [nothing, *sorted((name, key) for name, key, __ in classes)])
        set_visible(self._one, bool(options))
        self._turn() if self._who.value != before else self._draw_pupil()
        rows = ((each.label, each.called, tag("code", each.code)) for each in members)
        listed = table((_("Label"), _("Made-up name"), _("Personal code")), rows)
        self._list.set(
            tag("p", cards_link(groups[0], members, self._has_server)) if members else None,
            tag("details", tag("summary", _("Show all codes")), listed) if members else None,
        )

    @property
    def _pupil(self) -> Pupil:
        return self._listed[self._who.value]

    def _turn(self) -> None:
        self._says.say()
        self._to.value = self._twin.value = ""
        self._label.value = self._pupil.label if self._listed else ""
        self._draw_pupil()

    def _draw_pupil(self) -> None:
        if not self._listed:
            return
        self._code.set(tag("code", self._pupil.code))
        self._passes.description = _("May pass the holds in this lesson")
        with self._panel.quietly():
            self._passes.value = self._lesson in self._pupil.passes
        set_visible(self._passes, bool(self._lesson))

    def _name(self) -> None:
        """Then on to the next pupil without a label, so that she can go round the room."""
        named = self._pupils.change(self._pupil.key, label=checked_name(self._label.value))
        others = (p for p in self._listed.values() if p.class_key and p.key != named.key)
        self._who.value = next((p.key for p in others if not p.label), named.key)

    def _renew(self) -> str:
        pupil = self._pupils.renew_code(self._pupil.key)
        return _("{name} has a new code. The old one opens nothing.", name=pupil.for_teacher)

    def _let_pass(self) -> None:
        passes = {*self._pupil.passes} - {self._lesson}
        passes |= {self._lesson} if self._passes.value else set()
        self._pupils.change(self._pupil.key, passes=tuple(sorted(passes)))

    def _move(self) -> str:
        if not self._to.value:
            raise GameError(_("Choose the class first."))
        moved = self._pupils.move(self._pupil.key, self._to.value)
        said = _(
            "{name} is now in {class_name}, with all their work. Their personal code stays, "
            "but a card that they have shows the old class code."
        )
        return said.format(name=moved.for_teacher, class_name=self._to.label)

    def _ask_to_merge(self) -> None:
        if self._twin.value in ("", self._pupil.key):
            self._says.say(_("Choose the other pupil first."))
            return
        heir = self._listed[self._twin.value]
        question = _(
            "All the work of {name} goes to {other}, whose name and code stay. It cannot be undone."
        ).format(name=self._pupil.for_teacher, other=heir.for_teacher)
        merge = partial(self._pupils.merge, self._pupil.key, heir.key)
        self._says.ask(question, _("Yes, merge them"), merge)

    def _ask_to_remove(self) -> None:
        question = _(
            "This deletes {name} with all their work, from the backups too. It cannot be undone."
        ).format(name=self._pupil.for_teacher)
        remove = partial(self._pupils.remove, [self._pupil.key])
        self._says.ask(question, _("Yes, delete for good"), remove)

    def _add_list(self) -> str:
        added = add_list(self._pupils, self._class_key, self._pasted.value)
        self._pasted.value = ""
        said = ngettext("{count} pupil was added.", "{count} pupils were added.", len(added))
        return f"{said} {' · '.join(each.label for each in added)}"
