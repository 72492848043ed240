"""What must hold for every skill that we ship."""

import re
from importlib import import_module
from itertools import pairwise

import pytest

from gamecore.classroom.notebooks import SKILL, course
from gamecore.classroom.questions.fill_in import FillIn
from gamecore.classroom.questions.parts import Parts
from gamecore.classroom.questions.tasks import Choice, Typed, Written
from gamecore.classroom.questions.variants import LEVELS, boxes, parts_of
from gamecore.core.language import speaking
from gamecore.drawing.markup import plain_text
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.matching import basis
from gamecore.ui.teacher import answer_key
from tests.questions.working import check_every_variant
from tests.ui.lessons import pupil

UNFINISHED = re.compile(r"\{\w+\}|\*\*\w|\b(nan|inf|None)\b|Fraction|[0-9]\.[0-9]{9}|\$")


@pytest.fixture(params=course(kinds=[SKILL]), ids="skill{}".format)
def skill(request):
    return load(request.param)


def every_part(skill):
    return [p for each in skill.questions for task in each.shuffled(0) for p in parts_of(task)]


def test_every_answer_is_worked_out_afresh(skill):
    worked = import_module(f"tests.questions.worked_{skill.number}").WORKED
    numeric = (q for q in skill.questions if q.variants[1:] or boxes(q.tasks[0]))
    assert {question.id for question in numeric} <= {*worked}
    for name, work in worked.items():
        check_every_variant(skill.number, name, work)


def test_it_has_three_levels_a_question_in_parts_and_one_for_paper(skill):
    assert [each.level for each in skill.practised] == [*LEVELS]
    assert all(len(each.question.kinds) >= 2 for each in skill.practised)
    assert all(topic.title for topic in skill.topics)
    assert any(isinstance(each.tasks[0], Parts) for each in skill.questions)
    assert any(isinstance(part, Written) for part in every_part(skill))
    assert skill.notebook.prose("summary")
    assert not re.search("Run For It|High Noon|Chipsy", plain_text(answer_key(skill.number).body))


def test_each_typed_question_has_eight_different_answers(skill):
    for question in skill.questions:
        dealt = question.shuffled(0)
        assert len({task.wording for task in dealt}) == len(dealt), question.id
        for same_part in zip(*map(parts_of, dealt), strict=True):
            answers = {tuple(f"{float(b.answer):.3g}" for b in boxes(each)) for each in same_part}
            assert answers == {()} or len(answers) >= 8, question.id


def test_every_part_takes_its_key_and_has_steps_and_hints(skill):
    for part in every_part(skill):
        assert not UNFINISHED.search(f"{part.wording} {part.working.replace('**', '')}")
        if isinstance(part, Choice):
            assert part.solution
            assert all(option.reply for option in part.options.values() if not option.right)
        elif isinstance(part, FillIn):
            assert part.mark(part.joined([gap.written for gap in part.gaps]))[0].right
        elif isinstance(part, Typed):
            assert (bool(part.steps), bool(part.solution), bool(part.hint)) == (True,) * 3
            last = re.split("[=≈]", part.solution.replace("**", ""))[-1]
            for given in pupil.typed(part.answer), *filter(str.strip, re.split("[=≈]", part.key)):
                assert part.mark(given)[0].right, (part.prompt, given)
            if re.fullmatch(r"[0-9.,/%−\s-]+", last):
                assert part.mark(last.rstrip("."))[0].right, (part.prompt, last)
            for slip, hint in part.slips.items():
                found, said = part.mark(pupil.typed(slip))
                assert (found.verdict, said) == ("wrong", hint), part.prompt


def test_the_german_asks_the_same(skill):
    with speaking("de"):
        german = load(skill.number)
    assert german.language == "de"
    for ours, theirs in zip(skill.questions, german.questions, strict=True):
        assert ours.id == theirs.id
        assert [*map(basis, ours.shuffled(0))] == [*map(basis, theirs.shuffled(0))], ours.id
        for task in theirs.variants:
            assert not re.search(r"(?<![0-9.])0\.[0-9]|[0-9]%", task.wording), task.wording


def test_a_tests_conclusion_follows_from_the_part_before_it(skill):
    for task in (task for each in skill.questions for task in each.tasks[:1]):
        for earlier, part in pairwise(parts_of(task)):
            if isinstance(part, Choice) and "H₀." in part.key and isinstance(earlier, Typed):
                assert part.follows, task.prompt
