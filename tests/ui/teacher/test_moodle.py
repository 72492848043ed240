"""The Moodle file, read and graded by the rules in Moodle's source.

Those are in question/type/numerical, question/type/multianswer and filter/emoticon.
"""

import re
from base64 import b64decode
from decimal import ROUND_HALF_UP, Context, Decimal
from html import escape, unescape
from xml.etree import ElementTree

import pytest

from gamecore.classroom.notebooks import course
from gamecore.classroom.questions import moodle
from gamecore.classroom.questions.dealing import boxes
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.tasks import Choice
from gamecore.core.language import speaking
from gamecore.core.numbers import decimal_sign
from gamecore.ui import figures
from gamecore.ui.lessons import Chance, Number, Questions
from gamecore.ui.lessons.loader import load

GAP = re.compile(r"\{1:NUMERICAL:([^}]*)\}")
ALTERNATIVE = re.compile(r"(=|%0%)(\*|-?[0-9.e-]+)(?::([0-9.e-]+))?#(.*)")
UNFILTERED = re.compile(r'<span class="nolink">.*?</span>', re.DOTALL)


def questions(topics):
    file = moodle.moodle_xml(topics, "3")
    assert file.startswith(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>')
    return list(ElementTree.fromstring(file))


def letters(html):
    return re.sub(r"\W", "", unescape(re.sub("<[^>]*>", "", html)))


def gaps(text):
    """Each gap's answers. Moodle decodes the entities in their feedback once."""
    found = ([ALTERNATIVE.fullmatch(each) for each in gap.split("~")] for gap in GAP.findall(text))
    return [[(a[2], a[3], a[1] == "=", unescape(a[4])) for a in gap] for gap in found]


def answers_in(question):
    """A list for each box."""
    if question.get("type") == "cloze":
        return gaps(question.findtext("questiontext/text"))
    fields = "text", "tolerance", "feedback/text"
    found = ((a.get("fraction"), *map(a.findtext, fields)) for a in question.iterfind("answer"))
    return [[(value, off, share == "100", words) for share, value, off, words in found]]


def graded(answers, typed):
    """The first answer within its tolerance counts. Moodle adds a hair to each tolerance."""
    for value, tolerance, right, feedback in answers:
        hair = value != "*" and 1e-14 * max(1, abs(float(value)))
        if value == "*" or abs(float(value) - float(typed)) <= float(tolerance) + hair:
            return right, letters(feedback)
    raise AssertionError("There is no catch-all.")


def rounded(value, digits):
    return Context(digits, ROUND_HALF_UP).create_decimal(f"{float(value):.14g}")


def check(task, answers, text):
    def right_in_lesson(typed, zeros=0):
        places = max(0, -typed.normalize().as_tuple().exponent) + zeros
        return task.mark(f"{typed:.{places}f}".replace(".", decimal_sign()))[0].right

    asked = re.search(r"(\d+) significant", text)
    for digits in range(int(asked[1]) if asked else 14, 15):
        assert graded(answers, rounded(task.answer, digits))[0], (task.prompt, digits)
    for slip, hint in {**task.slips, -77: task.hint}.items():
        assert graded(answers, slip) == (False, re.sub(r"\W", "", hint)), task.prompt
    typed = {rounded(value, 2) for value in (*task.also, *task.slips)} | {rounded(task.answer, 1)}
    for digits in (2, 3, 4):
        near = rounded(task.answer, digits)
        typed |= {near + Decimal(off).scaleb(near.adjusted() + 1 - digits) for off in (-1, 0, 3)}
    for each in typed:
        if graded(answers, each)[0]:  # Moodle cannot tell 0.5 from 0.50.
            assert any(right_in_lesson(each, zeros) for zeros in range(5)), (task.prompt, each)
        else:
            assert not right_in_lesson(each), (task.prompt, each)


@pytest.mark.parametrize("number", course())
def test_every_variant_is_marked_as_on_screen(number, monkeypatch):
    monkeypatch.setattr(moodle, "MOST_VARIANTS", 80)
    for topic in load(number).topics:
        category, *exported = questions([topic])
        assert category.findtext("category/text").startswith(
            f"$course$/top/gamecore/{load(number).title}/"
        )
        assert len({each.findtext("name/text") for each in exported}) == len(exported)
        dealt = topic.question.shuffled("3")
        tasks = [task for task in topic.question.shuffled("3", clashing=True) if task in dealt]
        for question, task in zip(exported, tasks, strict=True):
            text = question.findtext("questiontext/text")
            assert letters(text).startswith(re.sub(r"\W", "", topic.background + task.prompt))
            assert not re.search('<svg|class="(?!nolink)', text)
            for field in question.iterfind(".//*[@format]"):
                html = field.findtext("text") or ""
                files = {each.get("name"): b64decode(each.text) for each in field.iterfind("file")}
                assert re.findall('@@PLUGINFILE@@/([^"]+)', html) == [*files]
                assert all(
                    ElementTree.fromstring(each).tag.endswith("}svg") for each in files.values()
                )
                # Nothing is left for the filters, and MathJax finds none of its brackets.
                assert not re.sub("</?p>| ", "", UNFILTERED.sub("", GAP.sub("", html)))
                assert not re.search(r"\$\$|\\[(\[]", html)
            kind = {Choice: "multichoice", FillIn: "cloze"}.get(type(task), "numerical")
            assert question.get("type") == kind
            if isinstance(task, Choice):
                [answers] = answers_in(question)
                assert question.findtext("single") == "true"
                assert [letters(words) for words, _, right, _ in answers if right] == [
                    re.sub(r"\W", "", task.key)
                ]
            else:
                for box, answers in zip(boxes(task), answers_in(question), strict=True):
                    check(box, answers, text)


def exported(task):
    own = Questions()

    @own.question
    def only():
        return task

    question = questions(own._content.topics)[1]
    return answers_in(question)[0], question.findtext("questiontext/text")


def test_at_least_one_six_with_six_dice_needs_no_six_digits():
    topic = next(each for each in load(1).retired if each.key == "1.at-least-one")
    answers, text = exported(next(t for t in topic.question.variants if " 6 ord" in t.prompt))
    assert "at least 2 significant figures" in text
    assert [graded(answers, each)[0] for each in (0.67, 0.665, 0.6651020233)] == [True] * 3
    assert [graded(answers, each)[0] for each in (0.664, 0.666, 0.7)] == [False] * 3


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        (Chance("?", 3 / 8), [0.375, 0.38], [0.372, 0.376, 0.379, 0.4, 37.5]),
        (Number("?", 11.5, digits=3), [11.5], [11.54, 11.46, 12]),
        (Number("?", -1174.345678), [-1174, -1174.3, -1174.345678], [-1174.4, -1175, 1174]),
        (Chance("?", 1 / 46656), [2.1e-5, 2.143e-5, 0.0000214334705], [2.2e-5, 0]),
        (Chance("?", 0.3, leeway=0.02, slips={0.31: "No."}), [0.29, 0.315], [0.31, 0.33]),
        (Chance("?", 1 / 3, rounding=False), [0.333333, 0.3333333333], [0.33, 0.3333]),
        (Chance("?", 0.665112, slips={0.66514: "No."}), [0.66511], [0.66514, 0.665]),
        (Number("?", 0), [0], [0.001]),
    ],
)
def test_only_true_roundings_get_the_mark(task, right, wrong, language):
    with speaking(language):
        answers, text = exported(task)
    assert [each for each in (*right, *wrong) if graded(answers, each)[0]] == right
    assert {"en": "with a point, not a comma", "de": "mit Komma"}[language] in text


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [("3.5", [3.5], [3.54, 4]), ("0.375", [0.375], [0.372]), ("about 33%", [0.33, 1 / 3], [0.34])],
)
def test_a_teachers_answer_is_exact_unless_she_says_so(answer, right, wrong):
    own = Questions()
    own.ask("How much?", answer)
    question = questions(own._content.topics)[1]
    [answers] = answers_in(question)
    assert [each for each in (*right, *wrong) if graded(answers, each)[0]] == right
    check(own._content.topics[0].question.tasks[0], answers, question.findtext("questiontext/text"))


