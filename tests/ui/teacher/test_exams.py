"""Tests in several versions, their keys and numbers, and the page that makes them."""

import ast
import re
from base64 import b64decode
from itertools import product

import pytest

from gamecore import GameError
from gamecore.classroom.notebooks import SHIPPED, Notebook, course
from gamecore.classroom.questions.exam import SEEDS, Exam, read_number
from gamecore.classroom.questions.tasks import Choice, Typed
from gamecore.classroom.questions.teacher_secrets import kept_secrets
from gamecore.classroom.questions.variants import worth
from gamecore.classroom.storage.store import TEACHER, dumped
from gamecore.core.language import speaking
from gamecore.drawing.markup import join, plain_text
from gamecore.drawing.prose import prose
from gamecore.ui.lessons import Chance, Questions, more_numbers
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher import make_tests
from gamecore.ui.teacher.sheets.exams import exam_pages, key_pages
from tests.classroom.pooling.test_codes import slips
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil

TOPICS = [topic for number in course() for topic in load(number).topics]
EVER = [*TOPICS, *(topic for number in course() for topic in load(number).retired)]
SECRET, OTHER_SECRET = "SB-KPSS-N27G-HW2N-FV41", "SM-JNZC-8KSZ-4H02-BTMR"
PRINTED = "1B-4K7Z-22SC-7PJA-WA8N"
"""On version B of a test with a question of each kind. It must give that sheet for good."""


def downloads(panel):
    found = re.findall(r'base64,([^"]*)" download="([^"]*)"', markup(panel))
    return {name: b64decode(content).decode() for content, name in found}


def tick(panel, lesson, *names):
    press(panel, lesson)
    for name in names:
        control(panel, name).value = True


@pytest.mark.parametrize("seed", [0, 31_000])
def test_versions_ask_the_same_with_other_numbers(seed):
    for topic in TOPICS:
        exam = Exam([topic], seed, SECRET)
        tasks = [exam.version(at)[0] for at in range(8)]
        assert len({task.wording for task in tasks}) == min(8, len(topic.question.shuffled(seed)))
        assert bool(exam.repeating(8)) == (len({task.key for task in tasks}) < 8)
        assert len({(type(task), len(getattr(task, "gaps", ()))) for task in tasks}) == 1
        if isinstance(tasks[0], Typed):
            assert tasks[0].answer != tasks[1].answer
        elif isinstance(tasks[0], Choice):
            lines = [list(task.options).index(pupil.right_answer(task)) for task in tasks]
            assert all(map(int.__ne__, lines, lines[1:]))


@pytest.mark.parametrize("start", range(0, len(TOPICS), 30))
def test_each_key_answers_its_own_version_and_the_test_gives_nothing_away(start):
    exam = Exam(TOPICS[start : start + 30], 9, SECRET)
    for at in (0, 7):
        test, key = (join(pages(exam, [at], "Test")) for pages in (exam_pages, key_pages))
        again, version = read_number(re.search("Number: ([^<]+)", test)[1], TOPICS, [SECRET])
        assert (version, join(key_pages(again, [at], "Test"))) == (at, key)
        assert exam.number(at) in key
        for background in filter(None, (topic.background for topic in exam.topics)):
            said = plain_text(prose(background))
            assert max(plain_text(page).count(said) for page in exam_pages(exam, [at], "Test")) == 1
        rest = plain_text(key)
        for task in exam.version(at):
            assert plain_text(prose(task.prompt)) in plain_text(test)
            assert (task.picture or "") in test
            assert plain_text(prose(task.solution)) not in plain_text(test)
            rest = rest.partition(plain_text(prose(task.prompt)))[2]
            assert plain_text(prose(task.key)) in rest.partition("Version")[0]
            assert plain_text(prose(task.solution)) in rest


def test_a_printed_number_keeps_its_meaning():
    exam, at = read_number(f"Number: {PRINTED}".lower().replace("-", " "), EVER, [])
    assert [topic.key for topic in exam.topics] == [
        "1.other-dice",
        "9.median",
        "9.what-a-mean-says",
        "11.fill-the-table",
    ]
    assert (at, [task.key[:14] for task in exam.version(at)]) == (
        1,
        ["61/125 = 48.8%", "28", "Together they ", "ace and hit: 2"],
    )


