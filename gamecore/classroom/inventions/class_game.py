"""The game that a teacher has sent to her class, and what the class has made of it.

A game that she sends is a copy, so a later edit is not shown. Its inventor owns that copy too.
"""

import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gamecore.classroom.files.decoding import FileError
from gamecore.classroom.inventions.invention import Invention
from gamecore.classroom.inventions.plays import GUESSES, added, key_of, results_table
from gamecore.classroom.inventions.wording import in_full
from gamecore.classroom.school.classes import BETWEEN_LESSONS_SECONDS
from gamecore.classroom.storage.store import Store, dumped, loaded
from gamecore.core.errors import OptionError
from gamecore.core.language import _
from gamecore.core.numbers import decimal
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading
from gamecore.drawing.shapes import BLUE
from gamecore.drawing.share_dots import share_dots
from gamecore.drawing.typeset import labelled_bar, note

WORKBENCH, SENT = "workbench", "sent-game-"
_OF_THE_PUPILS = """
    SELECT owner, json_extract(CAST(content AS TEXT), ?) FROM work JOIN pupils ON owner = key
    WHERE class_key = ? AND work.name = ? AND json_valid(CAST(content AS TEXT))
    ORDER BY joined"""
_OF_THE_CLASS = "owner IN (SELECT key FROM pupils WHERE class_key = ? UNION SELECT ?)"
_SENT = f"SELECT content FROM work WHERE {_OF_THE_CLASS} AND name = ?"
_LATEST = f"SELECT max(changed) FROM work WHERE {_OF_THE_CLASS} AND name IN (?, ?)"


@dataclass(frozen=True)
class ClassGame:
    game: Invention
    counts: list[list[int]]
    """Of each pupil who has played it."""
    guesses: Counter[str]
    is_going_on: bool
    """Whether it was sent, or a pupil was at the workbench, in this period."""


def send(store: Store, class_key: str, game: Invention | None, inventor: str = "") -> None:
    """In place of the last one. None only takes that back."""
    with store.transaction():
        store.run("DELETE FROM work WHERE name = ?", SENT + class_key)
        if game:
            store.write(inventor or class_key, SENT + class_key, dumped(game.as_data()))


def class_game(store: Store, class_key: str) -> ClassGame | None:
    for (content,) in store.rows(_SENT, class_key, class_key, SENT + class_key):
        with suppress(FileError):
            game = loaded(content, Invention.from_data)
            plays = _of_the_pupils(store, class_key, f'$.plays."{key_of(game)}"').values()
            counts = [each["pooled"] for each in plays if any(each["pooled"])]
            latest = store.rows(_LATEST, class_key, class_key, SENT + class_key, WORKBENCH)[0][0]
            is_going_on = time.time() - latest / 1e6 < BETWEEN_LESSONS_SECONDS
            return ClassGame(game, counts, Counter(each["guess"] for each in plays), is_going_on)
    return None


def offered(store: Store, class_key: str) -> dict[str, Invention]:
    """By the pupil's key."""
    games = {}
    for pupil, data in _of_the_pupils(store, class_key, "$.offered").items():
        with suppress(OptionError):  # A newer release's.
            games[pupil] = Invention.from_data(data)
    return games


def _of_the_pupils(store: Store, class_key: str, path: str) -> dict[str, Any]:
    """SQLite picks the part out, since every page asks once a second."""
    return {
        row[0]: json.loads(row[1])
        for row in store.rows(_OF_THE_PUPILS, path, class_key, WORKBENCH)
        if row[1]
    }


def class_results(played: ClassGame) -> Markup:
    votes = sum(played.guesses[name] for name in GUESSES)
    bars = (
        labelled_bar(
            _(GUESSES[name]), decimal(played.guesses[name]), played.guesses[name] / votes, BLUE
        )
        for name in (GUESSES if votes else ())
    )
    if not played.counts:
        return join(tag("p", _("The class’s plays appear here."), class_="gc-waiting"), bars)
    together = added(*played.counts)
    *shares, whole = (1 - each[-1] / sum(each) for each in (*played.counts, together))
    words = _(
        "Pupils who have played: {count}. A success is a play that wins a prize.", count=len(shares)
    )
    picture = share_dots(shares, {_("Whole class"): whole}, words)
    halves = (
        tag("div", results_table(played.game, together), bars),
        tag("div", picture, note(words)),
    )
    return tag("div", halves, class_="gc-abreast")


def class_game_picture(played: ClassGame | None) -> Markup | None:
    """For the projector."""
    if not played:
        return None
    title = heading(_("The class’s game: {name}", name=played.game.name))
    return join(title, in_full(played.game), class_results(played))
