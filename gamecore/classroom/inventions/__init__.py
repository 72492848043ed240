"""The games that pupils invent: as data, in words, in a link, and played by a whole class."""
