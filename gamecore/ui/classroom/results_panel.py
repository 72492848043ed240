"""The projector's page: the class's vote and its pooled picture, live or from codes and files."""

from dataclasses import replace

from gamecore.classroom import Pool, Setup, read_code
from gamecore.classroom.inventions.class_game import class_game_picture
from gamecore.classroom.school.inbox import Inbox
from gamecore.core.language import N_, _
from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.typeset import fill
from gamecore.ui.classroom.class_admin import ClassPicker
from gamecore.ui.classroom.class_page import ClassPage, Scene, Section
from gamecore.ui.classroom.collector import listing
from gamecore.ui.classroom.pooled_results import pooled_picture, pupil_table, setup_title
from gamecore.ui.classroom.projector_parts import (
    count_votes,
    how_many_joined,
    how_to_join,
    league_entries,
    league_table,
    vote_bars,
)
from gamecore.ui.classroom.question_table import question_table
from gamecore.ui.classroom.slides import Slides
from gamecore.ui.kit.widgets import Html, column, row, set_style, set_visible
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.pooling import Pooling

_SET_ASIDE = {
    "mistyped": N_("Mistyped, so ask for it again: {codes}"),
    "twice": N_("Entered twice, and counted once: {codes}"),
    "replaced": N_("Replaced by the same pupil's later code, which includes these tries: {codes}"),
    "other_settings": N_("Made under other settings ({setup}): {codes}"),
    "taken_out": N_("Taken out, and stays out if it comes again: {codes}"),
}


