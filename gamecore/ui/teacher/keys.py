"""A lesson's answer key, read from the notebook that marks the pupils' answers."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from string import ascii_uppercase

from gamecore.classroom.notebooks import KINDS, course, namesakes
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Choice, Typed, Written
from gamecore.classroom.questions.variants import Question, Task, as_asked
from gamecore.core.language import _, pgettext
from gamecore.core.numbers import decimal, percent, show
from gamecore.drawing.data_plots import usual_means
from gamecore.drawing.markup import Child, Markup, join, plain_text, tag
from gamecore.drawing.prose import heading, prose, sentence
from gamecore.drawing.typeset import table
from gamecore.probability.estimate import chance_band
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.pooling import Pooling
from gamecore.ui.teacher.page import Page

PUPILS = 30


def answer_key(number: int) -> Page:
    """The prediction, the experiment, every version of every question, and the exit question."""
    lesson = load(number)
    return _key(lesson, _answers(lesson))


def worksheet_key(number: int) -> Page:
    """What the lesson needs on paper, and the answers for the worksheet's own numbers."""
    lesson = load(number)
    paper = lesson.paper
    notes = {
        _("You need."): paper.needs,
        _("Play."): lesson.step("play") and paper.play,
        _("Try it many times."): lesson.pooling and paper.experiment,
        _("What to expect."): lesson.pooling and paper.expect,
    }
    explained = [(tag("i", prose(ask)), prose(key)) for ask, key in paper.tasks.items()]
    tasks = enumerate((question.dealt[0] for question in lesson.questions), 1)
    checked = [(at, as_asked(task), answer_of(task), working_of(task)) for at, task in tasks]
    body = join(
        (tag("p", tag("b", name), " ", sentence(note)) for name, note in notes.items() if note),
        prose(
            _(
                "The prediction and the exit question are those above. Read out the truth before "
                "the questions."
            )
        ),
        (heading(_("Explain")), lettered(explained)) if explained else None,
        heading(pgettext("heading", "Check")),
        table((_("No."), _("Question"), _("Answer"), _("Working")), checked, prose=True),
    )
    return _key(lesson, body)


class _Key(Page):
    def _repr_html_(self) -> str:
        """MathJax would take what lies between two prices for a formula, but not across tags."""
        return super()._repr_html_().replace("$", "<span>$</span>")


def _key(lesson: Content, body: Child) -> Page:
    warnings = (tag("p", tag("b", each)) for each in namesakes(course(kinds=KINDS)[lesson.number]))
    return _Key(lesson.title, join(warnings, body))


def _answers(lesson: Content) -> Iterator[Child]:
    if lesson.prediction:
        yield heading(_("The prediction")), tag("blockquote", as_asked(lesson.prediction))
        yield _options(lesson.prediction)
    if truth := lesson.step("reveal"):
        yield prose(*(part for part in truth.parts if isinstance(part, str)))
    if lesson.pooling:
        yield heading(_("The experiment")), _expectation(lesson.pooling)
    for number, topic in enumerate(lesson.topics, 1):
        title = _("Question {number}", number=number)
        yield heading(f"{title} – {topic.listed}" if topic.level else title)
        yield _question(topic.question)
    if lesson.exit_question:
        yield heading(_("The exit question")), tag("blockquote", prose(lesson.exit_question))
        yield prose(_("**A good answer**"), lesson.good_answer) if lesson.good_answer else None


def _expectation(pooling: Pooling) -> Markup:
    counted = _("What is counted: {description}.", description=pooling.title)
    if pooling.scores:
        rows = (
            (
                name,
                decimal(exact.mean()),
                decimal(exact.median()),
                *(usual_means(exact, pooling.tries * pupils) for pupils in (1, PUPILS)),
            )
            for name, exact in pooling.scores.exact.items()
        )
        headings = (
            None,
            _("Exact mean"),
            _("Exact median"),
            _("Most pupils’ means, from {tries} rounds", tries=pooling.tries),
            _("Most means of a class of {pupils}", pupils=PUPILS),
        )
        return prose(counted, table(headings, rows, prose=True))
    exact = pooling.setup.exact()
    centre = Fraction(1, 2) if exact is None else exact
    bands = (chance_band(float(centre), pooling.tries * pupils) for pupils in (1, PUPILS))
    low, high, class_low, class_high = (percent(end, 0) for band in bands for end in band)
    return prose(
        counted,
        _("There is no exact value. The class’s page compares with a probability of one half.")
        if exact is None
        else _("The exact probability is **{exact}**.", exact=show(exact)),
        _(
            "At that probability, about 95 in 100 pupils get {low} to {high} from {tries} tries. "
            "A class of {pupils} gets {class_low} to {class_high}.",
            low=low,
            high=high,
            class_low=class_low,
            class_high=class_high,
            tries=pooling.tries,
            pupils=PUPILS,
        ),
    )


