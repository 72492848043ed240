"""Where the teacher picks the class for a lesson, and adds, names and deletes classes."""

from collections.abc import Callable
from functools import partial

from gamecore.classroom.school.classes import Classes, SchoolClass
from gamecore.classroom.storage.folder import FolderStore
from gamecore.core.errors import GameError
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import fill, note
from gamecore.ui.kit.confirming import CHANGED, Confirming
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, column, discard, row, set_style, set_visible

NO_CLASS = "none"


class ClassPicker(Box):
    def __init__(
        self, panel: Panel, classes: Classes, pick: Callable[[str], None], changed: Action
    ) -> None:
        self._panel, self._classes, self._pick = panel, classes, pick
        self._says = Confirming(panel, changed)
        self._menu = panel.dropdown(_("Class"), [("", "")], "", lambda: pick(self._menu.value))
        self._question, self._choices = Html(heading(_("Which class is it?"))), row()
        self._own_name = panel.text_box(_("Name of this class"), placeholder=_("7a"))
        rename = panel.button(_("Name it"), partial(self._says.do, self._rename), style="gc-submit")
        self._naming = row(self._own_name, rename)
        self._new_name = panel.text_box(_("Name of the new class"), placeholder=_("7b"))
        add = panel.button(_("Begin it"), partial(self._says.do, self._add), style="gc-submit")
        new = panel.fold(_("A new class"), row(self._new_name, add))
        self._drawn: object = None
        parts = self._question, self._choices, row(self._menu, self._naming, new), self._says
        super().__init__(*parts, style="gc-column gc-picker")

    def draw(self, groups: list[SchoolClass], must_pick: bool) -> None:
        """The first is the one on show."""
        options = sorted((each.called, each.key) for each in groups)
        if self._drawn == (state := (options, groups[0].key, must_pick)):
            return
        self._drawn, old = state, self._choices.children
        self._panel.offer(self._menu, options, groups[0].key)
        self._choices.children = [
            self._panel.button(name, partial(self._pick, key), style="gc-primary")
            for name, key in (options if must_pick else ())
        ]
        for button in old:
            discard(button)
        set_style(self, "gc-card", must_pick)
        set_visible(self._question, must_pick)
        set_visible(self._naming, not groups[0].name)

    def _rename(self) -> None:
        self._classes.rename(self._menu.value, self._own_name.value)
        self._own_name.value = ""

    def _add(self) -> None:
        if not self._new_name.value.strip():
            raise GameError(_("Type a name for the class first."))
        self._pick(self._classes.add(self._new_name.value).key)
        self._new_name.value = ""


class ClassAdmin(Box):
    def __init__(self, panel: Panel, classes: Classes, changed: Action, has_server: bool) -> None:
        self._panel, self._classes, self._key = panel, classes, ""
        self._says = says = Confirming(panel, changed)
        self._name, self._code = panel.text_box(_("Name")), Html()
        rename = partial(says.do, lambda: classes.rename(self._key, self._name.value))
        renew = partial(says.do, lambda: classes.renew_code(self._key))
        code = row(self._code, panel.button(_("New class code"), renew))
        set_visible(code, has_server)
        self._which = panel.dropdown(_("Delete"), [("", "")], "", says.say)
        kept = _(
            "Kept for each pupil: a made-up name, your label, what they typed and chose, and their "
            "games, layouts and tables. For each class: the codes and tables that you added."
        )
        folder = classes.store.folder if isinstance(classes.store, FolderStore) else None
        where = _("The folder is {folder}.", folder=folder) if folder else ""
        super().__init__(
            column(row(self._name, panel.button(_("Rename"), rename, style="gc-submit")), code),
            row(self._which, panel.button(_("Delete with all its work…"), self._ask)),
            says,
            Html(note(kept, " ", where)),
            style="gc-column",
        )

    def draw(self, groups: list[SchoolClass]) -> None:
        if self._key != groups[0].key:
            self._key, self._name.value = groups[0].key, groups[0].name
            self._says.say()
        self._code.set(fill(_("Class code: {code}"), code=tag("code", groups[0].code)))
        options = [(_("Choose…"), ""), *sorted((each.called, each.key) for each in groups)]
        if self._classes.pupils.without_class():
            options.append((_("Everybody who is in no class"), NO_CLASS))
        self._panel.offer(self._which, options)

    def _ask(self) -> None:
        if not (key := self._which.value):
            self._says.say(_("Choose the class first."))
            return
        pupils = self._classes.pupils
        doomed = pupils.without_class() if key == NO_CLASS else pupils.of_class(key)
        question = _(
            "This deletes “{title}”, with its pupils ({pupils}) and all their work, from the "
            "backups too. It cannot be undone, so export it first."
        ).format(title=self._which.label, pupils=len(doomed))

        def delete() -> None:
            with self._classes.store.transaction():
                if key == NO_CLASS:
                    pupils.remove([each.key for each in pupils.without_class() if each in doomed])
                elif pupils.of_class(key) == doomed:
                    self._classes.delete(key)
                else:
                    raise GameError(_(CHANGED))

        self._says.ask(question, _("Yes, delete for good"), delete)
