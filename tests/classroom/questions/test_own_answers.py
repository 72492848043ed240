"""A teacher's one-line question: how her answer marks, and how her words are shown."""

from fractions import Fraction

import pytest

from gamecore.classroom.questions.tasks import simple_task
from gamecore.core.language import speaking
from gamecore.drawing.markup import plain_text
from gamecore.drawing.prose import prose, sentence


def task(answer):
    return simple_task("?", answer, "", "", {})


def standing(answer, typed):
    judgement, _ = task(answer).mark(typed)
    return judgement.verdict if judgement.is_try else "asked"


@pytest.mark.parametrize(
    ("answer", "right", "asked", "wrong"),
    [
        ("3.5", ["3.50", "7/2", "3,5"], ["4", "21*0.167"], ["3.54", "3.46", "46/13", "3.6"]),
        (3.5, ["21/6"], [], ["3.54", "46/13"]),
        ("12.5", ["25/2"], ["12", "13"], ["12.54"]),
        ("25/2", ["12.5"], ["12", "13"], ["12.54"]),
        ("11.5", ["23/2"], [], ["11.54"]),
        ("1174.34", ["1,174.34"], ["1174", "1170"], ["1175.34", "1180"]),
        ("0.25", ["1/4", "25%"], ["0.3"], ["0.254", "13/51"]),
        ("0.42", ["0.6*0.7", "21/50"], ["0.65*0.65", "5/12"], ["0.424"]),
        (12, ["12.0"], [], ["12.4", "10"]),
        (1 / 6, ["1/6", "0.17"], [], ["11/65"]),
        ("33/100", ["33%"], [], ["1/3"]),
        # She may have rounded without saying so, and the pupil is not to pay for that.
        ("33%", ["0.33", "33/100"], ["1/3", "33.3%", "0.3333"], ["32.6%", "0.35"]),
        ("0.667", ["66.7%"], ["2/3", "0.6667", "0.67"], ["0.6674", "0.6"]),
        ("0.665", ["66.5%"], ["1-(5/6)^6"], ["2/3"]),
        ("about 33%", ["1/3", "33.3%", "0.33"], [], ["0.35", "0.3349+0.01"]),
        ("≈ 0.667", ["2/3", "0.6667", "0.67"], [], ["0.669"]),
        ("etwa 3,17", ["19/6", "3.167", "3.2"], [], ["3.19"]),
        ("3.17 (rounded)", ["19/6"], [], ["3.19"]),
        ("0.666…", ["2/3", "0.667"], [], ["0.669"]),
        ("about 1200", ["1174.34", "1200"], [], ["1100", "1260"]),
        ("about 30", ["30.4"], [], ["31", "27"]),
        ("£3.50", ["3.5", "£3.50"], [], ["3.54"]),
    ],
)
def test_her_answer_is_exact_unless_she_says_that_it_is_rounded(answer, right, asked, wrong):
    expected = {"right": right, "asked": asked, "wrong": wrong}
    expected = {typed: verdict for verdict, all_typed in expected.items() for typed in all_typed}
    assert {typed: standing(answer, typed) for typed in expected} == expected


def test_a_pupil_is_told_how_to_round_and_the_key_tells_her_why():
    assert task("33%").mark("1/3")[0].message.endswith("rounded to the nearest 0.01.")
    assert task("33%").caution == (
        'This answer counts as exactly 33%. If you rounded 1/3, write "1/3" or "about 33%".'
    )
    assert [task(each).caution for each in ("3.5", "0.25", "0.3", "about 33%", 12)] == [""] * 5
    assert (task("33%").key, task("about 33%").key) == ("33%", "≈ 33%")
    assert task("12").written(Fraction(7, 3)) == "7/3 ≈ 2.33"


def test_what_the_german_key_advises_works():
    with speaking("de"):
        advised = task("0,667").caution.split('"')[1::2]
        assert advised == ["2/3", "etwa 0,667"]
        assert [standing(answer, "2:3") for answer in advised] == ["right"] * 2


@pytest.mark.parametrize(
    "text",
    [
        *("Work out 2**3 * 3**1.", "2 ** 3 or 3 ** 2?", "(1 - p)**n + p**n", "a**b + c**d"),
        *("One ** alone", "**open", "Rate it *** or ****", "2*3*4", "a_1 and b_2", "__ + __ = 7"),
        *("Is 1 < 2 & 3 > 2?", "From $2 to $3", "On 12/10/2026", "On 05/10", "In 2025/26"),
        *("√3/2", "1/2**3", "2**3/4", "10/3!", "5/1 296", "1 296/5", "P_1 is the chance (in %)"),
    ],
)
def test_her_words_stay_as_she_typed_them(text):
    shown = prose(text)
    assert (plain_text(shown), str(shown).count("<")) == (text, 2)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Work out** 2**3.", "<b>Work out</b> 2**3."),
        ("Find **2**3 + 2 ** 2**, then **5**.", "Find <b>2**3 + 2 ** 2</b>, then <b>5</b>."),
        ("un**fair** (**x**)", "un<b>fair</b> (<b>x</b>)"),
        ("4^0.5", '4<span class="gc-unseen">^</span><sup>0.5</sup>'),
    ],
)
def test_bold_words_and_powers_go_together(text, html):
    assert str(sentence(text)) == html