def test_every_slip_in_a_number_is_refused():
    for slip in ("", "hello", "1" * 10_000, "R1-0DY0-Z87X", *slips(PRINTED)):
        with pytest.raises(GameError):
            read_number(slip, TOPICS, [SECRET])


def test_rewording_and_new_questions_keep_a_number_but_other_numbers_are_noticed():
    number = Exam(load(10).topics[1:3], 4, SECRET).number(0)
    reworded = pupil.edited(10, "of different colours", "in several colours").topics
    assert (
        "several colours" in read_number(number, reworded[::-1], [SECRET])[0].version(0)[0].prompt
    )
    with pytest.raises(GameError, match="other numbers or answers"):
        read_number(
            number, pupil.edited(10, "answer=perm(sides, dice)", "answer=1").topics, [SECRET]
        )
    with pytest.raises(GameError, match="Question 2 of this test is not"):
        read_number(number, load(10).topics[:2], [SECRET])


def test_a_teacher_makes_a_test_finds_it_after_a_reload_and_makes_it_again_elsewhere(school):
    own = Questions()
    own.ask("Is <b>1</b> & 2 three?", "Yes", wrong=["<i>No"])
    panel = school.tab("laptop", "teacher").open(make_tests, own)
    assert downloads(panel) == {}
    tick(panel, "First steps 6", "The mean", "The median")
    tick(panel, "My own", "Is <b>")
    control(panel, "Versions").value, control(panel, "Title").value = 3, "<script>7b"
    test = downloads(panel)["test-ABC.html"]
    assert re.findall("Zoe|Ali|Is &lt;b&gt;1", test) == ["Zoe", "Ali", "Is &lt;b&gt;1"] * 3
    assert ("<script>" in test, "<i>No" in test) == (False, False)
    assert "for these questions: 3." in words(panel)
    assert downloads(school.tab("laptop", "teacher").open(make_tests, own)) == downloads(panel)

    control(panel, "Print").value = 2
    printed = downloads(panel)
    press(panel, "Other numbers")
    press(panel, "Untick all")
    control(panel, "Number on").value = re.search("Number: ([^<]+)", printed["test-C.html"])[1]
    press(panel, "Make it again")
    assert downloads(panel) == printed
    press(panel, "Export for Moodle")
    assert downloads(panel)["questions-moodle.xml"].count('type="category"') == 3


def test_one_question_too_many_is_refused_and_the_rest_stays():
    own = Questions()
    for answer in range(2, 33):
        own.ask(f"Question {answer:02}?", answer)
    panel = make_tests(own)
    tick(panel, "My own", *(f"Question {answer:02}" for answer in range(2, 33)))
    assert "up to 30 questions" in words(panel)
    assert "Your test: 30 questions" in words(panel)
    assert not control(panel, "Question 32").value


def test_more_numbers_leave_out_what_a_slip_would_get_right_and_name_what_fails():
    own = Questions()

    @own.question(n=[3])
    @more_numbers(n=[2, 4])
    def both(n):
        return Chance(f"One in {n}, twice?", 1 / n**2, slips={1 / (2 * n): "Doubled."})

    @own.question(n=[1])
    @more_numbers(n=[0])
    def broken(n):
        return Chance(f"Never {n}?", 1 / n)

    assert [task.answer for task in own._content.topics[0].question.variants] == [1 / 9, 1 / 16]
    panel = make_tests(own)
    tick(panel, "My own", "Never")
    assert "“broken” fails with the numbers 0: division by zero" in words(panel)
    with pytest.raises(TypeError, match="'n'"):
        more_numbers(m=[1])(both)
    with pytest.raises(GameError, match="up to 500"):
        more_numbers(n=range(10**12))(both)


def test_a_one_line_question_is_not_mixed_up_with_a_new_one_that_has_its_answer(school):
    def asking(*prompts):
        own = Questions()
        for prompt in prompts:
            own.ask(prompt, "0.25")
        return own

    number = Exam(asking("Two heads?")._content.topics, 1, SECRET).number(0)
    exam, _ = read_number(number, asking("A heart?", "Two heads?")._content.topics, [SECRET])
    assert (exam.version(0)[0].prompt, exam.version(0)[0].key) == ("Two heads?", "0.25")
    tick(school.tab("laptop", "teacher").open(make_tests, asking("Two heads?")), "My own", "Two")
    later = school.tab("laptop", "teacher").open(make_tests, asking("A heart?"))
    assert re.search("changed or deleted: 1.*0 questions", words(later))


