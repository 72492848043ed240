"""The mathematics that belongs to no one game: exact distributions, counting and estimates."""
