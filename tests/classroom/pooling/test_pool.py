from dataclasses import replace
from pathlib import Path

import pytest

from gamecore import GameError
from gamecore.classroom import Pool, Record, Result, Setup, read_pool
from gamecore.classroom.pooling.pool import MAX_CODES
from gamecore.classroom.school.hard_questions import CommonSlip, hard_questions
from gamecore.classroom.school.inbox import Inbox
from tests.classroom.files import workbook

FIXTURES = Path(__file__).parents[1] / "fixtures"
A, B, TWIN = Result(Setup(1), 13, 20, 1), Result(Setup(1), 25, 40, 2), Result(Setup(1), 13, 20, 3)
ODD = Result(Setup(1, dice=4), 9, 20, 4)


def aside(pool):
    return [(entry.code, entry.reason) for entry in pool.set_aside]


def test_slips_repeats_and_other_settings_are_named_and_not_mixed_in():
    pool = Pool().with_text(f"{ODD.code}\n{A.code} {B.code}\nR1-0DY0-Z87Y\n{A.code} {TWIN.code}")
    assert (pool.results, pool.successes, pool.tries) == ((A, B, TWIN), 51, 80)
    assert aside(pool) == [
        ("R1-0DY0-Z87Y", "mistyped"),
        (A.code, "twice"),
        (ODD.code, "other_settings"),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_pupils_later_code_replaces_the_earlier(order):
    later = replace(A, successes=A.successes + 60, tries=A.tries + 100)
    pool = Pool().with_results([A, later][::order])
    assert (pool.results, aside(pool)) == ((later,), [(A.code, "replaced")])


def test_a_shared_tag_alone_does_not_make_one_pupil_of_two():
    assert len(Pool().with_results([A, Result(Setup(1), 12, 20, A.tag)]).results) == 2


def test_taking_out_the_last_code_of_the_chosen_settings():
    assert Pool((A, ODD), chosen=ODD.setup).without(ODD).results == (A,)


def test_a_result_that_was_taken_out_stays_out_until_it_is_put_back():
    record, later = Record(1), replace(A, successes=A.successes + 5, tries=A.tries + 10)
    record.write("code", "Your code", A.code)
    inbox = Inbox(Pool((A, B)).without(A))
    for again in (record.as_text().encode(), later.code.encode(), Pool((A, B)).as_csv()):
        inbox = inbox.with_file(again)
        assert inbox.pool.results == (B,)
    assert (later.code, "taken_out") in aside(inbox.pool)
    assert inbox.pool.with_text(TWIN.code).results == (B, TWIN)
    back = inbox.pool.with_results([later])
    assert (back.results, back.taken_out) == ((B, later), ())


@pytest.mark.parametrize(
    "slip", ["R1-0DY0-015W", "R1-0YD0-015V", "R1-0DY0-15V", "R1-0DY0-0155V", "r1-9ay0-015v"]
)
def test_mistyped_goes_when_the_right_code_is_in(slip):
    assert A.code == "R1-0DY0-015V"
    pool = Pool().with_text(f"{slip}\n{B.code}\n{TWIN.code}")
    assert aside(pool) == [(slip, "mistyped")]
    assert aside(pool.with_text(A.code)) == aside(Pool().with_text(f"{A.code}\n{slip}")) == []


def test_a_saved_pool_keeps_every_lesson_and_what_was_taken_out():
    pool = Pool((A, ODD, B, Result(Setup(5), 9, 20, 1)))
    assert read_pool(pool.as_csv()) == pool
    assert b"gamecore pool 1" in pool.as_csv()
    assert read_pool(pool.without(B).as_csv()) == pool.without(B)
    assert Inbox(Pool((B,))).with_file(pool.without(B).as_csv()).pool.results == (A,)


def test_format_2_opens():
    pool = read_pool(FIXTURES / "pool-2.csv")
    assert (pool.received, pool.taken_out) == ((A, ODD), (B,))


def test_format_1_opens_and_is_what_we_write():
    pool = read_pool(FIXTURES / "pool-1.csv")
    assert (pool.setup, pool.successes, pool.tries) == (Setup(5, dice=7, run=3), 666, 1250)
    assert pool.as_csv().splitlines() == (FIXTURES / "pool-1.csv").read_bytes().splitlines()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b",17,", b",18,", "Row 3: the lesson, settings or counts"),
        (b"run=3", b"run=2", "Row 2: the lesson, settings or counts"),
        (b"RHH2", b"RHH3", "Row 3: the code"),
        (b"pool 1", b"pool 4", "format 4"),
        (b'"no"', b'"maybe"', "Row 2: .* yes or no"),
    ],
)
def test_an_edited_pool_is_refused(old, new, message):
    with pytest.raises(GameError, match=message):
        Inbox().with_file((FIXTURES / "pool-1.csv").read_bytes().replace(old, new))


def test_too_many_codes_are_refused():
    with pytest.raises(GameError, match="1,000 codes"):
        Pool().with_results(Result(Setup(1), 1, 2, tag) for tag in range(MAX_CODES + 1))


def test_a_saved_simulated_pool_comes_back_alone_and_stays_simulated():
    opened = Inbox(Pool((A,))).with_file(Pool((B,), simulated=True).as_csv()).pool
    assert (opened.simulated, opened.results) == (True, (B,))


def test_codes_come_from_any_file():
    form = workbook([["Name", "Your code"], ["Zoë", A.code]])
    inbox = Inbox().with_file(form).with_file(f"Zoë: {B.code}".encode("utf-16"))
    assert inbox.pool.results == (A, B)
    with pytest.raises(GameError, match="no result code"):
        inbox.with_file(b"hello")


def test_hard_questions_come_first():
    records = [Record(1, sheet) for sheet in range(4)]
    for record, tries in zip(records, (["1", "0.665"], ["1", "1"], ["0.665"], []), strict=True):
        record.answer("easy", "One die?", "1/6", True)
        for typed in tries:
            record.answer("hard", "Six dice?", typed, typed == "0.665")
    hard, easy = hard_questions([*records, Record(1, 0)])
    assert (hard.key, hard.handed_in, hard.tried, hard.first_try_right, hard.right) == (
        "hard",
        4,
        3,
        1,
        2,
    )
    assert (hard.common_slip, easy.common_slip, easy.first_try_right) == (
        CommonSlip("1", False, 2),
        None,
        4,
    )
