"""Questions as Moodle XML: a category for each, from which a quiz can draw one at random."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from html import escape
from itertools import islice
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gamecore.classroom.notebooks import title_of
from gamecore.classroom.questions.dealing import deals, shuffled
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Choice, Typed, Written
from gamecore.classroom.questions.variants import MAX_VARIANTS, Task, Topic, boxes, worth
from gamecore.core.language import _
from gamecore.core.numbers import Value, decimal_sign
from gamecore.drawing.markup import Child, Markup, join, plain_text, rebuilt, tag
from gamecore.drawing.output import image
from gamecore.drawing.prose import prose, sentence
from gamecore.drawing.unstyled import unstyled

MOST_VARIANTS, MOST_DIGITS = 20, 6
_BOX_NAMES = ascii_lowercase + ascii_uppercase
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
        group = _plain(title_of(topic.lesson)) if topic.lesson else _("My own questions")
        # The id keeps apart two questions of the same name. A doubled slash is no new level.
        name = f"{topic.listed} ({topic.question.id})"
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
    kinds = {Choice: "multichoice", FillIn: "cloze", Parts: "cloze", Written: "essay"}
    question = Element("question", type=kinds.get(type(task), "numerical"))
    SubElement(SubElement(question, "name"), "text").text = name
    if isinstance(task, FillIn | Parts):
        _cloze(question, task, background)
        return question
    if isinstance(task, Written):
        _html(question, "questiontext", prose(background, task.prompt, task.picture))
        _html(question, "generalfeedback", prose(task.working))
        _html(question, "graderinfo", prose(*task.scheme))
        SubElement(question, "defaultgrade").text = str(worth(task))
        return question
    how = None if isinstance(task, Choice) else tag("p", tag("i", _how_to_type([task])))
    _html(question, "questiontext", prose(background, task.prompt, task.picture), how)
    _html(question, "generalfeedback", prose(task.working or task.key))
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


def _cloze(question: Element, task: FillIn | Parts, background: str) -> None:
    """Moodle cannot lay boxes over a picture, so the picture has letters and a list follows."""
    field, feedback = _html(question, "questiontext"), list[Child]()
    stem = prose(task.prompt, task.picture) if isinstance(task, Parts) else None
    lines = [_no_signs(_with_files(field, prose(background), stem), "{}")]
    for letter, part in (task.lettered if isinstance(task, Parts) else {"": task}).items():
        name, typed = f"**({letter})** " if letter else "", boxes(part)
        names = [f"[{each}]" for each in _BOX_NAMES[: len(typed)]]
        picture = part.filled(names) if isinstance(part, FillIn) else part.picture
        how = _how_to_type(typed) if typed else _("Answer this on paper.")
        how_shown = None if isinstance(part, Choice) else tag("p", tag("i", how))
        asked = _with_files(field, prose(name + part.prompt, picture), how_shown)
        lines.append(_no_signs(asked, "{}"))
        for box, each in zip(names, typed, strict=True):
            is_gap = isinstance(part, FillIn)
            label = _no_signs(_unfiltered(box, " ", each.prompt, ":"), "{}") if is_gap else ""
            answers = "~".join(
                f"{'=' if a.right else '%0%'}{a.value}{'' if a.value == '*' else f':{a.tolerance}'}"
                f"#{_in_cloze(a.feedback)}"
                for a in _answers(each)
            )
            lines.append(f"<p>{label} {{{1 if is_gap else worth(part)}:NUMERICAL:{answers}}}</p>")
        if isinstance(part, Choice):
            options = "~".join(
                f"{'=' if each.right else '%0%'}{_in_cloze(each.label)}#{_in_cloze(each.reply)}"
                for each in part.options.values()
            )
            lines.append(f"<p>{{{worth(part)}:MULTICHOICE_V:{options}}}</p>")
        solved = part.solved if isinstance(part, FillIn) else None
        feedback.append(prose(name, solved, part.working))
    field[0].text = "".join(lines)
    _html(question, "generalfeedback", feedback)


def _in_cloze(words: str) -> str:
    """Moodle reads this text for entities once before it shows it as HTML."""
    return _no_signs(escape(_unfiltered(sentence(words)), False), "{}~#\\")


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
        "round, keep at least {digits} significant figures.",
        digits=max(map(_digits, tasks)),
    )


def _html(parent: Element, name: str, *content: Child) -> Element:
    """A field of HTML that needs none of our styles, with each picture as a file inside it."""
    field = SubElement(parent, name, format="html")
    text = SubElement(field, "text")
    text.text = _with_files(field, *content)
    return field


def _with_files(field: Element, *content: Child) -> str:
    def as_file(element: Markup) -> Child:
        if element.name != "svg" or "viewBox" not in element.attributes:
            return element
        file = SubElement(
            field, "file", name=f"picture{len(field)}.svg", path="/", encoding="base64"
        )
        file.text = b64encode(_NOT_IN_XML.sub(" ", image(element)).encode()).decode()
        address = f"@@PLUGINFILE@@/{file.get('name')}"
        return tag("p", tag("img", src=address, alt=plain_text(element), style="max-width:100%"))

    return _unfiltered(rebuilt(join(content), as_file))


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