def test_a_copied_question_does_not_replace_the_first():
    own = Questions()

    def twice():
        return Chance("Heads?", 0.5)

    own.question(twice)
    with pytest.raises(GameError, match="already a question “twice”"):
        own.question(twice)


def test_a_key_has_the_digits_that_the_test_asks_for():
    own = Questions()
    own.ask("Six sixes?", "1/46656")
    key = plain_text(join(key_pages(Exam(own._content.topics, 1, SECRET), [0], "Test")))
    assert "1/46656 ≈ 0.0021% (as a decimal: 0.00002143)" in key


def test_each_paths_ready_test_is_whole_and_does_not_replace_the_one_on_show(school):
    cell = Notebook.read(SHIPPED / "teacher/tests.ipynb").cells[3].source
    ready = ast.literal_eval(ast.parse(cell).body[-1].value.keywords[0].value)
    panel = school.tab("laptop", "teacher").open(make_tests, None, ready | {"Gone": ["201.no"]})
    for name, keys in ready.items():
        press(panel, name)
        assert [topic.key for topic in panel._exam.topics] == keys
        assert 30 <= sum(map(worth, panel._exam.version(0))) <= 42
        assert "may give away" not in words(panel)
        press(panel, "Gone")
        assert len(panel._exam.topics) == len(keys)
        press(panel, "Untick all")
    press(panel, "Gone")
    assert "no longer there: 201.no" in words(panel)


def picked(*keys):
    return [next(topic for topic in EVER if topic.key == key) for key in keys]


def test_a_retired_question_is_found_by_a_printed_number_and_offered_no_more():
    panel = make_tests()
    control(panel, "Number on").value = Exam(picked("3.fill-the-tree"), 1, "").number(0)
    press(panel, "Make it again")
    assert "two of these also have a 2" in downloads(panel)["test-A.html"]
    tick(panel, "Going further 3", "The tree")
    sheet = "".join(downloads(panel).values())
    assert ("also have a 2" in sheet, "7 of these are low" in sheet) == (False, True)


def numbers_in(pattern, tasks):
    return {re.search(pattern, task.wording).groups() for task in tasks}


TWO_DICE, SHOTS = r"(?:[Tt]wo|(3) special) dice with (\d+) sides", r"(\d+)%.*?(\d+)%.*?(\d+)%"


@pytest.mark.parametrize(
    ("one", "told", "other", "asked"),
    [
        ("3.given-no-one", r"(?:2|(3)) special dice with (\d+)", "3.fill-the-table", TWO_DICE),
        ("3.given-a-two", r"(?:2|(3)) special dice with (\d+)", "3.fill-the-tree", TWO_DICE),
        ("3.fill-the-tree", TWO_DICE, "3.fill-the-table", TWO_DICE),
        ("3.along-a-path", r"With (\d+) dice", "1.at-least-one", r"roll (\d+) ordinary"),
        ("3.given-a-two", r"(\d+) special.*?(\d+) sides", "1.other-dice", r"(\d+) spe.*?(\d+) eq"),
        ("11.grow-the-tree", SHOTS, "11.fill-the-table", SHOTS),
        ("11.fill-the-table", SHOTS, "11.after-a-hit", SHOTS),
        (
            "12.second-kind",
            r"(\d+) shots.*?p = 0\.(\d+) at (\d+) hits",
            "12.critical-value",
            lambda task: (
                *re.search(r"(?s)(\d+?)0?%.*?(\d+) shots", task.prompt).group(2, 1),
                task.key,
            ),
        ),
        ("7.margin", r"([\d,]+) races", "7.races-needed", lambda task: (task.key,)),
    ],
)
def test_no_version_prints_what_another_question_asks_for(one, told, other, asked):
    def overlaps(exam):
        telling, asking = zip(*map(exam.version, range(8)), strict=True)
        wanted = {*map(asked, asking)} if callable(asked) else numbers_in(asked, asking)
        return numbers_in(told, telling) & wanted

    topics = picked(one, other)
    assert any(overlaps(Exam(topics, seed, "")) for seed in range(20))
    assert not any(overlaps(Exam(topics, seed, SECRET)) for seed in range(20))


