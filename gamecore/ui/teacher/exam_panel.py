"""The page where a teacher picks questions and gets a test's versions, keys and Moodle file."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial

from gamecore.classroom.notebooks import SKILL, course
from gamecore.classroom.questions.exam import LETTERS, SEEDS, Exam, read_number
from gamecore.classroom.questions.moodle import moodle_xml
from gamecore.classroom.questions.teacher_secrets import keep_secret, kept_secrets, new_secret
from gamecore.classroom.questions.variants import Topic
from gamecore.classroom.storage.outbox import Outbox
from gamecore.classroom.storage.store import TEACHER, Store
from gamecore.core.errors import GameError, whole_number
from gamecore.core.language import N_, _, ngettext
from gamecore.drawing.markup import tag
from gamecore.drawing.output import file_link
from gamecore.drawing.prose import heading
from gamecore.drawing.typeset import note
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.own_questions import Questions
from gamecore.ui.session.autosave import Autosave, Data
from gamecore.ui.session.page_session import mention_unsaved, page_session
from gamecore.ui.teacher.question_picker import QuestionPicker
from gamecore.ui.teacher.sheets.exams import exam_pages, key_pages
from gamecore.ui.teacher.sheets.paper import Printout

ALL, MAX_TITLE = -1, 40
ABOUT_THE_SECRET = N_(
    "A sheet’s number makes its key only together with your secret, which is made for your first "
    "test. Write it down, and show it to no pupil. On another computer, type it in here. If "
    "someone else may have it, make a new one. New tests use the first in this list."
)
KEEP_THE_SECRET = N_(
    "Keep the keys, or write down what stands under “Your secret”. On another computer, a sheet’s "
    "number alone does not bring its key back."
)
NO_SECRET = N_(
    "This test is from an earlier gamecore, so anyone can make its keys from its numbers. Press "
    "“Other numbers” before you set it for marks."
)
GIVES_AWAY = N_(
    "Question {first} shows numbers that may give away the answer to question {second}. If they "
    "do, untick one of the two."
)


def make_tests(
    own: Questions | None = None, ready: Mapping[str, Sequence[str]] | None = None
) -> Panel:
    """Pick from skills, lessons and your `own` questions, and get versions A, B and more.

    Each `ready` test has a button, which ticks its questions: `{"Bags": ["201.one-counter"]}`.
    """
    return ExamPanel(own or Questions(), ready or {})


class ExamPanel(Panel):
    def __init__(self, own: Questions, ready: Mapping[str, Sequence[str]]) -> None:
        super().__init__(_("Tests"), style="gc-lesson")
        groups, faults, retired = {_("My own questions"): own._content.topics}, [], []
        for number in (*course(kinds=[SKILL]), *course()):
            try:
                lesson = load(number)
                groups[lesson.title] = lesson.topics
                retired += lesson.retired
            except GameError as error:  # The other lessons' questions are still of use.
                faults.append(tag("p", str(error), class_="gc-advice"))
        self._topics = [topic for topics in groups.values() for topic in topics] + retired
        self._exam = Exam([], 0, "")
        self._store = here.store if (here := page_session()) else Store()
        self._outbox = here.outbox if here else Outbox(self._store)
        self._unsaved_secrets: list[str] = []
        self._picker = QuestionPicker(self, groups, self._pick)
        counts = [(str(count), count) for count in range(1, len(LETTERS) + 1)]
        self._versions = self.dropdown(_("Versions"), counts, 2, self._changed)
        self._shown = self.dropdown(_("Print"), [("", ALL)], ALL, self._draw)
        self._title = self.text_box(_("Title"), self._changed, placeholder=_("Test"))
        self._looking = self.dropdown(
            _("Preview"), [(_("the test"), False), (_("the keys"), True)], False, self._draw
        )
        self._number = self.text_box(_("Number on a sheet"), placeholder="2A-XXXX-XXXX-…")
        self._number.add_class("gc-long")
        self._secret = self.text_box(_("Secret"), placeholder="SX-XXXX-XXXX-XXXX-XXXX")
        self._secret.add_class("gc-long")
        self._summary, self._order, self._secrets = Html(live=True), Html(), Html(live=True)
        self._files, self._preview, self._moodle = Html(), Html(), Html()
        self._begun = Html(live=True)
        self._result = column(
            self._order,
            row(
                self._versions,
                self._shown,
                self._title,
                self.button(_("Other numbers"), self._reseed),
            ),
            self._files,
            row(self.button(_("Export for Moodle"), self._export), self._moodle),
            self._looking,
            self._preview,
        )
        self.show(
            Html(faults, heading(_("Begin with a ready test")) if ready else None),
            row(*(self.button(name, partial(self._begin_with, ready[name])) for name in ready)),
            self._begun,
            Html(heading(_("Tick the questions, in the order that you want"))),
            self._picker,
            row(self._number, self.button(_("Make it again"), self._make_again, style="gc-submit")),
            self.fold(
                _("Your secret"),
                self._secrets,
                row(self._secret, self.button(_("Use this secret"), self._use, style="gc-submit")),
                self.button(_("Make a new secret"), self._renew),
            ),
            self.notice,
            row(
                self._summary,
                self.button(_("Untick all"), lambda: self._pick([]), style="gc-quiet"),
            ),
            self._result,
        )
        self._autosave = Autosave(self, "test", self._as_data, self._load, owner=lambda: TEACHER)
        self.guard(self._autosave.follow, by_user=False)()
        self.guard(self._draw, by_user=False)()

    def _pick(self, topics: Sequence[Topic]) -> None:
        # A new test gets a new seed, since pupils may have seen the last one's key.
        seed = self._exam.seed if self._exam.topics else secrets.randbelow(SEEDS)
        self._deal(topics, seed)
        with self.quietly():
            self._shown.value = ALL
        self._changed()

    def _begin_with(self, keys: Sequence[str]) -> None:
        """It answers beside its button, since the page's own notice is far below."""
        known = {topic.key: topic for topic in self._topics}
        said = _("A test is begun already. Press “Untick all” first, below the questions.")
        if not self._exam.topics:
            self._pick([known[key] for key in keys if key in known])
            said = _("✓ Your test is ready to download, below the questions.")
            if gone := ", ".join(key for key in keys if key not in known):
                said = _("These questions are no longer there: {names}.", names=gone)
        self._begun.set(tag("p", said))

    def _reseed(self) -> None:
        seed = (self._exam.seed + 1 + secrets.randbelow(SEEDS - 1)) % SEEDS
        self._deal(self._exam.topics, seed)
        self._changed()

    def _deal(self, topics: Sequence[Topic], seed: int) -> None:
        if not self._all_secrets():
            self._keep(new_secret())
        exam = Exam(topics, seed, self._all_secrets()[0])
        exam.version(0)  # A faulty question is refused before it is kept.
        self._exam = exam

    def _keep(self, secret: str) -> None:
        kept = keep_secret(self._outbox, secret)
        self._unsaved_secrets = [] if self._outbox.is_empty else [kept, *self._unsaved_secrets]
        mention_unsaved(self)

    def _all_secrets(self) -> list[str]:
        return list(dict.fromkeys([*self._unsaved_secrets, *kept_secrets(self._store)]))

    def _use(self) -> None:
        self._keep(self._secret.value)
        self._secret.value = ""
        self._draw()

    def _renew(self) -> None:
        self._keep(new_secret())
        self._reseed()  # Whoever has the old secret can make the keys to the test on show.

    def _make_again(self) -> None:
        self._exam, at = read_number(self._number.value, self._topics, self._all_secrets())
        with self.quietly():
            self._versions.value = max(self._versions.value, at + 1)
        self._offer_versions(at)
        self._changed()
        self.tell(_("Version {letter} is back, with its key.", letter=LETTERS[at]))

    def _export(self) -> None:
        content = moodle_xml(self._exam.topics, self._exam.luck)
        link = file_link(
            _("Download the Moodle file"), _("questions-moodle.xml"), "application/xml", content
        )
        self._moodle.set(link)

    def _changed(self) -> None:
        self._autosave.save()
        self._draw()

    def _offer_versions(self, *wanted: int) -> None:
        each = [
            (_("version {letter}", letter=LETTERS[at]), at) for at in range(self._versions.value)
        ]
        self.offer(self._shown, [(_("all versions"), ALL), *each], *wanted)

    def _draw(self) -> None:
        picked = self._exam.topics
        self._offer_versions()
        self._picker.show(picked)
        count = ngettext("Your test: {count} question", "Your test: {count} questions", len(picked))
        self._summary.set(heading(count))
        self._order.set(tag("ol", (tag("li", topic.name) for topic in picked), class_="gc-order"))
        self._moodle.set()
        self._begun.set()
        self._secrets.set(
            tag("p", _(ABOUT_THE_SECRET)),
            (tag("p", tag("code", secret)) for secret in self._all_secrets()),
        )
        set_visible(self._result, bool(picked))
        if picked:
            self._draw_sheets(self._exam)

    def _draw_sheets(self, exam: Exam) -> None:
        versions = range(self._versions.value) if self._shown.value == ALL else [self._shown.value]
        title = self._title.value.strip() or _("Test")
        letters = "".join(LETTERS[at] for at in versions)
        if len(title) > MAX_TITLE:
            self.tell(
                _("Only the first {limit} characters of the title are printed.", limit=MAX_TITLE)
            )
        title = title[:MAX_TITLE]
        test = Printout(f"test-{letters}", title, exam_pages(exam, versions, title))
        keys = Printout(
            f"test-{letters}-keys", _("Key: {title}", title=title), key_pages(exam, versions, title)
        )
        each = len(test.pages) // len(versions)
        pages = ngettext(
            "Each version has {count} page, so print on one side.",
            "Each version has {count} pages, so print on both sides.",
            each,
        )
        repeating = ", ".join(map(str, exam.repeating(self._versions.value)))
        same = _(
            "The answer is the same in some versions for these questions: {numbers}. Options to "
            "tick still change their order.",
            numbers=repeating,
        )
        self._files.set(
            tag("p", test.link(_("Download the test")), " ", keys.link(_("Download the keys"))),
            note(_("Open a downloaded file and press Print."), " ", pages),
            note(_(KEEP_THE_SECRET if exam.secret else NO_SECRET)),
            note(same) if repeating else None,
            (
                tag("p", _(GIVES_AWAY, first=first, second=second), class_="gc-advice")
                for first, second in exam.giveaways(self._versions.value)
            ),
        )
        self._preview.set((keys if self._looking.value else test).preview())

    def _as_data(self) -> Data:
        return {
            "picked": [topic.lasting_key for topic in self._exam.topics],
            "seed": self._exam.seed,
            "secret": self._exam.secret,
            "places": [self._exam.places(at) for at in range(len(LETTERS))],
            "versions": self._versions.value,
            "title": self._title.value,
        }

    def _load(self, stored: Data) -> None:
        known = {topic.lasting_key: topic for topic in self._topics}
        left = {at: known[key] for at, key in enumerate(stored["picked"]) if key in known}
        places = ([int(version[at]) for at in left] for version in stored.get("places", ()))
        secret = str(stored.get("secret", ""))
        self._exam = Exam([*left.values()], stored["seed"], secret, dict(enumerate(places)))
        with self.quietly():
            self._versions.value = whole_number("versions", stored["versions"], 1, len(LETTERS))
            self._title.value = str(stored["title"])
        self._draw()
        if gone := len(stored["picked"]) - len(left):
            said = _("Ticked questions that have since been changed or deleted: {count}.")
            self.tell(said.format(count=gone))
