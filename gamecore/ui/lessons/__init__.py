"""The course. `lesson(1).predict()` shows a step; docs/lessons.md says how a lesson is built."""

from gamecore.ui.lessons.steps import lesson

__all__ = ["lesson"]
