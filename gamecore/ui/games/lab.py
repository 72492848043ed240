"""The lab under a game: exact bars, and played ones that grow toward them."""

import random
from collections.abc import Sequence

import ipywidgets

from gamecore.core.errors import GameError
from gamecore.core.language import _, pgettext
from gamecore.core.numbers import percent, points_ahead
from gamecore.drawing.charts import chance_bars
from gamecore.drawing.markup import Child, tag
from gamecore.drawing.typeset import table
from gamecore.probability.estimate import Estimate, proportion
from gamecore.simulation.game import AnyRules
from gamecore.ui.games.links import leave_link
from gamecore.ui.games.review import written
from gamecore.ui.games.study import Bars
from gamecore.ui.games.view import AnyView
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.session.autosave import Autosave, Data

BATCHES = (1, 100, 10_000)


class Lab(Panel):
    def __init__(
        self, kind: type[AnyView], rules: AnyRules, seeds: random.Random, linked: AnyRules | None
    ) -> None:
        super().__init__(_("{game}: the lab", game=kind.title()), style="gc-lab")
        self._seeds, self._linked = seeds, linked
        self._settings = kind.settings(self, linked or rules, self._change)
        self._studies = [study(self, self._change) for study in kind.studies]
        titles = [(study.labels()[0], study) for study in self._studies]
        self._menu = self.dropdown(
            pgettext("to study", "Question"), titles, self._studies[0], self._change
        )
        self._chart, self._comment = Html(), Html()
        self._tally, self._numbers = Html(live=True), Html()
        self._buttons = [self._play_button(n) for n in BATCHES]
        clear = self.button(_("Clear"), self._set_up)
        self._main = row(*self._settings.main)
        self._more = self.fold(_("More options"), row(*self._settings.more))
        own = [study.widget for study in self._studies]
        picture = column(self._chart, row(*self._buttons, clear), self.notice, style="gc-play")
        words = column(self._comment, self._tally, style="gc-side gc-card")
        self.show(
            self._menu,
            row(self._main, *own),
            row(picture, words, style="gc-top"),
            row(self._more, self.fold(_("The bars in numbers"), self._numbers), style="gc-top"),
        )
        self._set_up()
        self._choices = [self._menu, *(control for each in own for control in each.children)]
        greet, formerly = (self._obey_link, kind.kept_name("lab", linked)) if linked else (None, "")
        name = kind.kept_name("lab", rules)
        self._autosave = Autosave(
            self, name, self._dump, self._load, greet=greet, formerly=formerly
        )
        self.guard(self._autosave.follow, by_user=False)()

    def when_saved(self) -> Child:
        return self._chart.markup, self._comment.markup

    def _dump(self) -> Data:
        choices = [getattr(control, "index", control.value) for control in self._choices]
        return {**self._settings.dump(), "choices": choices}

    def _load(self, data: Data) -> None:
        self._settings.load(data)
        with self.quietly():
            for control, chosen in zip(self._choices, data.get("choices", ()), strict=False):
                if isinstance(control, ipywidgets.Dropdown):
                    control.index = chosen
                else:  # Its range may still be that of other rules.
                    control.max, control.value = max(control.max, chosen), chosen
        self._set_up()

    def _obey_link(self) -> None:
        self._settings.write(self._linked)
        self._set_up()

    def _change(self) -> None:
        self._set_up()
        self._autosave.save()
        leave_link(self, self._settings.rules, self._linked)

    def _play_button(self, n: int) -> ipywidgets.Button:
        label = _("Play {count:,} more", count=n)
        return self.button(label, lambda: self._play(n), style="gc-primary")

    def _set_up(self) -> None:
        study = self._menu.value
        try:
            self._bars = study.set_up(self._settings.rules)
        except GameError as error:
            self._bars = Bars((), None, str(error))
        self._counts = [0] * len(self._bars.names)
        self._draw()
        self._comment.set(self._bars.comment)
        for other in self._studies:
            set_visible(other.widget, other is study)
        for options in (self._main, self._more):
            set_visible(options, study.uses_rules)
        for button in self._buttons:
            button.disabled = not self._counts

    def _play(self, n: int) -> None:
        rules, seed = self._settings.rules, self._seeds.getrandbits(64)
        with self.progress() as progress:
            more = self._menu.value.play(rules, n, seed, progress)
        self._counts = [a + int(b) for a, b in zip(self._counts, more, strict=True)]
        self._draw()

    def _draw(self) -> None:
        names, exact, played = self._bars.names, self._bars.exact, sum(self._counts)
        if not names:
            for part in (self._chart, self._tally, self._numbers):
                part.set()
            return
        _title, across = self._menu.value.labels()
        seen = [proportion(count, played) for count in self._counts] if played else []
        self._chart.set(
            chance_bars(
                names,
                exact,
                [share.value for share in seen],
                [(share.low, share.high) for share in seen],
                across=across,
                up=_("Chance"),
                band_name=_("95% interval"),
            )
        )
        self._tally.set(
            tag("p", tag("b", _tally(exact, seen))), tag("p", self._menu.value.findings())
        )
        rows = (
            [name, percent(exact[at]) if exact else "–", written(seen[at], 1) if seen else "–"]
            for at, name in enumerate(names)
        )
        self._numbers.set(table([across, _("Exact"), _("Seen")], rows))


def _tally(exact: Sequence[float] | None, seen: Sequence[Estimate]) -> str:
    if not seen:
        return _("Nothing is played yet. Press a Play button and watch the orange bars grow.")
    if not exact:
        return _(
            "Played so far: {count:,}. These are estimates; more games sharpen them.",
            count=seen[0].n,
        )
    gap = max(abs(points_ahead(p, share.value)) for p, share in zip(exact, seen, strict=True))
    return _(
        "Played so far: {count:,}. The biggest gap to an exact bar is {gap:.1f} percentage points.",
        count=seen[0].n,
        gap=gap,
    )
