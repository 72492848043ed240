"""An experiment's pictures: to tap, to fill in, and in a lesson's pool."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from gamecore import Bag, Coin, Die, Experiment, GameError, Spinner
from gamecore.classroom import read_code
from gamecore.core.language import speaking
from gamecore.drawing.device_pictures import devices_in_use
from gamecore.drawing.markup import plain_text
from gamecore.probability.experiment import path_to
from gamecore.ui import figures
from gamecore.ui.kit.taps import Taps
from gamecore.ui.lessons import Chance, Lesson
from gamecore.ui.teacher.sheets.questions import on_paper
from tests.agreement import assert_follows, assert_frequency
from tests.ui.driving import control, markup, on_show, press, words
from tests.ui.lessons import pupil

BAG = Bag({"red": 4, "blue": 2})
TWO, DICE = Experiment(BAG.draw(2)), Experiment(Die(), Die())
WIN = Spinner({"win": 0.2, "lose": 0.8})
COIN_AFTER_A_SIX = Experiment(Die(), lambda so_far: Coin() if so_far[0] == 6 else None)


def tap(panel, *names):
    """The parts of a picture that a screen reader calls so."""
    for name in names:
        part = re.search(rf'data-tap="(\d+)"[^>]*aria-label="{re.escape(name)}[":]', markup(panel))
        taps = next(each for each in on_show(panel) if isinstance(each, Taps))
        taps._handle_custom_msg({"tap": part[1]}, [])


@pytest.mark.parametrize(
    ("tree", "path"),
    [
        (figures.tree(TWO), "red (4/6), red (3/5): 12/30. red (4/6), blue (2/5): 8/30."),
        (figures.tree(TWO, form="decimals"), "red (0.667), red (0.6): 0.4."),
        (figures.tree(TWO, total=300, form="counts"), "blue (100), red (80)."),
        (figures.tree(TWO, total=100, form="counts"), "red (≈ 66.67), red (40)."),
        (figures.tree(TWO, tips=False), "red (4/6), red (3/5). red"),
        (
            figures.tree(Experiment(WIN.times(4))),
            "win (0.2), win (0.2), win (0.2), win (0.2): 0.0016.",
        ),
        (figures.tree(COIN_AFTER_A_SIX), "5 (1/6): 1/6. 6 (1/6), heads (1/2): 1/12."),
        (figures.tree(Experiment(Bag({"a": 1, "b": 10**7})), form="decimals"), "b (0.9999999)"),
    ],
    ids=range(8),
)
def test_a_tree_writes_its_chances_as_they_were_counted(tree, path):
    assert path in plain_text(tree)


def test_tapping_paths_makes_an_event_and_the_working_follows():
    panel = pupil.built(figures.tree(TWO, {"two red": [("red", "red")], "any": lambda both: True}))
    assert "4/6 × 3/5 = 12/30 The event’s probability: 2/5 = 40.0%" in words(panel)
    tap(panel, "red, red", "red, blue", "blue, red")
    assert control(panel, "Light up").value == "My own event"
    assert "8/30 + 8/30 = 16/30 The event’s probability: 8/15 ≈ 53.3%" in words(panel)
    control(panel, "Numbers").label = "decimals"
    assert "0.267 + 0.267 ≈ 0.533" in words(panel)
    control(panel, "Numbers").label = "counts"
    assert "8 + 8 = 16" in words(panel)
    control(panel, "Light up").value = "any"
    assert "30/30 = 100%" in words(panel)
    press(panel, "Clear")
    assert "its probability is 0" in words(panel)


def test_a_grid_counts_only_what_is_equally_likely():
    dice = pupil.built(figures.grid(DICE, {"7": lambda roll: sum(roll) == 7}, score=sum))
    tap(dice, "6, 6")
    assert "7/36 ≈ 19.4%" in words(dice)
    bag = pupil.built(figures.grid(TWO))
    tap(bag, "blue, blue")
    assert "2/6 × 1/5 = 2/30" in words(bag)
    assert "equally likely" not in words(bag)


def test_many_paths_are_grouped_by_their_chance():
    panel = pupil.built(
        figures.tree(Experiment(WIN.times(4)), {"Some": lambda o: o.count("win") > 1})
    )
    assert "0.0016 + 4 × 0.0064 + 6 × 0.0256 = 0.1808" in words(panel)


def test_the_table_and_the_venn_diagram_sort_every_pair_of_counters():
    counted = Counter(permutations("RRRRBB", 2))
    assert figures.TwoWay.of(TWO).counts == [[counted[a, b] for b in "RB"] for a in "RB"]
    table = pupil.built(figures.two_way_table(TWO))
    tap(table, "first red and then blue", "first blue and then red")
    assert "8 + 8 = 16 If you pick one at random, the probability is: 16/30" in words(table)
    events = {"a double": lambda roll: roll[0] == roll[1], "a 6": lambda roll: 6 in roll}
    venn = pupil.built(figures.venn(DICE, events))
    tap(venn, "a double and a 6", "a double and not a 6", "not a double and a 6")
    assert "6 + 11 − 1 = 16" in words(venn)
    assert figures.TwoWay.of(Experiment(WIN, WIN), total=200).counts == [[8, 32], [32, 128]]


def test_the_devices_show_what_was_really_drawn():
    panel = pupil.built(figures.devices(Experiment(Bag({"red": 1, "blue": 1}).draw(2))))
    for _ in range(9):
        press(panel, "Try it")
    assert {*re.findall('role="img" aria-label="([^"]*)"', markup(panel))} == {
        "red, blue",
        "blue, red",
    }


@pytest.mark.parametrize("spinner", [WIN, Spinner({"win": 1, "lose": 4})], ids=repr)
def test_a_spinner_stops_in_the_sector_that_came(spinner):
    for seed in range(20):
        for result, (low, high) in {"win": (0, 72), "lose": (72, 360)}.items():
            picture = devices_in_use(path_to(Experiment(spinner), (result,)), random.Random(seed))
            assert low < float(re.search(r"rotate\((\S+)", picture)[1]) < high


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (figures.fill_in_tree("?", TWO), "4/6 3/5 2/5 2/6 4/5 1/5"),
        (
            figures.fill_in_tree("?", TWO, given=["red", ("blue", "blue")], paths=[("red", "red")]),
            "3/5 12/30 2/5 2/6 4/5",
        ),
        (figures.fill_in_tree("?", TWO, total=60), "40 24 16 20 16 4"),
        (figures.fill_in_tree("?", Experiment(WIN, WIN)), "0.2 0.2 0.8 0.8 0.2 0.8"),
        (figures.fill_in_tree("?", figures.TwoWay("ab", "cd", [[0, 1], [2, 3]])), "1 0 1 5 2 3"),
        (figures.fill_in_table("?", TWO), "12 8 20 8 2 10 20 10"),
        (figures.fill_in_venn("?", TWO), "12 8 8 2"),
        (
            figures.fill_in_grid("?", Experiment(Die(2), Die(3)), score=sum, given=[(1, 1)]),
            "3 4 3 4 5",
        ),
        (figures.fill_in_grid("?", TWO), "12/30 8/30 8/30 2/30"),
        (figures.fill_in_device("?", BAG), "4/6 2/6"),
        (figures.fill_in_device("?", WIN, given=["win"]), "0.8"),
    ],
    ids=range(11),
)
def test_each_picture_is_also_a_question(question, answers):
    assert [gap.written for gap in question.gaps] == answers.split()
    assert question.mark(question.joined(answers.split()))[0].right
    assert not question.mark(question.joined(["97", *answers.split()[1:]]))[0].right
    assert not any(
        f">{gap.written}<" in on_paper(question) for gap in question.gaps if "/" in gap.written
    )


def test_a_spinner_to_fill_in_does_not_give_its_answer_away():
    assert "0.8" not in plain_text(figures.fill_in_device("?", WIN, given=["win"]).picture)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("4/6", "first pick"), ("3/6", "fewer in all"), ("4/5", "Fewer of this kind")],
)
def test_the_usual_slips_with_a_bag_are_named(typed, hint):
    question = figures.fill_in_tree("?", TWO)
    assert hint in question.mark(question.joined(["4/6", typed]))[1]


def test_a_figure_is_a_still_picture_in_a_question():
    printed = on_paper(Chance("Two red?", 0.4, picture=figures.tree(TWO, tips=False)))
    assert ("3/5" in printed, "12/30" in printed, "data-tap" in printed) == (True, False, False)


def test_a_coin_keeps_its_outcomes_in_german_and_a_name_stays_text():
    with speaking("de"):
        assert "Kopf (1/2)" in plain_text(figures.tree(Experiment(Coin()), {"K": ["heads"]}))
    rude = Experiment(Bag({"<b>x": 2, "**y**": 1}).draw(2))
    for make in figures.tree, figures.grid, figures.devices:
        assert "<b>x" not in make(rude) + markup(pupil.built(make(rude)))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: figures.tree(Experiment(Coin().times(5))), "1 to 4 stages"),
        (lambda: figures.tree(Experiment(Die().times(4))), "up to 256 paths"),
        (lambda: figures.tree(TWO, {"x": [("red", "Blue")]}), "no outcome"),
        (lambda: figures.tree(DICE, {"x": sum}), "True or False"),
        (lambda: figures.grid(Experiment(Coin().times(3))), "up to two stages"),
        (lambda: figures.venn(DICE), "Name two events"),
        (lambda: figures.fill_in_tree("?", TWO, total=100), "no whole number"),
        (lambda: figures.fill_in_tree("?", TWO, given=["green"]), "no place"),
        (lambda: Lesson(20).pool(TWO), "either an event or a score"),
        (lambda: Lesson(20).pool(TWO, event=lambda drawn: "Red" in drawn), "no outcome"),
        (lambda: Lesson(20).pool(DICE, score=lambda roll: sum(roll) / 2), r"\(1, 2\) gives 3/2"),
        (lambda: Lesson(20).pool(Die(), event=lambda roll: roll != 6), r"like this: \(1,\)"),
        (lambda: figures.tree(TWO, {"x": lambda one, other: True}), "lambda outcome:"),
    ],
)
def test_a_mistake_fails_in_its_cell(mistake, cause):
    with pytest.raises(GameError, match=cause):
        mistake()


def test_calls_that_a_teacher_would_write():
    assert figures.tree(BAG.draw(2), {"x": ("red", "red")}) == figures.tree(
        TWO, {"x": [("red", "red")]}
    )
    assert len(figures.fill_in_tree("?", BAG.draw(2), given=("red", "red")).gaps) == 5
    assert "3/5" in figures.fill_in_tree("?", TWO, given=("red", "red")).backdrop
    events = {"a double": lambda roll: roll[0] == roll[1], "a 6": lambda roll: 6 in roll}
    assert "not a double 10 20 30" in plain_text(figures.two_way_table(DICE, events))
    assert re.findall(">(\\d+)<", figures.devices(Spinner(["win 5", "win 10"]))) == ["5", "10"]


def pooled(*given, **named):
    lesson = Lesson(20)
    lesson.pool(*given, **named)
    return lesson._content


@pytest.mark.parametrize(
    ("how", "exact"),
    [
        ({"event": [("red", "red")]}, Fraction(2, 5)),
        ({"text": lambda drawn: drawn[0] != drawn[1]}, Fraction(8, 15)),
        ({"event": lambda d: d[0] == "blue", "given": lambda d: d[1] == "blue"}, Fraction(1, 5)),
    ],
)
def test_an_event_is_all_that_a_pool_needs(how, exact):
    lesson = pooled(TWO, **how)
    result, _ = lesson.pooling.more(None, 2_000, random.Random(1))
    assert lesson.pooling.exact == exact
    assert read_code(result.code).setup.exact() == pytest.approx(exact, abs=1e-5)
    assert_frequency(result.successes, 2_000, exact)
    press(step := pupil.opened(lesson, "pool"), "Try once")
    assert "gc-drawn" in markup(step)


def test_a_score_is_all_that_a_pool_needs_and_may_be_a_loss():
    lesson = pooled(DICE, score=lambda roll: 5 * (sum(roll) == 7) - 1)
    exact = {-1: Fraction(5, 6), 4: Fraction(1, 6)}
    assert [*lesson.pooling.scores.exact.values()] == [exact]
    assert_follows(Counter(lesson.pooling.scores.play(random.Random(1), 5_000)[0]), exact)
    press(step := pupil.opened(lesson, "pool"), "Try 10 times")
    assert {*step.result.scores[0]} <= {-1, 4}


def test_words_from_a_function_of_her_own_are_counters_and_not_dice():
    step = pupil.opened(pooled(lambda luck: (True, ["red", "blue"]), exact=1), "pool")
    press(step, "Try once")
    assert 'aria-label="red, blue" class="gc-dice"><g><circle' in markup(step)
