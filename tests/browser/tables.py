"""Plays at a table in the browser as a person would: by what the page shows."""

import re

from gamecore.ui.games import art
from gamecore.ui.games.chipsy_king import board
from gamecore.ui.games.chipsy_king import picture as chipsy_picture
from gamecore.ui.games.run_for_it import picture as run_picture
from tests.browser.expecting import expect

IMPORTS = "from gamecore import chipsy_king, high_noon, run_for_it\nfrom gamecore.ui import play\n"
MOST_MOVES = 600
RUN_Y = 216
"""On the stairs, where a tap banks."""
WON = re.compile("won!|share the win!")
SETTLED = """([root, logBefore]) => {
    const [latest, prompt] = [...root.querySelectorAll(".gc-status p")].map(p => p.textContent);
    const log = root.querySelector(".gc-log");
    return log.textContent !== logBefore && !prompt.includes("Now playing")
        && latest.endsWith(log.querySelector("li").textContent);
}"""
COLOURS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer).filter((_, at) => at % 97 === 0)).size;
}"""


class TablePage:
    def __init__(self, notebook, index=0):
        self.page = notebook.page
        self.root = self.page.locator(".gc-table").nth(index)
        self.canvas = self.root.locator("canvas").first
        self.status = self.root.locator(".gc-status")
        self.log = self.root.locator(".gc-log")

    @property
    def prompt(self):
        return self.status.locator("b").text_content()

    @property
    def over(self):
        return bool(WON.search(self.prompt))

    @property
    def words(self):
        return self.root.locator(".gc-words").first.text_content()

    def button(self, name):
        return self.root.get_by_role("button", name=name)

    def scroll_into_view(self):
        self.root.evaluate("root => root.scrollIntoView()")
        self.canvas.hover(trial=True)  # Waits until the page has stopped moving.

    def pixels(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def wait_for_picture(self, unlike=None):
        self.page.wait_for_function(
            f"([canvas, unlike]) => ({COLOURS})(canvas) > 20 && canvas.toDataURL() !== unlike",
            arg=[self.canvas.element_handle(), unlike],
            polling=100,
        )

    def spot(self, at):
        """A point of the picture, on the screen."""
        box = self.canvas.bounding_box()
        zoom = box["width"] / art.WIDTH
        return box["x"] + at[0] * zoom, box["y"] + at[1] * zoom

    def grip(self):
        """The middle of what can be dragged, on the screen."""
        x, y, _ = self.root.locator("[data-handle]").first.get_attribute("data-handle").split()
        return self.spot((float(x) * art.WIDTH, float(y) * art.WIDTH))

    def begin(self, answer="Against a bot"):
        """Answer the opening question, and wait for a person's turn."""
        self.button(answer).click()
        expect(self.status).not_to_contain_text(re.compile("Friends or a bot|Now playing"))

    def move(self, action):
        """Make a move, and wait until it and the bots' answers are played out."""
        before = self.log.text_content()
        action()
        self.page.wait_for_function(SETTLED, arg=[self.root.element_handle(), before], polling=20)

    def hurry(self, press=lambda control: control.click()):
        press(self.button("More options"))
        press(self.root.get_by_label("Animation"))
        press(self.root.get_by_label("Fast bots"))
        press(self.button("More options"))
        expect(self.root.get_by_label("Animation")).to_be_hidden()
        self.scroll_into_view()

    def play(self, turn, moves=MOST_MOVES, press=lambda control: control.click()):
        for _ in range(moves):
            if self.over:
                return
            waiting = "Press “Let" in self.prompt
            self.move(lambda w=waiting: press(self.button("Let ")) if w else turn(self))

    def expect_winner_and_review(self):
        expect(self.status).to_contain_text(WON)
        expect(self.root.get_by_role("img", name="Chance to win, move by move")).to_be_visible()


class Mouse:
    def __init__(self, page):
        self.mouse = page.mouse

    def tap(self, at):
        self.mouse.click(*at)

    def drag(self, start, end):
        self.mouse.move(*start)
        self.mouse.down()
        self.mouse.move(*end, steps=4)
        self.mouse.up()


class Finger:
    def __init__(self, page, beside=None):
        """With `beside`, another finger of the same hand."""
        self.page, self.number = page, beside.number + 1 if beside else 0
        self.device = beside.device if beside else page.context.new_cdp_session(page)

    def tap(self, at):
        self.page.touchscreen.tap(*at)
        self.page.wait_for_timeout(450)  # Or the next tap on the spot would be a double tap.

    def drag(self, start, end):
        self.touch("touchStart", start)
        self.slide(start, end)
        # Lifted in mid-move it would leave the page gliding, and the next tap would only stop that.
        self.page.wait_for_timeout(150)
        self.touch("touchEnd", end)

    def slide(self, start, end):
        for step in range(1, 7):
            self.touch("touchMove", art.between(start, end, step / 6))

    def touch(self, kind, at, **more):
        points = [{"x": at[0], "y": at[1], "id": self.number}]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})


def run_for_it_turn(hand):
    def turn(table):
        banks = "bank" in table.prompt and "roll for the 2" not in table.prompt
        hand.tap(table.spot((280, RUN_Y if banks else run_picture.DICE_Y)))

    return turn


def high_noon_turn(hand):
    """The first of two players pulls back."""

    def turn(table):
        x, y = table.grip()
        hand.drag((x, y), (x - 70, y + 8))

    return turn


def best_square(words):
    """A lit square with a chip, or else the lit square nearest to one."""
    squares = re.split("lies? on|The lit", words)[1:]
    chips, lit = (re.findall(r"[a-h][1-8]", part) for part in squares)

    def gap(square):
        x, y = board.centre(square)
        return min(abs(x - cx) + abs(y - cy) for cx, cy in map(board.centre, chips))

    return min(lit, key=gap)


def chipsy_king_turn(hand):
    def turn(table):
        rolled = "The lit" in table.words
        die = (chipsy_picture.MIDDLE, chipsy_picture.DIE_TOP + 60)
        hand.tap(table.spot(board.centre(best_square(table.words)) if rolled else die))

    return turn


TURNS = {
    "run_for_it": run_for_it_turn,
    "high_noon": high_noon_turn,
    "chipsy_king": chipsy_king_turn,
}
