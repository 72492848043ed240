"""Sentences that the two High Noon lessons, or the two Chipsy King lessons, have in common."""

DISTANCE = "Distance (cm)"
ASSUMED = (
    "The hit chances come from our model of a flick. Its numbers are our assumptions, not "
    "measurements: the aim is typically {aim:g}° off, and the length {power} off."
)

COLUMN = "Column"
ROW = "Row"
ON_SQUARES = "{value} on {squares}"
