"""The headings of the course’s table."""

HEADINGS = ("Lesson", "Game", "After", "Mathematics", "Common Core", "For you")
TITLE = "{number}. {title}"
GUIDE = "Guide {number}"
NONE = "–"
MINUTES = "{step} ({minutes} min)"
COURSE = "The eight lessons"
RHYTHM = "**Every lesson has the same six steps:** {steps}."
