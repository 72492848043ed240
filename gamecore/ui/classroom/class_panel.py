"""The teacher's page: result codes and handed-in files become one picture and one table."""

import math
from dataclasses import replace
from fractions import Fraction

from gamecore.classroom import Pool, Setup
from gamecore.classroom.experiments import EXPERIMENTS
from gamecore.classroom.inbox import Inbox
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.numbers import decimal, percent
from gamecore.drawing.typeset import chance, fill, table
from gamecore.estimate import Estimate
from gamecore.language import N_, _, ngettext
from gamecore.ui.classroom.collector import Collector, listing
from gamecore.ui.classroom.pictures import funnel
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.kit.widgets import Html, column, row, set_visible

FAIR_SHARE = 0.5
_SET_ASIDE = {
    "mistyped": N_("Mistyped, so ask for it again: {codes}"),
    "twice": N_("Entered twice, and counted once: {codes}"),
    "replaced": N_("Replaced by the same pupil's later code, which includes these tries: {codes}"),
    "other_settings": N_("Made under other settings ({setup}): {codes}"),
    "taken_out": N_("Taken out, and stays out if it comes again: {codes}"),
}


class ClassPanel(Collector[Inbox]):
    file_name = "class-pool.csv"

    def __init__(self) -> None:
        super().__init__(
            _("Class results"),
            Inbox(),
            _("Type the result codes here, or paste the whole class chat"),
            _("R1-XXXX-XXXX"),
        )
        self._picture = Html(style="gc-projected")
        self._aside, self._pupils, self._questions = Html(), Html(), Html()
        self._reveal = self.checkbox(_("Show the exact value and the funnel"), False, self.draw)
        self._on_show: tuple[Setup, bool] | None = None
        self._setup = self.dropdown(_("In the picture"), [], None, self._choose)
        self._code = self.dropdown(_("Code"), [], None, lambda: None)
        self._forget = self.button(_("Tidy this list"), self._forget_set_aside)
        self._put_back = self.button(_("Put back {code}"), self._put_last_back)
        lessons = [(_("Lesson {lesson}", lesson=lesson), lesson) for lesson in EXPERIMENTS]
        self._lesson = self.dropdown(_("Rehearse"), lessons, 1, lambda: None)
        remover = row(self._code, self.button(_("Take out"), self._take_out))
        self._details = self.fold(_("Each pupil's result"), self._pupils, remover)
        self._aside_card = column(
            self._aside, row(self._setup, self._forget, self._put_back), style="gc-card"
        )
        self.show(
            self.intake,
            self.notice,
            self.report,
            self.rehearsal,
            self._picture,
            row(self._reveal, self.tools, style="gc-spread"),
            self._aside_card,
            self._details,
            self._questions,
            row(self._lesson, self.rehearse),
        )
        self.refresh()

    def read(self, data: Inbox, name: str, content: bytes) -> tuple[Inbox, str]:
        inbox = data.with_file(content)
        counts = {"pooled": len(inbox.pool.results), "aside": len(inbox.pool.set_aside)}
        template = (
            _("Codes pooled: {pooled}. Set aside: {aside}. Answer files: {files}.")
            if inbox.records
            else _("Codes pooled: {pooled}. Set aside: {aside}.")
        )
        return inbox, template.format(files=len(inbox.records), **counts)

    def is_simulated(self, data: Inbox) -> bool:
        return data.pool.simulated

    def simulate(self) -> Inbox:
        return Inbox.sample(self._lesson.value)

    def as_csv(self) -> bytes | None:
        pool = self.data.pool
        return pool.as_csv() if pool.received or pool.taken_out else None

    def draw(self) -> None:
        pool = self.data.pool
        # Another experiment, or the real class after a rehearsal, has a guess still to make.
        on_show = (pool.setup, pool.simulated) if pool.setup else None
        if self._on_show not in (None, on_show):
            with self.quietly():
                self._reveal.value = False
        self._on_show = on_show
        self._picture.set(_summary(pool, self._reveal.value))
        self._aside.set(_set_aside(pool))
        self._pupils.set(_pupil_table(pool))
        self._questions.set(question_table(self.data.records))
        with self.quietly():
            self._setup.options = [(_named(setup), setup) for setup in pool.setups]
            self._setup.value = pool.setup
            self._code.options = [(result.code, result) for result in pool.results]
            self._code.value = pool.results[-1] if pool.results else None
        set_visible(self._setup, len(pool.setups) > 1)
        set_visible(self._forget, bool(pool.refused))
        set_visible(self._aside_card, bool(pool.set_aside))
        set_visible(self._details, bool(pool.results))
        set_visible(self._put_back, bool(pool.taken_out))
        if pool.taken_out:
            self._put_back.description = _("Put back {code}", code=pool.taken_out[-1].code)

    def _change(self, pool: Pool, message: str = "") -> None:
        self.amend(replace(self.data, pool=pool), message)

    def _choose(self) -> None:
        self._change(replace(self.data.pool, chosen=self._setup.value))

    def _forget_set_aside(self) -> None:
        self._change(replace(self.data.pool, refused=()))

    def _put_last_back(self) -> None:
        self._change(self.data.pool.with_results(self.data.pool.taken_out[-1:]))

    def _take_out(self) -> None:
        if result := self._code.value:
            self._change(
                self.data.pool.without(result), _("{what} is taken out.", what=result.code)
            )


