"""The words on the printed sheets, and on the panel that offers them."""

# The panel
PANEL = "Printable sheets"
SHEET = "Sheet"
HEADING = "School or class (optional)"
EVERYTHING = "All sheets"
RULE_CARDS = "Rule cards"
SCORE_SHEETS = "Score sheets"
TALLY_SHEETS = "Tally sheets"
BOARDS = {
    "classic": "Chipsy King: the classic board",
    "junior": "Chipsy King: the junior board",
    "lesson-8": "Chipsy King: the board for lesson 8",
}
OWN_BOARD = "Chipsy King: your own board"
WORKSHEET = "Worksheet {number}: {title}"
PLAYERS = "Players"
CHIPS_BLOCK = "Chips block the way"
DOWNLOAD = "Download to print"
HOW = "A4 pages: {pages}. Open the downloaded file and press Print."
PREVIEW = "Preview of the sheets"
HEADING_TOO_LONG = "A heading must be text of at most {limit} characters, not {given}."
NOT_CHIPSY_RULES = "A board needs a chipsy_king.Rules, not {given}."

# Every sheet
PRINT = "Print"
PRINT_HINT = "Choose A4 paper. To get a PDF, choose “Save as PDF” as the printer."

# Worksheets
LESSON = "Lesson {number}: {title}"
NAME, DATE = "Name", "Date"
FIRST = "Tick one answer before you read on."
TURN_OVER = "Turn over when you have finished this side."
WHO = ("Mine", "The class")
FACE, USED = "Face", "Number used"
ONE_AND_TWO = (("a 1", "no 1"), ("a 2", "no 2"))
TWO_SHOTS = (("hit", "miss"), ("hit", "miss"))
TREE = "A tree with two steps, and boxes for its chances."
POINTS_HEADINGS = ("Points", "Rolls", "Points × rolls")
SUM = "Sum"
SCALE = "A scale for the share of races that Bank-at-3 wins."
EMPTY_BOARD = "An empty board with the two homes."

# The board
BOARD = "Chipsy King"
SEATS = ("Red", "Green", "Blue", "Yellow")
HOME = "home"
BOARD_PICTURE = "The board, with chips on {squares}."
SET_UP = (
    "Put a chip on every circle: **{chips}** in all. Each of the {players} players starts at "
    "their home."
)
BLOCKING = "**Chips block the way.** You may land on a chip, but not cross it."
TURN_LIMIT = (
    "Stop after **{turns}** turns, counting every player’s, and score the game as it stands."
)
OUR_LAYOUT = "This layout is not taken from the published game."

# Score sheets
RUN_SCORES = "Run For It: score sheet"
RUN_SCORES_NOTE = (
    "Write each turn’s points and your new total. A banked run scores {each} points a die. Draw a "
    "line under each game."
)
TURN, POINTS, TOTAL = "Turn", "Points", "Total"
NOON_SCORES = "High Noon: score sheet"
NOON_SCORES_NOTE = (
    "Write your name, then each shot: the die’s number for a hit, and a dash for a miss."
)
GAME = "Game {number}"
CHIPSY_SCORES = "Chipsy King: score sheet"
CHIPSY_SCORES_NOTE = "In a short game, make a tally mark for each turn."
CHIPSY_HEADINGS = ("Name", "Turns taken", "Homes conquered", "Chips at the end")

# Tally sheets
DICE_TALLY = "Tally: a real die"
DICE_TALLY_NOTE = "Make a mark for each roll. Relative frequency = count ÷ all rolls."
DICE_HEADINGS = ("Face", "Tally", "Count", "Relative frequency")
FLICK_TALLY = "Tally: real flicks"
FLICK_TALLY_NOTE = (
    "One row for each distance. Write H for a hit and M for a miss, in the order that they happen."
)
FLICK_HEADINGS = ("Distance in cm", "Flicks, in order", "Tries", "Hits")
CLASS_TALLY = "Tally: the whole class"
COUNTED = "We count"
CLASS_TALLY_NOTE = "Add each result to the totals so far. Watch what the last column does."
CLASS_HEADINGS = (
    "Pupil or pair",
    "Successes",
    "Tries",
    "Successes so far",
    "Tries so far",
    "Share so far",
)
