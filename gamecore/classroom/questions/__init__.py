"""Questions and their variants, for lessons, practice, tests and Moodle."""
