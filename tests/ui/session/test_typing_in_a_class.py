"""On a slow disk typed text waits its turn, and the browser keeps its copy until then."""

import asyncio
from itertools import count
from types import SimpleNamespace

import pytest

from gamecore.classroom.storage import outbox
from gamecore.ui.lessons.loader import load
from tests.ui.driving import control, markup, press, words
from tests.ui.lessons import pupil


@pytest.fixture
def typist(school, monkeypatch):
    """A question on a page that looks again by itself. Each write takes a tenth of a second."""
    ticks = count(0, 0.1)
    monkeypatch.setattr(outbox, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    tab = school.tab()

    async def open_page():
        return tab.lesson(1, pupil.edited(1, "open_all=False", "open_all=True"))

    page = asyncio.run(open_page())
    pupil.predict(page["prediction"])
    question = page[load(1).questions[0].id]
    control(question, "Your answer").value = "12/345"
    return tab, question, lambda: school.store.read(tab.here.pupil.key, "lesson-1").decode()


def test_typed_text_is_saved_by_a_later_look_and_confirmed_only_then(typist):
    tab, question, stored = typist
    question._answer_page(None, {"serial": 8}, [])
    assert "12/345" not in stored()
    assert 'data-answer="7.5"' in markup(question)
    assert "cannot be saved" not in words(question)
    for _ in range(10 * outbox.LONGEST_DELAY_SECONDS):
        tab.look()
    assert "12/345" in stored()
    assert 'data-answer="8"' in markup(question)


def test_any_other_change_is_saved_at_once_and_takes_the_text_along(typist):
    _, question, stored = typist
    press(question, "Check")
    assert "Wrong: 12/345" in stored()
