"""The panel where a teacher picks a sheet, sees it and downloads it."""

from dataclasses import replace

import ipywidgets

from gamecore.chipsy_king import PRESETS, Rules
from gamecore.chipsy_king.board import HOMES
from gamecore.classroom.notebooks import CHECK, LESSON, SKILL, course, place_in, titles
from gamecore.classroom.questions.variants import LEVELS
from gamecore.core.language import _, pgettext
from gamecore.drawing.markup import tag
from gamecore.ui.games.chipsy_king.painter import LayoutPainter
from gamecore.ui.kit.panel import Panel
from gamecore.ui.kit.widgets import Html, column, row, set_visible
from gamecore.ui.lessons.loader import load
from gamecore.ui.lessons.skill_picker import levels_named
from gamecore.ui.teacher.sheets.board import board_page, board_sheet
from gamecore.ui.teacher.sheets.forms import score_sheets, tally_sheets
from gamecore.ui.teacher.sheets.levels import level_sheets
from gamecore.ui.teacher.sheets.paper import Printout
from gamecore.ui.teacher.sheets.project import project_sheets
from gamecore.ui.teacher.sheets.rule_cards import rule_cards
from gamecore.ui.teacher.sheets.worksheets import worksheet_pages

EVERYTHING, OWN_BOARD = "all-sheets", "own-board"


def catalogue() -> dict[str, Printout]:
    """Worksheets come first, so that each is one leaf when all is printed on both sides."""
    lessons = [load(number) for number in course(kinds=(LESSON, CHECK))]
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
            title = _("Chipsy King: the board for {lesson}", lesson=place_in(each.title))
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
        set_visible(level, menu.value in skills)
        key = None
        if menu.value in skills:
            sheet, key = level_sheets(load(menu.value), level.value)
        elif menu.value == OWN_BOARD:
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
                    (key.link(_("Download the key")), " ") if key else None,
                    _(
                        "A4 pages: {pages}. Open the downloaded file and press Print.",
                        pages=len(sheet.pages),
                    ),
                )
            )
            preview.set(sheet.preview())

    offered: list[tuple[str, str | int]] = [(sheet.title, name) for name, sheet in sheets.items()]
    skills = titles(kinds=[SKILL])
    offered += ((_("At three levels: {title}", title=title), n) for n, title in skills.items())
    spans = [(*LEVELS,), *((each,) for each in LEVELS)]
    level = panel.dropdown(_("Levels"), [(levels_named(s), s) for s in spans], spans[0], update)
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
    panel.show(row(menu, level, heading), designer, download, preview)
    return panel
