"""The figures in which pupils sort, place, build, pick and repeat."""

import re
from fractions import Fraction
from itertools import count

import pytest

from gamecore import Bag, Die, Distribution, GameError, Spinner
from gamecore.drawing.markup import plain_text
from gamecore.drawing.unstyled import unstyled
from gamecore.ui import figures
from gamecore.ui.kit.taps import Taps
from gamecore.ui.kit.widgets import Html, descendants
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons.pupil import built

CARDS = {"A six": "rare", "**Not** a six": "common", "3/8": "rare", "Heads": "common", "7": "rare"}
TWO_DICE = Distribution.die() + Distribution.die()


def tap(panel, *parts):
    (taps,) = (each for each in descendants(panel) if isinstance(each, Taps))
    for part in parts:
        taps._handle_custom_msg({"tap": str(part)}, [])
    return words(panel)


def in_hand(panel):
    card = words(panel).partition("Where does this card belong? ")[2]
    return card[2:] if "gc-letter" in markup(panel) else card


def take(panel, card):
    return next(letter for letter in "ABCDE" if tap(panel, letter) and in_hand(panel) == card)


def check(panel):
    press(panel, "Check")
    return words(panel)


def test_sorting_hints_after_a_wrong_move_and_says_when_all_is_done():
    panel = built(figures.sorting(CARDS, ["rare", "common"], why={"Heads": "Two sides."}))
    assert "gc-held-card" not in markup(panel)
    assert "gc-fraction" in markup(panel)
    assert [take(panel, card.replace("**", "")) for card in CARDS] != [*"ABCDE"]
    take(panel, "Heads")
    assert "Two sides." not in words(panel)
    assert "Not yet. Two sides." in tap(panel, 0)
    for card, group in CARDS.items():
        assert "Every card" not in words(panel)
        take(panel, card.replace("**", ""))
        assert "✓ Right." in tap(panel, int(group == "common"))
    assert "Every card is in its place" in tap(panel, "nothing", 0)
    press(panel, "Start again")
    assert "✓" not in words(panel)


@pytest.mark.parametrize(
    ("value", "right"), [(0, [0]), (Fraction(3, 8), [4]), (0.25, [2, 3]), (0.7, [7]), (1, [10])]
)
def test_a_card_belongs_at_the_nearest_step_and_a_hint_says_which_way(value, right):
    for at in range(11):
        said = tap(built(figures.placing({"Card": value})), at)
        wanted = "Every card" if at in right else "higher" if at < right[0] else "lower"
        assert wanted in said


def test_steps_that_no_decimal_shows_are_fractions():
    panel = built(figures.placing({"A six": 1 / 6}, steps=6, marks={0.5: "even"}))
    assert "0 1/6 1/3 1/2 even 2/3 5/6 1" in words(panel)


@pytest.mark.parametrize("kind", [Bag, Spinner])
def test_building_goes_from_goal_to_goal_within_its_room(kind):
    goals = {"Twice": lambda n: n["red"] == 2 * n["blue"], "No red": lambda n: not n["red"]}
    panel = built(figures.building(kind, {"red": 0, "blue": 0}, goals, most=3))
    assert "Add something first" in check(panel)
    assert "P(red)" not in tap(panel, "-0", "+0", "+1")
    assert re.search(r"Goal 1 of 2.*Not yet.*P\(red\) = 1/2", check(panel))
    assert re.search("red: 2.*room for only 3", tap(panel, "+0", "+0"))
    assert "Goal 2 of 2: No red" in check(panel)
    tap(panel, "-0", "-0")
    assert "every goal" in check(panel)
    press(panel, "Start again")
    assert re.search("Goal 1 of 2.*blue: 0", words(panel))


def test_picking_adds_up_its_bars_and_tells_too_many_from_too_few():
    panel = built(figures.picking(TWO_DICE, "Sum", {"10 up": [10, 11, 12], "to 4": range(2, 5)}))
    assert "P(your bars) = 2/36 + 1/36 = 3/36" in tap(panel, 9, 10)
    assert "still missing" in check(panel)
    tap(panel, 7, 8)
    assert "does not belong" in check(panel)
    tap(panel, 7)
    assert "Goal 2 of 2" in check(panel)
    control(panel, "A tap picks").index = 1
    assert "= 1/36 + 2/36 + 3/36 = 6/36" in tap(panel, 2)
    assert "every goal" in check(panel)


