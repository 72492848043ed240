"""Lesson 1’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Run For It",
    after=(),
    mathematics="Relative frequency, complement, law of large numbers",
    codes="7.SP.C.5–8",
    goal=(
        "Pupils tell a relative frequency from a probability, and find the chance of “at least "
        "one” through its complement."
    ),
    knows="Writing a fraction as a percentage, and multiplying fractions. Powers help.",
    remedy=(
        "Ask what adding would give for seven dice. A chance above certainty shows that the "
        "method is broken, and the grid for two dice shows where."
    ),
    predict=(
        "Hold up six dice. Say: “I need just one 1. How often will I get it? Choose on your own. "
        "A wrong guess costs nothing.”"
    ),
    play=(
        "Pupils race a bot to {target} points, without the full game’s second try. Ask: “Who has "
        "had a turn with no 1 at all? What does that say about ‘every time’?”"
    ),
    pool=(
        "Ask for the lowest and the highest share in the room. Then: “You all had the same dice. "
        "Whose number is right?” Show the class’s share last."
    ),
    explain=(
        Stop(
            "What happens after many rolls?",
            5,
            (
                "Have everyone drag **Rolls** to the right. Ask: “Do the dice make up for bad "
                "luck?” They do not: early luck is outnumbered."
            ),
        ),
        Stop(
            "Two dice under the magnifying glass",
            4,
            (
                "Ask: “Six and six make twelve. Why are fewer squares coloured?” The double 1 is "
                "in both groups, so the chance is {two_dice}."
            ),
        ),
        Stop(
            "A trick for any number of dice",
            6,
            (
                "Ask: “What must happen for you to fail?” Write 1 − {all_miss} = {start} on the "
                "board. Then: “How many dice make a 1 certain?” No number does."
            ),
        ),
        Stop(
            "If you have time: the second try",
            0,
            (
                "The full game’s second try lifts the chance to {with_retry}. Ask why adding is "
                "allowed this time: the two cases cannot both happen."
            ),
        ),
    ),
    easier=(
        "Stay with two dice and count squares in the grid. Set questions 1 to 3, and do question "
        "4 together."
    ),
    harder=(
        "Add the second try. Then ask which is likelier: a 6 in four rolls of one die "
        "({one_six}), or a double 6 in 24 rolls of two ({double_six})."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.RUN,
    needs="For each pair: six dice, the Run For It rule card and score sheet, and a calculator.",
    play=(
        "Play Run For It to **{target} points** with a partner. Leave out the second try. Notice "
        "how often a turn cannot even start."
    ),
    experiment=(
        "Roll six dice **{tries} times**. Write ✓ if there is a 1, and ✗ if there is none. Your "
        "**relative frequency** is the rolls with a 1, divided by all your rolls."
    ),
    boxes={"Is there a 1?": 20},
    totals=("Rolls with a 1", "All rolls", "Relative frequency"),
    expect="The exact chance is {start}. One pupil usually gets {low} to {high}.",
    tasks=(
        (
            (
                "The grid shows every way that two dice can land. Shade the squares with at least "
                "one 1. What is the chance of that?"
            ),
            "The first row and the first column, which share the double 1: {two_dice}.",
        ),
        (
            (
                "The opposite of an event is its **complement**. What is the chance of no 1 with "
                "one die? With two? Write the second as a product."
            ),
            "{miss} with one die, and {miss} × {miss} = {two_miss} with two.",
        ),
        (
            (
                "Go on to six dice. Find the chance of no 1, and from that the chance of at least "
                "one 1. Compare with your prediction."
            ),
            "No 1: {all_miss} = {no_start}. At least one: {start}.",
        ),
    ),
)
