"""What a worksheet says of its game before the prediction."""

RUN = "In Run For It you build a **run** with six dice: 1, then 2, then 3, and so on."
BANK = (
    "In Run For It you build a **run** with six dice: 1, then 2, then 3, and so on. You **bank** "
    "it for points, or roll on and risk losing it."
)
FLICK = "In High Noon the players take turns to flick a die at each other’s towers of discs."
MOVE = (
    "In Chipsy King you move **exactly** the number rolled, straight or diagonally. With a 3 you "
    "may jump like a chess knight. If your roll does not fit on the board, turn the die over. "
    "Opposite faces add up to 7."
)
