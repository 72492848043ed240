"""Numbers, tables, charts, dice and the board as HTML and SVG, for screen and paper."""
