import json
import random
from itertools import pairwise
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Result, Setup, read_code
from gamecore.classroom.pooling.chat import find_codes
from gamecore.classroom.pooling.codes import ALPHABET, MAX_TRIES, TAGS, with_check
from gamecore.classroom.pooling.setups import NUMBERED, own_setup

FORMAT_1 = json.loads((Path(__file__).parents[1] / "fixtures/codes-1.json").read_text())
ONE_OF_EACH_LENGTH = ["R1-0DY0-Z87X", "S6-007B-P435-VGNB", "T7-053P-SB5H-37Z6-TRFB"]
WITH_SCORES = "X9-092K-0FTK-R0GS-5FWG-FJYQ"


def slips(code):
    """Every way to get one character wrong, lose one, double one or swap two neighbours."""
    places = [at for at, symbol in enumerate(code) if symbol != "-"]
    found = set()
    for at in places:
        found |= {
            code[:at] + other + code[at + 1 :] for other in [*ALPHABET, "U", "", code[at] * 2]
        }
    for a, b in pairwise(places):
        found.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    return sorted(found - {code})


@pytest.mark.parametrize("saved", FORMAT_1, ids=lambda saved: saved["code"])
def test_codes_of_format_1_keep_their_meaning(saved):
    result = read_code(saved["code"])
    assert result.setup == Setup(saved["lesson"], **saved["settings"])
    assert (result.successes, result.tries) == (saved["successes"], saved["tries"])


def test_format_1_keeps_its_default_settings():
    assert [Setup(lesson).values for lesson in NUMBERED] == [
        *[(6,), ("d4",), (6,), (40,), (6, 2), (40, 10), (3, 2, 30), ("lopsided",)]
    ]


@pytest.mark.parametrize("lesson", NUMBERED)
def test_any_result_comes_back_from_its_code(lesson):
    luck, settings = random.Random(lesson), NUMBERED[lesson].settings
    results = [
        Result(
            Setup(lesson, **{s.name: s.value(s.size - 1) for s in settings}),
            MAX_TRIES,
            MAX_TRIES,
            TAGS - 1,
        )
    ]
    for _ in range(100):
        values = {s.name: s.value(luck.randrange(s.size)) for s in settings}
        tries = luck.choice([1, 20, 179, 180, 5000, MAX_TRIES])
        if values.get("run", 0) < values.get("dice", 1):
            results.append(Result(Setup(lesson, **values), luck.randint(0, tries), tries))
    assert [read_code(result.code) for result in results] == results
    assert len(Result(Setup(lesson), 179, 179, TAGS - 1).code) == len("R1-XXXX-XXXX")


@pytest.mark.parametrize("code", [*ONE_OF_EACH_LENGTH, WITH_SCORES])
def test_every_slip_is_caught_and_named_in_a_chat(code):
    for slip in slips(code):
        with pytest.raises(GameError):
            read_code(slip)
        found = list(find_codes(f"[09:41] Zoë: {slip} is mine"))
        assert [(each.written, each.result) for each in found] == [(slip, None)]


@pytest.mark.parametrize("separator", [" ", ""])
def test_slips_that_keep_the_pattern_are_noticed_without_the_hyphens_too(separator):
    code = ONE_OF_EACH_LENGTH[0]
    for slip in (each for each in slips(code) if len(each) == len(code) and each[:2] == "R1"):
        written = slip.replace("-", separator).lower()
        assert [each.result for each in find_codes(f"Zoë: {written}!")] == [None], written


@pytest.mark.parametrize(
    "line",
    [
        "r1-0dy0-z87x",
        "R1 0DY0 Z87X done",
        "R10DY0Z87X",
        "R1-0DY0-\r\nZ87X",
        "RI-ODYO-Z87X",
        "Ben (7b): R1 – 0DY0 – Z87X.",
        "25/12/2026, 09:41 - +49 170 1234567: *R1-0DY0-Z87X* 👍",
        "S1 R1-0DY0-Z87X",
        "code_R1-0DY0\u200b-Z87X",
        '"Al","R1-0DY0-Z87X",3',
    ],
)
def test_a_code_is_found_however_it_is_written(line):
    assert [each.result for each in find_codes(line)] == [read_code("R1-0DY0-Z87X")]


@pytest.mark.parametrize("wrap", range(3, len(WITH_SCORES), 5))
def test_a_long_code_is_found_wherever_it_is_wrapped(wrap):
    line = f"Zoë-{WITH_SCORES[:wrap]}\n{WITH_SCORES[wrap:]}-Ben"
    assert [each.result for each in find_codes(line)] == [read_code(WITH_SCORES)]


def test_ordinary_chat_holds_no_codes():
    chat = """2026-12-25T09:41:07 25-Dec-2026 12-25-2026 +1-555-123-4567 emma2012xx joined
    I moved a1 to d4, then b2-c3-d4. R2 is done, in room S3. T1 rolled 1-2-3-4-5-6, my-best-game
    X1 and Y2 are equal, so z1 = 3 and x2 stays. Y9 maths with Miss Khan, X9-ray
    I got 13 out of 20 = 65% with some nice dice, see lesson-1-answers-000004711.txt"""
    assert list(find_codes(chat)) == []


def test_a_flood_of_lookalikes_is_refused():
    with pytest.raises(GameError, match="Too much"):
        list(find_codes("R1-0DY0-Z87Y " * 10_001))


def test_several_codes_share_a_line():
    line = " ".join([*ONE_OF_EACH_LENGTH, "R1-0DY0-Z87Y", ONE_OF_EACH_LENGTH[0]])
    assert [each.result is not None for each in find_codes(line)] == [1, 1, 1, 0, 1]


@pytest.mark.parametrize("lesson", [99, 100, 101, 199])
def test_a_lesson_from_100_on_has_letters_of_its_own(lesson):
    result = Result(own_setup(lesson, 0.25), 7, 20, 5)
    assert (result.code[0] in "CF") == (lesson >= 100)
    assert [each.result for each in find_codes(f"Hi, here is my code: {result.code}")] == [result]


def test_a_later_format_is_told_apart():
    with pytest.raises(GameError, match="newer"):
        read_code(with_check("H1000000"))


def test_equal_counts_get_different_codes():
    assert len({Result(Setup(1), 13, 20).code for _ in range(30)}) >= 27


@pytest.mark.parametrize(("successes", "tries"), [(3, 2), (0, 0), (-1, 5), (1, MAX_TRIES + 1)])
def test_impossible_counts_are_refused(successes, tries):
    with pytest.raises(GameError, match="must be a whole number"):
        Result(Setup(1), successes, tries)