def test_a_quiz_cannot_draw_a_table_together_with_the_question_that_it_answers():
    topics = [each for each in load(3).topics if each.key in ("3.fill-the-table", "3.given-a-two")]
    texts = [each.findtext("questiontext/text") or "" for each in questions(topics)]
    asked, printed = (
        {*re.findall(rf"{dice} dice with (\d+) sides", " ".join(texts))}
        for dice in ("Two", "2 special")
    )
    assert asked and printed and not asked & printed


def test_a_teachers_text_stays_text():
    own, hint = Questions(), "a ~ b # c } d < e & f \\"
    own.ask("Is <b>1/2</b> & \x07 a/b?", "33%")

    @own.question
    def table():
        counts = figures.TwoWay(["a{", "b}"], ["c~", "d#"], [[1, 2], [3, 4]])
        return figures.fill_in_table("Fill {1:NUMERICAL:=1} in.", counts, hint=hint)

    category, typed, _, cloze = questions(own._content.topics)
    assert "Is ‹b›1//2‹//b› &" in category.findtext("category/text")
    assert "&lt;b&gt;1/2&lt;/b&gt; &amp;" in typed.findtext("questiontext/text")
    found = gaps(cloze.findtext("questiontext/text"))
    assert [gap[-1][3] for gap in found] == [f'<span class="nolink">{escape(hint)}</span>'] * 8
