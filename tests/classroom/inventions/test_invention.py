"""An invented game as data: its rules, its Python and its link."""

import base64
import zlib
from fractions import Fraction
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamecore import GameError
from gamecore.classroom.inventions.invention import Invention, Kind, Part, Prize, When
from gamecore.classroom.inventions.links import game_in, query_of
from gamecore.classroom.inventions.plays import exact_answer, mean_gain
from gamecore.classroom.inventions.wording import as_python

labels = st.sampled_from(["red", "1", "2", "-3", "heads", "it's", "\\", "'); 1/0 #", "grün"])
parts = st.builds(
    Part,
    st.sampled_from(get_args(Kind)),
    st.integers(1, 2),
    st.integers(2, 4),
    st.lists(st.tuples(labels, st.integers(2, 3)), min_size=1, max_size=3).map(tuple),
    st.booleans(),
    st.just("") | labels,
)
prizes = st.builds(
    Prize,
    st.sampled_from(get_args(When)),
    st.integers(0, 4),
    labels,
    st.lists(st.tuples(labels, labels) | st.tuples(labels), max_size=3).map(tuple),
    st.integers(0, 100),
)
games = st.builds(
    Invention,
    st.text(max_size=20),
    st.lists(parts, min_size=1, max_size=2).map(tuple),
    st.lists(prizes, min_size=1, max_size=4).map(tuple),
    st.integers(0, 100),
)
STORED = (
    "game=1.eNolj0EOgzAMBL-C9pwLqOqBT_QBEaoc4kAEJFUSVLWIv9ehN2u9nl0fCLQxejwCN9E1TOMMhRelktHrA4s"
    "PVtaGJpGL31jkTiF7W6e7whhD4XC5NRJbqNugNMy6M1Q3DALby9PQuKB3tGZWIFc4CRRn3Sb_5X_We-YgsvXOcRKmJ"
    "IZ9M9XbSvjsw1SvFOJexnhV0ZVAn1qqwnKhRb5pzx_6Z0Su&end"
)


@settings(deadline=None)
@given(games)
def test_the_python_that_it_shows_is_the_same_game(game):
    exec(as_python(game), names := {})
    gains = names["game"].outcomes().map(names["gain"])
    assert names["game"].outcomes() == game.experiment.outcomes()
    assert gains.mean() == mean_gain(game, exact_answer(game)[0])


@settings(deadline=None)
@given(games, st.integers(1, 40))
def test_a_link_holds_the_whole_game_and_a_cut_one_is_refused(game, cut):
    assert game_in(f"https://example.org/play.html?x=1&{query_of(game)}&fbclid=2") == game
    with pytest.raises(GameError, match="cut short"):
        game_in(query_of(game)[: -len("&end") - 1 - cut])


def test_a_stored_link_of_format_1():
    game = game_in(STORED)
    assert (game.name, mean_gain(game, exact_answer(game)[0])) == ("One of each", Fraction(1, 15))


def link(text):
    return f"game=1.{base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()}"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=2.abc", "newer"),
        ("game=hello", "damaged"),
        (link("[" * 10**7), "damaged"),
        (link("[" * 40_000), "damaged"),
        (link("[" * 500 + "]" * 500), "no invented game"),
        (link("[1]"), "no invented game"),
        (link('{"name": "", "parts": [{"code": "1/0"}], "prizes": [{}]}'), "no invented game"),
        (link('{"name": "", "parts": [{"times": 99}], "prizes": [{}]}'), "times must be"),
        (link('{"name": "", "parts": [{}], "prizes": [{"when": "1/0"}]}'), "when must be one of"),
        (link('{"name": 5, "parts": [{}], "prizes": [{}]}'), "must be text"),
        (link('{"name": "", "parts": [{"kind": "bag"}], "prizes": [{}]}'), "needs something"),
    ],
    ids=range(11),
)
def test_a_bad_link_is_refused_with_its_cause(query, cause):
    with pytest.raises(GameError, match=cause):
        game_in(query)
