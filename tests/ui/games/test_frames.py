"""Frames are dropped, never queued. Without an event loop a whole animation runs at once."""

import json
import re
from types import SimpleNamespace

import pytest

from gamecore import chipsy_king, high_noon, run_for_it
from gamecore.ui import play
from gamecore.ui.games import match
from gamecore.ui.games.high_noon import town
from gamecore.ui.kit.canvas import Board
from gamecore.ui.kit.frame_throttle import MOST_FRAMES, RECEIPT_EVERY
from gamecore.ui.kit.pen import Pen
from gamecore.ui.kit.timer import Timer
from tests.insides import SOURCES
from tests.ui.driving import control, on_show, press, words
from tests.ui.games.test_game_panel import SHORT, make_a_move

PEOPLE = ["Ada", "Ben"]


class Page:
    """Takes a table's frames, and sends each receipt `lag` frames later, or never if `None`."""

    def __init__(self, table):
        self.table, self.lag, self.frames, self._receipts = table, 0, [], []
        self.sounds = []
        self._manager = next(w for w in on_show(table) if isinstance(w, Board))._manager
        self._manager.send = self._take

    def _take(self, about, buffers):
        self.frames.append(json.loads(buffers[0]))
        self.sounds += about.get("sounds", [])
        if self.lag is not None:
            self._receipts.append(about.get("frame"))
            if len(self._receipts) > self.lag and (frame := self._receipts.pop(0)):
                self._manager._handle_custom_msg({"frame": frame}, [])

    def frames_of(self, button, lag):
        """Those of one move, which is then undone."""
        self.lag, self.frames = lag, []
        press(self.table, button)
        frames, self.frames = self.frames, []
        press(self.table, "Undo")
        return frames


@pytest.fixture(autouse=True)
def never_late(monkeypatch):
    """Or a busy machine would skip frames too."""
    monkeypatch.setattr(match, "time", SimpleNamespace(monotonic=lambda: 0))


@pytest.fixture
def duel():
    return Page(play(high_noon.Rules(), seats=PEOPLE, seed=1, first=0))


@pytest.mark.parametrize("game", [run_for_it, high_noon, chipsy_king])
def test_a_page_that_falls_behind_gets_the_first_frames_and_the_last(game):
    page = Page(play(game.Rules(), seats=PEOPLE, seed=1, first=0))
    button = "Flick" if game is high_noon else "Roll"
    every, few = page.frames_of(button, lag=0), page.frames_of(button, lag=None)
    assert len(few) <= MOST_FRAMES + 1 < len(every)
    assert few == [*every[: len(few) - 1], every[-1]]


def test_a_page_a_little_behind_gets_every_frame(duel):
    every = duel.frames_of("Flick", lag=0)
    assert len(every) > 1 / match.FRAME_SECONDS
    assert duel.frames_of("Flick", lag=MOST_FRAMES - RECEIPT_EVERY) == every


def test_a_page_that_cannot_send_receipts_gets_every_frame(duel):
    assert duel.frames_of("Flick", lag=None) == duel.frames_of("Flick", lag=0)


def test_after_lost_receipts_the_very_next_move_is_whole(duel):
    every = duel.frames_of("Flick", lag=0)
    for _ in range(RECEIPT_EVERY):
        duel.frames_of("Flick", lag=None)
        assert duel.frames_of("Flick", lag=None) == [every[0], every[-1]]
        assert duel.frames_of("Flick", lag=0) == every
        duel.table._board.redraw()  # So that the next round falls otherwise among the receipts.


def test_fast_bots_slow_down_for_a_silent_page_and_still_finish(monkeypatch):
    page = Page(play(run_for_it.Rules(), seats=[run_for_it.BankAt(2)] * 2, seed=1))
    press(page.table, "More options")
    control(page.table, "Fast bots").value = True
    page.table._board.redraw()
    page.lag, pauses, start = None, [], Timer.start
    monkeypatch.setattr(Timer, "start", lambda *call: (pauses.append(call[1]), start(*call)))
    press(page.table, "Let ")
    assert "won!" in words(page.table)
    assert pauses[0] == match.FAST_BOT_PAUSE
    assert set(pauses[MOST_FRAMES:-1]) == {match.BOT_PAUSE}


@pytest.mark.parametrize("game", [run_for_it, high_noon, chipsy_king])
def test_there_is_no_sound_until_it_is_asked_for_and_the_page_knows_each(game):
    page = Page(play(game.Rules(**SHORT[game]), seats=PEOPLE, seed=1, first=0))
    make_a_move(page.table)
    assert page.sounds == []
    control(page.table, "Sound").value = True
    while not page.table.game.state.winners:
        make_a_move(page.table)
    known = re.findall(r"^  (\w+): ", SOURCES["ui/kit/sounds.js"], re.M)
    assert {"fanfare"} < {name for name, _delay in page.sounds} <= set(known)


def test_the_town_is_sent_when_a_page_wakes_and_not_with_each_frame(duel):
    def is_town(frame):
        return town.CACTUS in str(frame)

    duel.table._answer_page(None, {"waking": True}, [])
    assert [*map(is_town, duel.frames)] == [True, False]
    assert not any(map(is_town, duel.frames_of("Flick", lag=0)))


def test_the_pen_shortens_its_numbers_but_not_those_in_words():
    pen = Pen((10, 10), 2)
    pen.text("33.3333%", (1 / 3, 2 / 3), 12, "#000")
    assert pen.commands[-1][1] == ["33.3333%", 0.3, 0.7]
