"""Lesson 8’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="Chipsy King",
    after=(2, 7),
    mathematics="Markov chains, simulation as an experiment",
    codes="HSS-MD.B.6–7",
    goal=(
        "Pupils follow a Markov chain step by step, and test a design with enough simulated games "
        "to call it fair."
    ),
    knows="The heat map, the path rules, and the margin of a share. No matrices are needed.",
    remedy=(
        "Ask from where a 6 could land on d4. From nowhere. For fairness, toss a coin ten times "
        "and ask whether the result proves anything about the coin."
    ),
    predict=(
        "Say: “This piece has no plan, and there are no chips. It just wanders.” Ask for one "
        "reason for each answer."
    ),
    play=(
        "Pupils play Red on a lopsided layout, with {turns} turns each. Ask: “Who thinks that it "
        "is unfair? Is that from your games, or from looking at it?”"
    ),
    pool=(
        "There is no exact value here, so ticking “Show the exact value” compares with one half. "
        "In simulated games Red wins about {red}. Ask: “Whose own games could have come from a "
        "fair layout?”"
    ),
    explain=(
        Stop(
            "Turn by turn",
            4,
            (
                "Have neighbours start on different squares and add turns together. Ask: “When "
                "can you no longer tell your maps apart?”"
            ),
        ),
        Stop(
            "The long run",
            3,
            (
                "Ask: “Which numbers can never bring you to d4?” A 5 and a 6. So b4 gets {b4} of "
                "all landings, d4 gets {d4} and a1 gets {a1}. Say that this cannot settle "
                "fairness."
            ),
        ),
        Stop(
            "Repair the layout",
            8,
            (
                "Pupils move chips until the whole interval lies in the strip marked “fair "
                "enough”. Ask: “Your interval includes one half. Are you done?” Only if it is "
                "narrow too. A symmetric layout is fair without a test."
            ),
        ),
    ),
    easier=(
        "Go straight from the long run to the editor, and suggest a layout that looks the same "
        "from both homes. Set questions 1 to 3."
    ),
    harder=(
        "Ask for a fair layout that is not symmetric. Then ask why testing many layouts and "
        "keeping the best result calls for one more, fresh test."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.MOVE,
    needs=(
        "For each pair: a die, two pieces, {chips} counters, the board for lesson 8, the Chipsy "
        "King rule card and score sheet, and a calculator."
    ),
    play=(
        "Play Chipsy King on the board for lesson 8, with **{turns} turns each**. Roll for who "
        "starts. Does the layout seem fair?"
    ),
    experiment=(
        "Write R or G for the winner of each game. Leave out drawn games. Each pair reports once. "
        "A share from n games is uncertain by a **margin** of about {rule}."
    ),
    boxes={"Winner": 5},
    totals=("Won by Red", "All games", "Share", "Margin"),
    expect=(
        "Between greedy bots, Red wins about {red} of simulated games; people may differ. With "
        "{games} games the margin is about {margin}, so the class will seldom show that the "
        "layout is unfair."
    ),
    tasks=(
        (
            (
                "A lone piece stands on h4. Where can a 6 take it? What is the chance of that "
                "step? Does it matter how the piece got to h4?"
            ),
            (
                "Only to {six_from_h4}, with chance {step}. The past does not matter: the walk is "
                "a Markov chain."
            ),
        ),
        (
            (
                "For each of a1, b4 and d4: which numbers can end a move there, and from how many "
                "directions, straight or diagonal, can a piece arrive?"
            ),
            (
                "a1: {a1_numbers}, from {a1_ways} directions. b4: {b4_numbers}, from {b4_ways}. "
                "d4: {d4_numbers}, from {d4_ways}. This suggests the prediction’s answer, but "
                "only the full calculation proves it."
            ),
        ),
        (
            (
                "Draw {chips} chips on the board so that the game is certainly fair. How do you "
                "know, without playing?"
            ),
            (
                "Any layout that looks the same from both homes, for example after a half turn of "
                "the board. The starter must be chosen by chance."
            ),
        ),
    ),
    reminder="A share, plus and minus its margin of about {rule}, is a **95% interval**.",
)