@pytest.mark.parametrize("number", course())
def test_a_whole_lesson_gives_two_versions_with_other_numbers_in_either_language(number):
    exam = Exam(load(number).topics, number, SECRET)
    varied = [len(topic.question.shuffled(0)) > 1 for topic in exam.topics]
    assert [a != b for a, b in zip(exam.places(0), exam.places(1), strict=True)] == varied
    assert exam.giveaways(8) == []
    with speaking("de"):
        german = read_number(exam.number(1), load(number).topics, [SECRET])[0]
        assert [*map(german.number, range(8))] == [*map(exam.number, range(8))]


def test_questions_that_cannot_but_give_each_other_away_are_named():
    own = Questions()
    own.ask("What is the chance of a double with two dice?", "1/6")
    own.ask("A double has the chance 16.7%. How many do you expect in 120 rolls?", 20)
    panel = make_tests(own)
    tick(panel, "My own", "What is", "A double")
    assert "Question 2 shows numbers that may give away the answer to question 1." in words(panel)


def test_a_number_is_of_no_use_without_its_secret():
    topics = picked("9.mean", "9.median", "11.loaded-dice")
    exam = Exam(topics, 7, SECRET)
    for secrets in ([], [OTHER_SECRET]):
        with pytest.raises(GameError, match="secret that is not on this computer"):
            read_number(exam.number(0), TOPICS, secrets)
    assert read_number(exam.number(0), TOPICS, [OTHER_SECRET, SECRET])[0].secret == SECRET
    guesses = product(("", OTHER_SECRET), (7, 8, SEEDS - 1))
    assert all(Exam(topics, seed, guess).version(0) != exam.version(0) for guess, seed in guesses)


def test_her_second_computer_makes_a_key_once_it_has_her_secret(school):
    panel = school.tab("laptop", "teacher").open(make_tests)
    tick(panel, "First steps 6", "The mean", "The median")
    control(panel, "Print").value = 1
    printed, [secret] = downloads(panel), kept_secrets(school.store)
    press(panel, "Export for Moodle")
    assert not any(secret[3:] in file for file in downloads(panel).values())
    assert secret not in words(panel)
    press(panel, "Your secret")
    assert secret in words(panel)

    school.store.run("DELETE FROM work")
    panel = school.tab("other laptop", "teacher").open(make_tests)
    tick(panel, "First steps 6", "The mean")
    [second] = kept_secrets(school.store)
    control(panel, "Number on").value = re.search("Number: ([^<]+)", printed["test-B.html"])[1]
    press(panel, "Make it again")
    assert "secret that is not on this computer" in words(panel)
    press(panel, "Your secret")
    control(panel, "Secret").value = secret[:-1]
    press(panel, "Use this secret")
    assert "This secret has a slip in it" in words(panel)
    control(panel, "Secret").value = secret.lower().replace("-", " ")
    press(panel, "Use this secret")
    press(panel, "Make it again")
    assert downloads(panel) == printed

    press(panel, "Make a new secret")
    newest, *older = kept_secrets(school.store)
    assert {*older} == {secret, second}
    number = re.search("Number: ([^<]+)", downloads(panel)["test-B.html"])[1]
    assert read_number(number, TOPICS, [*older, newest])[0].secret == newest


def test_a_test_that_the_last_release_kept_opens_as_it_was_printed(school):
    keys = ["1.other-dice", "9.median", "9.what-a-mean-says", "11.fill-the-table"]
    seed = read_number(PRINTED, EVER, [])[0].seed
    school.store.write(
        TEACHER, "test", dumped({"picked": keys, "seed": seed, "versions": 2, "title": ""})
    )
    panel = school.tab("laptop", "teacher").open(make_tests)
    assert PRINTED in downloads(panel)["test-AB.html"]
    assert "anyone can make its keys" in words(panel)
    press(panel, "Other numbers")
    assert "Number: 2B-" in downloads(panel)["test-AB.html"]
    assert "anyone can make its keys" not in words(panel)


def test_a_one_line_question_with_an_id_is_found_in_the_other_language():
    english, german = Questions(), Questions()
    english.ask("Two heads?", "1/4", id="heads")
    german.ask("Zweimal Kopf?", "1/4", id="heads")
    number = Exam(english._content.topics, 1, SECRET).number(0)
    assert (
        read_number(number, german._content.topics, [SECRET])[0].version(0)[0].prompt
        == "Zweimal Kopf?"
    )
