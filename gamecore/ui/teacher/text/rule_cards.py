"""The three games’ rules in our words, for the table."""

TITLE = "{game}: the rules"
HOW_TO_PLAY = "How to play"
EXAMPLE = "Example"
OURS = "Our rulings"
OURS_NOTE = (
    "The game’s own rules leave these cases open, so we decided them. They are no part of the "
    "published game."
)

RUN_FOR_IT = "Run For It"
RUN_NEEDS = "For two or more players. You need {dice} dice and a score sheet."
RUN_RULES = (
    "Everyone rolls one die. The highest begins.",
    (
        "On your turn, roll all {dice} dice. **You need a 1.** Without one, you score nothing and "
        "pass the dice on."
    ),
    "**The second try:** if that roll has no 1 but at least {equal} equal dice, roll again.",
    (
        "Set the 1 aside, with the 2, the 3 and so on, as long as there is no gap. That is your "
        "**run**."
    ),
    (
        "Now choose. **Bank:** score {each} points for each die in your run, and end your turn. "
        "**Or roll** the dice that are left."
    ),
    (
        "If they show the next number, your run grows and you choose again. If not, you score "
        "nothing this turn."
    ),
    "The first to reach **{target} points** wins.",
)
RUN_EXAMPLE = (
    "You set aside 1, 2 and 3, and roll the other three.",
    "The 4 joins your run. You bank {points} points.",
)
RUN_RULINGS = (
    "If the highest roll is tied, only those players roll again.",
    "There is one second try in a turn, and only for its first roll.",
    "Every die that continues your run is set aside. A die beyond a gap is rolled again.",
    "A complete run is banked at once.",
    "The game ends as soon as someone reaches or passes the target, even in the middle of a round.",
)

HIGH_NOON = "High Noon"
NOON_NEEDS = (
    "For two to four players. You need one die, and {discs} discs and a piece for each player."
)
NOON_RULES = (
    (
        "Stack your {discs} discs into a **tower**, with your piece on top. Leave about 30 to 50 "
        "cm between towers. Nearer is easier."
    ),
    "The highest roll begins. Tied players roll again.",
    (
        "On your turn, put the die in the place of your piece. **Flick it** at another tower with "
        "your index finger."
    ),
    "Any discs that fall off your own tower are lost.",
    (
        "If the die touches another tower, that is a **hit**. Its owner gives up as many discs as "
        "the die shows. Whoever has too few is **out**."
    ),
    "Put your piece back. Hit or miss, it is the next player’s turn.",
    "The last player left wins.",
)
NOON_EXAMPLE = (
    "This hits a tower of {discs} discs, and leaves it {left}.",
    "This hits it next. Its owner cannot pay, and is out.",
)
NOON_RULINGS = (
    (
        "If you pay exactly your last disc, you are still in. You go on shooting, and the next "
        "hit on your place puts you out."
    ),
    "Only the first tower that the die touches pays, even if you aimed at another.",
    "When a player is out, their tower is cleared away. The others stay where they are.",
    "Three towers stand in a triangle with equal sides, and four in a square.",
)

CHIPSY_KING = "Chipsy King"
CHIPSY_NEEDS = (
    "For two to four players. You need a board, one die, a piece each and up to {chips} chips."
)
CHIPSY_RULES = (
    "Lay out the chips. Your piece starts in its corner, which is your **home**.",
    (
        "Roll, and move **exactly** that many squares in one line, straight or diagonal. The "
        "squares that you cross must be free."
    ),
    (
        "With a {knight} you may jump like a chess knight instead: two squares straight, then one "
        "sideways."
    ),
    (
        "If you cannot move, **turn the die over** and use that number. If that fails too, you "
        "miss the turn."
    ),
    "Land on a **chip** to take it.",
    (
        "Land on another player’s **home** to conquer it and take one of their chips. This works "
        "once for each opponent."
    ),
    (
        "Land on another **piece** to send it home. Roll again, and take that many chips from its "
        "owner. You may not do this while any other piece, even yours, stands on its home."
    ),
    (
        "The game ends when the board has no chips left. **Most chips wins.** In a tie, most "
        "homes conquered wins."
    ),
)
CHIPSY_EXAMPLE = "With a {knight}, the piece on {square} can move to any framed square."
CHIPSY_RULINGS = (
    "The highest roll begins. The layouts and the choice of corners on our boards are ours.",
    "Pieces block the way. Chips do not, unless your board says so.",
    "If you can move, you must. You cannot choose to turn the die over.",
    "The knight’s jump needs a rolled {knight}. A die that is turned over does not give it.",
    "Nobody loses more chips than they have. A home is conquered even if its owner has none.",
    "A piece at its own home is safe: nobody can land there.",
    (
        "If a piece stands on a third player’s home, you conquer the home first and then send the "
        "piece back."
    ),
    "Players who are level on chips and on homes share the win.",
    "A short game stops after an agreed number of turns, and is scored as it stands.",
)
