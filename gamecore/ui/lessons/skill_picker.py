"""Boxes to tick for skills and lessons, with a menu of levels for each skill that is ticked."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

import ipywidgets

from gamecore.classroom.notebooks import LESSON, SKILL, course, titles
from gamecore.classroom.questions.picks import Picks
from gamecore.classroom.questions.variants import LEVELS, SKILLS
from gamecore.core.language import _
from gamecore.drawing.markup import tag
from gamecore.ui.kit.panel import Action, Panel
from gamecore.ui.kit.widgets import Box, Html, row, set_visible


def practice_titles() -> dict[int, str]:
    return titles(kinds=(SKILL, LESSON))


def levels_named(levels: tuple[int, ...]) -> str:
    if len(levels) == 1:
        return _("level {level}", level=levels[0])
    return _("levels {low} to {high}", low=levels[0], high=levels[-1])


def picks_named(picks: Picks, titles: Mapping[int, str]) -> str:
    names = ((titles.get(number, str(number)), levels) for number, levels in picks.items())
    return "; ".join(f"{name} ({levels_named(each)})" if each else name for name, each in names)


class SkillPicker(Box):
    def __init__(
        self, panel: Panel, titles: Mapping[int, str], picks: Picks, changed: Action = tuple
    ) -> None:
        self._panel, self._changed, self._at_first = panel, changed, picks
        self._rows = {
            n: row(panel.checkbox(title, n in picks, partial(self._ticked, n)), style="gc-skill")
            for n, title in titles.items()
        }
        self._menus: dict[int, ipywidgets.Dropdown] = {}
        for number in picks.keys() & titles.keys():
            self._offer_levels(number)
        # She may have added or deleted a skill since the titles were read.
        paths = {n: same[0].prose("path") for n, same in course(kinds=[SKILL]).items()}
        skills = list[ipywidgets.Widget]()
        for path, numbers in groupby((n for n in self._rows if n in SKILLS), paths.get):
            skills.append(Html(tag("p", tag("b", path or _("Further skills")))))
            skills += (self._rows[number] for number in numbers)
        lessons = [each for number, each in self._rows.items() if number not in SKILLS]
        fold = panel.fold(_("The lessons’ own questions"), *lessons)
        if not skills or any(number not in SKILLS for number in picks):
            fold.toggle()
        super().__init__(*skills, fold, style="gc-column gc-ticks")

    @property
    def picks(self) -> Picks:
        ticked = (number for number, each in self._rows.items() if each.children[0].value)
        return {n: self._menus[n].value if n in self._menus else () for n in sorted(ticked)}

    def _ticked(self, number: int) -> None:
        self._offer_levels(number)
        self._changed()

    def _offer_levels(self, number: int) -> None:
        """Each menu is made when it is first needed, or the page would be slow to appear."""
        line = self._rows[number]
        if number in SKILLS and number not in self._menus:
            spans = [(*LEVELS[low:high],) for high in (3, 2, 1) for low in range(high)]
            usual = self._at_first.get(number)
            options = [(levels_named(each), each) for each in spans]
            start = usual if usual in spans else spans[0]
            self._menus[number] = self._panel.dropdown(_("Levels"), options, start, self._changed)
            line.children += (self._menus[number],)
        if number in self._menus:
            set_visible(self._menus[number], line.children[0].value)
