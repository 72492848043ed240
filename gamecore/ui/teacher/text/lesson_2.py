"""Lesson 2’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Chipsy King",
    after=(),
    mathematics="Sample space, events, outcomes that are not equally likely",
    codes="7.SP.C.7, HSS-CP.A.1",
    goal=(
        "Pupils list a sample space, and check that its outcomes are equally likely before they "
        "count them."
    ),
    knows="Simple fractions, and naming a square by its column and row.",
    remedy=(
        "Whenever a pupil counts outcomes, ask: “Are those equally likely? How do you know?” Send "
        "them back to the six faces, which are."
    ),
    predict=(
        "Show on a real die that opposite faces add up to 7. Say: “If your roll does not fit on "
        "the board, you turn the die over.” Do not say which rolls fit."
    ),
    play=(
        "Pupils play a bot, with {turns} turns each and the chips in the middle. Ask: “Where was "
        "your piece when the die turned over? Did it ever happen at the edge?” On an empty board "
        "it never does there."
    ),
    pool=(
        "Ask: “Two faces of six show a 1 or a 2. So why is our share so much higher?” Let a pupil "
        "name the other faces that count."
    ),
    explain=(
        Stop(
            "Outcomes and events",
            3,
            (
                "Have the class name the sample space and one event. Stress the last line: "
                "counting needs equally likely outcomes."
            ),
        ),
        Stop(
            "From the roll to the move",
            7,
            (
                "Draw the six faces on the board, with an arrow to the number that each uses from "
                "d4. A 1 then has the chance {short} and a 3 has {long}. Ask: “On which squares "
                "are all six numbers equally likely?” On the edge, and one step in from it."
            ),
        ),
        Stop(
            "Where do you land?",
            5,
            (
                "Ask first: “Is the piece likelier to land next door, or in the far corner?” A "
                "neighbour of d4 has {neighbour} and h8 has {corner}. Say that this piece picks "
                "its move at random, which a player does not."
            ),
        ),
    ),
    easier=(
        "Leave out the heat map. Let pupils turn a real die over on the printed board. Set "
        "questions 1 to 3."
    ),
    harder=(
        "Have pupils sort the whole board by the longest move that fits, and give the chances of "
        "the numbers for each kind of square."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.MOVE,
    needs=(
        "For each pair: a die, two pieces, {chips} counters, the junior board, and the Chipsy "
        "King rule card and score sheet."
    ),
    play=(
        "Play Chipsy King on the junior board, with **{turns} turns each**. When does your die "
        "turn over? Where is your piece then?"
    ),
    experiment=(
        "Put one piece on **d4** of the empty board. Roll **{tries} times**, always from d4. "
        "Write down the **number used**: your roll, or the number underneath if you had to turn "
        "the die over."
    ),
    boxes={"Used": 20},
    totals=("Moves of 1 or 2", "All rolls", "Share"),
    expect="The exact chance is {exact}. One pupil usually gets {low} to {high}.",
    tasks=(
        (
            (
                "The list of all outcomes is the **sample space**. Fill in the table: which "
                "number does each face use from d4?"
            ),
            "The faces 1 to 6 use {used}.",
        ),
        (
            (
                "An **event** is a group of outcomes. Which faces are in the event “I move 1 or "
                "2”? What is its chance?"
            ),
            "The faces {short_faces}, so the chance is {exact}.",
        ),
        (
            (
                "A piece on d4 picks one of its moves at random. Is it likelier to land on d5 or "
                "on h8? Work out both chances."
            ),
            (
                "On h8. A 1 is used with chance {short} and has {short_moves} moves, so d5 has "
                "{neighbour}. A 4 is used with chance {long} and has {long_moves} moves, so h8 "
                "has {corner}."
            ),
        ),
    ),
)
