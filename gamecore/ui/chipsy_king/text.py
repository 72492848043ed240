"""Chipsy King's sentences."""

TITLE = "Chipsy King"
PRESET = "Our presets"
PRESET_NAMES = {"junior": "Junior (short)", "classic": "Classic", "blockade": "Blockade"}
OWN_RULES = "Your own"
HOW_TO_PAINT = "To make your own, open More options and paint the board."
OWN_IS_KEPT = "Your own layout is kept. Pick “Your own” among the presets to get it back."
CHIPS_BLOCK = "Chips block the way"
TURN_LIMIT = "Turn limit (0 for none)"
CLEVER_BOT = "A bot that looks ahead"
GREEDY_BOT = "A greedy bot"
RANDOM_BOT = "A bot that guesses"

PAINT = "Click a square to add or remove its chip. Chips on the board: {count}."
PAINTED = "A board with chips on {squares}."
SQUARE = "Square"
TOGGLE = "Add or remove chip"
CLEAR = "Keep only this chip"
TAKE_BACK = "Previous layout"
REPLACED = "Your layout is kept: “Previous layout” brings it back."
LAST_CHIP = "The board needs at least one chip. Add another before you remove this one."
SHOUT_LAST_CHIP = "One chip must stay"
SHOUT_CORNER = "No chips in the corners"

ROLL = "Roll"
PRESS_ROLL = "{name}, press Roll."
PICK = "{name}, pick a lit square."
ROLL_FIRST = "Roll the die first. Then the squares that you can reach light up."
NOT_LIT = "This roll does not lead to {square}."
ROLLED = "{name} rolled a {face}."
ROLLED_KNIGHT = "{name} rolled a {face}, which also allows a knight’s jump."
TURNED_OVER = "{name} rolled a {face}, which has no move. So the opposite face counts: {steps}."
TURN_LOST = (
    "{name} rolled a {face}. Neither it nor its opposite, {opposite}, has a move: turn lost."
)
SAFE_AT_HOME = "{victim} cannot be captured on {square}, because a piece on its own home is safe."
HOME_TAKEN = "{victim} cannot be captured on {square}, because {guard} stands on {victim}’s home."
MOVED = "{name} moved from {start} to {end}."
COLLECTED = "{name} moved from {start} to {end} and collected a chip."
CONQUERED = "That conquers {victim}’s home and steals a chip."
CONQUERED_NOTHING = "That conquers {victim}’s home, but there is no chip to steal."
CAPTURED = "{victim} is sent home! {name} rolled a {face}. Chips stolen: {loot}."
PIECE = "{name} stands on {square}; home {home}; chips {chips}; homes conquered {homes}."
DESCRIPTION = "An 8 by 8 board. {pieces} Chips lie on: {chips}."
DESCRIPTION_ROLLED = "An 8 by 8 board. {pieces} Chips lie on: {chips}. Lit squares: {moves}."
NO_SQUARES = "none"
CHIPS_LEFT = "Chips left: {count}"
TURNS_LEFT = "Turns left: {count}"
TAP_TO_ROLL = "Tap to roll"
MOVE_BY = "Move {steps}"
MOVE_OR_JUMP = "Move {steps} or jump"
OPPOSITE = "Opposite: {steps}"
STOLEN = "Chips stolen: {loot}"
LOST = "Turn lost"

THIS_TURN = "{name}’s turn"
REACHES_CHIP = "Can reach a chip"
CAN_CAPTURE = "Can capture a piece"
CHIP_FACES = "Faces that reach a chip: {faces}."
RISK_HEADING = "Could {opponent} capture there?"
CHIP_BEFORE_ROLL = "Before the roll, the chance to reach a chip was {chance}."

COACH_ROLL = "{move} There is nothing to choose yet."
SAY_ROLL = "Roll."
COACH_ROLL_WHY = "If you take what you can, this turn brings {mean:.2f} chips on average."
SAY_MOVE = "Move to {square}."
COACH_ONLY = "{move} It is your only move."
COACH_EQUAL = "{move} Moving to {other} is just as good."
COACH_MOVE = "{move} The next best, {other}, costs about {cost:.2f} chips of lead."
COACH_WINS = "{move} That ends the game in your favour; {other} does not do as well."
COACH_AVOIDS = "{move} Moving to {other} would end the game against you."
ESTIMATE = "This is an estimate: it looks one round ahead and expects greedy replies."
WORKING_HEADINGS = ("To", "Now", "− Reply", "+ Next", "= Total")
WORKING = (
    "In chips of lead: what you gain now, what the reply takes back on average, and what your "
    "next turn may bring. A stolen chip counts for you and against your opponent."
)
REVIEW_METHOD = (
    "Estimates: from each position, greedy bots finished {games} simulated games. "
    "The bands are 95% intervals. A shared win counts for nobody."
)

LANDING_QUESTION = "Where does a lone piece land?"
LANDING_SQUARE = "Landing square"
FILE = "Column (1 is a, 8 is h)"
RANK = "Row"
LANDING_COMMENT = (
    "A lone piece on {square} rolls, and picks one of its moves at random. "
    "Its likeliest landing has a chance of {most}, and its least likely {least}."
)
BOTS = "Bots"
MATCH_UPS = ("All greedy", "Player 1 greedy, the rest guess", "All guess")
NO_EXACT = (
    "This game has far too many positions to count, so there are no exact bars. "
    "Playing many games is the way to find out."
)
