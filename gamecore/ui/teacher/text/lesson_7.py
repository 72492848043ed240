"""Lesson 7’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Run For It",
    after=(5,),
    mathematics="Strategy, sample size, intervals",
    codes="HSS-MD.B.5, HSS-MD.B.7, HSS-IC.B.4",
    goal=(
        "Pupils tell the best average from the best chance to win, and put a margin on a share "
        "before they believe a difference."
    ),
    knows="Expected value, the path rules and square roots.",
    remedy=(
        "After ten races, let two pupils with opposite results each defend their bot. For the "
        "average, ask: “Does a race pay you for losing narrowly?”"
    ),
    predict=(
        "Read out both averages. Say: “In lesson 5 the higher average decided. Today only winning "
        "counts.”"
    ),
    play=(
        "Pupils race Bank-at-2 to {target} points. Ask: “Did you ever roll when lesson 5 said "
        "bank? What was the score?”"
    ),
    pool=(
        "Stop everyone after ten races and vote on the better bot. Vote again at the end. The "
        "class’s interval leaves out one half in about {power} of full classes, though one "
        "pupil’s seldom does."
    ),
    explain=(
        Stop(
            "Where is the finishing line?",
            4,
            (
                "Ask: “How many good turns does each bot need?” Then move the line. Bank-at-3 "
                "wins {exact} of races to {target}, and {full} of races to {full_target}."
            ),
        ),
        Stop(
            "How many races are enough?",
            6,
            (
                "Ask: “How many more races halve the margin?” Four times as many. The lead shows "
                "from roughly {needed} races on, and in the full game from {full_needed}."
            ),
        ),
        Stop(
            "A map of where to roll",
            2,
            "Ask for the map in one sentence. A good one: take risks when you are behind.",
        ),
        Stop(
            "Build your own bot",
            3,
            (
                "Keep the class’s record on the board. These chances are exact, so no luck is in "
                "them. No strategy beats {best}."
            ),
        ),
    ),
    easier=(
        "Leave out the map and the bot. Work out the margin for 25, 100 and 400 races together. "
        "Set questions 1 to 3."
    ),
    harder=(
        "Have pupils derive the margin from two standard deviations of a binomial share at one "
        "half. Then let them chase the best bot."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.BANK,
    needs=(
        "For each pair: six dice, the Run For It rule card and score sheet, a coin and a "
        "calculator."
    ),
    play=(
        "Play Run For It to **{target} points** with a partner. Do you choose differently when "
        "you are behind, or close to the finish?"
    ),
    experiment=(
        "Now one of you plays exactly as Bank-at-2, and the other as Bank-at-3. Toss a coin for "
        "who starts. Play up to ten races, and write 2 or 3 for the winner. Each pair reports "
        "once."
    ),
    boxes={"Winner": 10},
    totals=("Won by Bank-at-3", "All races", "Share"),
    expect=(
        "Bank-at-3 wins {exact}. It takes roughly {needed} races to see that, so expect “we "
        "cannot tell”. That is the lesson. Real races are slow, so start them after one game."
    ),
    tasks=(
        (
            (
                "Suppose each bot banks exactly the run in its name. How many scoring turns does "
                "each need to reach {target} points?"
            ),
            "Bank-at-2 needs {careful_turns} and Bank-at-3 needs {bold_turns}.",
        ),
        (
            (
                "A share from n races is uncertain by a **margin** of about {rule}. Work out the "
                "class’s margin. Draw its share, plus and minus the margin, on the scale."
            ),
            "It depends on the class. With {races} races, the margin is about {margin}.",
        ),
        (
            (
                "That range is a **95% interval**. Does it include one half? What can the class "
                "say about the two bots?"
            ),
            (
                "It will usually include one half. Then the races do not show which bot is "
                "better, nor that they are equal."
            ),
        ),
    ),
    reminder="**The rule:** a share from n races has a margin of about {rule}.",
)
