"""The classroom panels' sentences. Each is one whole template, ready for translation."""

# All three panels
ADD = "Add this text"
UPLOAD = "Upload files"
FROM_FILE = "{name} – {message}"
FILES_READ = "{count} files were read."
NOTHING_LOST = "What you had before is still there."
AND_MORE = "… and {count:,} more"
SAVE = "Save as CSV"
UNDO = "Undo"
UNDONE = "The last change is taken back."
CLEAR = "Start again"
CLEARED = "Everything is cleared. Undo brings it back."
REHEARSE = "Try a simulated class"
SIMULATED = "Simulated class: the computer made these results. Adding real ones puts them away."
REHEARSAL_BEGUN = "A new class has been simulated."
END_REHEARSAL = "End the simulation"
REHEARSAL_ENDED = "The simulated class is put away."
TAKE_OUT = "Take out"
OUT_OF = "{part:,} of {whole:,}"

# Tables, of dice or of flicks
FROM_A_TABLE = "Paste or upload a table"
PASTE_TABLE = "Copy the cells from a spreadsheet, with their headings, and paste them here"
ALREADY_THERE = "Just this file is in the list already, so it was not added again."
TABLE_HEADINGS = ("Table", "What counts")
TABLE = "Look at"
WAITING = "Not counted yet: it needs your answer."
NOTHING = "Nothing: read this way, it holds no results."
WITH_LEFT_OUT = "{summary} Rows or columns left out: {count:,}."
CHOOSE = "Choose…"
REPLACE = "Replace"
REPLACING = "The next table that you paste or upload replaces “{name}”."
KEEP_IT = "Do not replace"
REMOVE = "Remove"
REMOVED = "“{name}” is removed. Undo brings it back."
READ_OTHERWISE = "Read this table another way"
ROW_OR_COLUMN = "One row or column"
LEAVE_OUT = "Leave it out"
COUNT_IT = "Count it"
ROWS = ("row {listed}", "rows {listed}")
COLUMNS = ("column {listed}", "columns {listed}")
USED = "Used: {rows} in {columns}."
LEFT_OUT = "Left out: {places}. {reason}"
NOT_COUNTED = "Not used: {places}."
TABLES = "The tables so far"
PREVIEW = "The table as it was read"
PART_SHOWN = "Only a part of the table is shown. All of it was read."

# Class results
CLASS_TITLE = "Class results"
PASTE_CODES = "Type the result codes here, or paste the whole class chat"
CODES_EXAMPLE = "R1-XXXX-XXXX"
NO_CODES_YET = "The picture appears here with the first code."
POOL_NOW = "Codes pooled: {pooled}. Set aside: {aside}."
POOL_AND_FILES_NOW = "Codes pooled: {pooled}. Set aside: {aside}. Answer files: {files}."
SHOW_EXACT = "Show the exact value and the funnel"
POOL_WHICH = "In the picture"
REHEARSE_WHICH = "Rehearse"
LESSON = "Lesson {lesson}"
SETUP = "Lesson {lesson}: {description}"
CLASS_SHARE = "Together: {successes:,} of {tries:,} (codes: {codes})"
INTERVAL = "95% interval"
FROM_TO = "{low} to {high}"
EXACT = "Exact chance"
FAIR = "A fair layout"
EXACT_VERDICT = {
    True: "The exact chance lies inside the class's interval.",
    False: (
        "The exact chance lies outside the class's interval. "
        "By chance alone that happens to about one class in twenty."
    ),
}
FAR_FROM_EXACT = (
    "The exact chance lies far outside the class's interval, further than chance alone explains. "
    "Look for a result that stands out."
)
FAIR_VERDICT = {
    True: "One half lies inside the class's interval, so these games cannot show an unfair layout.",
    False: "One half lies outside the class's interval. That is evidence of an unfair layout.",
}
TRIES = "Number of tries (logarithmic scale)"
SHARE = "Share of successes"
SIMULATED_SHARE = "Share of successes (simulated class)"
FUNNEL = "95% of samples land here"
ADDED_UP = "Class so far"
ONE_PUPIL = "A pupil"
WHOLE_CLASS = "Whole class"
FUNNEL_CHART = (
    "Share of successes against number of tries. The {codes} pupils' shares run from {lowest} to "
    "{highest}. Together they have {successes:,} in {tries:,} tries, or {share}, with a 95% "
    "interval from {low} to {high}."
)
SET_ASIDE_HEADING = "Set aside"
SET_ASIDE = {
    "mistyped": "Mistyped, so ask for it again: {codes}",
    "twice": "Entered twice, and counted once: {codes}",
    "replaced": "Replaced by the same pupil's later code, which includes these tries: {codes}",
    "other_settings": "Made under other settings ({setup}): {codes}",
    "taken_out": "Taken out, and stays out if it comes again: {codes}",
}
PUT_BACK = "Put back {code}"
FORGET_SET_ASIDE = "Tidy this list"
EACH_PUPIL = "Each pupil's result"
PUPIL_HEADINGS = ("Code", "Successes", "Tries", "Share")
CODE = "Code"
TAKEN_OUT = "{what} is taken out."