class ResultsPanel(ClassPage):
    def __init__(self) -> None:
        super().__init__(_("Class results"), _("Show the exact value"))
        self._further = self.checkbox(
            _("Go further: the interval and the funnel"), False, self.draw
        )
        self._slides = Slides(self, self._count_hands)
        self._game = Section(class_game_picture, "gc-projected")
        self._picker = ClassPicker(self, self.classes, self.pick_class, self.class_changed)
        self._how_to_type = Html()
        self._address = self.here.host.address if self.here and self._leads else ""
        self._joining, self._joined = Section(how_to_join), Html(style="gc-joined")
        self._picks = Section(_picked, "gc-projected")
        self._league = Section(league_table, "gc-projected")
        self._vote = Section(vote_bars, "gc-projected gc-vote gc-card")
        self._picture = Html(style="gc-projected gc-pooled")
        self._aside, self._pupils, self._questions = Html(), Html(), Section(question_table)
        self._pool_drawn: object = None
        self._hard = self.lazy_fold(_("Which questions were hard?"), self._questions)
        self._setup = self.dropdown(_("In the picture"), [], None, self._choose)
        self._code = self.dropdown(_("Code"), [], None, lambda: None)
        self._forget = self.button(_("Tidy this list"), self._forget_set_aside)
        self._put_back = self.button(_("Put back {code}"), self._put_last_back)
        remover = row(self._code, self.button(_("Take out"), self._take_out))
        self._details = self.lazy_fold(_("Each pupil's result"), self._pupils, remover)
        self._aside_card = column(
            self._aside, row(self._setup, self._forget, self._put_back), style="gc-card"
        )
        self._invitation = column(self._joining, self._joined, style="gc-invitation")
        self._stage = row(self._invitation, self._vote, self._picture, style="gc-top gc-stage")
        self._entry = column(self._how_to_type, self.intake, self.report)
        # A live class hands nothing in, as a rule.
        self._folded = self.fold(_("Add codes and handed-in files"), column())
        self._switches = row(row(self.truth, self._further), self.tools, style="gc-spread")
        picker = [] if self._is_projector or not self._leads else [self._picker]
        self._alone = self.fold(_("Teach with only a projector"), *picker, self._slides.opener)
        self._beside_slide, self._slide_stage = column(), column(style="gc-slide-stage")
        self._presented = row(
            column(self._slides, self._beside_slide), self._slide_stage, style="gc-top gc-presented"
        )
        self._laid_out: object = None
        self.begin()
        if self._leads:
            self._slides.keep_for(lambda: self.classes.current_or_first().key)

    def follow_store(self) -> None:
        super().follow_store()
        self._slides.follow_store()

    def _lay_out(self, step: str) -> None:
        """Beside a lesson's step stands only what belongs to it."""
        live = bool(self._address and not step)
        self._folded.content.children = [self._entry] if live else []
        left = {"pool": [self._switches, self._details], "reveal": [self._switches]}
        right = {"pool": [self._stage, self._entry], "reveal": [self._stage]}
        self._beside_slide.children = [self.notice, *left.get(step, ())] if step else []
        self._slide_stage.children = right.get(step, [])
        if step:
            self.show(self._presented)
            return
        self.show(
            *([] if live else [self._alone, self._entry, self.notice]),
            self.rehearsal,
            self._picks,
            self._league,
            self._game,
            self._stage,
            self._switches,
            *([self.notice, self._folded, self._alone] if live else []),
            self._aside_card,
            self._details,
            self._hard,
            self.rehearsing,
        )

    def start_again(self) -> None:
        """On a slide, the other lessons' results are out of sight, and so must stay."""
        if not self._slides.kind:
            super().start_again()
            return
        self.keep(
            self._without_lesson(self.real),
            _("This lesson’s results are cleared. Undo brings them back."),
        )

    def _without_lesson(self, inbox: Inbox) -> Inbox:
        others = (each for each in inbox.pool.received if each.setup.lesson != self.scene.number)
        hands = {vote: each for vote, each in inbox.hands.items() if vote != self.scene.vote}
        return replace(
            inbox, pool=replace(inbox.pool, received=(*others,), chosen=None), hands=hands
        )

    def _count_hands(self, option: str, count: int) -> None:
        counted = {self.scene.vote: {**self.scene.hands, option: count}}
        self.amend(replace(self.data, hands={**self.data.hands, **counted}))

    def as_csv(self) -> bytes | None:
        pool = self.scene.pool
        return pool.as_csv() if pool.received or pool.taken_out else None

    def draw_scene(self, scene: Scene) -> None:
        pool, sheets, truth = scene.pool, scene.sheets, scene.truth_shown
        self._slides.draw(scene)
        self._picker.draw(scene.news.classes, False)
        if self._laid_out != (step := self._slides.kind):
            self._laid_out = step
            self._lay_out(step)
        if step and len(self._history) > 1:
            before, now = (self._without_lesson(self._history[at]) for at in (-2, -1))
            self.undo.disabled = (before.pool.received, before.hands) != (
                now.pool.received,
                now.hands,
            )
        self._how_to_type.set(_how_to_type(scene.lesson) if step else None)
        game = scene.news.game if scene.news.game and scene.news.game.is_going_on else None
        self._game.draw(game)
        inviting = bool(self._address and not (pool.results or step or game))
        set_visible(self._invitation, bool(self._address and not step))
        set_style(self._stage, "gc-inviting", inviting)
        if self._address:
            picked = scene.news.classes[0]
            code = picked.code if scene.news.in_session else ""
            self._joining.draw(self._address, code, picked.name, inviting)
            self._joined.set(how_many_joined(len(scene.news.joined)))
        self._picks.draw(scene.group.picks.get(str(scene.number)))
        self._league.draw(league_entries(sheets))
        votes = [] if step == "pool" else count_votes(scene.lesson, sheets, scene.hands)
        self._vote.draw(votes, truth)
        has_picture = step == "pool" or pool.results
        set_visible(self._picture, bool(has_picture) or not (inviting or step or game))
        set_visible(self._further, bool(pool.results and not pool.scores))
        set_visible(self._hard, any(sheet.record.questions for sheet in sheets))
        if self._hard.is_open:
            records = [each.record for each in self.roster.every_sheet() if each.record.lesson]
            self._questions.draw(records, self.lesson_at)
        pooling = scene.lesson.pooling_of(pool.setup) if scene.lesson else None
        if self._pool_drawn != (
            drawn := (pool, pooling, truth, self._further.value, self._details.is_open)
        ):
            self._pool_drawn = drawn
            self._draw_pool(*drawn)

    def _draw_pool(
        self, pool: Pool, pooling: Pooling | None, truth: bool, further: bool, in_detail: bool
    ) -> None:
        self._picture.set(pooled_picture(pool, pooling, truth, further))
        self.truth.description = (
            _("Show the exact values") if pool.scores else _("Show the exact value")
        )
        self._aside.set(_set_aside(pool))
        self.offer_csv()
        lesson = self.scene.lesson
        setups = list(dict.fromkeys(filter(None, [*pool.setups, pool.setup])))
        self.offer(
            self._setup,
            [
                (setup_title(each, lesson.pooling_of(each) if lesson else None), each)
                for each in setups
            ],
            pool.setup,
        )
        if in_detail and pool.results:
            self._pupils.set(pupil_table(pool, pooling))
            self.offer(self._code, [(each.code, each.code) for each in pool.results[::-1]])
        set_visible(self._setup, len(setups) > 1)
        set_visible(self._forget, bool(pool.refused))
        set_visible(self._aside_card, bool(pool.set_aside))
        set_visible(self._details, bool(pool.results))
        set_visible(self._put_back, bool(pool.taken_out))
        if pool.taken_out:
            self._put_back.description = _("Put back {code}", code=pool.taken_out[-1].code)

    def _change(self, pool: Pool, message: str = "") -> None:
        self.amend(replace(self.data, pool=pool), message)

    def _choose(self) -> None:
        chosen = self._setup.value
        self.decide(lesson=chosen.lesson)
        self._change(replace(self.data.pool, chosen=chosen))

    def _forget_set_aside(self) -> None:
        self._change(replace(self.data.pool, refused=()))

    def _put_last_back(self) -> None:
        self._change(self.data.pool.with_results(self.data.pool.taken_out[-1:]))

    def _take_out(self) -> None:
        if code := self._code.value:
            pool = self.data.pool._with_handed_in([result := read_code(code)]).without(result)
            self._change(pool, _("{what} is taken out.", what=code))


def _how_to_type(lesson: Content | None) -> Markup | None:
    if not (pooling := lesson and lesson.by_hand):
        return None
    said = _("**{title}.** Type a tally for each pupil or pair, as in 13/20 9/20 15/20.")
    if pooling.scores:
        said = _("**{title}.** Type a line for each pupil or pair, with their scores: {groups}")
    groups = " | ".join(pooling.scores.exact) if pooling.scores else ""
    return tag("p", fill(said, title=pooling.title, groups=groups))


def _picked(answers: list[str] | None) -> Markup | None:
    quotes = [tag("blockquote", answer, class_="gc-quote") for answer in answers or ()]
    return join(tag("h3", _("In your own words")), quotes) if quotes else None


def _set_aside(pool: Pool) -> Markup:
    groups: dict[tuple[str, Setup | None], list[Child]] = {}
    for entry in pool.set_aside:
        codes = groups.setdefault((entry.reason, entry.setup), [])
        codes.append(join(", " if codes else None, tag("code", entry.code)))
    lines: list[Child] = [
        fill(_(_SET_ASIDE[reason]), codes=codes, setup=setup_title(setup) if setup else "")
        for (reason, setup), codes in groups.items()
    ]
    return join(tag("h3", _("Set aside")), listing(lines))
