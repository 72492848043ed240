"""Lesson 6’s guide and worksheet."""

from gamecore.ui.teacher.model import Plan, Stop, Worksheet
from gamecore.ui.teacher.text import openings

PLAN = Plan(
    game="High Noon",
    after=(4, 5),
    mathematics="Distribution of a sum, geometric series, fairness",
    codes="HSS-MD.A.1–3, HSS-MD.B.6",
    goal=(
        "Pupils find the starter’s chance in sudden death as a geometric series, and explain why "
        "taking turns does not make a duel fair."
    ),
    knows=(
        "Independent events, averages, and rearranging an equation. The geometric series is "
        "introduced in the lesson."
    ),
    remedy=(
        "Take it to the extreme: two shooters who never miss, and the first hit wins. They are "
        "equal and they take turns. Ask who would agree to go second."
    ),
    predict=(
        "Ask: “Why do games begin with a roll for who starts?” Collect reasons, but do not judge "
        "them yet."
    ),
    play=(
        "Pupils shoot first against a bot, from {distance} cm. Ask the winners: “Could the bot "
        "have put you out with one more shot?”"
    ),
    pool=(
        "Ask who saw the starter lose more than half. Then show the class’s interval. With a full "
        "class it nearly always leaves out one half."
    ),
    explain=(
        Stop(
            "How many hits can a tower take?",
            3,
            (
                "Ask: “Why is a sum of 7 likelier than a sum of 12?” A tower of {discs} discs "
                "takes {mean_hits} hits on average."
            ),
        ),
        Stop(
            "Sudden death",
            6,
            (
                "Ask: “Both have missed. How is that different from the start?” It is not. Write "
                "S = p + q²S on the board and let the class solve it."
            ),
        ),
        Stop(
            "The whole duel",
            3,
            (
                "Ask: “Who wins if both need five shots?” The starter. This picture leaves out "
                "fumbles, so it gives {no_fumbles} where the pooled duels have {exact}."
            ),
        ),
        Stop(
            "Three gunslingers",
            3,
            (
                "Ask: “Why might it pay to be the worst shot?” Then have pupils change whom "
                "everyone aims at. The surprise depends on that rule."
            ),
        ),
    ),
    easier=(
        "Do the sums and sudden death only, and add up the first three terms in place of the "
        "formula. Set questions 1 to 3."
    ),
    harder=(
        "Have pupils derive the starter’s chance for two different hit chances. Then ask when no "
        "second player can make sudden death fair: when the starter hits more than half of the "
        "time."
    ),
)

WORKSHEET = Worksheet(
    opening=openings.FLICK,
    needs=(
        "For each pair: a die, {discs} discs or coins and a piece each, a tape measure, the High "
        "Noon rule card and score sheet, and a calculator."
    ),
    play=(
        "Play High Noon with the towers **{distance} cm** apart. When someone wins, look: could "
        "the loser have won with one more shot?"
    ),
    experiment=(
        "Play **sudden death** with a die: take turns to roll, and the first hit wins. From near, "
        "1 to {near_faces} is a hit. From far, only a 1 is. Play ten duels of each kind. Write ✓ "
        "if the starter wins, and ✗ if not."
    ),
    boxes={"Near": 10, "Far": 10},
    totals=("Near: starter won", "Share", "Far: starter won", "Share"),
    expect=(
        "The starter wins {near_wins} from near and {far_wins} from far. Towers with discs, as in "
        "the prediction, give smaller leads."
    ),
    tasks=(
        (
            (
                "Two hits cost the sum of two dice. Write the sums in the grid. What is the "
                "chance that they put out a tower of {discs} discs?"
            ),
            "Only sums above {discs} do: {out_in_two}.",
        ),
        (
            (
                "In sudden death from near, what is the chance that the starter wins with the "
                "first shot? That both miss their first shots?"
            ),
            "{near_hit}, and {near_miss} × {near_miss} = {near_both}.",
        ),
        (
            (
                "After two misses the duel starts afresh. So the starter’s chance S fits S = "
                "P(first shot hits) + P(both miss) × S. Solve this for near and for far."
            ),
            (
                "Near: S = {near_hit} + {near_both} × S gives {near_wins}. Far: S = {far_hit} + "
                "{far_both} × S gives {far_wins}."
            ),
        ),
    ),
    reminder=(
        "A **geometric series** starts with a, and each term is r times the one "
        "before. For r between 0 and 1, its sum is a\u00a0÷\u00a0(1\u00a0−\u00a0r). "
        "In a **dead heat** "
        "both players need the same number of shots to win."
    ),
)
