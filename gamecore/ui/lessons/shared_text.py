"""Sentences that the two High Noon lessons, or the two Chipsy King lessons, have in common."""

DISTANCE = "Distance (cm)"
ASSUMED = "From our model of a flick. Its numbers are our assumptions, not measurements."

COLUMN = "Column"
ROW = "Row"
ON_SQUARES = "{value} on {squares}"
