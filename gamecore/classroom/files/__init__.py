"""A user's file as bytes, text or rows of cells, within the limits."""