@pytest.mark.parametrize(("tail", "said"), [("right", "8 or more: 3/11"), ("left", "less: 9/11")])
def test_repeating_counts_the_results_that_reach_the_observed_one(tail, said):
    numbers = count(-100)  # The first hundred only settle the scale.
    figure = figures.repeating(lambda luck: ("Go", next(numbers)), "Score", "Once", 8, tail)
    panel = built(figure)
    press(panel, "Once")
    press(panel, "10 times")
    assert said in words(panel)
    press(panel, "Start again")
    assert "Each result becomes a dot" in words(panel)


def test_a_shuffle_test_takes_typed_groups_and_forgets_the_shuffles_of_others():
    panel = built(figures.shuffling({"Ada": (15, 20), "Bo": (8, 20)}, "Hits"))
    for __ in range(10):
        press(panel, "1,000 times")
    reached = re.search(r"15 or more: (\d+)/10,000", words(panel))
    assert int(reached[1]) / 10_000 == pytest.approx(0.026775, abs=0.005)
    control(panel, "Ada: hits").value = "21"
    assert "“Ada: hits”, type a whole number from 0 to 20" in words(panel)
    control(panel, "Ada: shots").value = "30"
    press(panel, "Shuffle")
    assert re.search("21 or more: [01]/1 ", words(panel))
    piles = re.findall("[○●]+", words(panel))
    assert ([*map(len, piles)], "".join(piles).count("●")) == ([30, 20], 29)


def test_without_styles_the_cards_read_as_a_list_that_gives_nothing_away():
    panel = built(figures.sorting({"Heads": "fair", "A six": "rare"}))
    saved = [unstyled(each.markup) for each in panel.content[-1].children if type(each) is Html]
    assert re.search(r"group\. (Heads A six|A six Heads) fair rare$", plain_text(saved[0]))


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: figures.sorting({"A": "x"}, ["y", "z"]), "A must be .*y.*z"),
        (lambda: figures.sorting({"A": "x"}, why={"B": "Hint"}), "why must be"),
        (lambda: figures.placing({"A": 2}), "A must be a number from 0 to 1"),
        (lambda: figures.placing({"A": 0}, marks={0.25: "low"}), "marks must be"),
        (lambda: figures.building(Die, {"red": 1}, {"Any": bool}), "Bag or Spinner"),
        (lambda: figures.building(Bag, {"red": 13}, {"Any": bool}), "most must be"),
        (lambda: figures.picking(TWO_DICE, "Sum", {"One": [1]}), "lists 1, which has no bar"),
        (lambda: figures.repeating(lambda luck: 3, "Score", "Once"), r"trial\(\) must be"),
    ],
)
def test_arguments_that_cannot_work_are_refused(make, said):
    with pytest.raises(GameError, match=said):
        built(make())


def test_a_far_tail_is_named_when_it_is_missing_and_a_met_goals_sum_says_whose_it_is():
    tail = Distribution({0: 1, 1: 499, 2: 500})
    panel = built(figures.picking(tail, "Hits", {"at most 1": [0, 1], "2": [2]}))
    tap(panel, 1)
    assert "too low to see" in check(panel)
    tap(panel, 0)
    assert re.search(r"Goal 2 of 2.*That was goal 1.*P\(goal 1\)", check(panel))


def test_a_venn_diagram_with_any_entries_says_where_each_stands():
    two = plain_text(figures.labelled_venn(["tea", "milk"], ["x", 1, 2, 3]))
    assert two == "A Venn diagram. Only tea: 1. Both: x. Only milk: 2. Neither: 3."
    assert "Only B and C: 5. All three: 6" in plain_text(figures.labelled_venn([*"ABC"], range(8)))
    with pytest.raises(GameError, match="8 entries"):
        figures.labelled_venn([*"ABC"], range(4))