def working_of(task: Task) -> Markup:
    """With what earns each mark, where no page can judge that."""
    if isinstance(task, Parts):
        return lettered(map(working_of, task.parts))
    scheme = task.scheme if isinstance(task, Written) else ()
    lines = [tag("li", sentence(_("**1 mark:** {what}", what=line))) for line in scheme]
    return join(prose(task.working), tag("ul", lines) if lines else None)


def lettered(parts: Iterable[Child]) -> Markup:
    items = (tag("li", part) for part in parts)
    return tag("ol", items, type="a", style="list-style-type:lower-alpha")


def answer_of(task: Task, remark: str = "") -> Markup:
    if isinstance(task, Parts):
        return lettered(map(answer_of, task.parts))
    if isinstance(task, Written):
        return join(_("See the working."))
    also = dict.fromkeys(map(task.written, task.also)) if isinstance(task, Typed) else {}
    others = "; ".join(each for each in also if each != task.key)
    return join(
        tag("b", sentence(task.key)),
        f" {remark}" if remark else None,
        tag("div", sentence(_("Also right: {answers}", answers=others))) if others else None,
    )


def _options(choice: Choice) -> Markup:
    lines = (
        tag(
            "li",
            tag("b", "✓ ", option.label) if option.right else ("✗ ", option.label),
            (tag("br"), tag("i", sentence(option.reply))) if option.reply else None,
        )
        for option in choice.options.values()
    )
    return tag("ul", lines)


def _question(question: Question) -> Markup:
    """The first version in full, then a row for each version."""
    tasks, first = question.dealt, question.dealt[0]
    typed = [task for task in tasks if isinstance(task, Typed)]
    hints = dict.fromkeys(hint for task in typed for hint in task.slips.values())
    letters = dict(zip(hints, ascii_uppercase * 9, strict=False))
    columns: dict[str, Sequence[Child]] = {_("Version"): _versions(tasks)} if tasks[1:] else {}
    columns[_("Answer")] = [answer_of(task) for task in tasks]
    if hints and len(typed) == len(tasks):
        columns[_("Known slips")] = [
            [tag("div", letters[h], ": ", task.written(slip)) for slip, h in task.slips.items()]
            for task in typed
        ]
    advice = [_("**Slip {letter}.** {hint}", letter=letters[hint], hint=hint) for hint in hints]
    if isinstance(first, Typed) and first.hint:
        advice.append(_("**Any other wrong answer.** {hint}", hint=first.hint))
    if isinstance(first, Typed) and first.caution:
        advice.append(first.caution)
    if isinstance(first, FillIn):
        advice += dict.fromkeys(hint for gap in first.gaps for hint in gap.task.slips.values())
    others = _("That is the first version. Each row gives what tells its version from the others.")
    return join(
        tag("blockquote", as_asked(first)),
        _options(first) if isinstance(first, Choice) else None,
        working_of(first),
        prose(others if tasks[1:] else None),
        table(columns, zip(*columns.values(), strict=True), prose=True)
        if tasks[1:] or not isinstance(first, Choice | Written)
        else None,
        tag("ul", (tag("li", sentence(line)) for line in advice)) if advice else None,
    )


def _versions(tasks: Sequence[Task]) -> list[str]:
    """The words that differ from one prompt to the next, or else the whole of each."""
    for texts in ([plain_text(prose(t.prompt)) for t in tasks], [t.wording for t in tasks]):
        split = [[word.rstrip(".,:?") for word in text.split()] for text in texts]
        if len(set(map(len, split))) == 1:
            differing = dict.fromkeys(each for each in zip(*split, strict=True) if len({*each}) > 1)
            versions = ["; ".join(words) for words in zip(*differing, strict=True)]
            if len(set(versions)) == len(tasks):
                return versions
    return [task.wording for task in tasks]
