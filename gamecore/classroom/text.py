"""The classroom's sentences. Each is one whole template, ready for translation."""

# Experiments and result codes
EXPERIMENTS = {
    1: "Opening rolls that show a 1 (dice: {dice})",
    2: "Rolls from {square} where the number used is 1 or 2",
    3: "Of the opening rolls with a 1, those that also show a 2 (dice: {dice})",
    4: "Shots straight after a miss that hit, from {distance} cm",
    5: "Rolls that extend a run of {run} (dice: {dice})",
    6: "Duels won by the starter, from {distance} cm (discs: {discs})",
    7: "Races to {target} that bank-at-{a} wins against bank-at-{b}",
    8: "Games of {turns} turns that Red wins, on the layout “{layout}”",
}
RUN_TOO_LONG = "run must be less than dice, so that a die is left to roll, not {run} with {dice}."
ONLY_A_FINGERPRINT = "To play on a painted layout, give its squares, not its fingerprint {layout}."
NEVER_DECIDED = "On this layout game after game ends without a single winner. Move some chips."
NOT_A_SETUP = "setup must be made with Setup(lesson), not {given}."
CODE_MISTYPED = "{code} has a slip in it. Ask for this code again."
CODE_FORMAT = "{code} is mistyped, or comes from a newer gamecore. Ask for it again, or update."

# Files
TOO_LARGE = "That is more than {limit} MB, the most that can be read."
CANNOT_OPEN = "The file {given} cannot be opened. Check its name and its folder."
EMPTY_FILE = "There is nothing in it."
NOT_A_TEXT_FILE = "This kind of file cannot be read. Save it as CSV or xlsx, or paste its text."
OTHER_FORMAT = "This file has format {given}, but this gamecore reads format {known}. Update it."

# Answer files
NOT_A_RECORD = "This is no answer file: those begin with “gamecore answers”."
RECORD_LINE = "Row {row}: {given} does not belong in an answer file. Ask for a fresh download."
RECORD_CUT_SHORT = "This answer file is incomplete. Ask for a fresh download."
QUESTION_ID = "A question's id has 1 to 60 letters, digits, dots or hyphens, not {given}."

# Tables
TOO_LARGE_UNPACKED = (
    "Unpacked, this workbook is more than {limit} MB, the most that can be read. "
    "Save just the sheet with the data as CSV."
)
TOO_MANY_ROWS = "That is more than {limit:,} rows, the most that can be read."
NOT_A_WORKBOOK = "This file is damaged, or is no xlsx workbook. Save it again as xlsx or CSV."
SEVERAL_SHEETS = (
    "The sheets {one} and {other} both hold such a table. "
    "Copy and paste the one you mean, or save it as CSV."
)
NO_DATA = "There are headings, but no rows of data below them."
COLUMN_TWICE = "Row {row}: two columns are headed {column}. Rename or remove one."
OPEN_QUOTE = "Near row {row}: a quotation mark is never closed, or a cell is far too long."
OTHER_DELIMITER = "Row {row}: its cells are not separated in the same way as the headings."
EXTRA_CELL = (
    "Row {row} has more numbers than there are headings. "
    "If one of them has a decimal comma, write it with a point."
)
MAYBE_TOTALS = (
    "Row {row} is the sum of the rows above. If it is a totals row, write Total in its first "
    "cell. If it is data, move it up."
)
CELL_EMPTY = "Row {row}: the cell under {column} is empty. Fill it in, or remove the row."
CELL_FORMULA = (
    "Row {row}: the formula {given} under {column} has no saved value. "
    "Open the file in a spreadsheet and save it again."
)
CELL_AMBIGUOUS = (
    "Row {row}: {given} under {column} could mean {one} or {other}. Write it without a separator."
)
CELL_NOT_A_COUNT = (
    "Row {row}: under {column} there must be a whole number from {low} to {high:,}, not {given}."
)
CELL_NOT_A_LENGTH = (
    "Row {row}: under {column} there must be a distance from {low} to {high} cm, not {given}."
)

# The pool
NO_CODES = "There is no result code in this. A code looks like R1-XXXX-XXXX."
TOO_MANY_CODES = "A pool holds up to {limit:,} codes, so none of these was added."
TOO_MANY_CANDIDATES = "Too much of this text looks like codes. Give just this lesson's part."
TOO_MANY_RECORDS = "Up to {limit:,} answer files can be read at a time."
NO_POOL_HEADINGS = (
    "A saved pool needs the headings format, lesson, settings, successes, tries, code "
    "and simulated."
)
CELL_NOT_A_CODE = "Row {row}: the code {given} has a slip in it. Mend it, or remove the row."
ROW_AGAINST_CODE = (
    "Row {row}: the lesson, settings or counts are not those in its code {given}. "
    "Undo the change, or remove the row."
)
CELL_YES_OR_NO = "Row {row}: under {column} there must be yes or no, not {given}."
SAMPLE_LINE = "09:{pupil:02} Simulated pupil {pupil}: here is mine {code}"
SAMPLE_QUESTION = "Simulated question {number}"
SAMPLE_ANSWER = "(simulated)"

# Real dice and flicks
SIX_COUNTS = "A tally is a list of {sides} counts, one per face, not {given}."
MORE_FACES = "This table has more than {sides} faces. Only ordinary dice can be tested."
NO_DICE_HEADINGS = (
    "No row of headings was found. Put face and count (or Augenzahl and Anzahl) above the "
    "columns, or head six columns with the faces 1 to 6."
)
NO_FLICK_HEADINGS = (
    "No row has all three headings distance, tries and hits (or Abstand, Versuche and Treffer). "
    "Put them above the columns."
)
MORE_HITS = "Row {row}: {hits} hits in {tries} tries is impossible. There are more hits than tries."
NO_FLICKS = "A fit needs at least one flick."
NOT_FLICKS = "rows must be a list of rows with a distance, tries and hits, not {given}."
ALL_HITS = (
    "Every flick hit, so the data cannot decide how good the aim is. Flick from further away."
)
NO_HITS = "No flick hit, so the data cannot decide how wide the aim is. Flick from nearer."
UNDECIDED = (
    "The data cannot decide: the interval reaches the edge of what the model allows. "
    "Add more flicks, from distances where some hit and some miss."
)
BAD_FIT = (
    "The model fits these flicks badly, so do not trust its aim or the interval. It is furthest "
    "off at {distance:g} cm, where it expects about {expected:.0f} hits in {tries} tries "
    "and there were {hits}."
)
ONE_DISTANCE = "All flicks are from one distance, so nothing tests the shape of the curve."
