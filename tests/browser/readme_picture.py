"""Takes the README's picture again: `python -m tests.browser.readme_picture`."""

import io

from PIL import Image

from tests.browser.harness import ROOT, Lab, Notebook, chromium
from tests.browser.tables import IMPORTS, TablePage

FREEZE = """
def frozen(rules, seed, moves, progress):
    table = play(rules, seats=["Ada", "Ben"], seed=seed, first=0)
    for move in moves:
        table.game.act(move(rules, table.game.state))
    table._match._progress = progress
    table._refresh()
    return table
"""
CAPTURE = """
game, bot = chipsy_king.Game(seed=8, first=0), chipsy_king.GreedyBot(1)
while not getattr(game.act(bot(game.rules, game.state)), "loot", 0):
    pass
frozen(game.rules, 8, [chipsy_king.GreedyBot(1)] * len(game.history), 0.85)
"""
CELLS = (
    IMPORTS + FREEZE + "frozen(high_noon.Rules(), 14, [high_noon.AimAt()], 0.8)",
    "frozen(run_for_it.Rules(), 12, [run_for_it.BankAt(4)] * 5, 1)",
    CAPTURE,
)
SCREEN, GAP = {"viewport": {"width": 1500, "height": 820}}, 10


def photo(part):
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def main():
    with chromium(lean=True) as browser, Lab.running() as lab:
        notebook = Notebook(browser, lab, lab.scratch(*CELLS), SCREEN).run_all()
        tables = [TablePage(notebook, index) for index in range(len(CELLS))]
        for table in tables:
            table.wait_for_picture()
        stage = photo(tables[0].root.locator(".gc-stage"))
        street, *boards = (photo(table.canvas) for table in tables)
    height = (street.height - GAP) // 2
    width = height * street.width // street.height
    sheet = Image.new("RGB", (stage.width + GAP + width, street.height), "white")
    sheet.paste(stage)
    for at, board in enumerate(boards):
        sheet.paste(
            board.resize((width, height), Image.LANCZOS), (stage.width + GAP, at * (height + GAP))
        )
    sheet.quantize(255).save(ROOT / "docs/pictures/games.png", optimize=True)


if __name__ == "__main__":
    main()
