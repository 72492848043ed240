"""A seat may be called You, Du or The twins, so no sentence may bend a word to fit its name."""

import re

import pytest

from tests.translation.sources import catalogue

NAME = r"\{(?:names?|victim|guard|target|opponent)\}"
AT_THE_TABLE = re.compile(r"ui/games/(?!links|play_and_lab|.*settings)")
ENGLISH = re.compile(rf"{NAME}(’s|, whose| \w+s\b)")
GERMAN = re.compile(rf"{NAME} (?!mit )\w|\b(von|auf|für|gegen|an|bei|mit) {NAME}")
ARTICLE = re.compile(r"\ba \{(face|next)\}")


def templates():
    for message in catalogue("de"):
        if any(AT_THE_TABLE.match(path) for path, _ in message.locations):
            forms = (message.id, message.string) if message.pluralizable else None
            for english, german in zip(*forms or ([message.id], [message.string]), strict=True):
                yield message.locations[0][0], english, german


@pytest.mark.parametrize(("column", "unsafe"), [(1, ENGLISH), (2, GERMAN)])
def test_any_name_gives_a_right_sentence(column, unsafe):
    named = [each[column] for each in templates() if re.search(NAME, each[column])]
    assert len(named) > 50
    assert [each for each in named if unsafe.search(each)] == []


def test_no_article_stands_before_a_face_that_may_be_8_or_11():
    """Chipsy King's die has six faces."""
    others = [english for path, english, _ in templates() if "chipsy_king" not in path]
    assert [english for english in others if ARTICLE.search(english)] == []
