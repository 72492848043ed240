"""Lesson 3’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Run For It",
    after=(1,),
    mathematics="Two-way table, conditional probability, tree diagram, path rules",
    codes="7.SP.C.8, HSS-CP.A.3–4, HSS-CP.B.8",
    goal=(
        "Pupils read a conditional probability from a two-way table, and multiply along and add "
        "between the paths of a tree."
    ),
    knows="The complement, and multiplying fractions and decimals.",
    remedy=(
        "Before any division, ask: “What were you told? Which rolls are left?” That total goes "
        "underneath. For the swap, use cats: all cats have four legs, but few four-legged animals "
        "are cats."
    ),
    predict=(
        "Act it out. Roll six dice behind a book, and have a pupil ask whether there is a 1. When "
        "the answer is yes, ask: “Is that good news for the 2, bad news, or no news?”"
    ),
    play=(
        "Pupils race a bot to {target} points, without the second try. Ask: “When you had a 1, "
        "how many dice were left to show the 2?”"
    ),
    pool=(
        "Of all rolls, {rival} show a 2. Ask: “Is our share really lower, or is that luck?” The "
        "class’s interval leaves out {rival} in about {power} of full classes, so ask for more "
        "rolls if yours does not."
    ),
    explain=(
        Stop(
            "Sort all the rolls",
            6,
            (
                "Slide down to one die and ask: “It shows a 1. Can it show a 2?” Then go back to "
                "six. A 2 has {with_one} if there is a 1, and {without_one} if there is none. Ask "
                "which total each one divides by."
            ),
        ),
        Stop(
            "Follow the branches",
            6,
            (
                "Ask: “Why may we add here, when adding failed in lesson 1?” No roll takes two "
                "paths. A 1 and a 2 together have {both}."
            ),
        ),
        Stop(
            "From the first die to the last",
            3,
            (
                "Ask for guesses first: “If you never bank, how many turns in 100 reach a run of "
                "3?” The chance is {three}."
            ),
        ),
    ),
    easier=(
        "Keep the table at two dice, where pupils can count the rolls by hand, and leave out the "
        "whole turn. Set questions 1, 2 and 4."
    ),
    harder=(
        "Have pupils draw the tree the other way round, with the 2 first. Then ask for an event "
        "that a 1 makes more likely, such as a small sum."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.RUN,
    needs="For each pair: six dice, the Run For It rule card and score sheet, and a calculator.",
    play=(
        "Play Run For It to **{target} points** with a partner. Leave out the second try. "
        "Whenever a roll shows a 1, look: is the 2 there too?"
    ),
    experiment=(
        "Roll six dice **{tries} times**. If there is a 1, use the next box of the first row. If "
        "not, use the second row. Write ✓ if the roll shows a 2, and ✗ if it does not."
    ),
    boxes={"With a 1": 30, "With no 1": 30},
    totals=("Rolls with a 1", "Share with a 2", "Rolls with no 1", "Share with a 2"),
    expect=(
        "A 2 has the chance {with_one} with a 1, and {without_one} without. One pupil’s rolls "
        "often point the wrong way, so add up the class’s counts."
    ),
    tasks=(
        (
            (
                "Take just **two** dice. List the rolls with a 1. What share of them shows a 2? "
                "That is written **P(a 2 | a 1)**."
            ),
            "{pair_with}: only 1-2 and 2-1.",
        ),
        (
            (
                "How many rolls of two dice have no 1? Find P(a 2 | no 1). Compare it with your "
                "last answer."
            ),
            "{pair_without}, which is more. The 1 uses up a die.",
        ),
        (
            (
                "Write the chances for two dice on the tree. Multiply along each path. Add the "
                "paths with a 2: what is its chance?"
            ),
            (
                "{pair_one} × {pair_with_bare} + {pair_no_one} × {pair_without_bare} = "
                "{pair_two}. From the top, the four paths have {pair_paths}."
            ),
        ),
    ),
)
