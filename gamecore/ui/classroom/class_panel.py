"""The teacher's page: result codes and handed-in files become one picture and one table."""

import math
from dataclasses import replace

from gamecore.classroom import Pool, Setup
from gamecore.classroom.experiments import EXPERIMENTS
from gamecore.classroom.inbox import Inbox
from gamecore.formatting import percent
from gamecore.markup import Child, Markup, join, tag
from gamecore.ui.classroom import text
from gamecore.ui.classroom.collector import Collector, listing
from gamecore.ui.classroom.pictures import funnel
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.typeset import chance, fill, table
from gamecore.ui.widgets import Html, column, row, set_visible

FAIR_SHARE = 0.5


class ClassPanel(Collector[Inbox]):
    file_name = "class-pool.csv"

    def __init__(self) -> None:
        super().__init__(text.CLASS_TITLE, Inbox(), text.PASTE_CODES, text.CODES_EXAMPLE)
        self._picture = Html(style="gc-projected")
        self._aside, self._pupils, self._questions = Html(), Html(), Html()
        self._reveal = self.checkbox(text.SHOW_EXACT, False, self.draw)
        self._on_show: tuple[Setup, bool] | None = None
        self._setup = self.dropdown(text.POOL_WHICH, [], None, self._choose)
        self._code = self.dropdown(text.CODE, [], None, lambda: None)
        self._forget = self.button(text.FORGET_SET_ASIDE, self._forget_set_aside)
        self._put_back = self.button(text.PUT_BACK, self._put_last_back)
        lessons = [(text.LESSON.format(lesson=lesson), lesson) for lesson in EXPERIMENTS]
        self._lesson = self.dropdown(text.REHEARSE_WHICH, lessons, 1, lambda: None)
        remover = row(self._code, self.button(text.TAKE_OUT, self._take_out))
        self._details = self.fold(text.EACH_PUPIL, self._pupils, remover)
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
        template = text.POOL_AND_FILES_NOW if inbox.records else text.POOL_NOW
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
            self._put_back.description = text.PUT_BACK.format(code=pool.taken_out[-1].code)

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
            self._change(self.data.pool.without(result), text.TAKEN_OUT.format(what=result.code))


def _named(setup: Setup) -> str:
    return text.SETUP.format(lesson=setup.lesson, description=setup.description)


def _summary(pool: Pool, reveal: bool) -> Markup:
    if pool.setup is None:
        return tag("p", text.NO_CODES_YET, class_="gc-waiting")
    together, exact = pool.estimate, pool.setup.exact()
    reference = FAIR_SHARE if exact is None else float(exact)
    # As many decimals as the interval's width makes worth reading.
    digits = max(1, -math.floor(math.log10(100 * (together.high - together.low))) + 1)
    ends = {"low": percent(together.low, digits), "high": percent(together.high, digits)}
    counts = {"codes": len(pool.results), "successes": pool.successes, "tries": pool.tries}
    share, name = percent(together.value, digits), text.FAIR if exact is None else text.EXACT
    figures = [
        _figure(text.CLASS_SHARE.format(**counts), share),
        _figure(text.INTERVAL, text.FROM_TO.format(**ends)),
    ]
    verdict = ""
    if reveal:
        figures.append(
            _figure(name, chance(exact) if exact and digits == 1 else percent(reference, digits))
        )
        inside = together.low <= reference <= together.high
        verdict = (text.FAIR_VERDICT if exact is None else text.EXACT_VERDICT)[inside]
        if exact is not None and abs(together.value - exact) > together.high - together.low:
            verdict = text.FAR_FROM_EXACT
    shares = [result.successes / result.tries for result in pool.results]
    spread = {"lowest": percent(min(shares)), "highest": percent(max(shares))}
    description = text.FUNNEL_CHART.format(share=share, **counts, **ends, **spread)
    return join(
        tag("h3", _named(pool.setup)),
        tag("div", figures, class_="gc-figures"),
        funnel(pool, reference if reveal else None, name, description),
        tag("p", verdict) if verdict else None,
    )


def _figure(caption: str, value: Child) -> Markup:
    return tag("p", tag("span", caption), " ", tag("b", value))


def _set_aside(pool: Pool) -> Markup:
    groups: dict[tuple[str, Setup | None], list[Child]] = {}
    for entry in pool.set_aside:
        codes = groups.setdefault((entry.reason, entry.setup), [])
        codes.append(join(", " if codes else None, tag("code", entry.code)))
    lines: list[Child] = [
        fill(text.SET_ASIDE[reason], codes=codes, setup=_named(setup) if setup else "")
        for (reason, setup), codes in groups.items()
    ]
    return join(tag("h3", text.SET_ASIDE_HEADING), listing(lines))


def _pupil_table(pool: Pool) -> Markup:
    rows = (
        (r.code, f"{r.successes:,}", f"{r.tries:,}", percent(r.estimate.value))
        for r in pool.results
    )
    return table(text.PUPIL_HEADINGS, rows)
