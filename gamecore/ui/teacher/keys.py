"""A lesson's answer key, read from the data that marks the pupils' answers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

from gamecore.drawing.markup import Child, Markup, join, tag
from gamecore.drawing.numbers import percent
from gamecore.drawing.prose import plain_text, prose, say
from gamecore.language import _
from gamecore.ui.lessons.course import load
from gamecore.ui.lessons.model import Option, Question, Slip, Task, Typed
from gamecore.ui.teacher import course
from gamecore.ui.teacher.figures import filled
from gamecore.ui.teacher.page import Page, grid, unstyled, without_pictures
from gamecore.ui.teacher.sheets.worksheets import paper_tasks

LONGEST_TOP = 400
_TABLE_TAG_OR_WORD = re.compile(r"(<table.*?</table>|<[^>]+>|[^\s<]+)", re.S)


def answer_key(number: int) -> Page:
    """The prediction, every version of every question, and the exit question."""
    lesson = load(number)
    body = join(
        tag("h3", _("The prediction")),
        tag("blockquote", lesson.prediction.question),
        _options(lesson.prediction.options),
        without_pictures(lesson.prediction.truth()),
        (
            (tag("h3", _("Question {number}", number=at)), _question(question))
            for at, question in enumerate(lesson.questions, 1)
        ),
        tag("h3", _("The exit question")),
        tag("blockquote", lesson.exit.question),
        prose(_("**A good answer**")),
        lesson.exit.good_answer,
    )
    return Page(lesson.title, body)


def worksheet_key(number: int) -> Page:
    """What the lesson needs on paper, and the answers for the worksheet's own numbers."""
    lesson, sheet = load(number), course.worksheet(number)
    explained = (
        tag("li", tag("p", tag("i", filled(number, ask))), tag("p", filled(number, answer)))
        for ask, answer in sheet.tasks
    )
    checked = (
        (at, task.prompt, tag("b", _key(task)), task.solution)
        for at, task in enumerate(paper_tasks(lesson), 1)
    )
    body = join(
        prose(_("**You need.** {needs}"), needs=filled(number, sheet.needs)),
        prose(
            _(
                "The prediction and the exit question are those above. Read out the truth at the "
                "end of step 4."
            )
        ),
        prose(_("**Play.** {task}"), task=filled(number, sheet.play)),
        prose(_("**Pool.** {task}"), task=filled(number, sheet.experiment)),
        prose(_("**What to expect.** {expect}"), expect=filled(number, sheet.expect)),
        tag("h3", _("4. Explain")),
        tag("ol", explained, type="a", style="list-style-type:lower-alpha"),
        tag("h3", _("5. Check")),
        grid((_("No."), _("Question"), _("Answer"), _("Working")), checked),
    )
    return Page(lesson.title, body)


def _key(task: Task) -> Markup:
    """A product of percentages is not helped by its fraction."""
    if not isinstance(task, Typed) or task.kind != "chance":
        return task.key
    is_long = Fraction(task.answer).numerator > LONGEST_TOP
    return join(percent(task.answer, max(1, task.digits - 2))) if is_long else task.key


def _options(options: Sequence[Option]) -> Markup:
    def line(option: Option) -> Markup:
        template = _("**✓ {label}** {reply}") if option.right else _("✗ {label} {reply}")
        reply = (tag("br"), tag("i", option.reply)) if option.reply else None
        return tag("li", say(template, label=option.label, reply=reply))

    return tag("ul", map(line, options))


def _question(question: Question) -> Markup:
    """The first version in full, then a row for each version."""
    tasks = question.tasks()
    first = tasks[0]
    prompt, versions, note = _versions([unstyled(task.prompt) for task in tasks])
    hints = dict.fromkeys(slip.hint for task in tasks for slip in _slips(task))
    letters = dict(zip(hints, ascii_uppercase, strict=False))
    columns: dict[str, Sequence[Child]] = {_("Version"): versions} if len(tasks) > 1 else {}
    columns[_("Answer")] = [tag("b", _key(task)) for task in tasks]
    if hints:
        columns[_("Known slips")] = [_slip_values(task, letters) for task in tasks]
    table = (
        prose(note, count=len(tasks)) if len(tasks) > 1 else None,
        grid(columns, zip(*columns.values(), strict=True)),
    )
    asked = tag("blockquote", prompt)
    if not isinstance(first, Typed):
        return join(
            asked, _options(first.options), first.solution, table if len(tasks) > 1 else None
        )
    advice = [
        say(_("**Slip {letter}.** {hint}"), letter=letters[hint], hint=hint) for hint in hints
    ]
    advice.append(say(_("**Any other wrong answer.** {hint}"), hint=first.hint))
    return join(asked, first.solution, table, tag("ul", (tag("li", line) for line in advice)))


def _versions(prompts: Sequence[Markup]) -> tuple[Markup, Sequence[Child], str]:
    """The first prompt with the words that tell versions apart underlined, and those words."""
    split = [_TABLE_TAG_OR_WORD.split(prompt) for prompt in prompts]
    if len(set(map(len, split))) > 1:
        return (
            prompts[0],
            [plain_text(prompt) for prompt in prompts],
            _("That is the first of {count} versions."),
        )
    first_places: dict[tuple[str, ...], int] = {}
    for at, words in enumerate(zip(*split, strict=True)):
        if len(set(words)) > 1 and not words[0].startswith("<"):
            first_places.setdefault(tuple(word.rstrip(".,:?") for word in words), at)
    marked = (
        tag("u", Markup(word)) if at in first_places.values() else Markup(word)
        for at, word in enumerate(split[0])
    )
    versions = [Markup(" · ".join(words)) for words in zip(*first_places, strict=True)]
    return (
        join(marked),
        versions,
        _("That is the first of {count} versions. The underlined parts tell them apart."),
    )


def _slips(task: Task) -> list[Slip]:
    """With some numbers a slip leads to the right answer, and is then no slip."""
    if not isinstance(task, Typed):
        return []
    return [slip for slip in task.slips if slip.value != task.answer]


def _slip_values(task: Task, letters: dict[str, str]) -> Markup:
    if not isinstance(task, Typed):
        return join()
    values = ((letters[s.hint], _key(replace(task, answer=s.value))) for s in _slips(task))
    return join(
        tag(
            "div",
            say(_("{letter}: {value}"), letter=letter, value=value),
            style="white-space:nowrap",
        )
        for letter, value in values
    )
