"""Questions as Moodle XML: a category for each, from which a quiz can draw one at random."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from html import escape
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gamecore.classroom.questions.dealing import deals, shuffled
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.variants import MAX_VARIANTS, Task, Topic
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal_sign
from gamecore.drawing.markup import Child, Markup, join, plain_text, rebuilt, tag
from gamecore.drawing.output import image
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.unstyled import unstyled

MOST_VARIANTS, MOST_DIGITS = 20, 6
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _Answer(NamedTuple):
    value: str
    tolerance: str
    right: bool
    feedback: str


def moodle_xml(topics: Sequence[Topic], seed: str) -> bytes:
    quiz = Element("quiz")
    # Dealt like a test's versions, so that a quiz can draw no two that give each other away.
    dealt = islice(deals([topic.question for topic in topics], seed, MAX_VARIANTS), MOST_VARIANTS)
    for topic, places in zip(topics, zip(*dealt, strict=True), strict=True):
        group = _("Lesson {number}", number=topic.lesson) if topic.lesson else _("My own questions")
        # The id keeps apart two questions of the same name. A doubled slash is no new level.
        name = f"{topic.name} ({topic.question.id})"
        path = "/".join(each.replace("/", "//") for each in (group, _plain(name)))
        category = SubElement(SubElement(quiz, "question", type="category"), "category")
        SubElement(category, "text").text = f"$course$/top/gamecore/{path}"
        for number, place in enumerate(sorted({*places}), 1):
            task = shuffled(topic.question, seed)[place].task
            name = f"{group}: {_plain(topic.name)} ({number})"
            quiz.append(_question(name, task, topic.background))
    indent(quiz)
    written = _NOT_IN_XML.sub(" ", tostring(quiz, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{written}\n'.encode()


def _question(name: str, task: Task, background: str) -> Element:
    kinds = {Choice: "multichoice", FillIn: "cloze"}
    question = Element("question", type=kinds.get(type(task), "numerical"))
    SubElement(SubElement(question, "name"), "text").text = name
    if isinstance(task, FillIn):
        _cloze(question, task, background)
        return question
    how = None if isinstance(task, Choice) else tag("p", tag("i", _how_to_type([task])))
    _html(question, "questiontext", prose(background, task.prompt, task.picture), how)
    _html(question, "generalfeedback", prose(task.solution or task.key))
    if isinstance(task, Choice):
        SubElement(question, "single").text = SubElement(question, "shuffleanswers").text = "true"
        for option in task.options.values():
            answer = _html(question, "answer", option.label)
            answer.set("fraction", "100" if option.right else "0")
            _html(answer, "feedback", prose(option.reply))
        return question
    for each in _answers(task):
        answer = SubElement(question, "answer", fraction="100" if each.right else "0")
        SubElement(answer, "text").text = each.value
        SubElement(answer, "tolerance").text = each.tolerance
        _html(answer, "feedback", prose(each.feedback))
    return question


def _cloze(question: Element, task: FillIn, background: str) -> None:
    """Moodle cannot lay boxes over a picture, so the picture has letters and a list follows."""
    typed = [gap.task for gap in task.gaps]
    letters = [f"[{letter}]" for letter in ascii_lowercase[: len(typed)]]
    how = tag("p", tag("i", _how_to_type(typed)))
    text = _html(
        question, "questiontext", prose(background, task.prompt, task.filled(letters)), how
    )[0]
    lines = [_no_signs(text.text or "", "{}")]
    for letter, each in zip(letters, typed, strict=True):
        answers = "~".join(
            f"{'=' if a.right else '%0%'}{a.value}{'' if a.value == '*' else f':{a.tolerance}'}"
            # Moodle reads this text for entities once before it shows it as HTML.
            f"#{_no_signs(escape(_unfiltered(sentence(a.feedback)), False), '{}~#' + chr(92))}"
            for a in _answers(each)
        )
        name = _no_signs(_unfiltered(letter, " ", each.prompt, ":"), "{}")
        lines.append(f"<p>{name} {{1:NUMERICAL:{answers}}}</p>")
    text.text = "".join(lines)
    _html(question, "generalfeedback", prose(task.solved, task.solution))


def _answers(task: Typed) -> Iterator[_Answer]:
    """Moodle takes the first that fits, so the right ones lead and the catch-all ends.

    Any tolerance around 3/8 that let 0.38 pass would let 0.372 pass. So each way to round a right
    value is an answer of its own, with the lesson's mark and words.
    """
    for value, remark in {task.answer: _("That is right."), **task.also}.items():
        yield _near(value, _most_digits(value), True, remark)
    roundings = [a for value in (task.answer, *task.also) for __, a in _roundings(task, value)]
    yield from (each for each in roundings if each.right)
    slips = (_near(slip, _most_digits(slip) - 2, False, hint) for slip, hint in task.slips.items())
    yield from sorted(slips, key=lambda each: float(each.tolerance))
    yield from (each for each in roundings if not each.right)
    for slip, hint in () if task.kind == "count" else task.slips.items():
        coarse = {Context(digits, ROUND_HALF_UP).plus(_decimal(slip)) for digits in (2, 3)}
        yield from (_Answer(f"{n:f}", "0", False, hint) for n in sorted(coarse - {_decimal(slip)}))
    if task.leeway:
        within = f"{float(task.leeway) * (1 - 1e-6):.7g}"
        yield _Answer(f"{_decimal(task.answer):f}", within, True, _("That is right."))
    if task.kind == "chance" and 100 * task.answer > 1:
        as_decimal = _(
            "As a percentage that would be right. Here it must be a decimal from 0 to 1."
        )
        yield _near(100 * task.answer, 2, False, as_decimal)
    yield _Answer("*", "0", False, task.hint)


def _near(value: Value, digits: int, right: bool, feedback: str) -> _Answer:
    """The value, and whatever a calculator shows of it from so many digits on."""
    exact = _decimal(value)
    is_short = exact == Context(digits).plus(exact)
    # A hair wider, or a float's last bit could refuse a half that was rounded up.
    tolerance = 0 if is_short else 0.500001 * 10.0 ** (exact.adjusted() + 1 - digits)
    return _Answer(f"{exact:f}", f"{tolerance:.7g}", right, feedback)


def _roundings(task: Typed, value: Value) -> Iterator[tuple[int, _Answer]]:
    """By their digits. Where the lesson would ask again, Moodle gives no mark and says why."""
    exact = _decimal(value)
    for digits in () if task.kind == "count" else range(1, _most_digits(value)):
        either = {Context(digits, half).plus(exact) for half in (ROUND_HALF_UP, ROUND_HALF_DOWN)}
        for typed in (f"{each:f}" for each in sorted(either - {exact})):
            found, words = task.mark(typed.replace(".", decimal_sign()))
            yield digits, _Answer(typed, "0", found.right, words or found.message)


def _decimal(value: Value) -> Decimal:
    return Decimal(f"{float(value):.14g}")


def _most_digits(value: Value) -> int:
    return MOST_DIGITS + max(0, _decimal(value).adjusted())


def _digits(task: Typed) -> int:
    """The fewest from which on every rounding of the answer is right."""
    too_few = (digits for digits, each in _roundings(task, task.answer) if not each.right)
    return max(task.digits, 1 + max(too_few, default=0))


def _how_to_type(tasks: Sequence[Typed]) -> str:
    """Moodle would read 3/7 as 3 and 42% as 42, and in English 0,42 as 42."""
    if all(task.kind == "count" for task in tasks):
        return _("Type whole numbers in digits alone.")
    return _(
        "Type a decimal number with a point, not a comma, and no fraction or percentage. If you "
        "round, keep at least {digits} significant digits.",
        digits=max(map(_digits, tasks)),
    )


def _html(parent: Element, name: str, *content: Child) -> Element:
    """A field of HTML that needs none of our styles, with each picture as a file inside it."""
    field = SubElement(parent, name, format="html")
    text = SubElement(field, "text")

    def as_file(element: Markup) -> Child:
        if element.name != "svg" or "viewBox" not in element.attributes:
            return element
        file = SubElement(
            field, "file", name=f"picture{len(field)}.svg", path="/", encoding="base64"
        )
        file.text = b64encode(_NOT_IN_XML.sub(" ", image(element)).encode()).decode()
        address = f"@@PLUGINFILE@@/{file.get('name')}"
        return tag("p", tag("img", src=address, alt=plain_text(element), style="max-width:100%"))

    text.text = _unfiltered(rebuilt(join(content), as_file))
    return field


def _unfiltered(*content: Child) -> str:
    """In this, Moodle's filters make no emoticons, such as a heart of (h), and no links."""
    plain = unstyled(join(content))
    return str(plain and tag("span", plain, class_="nolink"))


def _no_signs(html: str, signs: str) -> str:
    """With these as entities, so that a cloze does not take them for its own."""
    return re.sub(rf"(?<!&)[{re.escape(signs)}]", lambda sign: f"&#{ord(sign[0])};", html)


def _plain(name: str) -> str:
    """Moodle strips from a name whatever looks like a tag."""
    return name.replace("<", "‹").replace(">", "›")
