"""Lesson 4’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="High Noon",
    after=(3,),
    mathematics="Independence, binomial distribution, waiting time, model and data",
    codes="HSS-CP.A.2, HSS-CP.A.5, HSS-IC.A.2",
    goal=(
        "Pupils calculate with independent shots, expect streaks, and know that independence is "
        "an assumption which only real data can test."
    ),
    knows="The path rules, the complement and powers. “n choose k” is introduced in the lesson.",
    remedy=(
        "Ask: “Where would the die keep its memory of the misses?” Then separate two questions: "
        "four misses seen from the start, and one more miss after three have happened."
    ),
    predict=(
        "Say: “Three misses in a row. Would you bet more on the next shot, or less?” Point out "
        "that the shooter is a bot, whose aim we have assumed and not measured."
    ),
    play=(
        "Pupils duel a bot from {far} cm, where it hits with {far_hit}. Ask: “What was its "
        "longest streak of misses? Could you tell when it would end?”"
    ),
    pool=(
        "Ask: “These shots all came after a miss. Are they better than its usual shots?” They are "
        "the bot’s shots, because every pupil’s own flick has a different chance."
    ),
    explain=(
        Stop(
            "The chance of one shot",
            2,
            (
                "Ask: “From where does the bot miss more often than it hits?” On the slider, from "
                "{turning} cm on."
            ),
        ),
        Stop(
            "Streaks",
            5,
            (
                "Have pupils say how long a streak would surprise them, and then look for it. "
                "Ask: “Why is a streak somewhere so much likelier than a streak right now?” It "
                "has many places to start."
            ),
        ),
        Stop(
            "How many hits?",
            5,
            (
                "List the orders of two hits in three shots on the board. Ask: “Why does each "
                "order have the same chance?” The factors are the same."
            ),
        ),
        Stop(
            "How long until a hit?",
            3,
            (
                "Ask: “After five misses, is the wait shorter?” From {distance} cm it is still "
                "{wait} shots on average. End with: “We built that into the bot. Is it true of "
                "you?”"
            ),
        ),
    ),
    easier="Leave out “How many hits?” and question 6. Draw a tree for questions 2 and 3.",
    harder=(
        "Have pupils record their own flicks in order on the tally sheet, and compare their shots "
        "after a miss and after a hit. The real data page fits their aim, but does not test "
        "independence."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.FLICK,
    needs=(
        "For each pair: a die, {discs} discs or coins and a piece each, a tape measure, the High "
        "Noon rule card and score sheet, and a calculator."
    ),
    play=(
        "Play High Noon with the towers **{distance} cm** apart. Note each hit and miss. What is "
        "your longest streak of misses?"
    ),
    experiment=(
        "Let a die play the bot: **1 to {hit_faces} is a hit** (H), and the rest is a miss (M). "
        "Roll 60 times and write the letters in order. Then circle every shot that comes straight "
        "after a miss."
    ),
    boxes={"Shots 1–30": 30, "Shots 31–60": 30},
    totals=("Circled shots", "Hits among them", "Share"),
    expect=(
        "The die hits with {die_hit}, after a miss too. That is close to the bot’s {exact}. Add "
        "up the class’s counts and do not average the shares, which are a little too high in "
        "short series."
    ),
    tasks=(
        (
            (
                "The tree shows two of the die’s shots. Write a chance on each branch. Does the "
                "first shot change the second? If not, they are **independent**."
            ),
            "Every hit has {hit} and every miss {miss}. From the top, the four paths have {paths}.",
        ),
        (
            (
                "What is the chance that the die misses its next three shots? Suppose it "
                "does. What is the chance that it misses the fourth?"
            ),
            "{miss_cubed} = {three_misses}. The fourth still misses with {miss}.",
        ),
        (
            (
                "List every order of two hits and one miss. Find the chance of one order, and "
                "then of exactly two hits in three shots."
            ),
            "HHM, HMH and MHH. Each has {one_order}, so together they have {two_hits}.",
        ),
    ),
)
