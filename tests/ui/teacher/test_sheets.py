"""What is on the printed sheets, and the panel that offers them."""

import re
from base64 import b64decode

import pytest

from gamecore import high_noon
from gamecore.chipsy_king import Rules
from gamecore.classroom.notebooks import course
from gamecore.core.errors import GameError
from gamecore.core.numbers import percent
from gamecore.drawing.markup import Markup, join, plain_text
from gamecore.drawing.prose import prose
from gamecore.ui.kit.notebook_cell import Bridge
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher import board_sheet, printable_sheets
from gamecore.ui.teacher.sheets.chooser import OWN_BOARD, catalogue
from tests.ui.driving import control, markup, press, words

SCREEN_WORDS = r"slider|click|drag|\bpress|button|\bbelow\b|simulate \d|screen|notebook"
MISCHIEF = '</div><script>alert("7b")</script> & Söhne'


def offered(panel):
    return b64decode(re.search(r'base64,([^"]*)"', markup(panel))[1]).decode()


def marked(kind, html):
    return re.findall(rf'data-{kind}="(\w+)"', html)


@pytest.mark.parametrize("number", course())
def test_a_worksheet_works_without_a_screen_and_gives_nothing_away(number):
    lesson = load(number)
    front, back = catalogue()[f"worksheet-{number}"].pages
    printed = plain_text(join(front, back))
    assert not re.search(SCREEN_WORDS, printed, re.I)
    assert "rule above" not in printed or "√n" in plain_text(back)
    tasks = [question.dealt[0] for question in lesson.questions]
    assert [task.prompt for task in tasks if (task.picture or "") not in front + back] == []
    secrets = [prose(*lesson.step("reveal").parts), lesson.good_answer]
    secrets += [*(task.solution for task in tasks), *lesson.paper.tasks.values()]
    assert [secret for secret in secrets if plain_text(prose(secret)) in printed] == []
    assert percent(lesson.pooling.setup.exact() or 0.5) not in plain_text(front)


@pytest.mark.parametrize("number", course())
def test_a_worksheet_has_a_box_for_every_try_that_it_asks_for(number):
    sheet = load(number).paper
    if asked := re.search(r"(\d+) times", sheet.experiment):
        assert int(asked[1]) in (max(sheet.boxes.values()), sum(sheet.boxes.values()))
    else:
        assert min(sheet.boxes.values()) >= 5


def test_each_rule_card_marks_our_rulings():
    cards = [plain_text(card) for card in catalogue()["rule-cards"].pages]
    assert [card.count("Our rulings") for card in cards] == [1, 1, 1]
    assert "100 points" in cards[0]
    assert "You bank 20 points" in cards[0]


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(players=3, layout=["d4"], turn_limit=30), Rules(players=4, chips_block=True)],
)
def test_the_board_shows_its_rules(rules):
    html = board_sheet(rules).html
    assert sorted(marked("chip", html)) == sorted(rules.chips)
    assert tuple(marked("home", html)) == rules.homes
    assert ("Chips block" in html) == rules.chips_block
    assert ("Stop after" in html) == bool(rules.turn_limit)


@pytest.mark.parametrize(
    "given",
    [{"rules": high_noon.Rules()}, {"rules": "ring"}, {"heading": 7}, {"heading": "x" * 81}],
)
def test_the_board_refuses_other_input(given):
    with pytest.raises(GameError, match=", not "):
        board_sheet(**given)


def test_a_heading_stays_text_in_the_file_and_in_the_preview():
    panel = printable_sheets()
    control(panel, "School").value = MISCHIEF
    assert "<script" not in offered(panel) + markup(panel)
    assert offered(panel).count("&lt;script&gt;") == len(catalogue()["all-sheets"].pages)


def test_a_refused_heading_still_leaves_the_chosen_sheet_on_offer():
    panel = printable_sheets()
    control(panel, "School").value = "x" * 81
    control(panel, "Sheet").value = "rule-cards"
    assert "at most 80 characters" in words(panel)
    assert "<title>Rule cards" in offered(panel)


def test_a_painted_board_is_the_one_that_is_printed():
    panel = printable_sheets()
    control(panel, "Sheet").value = OWN_BOARD
    control(panel, "Players").value = 4
    control(panel, "Square").value = "b2"
    press(panel, "Add or remove chip")
    assert set(marked("chip", offered(panel))) == Rules(layout="centre").chips | {"b2"}
    assert len(marked("home", offered(panel))) == 4


def test_print_styles_stay_out_of_the_notebook():
    sheet = board_sheet()
    assert "@page" in sheet.html
    assert "@page" not in str(Bridge._css) + sheet._repr_html_()
    assert not isinstance(sheet.html, Markup)
