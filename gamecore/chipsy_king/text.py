"""Chipsy King's error sentences."""

NOT_A_SQUARE = 'A square is named from "a1" to "h8", not {given}.'
LAYOUT = "layout must be {names} or a list of 1 to {most} squares, not {given}."
CHIP_IN_CORNER = "A chip may lie on any square but a corner, so not on {square}."
CHIP_TWICE = "A square holds one chip at most, but the layout names {square} twice."
ROLL_FIRST = "Roll the die before you move."
ALREADY_ROLLED = "You have rolled already. Move to one of {allowed}."
NOT_LEGAL = "This roll does not lead to {square}. Move to one of {allowed}."
NOT_A_POSITION = "state must be a position under these rules, such as game.state, not {given}."
NOT_POSITIONS = "states must be a list of positions, such as game.states, not {given}."
FIRST_AND_STATE = "A position already says who is to play, so give either first or state."
