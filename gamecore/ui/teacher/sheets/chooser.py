"""The panel where a teacher picks a sheet, sees it and downloads it."""

from dataclasses import replace

import ipywidgets

from gamecore.chipsy_king import PRESETS, Rules
from gamecore.chipsy_king.board import HOMES
from gamecore.classroom.notebooks import course
from gamecore.core.language import _, pgettext
from gamecore.drawing.markup import tag
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons.loader import load
from gamecore.ui.teacher.sheets.board import board_page, board_sheet
from gamecore.ui.teacher.sheets.forms import score_sheets, tally_sheets
from gamecore.ui.teacher.sheets.paper import Printout
from gamecore.ui.teacher.sheets.project import project_sheets
from gamecore.ui.teacher.sheets.rule_cards import rule_cards
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages

EVERYTHING, OWN_BOARD = "all-sheets", "own-board"


def catalogue() -> dict[str, Printout]:
    """Worksheets come first, so that each is one leaf when all is printed on both sides."""
    lessons = [load(number) for number in course()]
    sheets = [
        Printout(
            f"worksheet-{each.number}",
            _("Worksheet: {title}", title=each.title),
            worksheet_pages(each),
        )
        for each in lessons
    ]
    sheets += filter(None, [project_sheets()])
    sheets.append(Printout("rule-cards", _("Rule cards"), rule_cards()))
    boards = {
        "classic": (PRESETS["classic"], _("Chipsy King: the classic board")),
        "junior": (PRESETS["junior"], _("Chipsy King: the junior board")),
    }
    for each in lessons:
        if isinstance(each.played, Rules) and all(
            each.played.chips != b.chips for b, __ in boards.values()
        ):
            title = _("Chipsy King: the board for lesson {number}", number=each.number)
            boards[f"lesson-{each.number}"] = each.played, title
    for name, (rules, title) in boards.items():
        sheets.append(Printout(f"board-{name}", title, [board_page(rules, title)]))
    sheets.append(Printout("score-sheets", _("Score sheets"), score_sheets()))
    sheets.append(Printout("tally-sheets", _("Tally sheets"), tally_sheets()))
    pages = [page for sheet in sheets for page in sheet.pages]
    return {sheet.name: sheet for sheet in (Printout(EVERYTHING, _("All sheets"), pages), *sheets)}


def printable_sheets() -> Panel:
    """Worksheets, rule cards, boards, and score and tally sheets, each as a file to print."""
    panel = Panel(_("Printable sheets"))
    download, preview, sheets = Html(), Html(), catalogue()

    def update() -> None:
        set_visible(designer, menu.value == OWN_BOARD)
        if menu.value == OWN_BOARD:
            rules = Rules(players=players.value, layout=painter.squares, chips_block=block.value)
            painter.set(painter.squares, rules.homes)
            sheet = board_sheet(rules)
        else:
            sheet = sheets[menu.value]
        # A refused heading must not leave the link of the sheet before.
        try:
            sheet = replace(sheet, heading=heading.value)
        finally:
            download.set(
                tag(
                    "p",
                    sheet.link(),
                    " ",
                    _(
                        "A4 pages: {pages}. Open the downloaded file and press Print.",
                        pages=len(sheet.pages),
                    ),
                )
            )
            preview.set(sheet.preview())

    offered = [(sheet.title, name) for name, sheet in sheets.items()]
    menu = panel.dropdown(
        pgettext("to print", "Sheet"),
        [*offered, (_("Chipsy King: your own board"), OWN_BOARD)],
        EVERYTHING,
        update,
    )
    heading = panel.text_box(_("School or class (optional)"), update)
    players = panel.dropdown(_("Players"), [(str(count), count) for count in HOMES], 2, update)
    block = panel.checkbox(_("Chips block the way"), False, update)
    painter = LayoutPainter(panel, PRESETS["junior"].chips, update)
    designer = column(row(players, block), painter)
    designer.layout = ipywidgets.Layout(max_width="440px")
    update()
    panel.show(row(menu, heading), designer, download, preview)
    return panel