# Real dice
DICE_TITLE = "Real dice"
DICE_EXAMPLE = "face\tcount\n1\t9\n2\t12"
TAP_FACE = "Tap what you rolled:"
FACE_TAPPED = "Added a {face}. Rolls so far: {rolls:,}."
DIE = "Die"
DIE_WITH = "{sides} faces"
ROLLS_OF_DIE = "Rolls of a die with {sides} faces: {rolls:,}."
OTHER_DICE = "Kept apart, and shown when you choose their die – {summary}"
NO_ROLLS_YET = "The picture appears here with your first roll."
FACE = "Face"
COUNT = "Times rolled"
SIMULATED_COUNT = "Times rolled (simulated class)"
OBSERVED = "Observed"
EXPECTED = "Expected"
FACE_BAND = "95% band for one face"
DICE_CHART = "Counts of the faces 1 to {sides}: {counts}. Fair dice average {expected:.1f} of each."
THIS_FAR_OFF = "Rolls: {rolls:,}. Fair dice are at least this far off {chance} of the time."
DICE_FEW = "That is nothing unusual, but so few rolls would hide even a badly loaded die. Roll on."
DICE_ORDINARY = "That is nothing unusual. It does not prove the dice fair: a small bias can hide."
DICE_UNUSUAL = (
    "That is unusual, though among thirty fair tallies one or two will be. "
    "Start again with the same dice, and see whether the same faces lead."
)
DICE_RARE = "Chance alone is a poor explanation. Check the counting, then look closely at the dice."
COUNTED_EXACTLY = (
    "“How far off” adds up the squared gaps between observed and expected. "
    "Every possible tally was counted."
)
BY_CHI_SQUARE = (
    "“How far off” adds up the squared gaps between observed and expected. "
    "The percentage is an approximation, from the chi-square curve."
)

# Real flicks
FLICKS_TITLE = "Real flicks"
FLICKS_EXAMPLE = "distance\ttries\thits\n30\t10\t7\n50\t10\t4"
DISTANCE = "Distance (cm)"
NAME = "Name (optional)"
HIT = "Hit"
MISS = "Miss"
OR_COUNTS = "or several at once:"
TRIES_BOX = "Tries"
HITS_BOX = "Hits"
ADD_COUNTS = "Add these"
TWO_COUNTS = "Type a whole number into each of the boxes Tries and Hits."
MORE_HITS = "{hits} hits in {tries} tries is impossible. There are more hits than tries."
ROW_NOW = "From {distance:g} cm: {hits:,} of {tries:,} hit."
FLICKS_IN_ALL = "Flicks: {tries:,}. Hits: {hits:,}."
NO_FLICKS_YET = "The curve appears here with your first flick."
HIT_SHARE = "Share of hits"
SIMULATED_HITS = "Share of hits (simulated class)"
CURVE_BAND = "Aims in the 95% interval"
ASSUMED_CURVE = "The game's assumed aim"
FITTED_CURVE = "Fitted aim"
FLICK_POINTS = "Flicks, with 95% intervals"
FLICK_CHART = "Share of hits against distance, with the model's curve. {points}."
DEGREES = "{degrees:.1f}°"
FITTED_AIM = "The aim that fits best wobbles by {aim}."
AIM_INTERVAL = "95% interval: {low:.1f}° to {high:.1f}°. The game assumes {assumed:g}°."
GOOD_FIT = "The points lie about as close to the curve as chance would put them."
POINT_HEADINGS = ("Distance (cm)", "Hits", "Share", "Fitted")
STILL_ASSUMED = (
    "Only the aim is fitted; power and clumsiness are still our assumptions. The interval treats "
    "everyone as one shooter, so it is too narrow if your skills differ a lot."
)
EACH_ROW = "Each row that was tapped or typed"
ROW = "Row"
ROW_HEADINGS = ("Row", "Name", "Distance (cm)", "Tries", "Hits")
LATEST_ROWS = "Only the latest {shown} rows are listed. All of them count."
ROW_TAKEN_OUT = "Row {row} is taken out."
PLAY_FITTED = "Play High Noon with this shooter"
GAME_WITH_FIT = (
    "Both players have the aim of {aim:.1f}° that fitted your flicks when this game began, "
    "from {distance} cm."
)
GAME_WITH_SIMULATED_FIT = (
    "Both players have the simulated class's aim of {aim:.1f}°, from {distance} cm."
)
