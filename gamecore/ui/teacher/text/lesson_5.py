"""Lesson 5’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Run For It",
    after=(3,),
    mathematics="Expected value, spread, deciding backwards",
    codes="HSS-MD.A.2, HSS-MD.B.5",
    goal=(
        "Pupils work out an expected value, choose between a sure and a risky option with it, and "
        "judge the choice apart from its result."
    ),
    knows="The path rules, the mean, and solving a simple equation.",
    remedy=(
        "Offer a bet: a die pays the pupil one sweet on a 1 to 5, and costs a hundred on a 6. It "
        "mostly works, and nobody wants it. Ask why not."
    ),
    predict=(
        "Lay out a 1 and a 2, and hold the other four dice. Say: “There are two questions here. "
        "Does the roll usually work? And does it pay?”"
    ),
    play=(
        "Pupils race a bot to {target} points, now with the second try. Ask: “Who rolled on and "
        "was glad? Does that make it a good choice?”"
    ),
    pool=(
        "Ask: “Does it work more often than not?” Expect no clear answer: the class’s interval "
        "leaves out one half in only about {power} of full classes. That is the reason to "
        "calculate."
    ),
    explain=(
        Stop(
            "Weigh it up",
            7,
            (
                "Go through the table row by row. At 1-2 rolling is worth {rolling} points and "
                "banking {stake}. Ask: “With how many dice in the game does it tip?” With "
                "{tipping}."
            ),
        ),
        Stop(
            "One turn, many turns",
            4,
            (
                "Banking at 2 averages {at_two} points a turn, and banking at 3 averages "
                "{at_three}. Ask: “Could ten turns show you which is better?” No: the spread is "
                "far larger than the gap."
            ),
        ),
        Stop(
            "Start at the end",
            4,
            (
                "Ask: “Why must we begin with the longest run?” What a roll is worth depends on "
                "the choices after it. Take the first step back together."
            ),
        ),
    ),
    easier=(
        "Use the see-saw alone, and start it at a run of 5, where there are only two results. Set "
        "questions 1 to 3."
    ),
    harder=(
        "Have pupils work out the standard deviation of question 2 by hand. Then ask how large "
        "the jackpot of question 5 must be before the last die is worth rolling: above {jackpot} "
        "points."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.BANK,
    needs="For each pair: six dice, the Run For It rule card and score sheet, and a calculator.",
    play=(
        "Play Run For It to **{target} points** with a partner. Each time you choose, ask "
        "yourself: what can I gain, and what can I lose?"
    ),
    experiment=(
        "Set a 1 and a 2 aside. Roll the other four dice once, and bank. Write down your points: "
        "0 without a 3, and otherwise {each} for each die in the run. Do this **20 times**."
    ),
    boxes={"Points": 20},
    totals=("Rolls with a 3", "All rolls", "Share", "Sum of points", "Points per roll"),
    expect=(
        "The 3 comes with {exact}, and a roll averages {rolling} points. Both are so near one "
        "half and {stake} points that even a whole class can land on the wrong side."
    ),
    tasks=(
        (
            (
                "Four dice can land in {rolls} ways. Work out how many of them show no 3, and "
                "write that in the table. What is the chance of a 3?"
            ),
            "{busts} rolls show no 3. The chance of a 3 is {exact}.",
        ),
        (
            (
                "Fill in the last column. Add it up, and divide by {rolls}. That is the "
                "**expected value** of rolling: its average in the long run."
            ),
            (
                "The products are {products}. Their sum is {total}, so the expected value is "
                "{rolling} points."
            ),
        ),
        (
            "Would you roll or bank? Give your reason in one sentence.",
            (
                "Bank: a sure {stake} points beat {rolling} on average, although the roll works "
                "more often than not."
            ),
        ),
    ),
)