def _named(setup: Setup) -> str:
    return _("Lesson {lesson}: {description}", lesson=setup.lesson, description=setup.description)


def _summary(pool: Pool, reveal: bool) -> Markup:
    if pool.setup is None:
        return tag("p", _("The picture appears here with the first code."), class_="gc-waiting")
    together, exact = pool.estimate, pool.setup.exact()
    reference = FAIR_SHARE if exact is None else float(exact)
    # As many decimals as the interval's width makes worth reading.
    digits = max(1, -math.floor(math.log10(100 * (together.high - together.low))) + 1)
    ends = {"low": percent(together.low, digits), "high": percent(together.high, digits)}
    counts = {"codes": len(pool.results), "successes": pool.successes, "tries": pool.tries}
    share = percent(together.value, digits)
    name = _("A fair layout") if exact is None else _("Exact chance")
    figures = [
        _figure(_("Together: {successes:,} of {tries:,} (codes: {codes})", **counts), share),
        _figure(_("95% interval"), _("{low} to {high}", **ends)),
    ]
    if reveal:
        shown = chance(exact) if exact and digits == 1 else percent(reference, digits)
        figures.append(_figure(name, shown))
    shares = [result.successes / result.tries for result in pool.results]
    spread = ngettext(
        "The shares of {count} pupil run from {lowest} to {highest}.",
        "The {count} pupils' shares run from {lowest} to {highest}.",
        len(shares),
        lowest=percent(min(shares)),
        highest=percent(max(shares)),
    )
    in_all = ngettext(
        "Together they have {successes:,} in {count:,} try, or {share}.",
        "Together they have {successes:,} in {count:,} tries, or {share}.",
        pool.tries,
        successes=pool.successes,
        share=share,
    )
    interval = _("The 95% interval runs from {low} to {high}.", **ends)
    description = " ".join(
        [_("Share of successes against number of tries."), spread, in_all, interval]
    )
    return join(
        tag("h3", _named(pool.setup)),
        tag("div", figures, class_="gc-figures"),
        funnel(pool, reference if reveal else None, name, description),
        tag("p", _verdict(together, exact)) if reveal else None,
    )


def _verdict(together: Estimate, exact: Fraction | float | None) -> str:
    if exact is None:
        if together.low <= FAIR_SHARE <= together.high:
            return _(
                "One half lies inside the class's interval, so these games cannot show an unfair "
                "layout."
            )
        return _(
            "One half lies outside the class's interval. That is evidence of an unfair layout."
        )
    if together.low <= float(exact) <= together.high:
        return _("The exact chance lies inside the class's interval.")
    if abs(together.value - exact) > together.high - together.low:
        return _(
            "The exact chance lies far outside the class's interval, further than chance alone "
            "explains. Look for a result that stands out."
        )
    return _(
        "The exact chance lies outside the class's interval. By chance alone that happens to about "
        "one class in twenty."
    )


def _figure(caption: str, value: Child) -> Markup:
    return tag("p", tag("span", caption), " ", tag("b", value))


def _set_aside(pool: Pool) -> Markup:
    groups: dict[tuple[str, Setup | None], list[Child]] = {}
    for entry in pool.set_aside:
        codes = groups.setdefault((entry.reason, entry.setup), [])
        codes.append(join(", " if codes else None, tag("code", entry.code)))
    lines: list[Child] = [
        fill(_(_SET_ASIDE[reason]), codes=codes, setup=_named(setup) if setup else "")
        for (reason, setup), codes in groups.items()
    ]
    return join(tag("h3", _("Set aside")), listing(lines))


def _pupil_table(pool: Pool) -> Markup:
    rows = (
        (r.code, decimal(r.successes), decimal(r.tries), percent(r.estimate.value))
        for r in pool.results
    )
    return table((_("Code"), _("Successes"), _("Tries"), _("Share")), rows)
