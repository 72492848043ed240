"""No variant is dealt in which a slip has the value of the answer, or of another slip."""

import ast
from fractions import Fraction
from itertools import combinations

import pytest

from gamecore.classroom.notebooks import course, find
from gamecore.classroom.questions.tasks import LessonError, Typed
from gamecore.core.language import speaking
from gamecore.ui import figures
from gamecore.ui.lessons import Chance, Count, loader, more_numbers
from gamecore.ui.lessons.own_questions import Questions


class Written(dict):
    """A dict that remembers its keys as they were written, also two equal ones."""

    def __init__(self, *pairs):
        super().__init__(pairs)
        self.written = [key for key, _ in pairs]


class KeepEveryKey(ast.NodeTransformer):
    def visit_Dict(self, node):
        self.generic_visit(node)
        if None in node.keys:
            return node
        pairs = [
            ast.Tuple([*pair], ast.Load()) for pair in zip(node.keys, node.values, strict=True)
        ]
        return ast.Call(ast.Name("Written", ast.Load()), pairs, [])


@pytest.fixture
def as_written(monkeypatch):
    """Reads a lesson so that each task keeps its values as they were before any was dropped."""
    settle = Typed.__post_init__

    def remember(task):
        slips = getattr(task.slips, "written", task.slips)
        vars(task)["written_values"] = [task.answer, *slips], [*task.also, *slips]
        settle(task)

    def compiled(source, *rest):
        return compile(ast.fix_missing_locations(KeepEveryKey().visit(ast.parse(source))), *rest)

    monkeypatch.setattr(Typed, "__post_init__", remember)
    monkeypatch.setattr(loader, "compile", compiled, raising=False)
    monkeypatch.setattr("builtins.Written", Written, raising=False)
    return lambda number: loader.read.__wrapped__(find(number))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("number", course())
def test_no_variant_of_the_course_is_dealt_with_two_equal_values(number, language, as_written):
    with speaking(language):
        lesson = as_written(number)
    for question in lesson.questions:
        on_sheets = [question.task(sheet) for sheet in range(60)]
        for task in (*question.dealt, *on_sheets, *question.shuffled(0)):
            boxes = [gap.task for gap in getattr(task, "gaps", ())] or [task]
            for values in (each for box in boxes for each in getattr(box, "written_values", ())):
                assert all(abs(a - b) > 1e-13 for a, b in combinations(values, 2)), task.prompt
        assert len(question.dealt) >= min(3, len(question.tasks)), question.id
        assert len(question.shuffled(0)) >= max(
            min(3, len(question.variants)), len(question.variants) / 2
        )


def own_question(make, *numbers):
    own = Questions()
    own.question(*numbers)(make)
    return own._content.topics[0].question


def squared(n):
    return Count(f"What is {n} × {n}?", n * n, slips={n + n: "Added.", n + 3: "Three more."})


def test_a_teachers_variants_with_a_clash_are_left_out_and_the_others_keep_their_sheets():
    @more_numbers(n=[0, 3, 6])
    def more(n):
        return squared(n)

    question = own_question(more, 2, 3, 4, 5)
    assert [task.answer for task in question.dealt] == [16, 25]
    assert sorted(task.answer for task in question.shuffled(1)) == [16, 25, 36]
    picks = {(question.task(n, clashing=True).answer, question.task(n).answer) for n in range(99)}
    assert picks == {(4, 16), (4, 25), (9, 16), (9, 25), (16, 16), (25, 25)}


def test_a_float_and_its_fraction_are_one_value():
    def third(n):
        return Chance(f"One in {n}?", 1 / n, slips={Fraction(1, 3): "A third."})

    assert [task.answer for task in own_question(third, 3, 4).dealt] == [1 / 4]


@pytest.mark.parametrize("slips", [{"25%": "Oops."}, {"1/2": "One coin.", "0.5": "Added."}])
def test_a_one_line_question_with_a_clash_is_refused(slips):
    with pytest.raises(LessonError, match=r"In “Two heads\?”, a slip has the same value"):
        Questions().ask("Two heads?", "1/4", slips=slips)


def test_a_question_with_nothing_left_is_refused():
    with pytest.raises(LessonError, match=r"In “What is 2 × 2\?”.*Change the numbers"):
        own_question(squared, 2, 0)


def test_a_table_goes_by_its_boxes():
    def table(n):
        counts = figures.TwoWay(["a", "b"], ["c", "d"], [[n, 2], [3, 4]])
        return figures.fill_in_table(f"Fill in {n}.", counts, slips={"a": {2 * n: "Times."}})

    assert [task.prompt for task in own_question(table, 1, 2, 3).dealt] == [
        "Fill in 1.",
        "Fill in 3.",
    ]


def test_a_tree_of_independent_steps_can_be_asked_but_gives_way_to_one_that_shows_every_slip():
    def tree(n):
        counts = figures.TwoWay(["a", "b"], ["c", "d"], [[n, 6], [7, 14]])
        return figures.fill_in_tree(f"Fill in {n}.", counts, chances=True)

    (independent,) = own_question(tree, 3).dealt
    assert independent.mark("3/10 | 1/3 | 2/3 | 7/10 | 1/3 | 2/3")[0].right
    assert [task.prompt for task in own_question(tree, 3, 4).dealt] == ["Fill in 4."]
