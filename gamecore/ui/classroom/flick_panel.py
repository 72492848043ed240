"""Real flicks: the fitted aim, its curve, and a game with the fitted shooter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gamecore import high_noon
from gamecore.classroom import Flicks, fit_aim
from gamecore.classroom.marking.typed_answers import AnswerError, read_answer
from gamecore.classroom.real_data.fitting import Fit
from gamecore.classroom.real_data.flicks import flicks_csv, too_many_hits
from gamecore.classroom.real_data.samples import sample_flicks
from gamecore.classroom.real_data.uploads import Collection
from gamecore.core.errors import GameError
from gamecore.core.language import N_, _
from gamecore.core.numbers import field, percent
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.typeset import fill, note, table
from gamecore.high_noon.rules import DISTANCE_RANGE
from gamecore.ui.classroom.collector import MAX_LISTED
from gamecore.ui.classroom.real_data_charts import flick_curve
from gamecore.ui.classroom.table_collector import TableCollector
from gamecore.ui.games.play_and_lab import game_within
from gamecore.ui.kit.widgets import Html, column, discard, row, set_visible

MAX_NAME_SHOWN = 40


class FlickPanel(TableCollector[Flicks]):
    file_name = N_("flicks.csv")

    def __init__(self) -> None:
        super().__init__(_("Real flicks"), _("distance\ttries\thits\n30\t10\t7\n50\t10\t4"))
        self._fit: Fit | None = None
        self._picture, self._verdict = Html(style="gc-half"), Html(style="gc-half")
        self._rows, self._game = Html(), column()
        usual = high_noon.Rules().distance
        self._distance = self.slider(
            _("Distance (cm)"), usual, *DISTANCE_RANGE, lambda: None, step=5
        )
        self._name = self.text_box(_("Name (optional)"))
        self._tries, self._hits = self.text_box(_("Tries")), self.text_box(_("Hits"))
        self._row = self.dropdown(_("Row"), [], None, lambda: None)
        remover = row(self._row, self.button(_("Take out"), self._take_out))
        self._details = self.fold(_("Each row that was tapped or typed"), self._rows, remover)
        self._play = self.button(
            _("Play High Noon with this shooter"), self._open_game, style="gc-primary"
        )
        add = self.button(_("Add these"), self._add_counts, style="gc-submit")
        self.show(
            row(self._distance, self._name),
            row(
                self.button(_("Hit"), partial(self._tap, True), style="gc-tap gc-outcome"),
                self.button(_("Miss"), partial(self._tap, False), style="gc-tap gc-outcome"),
                row(
                    Html(_("or several at once:")), self._tries, self._hits, add, style="gc-counts"
                ),
            ),
            self.tables,
            self.rehearsal,
            row(self._picture, self._verdict, style="gc-top"),
            self.from_pupils,
            row(self.tools, self.rehearse, style="gc-spread"),
            self._details,
            row(self._play),
            self._game,
        )
        self.begin()

    def turned(self) -> None:
        self._name.value = ""
        self._put_game()

    def signed(self, value: Flicks, pupil: str) -> Flicks:
        return replace(value, name=f"{pupil}: {value.name}" if value.name else pupil)

    def summary(self, values: Sequence[Flicks]) -> str:
        tries, hits = sum(each.tries for each in values), sum(each.hits for each in values)
        return _("Flicks: {tries:,}. Hits: {hits:,}.", tries=tries, hits=hits)

    def amount(self, value: Flicks) -> int:
        return value.tries

    def simulate(self) -> Collection[Flicks]:
        return replace(self._empty, tapped=tuple(sample_flicks()))

    def as_csv(self) -> bytes | None:
        return flicks_csv(self.real.values) if self.real.values and self.sample is None else None

    def draw(self) -> None:
        every, rows = self.data.values, self.data.tapped
        self._fit = fit = fit_aim(every) if any(each.tries for each in every) else None
        waiting = tag("p", _("The curve appears here with your first flick."), class_="gc-waiting")
        self._picture.set(
            flick_curve(fit, self.sample is not None, _described(fit)) if fit else waiting
        )
        self._verdict.set(_verdict(fit) if fit else None)
        latest = list(enumerate(rows, 1))[-MAX_LISTED:]
        cells = (
            (n, r.name[:MAX_NAME_SHOWN], field(r.distance, "g"), r.tries, r.hits) for n, r in latest
        )
        only_latest = (
            note(_("Only the latest {shown} rows are listed. All of them count.", shown=MAX_LISTED))
            if len(rows) > MAX_LISTED
            else None
        )
        self._rows.set(
            table((_("Row"), _("Name"), _("Distance (cm)"), _("Tries"), _("Hits")), cells),
            only_latest,
        )
        if self._row.options != (numbers := tuple(number for number, _row in reversed(latest))):
            self._row.options, self._row.value = numbers, len(rows) or None
        set_visible(self._details, bool(rows))
        set_visible(self._play, fit is not None and fit.decided)

    def _tap(self, hit: bool) -> None:
        rows, new = self.real.tapped, self._new_row(1, int(hit))
        if rows and (rows[-1].distance, rows[-1].name) == (new.distance, new.name):
            *earlier, last = rows
            rows, new = tuple(earlier), replace(last, tries=last.tries + 1, hits=last.hits + hit)
        self.keep(replace(self.real, tapped=(*rows, new)), _counts(new))

    def _add_counts(self) -> None:
        try:
            tries, hits = (
                int(read_answer(box.value, "count").value) for box in (self._tries, self._hits)
            )
        except AnswerError:
            raise GameError(
                _("Type a whole number into each of the boxes Tries and Hits.")
            ) from None
        if hits > tries:
            raise GameError(too_many_hits(hits, tries))
        new = self._new_row(tries, hits)
        self._hits.value = ""
        self.keep(replace(self.real, tapped=(*self.real.tapped, new)), _counts(new))

    def _new_row(self, tries: int, hits: int) -> Flicks:
        return Flicks(self._distance.value, tries, hits, " ".join(self._name.value.split()))

    def _take_out(self) -> None:
        if number := self._row.value:
            rows = (*self.data.tapped[: number - 1], *self.data.tapped[number:])
            self.amend(replace(self.data, tapped=rows), _("Row {row} is taken out.", row=number))

    def _open_game(self) -> None:
        if self._fit is None or not self._fit.decided:
            return
        shooter, distance = self._fit.shooter, self._distance.value
        template = (
            _(
                "Both players have the aim of {aim:.1f}° that fitted your flicks when this game "
                "began, from {distance} cm."
            )
            if self.sample is None
            else _("Both players have the simulated class's aim of {aim:.1f}°, from {distance} cm.")
        )
        game = game_within("flicks", high_noon.Rules(distance=distance, shooters=[shooter] * 2))
        self._put_game(Html(template.format(aim=shooter.aim_sd, distance=distance)), game)

    def _put_game(self, *parts: Any) -> None:
        for old in self._game.children:
            discard(old)
        self._game.children = parts


def _counts(row: Flicks) -> str:
    return _("From {distance:g} cm: {hits:,} of {tries:,} hit.", **vars(row))


def _described(fit: Fit) -> str:
    points = " ".join(map(_counts, fit.points[:20]))
    return _("Proportion of hits against distance, with the model's curve. {points}", points=points)


def _verdict(fit: Fit) -> Markup:
    low, high = fit.interval
    aim = tag("b", _("{degrees:.1f}°", degrees=fit.shooter.aim_sd))
    assumed = high_noon.Shooter().aim_sd
    best = fill(_("The aim that fits best wobbles by {aim}."), aim=aim)
    interval = _("95% interval: {low:.1f}° to {high:.1f}°. The game assumes {assumed:g}°.")
    close = _("The points lie about as close to the curve as chance would put them.")
    card = [
        tag("p", best, class_="gc-headline"),
        tag("p", interval.format(low=low, high=high, assumed=assumed)),
        None if fit.warnings else tag("p", close),
    ]
    rows = (
        (
            field(point.distance, "g"),
            _("{part:,} of {whole:,}", part=point.hits, whole=point.tries),
            percent(point.hits / point.tries),
            percent(high_noon.hit_chance(point.distance, fit.shooter)) if fit.decided else "–",
        )
        for point in fit.points[:MAX_LISTED]
    )
    return join(
        tag("div", card, class_="gc-card") if fit.decided else None,
        (tag("p", warning, class_="gc-advice") for warning in fit.warnings),
        table((_("Distance (cm)"), _("Hits"), _("Proportion"), _("Fitted")), rows),
        note(
            _(
                "Only the aim is fitted; power and clumsiness are still our assumptions. The "
                "interval treats everyone as one shooter, so it is too narrow if your skills "
                "differ a lot."
            )
        ),
    )
