"""The panel where a teacher picks a sheet, sees it and downloads it."""

from dataclasses import replace
from functools import cache

from gamecore.chipsy_king import PRESETS, Rules
from gamecore.chipsy_king.board import HOMES
from gamecore.markup import tag
from gamecore.ui.chipsy_king.painter import LayoutPainter
from gamecore.ui.lessons import lesson_8
from gamecore.ui.lessons.course import NUMBERS, load
from gamecore.ui.panel import Panel
from gamecore.ui.teacher.sheets.board import board_page, board_sheet
from gamecore.ui.teacher.sheets.forms import score_sheets, tally_sheets
from gamecore.ui.teacher.sheets.paper import Printout
from gamecore.ui.teacher.sheets.rule_cards import rule_cards
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages
from gamecore.ui.teacher.text import sheets as text
from gamecore.ui.widgets import Html, column, row, set_visible

EVERYTHING, OWN_BOARD = "all-sheets", "own-board"
BOARDS = {"classic": PRESETS["classic"], "junior": PRESETS["junior"], "lesson-8": lesson_8.PLAYED}


@cache
def catalogue() -> dict[str, Printout]:
    """Worksheets come first, so that each is one leaf when all is printed on both sides."""
    sheets = [
        Printout(
            f"worksheet-{number}",
            text.WORKSHEET.format(number=number, title=load(number).title),
            worksheet_pages(number),
        )
        for number in NUMBERS
    ]
    sheets.append(Printout("rule-cards", text.RULE_CARDS, rule_cards()))
    for name, rules in BOARDS.items():
        title = text.BOARDS[name]
        sheets.append(Printout(f"board-{name}", title, [board_page(rules, title)]))
    sheets.append(Printout("score-sheets", text.SCORE_SHEETS, score_sheets()))
    sheets.append(Printout("tally-sheets", text.TALLY_SHEETS, tally_sheets()))
    pages = [page for sheet in sheets for page in sheet.pages]
    return {sheet.name: sheet for sheet in (Printout(EVERYTHING, text.EVERYTHING, pages), *sheets)}


def printable_sheets() -> Panel:
    """Worksheets, rule cards, boards, and score and tally sheets, each as a file to print."""
    panel = Panel(text.PANEL)
    download, preview = Html(), Html()

    def update() -> None:
        set_visible(designer, menu.value == OWN_BOARD)
        if menu.value == OWN_BOARD:
            rules = Rules(players=players.value, layout=painter.squares, chips_block=block.value)
            painter.set(painter.squares, rules.homes)
            sheet = board_sheet(rules)
        else:
            sheet = catalogue()[menu.value]
        # A refused heading must not leave the link of the sheet before.
        try:
            sheet = replace(sheet, heading=heading.value)
        finally:
            download.set(tag("p", sheet.link(), " ", text.HOW.format(pages=len(sheet.pages))))
            look = "width:100%;height:560px;border:1px solid #888;border-radius:8px"
            frame = {"srcdoc": sheet.document(), "title": text.PREVIEW, "sandbox": ""}
            preview.set(tag("iframe", style=look, **frame))

    offered = [(sheet.title, name) for name, sheet in catalogue().items()]
    menu = panel.dropdown(text.SHEET, [*offered, (text.OWN_BOARD, OWN_BOARD)], EVERYTHING, update)
    heading = panel.text_box(text.HEADING, update)
    players = panel.dropdown(text.PLAYERS, [(str(count), count) for count in HOMES], 2, update)
    block = panel.checkbox(text.CHIPS_BLOCK, False, update)
    painter = LayoutPainter(panel, PRESETS["junior"].chips, update)
    designer = column(row(players, block), painter)
    designer.layout.max_width = "440px"
    update()
    panel.show(row(menu, heading), designer, download, preview)
    return panel
